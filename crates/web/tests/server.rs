//! The server, through real connections on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use plyworks_registry::Definition;
use plyworks_search::{Game, Keyed, Notation, Outcome, Player, Watch};
use plyworks_web::Server;
use serde_json::{Value, json};

const STREAM: &str = "Accept: application/x-ndjson\r\n";

/// A server that lasts as long as this does.
struct Running {
    address: SocketAddr,
    watch: Watch,
    thread: Option<JoinHandle<()>>,
}

struct Response {
    status: u16,
    head: String,
    body: String,
}

fn serve(adjust: impl FnOnce(&mut Server)) -> Running {
    let faulty = Definition::builder("faulty", "panics", Faulty).build();
    let mut server = Server::bind(plyworks_lab::games().with(faulty), 0).unwrap();
    server.threads = 1;
    adjust(&mut server);
    let (address, watch) = (server.address(), Watch::new());
    let stop = watch.clone();
    Running { address, watch, thread: Some(thread::spawn(move || server.run(&stop).unwrap())) }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.watch.stop();
        self.thread.take().unwrap().join().unwrap();
    }
}

impl Running {
    fn connect(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(100))).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    /// HTTP/1.0 has no chunks, and ends a response by closing the connection.
    fn send(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        let (host, length) = (self.address, body.len());
        self.connect(&format!(
            "{line} HTTP/1.0\r\nHost: {host}\r\nContent-Length: {length}\r\n{headers}\r\n{body}"
        ))
    }

    fn get(&self, path: &str) -> Response {
        receive(self.send(&format!("GET {path}"), "", ""))
    }

    fn post(&self, verb: &str, request: &Value) -> Response {
        receive(self.send(&format!("POST /api/{verb}"), "", &request.to_string()))
    }

    fn events(&self, verb: &str, request: &Value) -> Vec<Value> {
        let response =
            receive(self.send(&format!("POST /api/{verb}"), STREAM, &request.to_string()));
        response.body.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Returns once the search is under way.
    fn begin_endless(&self) -> impl Read + use<> {
        let mut stream =
            BufReader::new(self.send("POST /api/solve", STREAM, &endless().to_string()));
        assert!((&mut stream).lines().any(|line| line.unwrap().contains("progress")));
        stream
    }
}

fn receive(mut stream: TcpStream) -> Response {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Response { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
}

impl Response {
    #[track_caller]
    fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, status: u16, cause: &str) {
        let error = serde_json::from_str::<Value>(&self.body).unwrap()["error"].to_string();
        assert!(self.status == status && error.contains(cause), "{}: {}", self.status, self.body);
    }
}

fn classic() -> Value {
    json!({ "game": "tree", "position": "[[3,12,8],[2,4,6],[14,5,2]]" })
}

fn endless() -> Value {
    json!({ "game": "chess", "algorithm": "minimax", "depth": 20 })
}

/// A game of somebody's own, with a slip in it.
#[derive(Clone)]
struct Faulty;

impl Game for Faulty {
    type Move = u8;
    type Moves = [u8; 1];
    type Undo = ();

    fn to_move(&self) -> Player {
        Player::First
    }
    fn moves(&self) -> [u8; 1] {
        [0]
    }
    fn play(&mut self, _: u8) {
        panic!("a slip in the rules");
    }
    fn undo(&mut self, (): ()) {}
    fn outcome(&self) -> Option<Outcome> {
        None
    }
}

impl Keyed for Faulty {
    type Key = u8;

    fn key(&self) -> u8 {
        0
    }
}

impl Notation for Faulty {
    fn move_name(&self, _: u8) -> String {
        "slip".into()
    }
}

#[test]
fn it_listens_on_loopback_and_serves_the_games_that_it_is_given() {
    let server = serve(|_| ());
    assert!(server.address.ip().is_loopback());
    assert_eq!(server.post("solve", &classic()).json()["score"], 3);
    let list = server.post("list", &json!({})).json();
    assert_eq!(list["games"].as_array().unwrap().last().unwrap()["name"], "faulty");
}

#[test]
fn it_serves_the_page_and_no_other_file() {
    let server = serve(|_| ());
    let script = server.get("/draw/dom.js?v=1");
    assert_eq!(script.body, include_str!("../../draw/web/dom.js"));
    assert!(script.head.contains("content-type: text/javascript"));
    assert!(script.head.contains("content-security-policy: default-src 'none';"));
    assert_eq!(server.get("/transport.js").body, include_str!("../page/transport.js"));
    for path in ["/../../draw/web/dom.js", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "/draw/"] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
    assert_eq!(server.get("/api/list").status, 405);
    assert_eq!(receive(server.send("PUT /transport.js", "", "")).status, 405);
}

#[test]
fn it_refuses_other_sites() {
    let server = serve(|_| ());
    let port = server.address.port();
    let status = |headers: String| {
        receive(server.connect(&format!("GET /transport.js HTTP/1.0\r\n{headers}\r\n"))).status
    };
    let from = |origin: &str| status(format!("Host: localhost:{port}\r\nOrigin: {origin}\r\n"));
    assert_eq!(from(&format!("http://localhost:{port}")), 200);
    for origin in ["null", "http://other.invalid", "http://localhost", "http://localhost:1"] {
        assert_eq!(from(origin), 403, "{origin}");
    }
    for host in [format!("other.invalid:{port}"), format!("localhost.other.invalid:{port}")] {
        assert_eq!(status(format!("Host: {host}\r\nOrigin: http://{host}\r\n")), 403);
    }
    assert_eq!([status("Host: 127.0.0.1:1\r\n".into()), status(String::new())], [403, 403]);
}

#[test]
fn no_request_opens_a_file_or_starts_a_program() {
    let (server, folder) = (serve(|_| ()), tempfile::tempdir().unwrap());
    let path = folder.path().join("made").display().to_string();
    for key in ["file", "output"] {
        server.post("trace", &json!({ "game": "tree", key: path })).assert_refused(400, key);
    }
    for kind in ["program:touch ", "uci:touch ", "engine:book=", "level:3,book="] {
        let player = format!("{kind}{path}");
        let request = json!({ "game": "chess", "player": "random", "opponent": player });
        server.post("match", &request).assert_refused(400, "no player may start a program");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_request_for_too_much_is_refused() {
    let server = serve(|server| server.quota.bytes = 1 << 10);
    for hash in [json!(257), json!("+1000"), json!([300])] {
        let request = json!({ "game": "tictactoe", "hash": hash });
        server.post("solve", &request).assert_refused(400, "at most 256");
    }
    let count = json!({ "size": "5", "memory": 2048 });
    server.post("tour/count", &count).assert_refused(400, "at most 256");
    server.post("tour", &json!({ "size": "101x100" })).assert_refused(400, "10000 squares");
    server
        .post("tour/compare", &json!({ "sizes": "5,6..900" }))
        .assert_refused(400, "10000 squares");
    let deep = json!({ "game": "knight:30x30", "algorithm": "minimax", "nodes": 3000 });
    server.post("trace", &deep).assert_refused(400, "too deep");
    let threads = json!({ "game": "chess", "player": "random", "opponent": "engine:threads=999" });
    server.post("match", &threads).assert_refused(400, "one thread");
    server.post("solve", &json!({ "moves": " ".repeat(1 << 10) })).assert_refused(413, "1 KiB");
}

#[test]
fn bad_input_gets_its_message() {
    let server = serve(|_| ());
    server.post("solve", &json!([1])).assert_refused(400, "not a JSON object");
    server.post("slove", &classic()).assert_refused(400, "solve");
    let slip = json!({ "game": "tictactoe", "moves": "b2 b2" });
    server.post("solve", &slip).assert_refused(400, "b2");
    assert!(server.events("solve", &slip)[0]["error"].as_str().unwrap().contains("b2"));
}

#[test]
fn a_stream_has_each_depth_and_then_the_answer() {
    let request = json!({ "game": "chess", "algorithm": "engine", "depth": 3, "hash": 1 });
    let events = serve(|_| ()).events("analyze", &request);
    let depths =
        Vec::from_iter(events.iter().filter_map(|event| event["partial"]["depth"].as_u64()));
    assert_eq!(depths, [1, 2, 3]);
    assert_eq!(events.last().unwrap()["answer"]["depth"], 3);
}

#[test]
fn at_the_time_limit_the_work_stops_and_says_so() {
    let server = serve(|server| server.quota.time = Duration::from_millis(200));
    let events = server.events("solve", &endless());
    let [.., warning, last] = &events[..] else { panic!("{events:?}") };
    assert!(warning["warning"].as_str().unwrap().contains("stopped after 0.2 s"));
    assert_eq!(last["answer"]["stopped"], "interrupted");
}

#[test]
fn work_stops_when_its_client_goes() {
    let server = serve(|server| server.searches = 1);
    drop(server.begin_endless());
    server.post("solve", &classic()).json();

    // The same without a stream, where nothing is written that could fail.
    let waiting = server.send("POST /api/solve", "", &endless().to_string());
    thread::sleep(Duration::from_millis(100));
    drop(waiting);
    server.post("solve", &classic()).json();
}

#[test]
fn a_busy_server_says_so_and_still_serves_the_page() {
    let server = serve(|server| (server.searches, server.patience) = (1, Duration::from_secs(1)));
    let _search = server.begin_endless();
    assert_eq!(server.get("/transport.js").status, 200);
    server.post("solve", &classic()).assert_refused(503, "busy");
}

#[test]
fn a_request_that_never_arrives_is_given_up() {
    let server = serve(|server| server.patience = Duration::from_secs(1));
    let mut silent = server.connect("GET / HT");
    let head = format!("POST /api/solve HTTP/1.0\r\nHost: {}\r\n", server.address);
    receive(server.connect(&format!("{head}Content-Length: 9\r\n\r\n{{")))
        .assert_refused(408, "slowly");
    assert_eq!(silent.read(&mut [0]).unwrap(), 0);
}

#[test]
fn the_deepest_tree_fits_the_stack() {
    let tree = format!("{}7{}", "[".repeat(200), "]".repeat(200));
    let answer = serve(|_| ()).post("trace", &json!({ "game": "tree", "position": tree })).json();
    assert_eq!(answer["score"], 7);
}

#[test]
fn a_panic_that_unwinds_ends_only_its_request() {
    let server = serve(|server| server.searches = 1);
    server.post("solve", &json!({ "game": "faulty", "hash": 1 })).assert_refused(500, "failed");
    server.post("solve", &classic()).json();
}

#[test]
fn it_keeps_answering_under_load() {
    let server = serve(|server| server.searches = 2);
    let client = || {
        for _ in 0..4 {
            drop(server.send("POST /api/solve", STREAM, &endless().to_string()));
            assert_eq!(receive(server.connect("\0 no HTTP\r\n\r\n")).status, 400);
            assert_eq!(server.post("solve", &classic()).json()["score"], 3);
        }
    };
    thread::scope(|scope| (0..32).for_each(|_| drop(scope.spawn(client))));
}
