//! The host's commands: when each is available, and what Undo, Overrule and Rename do.

use super::FortuneSession;
use super::history::{UndoStep, Verdict};
use crate::games::fortune::{Contestant, Event, Game, HostMove, Move, Refusal, Seat, Segment};
use crate::profile::Setup;
use crate::text::clean;

/// Something that only the host may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HostCommand {
    Undo,
    Overrule,
    /// A move that the rules of the game carry out.
    Play(HostMove),
    /// Asks which team gave a right answer, and then plays [`HostMove::AcceptFrom`].
    AcceptFromAnyTeam,
    CorrectScore,
    Rename,
    AddTeam,
    NewGame,
}

/// Why a host's command was refused. It displays as a sentence for the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum HostRefusal {
    #[error("This game has no undo, hint or host.")]
    NoHost,
    #[error(
        "There is no move to take back. Undo does not reach past a restart or a change of class."
    )]
    NothingToUndo,
    #[error(
        "There is no verdict to overrule. Overrule does not reach past a restart or a correction."
    )]
    NoVerdict,
    #[error("The game is over. Undo its last move first.")]
    GameOver,
    #[error(
        "Nobody may answer just now. To count an answer anyway, give it to a team by its number."
    )]
    NobodyMayAnswer,
    #[error("No puzzle is open to every team just now.")]
    NoOpenPuzzle,
    #[error("A race has no turns. Mark a team's answer with its number.")]
    NoTurnsInRace,
    #[error("Only a show has that, and only before it has begun.")]
    CannotJump,
    #[error("A name has 1 to {} characters.", Setup::MAX_NAME_CHARS)]
    NameLength,
    #[error("Another player has that name.")]
    NameTaken,
    #[error(
        "A team can join only before the bonus round, and a game has at most {}.",
        Game::MAX_PLAYERS
    )]
    CannotJoin,
    #[error(transparent)]
    Rules(#[from] Refusal),
}

impl FortuneSession {
    /// Whether this game has a host. The daily puzzle and a practice have none.
    pub(crate) fn has_host(&self) -> bool {
        self.setup().is_some() && !self.game().format().is_practice()
    }

    /// Whether somebody runs this game for others, as opposed to playing it alone from the menu.
    pub(crate) fn is_hosted(&self) -> bool {
        self.has_host() && self.setup().is_some_and(|setup| !setup.is_solo())
    }

    /// Checks that the host may give a command now.
    pub(crate) fn check(&self, command: HostCommand) -> Result<(), HostRefusal> {
        use HostCommand::{AcceptFromAnyTeam, AddTeam, CorrectScore, Overrule, Play, Undo};
        use HostMove::{Accept, AcceptFrom, PassTurn, Reject};
        let game = self.game();
        Err(match command {
            _ if !self.has_host() => HostRefusal::NoHost,
            Undo if self.history.is_empty() => HostRefusal::NothingToUndo,
            Overrule | AcceptFromAnyTeam | Play(Accept | AcceptFrom(_) | Reject | PassTurn)
                if game.format().is_race() =>
            {
                HostRefusal::NoTurnsInRace
            }
            Overrule if self.history.verdict.is_none() => HostRefusal::NoVerdict,
            AddTeam | CorrectScore | Play(_) if game.is_over() => HostRefusal::GameOver,
            AddTeam
                if game.players().len() == Game::MAX_PLAYERS
                    || game.segment() == Segment::Bonus =>
            {
                HostRefusal::CannotJoin
            }
            Play(AcceptFrom(seat)) if seat == game.turn() && game.takes_answer() => return Ok(()),
            AcceptFromAnyTeam | Play(AcceptFrom(_)) if !game.takes_answer_from_anyone() => {
                HostRefusal::NoOpenPuzzle
            }
            Play(Accept | Reject) if !game.takes_answer() => HostRefusal::NobodyMayAnswer,
            Play(HostMove::JumpTo(segment)) if !game.can_jump_to(segment) => {
                HostRefusal::CannotJump
            }
            _ => return Ok(()),
        })
    }

    /// The name of the player whose answer can be overruled, and whether it was judged right.
    pub(crate) fn verdict(&self) -> Option<(&str, bool)> {
        let Verdict { game_before, seat, was_right } = self.history.verdict.as_ref()?;
        Some((game_before.players().get(seat.0)?.name(), *was_right))
    }

    /// Applies a person's move, and keeps what Undo and Overrule need.
    pub(super) fn play(&mut self, action: Move) -> Result<Vec<Event>, Refusal> {
        let step = self.undo_step();
        let events = self.apply_and_note_verdict(action)?;
        self.history.push(step);
        Ok(events)
    }

    pub(super) fn undo(&mut self) -> Result<(), HostRefusal> {
        self.check(HostCommand::Undo)?;
        if let Some(UndoStep { game, verdict }) = self.history.pop() {
            self.history.verdict = verdict;
            self.restore(game);
        }
        Ok(())
    }

    /// Drops the moves since the last verdict, and gives the opposite one. It is one undo step.
    pub(super) fn overrule(&mut self) -> Result<Vec<Event>, HostRefusal> {
        self.check(HostCommand::Overrule)?;
        let step = self.undo_step();
        let verdict = step.verdict.clone().ok_or(HostRefusal::NoVerdict)?;
        self.restore(verdict.game_before);
        self.history.push(step);
        // A wrong answer that was given out of turn costs nothing.
        let was_out_of_turn = verdict.seat != self.game().turn()
            || (verdict.was_right && !self.game().takes_answer());
        if was_out_of_turn {
            self.history.forget_verdict();
            return Ok(vec![Event::Wrong(verdict.seat, None)]);
        }
        let ruling = if verdict.was_right { HostMove::Reject } else { HostMove::Accept };
        Ok(self.apply_and_note_verdict(Move::Host(ruling))?)
    }

    pub(super) fn rename(&mut self, seat: Seat, name: &str) -> Result<(), HostRefusal> {
        self.check(HostCommand::Rename)?;
        self.game().players().get(seat.0).ok_or(Refusal::NoSuchPlayer)?;
        let name = self.unused_name(seat, name)?;
        for game in self.history.games_mut().chain([self.saved.game_mut()]) {
            game.rename_player(seat, &name);
        }
        Ok(())
    }

    /// Without a name, the team gets the default one for its seat.
    pub(super) fn add_team(&mut self, name: &str) -> Result<(), HostRefusal> {
        self.check(HostCommand::AddTeam)?;
        let seat = Seat(self.game().players().len());
        let default = self.phrases().player_name(seat);
        let name = self.unused_name(seat, if name.trim().is_empty() { &default } else { name })?;
        for game in self.history.games_mut().chain([self.saved.game_mut()]) {
            game.add_player(Contestant::person(&name));
        }
        Ok(())
    }

    /// Tidies a name that was typed for `seat`, and checks it.
    fn unused_name(&self, seat: Seat, typed: &str) -> Result<String, HostRefusal> {
        let (name, players) = (clean(typed), self.game().players());
        let owner = players.iter().position(|p| p.name().to_lowercase() == name.to_lowercase());
        if !(1..=Setup::MAX_NAME_CHARS).contains(&name.chars().count()) {
            Err(HostRefusal::NameLength)
        } else if owner.is_some_and(|owner| owner != seat.0) {
            Err(HostRefusal::NameTaken)
        } else {
            Ok(name)
        }
    }

    fn undo_step(&self) -> UndoStep {
        UndoStep { game: self.game().clone(), verdict: self.history.verdict.clone() }
    }

    fn apply_and_note_verdict(&mut self, action: Move) -> Result<Vec<Event>, Refusal> {
        let game_before = self.game().clone();
        let is_answer = matches!(
            action,
            Move::Solve(_) | Move::Host(HostMove::Accept | HostMove::AcceptFrom(_))
        );
        let events = self.apply(action)?;
        match events.first() {
            Some(Event::Wrong(..) | Event::BonusLost(_)) => {
                let seat = game_before.turn();
                self.history.verdict = Some(Verdict { game_before, seat, was_right: false });
            }
            Some(&Event::Solved(seat, _)) if is_answer => {
                self.history.verdict = Some(Verdict { game_before, seat, was_right: true });
            }
            // Overruling an earlier verdict would silently take these back.
            Some(Event::Corrected(..) | Event::Finished) => self.history.forget_verdict(),
            _ => {}
        }
        Ok(events)
    }
}
