//! People's moves in Wheel of Fortune, and the host's ways of putting them right.

use super::{Arcade, Flow};
use crate::games::fortune::{Event, Game, HostMove, Move, Refusal, Seat};
use crate::profile::{FortuneRecord, Setup};
use crate::text::clean;

const UNDO_STEPS: usize = 100;

/// It is not saved.
#[derive(Debug, Default)]
pub(super) struct History {
    /// The game before each move, and the verdict that could then have been overruled.
    steps: Vec<(Checkpoint, Option<Verdict>)>,
    verdict: Option<Verdict>,
}

/// What there is to go back to. The game holds its own chance, so the same spin comes again.
#[derive(Clone, Debug)]
struct Checkpoint {
    game: Game,
    record: FortuneRecord,
}

/// The latest ruling on an answer to the puzzle on the board.
#[derive(Clone, Debug)]
struct Verdict {
    before: Checkpoint,
    was_right: bool,
}

impl History {
    pub(super) fn forget_verdict(&mut self) {
        self.verdict = None;
    }

    fn remember(&mut self, step: (Checkpoint, Option<Verdict>)) {
        self.steps.push(step);
        self.steps.drain(..self.steps.len().saturating_sub(UNDO_STEPS));
    }

    fn games(&mut self) -> impl Iterator<Item = &mut Game> {
        let steps = self.steps.iter_mut().flat_map(|(checkpoint, verdict)| {
            verdict.iter_mut().map(|verdict| &mut verdict.before).chain([checkpoint])
        });
        let latest = self.verdict.iter_mut().map(|verdict| &mut verdict.before);
        steps.chain(latest).map(|checkpoint| &mut checkpoint.game)
    }
}

impl Arcade {
    /// Makes a person's move, which can be undone.
    pub(crate) fn play_fortune(&mut self, action: Move) -> Result<Vec<Event>, Refusal> {
        if self.is_at_daily {
            return self.advance_fortune(action);
        }
        let (before, verdict) = (self.checkpoint()?, self.history.verdict.clone());
        let is_answer = matches!(action, Move::Solve(_) | Move::Host(HostMove::Accept));
        let events = self.advance_fortune(action)?;
        match events.first() {
            Some(Event::Wrong(..) | Event::BonusLost(_)) => {
                self.history.verdict = Some(Verdict { before: before.clone(), was_right: false });
            }
            Some(Event::Solved(..)) if is_answer => {
                self.history.verdict = Some(Verdict { before: before.clone(), was_right: true });
            }
            // Going back to the verdict would take these back without a word.
            Some(Event::Corrected(..) | Event::Finished) => self.history.forget_verdict(),
            _ => {}
        }
        self.history.remember((before, verdict));
        Ok(events)
    }

    /// Takes back the last move that a person made, and says whether there was one.
    pub(crate) fn undo_fortune(&mut self) -> bool {
        let Some((checkpoint, verdict)) = self.history.steps.pop() else { return false };
        self.history.verdict = verdict;
        self.go_back_to(checkpoint);
        self.save();
        true
    }

    /// Whose answer was judged last, and whether it was found right, if that can be overruled.
    pub(crate) fn verdict(&self) -> Option<(&str, bool)> {
        let Verdict { before, was_right } = self.history.verdict.as_ref()?;
        Some((before.game.current().name(), *was_right))
    }

    /// Goes back to the last verdict, and gives the other. Moves since then are dropped.
    pub(crate) fn overrule(&mut self) -> Result<Vec<Event>, Refusal> {
        let verdict = self.history.verdict.clone().ok_or(Refusal::NotNow)?;
        let step = (self.checkpoint()?, Some(verdict.clone()));
        self.go_back_to(verdict.before);
        let ruling = if verdict.was_right { HostMove::Reject } else { HostMove::Accept };
        let events = self.play_fortune(Move::Host(ruling))?;
        self.history.steps.pop();
        self.history.remember(step);
        Ok(events)
    }

    /// Gives a player another name, which no undo takes back. The error is a sentence for the host.
    pub(crate) fn rename(&mut self, seat: Seat, name: &str) -> Result<(), String> {
        let (name, most) = (clean(name), Setup::NAME_LENGTH);
        let latest = self.profile.fortune.latest.as_mut().ok_or(Refusal::NotNow.to_string())?;
        let players = latest.game.players();
        let bearer = players.iter().position(|p| p.name().to_lowercase() == name.to_lowercase());
        if seat.0 >= players.len() {
            return Err(Refusal::NoSuchPlayer.to_string());
        } else if !(1..=most).contains(&name.chars().count()) {
            return Err(format!("A name has 1 to {most} characters."));
        } else if bearer.is_some_and(|bearer| bearer != seat.0) {
            return Err("Another player has that name.".to_owned());
        }
        self.history.games().chain([&mut latest.game]).for_each(|game| game.rename(seat, &name));
        self.save();
        Ok(())
    }

    fn checkpoint(&self) -> Result<Checkpoint, Refusal> {
        let game = self.game().ok_or(Refusal::NotNow)?.clone();
        Ok(Checkpoint { game, record: self.profile.statistics.fortune.clone() })
    }

    fn go_back_to(&mut self, Checkpoint { mut game, record }: Checkpoint) {
        let Some(latest) = &mut self.profile.fortune.latest else { return };
        // A hint that has been seen stays seen.
        if latest.game.is_hint_shown() && latest.game.board().puzzle() == game.board().puzzle() {
            game.show_hint();
        }
        (latest.game, self.flow) = (game, Flow::default());
        self.profile.statistics.fortune = record;
    }
}
