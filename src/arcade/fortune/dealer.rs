//! Starts games of Wheel of Fortune.

use std::time::Duration;

use chrono::NaiveDate;

use super::session::SavedGame;
use super::{FortuneSession, SessionKind, Sessions, StartError, deal};
use crate::arcade::records::Records;
use crate::games::Chance;
use crate::games::fortune::{Format, Game, Refusal, daily};
use crate::packs::{Caution, Library, Pack, Source};
use crate::profile::{Attempt, DailyHistory, Match, SeenPuzzles, Setup};

/// A daily puzzle that has been opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpenedDaily {
    pub(crate) kind: SessionKind,
    pub(crate) date: NaiveDate,
    /// Whether it is over already, so that there is only its result to show.
    pub(crate) is_played: bool,
}

/// Which match to start.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "it is only passed on, and never stored")]
pub(crate) enum NewMatch {
    With(Setup),
    /// One like the latest, with its players and the puzzles that come next.
    Again,
    /// One with a round for each puzzle that was hard in the latest.
    HardOnes,
}

/// The handle that starts games. A game that cannot start changes nothing. Starting a match
/// returns the warnings about its lists, which are for the host.
pub(crate) struct Dealer<'a> {
    pub(in crate::arcade) records: &'a mut Records,
    pub(in crate::arcade) sessions: &'a mut Sessions,
    pub(in crate::arcade) library: &'a Library,
    pub(in crate::arcade) chance: &'a mut Chance,
}

impl Dealer<'_> {
    /// Returns the game that `setup` would start, without starting it.
    pub(crate) fn preview(&self, setup: &Setup) -> Result<(Game, Vec<Caution>), StartError> {
        let mut seen = self.records.now.matches().seen.clone();
        let (game, packs) = self.draw(setup, &mut seen, &mut self.chance.clone())?;
        Ok((game, warnings(&packs)))
    }

    /// Draws the puzzles of a game. It also returns the lists, of which a review has none.
    fn draw(
        &self,
        setup: &Setup,
        seen: &mut SeenPuzzles,
        chance: &mut Chance,
    ) -> Result<(Game, Vec<Pack>), StartError> {
        let needs_hard_words = setup.is_review || setup.format.is_practice();
        let hard_words =
            || self.records.now.matches().puzzles_to_review(self.records.store.folder());
        let puzzles = needs_hard_words.then(hard_words).unwrap_or_default();
        if !setup.is_review {
            let packs = self.load_lists(setup)?;
            return Ok((deal::game(&packs, setup, &puzzles, seen, chance)?, packs));
        }
        Ok((deal::replay(setup.review_format(puzzles.len()), puzzles, setup, chance)?, Vec::new()))
    }

    /// Replaces the latest match with a new one.
    pub(crate) fn start(&mut self, new_match: NewMatch) -> Result<Vec<Caution>, StartError> {
        match new_match {
            NewMatch::With(setup) => {
                let carries_on = setup.carries_on;
                self.deal(setup, carries_on)
            }
            NewMatch::Again => self.deal(self.latest_setup()?, true),
            NewMatch::HardOnes => self.deal_hard_ones().map(|()| Vec::new()),
        }
    }

    fn deal_hard_ones(&mut self) -> Result<(), StartError> {
        let setup = self.latest_setup()?;
        let results = self.latest()?.results();
        let hard = results.hardest_first().into_iter().filter(|result| result.is_hard());
        let puzzles: Vec<_> = hard.map(|result| (*result.puzzle).clone()).collect();
        let format = match setup.format {
            Format::Classic => setup.review_format(puzzles.len()),
            format => format.with_length(puzzles.len()),
        };
        let game = deal::replay(format, puzzles, &setup, self.chance)?;
        self.begin(setup, game, None);
        Ok(())
    }

    /// Opens the puzzle of `date`. For today, an attempt that was left unfinished on an earlier day
    /// comes first. A puzzle of an earlier day leaves the player's own attempt as it is.
    pub(crate) fn open_daily(&mut self, date: NaiveDate) -> Result<OpenedDaily, StartError> {
        let is_past = date < self.records.calendar.today();
        let kind = if is_past { SessionKind::PastDaily } else { SessionKind::Daily };
        self.records.now.past_daily = DailyHistory::default();
        let dailies = self.records.now.daily(kind);
        let attempt = match dailies.in_progress() {
            Some(attempt) => attempt.clone(),
            None if dailies.result_on(date).is_some() => {
                return Ok(OpenedDaily { kind, date, is_played: true });
            }
            None => self.new_attempt(date)?,
        };
        let opened = OpenedDaily { kind, date: attempt.date, is_played: false };
        self.open_session(kind, SavedGame::Daily(attempt));
        Ok(opened)
    }

    fn open_session(&mut self, kind: SessionKind, saved: SavedGame) {
        let session = FortuneSession::new(saved, self.library.clone());
        session.saved.copy_to(kind, self.records);
        self.sessions.0.insert(kind, session);
    }

    fn new_attempt(&self, date: NaiveDate) -> Result<Attempt, StartError> {
        let pack = self.library.load(&Source::Television).map_err(StartError::List)?;
        let entry = &pack.entries()[daily::puzzle_index(date, pack.entries().len())];
        Ok(Attempt {
            date,
            game: daily::new_game(date, pack.puzzle(entry))?,
            squares: String::new(),
        })
    }

    /// Whether the lists of the latest match have been edited since it was dealt.
    pub(crate) fn lists_have_changed(&self) -> bool {
        self.latest().is_ok_and(|Match { setup, lists_mark, .. }| {
            let now = || self.load_lists(setup).map(|packs| deal::lists_fingerprint(&packs)).ok();
            lists_mark.is_some() && setup.has_own_list() && now() != *lists_mark
        })
    }

    fn latest(&self) -> Result<&Match, StartError> {
        Ok(self.records.now.matches().latest.as_ref().ok_or(Refusal::NotNow)?)
    }

    /// The set-up of the latest match, with the names that its players have now.
    fn latest_setup(&self) -> Result<Setup, StartError> {
        let Match { setup, game, .. } = self.latest()?;
        let players = game.players().iter().map(|player| player.contestant().clone()).collect();
        Ok(Setup { players, ..setup.clone() })
    }

    /// Deals and starts a match. `carries_on` replaces the set-up's own choice for this deal
    /// only: it says whether a list in order goes on after the puzzles that have been played.
    fn deal(&mut self, setup: Setup, carries_on: bool) -> Result<Vec<Caution>, StartError> {
        let (mut seen, mut chance) = (self.records.now.matches().seen.clone(), self.chance.clone());
        let (game, packs) =
            self.draw(&Setup { carries_on, ..setup.clone() }, &mut seen, &mut chance)?;
        (self.records.matches_mut().seen, *self.chance) = (seen, chance);
        let lists_mark = (!setup.is_review).then(|| deal::lists_fingerprint(&packs));
        let session = self.begin(setup, game, lists_mark);
        session.computer_players.prepare(session.game(), &packs);
        Ok(warnings(&packs))
    }

    /// Makes `game` the latest match, and saves it.
    fn begin(&mut self, setup: Setup, game: Game, lists_mark: Option<u64>) -> &FortuneSession {
        let folder = self.records.store.folder().clone();
        let fortune = self.records.matches_mut();
        fortune.seen.record(&game.board().puzzle().phrase);
        fortune.archive_latest(&folder);
        let saved = Match { setup, game, lists_mark, played: Duration::ZERO, date: None };
        self.open_session(SessionKind::Match, SavedGame::Match(saved));
        self.records.save();
        &self.sessions.0[&SessionKind::Match]
    }

    fn load_lists(&self, setup: &Setup) -> Result<Vec<Pack>, StartError> {
        let load = |list| self.library.load(list).map_err(StartError::List);
        let packs: Vec<Pack> = setup.lists.iter().map(load).collect::<Result<_, _>>()?;
        if packs.is_empty() { Err(StartError::NoList) } else { Ok(packs) }
    }
}

fn warnings(packs: &[Pack]) -> Vec<Caution> {
    packs.iter().filter_map(Pack::caution).collect()
}
