//! Wheel of Fortune, a line at a time.

mod entry;
pub(super) mod setup;
mod spoken;

use std::fmt::Display;
use std::time::Instant;

use super::console::{Console, Stop, Talk};
use crate::arcade::{Awaited, Fortune, FortuneSession, HostCommand, SessionKind, TurnChoice};
use crate::games::fortune::{Event, Game, Move, Outcome, Refusal};
use crate::narration::{fortune as words, results};
use entry::Request;

/// Plays the latest match, and any that the players then ask for.
pub(super) fn run(console: &mut Console) -> Talk {
    loop {
        let mut game_loop = GameLoop::open(console, SessionKind::Match, entry::COMMANDS)?;
        let reply = loop {
            let game = game_loop.play_to_the_end()?;
            if let Some(reply) = game_loop.close(&game)? {
                break reply;
            }
        };
        match reply {
            Reply::Yes => setup::start(console, |dealer| dealer.play_again())?,
            Reply::HardOnes => setup::start(console, |dealer| dealer.play_hard_ones())?,
            Reply::No => return Ok(()),
        }
    }
}

pub(super) fn play_daily(console: &mut Console) -> Talk {
    let commands = "Type /board, or /cancel to withdraw from a guess or a vowel.";
    let game = GameLoop::open(console, SessionKind::Daily, commands)?.play_to_the_end()?;
    console.say(words::prompt(&game))
}

/// An answer to a question at the end of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reply {
    Yes,
    No,
    HardOnes,
}

/// One game, from where it stands to its end.
struct GameLoop<'a, 'b> {
    console: &'a mut Console<'b>,
    kind: SessionKind,
    /// The game as it was when it was last described.
    told: Option<Game>,
    /// When time was last counted against the game's limit.
    clock: Instant,
}

impl<'a, 'b> GameLoop<'a, 'b> {
    /// Greets the players. `commands` is what `/help` says after the rules.
    fn open(console: &'a mut Console<'b>, kind: SessionKind, commands: &'static str) -> Talk<Self> {
        let mut game_loop = Self { console, kind, told: None, clock: Instant::now() };
        let game = game_loop.game()?;
        game_loop.console.set_help(words::rules(&game), commands);
        game_loop.console.say(words::greeting(&game))?;
        game_loop.fortune()?.cancel_choice();
        Ok(game_loop)
    }

    fn session(&self) -> Talk<&FortuneSession> {
        self.console.arcade.session(self.kind).ok_or(Stop::Menu)
    }

    fn fortune(&mut self) -> Talk<Fortune<'_>> {
        self.console.arcade.fortune(self.kind).ok_or(Stop::Menu)
    }

    fn game(&self) -> Talk<Game> {
        Ok(self.session()?.game().clone())
    }

    fn play_to_the_end(&mut self) -> Talk<Game> {
        loop {
            let game = self.game()?;
            match self.session()?.awaited() {
                Awaited::Nothing => return self.catch_up(&game).map(|()| game),
                // With no clock, people have the first chance to buzz at each tile of a toss-up.
                Awaited::Buzz if self.session()?.buzzers().next().is_some() => {}
                Awaited::Buzz | Awaited::Computer => {
                    self.move_on(&game)?;
                    continue;
                }
                _ => {}
            }
            self.catch_up(&game)?;
            let request = self.ask()?;
            self.grant(request, &game)?;
        }
    }

    /// Gives the results, and asks what comes next. With no reply, the host has changed the game.
    fn close(&mut self, game: &Game) -> Talk<Option<Reply>> {
        self.console.say(words::prompt(game))?;
        let mut reveals = game.board().is_complete();
        if !reveals {
            let Some(answer) = self.ask_at_the_end("Show the answer?", false)? else {
                return Ok(None);
            };
            reveals = answer == Reply::Yes;
            if reveals {
                self.console.say(spoken::answer(game.board()))?;
            }
        }
        if game.is_show() {
            self.console.say(results::report(game, reveals))?;
        }
        let has_hard_ones = game.is_show() && game.outcomes().iter().any(Outcome::is_hard);
        if has_hard_ones {
            self.console.say("Type hard to play the hard ones again.")?;
        }
        self.ask_at_the_end("Play again?", has_hard_ones)
    }

    /// Asks for yes or no, unless the host changes the game first.
    fn ask_at_the_end(&mut self, question: &str, takes_hard: bool) -> Talk<Option<Reply>> {
        while let Some(game) = Some(self.game()?).filter(Game::is_over) {
            match self.console.ask(format_args!("{question} y/n"))?.as_str() {
                "y" | "yes" => return Ok(Some(Reply::Yes)),
                "n" | "no" => return Ok(Some(Reply::No)),
                "hard" | "h" | "/hard" if takes_hard => return Ok(Some(Reply::HardOnes)),
                entry if entry.starts_with('/') => {
                    let request = self.command(entry)?;
                    self.grant(request, &game)?;
                    if self.game()? != game {
                        break;
                    }
                }
                _ => self.console.refuse("Type y or n.")?,
            }
        }
        Ok(None)
    }

    fn grant(&mut self, request: Request, game: &Game) -> Talk {
        let last_counted = std::mem::replace(&mut self.clock, Instant::now());
        let passed = self.clock - last_counted;
        self.fortune()?.pass_time(passed);
        match request {
            Request::Play(action) => self.play(action)?,
            Request::Several(moves) => self.play_all(moves, game)?,
            Request::Wait => self.move_on(game)?,
            Request::Choose(choice) => self.choose(choice)?,
            Request::CancelChoice => self.fortune()?.cancel_choice(),
            Request::Describe => self.told = None,
            Request::Host(command) => self.run_host_command(command)?,
            Request::Nothing => {}
        }
        Ok(())
    }

    fn run_host_command(&mut self, command: HostCommand) -> Talk {
        if let Err(refusal) = self.session()?.check(command) {
            return self.console.say(refusal);
        }
        match command {
            HostCommand::Play(action) => self.play(Move::Host(action)),
            HostCommand::Undo => match self.fortune()?.undo() {
                Ok(()) => {
                    self.told = None;
                    self.console.say(words::UNDONE)
                }
                Err(refusal) => self.console.say(refusal),
            },
            HostCommand::Overrule => {
                let outcome = self.fortune()?.overrule();
                self.console.say(words::OVERRULED)?;
                self.tell(outcome)
            }
            HostCommand::NewGame => {
                let setup = self.session()?.setup().ok_or(Stop::Menu)?.clone();
                setup::start(self.console, |dealer| dealer.start(setup))?;
                self.told = None;
                self.console.say(words::greeting(&self.game()?))
            }
            // Here these are typed with their arguments, and so never come alone.
            HostCommand::CorrectScore | HostCommand::Rename => Ok(()),
        }
    }

    /// Makes all the moves or, if one would be refused, none.
    fn play_all(&mut self, moves: Vec<Move>, game: &Game) -> Talk {
        let mut trial = game.clone();
        match moves.iter().try_for_each(|action| trial.play(action.clone()).map(drop)) {
            Ok(()) => moves.into_iter().try_for_each(|action| self.play(action)),
            Err(Refusal::NotNow) => self.console.refuse("That is too many letters."),
            Err(refusal) => self.console.say(format_args!("{refusal} No letter is called.")),
        }
    }

    fn choose(&mut self, choice: TurnChoice) -> Talk {
        match self.fortune()?.choose(choice) {
            Ok(action) => action.map_or(Ok(()), |action| self.play(action)),
            Err(refusal) => self.console.say(refusal),
        }
    }

    fn play(&mut self, action: Move) -> Talk {
        let outcome = self.fortune()?.play(action);
        self.tell(outcome)
    }

    fn tell(&mut self, outcome: Result<Vec<Event>, impl Display>) -> Talk {
        match outcome {
            Ok(events) if events.is_empty() => Ok(()),
            Ok(events) => self.console.say(words::events(&self.game()?, &events)),
            Err(refusal) => self.console.say(refusal),
        }
    }

    /// Makes the computer's move or, in a toss-up where it has none, turns a tile.
    fn move_on(&mut self, game: &Game) -> Talk {
        let action = self.session()?.automatic_move().ok_or(Stop::Menu)?;
        // A listener wants the board that the computer answers from, but not each one on the way.
        if matches!(action, Move::Buzz(_) | Move::Solve(_)) || self.is_new_puzzle(game) {
            self.catch_up(game)?;
        }
        let announcement = words::announcement(game, &action);
        let events = match self.fortune()?.play_automatic(action) {
            Ok(events) => events,
            Err(refusal) => {
                return self.console.say(words::computer_refused(refusal)).and(Err(Stop::Menu));
            }
        };
        let news = words::events(&self.game()?, &events);
        match announcement {
            Some(announcement) => self.console.say(format_args!("{announcement} {news}")),
            None if news.is_empty() => Ok(()),
            None => self.console.say(news),
        }
    }

    fn is_new_puzzle(&self, game: &Game) -> bool {
        self.told.as_ref().is_none_or(|told| told.board().puzzle() != game.board().puzzle())
    }

    /// Describes whatever has changed since the last description.
    fn catch_up(&mut self, game: &Game) -> Talk {
        let is_new_puzzle = self.is_new_puzzle(game);
        let is_brief = self.console.arcade.profile().settings.brief;
        let news = match self.told.replace(game.clone()) {
            Some(told) if is_brief && !is_new_puzzle => spoken::changes(&told, game),
            Some(told) if told.board() == game.board() => Some(spoken::money(game))
                .filter(|now| *now != spoken::money(&told))
                .unwrap_or_default(),
            _ => spoken::scene(game, is_new_puzzle, is_brief),
        };
        if news.is_empty() { Ok(()) } else { self.console.say(news) }
    }
}
