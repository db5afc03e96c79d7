//! Bets typed in words.

use crate::games::Money;
use crate::games::roulette::{Bet, Call, Kind, Pocket, Refusal, Wheel};
use crate::narration::roulette as words;

/// Reads an amount and a bet, such as `10 split 17/20`, as a chip and the spots that get one.
/// An error is advice to the player.
pub(super) fn parse(entry: &str, wheel: Wheel) -> Result<(Money, Vec<Bet>), String> {
    let (amount, rest) = entry.split_once(' ').unwrap_or((entry, ""));
    let chip = Money::parse_dollars(amount).filter(|_| !rest.is_empty());
    let chip =
        chip.ok_or("A bet is whole dollars and then a spot, such as 5 red. Type help for more.")?;

    let rest = [
        ("1st", "1"),
        ("2nd", "2"),
        ("3rd", "3"),
        ("first d", "1 d"),
        ("second", "2"),
        ("third", "3"),
        ("first c", "1 c"),
    ]
    .iter()
    .fold(rest.trim_start_matches("on ").to_owned(), |rest, (word, number)| {
        rest.replace(word, number)
    });
    let name: String = rest.chars().filter(|c| c.is_alphabetic()).collect();
    let numbers: Vec<&str> =
        rest.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).collect();
    let pockets: Option<Vec<Pocket>> = numbers.iter().map(|number| Pocket::parse(number)).collect();
    let pockets = pockets.ok_or("The numbers go from 0 to 36.")?;

    let bets = match call(&name, &pockets) {
        Some(call) => call.chips(wheel).ok_or_else(|| words::refusal(Refusal::NoSuchCall(call)))?,
        None => vec![
            spot(&name, &pockets, wheel)
                .ok_or("This table has no such bet. Type help for examples.")?,
        ],
    };
    Ok((chip, bets))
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
            ("1 19-36", "$1 high"),
            ("1 street 13", "$1 street 13/14/15"),
            ("1 first four", "$1 first four 0/1/2/3"),
            ("2 finale 7", "$2 straight 7, straight 17, straight 27"),
        ] {
            assert_eq!(read(entry).as_deref(), Some(meaning));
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
        ] {
            assert_eq!(read(entry), None, "{entry}");
        }
    }
}
