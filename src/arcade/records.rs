//! The profile in use, with the store that saves it. Every game's handle writes to these.

use super::{Calendar, SessionKind};
use crate::games::Money;
use crate::profile::{Class, DailyHistory, Profile, SavedMatches, Store, Trophy};

/// The state that moves change and that screens show.
#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    pub(crate) profile: Profile,
    /// The class that is open.
    pub(super) class: Option<Class>,
    /// The attempt and the result of [`SessionKind::PastDaily`]. They are not saved.
    pub(super) past_daily: DailyHistory,
    /// What slots have won or lost since the program started. It is not saved.
    pub(crate) slots_gain: Money,
    /// What roulette has won or lost since the program started. It is not saved.
    pub(crate) roulette_gain: Money,
}

impl Snapshot {
    pub(super) fn new(profile: Profile) -> Self {
        Self {
            profile,
            class: None,
            past_daily: DailyHistory::default(),
            slots_gain: Money::ZERO,
            roulette_gain: Money::ZERO,
        }
    }

    /// The history that a daily puzzle of this kind belongs to.
    pub(super) fn daily(&self, kind: SessionKind) -> &DailyHistory {
        if kind == SessionKind::PastDaily { &self.past_daily } else { &self.profile.daily }
    }

    /// The set-up and the games of the open class, or those that belong to no class.
    pub(super) fn matches(&self) -> &SavedMatches {
        self.class.as_ref().map_or(&self.profile.fortune, |class| &class.fortune)
    }
}

#[derive(Debug)]
pub(super) struct Records {
    pub(super) now: Snapshot,
    pub(super) store: Store,
    pub(super) calendar: Calendar,
    /// Whether the open class has changed since it was last staged.
    pub(super) has_class_changed: bool,
    /// Trophies that have been earned, and that the player has not been told of yet.
    pub(super) new_trophies: Vec<Trophy>,
}

impl Records {
    pub(super) fn new(profile: Profile, store: Store) -> Self {
        Self {
            now: Snapshot::new(profile),
            store,
            calendar: Calendar::default(),
            has_class_changed: false,
            new_trophies: Vec::new(),
        }
    }

    pub(super) fn profile(&self) -> &Profile {
        &self.now.profile
    }

    pub(super) fn profile_mut(&mut self) -> &mut Profile {
        &mut self.now.profile
    }

    pub(super) fn matches_mut(&mut self) -> &mut SavedMatches {
        self.has_class_changed = self.now.class.is_some();
        self.now.class.as_mut().map_or(&mut self.now.profile.fortune, |class| &mut class.fortune)
    }

    pub(super) fn daily_mut(&mut self, kind: SessionKind) -> &mut DailyHistory {
        let Snapshot { past_daily, profile, .. } = &mut self.now;
        if kind == SessionKind::PastDaily { past_daily } else { &mut profile.daily }
    }

    pub(super) fn save(&mut self) {
        if let Some(class) = self.now.class.as_ref().filter(|_| self.has_class_changed) {
            class.stage(self.store.folder());
        }
        self.has_class_changed = false;
        self.store.save(&self.now.profile);
    }

    /// Raises a trophy's progress to `progress`, unless it is further already.
    pub(super) fn raise_progress(&mut self, trophy: Trophy, progress: u32) {
        let trophies = &mut self.now.profile.trophies;
        let had_it = trophies.has(trophy);
        trophies.raise_to(trophy, progress);
        if !had_it && trophies.has(trophy) {
            self.new_trophies.push(trophy);
        }
    }

    /// Awards a trophy whose goal is to do something once.
    pub(super) fn award_if(&mut self, is_earned: bool, trophy: Trophy) {
        self.raise_progress(trophy, is_earned.into());
    }

    /// Updates the trophies after a game has changed. The lists have an entry for each time that
    /// the game counted towards a trophy, before the change and after it. What an undo has
    /// removed from the game is therefore taken back.
    pub(super) fn recount_trophies(&mut self, mut before: Vec<Trophy>, after: Vec<Trophy>) {
        for trophy in after {
            if let Some(index) = before.iter().position(|&counted| counted == trophy) {
                before.swap_remove(index);
            } else {
                let count = self.now.profile.trophies.count(trophy);
                self.raise_progress(trophy, count.saturating_add(1));
            }
        }
        for trophy in before {
            self.now.profile.trophies.take_back_one(trophy);
        }
    }
}
