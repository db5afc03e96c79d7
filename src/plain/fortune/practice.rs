//! The prompts and the result of a practice in `--plain` mode.

use super::entry::Request;
use super::{GameLoop, Reply};
use crate::games::fortune::{Game, Move, PuzzleResult};
use crate::narration::practice;
use crate::plain::console::{ConsoleResult, Stop};

pub(super) const COMMAND_HELP: &str =
    "An empty line turns a letter. Type /board to hear the word again, or /finish to stop early.";

impl GameLoop<'_, '_> {
    pub(super) fn ask_word(&mut self) -> ConsoleResult<Request> {
        let entry = self.console.ask_text("Type the word, or press Enter for a letter.")?;
        Ok(match entry.to_lowercase().as_str() {
            "" => Request::Play(Move::TurnTile),
            "/finish" => Request::Play(Move::Pass),
            "/hint" => Request::Describe,
            command if command.starts_with('/') => self.parse_command(command)?,
            _ => Request::Play(Move::Solve(entry)),
        })
    }

    pub(super) fn show_practice_result(&mut self, game: &Game) -> ConsoleResult<Option<Reply>> {
        let (results, list) = self.console.arcade.practice_result().ok_or(Stop::Menu)?;
        self.console.say(practice::result(&results))?;
        let name =
            self.console.ask_text("Type your name for your teacher, or press Enter for none.")?;
        self.console.say(practice::report(&results, Some(&list), &name))?;
        let has_hard_ones = game.puzzle_results().iter().any(PuzzleResult::is_hard);
        if has_hard_ones {
            self.console.say("Type hard to practise the hard ones again.")?;
        }
        self.ask_after_game("Practise again?", has_hard_ones)
    }
}
