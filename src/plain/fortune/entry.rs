//! What a person is asked in Wheel of Fortune, and what their entry means.

use crate::arcade::{self, Awaited, TurnChoice};
use crate::games::Money;
use crate::games::fortune::{Account, Game, HostMove, Move, Phase, Player, Seat, Segment};
use crate::narration::fortune as words;
use crate::plain::console::{Console, Talk};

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
    Withdraw,
    Describe,
    /// Moves that one entry makes, all or none.
    Several(Vec<Move>),
    Undo,
    Overrule,
    NewGame,
    /// The entry has had its reply.
    Nothing,
}

pub(super) fn ask(console: &mut Console, game: &Game) -> Talk<Request> {
    let flow = console.arcade.flow();
    let prompt = words::question(game, flow);
    match flow.awaited(game) {
        Awaited::Answer if flow.pending().is_some() => answer(console, game, &prompt),
        Awaited::Answer => answer(console, game, &format!("{prompt} Type /pass to give up.")),
        Awaited::Letter => letter(console, game, &prompt),
        Awaited::Buzz => buzz(console, game),
        Awaited::Decision => match console.ask(format_args!("{prompt} y/n"))?.as_str() {
            entry if entry.starts_with('/') => command(console, game, entry),
            "y" | "yes" | "flip" | "ride" => Ok(Request::Play(Move::Decide(true))),
            "n" | "no" | "keep" => Ok(Request::Play(Move::Decide(false))),
            _ => refuse(console, "Type y or n."),
        },
        Awaited::Choice if flow.offers(game, TurnChoice::Solve) => {
            choice(console, game, &prompt, "Type one of the numbers, or help.")
        }
        _ => choice(console, game, &format!("{prompt} Press Enter."), "Press Enter, or type help."),
    }
}

fn choice(console: &mut Console, game: &Game, prompt: &str, advice: &str) -> Talk<Request> {
    let flow = console.arcade.flow();
    let choice = match console.ask(prompt)?.as_str() {
        entry if entry.starts_with('/') => return command(console, game, entry),
        "" | "y" | "yes" if flow.awaited(game) == Awaited::NextPuzzle => {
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
        _ => return refuse(console, advice),
    };
    if flow.offers(game, choice) { Ok(Request::Choose(choice)) } else { refuse(console, advice) }
}

fn buzz(console: &mut Console, game: &Game) -> Talk<Request> {
    let offer = |(seat, player): (Seat, &Player)| format!("{} for {}", seat.0 + 1, player.name());
    let offers = arcade::buzzers(game).map(offer).collect::<Vec<_>>().join(", ");
    let entry = console.ask(format_args!("Press Enter for a letter, or buzz: {offers}."))?;
    match seat(&entry).map(|seat| arcade::buzz(game, seat)) {
        Some(Some(buzz)) => Ok(Request::Play(buzz)),
        Some(None) => reply(console, words::COMPUTERS_BUZZER),
        None if entry.is_empty() => Ok(Request::Wait),
        None if entry.starts_with('/') => command(console, game, &entry),
        None => refuse(console, "Buzz with your number first, and then give your answer."),
    }
}

fn letter(console: &mut Console, game: &Game, prompt: &str) -> Talk<Request> {
    let entry = console.ask(prompt)?;
    // As typed, since Turkish I is not the capital of i.
    match game.board().alphabet().spell(&console.typed())[..] {
        _ if entry.starts_with('/') => command(console, game, &entry),
        [letter] => Ok(Request::Play(console.arcade.flow().letter(letter))),
        ref letters if game.segment() == Segment::Bonus && !letters.is_empty() => {
            let picks = letters.iter().copied().filter(|letter| !matches!(letter, ' ' | ','));
            Ok(Request::Several(picks.map(Move::Call).collect()))
        }
        _ => refuse(console, "Type one letter."),
    }
}

fn answer(console: &mut Console, game: &Game, prompt: &str) -> Talk<Request> {
    match console.ask_text(prompt)? {
        entry if entry.starts_with('/') => command(console, game, &entry.to_lowercase()),
        entry if entry.is_empty() && console.arcade.flow().pending().is_some() => {
            refuse(console, "Type your answer, or /cancel.")
        }
        entry if *game.phase() == Phase::Buzzed && seat(&entry.replace(' ', "")).is_some() => {
            reply(console, words::LATE_BUZZ)
        }
        entry => Ok(Request::Play(Move::Solve(entry))),
    }
}

pub(super) fn command(console: &mut Console, game: &Game, entry: &str) -> Talk<Request> {
    let host = |action| Ok(Request::Play(Move::Host(action)));
    match entry.split(' ').collect::<Vec<_>>()[..] {
        ["/board"] => Ok(Request::Describe),
        ["/cancel"] => Ok(Request::Withdraw),
        _ if game.lives().is_some() && entry != "/pass" => {
            reply(console, "The daily puzzle has no undo, hint or host.")
        }
        ["/pass"] if game.lives().is_some() => Ok(Request::Play(Move::Pass)),
        ["/hint"] => match &game.board().puzzle().hint {
            Some(hint) => {
                console.arcade.show_hint();
                reply(console, &format!("Hint: {hint}"))
            }
            None => reply(console, "This puzzle has no hint."),
        },
        ["/undo"] => Ok(Request::Undo),
        ["/overrule"] => Ok(Request::Overrule),
        ["/new"] => Ok(Request::NewGame),
        ["/finish"] => host(HostMove::Finish),
        ["/final"] => host(HostMove::JumpTo(Segment::FinalSpin)),
        ["/bonus"] => host(HostMove::JumpTo(Segment::Bonus)),
        ["/rename", ..] => rename(console),
        ["/accept"] => host(HostMove::Accept),
        ["/reject"] => host(HostMove::Reject),
        ["/pass"] => host(HostMove::PassTurn),
        ["/skip"] => host(HostMove::SkipPuzzle),
        ["/bank", ..] if !game.is_show() => refuse(console, "Classic has no bank: use /score."),
        [name @ ("/score" | "/bank"), ref rest @ ..] => {
            // Between rounds the bank is the only score there is.
            let account = game.accounts().first().filter(|_| name == "/score");
            match correction(account.copied().unwrap_or(Account::Bank), rest) {
                Some(action) => host(action),
                None => {
                    refuse(console, &format!("Give a player's number and dollars: {name} 2 1400."))
                }
            }
        }
        _ => refuse(console, "Type /help for the commands."),
    }
}

fn rename(console: &mut Console) -> Talk<Request> {
    let typed = console.typed();
    let mut words = typed.splitn(3, ' ').skip(1);
    let Some((seat, name)) = words.next().and_then(seat).zip(words.next()) else {
        return refuse(console, "Give a player's number and a name: /rename 2 Owls.");
    };
    match console.arcade.rename(seat, name) {
        Ok(()) => reply(console, &format!("Number {} is now {name}.", seat.0 + 1)),
        Err(reason) => reply(console, &reason),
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

fn reply(console: &mut Console, text: &str) -> Talk<Request> {
    console.say(text).map(|()| Request::Nothing)
}

fn refuse(console: &mut Console, advice: &str) -> Talk<Request> {
    console.refuse(advice).map(|()| Request::Nothing)
}
