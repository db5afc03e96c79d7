//! Parses roulette bets that are typed in words, such as `5 red`.

use crate::games::Money;
use crate::games::roulette::{Bet, Call, Kind, Pocket, Refusal, Table, Wheel};

/// The bet names that may be shortened to their first letter.
const ABBREVIATED_NAMES: [&str; 8] =
    ["red", "black", "odd", "even", "low", "high", "dozen", "column"];

/// The value of a chip, and the bets that each get one such chip.
type Placement = (Money, Vec<Bet>);

/// Why the text is not a bet that can be placed. Each message is a full sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BetError {
    #[error("A bet is whole dollars and then a spot, such as 5 red. Help has more.")]
    NoAmount,
    #[error("Place one bet to a line.")]
    SeveralBets,
    #[error("The numbers go from 0 to 36.")]
    NumberOutOfRange,
    #[error("This table has no such bet. Help has examples.")]
    NoSuchBet,
    #[error(transparent)]
    Refused(Refusal),
}

/// The text does not name exactly one bet. The message has no capital letter and no full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("name one bet of this table, such as red, straight 17, split 17/20 or dozen 2")]
pub(crate) struct SingleBetError;

/// Parses an amount and a bet, such as `10 split 17/20`.
pub(crate) fn parse(entry: &str, wheel: Wheel) -> Result<Placement, BetError> {
    let (amount, rest) =
        entry.trim_start_matches("bet ").split_once(' ').ok_or(BetError::NoAmount)?;
    match Money::parse_dollars(amount).ok_or(BetError::NoAmount)? {
        chip if chip < Table::MINIMUM => Err(BetError::Refused(Refusal::UnderMinimum)),
        chip => Ok((chip, parse_bets(rest, wheel)?)),
    }
}

/// Parses a bet with an optional amount. Without one, the amount is `chip`.
pub(crate) fn parse_with_default_chip(
    chip: Money,
    entry: &str,
    wheel: Wheel,
) -> Result<Placement, BetError> {
    parse(entry, wheel).or_else(|error| match parse_bets(entry, wheel) {
        Ok(bets) => Ok((chip, bets)),
        Err(bet_error) if error == BetError::NoAmount => Err(bet_error),
        Err(_) => Err(error),
    })
}

/// Parses the chips to take off the table, such as `5 red`. Without an amount, it means the whole
/// stake.
pub(crate) fn parse_removal(entry: &str, wheel: Wheel) -> Result<Placement, BetError> {
    parse_with_default_chip(Table::LIMIT, entry, wheel)
}

/// Parses exactly one bet, without an amount, such as `dozen 2`.
pub(crate) fn parse_single(text: &str, wheel: Wheel) -> Result<Bet, SingleBetError> {
    match parse_bets(&text.trim().to_lowercase(), wheel).as_deref() {
        Ok(&[bet]) => Ok(bet),
        _ => Err(SingleBetError),
    }
}

/// Parses text without an amount. It returns one bet or, for a call bet such as `voisins`, one for
/// each chip.
fn parse_bets(text: &str, wheel: Wheel) -> Result<Vec<Bet>, BetError> {
    // Without this check, the two bets in `1 2, 1 3` would be read as one street.
    if text.split(", ").skip(1).any(|part| part.contains(' ')) {
        return Err(BetError::SeveralBets);
    }
    if text.starts_with('-') {
        return Err(BetError::Refused(Refusal::UnderMinimum));
    }
    let text = normalize(text);
    let name: String = text.chars().filter(|c| c.is_alphabetic()).collect();
    let name =
        ABBREVIATED_NAMES.into_iter().find(|full| full[..1] == name).map_or(name, str::to_owned);
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let pockets: Option<Vec<Pocket>> = numbers.map(Pocket::parse).collect();
    let pockets = pockets.ok_or(BetError::NumberOutOfRange)?;
    match find_call(&name, &pockets) {
        Some(call) => call.chips(wheel).ok_or(BetError::Refused(Refusal::NoSuchCall(call))),
        None => find_bet(&name, &pockets, wheel).map(|bet| vec![bet]).ok_or(BetError::NoSuchBet),
    }
}

/// Removes filler words such as "on" and "the", and rewrites spoken forms: "second dozen" becomes
/// "dozen 2", and "1 to 18" becomes "1-18".
fn normalize(text: &str) -> String {
    const ORDINALS: [[&str; 2]; 3] = [["1st", "first"], ["2nd", "second"], ["3rd", "third"]];
    let is_filler = |word: &&str| matches!(*word, "dollar" | "dollars" | "on" | "the" | "from");
    let words: Vec<&str> = text.split(' ').filter(|word| !is_filler(word)).collect();
    let ordinal =
        ORDINALS.iter().position(|names| words.first().is_some_and(|w| names.contains(w)));
    match (ordinal, &words[..]) {
        (Some(index), [_, "dozen" | "12"]) => format!("dozen {}", index + 1),
        (Some(index), [_, "column"]) => format!("column {}", index + 1),
        (_, ["zero"]) => "0".to_owned(),
        (_, ["double", "zero"]) => "00".to_owned(),
        (_, [low, "to", high]) => format!("{low}-{high}"),
        _ => words.join(" "),
    }
}

/// Finds the call bet with this name and these numbers. `name` has letters only, and no spaces.
fn find_call(name: &str, pockets: &[Pocket]) -> Option<Call> {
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

/// Finds the only bet that matches a kind's name and some numbers. Either may be empty, if the
/// other is enough to identify the bet.
fn find_bet(name: &str, pockets: &[Pocket], wheel: Wheel) -> Option<Bet> {
    let of_kind = || {
        Bet::all(wheel)
            .iter()
            .copied()
            .filter(|bet| name.is_empty() || bet.kind().name().replace(' ', "") == name)
    };
    let exact = Bet::covering(wheel, pockets.iter().copied())
        .filter(|&bet| of_kind().any(|other| other == bet));
    let is_match = |&(index, bet): &(usize, Bet)| {
        let (lowest, highest) = (bet.pockets().next(), bet.pockets().last());
        match (bet.kind(), pockets) {
            (_, []) => true,
            (Kind::Dozen | Kind::Column, [nth]) => nth.number().map(usize::from) == Some(index + 1),
            (Kind::Street | Kind::Corner | Kind::SixLine, &[first]) => lowest == Some(first),
            // A range, such as 1-18 or 4-9.
            (
                Kind::Street | Kind::SixLine | Kind::Dozen | Kind::Low | Kind::High,
                &[first, last],
            ) => (lowest, highest) == (Some(first), Some(last)),
            _ => false,
        }
    };
    let mut matching = of_kind().enumerate().filter(is_match).map(|(_, bet)| bet);
    exact.or_else(|| matching.next().filter(|_| matching.next().is_none()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Choice;

    fn parse_to_string(entry: &str) -> Option<String> {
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
    fn other_common_ways_to_write_a_bet_are_accepted() {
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
            assert_eq!(parse_to_string(entry).as_deref(), Some(meaning));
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
            assert_eq!(parse_removal(entry, wheel), Ok((Money::dollars(chip), spots)));
        }
    }

    #[test]
    fn the_error_is_about_the_bet_when_the_amount_is_optional() {
        let error =
            |entry| parse_with_default_chip(Table::MINIMUM, entry, Wheel::European).unwrap_err();
        assert_eq!(parse("purple", Wheel::European), Err(BetError::NoAmount));
        assert_eq!(error("purple"), BetError::NoSuchBet);
        assert_eq!(error("37"), BetError::NumberOutOfRange);
        assert_eq!(error("0 red"), BetError::Refused(Refusal::UnderMinimum));
    }

    #[test]
    fn an_invalid_or_ambiguous_bet_is_rejected() {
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
            assert_eq!(parse_to_string(entry), None, "{entry}");
        }
    }
}
