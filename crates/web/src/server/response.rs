//! Responses, whole or streamed, each with the headers that keep other sites out.

use std::convert::Infallible;
use std::pin::Pin;
use std::task::{Context, Poll};

use http_body_util::{Either, Full};
use hyper::StatusCode;
use hyper::body::{Body, Bytes, Frame};
use tokio::sync::mpsc::UnboundedReceiver;

use crate::Event;

/// The media type of a stream: one JSON object a line.
pub const JSON_LINES: &str = "application/x-ndjson";

/// The static site has the same policy, in a tag.
const POLICY: &str = concat!(include_str!("../../policy.txt"), "; frame-ancestors 'none'");

pub type Response = hyper::Response<Either<Full<Bytes>, Lines>>;

pub fn whole(status: StatusCode, media_type: &str, content: Vec<u8>) -> Response {
    respond(status, media_type, Either::Left(Full::new(content.into())))
}

pub fn json(status: StatusCode, line: String) -> Response {
    whole(status, "application/json", line.into())
}

pub fn error(status: StatusCode, message: impl Into<String>) -> Response {
    json(status, Event::Error(message.into()).line())
}

pub fn stream(events: UnboundedReceiver<Event>) -> Response {
    respond(StatusCode::OK, JSON_LINES, Either::Right(Lines(events)))
}

fn respond(status: StatusCode, media_type: &str, body: Either<Full<Bytes>, Lines>) -> Response {
    hyper::Response::builder()
        .status(status)
        .header("content-type", media_type)
        .header("content-security-policy", POLICY.replace('\n', " "))
        .header("cross-origin-resource-policy", "same-origin")
        .header("x-content-type-options", "nosniff")
        .header("referrer-policy", "same-origin")
        .header("cache-control", "no-cache")
        .body(body)
        .expect("the headers are constants")
}

/// A body of events as they come. It is dropped when the connection ends, which stops the work.
pub struct Lines(UnboundedReceiver<Event>);

impl Body for Lines {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        let frame = |event: Event| Ok(Frame::data(event.line().into()));
        self.0.poll_recv(context).map(|event| event.map(frame))
    }
}
