//! Chooses the puzzles of one game from its lists.

use std::collections::{HashMap, HashSet};

use crate::arcade::wheels;
use crate::games::fortune::{Format, Game, HouseRules, Lineup, Refusal, Segment, ShowSlot};
use crate::games::{Chance, stable_hash};
use crate::packs::{self, Entry, Pack};
use crate::profile::{SeenPuzzles, Setup};

/// Puzzles dealt beyond a game's needs, for tie-breaks, skips and the choice of a bonus puzzle.
const SPARES: usize = 20;

/// Why a game could not start.
#[derive(Debug)]
pub(crate) enum StartError {
    List(packs::Error),
    /// The set-up asks for a category that its lists do not have.
    NoSuchCategory {
        name: String,
        known: Vec<String>,
    },
    Wheel(wheels::Error),
    Refused(Refusal),
}

impl From<Refusal> for StartError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// The categories of some lists, in order, each with its number of puzzles.
pub(crate) fn categories<'a>(packs: impl IntoIterator<Item = &'a Pack>) -> Vec<(String, usize)> {
    let mut found: Vec<(String, usize)> = Vec::new();
    let mut indices = HashMap::new();
    let entries = packs.into_iter().flat_map(Pack::entries);
    for category in entries.filter_map(|entry| entry.category.as_ref()) {
        let index = *indices.entry(category.to_lowercase()).or_insert_with(|| {
            found.push((category.clone(), 0));
            found.len() - 1
        });
        found[index].1 += 1;
    }
    found
}

/// Deals a game. `seen` is updated if a list starts over.
pub(super) fn game(
    packs: &[Pack],
    setup: &Setup,
    seen: &mut SeenPuzzles,
    chance: &mut Chance,
) -> Result<Game, StartError> {
    check_categories(packs, setup)?;
    let (rules, lineup) = (house_rules(setup)?, lineup(packs, setup, seen, chance));
    Game::with_rules(setup.format, rules, setup.players.clone(), lineup, chance)
        .map_err(StartError::Refused)
}

pub(super) fn house_rules(setup: &Setup) -> Result<HouseRules, StartError> {
    let wheel = setup.wheel.as_deref().map(wheels::load).transpose().map_err(StartError::Wheel)?;
    Ok(HouseRules { wheel, no_bonus: setup.no_bonus, lives: None })
}

/// A number that changes when any puzzle of the lists does. It has only 48 bits, so that any JSON
/// reader keeps it exact.
pub(super) fn lists_fingerprint(packs: &[Pack]) -> u64 {
    let entries: Vec<_> = packs.iter().map(Pack::entries).collect();
    stable_hash(serde_json::to_vec(&entries).unwrap_or_default()) >> 16
}

/// A puzzle that could be dealt.
struct Card<'a> {
    pack: &'a Pack,
    entry: &'a Entry,
    /// Its fingerprint in [`SeenPuzzles`].
    mark: u64,
}

/// Deals unseen puzzles first. Once all have been seen, the list starts over.
fn lineup(packs: &[Pack], setup: &Setup, seen: &mut SeenPuzzles, chance: &mut Chance) -> Lineup {
    let (takes, mut marks) = (setup.category_filter(), HashSet::new());
    let mut cards: Vec<Card> = (packs.iter())
        .flat_map(|pack| pack.entries().iter().map(move |entry| (pack, entry)))
        .filter(|(_, entry)| takes(entry.category.as_deref()))
        .map(|(pack, entry)| Card { pack, entry, mark: SeenPuzzles::phrase_hash(&entry.phrase) })
        .filter(|card| marks.insert(card.mark))
        .collect();
    if !setup.in_order {
        chance.shuffle(&mut cards);
    } else if !setup.carries_on {
        seen.forget(&marks);
    }

    let latest = seen.latest().filter(|_| !setup.in_order);
    seen.reset_if_all_seen(&marks);
    let showings = seen.times_shown();
    cards.sort_by_cached_key(|card| (showings.get(&card.mark), Some(card.mark) == latest));
    let unseen = cards.partition_point(|card| !showings.contains_key(&card.mark));
    let segments = setup.segments();
    let has_places = cards.iter().any(|card| card.entry.place.is_some());
    if setup.in_order || (has_places && setup.format != Format::Classic) {
        // When a game carries on, a puzzle that the list pins to a round is played only once.
        // Later games fill that round from the rest of the list.
        let eligible = if setup.carries_on { unseen } else { cards.len() };
        return fixed_lineup(&cards, eligible, &segments);
    }

    let needed = segments.len();
    let dealt = cards.iter().take(needed + SPARES);
    let mut lineup = Lineup::new(dealt.map(|card| card.pack.puzzle(card.entry)).collect());
    if segments.contains(&Segment::Bonus) {
        // The bonus round comes last, so it must not hold back one of the last unseen puzzles.
        lineup.reserve_bonus(if unseen < needed { unseen..cards.len() } else { 0..unseen });
    }
    lineup
}

/// Fills the segments of a game from a list that pins puzzles to them, or is played in order.
///
/// Only the first `eligible` cards can claim the segment that they are pinned to. The other
/// segments take the remaining cards in order, and use those that are pinned elsewhere last.
fn fixed_lineup(cards: &[Card], eligible: usize, segments: &[Segment]) -> Lineup {
    let place = |card: usize| cards[card].entry.place.filter(|_| segments != [Segment::Classic]);
    let claim = |&segment: &Segment| {
        (0..eligible).find(|&card| place(card).is_some() && place(card) == ShowSlot::of(segment))
    };
    let claimed: Vec<Option<usize>> = segments.iter().map(claim).collect();
    let mut rest: Vec<_> =
        (0..cards.len()).filter(|&card| !claimed.contains(&Some(card))).collect();
    rest.sort_by_key(|&card| {
        let priority = match place(card) {
            None => 0,
            Some(ShowSlot::TossUp(_) | ShowSlot::Round(_)) => 1,
            Some(ShowSlot::Spare) => 2,
            Some(ShowSlot::Final | ShowSlot::Bonus) => 3,
        };
        (card >= eligible, priority)
    });

    let puzzle = |card: usize| cards[card].pack.puzzle(cards[card].entry);
    let mut rest = rest.into_iter();
    let fill = |(&segment, card): (&Segment, Option<usize>)| {
        Some((segment, puzzle(card.or_else(|| rest.next())?)))
    };
    let fixed = segments.iter().zip(claimed).filter_map(fill).collect();
    let mut spares: Vec<_> = rest.collect();
    spares.sort_by_key(|&card| (card >= eligible, place(card) != Some(ShowSlot::Spare)));
    Lineup::with_pinned(fixed, spares.into_iter().take(SPARES).map(puzzle).collect())
}

fn check_categories(packs: &[Pack], setup: &Setup) -> Result<(), StartError> {
    if setup.categories.is_empty() {
        return Ok(());
    }
    let known: Vec<String> = categories(packs).into_iter().map(|(name, _)| name).collect();
    let folded: HashSet<String> = known.iter().map(|name| name.to_lowercase()).collect();
    match setup.categories.iter().find(|name| !folded.contains(&name.to_lowercase())) {
        Some(name) => Err(StartError::NoSuchCategory { name: name.clone(), known }),
        None => Ok(()),
    }
}
