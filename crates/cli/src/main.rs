//! The `plyworks` command, with the built-in games.

fn main() -> std::process::ExitCode {
    plyworks::run(plyworks::games())
}
