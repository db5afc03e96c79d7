//! The prompts of Wheel of Fortune, and how each entry becomes a [`Request`].

use super::GameLoop;
use crate::arcade::{Awaited, HostCommand, HostRefusal, TurnChoice};
use crate::games::fortune::{Account, Game, HostMove, Move, Phase, Player, Refusal, Seat, Segment};
use crate::narration::{fortune as words, sentences};
use crate::plain::console::ConsoleResult;

pub(super) const COMMAND_HELP: &str = "Here there are no clocks. Anyone may type /board, /hint, or \
    /cancel to withdraw from a guess or a vowel.\nThe host may type /undo, /accept or /reject (for \
    a spoken answer), /accept 2 (for a team out of turn), /pass, /skip, /score 2 1400, /bank 2 5000, \
    /overrule (the last verdict), /rename 2 NAME, /join NAME, /final, /bonus, /finish or /new.";

/// What the player's entry asks the game loop to do.
pub(super) enum Request {
    Play(Move),
    /// Reveal the next tile of a toss-up or a race.
    NextTile,
    Choose(TurnChoice),
    CancelChoice,
    /// Print the whole board again.
    Describe,
    /// Several moves from one entry. Either all of them are made, or none.
    PlayAll(Vec<Move>),
    Host(HostCommand),
    /// Nothing is left to do, because a reply has been printed already.
    Nothing,
}

impl GameLoop<'_, '_> {
    /// Shows the prompt for whatever the game is waiting for, and reads the entry.
    pub(super) fn ask_request(&mut self) -> ConsoleResult<Request> {
        let session = self.session()?;
        let prompt = sentences::prompt(session, self.unit());
        match session.awaited() {
            Awaited::Answer if session.game().format().is_practice() => self.ask_word(),
            Awaited::Answer if session.pending_choice().is_some() => self.ask_answer(&prompt),
            Awaited::Answer => self.ask_answer(&format!("{prompt} Type /pass to give up.")),
            Awaited::Letter => self.ask_letter(&prompt),
            Awaited::Buzz => self.ask_buzz(),
            Awaited::Mark => self.ask_mark(),
            Awaited::Decision => match self.console.ask(format_args!("{prompt} y/n"))?.as_str() {
                entry if entry.starts_with('/') => self.parse_command(entry),
                "y" | "yes" | "flip" | "ride" => Ok(Request::Play(Move::Decide(true))),
                "n" | "no" | "keep" => Ok(Request::Play(Move::Decide(false))),
                _ => self.refuse("Type y or n."),
            },
            Awaited::Choice if session.offers(TurnChoice::Solve) => {
                self.ask_choice(&prompt, "Type one of the numbers, or help.")
            }
            _ => self.ask_choice(&format!("{prompt} Press Enter."), "Press Enter, or type help."),
        }
    }

    /// Asks whether to spin, solve, buy or pass, or waits for Enter between puzzles. `advice` is
    /// printed after an invalid entry.
    fn ask_choice(&mut self, prompt: &str, advice: &str) -> ConsoleResult<Request> {
        let game = self.game()?;
        let choice = match self.console.ask(prompt)?.as_str() {
            entry if entry.starts_with('/') => return self.parse_command(entry),
            "" | "y" | "yes" | "next" if self.session()?.awaited() == Awaited::NextPuzzle => {
                return Ok(Request::Play(Move::Next));
            }
            "" if *game.phase() == Phase::FinalWheel => TurnChoice::Spin,
            "1" | "spin" | "call" => TurnChoice::Spin,
            "2" | "guess" | "solve" => TurnChoice::Solve,
            "3" | "buy" | "vowel" | "buy a vowel" => TurnChoice::Buy,
            "4" | "pass" => TurnChoice::Pass,
            entry
                if game.is_on_express()
                    && let Ok(letter) = entry.parse() =>
            {
                return Ok(Request::PlayAll(vec![Move::Spin, Move::Call(letter)]));
            }
            _ => return self.refuse(advice),
        };
        if self.session()?.offers(choice) {
            Ok(Request::Choose(choice))
        } else {
            self.refuse(advice)
        }
    }

    fn ask_buzz(&mut self) -> ConsoleResult<Request> {
        let offer =
            |(seat, player): (Seat, &Player)| format!("{} for {}", seat.0 + 1, player.name());
        let offers = self.session()?.buzzers().map(offer).collect::<Vec<_>>().join(", ");
        let entry =
            self.console.ask(format_args!("Press Enter for a letter, or buzz: {offers}."))?;
        let session = self.session()?;
        match parse_seat(&entry).map(|seat| session.buzz_move(seat)) {
            Some(Some(buzz)) => Ok(Request::Play(buzz)),
            Some(None) => self.reply(words::COMPUTERS_BUZZER),
            None if entry.is_empty() => Ok(Request::NextTile),
            None if entry.starts_with('/') => self.parse_command(&entry),
            None => self.refuse("Buzz with your number first, and then give your answer."),
        }
    }

    fn ask_mark(&mut self) -> ConsoleResult<Request> {
        let game = self.game()?;
        let offer = |(player, number): (&Player, u8)| format!("{number} for {}", player.name());
        let offers = game.players().iter().zip(1..).map(offer).collect::<Vec<_>>().join(", ");
        let entry = self.console.ask(format_args!(
            "Worth {}. Press Enter for a letter, type next to end the puzzle, or mark a team: {offers}.",
            self.unit().show(game.race_value())
        ))?;
        let seats = entry.split([' ', ',']).filter(|word| !word.is_empty()).map(parse_seat);
        match (entry.as_str(), seats.collect::<Option<Vec<_>>>()) {
            ("", _) if game.can_turn_tile() => Ok(Request::NextTile),
            ("", _) => self.reply(&Refusal::LastTile.to_string()),
            ("next" | "/next" | "n", _) => Ok(Request::Play(Move::Next)),
            _ if entry.starts_with('/') => self.parse_command(&entry),
            (_, Some(seats)) if seats.iter().all(|seat| seat.0 < game.players().len()) => {
                let mark = |seat| Move::Host(HostMove::Mark(seat));
                Ok(Request::PlayAll(seats.into_iter().map(mark).collect()))
            }
            _ => self.refuse("Press Enter, or type next or a team's number."),
        }
    }

    fn ask_letter(&mut self, prompt: &str) -> ConsoleResult<Request> {
        let (game, entry) = (self.game()?, self.console.ask(prompt)?);
        // Use the entry as it was typed. Changing its case could change the letter: in Turkish, I
        // is not the capital of i.
        match game.board().alphabet().spell(&self.console.last_entry())[..] {
            _ if entry.starts_with('/') => self.parse_command(&entry),
            [letter] => Ok(Request::Play(self.session()?.letter_move(letter))),
            ref letters if game.segment() == Segment::Bonus && !letters.is_empty() => {
                let picks = letters.iter().copied().filter(|letter| !matches!(letter, ' ' | ','));
                Ok(Request::PlayAll(picks.map(Move::Call).collect()))
            }
            _ => self.refuse("Type one letter."),
        }
    }

    fn ask_answer(&mut self, prompt: &str) -> ConsoleResult<Request> {
        match self.console.ask_text(prompt)? {
            entry if entry.starts_with('/') => self.parse_command(&entry.to_lowercase()),
            entry if entry.is_empty() && self.session()?.pending_choice().is_some() => {
                self.refuse("Type your answer, or /cancel.")
            }
            entry => match self.session()?.answer_move(&entry) {
                Some(action) => Ok(Request::Play(action)),
                None => self.reply(words::LATE_BUZZ),
            },
        }
    }

    /// Interprets an entry that starts with a slash, such as `/undo`.
    pub(super) fn parse_command(&mut self, entry: &str) -> ConsoleResult<Request> {
        let (game, has_host) = (self.game()?, self.session()?.has_host());
        let host = |action| Ok(Request::Host(HostCommand::Play(action)));
        match entry.split(' ').collect::<Vec<_>>()[..] {
            ["/board"] => Ok(Request::Describe),
            ["/cancel"] => Ok(Request::CancelChoice),
            ["/pass"] if !has_host => Ok(Request::Play(Move::Pass)),
            _ if !has_host => self.reply(&HostRefusal::NoHost.to_string()),
            ["/hint"] => match &game.board().puzzle().hint {
                Some(hint) => {
                    self.fortune()?.show_hint();
                    self.reply(&format!("Hint: {hint}"))
                }
                None => self.reply("This puzzle has no hint."),
            },
            ["/undo"] => Ok(Request::Host(HostCommand::Undo)),
            ["/overrule"] => Ok(Request::Host(HostCommand::Overrule)),
            ["/new"] => Ok(Request::Host(HostCommand::NewGame)),
            ["/finish"] => host(HostMove::Finish),
            ["/final"] => host(HostMove::JumpTo(Segment::FinalSpin)),
            ["/bonus"] => host(HostMove::JumpTo(Segment::Bonus)),
            ["/rename", ..] => self.rename(),
            ["/join", ..] => {
                let typed = self.console.last_entry();
                let name = typed.split_once(' ').unwrap_or_default().1;
                match self.fortune()?.add_team(name) {
                    Ok(()) => {
                        self.reply(&format!("The new team is number {}.", game.players().len() + 1))
                    }
                    Err(refusal) => self.reply(&refusal.to_string()),
                }
            }
            ["/accept"] => host(HostMove::Accept),
            ["/accept", number] if let Some(seat) = parse_seat(number) => {
                host(HostMove::AcceptFrom(seat))
            }
            ["/reject"] => host(HostMove::Reject),
            ["/pass"] => host(HostMove::PassTurn),
            ["/skip"] => host(HostMove::SkipPuzzle),
            ["/bank", ..] if !game.is_show() => self.refuse("Classic has no bank: use /score."),
            [name @ ("/score" | "/bank"), ref rest @ ..] => {
                // Between rounds the bank is the only score there is.
                let account = game.accounts().first().filter(|_| name == "/score");
                match parse_correction(&game, account.copied().unwrap_or(Account::Bank), rest) {
                    Some(action) => host(action),
                    None => self
                        .refuse(&format!("Give a player's number and an amount: {name} 2 1400.")),
                }
            }
            _ => self.refuse("Type /help for the commands."),
        }
    }

    /// Handles `/rename 2 NAME`.
    fn rename(&mut self) -> ConsoleResult<Request> {
        let typed = self.console.last_entry();
        let mut words = typed.splitn(3, ' ').skip(1);
        let Some((seat, name)) = words.next().and_then(parse_seat).zip(words.next()) else {
            return self.refuse("Give a player's number and a name: /rename 2 Owls.");
        };
        match self.fortune()?.rename(seat, name) {
            Ok(()) => self.reply(&format!("Number {} is now {name}.", seat.0 + 1)),
            Err(refusal) => self.reply(&refusal.to_string()),
        }
    }

    fn reply(&mut self, text: &str) -> ConsoleResult<Request> {
        self.console.say(text).map(|()| Request::Nothing)
    }

    fn refuse(&mut self, advice: &str) -> ConsoleResult<Request> {
        self.console.refuse(advice).map(|()| Request::Nothing)
    }
}

/// Parses the arguments of `/score` or `/bank`: a player's number and an amount.
fn parse_correction(game: &Game, account: Account, arguments: &[&str]) -> Option<HostMove> {
    let [number, amount] = arguments else { return None };
    game.correction(parse_seat(number)?, account, amount)
}

/// Parses a player's number, which counts from 1.
fn parse_seat(number: &str) -> Option<Seat> {
    number.parse::<usize>().ok()?.checked_sub(1).map(Seat)
}
