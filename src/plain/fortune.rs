//! Wheel of Fortune, a line at a time.

use super::console::{Console, Talk};
use super::{setup, spoken};
use crate::games::Money;
use crate::games::fortune::{Account, Event, Game, HostMove, Move, Phase, Seat, Segment};
use crate::narration::fortune as words;

const ENTRIES: &str = "Anyone may type /board or /hint. The host may type /undo, /accept or \
    /reject (for a spoken answer), /pass, /skip, /score 2 1400 or /bank 2 5000.";

/// What an entry asks for.
enum Wish {
    Play(Move),
    /// The next tile of a toss-up, which is nobody's move.
    TurnTile,
    Nothing,
}

pub(super) fn run(console: &mut Console) -> Talk {
    while let Some(game) = game(console) {
        console.set_help(words::rules(game.format()), ENTRIES);
        console.say(words::opening(&game))?;
        describe(console, &game)?;
        play_to_the_end(console)?;
        let Some(again) = console.arcade.fortune().map(|latest| latest.setup.clone()) else {
            break;
        };
        if !console.confirm("Play again?")? || !setup::start(console, again)? {
            break;
        }
    }
    Ok(())
}

fn game(console: &Console) -> Option<Game> {
    console.arcade.fortune().map(|latest| latest.game.clone())
}

fn play_to_the_end(console: &mut Console) -> Talk {
    while let Some(before) = game(console) {
        if before.is_over() {
            console.say(words::prompt(&before))?;
            if !before.board().is_complete() && console.confirm("Show the answer?")? {
                console.say(&before.board().puzzle().phrase)?;
            }
            break;
        }
        let outcome = match console.arcade.rival_move() {
            Some(action) => console.arcade.advance_fortune(action),
            None => match ask(console, &before)? {
                Wish::Play(action) => console.arcade.play_fortune(action),
                Wish::TurnTile => console.arcade.advance_fortune(Move::TurnTile),
                Wish::Nothing => continue,
            },
        };
        match (outcome, game(console)) {
            (Ok(events), Some(after)) => report(console, &before, &after, &events)?,
            (Err(refusal), _) => console.say(words::refusal(refusal))?,
            (_, None) => {}
        }
    }
    Ok(())
}

fn report(console: &mut Console, before: &Game, after: &Game, events: &[Event]) -> Talk {
    let news = words::events(after, events);
    if !news.is_empty() {
        console.say(news)?;
    }
    if before.board() != after.board() {
        describe(console, after)
    } else if before.players() != after.players() {
        console.say(money(after))
    } else {
        Ok(())
    }
}

fn describe(console: &mut Console, game: &Game) -> Talk {
    let (board, tiles) = (game.board(), game.board().tiles());
    if let Some(category) = &board.puzzle().category {
        console.say(format_args!("Category: {category}"))?;
    }
    if board.is_complete() {
        console.say(format_args!("The puzzle was: {}", board.puzzle().phrase))?;
        return console.say(money(game));
    }
    console.say(format_args!(
        "Puzzle: {}\n{}",
        spoken::spaced(&tiles),
        spoken::described(&tiles)
    ))?;
    if matches!(game.segment(), Segment::TossUp(_)) {
        return Ok(());
    }
    let available: Vec<String> = board.available().map(String::from).collect();
    console.say(format_args!("Available letters: {}\n{}", available.join(" "), money(game)))
}

fn money(game: &Game) -> String {
    let each = game.players().iter().map(|player| match game.accounts() {
        [_, _] => format!(
            "{} {} (bank {})",
            player.name(),
            player.money(Account::Round),
            player.money(Account::Bank)
        ),
        _ => format!("{} {}", player.name(), player.total()),
    });
    format!("Money: {}", each.collect::<Vec<_>>().join(", "))
}

fn ask(console: &mut Console, game: &Game) -> Talk<Wish> {
    let prompt = words::prompt(game);
    let entry = match game.phase() {
        Phase::Letter(_) | Phase::FinalLetter(_) | Phase::BonusPicks(_) => {
            return ask_letter(console, game, &prompt, Move::Call);
        }
        Phase::Buzzed | Phase::BonusGuess => {
            return ask_answer(console, game, &format!("{prompt} Type /pass to give up."));
        }
        Phase::TossUp => console.ask(format_args!("{prompt} Press Enter for a letter."))?,
        Phase::Break { .. } | Phase::FinalWheel => {
            console.ask(format_args!("{prompt} Press Enter."))?
        }
        _ => console.ask(prompt)?,
    };
    let seat = entry.parse().ok().and_then(|number: usize| number.checked_sub(1));
    Ok(Wish::Play(match (game.phase(), entry.as_str(), seat) {
        _ if entry.starts_with('/') => return command(console, game, &entry),
        (Phase::TossUp, "", _) => return Ok(Wish::TurnTile),
        (Phase::TossUp, _, Some(seat))
            if game.players().get(seat).is_some_and(|player| player.computer().is_some()) =>
        {
            return console.say(words::COMPUTERS_BUZZER).map(|()| Wish::Nothing);
        }
        (Phase::TossUp, _, Some(seat)) => Move::Buzz(Seat(seat)),
        (Phase::Break { .. }, "" | "y" | "yes", _) => Move::Next,
        (Phase::FinalWheel, "", _) | (Phase::Turn | Phase::FinalWheel, "1" | "spin", _) => {
            Move::Spin
        }
        (_, "2" | "guess" | "solve", _) if game.takes_answer() => {
            return ask_answer(console, game, &words::answer_prompt(game));
        }
        (Phase::Turn, "3" | "buy", _) if game.is_show() => {
            return match game.can_buy() {
                Ok(()) => ask_letter(console, game, &words::vowel_prompt(game), Move::Buy),
                Err(refusal) => console.say(words::refusal(refusal)).map(|()| Wish::Nothing),
            };
        }
        (_, "4" | "pass", _) if game.is_show() => Move::Pass,
        _ => return console.refuse(&entry, "Type help for the rules.").map(|()| Wish::Nothing),
    }))
}

fn ask_letter(
    console: &mut Console,
    game: &Game,
    prompt: &str,
    action: fn(char) -> Move,
) -> Talk<Wish> {
    loop {
        let entry = console.ask_text(prompt)?;
        match game.board().alphabet().spell(&entry)[..] {
            _ if entry.starts_with('/') => return command(console, game, &entry),
            [letter] => return Ok(Wish::Play(action(letter))),
            _ => console.refuse(&entry, "Type one letter.")?,
        }
    }
}

fn ask_answer(console: &mut Console, game: &Game, prompt: &str) -> Talk<Wish> {
    let entry = console.ask_text(prompt)?;
    if entry.starts_with('/') {
        command(console, game, &entry)
    } else {
        Ok(Wish::Play(Move::Solve(entry)))
    }
}

fn command(console: &mut Console, game: &Game, entry: &str) -> Talk<Wish> {
    let host = |action| Ok(Wish::Play(Move::Host(action)));
    match entry.to_lowercase().split(' ').collect::<Vec<_>>()[..] {
        ["/accept"] => return host(HostMove::Accept),
        ["/reject"] => return host(HostMove::Reject),
        ["/pass"] => return host(HostMove::PassTurn),
        ["/skip"] => return host(HostMove::SkipPuzzle),
        [which @ ("/score" | "/bank"), number, amount] => {
            let seat = number.parse().ok().and_then(|number: usize| number.checked_sub(1));
            let account =
                if which == "/bank" { Some(&Account::Bank) } else { game.accounts().first() };
            match (seat, account, Money::parse_dollars(amount)) {
                (Some(seat), Some(&account), Some(amount)) => {
                    return host(HostMove::Correct(Seat(seat), account, amount));
                }
                _ => console.refuse(entry, "Give a player's number and whole dollars.")?,
            }
        }
        ["/board"] => describe(console, game)?,
        ["/hint"] => match &game.board().puzzle().hint {
            Some(hint) => console.say(format_args!("Hint: {hint}"))?,
            None => console.say("This puzzle has no hint.")?,
        },
        ["/undo"] if console.arcade.undo_fortune() => {
            console.say(words::UNDONE)?;
            self::game(console).map_or(Ok(()), |game| describe(console, &game))?;
        }
        ["/undo"] => console.say(words::NOTHING_TO_UNDO)?,
        _ => console.refuse(entry, ENTRIES)?,
    }
    Ok(Wish::Nothing)
}
