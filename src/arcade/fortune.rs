//! Wheel of Fortune: starting a game, and moving in it.

use std::cell::OnceCell;
use std::time::Duration;

use super::{Arcade, StartError, deal};
use crate::games::fortune::rival::{self, Vocabulary};
use crate::games::fortune::{Event, Format, Game, HostMove, HouseRules, Lineup, Move, Refusal};
use crate::games::puzzle::Alphabet;
use crate::packs::{self, Pack, Source};
use crate::profile::{Hints, Match, Setup, Trophy};

/// Enough to know a list's language, and few enough to learn in a blink.
const PHRASES_LEARNT_FROM_A_LIST: usize = 5_000;

impl Arcade {
    /// The latest game, finished or not.
    pub(crate) fn fortune(&self) -> Option<&Match> {
        self.profile.fortune.latest.as_ref()
    }

    /// The game that moves are made in.
    pub(crate) fn game(&self) -> Option<&Game> {
        self.daily().map(|daily| &daily.game).or(self.fortune().map(|latest| &latest.game))
    }

    /// The game that there is to continue, if there is one.
    pub(crate) fn fortune_unfinished(&self) -> Option<&Game> {
        self.fortune().map(|latest| &latest.game).filter(|game| !game.is_over())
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
    /// With it comes what the host should know of the lists.
    pub(crate) fn check_setup(&self, setup: &Setup) -> Result<(Game, Vec<String>), StartError> {
        let (packs, mut seen) = (self.load(setup)?, self.profile.fortune.seen.clone());
        let game = deal::game(&packs, setup, &mut seen, &mut self.streams.fortune.clone())?;
        Ok((game, packs.iter().filter_map(Pack::caution).collect()))
    }

    /// Replaces the latest game with a new one. It gives what the host should know of the lists.
    pub(crate) fn start_fortune(&mut self, setup: Setup) -> Result<Vec<String>, StartError> {
        self.deal(&setup.clone(), setup)
    }

    /// Starts a game like the latest, with its players and the puzzles that come next.
    pub(crate) fn play_again(&mut self) -> Result<Vec<String>, StartError> {
        let setup = self.setup_again()?;
        self.deal(&Setup { carries_on: true, ..setup.clone() }, setup)
    }

    /// Starts a game with a round for each puzzle that was hard in the latest.
    pub(crate) fn play_hard_ones(&mut self) -> Result<Vec<String>, StartError> {
        let (setup, outcomes) = (self.setup_again()?, self.game().map(Game::hardest_first));
        let hard = outcomes.into_iter().flatten().filter(|outcome| outcome.is_hard());
        let puzzles: Vec<_> =
            hard.take(Format::MAX_ROUNDS.into()).map(|hard| (*hard.puzzle).clone()).collect();
        let format = match (setup.format, u8::try_from(puzzles.len())) {
            (Format::Classic, Ok(1)) => Format::Classic,
            (_, rounds) => Format::ShortShow(rounds.unwrap_or_default()),
        };
        let rules = HouseRules { no_bonus: true, ..deal::house_rules(&setup)? };
        let (players, chance) = (setup.players.clone(), &mut self.streams.fortune);
        let game = Game::with_rules(format, rules, players, Lineup::new(puzzles), chance);
        self.begin(setup, game.map_err(StartError::Refused)?, None);
        Ok(Vec::new())
    }

    /// The latest set-up, with the names that its players have now.
    fn setup_again(&self) -> Result<Setup, StartError> {
        let Match { setup, game, .. } =
            self.fortune().ok_or(StartError::Refused(Refusal::NotNow))?;
        let players = game.players().iter().map(|player| player.contestant().clone()).collect();
        Ok(Setup { players, ..setup.clone() })
    }

    /// Deals as one set-up says, and keeps the other with the game.
    fn deal(&mut self, dealt: &Setup, kept: Setup) -> Result<Vec<String>, StartError> {
        let packs = self.load(dealt)?;
        let (mut seen, mut chance) =
            (self.profile.fortune.seen.clone(), self.streams.fortune.clone());
        let game = deal::game(&packs, dealt, &mut seen, &mut chance)?;
        (self.profile.fortune.seen, self.streams.fortune) = (seen, chance);
        self.vocabulary = if has_computer(&game) { learn(&packs).into() } else { OnceCell::new() };
        self.begin(kept, game, Some(deal::mark(&packs)));
        Ok(packs.iter().filter_map(Pack::caution).collect())
    }

    fn begin(&mut self, setup: Setup, game: Game, lists_mark: Option<u64>) {
        let played = Duration::ZERO;
        let fortune = &mut self.profile.fortune;
        let replaced = fortune.latest.replace(Match { setup, game, lists_mark, played });
        if let Some(replaced) = replaced.filter(|replaced| !replaced.game.outcomes().is_empty()) {
            fortune.previous = Some(replaced.game);
        }
        (self.flow, self.history, self.is_at_daily) = Default::default();
        self.open_puzzle();
        self.save();
    }

    fn open_puzzle(&mut self) {
        let fortune = &mut self.profile.fortune;
        let Some(Match { setup, game, .. }) = &mut fortune.latest else { return };
        fortune.seen.note(&game.board().puzzle().phrase);
        if setup.hints == Hints::Always {
            game.show_hint();
        }
    }

    /// Whether the latest game would be dealt from other puzzles now.
    pub(crate) fn lists_have_changed(&self) -> bool {
        self.fortune().is_some_and(|Match { setup, lists_mark, .. }| {
            let now = || self.load(setup).map(|packs| deal::mark(&packs)).ok();
            lists_mark.is_some() && setup.has_own_list() && now() != *lists_mark
        })
    }

    pub(crate) fn show_hint(&mut self) {
        self.profile.fortune.latest.iter_mut().for_each(|latest| latest.game.show_hint());
        self.save();
    }

    /// Counts time against a game's limit. It is saved with the next move.
    pub(crate) fn pass_time(&mut self, time: Duration) {
        let latest = self.profile.fortune.latest.as_mut().filter(|_| !self.is_at_daily);
        if let Some(latest) = latest.filter(|latest| latest.setup.minutes.is_some()) {
            latest.played = latest.played.saturating_add(time);
        }
    }

    /// Makes a move of the computer or the clock. Undoing one alone would only bring it again,
    /// so an undo passes over it.
    pub(crate) fn advance_fortune(&mut self, action: Move) -> Result<Vec<Event>, Refusal> {
        if self.is_at_daily {
            return self.advance_daily(action);
        }
        let latest = self.profile.fortune.latest.as_mut().ok_or(Refusal::NotNow)?;
        let is_late = action == Move::Next && latest.time_left() == Some(Duration::ZERO);
        let (game, action) =
            (&mut latest.game, if is_late { Move::Host(HostMove::LastPuzzle) } else { action });
        let before = game.phase().clone();
        let events = game.play(action)?;
        self.flow = self.flow.after_move(&before, game.phase());
        if game.is_over() {
            self.profile.statistics.fortune.record(game);
        }
        let (game, has_own_list) = (game.clone(), latest.setup.has_own_list());
        self.credit_fortune(&game, &events);
        self.credit_if(has_own_list && game.is_over(), Trophy::OwnWords);
        if events.iter().any(|event| matches!(event, Event::Began(_))) {
            self.history.forget_verdict();
            self.open_puzzle();
        }
        self.save();
        Ok(events)
    }

    /// The move that a computer player wants to make now, if one does.
    pub(crate) fn rival_move(&self) -> Option<Move> {
        let Match { setup, game, .. } =
            self.fortune().filter(|latest| !self.is_at_daily && has_computer(&latest.game))?;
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
