//! One fixed count with no table, whose instructions `.ci/vectors` counts. It prints the nodes.

use std::error::Error;

use plyworks_chess_perft::{Job, Settings};

fn main() -> Result<(), Box<dyn Error>> {
    let mut settings = Settings::default();
    settings.memory = 0;
    println!("{}", Job::new("kiwipete".parse()?, 5).run(&settings)?.nodes);
    Ok(())
}
