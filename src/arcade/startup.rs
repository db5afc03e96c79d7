//! What the command line asks a front end to show first.

use std::path::PathBuf;

use super::{GameKind, GameWatcher};
use crate::games::Seed;
use crate::games::recursion::Lesson;
use crate::packs::{Caution, ListToEdit};
use crate::profile::Setup;

#[derive(Debug, Default)]
pub(crate) struct Startup {
    pub(crate) screen: StartScreen,
    /// Messages that the player must read before that screen.
    pub(crate) notices: Vec<String>,
}

/// The first screen of a run. Both front ends must handle every variant.
#[derive(Debug, Default)]
pub(crate) enum StartScreen {
    #[default]
    Menu,
    Game(GameKind),
    /// A new game of Wheel of Fortune has started, in spite of these warnings about its lists.
    /// They are for the host, and not for an audience.
    Playing(Vec<Caution>),
    /// The unfinished game goes on. If this has a set-up, the player may start that instead.
    Continuing(Option<Setup>),
    /// This game starts only if the player agrees to lose the unfinished one.
    ConfirmNewGame(Setup),
    /// This game has not started, because the host should first see a problem with its set-up, such
    /// as a list that may have been misread.
    Setup(Setup),
    /// The recursion game, with its function chosen.
    Lesson(Lesson),
    Daily,
    /// The odds lab, with the seed of its first experiment if one was given.
    Lab(Option<Seed>),
    Editor(ListToEdit),
    /// A file that the player wants to open, usually a list.
    File(PathBuf),
    /// The host's window, which shows the answers of a game in another window.
    Host(Box<GameWatcher>),
}
