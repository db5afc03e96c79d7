//! The classroom switch, which hides everything that looks like gambling.

use super::{Arcade, GameKind};

/// What decides whether the switch is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Classroom {
    /// The setting in the profile.
    #[default]
    AsSaved,
    /// It is on for this run, as `--classroom` asks.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has no flags"))]
    ThisRun,
    /// It is on for good, because this is a pupil's page.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page is locked"))]
    Locked,
}

#[derive(Debug, thiserror::Error)]
#[error("This page is for practice, so the switch stays on.")]
pub(crate) struct ClassroomLocked;

impl Arcade {
    pub(crate) fn with_classroom(self, classroom: Classroom) -> Self {
        Self { classroom, ..self }
    }

    pub(crate) fn is_classroom(&self) -> bool {
        self.classroom != Classroom::AsSaved || self.profile().settings.classroom
    }

    /// Turns the switch on or off, and saves that.
    pub(crate) fn set_classroom(&mut self, is_on: bool) -> Result<(), ClassroomLocked> {
        if matches!(self.classroom, Classroom::Locked) {
            return Err(ClassroomLocked);
        }
        self.classroom = Classroom::AsSaved;
        self.change_settings(|settings| settings.classroom = is_on);
        Ok(())
    }

    /// Whether a game may be played. In the classroom, slots and roulette may not.
    pub(crate) fn offers(&self, game: GameKind) -> bool {
        match game {
            GameKind::Fortune | GameKind::Recursion => true,
            GameKind::Slots | GameKind::Roulette => !self.is_classroom(),
        }
    }
}
