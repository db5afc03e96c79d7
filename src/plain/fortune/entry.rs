//! What a person is asked in Wheel of Fortune, and what their entry means.

use super::GameLoop;
use crate::arcade::{Awaited, HostCommand, HostRefusal, TurnChoice};
use crate::games::Money;
use crate::games::fortune::{Account, HostMove, Move, Phase, Player, Seat, Segment};
use crate::narration::fortune as words;
use crate::plain::console::Talk;

pub(super) const COMMANDS: &str = "Here there are no clocks. Anyone may type /board, /hint, or \
    /cancel to withdraw from a guess or a vowel.\nThe host may type /undo, /accept or /reject (for \
    a spoken answer), /pass, /skip, /score 2 1400, /bank 2 5000, /overrule (the last verdict), \
    /rename 2 NAME, /final, /bonus, /finish or /new.";

/// What an entry asks for.
pub(super) enum Request {
    Play(Move),
    /// Not to buzz at this tile of a toss-up.
    Wait,
    Choose(TurnChoice),
    CancelChoice,
    Describe,
    /// Moves that one entry makes, all or none.
    Several(Vec<Move>),
    Host(HostCommand),
    /// The entry has had its reply.
    Nothing,
}

impl GameLoop<'_, '_> {
    pub(super) fn ask(&mut self) -> Talk<Request> {
        let session = self.session()?;
        let prompt = words::question(session);
        match session.awaited() {
            Awaited::Answer if session.pending_choice().is_some() => self.answer(&prompt),
            Awaited::Answer => self.answer(&format!("{prompt} Type /pass to give up.")),
            Awaited::Letter => self.letter(&prompt),
            Awaited::Buzz => self.buzz(),
            Awaited::Decision => match self.console.ask(format_args!("{prompt} y/n"))?.as_str() {
                entry if entry.starts_with('/') => self.command(entry),
                "y" | "yes" | "flip" | "ride" => Ok(Request::Play(Move::Decide(true))),
                "n" | "no" | "keep" => Ok(Request::Play(Move::Decide(false))),
                _ => self.refuse("Type y or n."),
            },
            Awaited::Choice if session.offers(TurnChoice::Solve) => {
                self.choice(&prompt, "Type one of the numbers, or help.")
            }
            _ => self.choice(&format!("{prompt} Press Enter."), "Press Enter, or type help."),
        }
    }

    fn choice(&mut self, prompt: &str, advice: &str) -> Talk<Request> {
        let game = self.game()?;
        let choice = match self.console.ask(prompt)?.as_str() {
            entry if entry.starts_with('/') => return self.command(entry),
            "" | "y" | "yes" if self.session()?.awaited() == Awaited::NextPuzzle => {
                return Ok(Request::Play(Move::Next));
            }
            "" if *game.phase() == Phase::FinalWheel => TurnChoice::Spin,
            "1" | "spin" | "call" => TurnChoice::Spin,
            "2" | "guess" | "solve" => TurnChoice::Solve,
            "3" | "buy" | "vowel" | "buy a vowel" => TurnChoice::Buy,
            "4" | "pass" => TurnChoice::Pass,
            entry
                if game.is_riding()
                    && let Ok(letter) = entry.parse() =>
            {
                return Ok(Request::Several(vec![Move::Spin, Move::Call(letter)]));
            }
            _ => return self.refuse(advice),
        };
        if self.session()?.offers(choice) {
            Ok(Request::Choose(choice))
        } else {
            self.refuse(advice)
        }
    }

    fn buzz(&mut self) -> Talk<Request> {
        let offer =
            |(seat, player): (Seat, &Player)| format!("{} for {}", seat.0 + 1, player.name());
        let offers = self.session()?.buzzers().map(offer).collect::<Vec<_>>().join(", ");
        let entry =
            self.console.ask(format_args!("Press Enter for a letter, or buzz: {offers}."))?;
        let session = self.session()?;
        match seat(&entry).map(|seat| session.buzz_move(seat)) {
            Some(Some(buzz)) => Ok(Request::Play(buzz)),
            Some(None) => self.reply(words::COMPUTERS_BUZZER),
            None if entry.is_empty() => Ok(Request::Wait),
            None if entry.starts_with('/') => self.command(&entry),
            None => self.refuse("Buzz with your number first, and then give your answer."),
        }
    }

    fn letter(&mut self, prompt: &str) -> Talk<Request> {
        let (game, entry) = (self.game()?, self.console.ask(prompt)?);
        // As typed, since Turkish I is not the capital of i.
        match game.board().alphabet().spell(&self.console.typed())[..] {
            _ if entry.starts_with('/') => self.command(&entry),
            [letter] => Ok(Request::Play(self.session()?.letter_move(letter))),
            ref letters if game.segment() == Segment::Bonus && !letters.is_empty() => {
                let picks = letters.iter().copied().filter(|letter| !matches!(letter, ' ' | ','));
                Ok(Request::Several(picks.map(Move::Call).collect()))
            }
            _ => self.refuse("Type one letter."),
        }
    }

    fn answer(&mut self, prompt: &str) -> Talk<Request> {
        match self.console.ask_text(prompt)? {
            entry if entry.starts_with('/') => self.command(&entry.to_lowercase()),
            entry if entry.is_empty() && self.session()?.pending_choice().is_some() => {
                self.refuse("Type your answer, or /cancel.")
            }
            entry => match self.session()?.answer_move(&entry) {
                Some(action) => Ok(Request::Play(action)),
                None => self.reply(words::LATE_BUZZ),
            },
        }
    }

    pub(super) fn command(&mut self, entry: &str) -> Talk<Request> {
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
            ["/accept"] => host(HostMove::Accept),
            ["/reject"] => host(HostMove::Reject),
            ["/pass"] => host(HostMove::PassTurn),
            ["/skip"] => host(HostMove::SkipPuzzle),
            ["/bank", ..] if !game.is_show() => self.refuse("Classic has no bank: use /score."),
            [name @ ("/score" | "/bank"), ref rest @ ..] => {
                // Between rounds the bank is the only score there is.
                let account = game.accounts().first().filter(|_| name == "/score");
                match correction(account.copied().unwrap_or(Account::Bank), rest) {
                    Some(action) => host(action),
                    None => {
                        self.refuse(&format!("Give a player's number and dollars: {name} 2 1400."))
                    }
                }
            }
            _ => self.refuse("Type /help for the commands."),
        }
    }

    fn rename(&mut self) -> Talk<Request> {
        let typed = self.console.typed();
        let mut words = typed.splitn(3, ' ').skip(1);
        let Some((seat, name)) = words.next().and_then(seat).zip(words.next()) else {
            return self.refuse("Give a player's number and a name: /rename 2 Owls.");
        };
        match self.fortune()?.rename(seat, name) {
            Ok(()) => self.reply(&format!("Number {} is now {name}.", seat.0 + 1)),
            Err(refusal) => self.reply(&refusal.to_string()),
        }
    }

    fn reply(&mut self, text: &str) -> Talk<Request> {
        self.console.say(text).map(|()| Request::Nothing)
    }

    fn refuse(&mut self, advice: &str) -> Talk<Request> {
        self.console.refuse(advice).map(|()| Request::Nothing)
    }
}

fn correction(account: Account, arguments: &[&str]) -> Option<HostMove> {
    let [number, amount] = arguments else { return None };
    Some(HostMove::Correct(seat(number)?, account, Money::parse_dollars(amount)?))
}

/// People count the seats from 1.
fn seat(number: &str) -> Option<Seat> {
    number.parse::<usize>().ok()?.checked_sub(1).map(Seat)
}
