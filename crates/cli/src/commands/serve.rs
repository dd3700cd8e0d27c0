//! `plyworks serve`.

use anyhow::{Context, Result};
use plyworks_api::Status;
use plyworks_web::Server;

use crate::console::{self, Console};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  plyworks serve\n  plyworks serve --port 0 --no-open")]
pub struct Args {
    /// The port on 127.0.0.1, or 0 for any that is free. A browser keeps games and progress by port
    #[arg(long, value_name = "N", default_value_t = 7593)]
    port: u16,

    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let server = Server::bind(console.games.clone(), self.port).with_context(|| {
            format!("cannot listen on port {}; choose another with --port", self.port)
        })?;
        let address = format!("http://{}", server.address());
        console.print(&address)?;
        console::note("the workbench is at that address until you press Ctrl-C");
        if !self.no_open && open::that_detached(&address).is_err() {
            console::warning("no browser could be started: open the address yourself");
        }
        server.run(&console.watch)?;
        Ok(Status::Answered)
    }
}
