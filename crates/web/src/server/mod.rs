//! `plyworks serve`: the page and its requests over HTTP, for this computer alone.
//!
//! One thread looks after all connections and never searches, so the server answers however busy
//! the searches are.

mod files;
mod response;
mod routes;
mod searches;

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use plyworks_registry::Registry;
use plyworks_search::Watch;
use routes::Routes;
use searches::Searches;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::sleep;

use crate::Quota;

/// Further connections wait in the system's queue.
const MOST_CONNECTIONS: usize = 200;
const MOST_HEADER_BYTES: usize = 64 << 10;
const POLL: Duration = Duration::from_millis(50);

/// A port on loopback, and the games to serve there.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    games: Registry,
    /// The limits on each request.
    pub quota: Quota,
    /// How many requests are worked on at once. A browser sends at most six.
    pub searches: usize,
    /// The threads of each.
    pub threads: usize,
    /// How long a request may take to arrive, and how long it then waits for its turn.
    pub patience: Duration,
}

impl Server {
    /// Takes the port, or for 0 any free one. Connections wait until [`run`](Self::run) is called.
    pub fn bind(games: Registry, port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            games,
            quota: Quota::default(),
            searches: 8,
            threads: rayon::current_num_threads().min(4),
            patience: Duration::from_secs(15),
        })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until the watch is stopped, and then stops all searches. Only this thread polls it.
    pub fn run(self, watch: &Watch) -> io::Result<()> {
        let Self { listener, address, games, quota, searches, threads, patience } = self;
        let searches = Searches::new(games, quota, searches, threads);
        let routes = Arc::new(Routes { port: address.port(), searches, patience });
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            tokio::spawn(accept(tokio::net::TcpListener::from_std(listener)?, routes));
            while !watch.is_stopped() {
                sleep(POLL).await;
            }
            Ok(())
        })
    }
}

async fn accept(listener: tokio::net::TcpListener, routes: Arc<Routes>) {
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // Such as too many open files, which passes when a connection ends.
            sleep(POLL).await;
            continue;
        };
        let routes = routes.clone();
        tokio::spawn(async move {
            converse(stream, &routes).await;
            drop(place);
        });
    }
}

/// Answers the requests of one connection. If it breaks, there is nobody left to tell.
async fn converse(stream: TcpStream, routes: &Routes) {
    // Progress comes in small pieces, which must not be held back.
    let _ = stream.set_nodelay(true);
    let respond = |request| async { Ok::<_, Infallible>(routes.respond(request).await) };
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(routes.patience)
        .max_buf_size(MOST_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service_fn(respond))
        .await;
}
