//! The earlier states of a game, for the host's Undo and Overrule. They are not saved.

use crate::games::fortune::{Game, Seat};

const MAX_UNDO_STEPS: usize = 100;

/// The judgement of an answer to the puzzle on the board.
#[derive(Clone, Debug)]
pub(super) struct Verdict {
    /// The game just before the answer was given.
    pub(super) game_before: Game,
    /// Whose answer it was.
    pub(super) seat: Seat,
    pub(super) was_right: bool,
}

/// The state before one of a person's moves. A game holds its own random stream, so the same
/// spin comes again after an undo.
#[derive(Debug)]
pub(super) struct UndoStep {
    pub(super) game: Game,
    /// The verdict that could have been overruled at that moment.
    pub(super) verdict: Option<Verdict>,
}

#[derive(Debug, Default)]
pub(super) struct History {
    steps: Vec<UndoStep>,
    /// The verdict that can be overruled now.
    pub(super) verdict: Option<Verdict>,
}

impl History {
    pub(super) fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub(super) fn push(&mut self, step: UndoStep) {
        self.steps.push(step);
        self.steps.drain(..self.steps.len().saturating_sub(MAX_UNDO_STEPS));
    }

    pub(super) fn pop(&mut self) -> Option<UndoStep> {
        self.steps.pop()
    }

    pub(super) fn forget_verdict(&mut self) {
        self.verdict = None;
    }

    /// Every state of the game that is kept.
    pub(super) fn games_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        let in_steps = self.steps.iter_mut().flat_map(|UndoStep { game, verdict }| {
            verdict.iter_mut().map(|verdict| &mut verdict.game_before).chain([game])
        });
        in_steps.chain(self.verdict.iter_mut().map(|verdict| &mut verdict.game_before))
    }
}
