//! Chooses the puzzles of one game from its lists.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::arcade::{FileError, languages, wheels};
use crate::games::Chance;
use crate::games::fortune::{
    Contestant, CustomWheel, Format, Game, HouseRules, Lineup, Refusal, Seat, Segment, ShowSlot,
    WheelError,
};
use crate::games::puzzle::Puzzle;
use crate::packs::{self, Entry, Pack};
use crate::profile::{SeenPuzzles, Setup};

/// Puzzles dealt beyond a game's needs, for tie-breaks, skips and the choice of a bonus puzzle.
const SPARES: usize = 20;
/// The most synonyms that are dealt with the words of a practice.
const MAX_SYNONYMS: usize = 100;

/// Why a game could not start.
#[derive(Debug)]
pub(crate) enum StartError {
    List(packs::Error),
    NoList,
    /// The set-up asks for a category that its lists do not have.
    NoSuchCategory {
        name: String,
        known: Vec<String>,
    },
    /// The file of the wheel or of the screen language cannot be used.
    File(FileError),
    Prizes(WheelError),
    NothingToReview,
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

/// Deals a game. `hard_words` come first, and `seen` is updated if a list starts over.
pub(super) fn game(
    packs: &[Pack],
    setup: &Setup,
    hard_words: &[Puzzle],
    seen: &mut SeenPuzzles,
    chance: &mut Chance,
) -> Result<Game, StartError> {
    check_categories(packs, setup)?;
    let (rules, (format, lineup)) =
        (house_rules(setup)?, lineup(packs, setup, hard_words, seen, chance));
    Game::with_rules(format, rules, players(setup)?, lineup, chance).map_err(StartError::Refused)
}

/// Deals a game that has these puzzles in order, and no bonus round.
pub(super) fn replay(
    format: Format,
    puzzles: Vec<Puzzle>,
    setup: &Setup,
    chance: &mut Chance,
) -> Result<Game, StartError> {
    if puzzles.is_empty() {
        return Err(StartError::NothingToReview);
    }
    let dealt = puzzles.into_iter().take(format.segments().len() + SPARES);
    let lineup = Lineup::new(dealt.map(|puzzle| with_article_rule(puzzle, setup)).collect());
    let rules = HouseRules { no_bonus: true, ..house_rules(setup)? };
    Ok(Game::with_rules(format, rules, players(setup)?, lineup, chance)?)
}

/// Shows or hides a puzzle's article, as the set-up says.
fn with_article_rule(puzzle: Puzzle, setup: &Setup) -> Puzzle {
    let puzzle = Puzzle { article_tiles: 0, ..puzzle };
    if setup.shows_articles { puzzle.with_article_shown() } else { puzzle }
}

/// The set-up's wheel with its prizes, or `None` if it is the standard wheel unchanged.
pub(crate) fn custom_wheel(setup: &Setup) -> Result<Option<CustomWheel>, StartError> {
    let wheel = match &setup.wheel {
        _ if !setup.format.has_wheel() => return Ok(None),
        Some(name) => wheels::load(name).map_err(StartError::File)?,
        None if setup.prizes.is_empty() => return Ok(None),
        None => CustomWheel::standard(setup.format),
    };
    wheel.with_prizes(&setup.prizes).map(Some).map_err(StartError::Prizes)
}

/// The set-up's players. Those who have no name of their own are named in the audience's language.
fn players(setup: &Setup) -> Result<Vec<Contestant>, StartError> {
    let mut players = setup.players.clone();
    if setup.format.is_practice() {
        let name = if let [only] = &players[..] { &only.name } else { "" };
        return Ok(vec![Setup::contestant(0, name, None)]);
    }
    if let Some(language) = &setup.screen_language {
        let phrases = languages::load(language).map_err(StartError::File)?;
        for (seat, player) in players.iter_mut().enumerate() {
            let name = phrases.player_name(Seat(seat));
            let is_taken = setup.players.iter().any(|other| other.name == name);
            if *player == Setup::contestant(seat, "", None) && !is_taken {
                *player = Setup::contestant(seat, &name, None);
            }
        }
    }
    Ok(players)
}

fn house_rules(setup: &Setup) -> Result<HouseRules, StartError> {
    let (wheel, is_open_ended) = (custom_wheel(setup)?.map(Arc::new), setup.is_open_ended());
    Ok(HouseRules { wheel, no_bonus: setup.no_bonus, is_open_ended })
}

/// A number that changes when any puzzle of the lists does.
pub(super) fn lists_fingerprint(packs: &[Pack]) -> u64 {
    packs::fingerprint(&packs.iter().map(Pack::entries).collect::<Vec<_>>())
}

/// A puzzle that could be dealt.
struct Card<'a> {
    pack: &'a Pack,
    entry: &'a Entry,
    /// Its fingerprint in [`SeenPuzzles`].
    mark: u64,
}

/// Chooses `count` words for a practice, with the hard ones first. They are followed by the other
/// words that have the same hints, so that the game can tell a synonym from a wrong answer.
fn practice_cards<'a, 'b>(
    cards: &'a mut [Card<'b>],
    count: usize,
    hard_words: &[Puzzle],
) -> Vec<&'a Card<'b>> {
    let hard: HashSet<_> =
        hard_words.iter().map(|word| SeenPuzzles::phrase_hash(&word.phrase)).collect();
    cards.sort_by_key(|card| !hard.contains(&card.mark));
    let (words, others) = cards.split_at(count.min(cards.len()));
    let hint = |card: &Card| card.entry.hint.as_deref().map(str::to_lowercase);
    let hints: HashSet<_> = words.iter().filter_map(hint).collect();
    let is_synonym = |card: &&Card| hint(card).is_some_and(|hint| hints.contains(&hint));
    words.iter().chain(others.iter().filter(is_synonym).take(MAX_SYNONYMS)).collect()
}

/// Deals unseen puzzles first. Once all have been seen, the list starts over. It also returns the
/// format, whose length may depend on the number of puzzles.
fn lineup(
    packs: &[Pack],
    setup: &Setup,
    hard_words: &[Puzzle],
    seen: &mut SeenPuzzles,
    chance: &mut Chance,
) -> (Format, Lineup) {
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
    let (format, segments) = (setup.format_for(cards.len()), setup.segments(cards.len()));
    let puzzle = |card: &Card| with_article_rule(card.pack.puzzle(card.entry), setup);
    if format.is_practice() {
        let dealt = practice_cards(&mut cards, segments.len(), hard_words);
        return (format, Lineup::new(dealt.into_iter().map(puzzle).collect()));
    }
    let has_places = cards.iter().any(|card| card.entry.place.is_some());
    if setup.in_order || (has_places && setup.format != Format::Classic) {
        // When a game carries on, a puzzle that the list pins to a round is played only once.
        // Later games fill that round from the rest of the list.
        let eligible = if setup.carries_on { unseen } else { cards.len() };
        return (format, fixed_lineup(&cards, eligible, &segments, puzzle));
    }

    let needed = segments.len();
    let dealt = cards.iter().take(needed + SPARES);
    let mut lineup = Lineup::new(dealt.map(puzzle).collect());
    if segments.contains(&Segment::Bonus) {
        // The bonus round comes last, so it must not hold back one of the last unseen puzzles.
        lineup.reserve_bonus(if unseen < needed { unseen..cards.len() } else { 0..unseen });
    }
    (format, lineup)
}

/// Fills the segments of a game from a list that pins puzzles to them, or is played in order.
///
/// Only the first `eligible` cards can claim the segment that they are pinned to. The other
/// segments take the remaining cards in order, and use those that are pinned elsewhere last.
fn fixed_lineup(
    cards: &[Card],
    eligible: usize,
    segments: &[Segment],
    puzzle: impl Fn(&Card) -> Puzzle,
) -> Lineup {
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

    let puzzle = |card: usize| puzzle(&cards[card]);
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
