//! Carries out what the host asks for in the panel.

use super::FortuneScreen;
use super::host::{HostPanel, PanelRequest};
use crate::arcade::{Fortune, HostCommand, HostRefusal};
use crate::games::fortune::{HostMove, Move};
use crate::narration::fortune as words;
use crate::tui::context::Context;
use crate::tui::screens::new_game;

impl FortuneScreen {
    pub(super) fn handle_panel_request(&mut self, request: PanelRequest, cx: &mut Context) {
        match request {
            PanelRequest::Close => self.close_panel(cx),
            PanelRequest::Rename(seat, name) => self.use_name(|game| game.rename(seat, &name), cx),
            PanelRequest::AddTeam(name) => self.use_name(|game| game.add_team(&name), cx),
            PanelRequest::Command(command) => self.choose_command(command, cx),
            PanelRequest::Confirmed(command) => self.run_command(command, cx),
        }
    }

    /// If the name is refused, the field stays open so that it can be corrected.
    fn use_name(
        &mut self,
        change: impl FnOnce(&mut Fortune) -> Result<(), HostRefusal>,
        cx: &mut Context,
    ) {
        match self.update_game(cx, change) {
            Some(Err(refusal)) => self.show_refusal(refusal, cx),
            _ => self.close_panel(cx),
        }
    }

    fn close_panel(&mut self, cx: &mut Context) {
        self.host = None;
        self.set_timer(cx);
    }

    /// Runs a command, or first asks for what it needs. A refused command closes the panel, so that
    /// the next letter is not taken for another command.
    fn choose_command(&mut self, command: HostCommand, cx: &mut Context) {
        use HostCommand::{AcceptFromAnyTeam, AddTeam, CorrectScore, Play, Rename};
        match (
            self.session(cx).map_or(Err(HostRefusal::NoHost), |session| session.check(command)),
            command,
        ) {
            (Err(refusal), _) => {
                self.close_panel(cx);
                self.show_refusal(refusal, cx);
            }
            (
                _,
                AcceptFromAnyTeam
                | CorrectScore
                | Rename
                | AddTeam
                | Play(HostMove::JumpTo(_) | HostMove::Finish),
            ) => {
                self.host = Some(HostPanel::asking_about(command));
            }
            _ => self.run_command(command, cx),
        }
    }

    fn run_command(&mut self, command: HostCommand, cx: &mut Context) {
        self.close_panel(cx);
        match command {
            HostCommand::Play(action) => self.play(Move::Host(action), cx),
            #[expect(
                clippy::redundant_closure_for_method_calls,
                reason = "it must suit any lifetime"
            )]
            HostCommand::Overrule => {
                self.make_move(|fortune| fortune.overrule(), cx);
                self.message = format!("{} {}", self.wording(cx).phrases.overruled, self.message);
            }
            HostCommand::Undo => {
                self.update_game(cx, Fortune::undo);
                self.reset(words::UNDONE.to_owned());
                self.set_timer(cx);
            }
            HostCommand::NewGame => {
                let setup = self.session(cx).and_then(|session| session.setup().cloned());
                new_game::confirm_and_start(setup.unwrap_or_default(), cx);
            }
            // The panel turns each of these into another request, once it has the answer.
            HostCommand::AcceptFromAnyTeam
            | HostCommand::CorrectScore
            | HostCommand::Rename
            | HostCommand::AddTeam => {}
        }
    }
}
