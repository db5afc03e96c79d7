//! Wheel of Fortune in full English sentences, for `--plain`. What a player did is in the past tense,
//! so that a plural name such as "The Owls" fits as well as "Ana" does.

use super::audience::{is_computer, name};
use super::fortune::account_name;
use super::{Unit, Wording};
use crate::arcade::FortuneSession;
use crate::games::Money;
use crate::games::fortune::{Event, Format, Game, Move, Phase, Seat, Segment, Wedge};
use crate::text::counted;

/// The first message of a game, whether it is new or continued.
pub(crate) fn greeting(game: &Game, unit: Unit) -> String {
    let wording = Wording::english(unit);
    let title = wording.title(game);
    match game.format() {
        Format::Daily => wording.greeting(game),
        Format::Practice(_) => format!("Practice. {title}."),
        _ if game.is_in_progress() => {
            format!("Welcome back to the Wheel of Fortune. Continuing your game: {title}.")
        }
        _ if game.is_over() => format!("Welcome back to the Wheel of Fortune: {title}."),
        Format::Classic => wording.greeting(game),
        _ => format!("{} {}", wording.phrases.welcome, puzzle_intro(game, unit)),
    }
}

/// Says who is calling or buying a letter, for a player who cannot see whose turn it is: "Chip
/// called T."
pub(crate) fn letter_announcement(game: &Game, action: &Move) -> Option<String> {
    let who = game.current().name();
    match action {
        Move::Call(_) if game.segment() == Segment::Bonus => None,
        Move::Call(letter) => Some(format!("{who} called {letter}.")),
        Move::Buy(vowel) => Some(format!("{who} bought {vowel}.")),
        _ => None,
    }
}

/// Describes the events of one move. `game` is the state after the move.
pub(crate) fn events(game: &Game, events: &[Event], unit: Unit) -> String {
    let sentences = events.iter().map(|each| event(game, each, unit));
    sentences.filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}

fn event(game: &Game, event: &Event, unit: Unit) -> String {
    let name = |seat| name(game, seat);
    match *event {
        Event::Began(_) => puzzle_intro(game, unit),
        Event::Landed(seat, wedge) => spin_result(game, seat, wedge, unit),
        Event::Called { letter, count, earned, .. } => letter_result(letter, count, earned, unit),
        Event::VowelGiven(vowel) => format!("Nobody can move, so {vowel} is free."),
        Event::Buzzed(seat) => format!("{} buzzed!", name(seat)),
        Event::Wrong(seat, Some(ref guess)) if is_computer(game, seat) => {
            let full_stop = if guess.ends_with(['.', '?', '!', '…']) { "" } else { "." };
            format!("Incorrect: {} said {guess}{full_stop}", name(seat))
        }
        Event::Passed(seat) => format!("{} passed.", name(seat)),
        Event::Solved(seat, _) if !game.is_show() => format!("{} solved it!", name(seat)),
        Event::Solved(seat, won) if game.format() != Format::Daily => {
            format!("{} solved it and banked {}!", name(seat), unit.show(won))
        }
        Event::Swept(_, total) => format!("All three: {} in all!", unit.show(total)),
        Event::DrawnByLot(seat) => format!("{} won the tie by lot.", name(seat)),
        Event::Picked(letter) => format!("{} picked {letter}.", game.current().name()),
        Event::PicksTurned(count) => format!("The picks turn {}.", counted(count, "tile")),
        Event::Corrected(seat, account, amount) => {
            let account = account_name(game, account, unit);
            format!("The host set the {account} of {} to {}.", name(seat), unit.show(amount))
        }
        Event::PrizeHeld(seat, ref prize) => {
            format!("{} picked up the prize: {prize}.", name(seat))
        }
        Event::Declined(seat) => format!("{} played it safe.", name(seat)),
        Event::Flipped(seat, found) => {
            format!("{} flipped the wedge: {}!", name(seat), unit.show(found))
        }
        Event::Boarded(seat) => format!("{} boarded the Express!", name(seat)),
        Event::Bankrupted(seat) => {
            format!("BANKRUPT. {} lost this round's {}.", name(seat), unit.name())
        }
        Event::TimeIsUp if !game.is_over() => "Time is up, so this puzzle is the last.".to_owned(),
        Event::Finished if !game.format().is_practice() => "The host ends the game.".to_owned(),
        Event::Marked(seat, points) => format!("{} scored {}.", name(seat), unit.show(points)),
        Event::Unmarked(seat) => format!("The mark for {} is taken back.", name(seat)),
        // What the audience reads for the other events is a full sentence already.
        _ => Wording::english(unit).events(game, std::slice::from_ref(event)),
    }
}

/// Announces the start of a puzzle.
fn puzzle_intro(game: &Game, unit: Unit) -> String {
    let title = Wording::english(unit).title(game);
    match game.segment() {
        Segment::Classic => "Here is another.".to_owned(),
        Segment::Round(_) if game.can_spin().is_err() => format!("{title}: only vowels remain."),
        Segment::Bonus => {
            let given: Vec<String> = game.board().alphabet().given().map(String::from).collect();
            format!(
                "{title}, for {}. The free letters are {}.",
                game.current().name(),
                given.join(" ")
            )
        }
        _ => format!("{title}."),
    }
}

/// Says where the wheel stopped, and what follows: "You landed on BANKRUPT. Ana lost this round's
/// money."
fn spin_result(game: &Game, seat: Seat, wedge: Wedge, unit: Unit) -> String {
    let name = name(game, seat);
    let outcome = match (game.phase(), wedge) {
        (Phase::FinalWheel, _) => " The final spin is spun again.".to_owned(),
        (&Phase::FinalLetter(value), _) => format!(" Each consonant pays {}.", unit.show(value)),
        (_, Wedge::Cash(_) | Wedge::LoseATurn | Wedge::Mystery | Wedge::Express) => String::new(),
        (_, Wedge::Prize) => " A right letter holds that prize.".to_owned(),
        (_, Wedge::Penalty(Money::ZERO)) => format!(" {name} lost the turn."),
        (_, Wedge::Penalty(penalty)) => {
            format!(" {name} lost {} and the turn.", unit.show(penalty))
        }
        (_, Wedge::Bankrupt) => format!(" {name} lost this round's {}.", unit.name()),
    };
    let label = Wording::english(unit).wedge_label(&game.wedge_under_pointer());
    format!("{} landed on {label}.{outcome}", if is_computer(game, seat) { name } else { "You" })
}

/// The result of calling or buying a letter: "There are 2 T's: $1,000."
fn letter_result(letter: char, count: u32, earned: Money, unit: Unit) -> String {
    let found = match count {
        0 => format!("Incorrect: there is no {letter}"),
        1 => format!("There is one {letter}"),
        _ => format!("There are {count} {letter}'s"),
    };
    match earned {
        Money::ZERO => format!("{found}."),
        _ if earned < Money::ZERO => format!("{found}. The vowel cost {}.", unit.show(-earned)),
        _ => format!("{found}: {}.", unit.show(earned)),
    }
}

/// Asks for the move that a session is waiting for.
pub(crate) fn prompt(session: &FortuneSession, unit: Unit) -> String {
    let (game, (consonants, vowels)) = (session.game(), session.game().picks_left());
    let wanted = [(consonants, "consonant"), (vowels, "vowel")].into_iter();
    let wanted: Vec<_> =
        wanted.filter(|&(left, _)| left > 0).map(|(left, kind)| counted(left, kind)).collect();
    if wanted.is_empty() {
        return Wording::english(unit).session_prompt(session);
    }
    format!("{}, pick {}.", game.current().name(), wanted.join(" and "))
}

/// The last message of a match, with the winner's total. Losing to the computer is not congratulated.
pub(crate) fn final_score(game: &Game, unit: Unit) -> String {
    let results = game.results(None);
    let total = unit.show(results.winners().map(|each| each.total).max().unwrap_or_default());
    let praise = if game.is_lost_to_computer() { "" } else { "Congratulations! " };
    match &results.winners().map(|each| &*each.name).collect::<Vec<_>>()[..] {
        [winner] => format!("{praise}{winner} won with {total}."),
        [one, other] => format!("{praise}{one} and {other} tied with {total}."),
        many => format!("{praise}{} players tied with {total}.", many.len()),
    }
}
