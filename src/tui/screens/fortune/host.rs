//! The host's panel. Its commands need a panel of their own, because during play the letter keys
//! are used to call letters.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;

use super::view::View;
use crate::arcade::{FortuneSession, HostCommand};
use crate::games::fortune::{Account, Game, HostMove, Phase, Seat, Segment};
use crate::narration::{Wording, fortune as words};
use crate::tui::input::Key::{Char, Enter, Esc, Tab};
use crate::tui::keys::{KeyGroup, Keymap, Keys};
use crate::tui::stage::Stage;
use crate::tui::widgets::{ClickTargets, Entry, Field, Form, FormAction, FormState, panel};

const MAX_INPUT_LENGTH: usize = 40;
const MAX_WIDTH: u16 = 96;
/// The number of commands in the first of two columns.
const COLUMN_LENGTH: u16 = 7;

const COMMANDS: [(Keys, HostCommand); 14] = [
    (Keys::new("u", &[Char('u')]), HostCommand::Undo),
    (Keys::new("o", &[Char('o')]), HostCommand::Overrule),
    (Keys::new("a", &[Char('a')]), HostCommand::Play(HostMove::Accept)),
    (Keys::new("g", &[Char('g')]), HostCommand::AcceptFromAnyTeam),
    (Keys::new("r", &[Char('r')]), HostCommand::Play(HostMove::Reject)),
    (Keys::new("p", &[Char('p')]), HostCommand::Play(HostMove::PassTurn)),
    (Keys::new("s", &[Char('s')]), HostCommand::Play(HostMove::SkipPuzzle)),
    (Keys::new("c", &[Char('c')]), HostCommand::CorrectScore),
    (Keys::new("t", &[Char('t')]), HostCommand::Rename),
    (Keys::new("+", &[Char('+')]), HostCommand::AddTeam),
    (Keys::new("f", &[Char('f')]), HostCommand::Play(HostMove::JumpTo(Segment::FinalSpin))),
    (Keys::new("b", &[Char('b')]), HostCommand::Play(HostMove::JumpTo(Segment::Bonus))),
    (Keys::new("e", &[Char('e')]), HostCommand::Play(HostMove::Finish)),
    (Keys::new("n", &[Char('n')]), HostCommand::NewGame),
];

/// What a key or a click does in the host's panel.
#[derive(Clone, Copy, Debug)]
pub(crate) enum PanelAction {
    Form(FormAction),
    /// Opens the field of the selected row, with this first character.
    StartTyping(char),
    /// Moves to the other column of commands.
    Across,
    /// Answers yes to the question about a command.
    Confirm,
    /// Leaves a question, and shows the commands again.
    Back,
    Close,
}

/// What the panel asks its screen to do.
#[derive(Clone, Debug)]
pub(super) enum PanelRequest {
    Command(HostCommand),
    /// The host has answered yes to the question about this command.
    Confirmed(HostCommand),
    Rename(Seat, String),
    AddTeam(String),
    Close,
}

/// The error for a corrected score that is not a whole number.
#[derive(Debug, thiserror::Error)]
#[error("Type a whole number, such as 1400 or -1000. +500 adds to the score.")]
pub(super) struct NotAnAmount;

#[derive(Debug, Default)]
pub(super) struct HostPanel {
    form: FormState,
    /// The command that is waiting for a team, an amount, a name or a yes.
    asking_about: Option<HostCommand>,
}

/// A command's label in the panel, which names the player whom it would affect.
fn label(command: HostCommand, session: &FortuneSession) -> String {
    use HostCommand::{Overrule, Play};
    let (game, who) = (session.game(), session.game().current().name());
    let has_turn = !matches!(
        game.phase(),
        Phase::TossUp | Phase::Race | Phase::Break { .. } | Phase::Over { .. }
    );
    match (command, session.verdict(), &game.results(None).winners().collect::<Vec<_>>()[..]) {
        (Overrule, Some((who, true)), _) => format!("Overrule: wrong for {who}"),
        (Overrule, Some((who, false)), _) => format!("Overrule: right for {who}"),
        (Play(HostMove::Accept), ..) if game.takes_answer() => format!("Accept from {who}"),
        (Play(HostMove::Reject), ..) if game.takes_answer() => format!("Reject from {who}"),
        (Play(HostMove::PassTurn), ..) if has_turn => format!("Pass the turn of {who}"),
        (Play(HostMove::Finish), _, [leader]) => format!("Finish, won by {}", leader.name),
        _ => description(command).to_owned(),
    }
}

/// What a command does, for the help page and the manual.
fn description(command: HostCommand) -> &'static str {
    match command {
        HostCommand::Undo => "Undo the last move",
        HostCommand::Overrule => "Overrule the last verdict",
        HostCommand::Play(HostMove::Accept) => "Accept a spoken answer",
        HostCommand::Play(HostMove::Reject) => "Reject a spoken answer",
        HostCommand::Play(HostMove::PassTurn) => "Pass the turn",
        HostCommand::Play(HostMove::JumpTo(Segment::Bonus)) => "Jump to the bonus round",
        HostCommand::Play(HostMove::JumpTo(_)) => "Jump to the final spin",
        HostCommand::Play(HostMove::Finish) => "Finish now",
        HostCommand::Play(_) => "Skip this puzzle",
        HostCommand::AcceptFromAnyTeam => "Give the answer to any team",
        HostCommand::CorrectScore => "Correct a score",
        HostCommand::Rename => "Rename a team",
        HostCommand::AddTeam => "Add a team",
        HostCommand::NewGame => "Start a new game",
    }
}

/// The scores that the host can correct now: each account of each player.
fn correctable_scores(game: &Game) -> Vec<(Seat, Account)> {
    let accounts = |seat| game.accounts().iter().map(move |&account| (Seat(seat), account));
    (0..game.players().len()).flat_map(accounts).collect()
}

impl HostPanel {
    pub(super) fn height(stage: Stage) -> u16 {
        COLUMN_LENGTH * stage.control.height * (1 + u16::from(stage.is_narrow())) + 2
    }

    /// Opens the panel at the question that comes before `command`.
    pub(super) fn asking_about(command: HostCommand) -> Self {
        let mut panel = Self { asking_about: Some(command), ..Self::default() };
        panel.form.field =
            (command == HostCommand::AddTeam).then(|| Field::new("", MAX_INPUT_LENGTH));
        panel
    }

    pub(super) fn shows_commands(&self) -> bool {
        self.asking_about.is_none()
    }

    /// The question about a command that cannot be taken lightly.
    pub(super) fn dialog(&self) -> Option<(&'static str, String)> {
        let command =
            self.asking_about.filter(|command| matches!(command, HostCommand::Play(_)))?;
        Some(("Host", format!("{}? This ends the puzzle in play.", description(command))))
    }

    pub(super) fn keys(&self, session: &FortuneSession, stage: Stage) -> Keymap<PanelAction> {
        let (mut keys, game) = (Keymap::new(), session.game());
        let choose = |index| PanelAction::Form(FormAction::Choose(index));
        match self.asking_about {
            Some(HostCommand::Play(_)) => {
                keys.add(Keys::YES, "Yes", PanelAction::Confirm);
                keys.add(Keys::new("n", &[Char('n'), Enter, Esc]), "No", PanelAction::Close);
            }
            Some(command) if self.form.field.is_some() => {
                let what =
                    if command == HostCommand::CorrectScore { "the amount" } else { "the name" };
                keys = keys.with(self.form.field_keys(what), PanelAction::Form);
                keys.add_group(KeyGroup::UP_DOWN_ONLY, "Move", |step| {
                    PanelAction::Form(FormAction::Move(step))
                });
            }
            Some(command) => {
                let rows_each =
                    if command == HostCommand::CorrectScore { game.accounts().len() } else { 1 };
                keys.add_group(KeyGroup::numbers(game.players().len()), "That team", move |seat| {
                    choose(seat * rows_each)
                });
                keys.add_group(KeyGroup::ALPHANUMERIC, "Type the name", PanelAction::StartTyping)
                    .enabled_if(command == HostCommand::Rename)
                    .without_button();
                keys.add(Keys::new("+", &[Char('+')]), "Add to it", PanelAction::StartTyping('+'))
                    .enabled_if(command == HostCommand::CorrectScore);
                keys = keys.with(self.form.keys(Some("Choose"), false), PanelAction::Form);
                keys.add(Keys::ESC, "Back", PanelAction::Back);
            }
            None => {
                for (index, (command_keys, command)) in COMMANDS.into_iter().enumerate() {
                    keys.add(command_keys, label(command, session), choose(index))
                        .without_button()
                        .detail(description(command));
                }
                keys = keys.with(self.form.keys(Some("Choose"), false), PanelAction::Form);
                keys.add_group(KeyGroup::LEFT_RIGHT, "Other column", |_| PanelAction::Across)
                    .without_button()
                    .enabled_if(!stage.is_narrow());
                keys.add(Keys::new("Esc", &[Esc, Tab]), "Back", PanelAction::Close);
            }
        }
        keys
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.form.paste(text);
    }

    /// Handles an action, and returns what the screen must do as a result, if anything.
    pub(super) fn update(
        &mut self,
        action: PanelAction,
        session: &FortuneSession,
        wording: Wording,
    ) -> Result<Option<PanelRequest>, NotAnAmount> {
        let count = self.entries(session, wording).len();
        let action = match action {
            PanelAction::Form(FormAction::CloseField) | PanelAction::Back => {
                *self = Self::default();
                return Ok(None);
            }
            PanelAction::StartTyping(first) => {
                self.form.field = Some(Field::new(&first.to_string(), MAX_INPUT_LENGTH));
                return Ok(None);
            }
            PanelAction::Form(action) => action,
            PanelAction::Across => FormAction::Move(count.cast_signed() / 2),
            PanelAction::Confirm => return Ok(self.asking_about.map(PanelRequest::Confirmed)),
            PanelAction::Close => return Ok(Some(PanelRequest::Close)),
        };
        self.form.apply(action, count);
        let (index, text) = (self.form.selected, self.form.text().to_owned());
        Ok(Some(match (action, self.asking_about) {
            (FormAction::Choose(_), None) => PanelRequest::Command(COMMANDS[index].1),
            (FormAction::Choose(_), Some(HostCommand::AcceptFromAnyTeam)) => {
                PanelRequest::Command(HostCommand::Play(HostMove::AcceptFrom(Seat(index))))
            }
            (FormAction::Choose(_), _) => {
                self.form.field = Some(Field::new("", MAX_INPUT_LENGTH));
                return Ok(None);
            }
            (FormAction::Submit, Some(HostCommand::Rename)) => {
                PanelRequest::Rename(Seat(index), text)
            }
            (FormAction::Submit, Some(HostCommand::AddTeam)) => PanelRequest::AddTeam(text),
            (FormAction::Submit, _) => {
                // The host may copy the way in which the cards write thousands.
                let amount = if wording.phrases.thousands == "," {
                    text
                } else {
                    text.replace([' ', '.'], "")
                };
                let score = correctable_scores(session.game()).get(index).copied();
                let correction = score
                    .and_then(|(seat, account)| session.game().correction(seat, account, &amount));
                PanelRequest::Command(HostCommand::Play(correction.ok_or(NotAnAmount)?))
            }
            _ => return Ok(None),
        }))
    }

    /// The rows to list: the commands or, during a prompt, the players or their scores.
    fn entries(&self, session: &FortuneSession, wording: Wording) -> Vec<Entry> {
        let game = session.game();
        let command = |(keys, command): (Keys, HostCommand)| {
            Entry::plain(format!("{}  {}", keys.label, label(command, session)), "")
        };
        let numbered = |seat: usize| format!("{}  {}", seat + 1, game.players()[seat].name());
        let score = |(seat, account): (Seat, Account)| {
            let label = format!(
                "{}, {}",
                numbered(seat.0),
                words::account_name(game, account, wording.unit)
            );
            Entry::plain(label, wording.amount(game.players()[seat.0].money(account)))
        };
        match self.asking_about {
            None | Some(HostCommand::Play(_)) => COMMANDS.map(command).into(),
            Some(HostCommand::CorrectScore) => {
                correctable_scores(game).into_iter().map(score).collect()
            }
            Some(HostCommand::AddTeam) => vec![Entry::plain("Its name", " ")],
            Some(_) => {
                (0..game.players().len()).map(|seat| Entry::plain(numbered(seat), " ")).collect()
            }
        }
    }

    pub(super) fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<super::Action>,
        view: View,
    ) {
        let (theme, stage, area) =
            (view.cx.theme(), view.cx.stage(), area.centered_horizontally(Length(MAX_WIDTH)));
        let entries = self.entries(view.session, view.wording);
        let inside = panel(theme, self.asking_about.map_or("Host", description), area, buf);
        let columns = 1 + u16::from(self.asking_about.is_none() && !stage.is_narrow());
        let form = Form { columns, panel: area, ..Form::new(theme, stage, &self.form, &entries) };
        targets.render(form, inside, buf, |action| super::Action::Host(PanelAction::Form(action)));
    }
}
