//! Bets typed in words.

use crate::games::Money;
use crate::games::roulette::{Bet, Call, Kind, Pocket, Refusal, Table, Wheel};

const FORM: &str = "A bet is whole dollars and then a spot, such as 5 red. Help has more.";
/// Each may be given by its first letter.
const SHORT_FORMS: [&str; 8] = ["red", "black", "odd", "even", "low", "high", "dozen", "column"];

/// A chip, and the spots that get one each.
type Placement = (Money, Vec<Bet>);

/// Reads an amount and a bet, such as `10 split 17/20`. An error is advice to the player.
pub(crate) fn parse(entry: &str, wheel: Wheel) -> Result<Placement, String> {
    let (amount, rest) = entry.trim_start_matches("bet ").split_once(' ').ok_or(FORM)?;
    match Money::parse_dollars(amount).ok_or(FORM)? {
        chip if chip < Table::MINIMUM => Err(Refusal::UnderMinimum.to_string()),
        chip => Ok((chip, spots(rest, wheel)?)),
    }
}

/// Reads a bet whose amount may be left out, and is then `chip`.
pub(crate) fn parse_or(chip: Money, entry: &str, wheel: Wheel) -> Result<Placement, String> {
    parse(entry, wheel).or_else(|advice| match spots(entry, wheel) {
        Ok(bets) => Ok((chip, bets)),
        Err(other) => Err(if advice == FORM { other } else { advice }),
    })
}

/// Reads what to take back. Without an amount, it is all that the spot holds.
pub(crate) fn removal(entry: &str, wheel: Wheel) -> Result<Placement, String> {
    parse_or(Table::LIMIT, entry, wheel)
}

/// Reads one spot, without an amount.
pub(crate) fn one(text: &str, wheel: Wheel) -> Result<Bet, String> {
    match spots(&text.trim().to_lowercase(), wheel).as_deref() {
        Ok(&[bet]) => Ok(bet),
        _ => Err("name one bet of this table, such as red, straight 17, split 17/20 or dozen 2"
            .to_owned()),
    }
}

fn spots(text: &str, wheel: Wheel) -> Result<Vec<Bet>, String> {
    // Read as one bet, `1 2, 1 3` would be a street.
    if text.split(", ").skip(1).any(|part| part.contains(' ')) {
        return Err("Place one bet to a line.".to_owned());
    }
    let text = in_figures(text);
    let name: String = text.chars().filter(|c| c.is_alphabetic()).collect();
    let name = SHORT_FORMS.into_iter().find(|full| full[..1] == name).map_or(name, str::to_owned);
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let pockets: Option<Vec<Pocket>> = numbers.map(Pocket::parse).collect();
    let pockets = pockets.ok_or("The numbers go from 0 to 36.")?;
    match call(&name, &pockets) {
        Some(call) => call.chips(wheel).ok_or_else(|| Refusal::NoSuchCall(call).to_string()),
        None => spot(&name, &pockets, wheel)
            .map(|bet| vec![bet])
            .ok_or_else(|| "This table has no such bet. Help has examples.".to_owned()),
    }
}

/// The text with figures for the numbers that are spoken as words, and without its filling.
fn in_figures(text: &str) -> String {
    const ORDINALS: [[&str; 2]; 3] = [["1st", "first"], ["2nd", "second"], ["3rd", "third"]];
    let is_filling = |word: &&str| matches!(*word, "dollar" | "dollars" | "on" | "the" | "from");
    let words: Vec<&str> = text.split(' ').filter(|word| !is_filling(word)).collect();
    let ordinal =
        ORDINALS.iter().position(|names| words.first().is_some_and(|w| names.contains(w)));
    match (ordinal, &words[..]) {
        (Some(place), [_, "dozen" | "12"]) => format!("dozen {}", place + 1),
        (Some(place), [_, "column"]) => format!("column {}", place + 1),
        (_, ["zero"]) => "0".to_owned(),
        (_, ["double", "zero"]) => "00".to_owned(),
        (_, [low, "to", high]) => format!("{low}-{high}"),
        _ => words.join(" "),
    }
}

fn call(name: &str, pockets: &[Pocket]) -> Option<Call> {
    match (name.trim_end_matches("of"), pockets) {
        ("voisins" | "voisinsduzero" | "voisinsduzéro", []) => Some(Call::Voisins),
        ("tiers", []) => Some(Call::Tiers),
        ("orphelins", []) => Some(Call::Orphelins),
        ("jeuzero" | "jeuzéro", []) => Some(Call::JeuZero),
        ("neighbours" | "neighbors", &[pocket]) => Some(Call::Neighbours(pocket)),
        ("finale" | "finales", &[pocket]) if pocket != Pocket::DOUBLE_ZERO => {
            Some(Call::Finale(pocket.number().unwrap_or(0)))
        }
        _ => None,
    }
}

/// The one bet that a kind and some numbers can mean. Either may be left out if the other decides.
fn spot(name: &str, pockets: &[Pocket], wheel: Wheel) -> Option<Bet> {
    let of_kind = || {
        Bet::all(wheel)
            .iter()
            .copied()
            .filter(|bet| name.is_empty() || bet.kind().name().replace(' ', "") == name)
    };
    let exact = Bet::covering(wheel, pockets.iter().copied())
        .filter(|&bet| of_kind().any(|other| other == bet));
    let is_meant = |&(place, bet): &(usize, Bet)| {
        let (lowest, highest) = (bet.pockets().next(), bet.pockets().last());
        match (bet.kind(), pockets) {
            (_, []) => true,
            (Kind::Dozen | Kind::Column, [nth]) => nth.number().map(usize::from) == Some(place + 1),
            (Kind::Street | Kind::Corner | Kind::SixLine, &[first]) => lowest == Some(first),
            // A range, such as 1-18 or 4-9.
            (
                Kind::Street | Kind::SixLine | Kind::Dozen | Kind::Low | Kind::High,
                &[first, last],
            ) => (lowest, highest) == (Some(first), Some(last)),
            _ => false,
        }
    };
    let mut meant = of_kind().enumerate().filter(is_meant).map(|(_, bet)| bet);
    exact.or_else(|| meant.next().filter(|_| meant.next().is_none()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Choice;

    fn read(entry: &str) -> Option<String> {
        let (chip, bets) = parse(entry, Wheel::European).ok()?;
        Some(format!("{chip} {}", bets.iter().map(Bet::to_string).collect::<Vec<_>>().join(", ")))
    }

    #[test]
    fn every_bet_can_be_typed_as_it_is_shown() {
        for &wheel in Wheel::ALL {
            for &bet in Bet::all(wheel) {
                assert_eq!(parse(&format!("5 {bet}"), wheel), Ok((Money::dollars(5), vec![bet])));
            }
        }
    }

    #[test]
    fn people_may_say_it_their_own_way() {
        for (entry, meaning) in [
            ("$10 on 17", "$10 straight 17"),
            ("10 20/17", "$10 split 17/20"),
            ("1 2nd dozen", "$1 dozen 2"),
            ("1 first column", "$1 column 1"),
            ("1 3rd 12", "$1 dozen 3"),
            ("bet 5 dollars on the second column", "$5 column 2"),
            ("5 r", "$5 red"),
            ("1 d2", "$1 dozen 2"),
            ("1 c3", "$1 column 3"),
            ("1 zero", "$1 straight 0"),
            ("1 1, 2, 3", "$1 street 1/2/3"),
            ("1 1 to 18", "$1 low"),
            ("1 19-36", "$1 high"),
            ("1 street 13", "$1 street 13/14/15"),
            ("1 first four", "$1 first four 0/1/2/3"),
            ("2 finale 7", "$2 straight 7, straight 17, straight 27"),
        ] {
            assert_eq!(read(entry).as_deref(), Some(meaning));
        }
    }

    #[test]
    fn a_removal_without_an_amount_takes_the_whole_stake() {
        let wheel = Wheel::European;
        for (entry, chip, bet) in [
            ("5 red", 5, "red"),
            ("red", 500, "red"),
            ("17", 500, "straight 17"),
            ("split 17 20", 500, "split 17/20"),
        ] {
            let spots = Vec::from_iter(Bet::named(wheel, bet));
            assert_eq!(removal(entry, wheel), Ok((Money::dollars(chip), spots)));
        }
    }

    #[test]
    fn nothing_is_guessed() {
        for entry in [
            "5",
            "red",
            "5 37",
            "5 00",
            "5 split 1/5",
            "5 split 17",
            "5 dozen",
            "5 dozen 4",
            "5 red 17",
            "2.5 red",
            "5 !",
            "5 2nd",
            "-5 red",
            "1 2, 1 3",
        ] {
            assert_eq!(read(entry), None, "{entry}");
        }
    }
}
