//! The results and the hard words of the games before the latest. They have files of their own,
//! which are written when a game starts, so a move takes no longer to save as they pile up.

use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::hard_words::HardWords;
use super::{Match, OpenError, SavedMatches, read_file};
use crate::games::fortune::GameResults;
use crate::games::puzzle::Puzzle;
use crate::packs::Library;
use crate::storage::{self, DataFolder};

/// The version of both kinds of file.
const VERSION: u64 = 1;
const FOLDER: &str = "results";
/// A full file never changes, so a backup and the data that it is restored over share most files.
const GAMES_PER_FILE: usize = 25;

/// Where the files are: `results/ID-hard.json`, and `results/ID-0.json` and so on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct History {
    /// It is empty until the first game is stored.
    id: String,
    /// How many games are stored. A file may hold one more, if the program was killed between
    /// saving that file and saving this number.
    games: usize,
}

#[derive(Default, Serialize, Deserialize)]
struct ResultsFile {
    games: Vec<Arc<GameResults>>,
}

impl History {
    fn file(&self, part: impl std::fmt::Display) -> String {
        format!("{FOLDER}/{}-{part}.json", self.id)
    }

    /// The games in one file. A file that is missing has none.
    fn read(&self, number: usize, folder: &DataFolder) -> Result<Vec<Arc<GameResults>>, OpenError> {
        let mut file: ResultsFile =
            read_file(folder, &self.file(number), VERSION)?.unwrap_or_default();
        file.games.truncate(self.games - number * GAMES_PER_FILE);
        Ok(file.games)
    }

    fn append(&mut self, mut games: Vec<Arc<GameResults>>, folder: &DataFolder) {
        while !games.is_empty() {
            let (number, used) = (self.games / GAMES_PER_FILE, self.games % GAMES_PER_FILE);
            let room = GAMES_PER_FILE - used;
            let Ok(mut stored) =
                (if used == 0 { Ok(Vec::new()) } else { self.read(number, folder) })
            else {
                // Leave a file that cannot be read as it is, and go on in the next.
                self.games += room;
                continue;
            };
            let count = room.min(games.len());
            stored.extend(games.drain(..count));
            self.games += count;
            let json = storage::to_versioned_json(&ResultsFile { games: stored }, VERSION);
            folder.stage(&self.file(number), json);
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        const MAX_GAMES: usize = 10_000_000;
        self.id.chars().all(|digit| digit.is_ascii_hexdigit()) && self.games <= MAX_GAMES
    }
}

/// Removes the files of results and hard words whose id stands in `json`, the content of a class's
/// or the profile's file. It is searched as text, so that this works for a damaged file too.
pub(super) fn remove_files_named_in(json: &[u8], folder: &DataFolder) -> io::Result<()> {
    let json = String::from_utf8_lossy(json);
    let mut names = folder.names_in(FOLDER, ".json");
    names.retain(|name| {
        name.split_once('-').is_some_and(|(id, _)| json.contains(&format!("\"{id}\"")))
    });
    names.iter().try_for_each(|name| folder.remove(&format!("{FOLDER}/{name}.json")))
}

/// Results that have been read, and the errors of any files that could not be.
#[derive(Debug, Default)]
pub(crate) struct PastGames {
    /// The oldest is first.
    pub(crate) games: Vec<Arc<GameResults>>,
    pub(crate) errors: Vec<OpenError>,
}

impl SavedMatches {
    /// The results of the games before the latest in which a puzzle ended.
    pub(crate) fn earlier_games(&self, folder: &DataFolder) -> PastGames {
        let mut past = PastGames::default();
        for number in 0..self.history.games.div_ceil(GAMES_PER_FILE) {
            match self.history.read(number, folder) {
                Ok(games) => past.games.extend(games),
                Err(error) => past.errors.push(error),
            }
        }
        past.games.extend(self.earlier.iter().cloned());
        past
    }

    /// The results of every game in which a puzzle has ended, including the latest.
    pub(crate) fn past_games(&self, folder: &DataFolder) -> PastGames {
        let mut past = self.earlier_games(folder);
        past.games.extend(self.latest_results());
        past
    }

    fn latest_results(&self) -> Option<Arc<GameResults>> {
        self.latest
            .as_ref()
            .map(Match::results)
            .filter(|game| !game.puzzles.is_empty())
            .map(Arc::new)
    }

    /// The puzzles that were hard the last time they were played, hardest first.
    pub(crate) fn puzzles_to_review(&self, folder: &DataFolder) -> Vec<Puzzle> {
        let (mut record, library) = (self.current_hard_words(folder), Library::new(folder));
        record.follow_corrections(&library);
        record.puzzles(&library)
    }

    /// The hard words from before the latest game. If they have no file, or it is damaged, they
    /// are worked out from the results.
    fn earlier_hard_words(&self, folder: &DataFolder) -> HardWords {
        let stored = || read_file(folder, &self.history.file("hard"), VERSION).ok().flatten();
        self.hard_words.clone().or_else(stored).unwrap_or_else(|| {
            let games = self.earlier_games(folder).games;
            let lists = if games.is_empty() { &[] } else { &self.setup.lists[..] };
            let results = games.iter().flat_map(|game| &game.puzzles);
            HardWords::from_results(results, lists, &Library::new(folder))
        })
    }

    /// The latest game is added only when the record is read, so Undo and Overrule correct it too.
    fn current_hard_words(&self, folder: &DataFolder) -> HardWords {
        let mut record = self.earlier_hard_words(folder);
        record.follow_corrections(&Library::new(folder));
        if let Some(Match { setup, game, lists_mark, .. }) = &self.latest {
            let lists = lists_mark.map(|_| &setup.lists[..]);
            game.puzzle_results().iter().for_each(|result| record.note(result, lists));
        }
        record
    }

    /// Removes the latest match to make way for a new one, and keeps its results.
    pub(crate) fn archive_latest(&mut self, folder: &DataFolder) {
        if let Some(results) = self.latest_results() {
            self.hard_words = Some(self.current_hard_words(folder));
            self.earlier.push(results);
            self.store_history(folder);
        }
        self.latest = None;
    }

    /// Moves the results and the hard words that this value holds itself into their own files.
    pub(crate) fn store_history(&mut self, folder: &DataFolder) {
        if self.earlier.is_empty() && self.hard_words.is_none() {
            return;
        }
        let hard_words = storage::to_versioned_json(&self.earlier_hard_words(folder), VERSION);
        if self.history.id.is_empty() {
            self.history.id = storage::random_id();
        }
        self.history.append(std::mem::take(&mut self.earlier), folder);
        folder.stage(&self.history.file("hard"), hard_words);
        self.hard_words = None;
    }

    /// Returns a copy that holds its results and hard words itself, as a backup does. Errors about
    /// results that had to be left out are added to `errors`.
    pub(crate) fn with_history(&self, folder: &DataFolder, errors: &mut Vec<OpenError>) -> Self {
        let mut past = self.earlier_games(folder);
        errors.append(&mut past.errors);
        let hard_words = Some(self.earlier_hard_words(folder));
        Self { history: History::default(), earlier: past.games, hard_words, ..self.clone() }
    }

    /// Like [`Self::store_history`], for a value from a backup. It reuses the files of `replaced`.
    pub(crate) fn store_history_in_place_of(
        &mut self,
        replaced: Option<&Self>,
        folder: &DataFolder,
    ) {
        let id = replaced.map(|old| old.history.id.clone()).unwrap_or_default();
        self.history = History { id, games: 0 };
        self.hard_words = Some(self.earlier_hard_words(folder));
        self.store_history(folder);
    }

    /// Deletes the results of every game but an unfinished one. The hard words stay.
    pub(crate) fn delete_results(&mut self, folder: &DataFolder) -> io::Result<()> {
        if self.unfinished().is_none() {
            self.archive_latest(folder);
        }
        self.hard_words = Some(self.earlier_hard_words(folder));
        for number in 0..self.history.games.div_ceil(GAMES_PER_FILE) {
            folder.remove(&self.history.file(number))?;
        }
        (self.history.games, self.earlier) = (0, Vec::new());
        self.store_history(folder);
        Ok(())
    }

    /// Removes the files of the results and of the hard words.
    pub(crate) fn remove_history(&self, folder: &DataFolder) -> io::Result<()> {
        remove_files_named_in(&serde_json::to_vec(&self.history)?, folder)
    }
}
