//! `plyworks play`: the same words from a keyboard as from a pipe.

mod files;
mod kept;
mod screen;
mod talk;
mod word;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_api::game::Lineup;
use plyworks_api::game::play::Request;

use super::game::{LogArg, PositionFile};
use crate::console::Console;
use crate::output::Format;
use crate::user_files;

#[derive(clap::Args)]
#[command(mut_arg("game", |game| {
    game.required(false).required_unless_present("resume").default_value_if("resume", "true", "")
}))]
#[command(after_help = "\
A PLAYER is `human`, `random`, level:1 to level:10, program:COMMAND, uci:COMMAND, gomocup:COMMAND, or
an algorithm with settings, such as alphabeta:depth=2. In a game, `help` lists what you can type.

Examples:
  plyworks play chess --level 1
  plyworks play chess --first level:4 --second human --clock 3+2
  plyworks play connect4 --second human
  plyworks play knight:5x5 --position c3
  plyworks play --resume")]
pub struct Args {
    /// Go on with the game that was last played at a terminal, or with the last of this kind
    #[arg(long, conflicts_with_all = ["first", "second", "level", "clock", "position", "moves"])]
    resume: bool,

    /// The form of the output; JSON is one object a line
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    log: LogArg,
    #[command(flatten)]
    request: Request,
    #[command(flatten)]
    file: PositionFile,
}

impl Args {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        self.file.read_into(&mut self.request.game)?;
        let (mut settings, game) = (user_files::settings(), &mut self.request.game);
        settings.set("language", game.letters.get_or_insert(settings.letters.code().into()))?;
        let seed = game.seed.unwrap_or_else(crate::seed::fresh);
        let (session, files) = match self.resume {
            true => files::resume(&game.game, seed, &console.games)?,
            false => {
                let context = console.context();
                let lineup = Lineup::new(&context, None, self.log.open()?)?;
                (self.request.answer(&context, &lineup, seed)?, files::Files::default())
            }
        };
        talk::Talk::new(console, self.format, settings, session, files, seed)?.run()
    }
}
