//! What a person is asked in Wheel of Fortune, and what their entry means.

use crate::games::Money;
use crate::games::fortune::{Account, Game, HostMove, Move, Phase, Player, Seat};
use crate::narration::fortune as words;
use crate::plain::console::{Console, Talk};

pub(super) const COMMANDS: &str = "Here there are no clocks. Anyone may type /board, /hint, or \
    /cancel to withdraw from a guess or a vowel.\nThe host may type /undo, /accept or /reject (for \
    a spoken answer), /pass, /skip, /score 2 1400 or /bank 2 5000.";

/// The second step of a move that the rules take in one.
#[derive(Clone, Copy)]
pub(super) enum Question {
    Answer,
    Vowel,
}

/// What an entry asks for.
pub(super) enum Wish {
    Play(Move),
    /// Not to buzz at this tile of a toss-up.
    Wait,
    /// To be asked this question or, with none, the game's own.
    Ask(Option<Question>),
    Describe,
    Undo,
    /// The entry has had its reply.
    Nothing,
}

/// The people who may buzz.
pub(super) fn buzzers(game: &Game) -> impl Iterator<Item = (usize, &Player)> {
    let numbered = (1..).zip(game.players());
    numbered.filter(|(_, player)| player.computer().is_none() && !player.is_locked_out())
}

pub(super) fn ask(console: &mut Console, game: &Game, question: Option<Question>) -> Talk<Wish> {
    let prompt = words::prompt(game);
    match (question, game.phase()) {
        (Some(Question::Answer), _) => answer(console, game, &words::answer_prompt(game)),
        (Some(Question::Vowel), _) => letter(console, game, &words::vowel_prompt(game), Move::Buy),
        (_, Phase::Letter(_) | Phase::FinalLetter(_) | Phase::BonusPicks(_)) => {
            letter(console, game, &prompt, Move::Call)
        }
        (_, Phase::Buzzed | Phase::BonusGuess) => {
            answer(console, game, &format!("{prompt} Type /pass to give up."))
        }
        (_, Phase::TossUp) => buzz(console, game),
        (_, Phase::Break { .. } | Phase::FinalWheel) => {
            choice(console, game, &format!("{prompt} Press Enter."), "Press Enter, or type help.")
        }
        _ => choice(console, game, &prompt, "Type one of the numbers, or help."),
    }
}

fn choice(console: &mut Console, game: &Game, prompt: &str, advice: &str) -> Talk<Wish> {
    Ok(match (game.phase(), console.ask(prompt)?.as_str()) {
        (_, entry) if entry.starts_with('/') => return command(console, game, entry),
        (Phase::Break { .. }, "" | "y" | "yes") => Wish::Play(Move::Next),
        (Phase::FinalWheel, "") | (Phase::Turn | Phase::FinalWheel, "1" | "spin") => {
            Wish::Play(Move::Spin)
        }
        (_, "2" | "guess" | "solve") if game.takes_answer() => Wish::Ask(Some(Question::Answer)),
        (Phase::Turn, "3" | "buy") if game.is_show() => match game.can_buy() {
            Ok(()) => Wish::Ask(Some(Question::Vowel)),
            Err(refusal) => return reply(console, &words::refusal(refusal)),
        },
        (_, "4" | "pass") if game.is_show() && game.takes_answer() => Wish::Play(Move::Pass),
        _ => return refuse(console, advice),
    })
}

fn buzz(console: &mut Console, game: &Game) -> Talk<Wish> {
    let offer = |(number, player): (_, &Player)| format!("{number} for {}", player.name());
    let offers = buzzers(game).map(offer).collect::<Vec<_>>().join(", ");
    let entry = console.ask(format_args!("Press Enter for a letter, or buzz: {offers}."))?;
    let is_computer = |seat: Seat| game.players().get(seat.0).and_then(Player::computer).is_some();
    match seat(&entry) {
        Some(seat) if is_computer(seat) => reply(console, words::COMPUTERS_BUZZER),
        Some(seat) => Ok(Wish::Play(Move::Buzz(seat))),
        None if entry.is_empty() => Ok(Wish::Wait),
        None if entry.starts_with('/') => command(console, game, &entry),
        None => refuse(console, "Buzz with your number first, and then give your answer."),
    }
}

fn letter(console: &mut Console, game: &Game, prompt: &str, call: fn(char) -> Move) -> Talk<Wish> {
    let entry = console.ask(prompt)?;
    // As typed, since Turkish I is not the capital of i.
    match game.board().alphabet().spell(console.typed())[..] {
        _ if entry.starts_with('/') => command(console, game, &entry),
        [letter] => Ok(Wish::Play(call(letter))),
        _ => refuse(console, "Type one letter."),
    }
}

fn answer(console: &mut Console, game: &Game, prompt: &str) -> Talk<Wish> {
    match console.ask_text(prompt)? {
        entry if entry.starts_with('/') => command(console, game, &entry.to_lowercase()),
        entry if entry.is_empty() && matches!(game.phase(), Phase::Turn | Phase::FinalSolve(_)) => {
            refuse(console, "Type your answer, or /cancel.")
        }
        entry => Ok(Wish::Play(Move::Solve(entry))),
    }
}

fn command(console: &mut Console, game: &Game, entry: &str) -> Talk<Wish> {
    let host = |action| Ok(Wish::Play(Move::Host(action)));
    match entry.split(' ').collect::<Vec<_>>()[..] {
        ["/board"] => Ok(Wish::Describe),
        ["/cancel"] => Ok(Wish::Ask(None)),
        ["/hint"] => match &game.board().puzzle().hint {
            Some(hint) => reply(console, &format!("Hint: {hint}")),
            None => reply(console, "This puzzle has no hint."),
        },
        ["/undo"] => Ok(Wish::Undo),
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

fn correction(account: Account, arguments: &[&str]) -> Option<HostMove> {
    let [number, amount] = arguments else { return None };
    Some(HostMove::Correct(seat(number)?, account, Money::parse_dollars(amount)?))
}

/// People count the seats from 1.
fn seat(number: &str) -> Option<Seat> {
    number.parse::<usize>().ok()?.checked_sub(1).map(Seat)
}

fn reply(console: &mut Console, text: &str) -> Talk<Wish> {
    console.say(text).map(|()| Wish::Nothing)
}

fn refuse(console: &mut Console, advice: &str) -> Talk<Wish> {
    console.refuse(advice).map(|()| Wish::Nothing)
}
