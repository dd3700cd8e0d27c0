//! From an HTTP request to its response: who may ask, and what each address gives.

use std::time::Duration;

use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{ACCEPT, ALLOW, HOST, HeaderValue, ORIGIN};
use hyper::{HeaderMap, Method, Request, StatusCode};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::timeout;

use super::files;
use super::response::{self, JSON_LINES, Response, error};
use super::searches::Searches;
use crate::Event;

pub struct Routes {
    pub port: u16,
    pub searches: Searches,
    pub patience: Duration,
}

impl Routes {
    pub async fn respond(&self, request: Request<Incoming>) -> Response {
        if !self.is_own(request.headers()) {
            return error(StatusCode::FORBIDDEN, "this server answers only its own page");
        }
        let path = request.uri().path().to_owned();
        match (path.strip_prefix("/api/"), request.method()) {
            (Some(verb), &Method::POST) => self.call(verb, request).await,
            (Some(_), _) => only("POST"),
            (None, &Method::GET | &Method::HEAD) => match files::find(&path) {
                Some((media_type, file)) => {
                    response::whole(StatusCode::OK, media_type, file.into())
                }
                None => error(StatusCode::NOT_FOUND, "there is no such page"),
            },
            (None, _) => only("GET, HEAD"),
        }
    }

    /// Any site can make a browser send a request here. `Origin` gives such a site away, and `Host`
    /// one that has pointed its own name at this computer.
    fn is_own(&self, headers: &HeaderMap) -> bool {
        let Some(host) = headers.get(HOST).and_then(|host| host.to_str().ok()) else {
            return false;
        };
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost")
            && port.parse() == Ok(self.port)
            && headers.get_all(ORIGIN).iter().all(|origin| *origin == format!("http://{host}"))
    }

    async fn call(&self, verb: &str, request: Request<Incoming>) -> Response {
        let accepted = request.headers().get(ACCEPT).and_then(|types| types.to_str().ok());
        let wants_stream = accepted.is_some_and(|types| types.contains(JSON_LINES));
        let body = match self.read(request.into_body()).await {
            Ok(body) => body,
            Err((status, message)) => return error(status, message),
        };
        match timeout(self.patience, self.searches.start(verb.into(), body)).await {
            Ok(Ok(events)) if wants_stream => response::stream(events),
            Ok(Ok(events)) => last_word(events).await,
            Ok(Err(cause)) => error(StatusCode::SERVICE_UNAVAILABLE, format!("{cause:#}")),
            Err(_) => error(
                StatusCode::SERVICE_UNAVAILABLE,
                "the server is busy with other searches: stop one, or try again later",
            ),
        }
    }

    async fn read(&self, body: Incoming) -> Result<Bytes, (StatusCode, String)> {
        let quota = self.searches.quota;
        match timeout(self.patience, Limited::new(body, quota.bytes).collect()).await {
            Ok(Ok(body)) => Ok(body.to_bytes()),
            Ok(Err(cause)) if cause.is::<LengthLimitError>() => {
                Err((StatusCode::PAYLOAD_TOO_LARGE, quota.too_long()))
            }
            Ok(Err(cause)) => Err((StatusCode::BAD_REQUEST, cause.to_string())),
            Err(_) => Err((StatusCode::REQUEST_TIMEOUT, "the request came too slowly".into())),
        }
    }
}

async fn last_word(mut events: UnboundedReceiver<Event>) -> Response {
    while let Some(event) = events.recv().await {
        match event {
            Event::Answer(json) => return response::json(StatusCode::OK, json + "\n"),
            Event::Error(message) => return error(StatusCode::BAD_REQUEST, message),
            _ => {}
        }
    }
    error(StatusCode::INTERNAL_SERVER_ERROR, "the work has failed; the terminal tells why")
}

fn only(methods: &'static str) -> Response {
    let mut response =
        error(StatusCode::METHOD_NOT_ALLOWED, format!("this address takes only {methods}"));
    response.headers_mut().insert(ALLOW, HeaderValue::from_static(methods));
    response
}
