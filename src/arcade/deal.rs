//! From lists and a set-up to the puzzles of one game.

use std::collections::{HashMap, HashSet};

use crate::games::Chance;
use crate::games::fortune::{Format, Game, Lineup, Refusal};
use crate::packs::{self, Entry, Pack};
use crate::profile::{Seen, Setup};

/// Puzzles dealt beyond a game's needs, for tie-breaks, skips and the choice of a bonus puzzle.
const SPARES: usize = 20;

/// Why a game could not start.
#[derive(Debug)]
pub(crate) enum StartError {
    List(packs::Error),
    /// The lists have no category of this name, only those.
    NoSuchCategory(String, Vec<String>),
    Refused(Refusal),
}

/// The categories of some lists, in order, each with its number of puzzles.
pub(crate) fn categories<'a>(packs: impl IntoIterator<Item = &'a Pack>) -> Vec<(String, usize)> {
    let mut found: Vec<(String, usize)> = Vec::new();
    let mut places = HashMap::new();
    let entries = packs.into_iter().flat_map(Pack::entries);
    for category in entries.filter_map(|entry| entry.category.as_ref()) {
        let place = *places.entry(category.to_lowercase()).or_insert_with(|| {
            found.push((category.clone(), 0));
            found.len() - 1
        });
        found[place].1 += 1;
    }
    found
}

pub(super) fn game(
    packs: &[Pack],
    setup: &Setup,
    seen: &mut Seen,
    chance: &mut Chance,
) -> Result<Game, StartError> {
    check_categories(packs, setup)?;
    let lineup = lineup(packs, setup, seen, chance);
    Game::new(setup.format, setup.players.clone(), lineup, chance).map_err(StartError::Refused)
}

struct Card<'a> {
    pack: &'a Pack,
    entry: &'a Entry,
    mark: u64,
}

/// Deals unseen puzzles first. Once all have been seen, the list starts over.
fn lineup(packs: &[Pack], setup: &Setup, seen: &mut Seen, chance: &mut Chance) -> Lineup {
    let (takes, mut marks) = (setup.takes(), HashSet::new());
    let mut cards: Vec<Card> = (packs.iter())
        .flat_map(|pack| pack.entries().iter().map(move |entry| (pack, entry)))
        .filter(|(_, entry)| takes(entry.category.as_deref()))
        .map(|(pack, entry)| Card { pack, entry, mark: Seen::mark(&entry.phrase) })
        .filter(|card| marks.insert(card.mark))
        .collect();
    if !setup.in_order {
        chance.shuffle(&mut cards);
    }

    let latest = seen.latest().filter(|_| !setup.in_order);
    seen.start_over_if_used_up(&marks);
    let showings = seen.showings();
    cards.sort_by_cached_key(|card| (showings.get(&card.mark), Some(card.mark) == latest));
    let unseen = cards.partition_point(|card| !showings.contains_key(&card.mark));
    let needed = setup.format.segments().len();

    let dealt = cards.iter().take(needed + SPARES);
    let mut lineup = Lineup::new(dealt.map(|card| card.pack.puzzle(card.entry)).collect());
    if setup.format != Format::Classic && !setup.in_order {
        // The bonus round comes last, so it must not hold back one of the last unseen puzzles.
        lineup.reserve_bonus(if unseen < needed { unseen..cards.len() } else { 0..unseen });
    }
    lineup
}

fn check_categories(packs: &[Pack], setup: &Setup) -> Result<(), StartError> {
    if setup.categories.is_empty() {
        return Ok(());
    }
    let known: Vec<String> = categories(packs).into_iter().map(|(name, _)| name).collect();
    let folded: HashSet<String> = known.iter().map(|name| name.to_lowercase()).collect();
    match setup.categories.iter().find(|name| !folded.contains(&name.to_lowercase())) {
        Some(name) => Err(StartError::NoSuchCategory(name.clone(), known)),
        None => Ok(()),
    }
}
