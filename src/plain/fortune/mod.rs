//! Wheel of Fortune in `--plain` mode.

mod classes;
mod entry;
mod practice;
pub(super) mod setup;

use std::sync::Arc;
use std::time::Instant;

use super::console::{Console, ConsoleResult, Stop};
use super::past_games;
use crate::arcade::{
    Awaited, Fortune, FortuneSession, HostCommand, HostRefusal, NewMatch, ResultsTable,
    SessionKind, TurnChoice,
};
use crate::games::fortune::{Event, Game, Move, PuzzleResult, Refusal};
use crate::narration::{Unit, Wording, fortune as words, results, sentences, spoken};
use entry::Request;

/// Plays the latest match, and then new ones for as long as the players want to play again.
pub(super) fn run(console: &mut Console) -> ConsoleResult {
    loop {
        let session = console.arcade.session(SessionKind::Match).ok_or(Stop::Menu)?;
        let is_practice = session.game().format().is_practice();
        let commands = if is_practice { practice::COMMAND_HELP } else { entry::COMMAND_HELP };
        let mut game_loop = GameLoop::new(console, SessionKind::Match, commands)?;
        let reply = loop {
            let game = game_loop.play_to_the_end()?;
            if let Some(reply) = game_loop.show_results(&game)? {
                break reply;
            }
        };
        match reply {
            Reply::Yes => setup::start(console, NewMatch::Again)?,
            Reply::HardOnes => setup::start(console, NewMatch::HardOnes)?,
            Reply::No => return Ok(()),
        }
    }
}

pub(super) fn play_daily(console: &mut Console, kind: SessionKind) -> ConsoleResult {
    let commands = "Type /board, or /cancel to withdraw from a guess or a vowel.";
    let game = GameLoop::new(console, kind, commands)?.play_to_the_end()?;
    console.say(Wording::english(console.unit()).final_score(&game))
}

/// An answer to a question at the end of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reply {
    Yes,
    No,
    /// Play the puzzles that were hard again.
    HardOnes,
}

/// Runs one game, from its current state to its end.
struct GameLoop<'a, 'b> {
    console: &'a mut Console<'b>,
    kind: SessionKind,
    /// The game as it was when it was last described.
    last_described: Option<Game>,
    /// When elapsed time was last added to the time played, which `--minutes` limits.
    time_counted_at: Instant,
}

impl<'a, 'b> GameLoop<'a, 'b> {
    /// Greets the players, and sets the help. `/help` prints `commands` after the rules.
    fn new(
        console: &'a mut Console<'b>,
        kind: SessionKind,
        commands: &'static str,
    ) -> ConsoleResult<Self> {
        let mut game_loop =
            Self { console, kind, last_described: None, time_counted_at: Instant::now() };
        let game = game_loop.game()?;
        game_loop.console.set_help(words::rules(&game), commands);
        game_loop.console.say(sentences::greeting(&game, game_loop.unit()))?;
        game_loop.fortune()?.resume();
        game_loop.fortune()?.cancel_choice();
        Ok(game_loop)
    }

    fn session(&self) -> ConsoleResult<&FortuneSession> {
        self.console.arcade.session(self.kind).ok_or(Stop::Menu)
    }

    fn unit(&self) -> Unit {
        let unit = self.console.unit();
        self.session().map_or(unit, |session| unit.for_format(session.game().format()))
    }

    fn fortune(&mut self) -> ConsoleResult<Fortune<'_>> {
        self.console.arcade.fortune(self.kind).ok_or(Stop::Menu)
    }

    /// A copy of the game's current state.
    fn game(&self) -> ConsoleResult<Game> {
        Ok(self.session()?.game().clone())
    }

    fn play_to_the_end(&mut self) -> ConsoleResult<Game> {
        loop {
            let game = self.game()?;
            match self.session()?.awaited() {
                Awaited::Nothing if game.format().is_practice() => return Ok(game),
                Awaited::Nothing => return self.describe_changes(&game).map(|()| game),
                // There is no timer here, so people are asked whether to buzz before each tile of a
                // toss-up is revealed.
                Awaited::Buzz if self.session()?.buzzers().next().is_some() => {}
                Awaited::Buzz | Awaited::Computer => {
                    self.play_automatic_move(&game)?;
                    continue;
                }
                _ => {}
            }
            self.describe_changes(&game)?;
            let request = self.ask_request()?;
            self.carry_out(request, &game)?;
        }
    }

    /// Prints the results, and asks whether to play again. Returns `None` if a host command changed
    /// the game instead.
    fn show_results(&mut self, game: &Game) -> ConsoleResult<Option<Reply>> {
        if game.format().is_practice() {
            return self.show_practice_result(game);
        }
        self.console.say(sentences::final_score(game, self.unit()))?;
        let mut shows_answer = game.board().is_complete();
        if !shows_answer {
            let Some(answer) = self.ask_after_game("Show the answer?", false)? else {
                return Ok(None);
            };
            shows_answer = answer == Reply::Yes;
            if shows_answer {
                self.console.say(spoken::answer(game.board()))?;
            }
        }
        if game.is_show() {
            let secret = (!shows_answer).then(|| game.board().puzzle());
            self.console.say(results::report(&game.results(None), secret, self.unit()))?;
            self.console.say("Type save to keep these results in a workbook.")?;
        }
        let has_hard_ones =
            game.is_show() && game.puzzle_results().iter().any(PuzzleResult::is_hard);
        if has_hard_ones {
            self.console.say("Type hard to play the hard ones again.")?;
        }
        self.ask_after_game("Play again?", has_hard_ones)
    }

    /// Asks a yes-or-no question after the game. Returns `None` if a host command changed the game
    /// instead.
    fn ask_after_game(
        &mut self,
        question: &str,
        accepts_hard: bool,
    ) -> ConsoleResult<Option<Reply>> {
        while let Some(game) = Some(self.game()?).filter(Game::is_over) {
            match self.console.ask(format_args!("{question} y/n"))?.as_str() {
                "y" | "yes" => return Ok(Some(Reply::Yes)),
                "n" | "no" => return Ok(Some(Reply::No)),
                "hard" | "h" | "/hard" if accepts_hard => return Ok(Some(Reply::HardOnes)),
                "save" | "/save" => {
                    let games = [Arc::new(game.results(Some(self.console.arcade.today())))];
                    let class = self.console.arcade.class_name().map(str::to_owned);
                    let table = ResultsTable { class: class.as_deref(), games: &games };
                    past_games::save(self.console, table)?;
                }
                entry if entry.starts_with('/') => {
                    let request = self.parse_command(entry)?;
                    self.carry_out(request, &game)?;
                    if self.game()? != game {
                        break;
                    }
                }
                _ => self.console.refuse("Type y or n.")?,
            }
        }
        Ok(None)
    }

    /// Counts the time that the player took, and carries out their request.
    fn carry_out(&mut self, request: Request, game: &Game) -> ConsoleResult {
        let last_counted = std::mem::replace(&mut self.time_counted_at, Instant::now());
        let passed = self.time_counted_at - last_counted;
        self.fortune()?.pass_time(passed);
        match request {
            Request::Play(action) => self.play(action)?,
            Request::PlayAll(moves) => self.play_all(moves, game)?,
            Request::NextTile => self.play_automatic_move(game)?,
            Request::Choose(choice) => self.choose(choice)?,
            Request::CancelChoice => self.fortune()?.cancel_choice(),
            Request::Describe => self.last_described = None,
            Request::Host(command) => self.run_host_command(command)?,
            Request::Nothing => {}
        }
        Ok(())
    }

    fn run_host_command(&mut self, command: HostCommand) -> ConsoleResult {
        if let Err(refusal) = self.session()?.check(command) {
            return self.console.say(refusal);
        }
        match command {
            HostCommand::Play(action) => self.play(Move::Host(action)),
            HostCommand::Undo => match self.fortune()?.undo() {
                Ok(()) => {
                    self.last_described = None;
                    self.console.say(words::UNDONE)
                }
                Err(refusal) => self.console.say(refusal),
            },
            HostCommand::Overrule => {
                let result = self.fortune()?.overrule();
                self.console.say(words::OVERRULED)?;
                self.print_result(result)
            }
            HostCommand::NewGame => {
                let setup = self.session()?.setup().ok_or(Stop::Menu)?.clone();
                setup::confirm_and_start(self.console, setup)?;
                self.last_described = None;
                self.console.say(sentences::greeting(&self.game()?, self.unit()))
            }
            // These are never requested here: they are handled with their arguments, when the entry
            // is parsed.
            HostCommand::AcceptFromAnyTeam
            | HostCommand::CorrectScore
            | HostCommand::Rename
            | HostCommand::AddTeam => Ok(()),
        }
    }

    /// Makes all the moves or, if one would be refused, none.
    fn play_all(&mut self, moves: Vec<Move>, game: &Game) -> ConsoleResult {
        let mut trial = game.clone();
        match moves.iter().try_for_each(|action| trial.play(action.clone()).map(drop)) {
            Ok(()) => moves.into_iter().try_for_each(|action| self.play(action)),
            Err(Refusal::NotNow) => self.console.refuse("That is too many letters."),
            Err(refusal) => self.console.say(format_args!("{refusal} No letter is called.")),
        }
    }

    fn choose(&mut self, choice: TurnChoice) -> ConsoleResult {
        match self.fortune()?.choose(choice) {
            Ok(action) => action.map_or(Ok(()), |action| self.play(action)),
            Err(refusal) => self.print_result(Err(refusal.into())),
        }
    }

    fn play(&mut self, action: Move) -> ConsoleResult {
        let result = self.fortune()?.play(action);
        self.print_result(result.map_err(HostRefusal::Rules))
    }

    /// Prints the events of a move, or the reason why it was refused.
    fn print_result(&mut self, result: Result<Vec<Event>, HostRefusal>) -> ConsoleResult {
        match result {
            Ok(events) => match sentences::events(&self.game()?, &events, self.unit()) {
                text if text.is_empty() => Ok(()),
                text => self.console.say(text),
            },
            Err(HostRefusal::Rules(refusal)) => {
                self.console.say(Wording::english(self.unit()).refusal(refusal))
            }
            Err(refusal) => self.console.say(refusal),
        }
    }

    /// Makes the computer's move. In a toss-up where the computer does not buzz, it reveals a tile.
    fn play_automatic_move(&mut self, game: &Game) -> ConsoleResult {
        let action = self.session()?.automatic_move().ok_or(Stop::Menu)?;
        // Describe the board at the start of a puzzle and when the computer answers, but not after
        // each of the computer's letters.
        if matches!(action, Move::Buzz(_) | Move::Solve(_)) || self.is_new_puzzle(game) {
            self.describe_changes(game)?;
        }
        let announcement = sentences::letter_announcement(game, &action);
        let events = match self.fortune()?.play_automatic(action) {
            Ok(events) => events,
            Err(refusal) => {
                return self.console.say(words::computer_refused(refusal)).and(Err(Stop::Menu));
            }
        };
        let text = sentences::events(&self.game()?, &events, self.unit());
        match announcement {
            Some(announcement) => self.console.say(format_args!("{announcement} {text}")),
            None if text.is_empty() => Ok(()),
            None => self.console.say(text),
        }
    }

    /// Whether this puzzle has not been described yet.
    fn is_new_puzzle(&self, game: &Game) -> bool {
        self.last_described
            .as_ref()
            .is_none_or(|last_described| last_described.board().puzzle() != game.board().puzzle())
    }

    /// Describes whatever has changed since the last description.
    fn describe_changes(&mut self, game: &Game) -> ConsoleResult {
        let is_new_puzzle = self.is_new_puzzle(game);
        let (is_brief, unit) = (self.console.arcade.profile().settings.brief, self.unit());
        let text = match self.last_described.replace(game.clone()) {
            Some(last_described) if is_brief && !is_new_puzzle => {
                spoken::describe_changes(&last_described, game, unit)
            }
            Some(last_described) if last_described.board() == game.board() => {
                Some(spoken::money(game, unit))
                    .filter(|now| *now != spoken::money(&last_described, unit))
                    .unwrap_or_default()
            }
            _ => spoken::describe_game(game, is_new_puzzle, is_brief, unit),
        };
        if text.is_empty() { Ok(()) } else { self.console.say(text) }
    }
}
