//! Wheel of Fortune: starting a game, moving in it, and taking a move back.

use std::cell::OnceCell;

use super::{Arcade, Flow, StartError, deal};
use crate::games::fortune::rival::{self, Vocabulary};
use crate::games::fortune::{Event, Game, Move, Refusal};
use crate::games::puzzle::Alphabet;
use crate::packs::{self, Pack, Source};
use crate::profile::{FortuneRecord, Match, Setup};

const UNDO_STEPS: usize = 100;
/// Enough to know a list's language, and few enough to learn in a blink.
const PHRASES_LEARNT_FROM_A_LIST: usize = 5_000;

/// What an undo goes back to. The game holds its own chance, so the same spin comes again.
#[derive(Debug)]
pub(super) struct Checkpoint {
    game: Game,
    record: FortuneRecord,
}

impl Arcade {
    /// The latest game, finished or not.
    pub(crate) fn fortune(&self) -> Option<&Match> {
        self.profile.fortune.latest.as_ref()
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        self.fortune().map(|latest| &latest.game)
    }

    /// The game that there is to continue, if there is one.
    pub(crate) fn fortune_unfinished(&self) -> Option<&Game> {
        self.game().filter(|game| !game.is_over())
    }

    /// The game that starting another would throw away, if there is one.
    pub(crate) fn fortune_under_way(&self) -> Option<&Match> {
        self.fortune().filter(|latest| latest.game.is_under_way())
    }

    /// Keeps `setup` as what the set-up screen offers next time.
    pub(crate) fn remember_setup(&mut self, setup: Setup) {
        self.profile.fortune.setup = setup;
        self.save();
    }

    /// Deals a game without starting it, so that a bad set-up is known before anything is lost.
    /// It gives what the host should know of the lists.
    pub(crate) fn check_setup(&self, setup: &Setup) -> Result<Vec<String>, StartError> {
        let (packs, mut seen) = (self.load(setup)?, self.profile.fortune.seen.clone());
        deal::game(&packs, setup, &mut seen, &mut self.streams.fortune.clone())?;
        Ok(packs.iter().filter_map(Pack::caution).collect())
    }

    /// Replaces the latest game with a new one. It gives what the host should know of the lists.
    pub(crate) fn start_fortune(&mut self, setup: Setup) -> Result<Vec<String>, StartError> {
        let packs = self.load(&setup)?;
        let (mut seen, mut chance) =
            (self.profile.fortune.seen.clone(), self.streams.fortune.clone());
        let game = deal::game(&packs, &setup, &mut seen, &mut chance)?;
        seen.note(&game.board().puzzle().phrase);
        (self.profile.fortune.seen, self.streams.fortune) = (seen, chance);
        self.vocabulary = if has_computer(&game) { learn(&packs).into() } else { OnceCell::new() };
        self.profile.fortune.latest = Some(Match { setup, game });
        self.flow = Flow::default();
        self.history.clear();
        self.save();
        Ok(packs.iter().filter_map(Pack::caution).collect())
    }

    /// Makes a person's move, which can be undone.
    pub(crate) fn play_fortune(&mut self, action: Move) -> Result<Vec<Event>, Refusal> {
        let game = self.game().ok_or(Refusal::NotNow)?.clone();
        let checkpoint = Checkpoint { game, record: self.profile.statistics.fortune.clone() };
        let events = self.advance_fortune(action)?;
        self.history.push(checkpoint);
        self.history.drain(..self.history.len().saturating_sub(UNDO_STEPS));
        Ok(events)
    }

    /// Makes a move of the computer or the clock. Undoing one alone would only bring it again,
    /// so an undo passes over it.
    pub(crate) fn advance_fortune(&mut self, action: Move) -> Result<Vec<Event>, Refusal> {
        let fortune = &mut self.profile.fortune;
        let game = &mut fortune.latest.as_mut().ok_or(Refusal::NotNow)?.game;
        let before = game.phase().clone();
        let events = game.play(action)?;
        self.flow = self.flow.after_move(&before, game.phase());
        if events.iter().any(|event| matches!(event, Event::Began(_))) {
            fortune.seen.note(&game.board().puzzle().phrase);
        }
        if game.is_over() {
            self.profile.statistics.fortune.record(game);
        }
        self.save();
        Ok(events)
    }

    /// Takes back the last move that a person made, and says whether there was one.
    pub(crate) fn undo_fortune(&mut self) -> bool {
        let Some((checkpoint, latest)) =
            self.history.pop().zip(self.profile.fortune.latest.as_mut())
        else {
            return false;
        };
        (latest.game, self.flow) = (checkpoint.game, Flow::default());
        self.profile.statistics.fortune = checkpoint.record;
        self.save();
        true
    }

    /// The move that a computer player wants to make now, if one does.
    pub(crate) fn rival_move(&self) -> Option<Move> {
        let Match { setup, game } = self.fortune().filter(|latest| has_computer(&latest.game))?;
        // A saved game goes on even if its lists have gone.
        let lists = || setup.lists.iter().filter_map(|list| self.library.load(list).ok());
        rival::next_move(game, self.vocabulary.get_or_init(|| learn(&lists().collect::<Vec<_>>())))
    }

    fn load(&self, setup: &Setup) -> Result<Vec<Pack>, StartError> {
        let load = |list: &Source| self.library.load(list).map_err(StartError::List);
        setup.lists.iter().map(load).collect()
    }
}

fn has_computer(game: &Game) -> bool {
    game.players().iter().any(|player| player.computer().is_some())
}

/// The words of the lists in play and, with an English list, everyday English.
fn learn(packs: &[Pack]) -> Vocabulary {
    let english = Alphabet::english();
    let speaks_english = packs.is_empty() || packs.iter().any(|pack| *pack.alphabet() == english);
    let everyday = packs::common_words().filter(|_| speaks_english).map(|word| (word, &english));
    let listed = packs.iter().flat_map(|pack| {
        let stride = pack.entries().len().div_ceil(PHRASES_LEARNT_FROM_A_LIST).max(1);
        pack.entries().iter().step_by(stride).map(|entry| (entry.phrase.as_str(), pack.alphabet()))
    });
    Vocabulary::learn(listed.chain(everyday))
}
