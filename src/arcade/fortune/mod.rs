//! Wheel of Fortune: a [`Dealer`] starts a game, a [`FortuneSession`] owns it while it is played,
//! and the [`Fortune`] handle records and saves each move.

mod computer;
mod deal;
mod dealer;
mod history;
mod host;
mod session;
mod trophies;

use std::collections::HashMap;
use std::time::Duration;

pub(crate) use deal::{StartError, categories, custom_wheel};
pub(crate) use dealer::{Dealer, NewMatch, OpenedDaily};
pub(crate) use host::{HostCommand, HostRefusal};
pub(crate) use session::{Awaited, FortuneSession, SessionKind, Timer, TurnChoice};

use super::records::Records;
use crate::games::fortune::{Event, Move, Refusal, Seat};
use crate::packs::Library;
use crate::profile::{Attempt, DailyResult, Match, Profile, SavedMatches, Trophy};
use session::SavedGame;

/// The latest game of each kind. Each can be played without disturbing the others.
#[derive(Debug, Default)]
pub(super) struct Sessions(pub(super) HashMap<SessionKind, FortuneSession>);

impl Sessions {
    /// Opens the daily puzzle that a profile holds, and no match yet.
    pub(super) fn with_daily(profile: &Profile, library: &Library) -> Self {
        let open = |attempt| FortuneSession::new(SavedGame::Daily(attempt), library.clone());
        Self(
            profile
                .daily
                .attempt
                .iter()
                .map(|attempt| (SessionKind::Daily, open(attempt.clone())))
                .collect(),
        )
    }

    /// Replaces the match with the latest one that `saved` holds.
    pub(super) fn resume_match(&mut self, saved: &SavedMatches, library: &Library) {
        let open = |latest| FortuneSession::new(SavedGame::Match(latest), library.clone());
        self.0.remove(&SessionKind::Match);
        self.0.extend(saved.latest.clone().map(|latest| (SessionKind::Match, open(latest))));
    }
}

/// The handle for one game of Wheel of Fortune. Each move is saved before it returns.
pub(crate) struct Fortune<'a> {
    pub(super) kind: SessionKind,
    pub(super) session: &'a mut FortuneSession,
    pub(super) records: &'a mut Records,
}

/// Changes that are saved.
impl Fortune<'_> {
    /// Makes a person's move, which the host can undo.
    pub(crate) fn play(&mut self, action: Move) -> Result<Vec<Event>, Refusal> {
        self.change(|session| session.play(action))
    }

    /// Makes a move of the computer or of a timer. An undo passes over such a move, because
    /// undoing it alone would only bring it again. In a race it would not, as Undo stops the clock.
    pub(crate) fn play_automatic(&mut self, action: Move) -> Result<Vec<Event>, Refusal> {
        if self.session.game().format().is_race() {
            return self.play(action);
        }
        self.change(|session| session.apply(action))
    }

    /// Takes back the last move that a person made.
    pub(crate) fn undo(&mut self) -> Result<(), HostRefusal> {
        self.change(|session| session.undo().map(|()| Vec::new())).map(drop)
    }

    /// Goes back to the last answer that was judged, and gives the opposite verdict.
    pub(crate) fn overrule(&mut self) -> Result<Vec<Event>, HostRefusal> {
        self.change(FortuneSession::overrule)
    }

    /// Gives a player another name. An undo does not take that back.
    pub(crate) fn rename(&mut self, seat: Seat, name: &str) -> Result<(), HostRefusal> {
        self.session.rename(seat, name).map(|()| self.keep_player(seat))
    }

    /// Lets a team join the game. An undo does not take that back.
    pub(crate) fn add_team(&mut self, name: &str) -> Result<(), HostRefusal> {
        let seat = Seat(self.session.game().players().len());
        self.session.add_team(name).map(|()| self.keep_player(seat))
    }

    /// Puts the player in `seat` into the set-ups, so that the next game has that player too.
    fn keep_player(&mut self, seat: Seat) {
        if let SavedGame::Match(Match { setup, game, .. }) = &mut self.session.saved {
            let player = game.players()[seat.0].contestant();
            let next = &mut self.records.matches_mut().setup;
            let is_for_same_players = next.players.len() == setup.players.len() && !setup.is_solo();
            for setup in [setup].into_iter().chain(is_for_same_players.then_some(next)) {
                match setup.players.get_mut(seat.0) {
                    Some(seated) => seated.clone_from(player),
                    None => setup.players.push(player.clone()),
                }
            }
        }
        self.save();
    }

    /// Makes this the game on screen: the answers window follows it, and a race's clock is stopped.
    pub(crate) fn resume(&mut self) {
        self.session.is_race_clock_running = false;
        let class = self.records.now.class.as_ref().map(|class| class.name.clone());
        if self.session.has_host() && self.records.profile().latest_class != class {
            self.records.profile_mut().latest_class = class;
            self.records.save();
        }
    }

    pub(crate) fn show_hint(&mut self) {
        self.session.saved.game_mut().show_hint();
        self.save();
    }

    /// Changes the session and, unless that is refused, updates the profile and saves it.
    fn change<E>(
        &mut self,
        change: impl FnOnce(&mut FortuneSession) -> Result<Vec<Event>, E>,
    ) -> Result<Vec<Event>, E> {
        let was_over = self.session.game().is_over();
        let trophies_before = trophies::counted_by(&self.session.saved);
        let events = change(self.session)?;
        if self.kind != SessionKind::PastDaily {
            self.records
                .recount_trophies(trophies_before, trophies::counted_by(&self.session.saved));
        }
        if self.session.is_hosted() {
            // A trophy belongs to the host's profile, and means nothing to the room.
            self.records.new_trophies.clear();
        }
        self.record_result(was_over);
        if events.iter().any(|event| matches!(event, Event::Began(_))) {
            let phrase = &self.session.game().board().puzzle().phrase;
            self.records.matches_mut().seen.record(phrase);
        }
        self.save();
        Ok(events)
    }

    /// Counts a game that has just ended, or takes that back if the host has changed its ending.
    fn record_result(&mut self, was_over: bool) {
        match &self.session.saved {
            SavedGame::Match(saved) if saved.game.format().is_practice() => {}
            SavedGame::Match(saved) => {
                let record = &mut self.records.profile_mut().statistics.fortune;
                if let Some(earlier) = self.session.record_before_result.take() {
                    *record = earlier;
                } else if was_over {
                    // It ended in an earlier run, which counted it.
                    return;
                }
                if saved.game.is_over() {
                    self.session.record_before_result = Some(record.clone());
                    record.record(&saved.game);
                }
            }
            SavedGame::Daily(attempt) if attempt.game.is_over() => {
                let Attempt { date, game, squares } = attempt;
                let par = self.session.computer_players.par(*date, game.board().puzzle().clone());
                let (score, parts) = (game.current().total(), game.score_parts());
                let result = DailyResult { score, squares: squares.clone(), parts, par };
                self.records.daily_mut(self.kind).record(*date, result);
                let streak = self.records.profile().daily.streak(*date);
                self.records.raise_progress(Trophy::Week, streak);
            }
            SavedGame::Daily(_) => {}
        }
    }

    fn save(&mut self) {
        self.session.saved.copy_to(self.kind, self.records);
        self.records.save();
    }
}

/// Changes between two moves. They need no save of their own.
impl Fortune<'_> {
    /// Takes a player's choice for their turn. Returns its move, or `None` if an answer or a
    /// vowel has to be given first.
    pub(crate) fn choose(&mut self, choice: TurnChoice) -> Result<Option<Move>, Refusal> {
        match choice {
            TurnChoice::Spin => return Ok(Some(Move::Spin)),
            TurnChoice::Pass => return Ok(Some(Move::Pass)),
            TurnChoice::Buy => self.session.game().can_buy()?,
            TurnChoice::Solve => {}
        }
        self.session.pending = Some(choice);
        Ok(None)
    }

    /// Takes back a choice to solve or to buy.
    pub(crate) fn cancel_choice(&mut self) {
        self.session.pending = None;
    }

    /// Starts or pauses the clock that turns the tiles of a race.
    pub(crate) fn set_race_clock(&mut self, is_running: bool) {
        self.session.is_race_clock_running = is_running;
    }

    /// Counts time against the match's time limit, if it has one. The next move saves it.
    pub(crate) fn pass_time(&mut self, time: Duration) {
        if let SavedGame::Match(saved) = &mut self.session.saved
            && saved.setup.time_limit().is_some()
        {
            saved.played = saved.played.saturating_add(time);
        }
    }

    /// Takes a second off the bonus clock. If that was the last, returns the move that ends the
    /// round. Play it as a person's move, so that the host can undo it for an answer in time.
    pub(crate) fn count_bonus_second(&mut self) -> Option<Move> {
        self.session.bonus_seconds = self.session.bonus_clock()?.saturating_sub(1);
        (self.session.bonus_seconds == 0).then_some(Move::Pass)
    }
}
