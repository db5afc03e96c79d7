//! The host's panel. Its commands need a panel of their own, because during play the letter keys
//! are used to call letters.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;
use tui_input::InputRequest;

use crate::arcade::{FortuneSession, HostCommand};
use crate::cycle::cycle_index;
use crate::games::fortune::{Account, Game, HostMove, Phase, Seat, Segment};
use crate::narration::{Unit, fortune as words};
use crate::tui::input::Key::{Char, Enter, Esc, Tab};
use crate::tui::keys::{Direction, KeyGroup, Keymap, Keys, Step};
use crate::tui::label::WrappedText;
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{
    ClickTargets, Entry, Field, FieldView, Form, ScrollOffset, ScrollingForm, panel,
};

const MAX_INPUT_LENGTH: usize = 40;
const MAX_WIDTH: u16 = 96;
/// The number of commands in the first of the two columns.
const COLUMN_LENGTH: usize = 7;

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
    Move(Direction),
    /// Selects the entry at this index and, if it is a command, runs it.
    Choose(usize),
    Edit(InputRequest),
    Submit,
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
    selected: usize,
    scroll: ScrollOffset,
    /// The command that is waiting for a team, an amount, a name or a yes, and what has been typed.
    prompt: Option<(HostCommand, Field)>,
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
    pub(super) const ROWS: u16 = 9;

    /// Opens the panel at the question that comes before `command`.
    pub(super) fn asking_about(command: HostCommand) -> Self {
        Self { prompt: Some((command, Field::new("", MAX_INPUT_LENGTH))), ..Self::default() }
    }

    pub(super) fn keys(&self, session: &FortuneSession) -> Keymap<PanelAction> {
        let mut keys = Keymap::new();
        let down = |down: Step| PanelAction::Move(Direction { down, across: 0 });
        if let Some((HostCommand::Play(_), _)) = self.prompt {
            keys.add(Keys::YES, "Yes", PanelAction::Submit);
            keys.add(Keys::new("n", &[Char('n'), Enter]), "No", PanelAction::Close);
            keys.add(Keys::ESC, "Back", PanelAction::Close);
            return keys;
        } else if let Some((HostCommand::AcceptFromAnyTeam, _)) = self.prompt {
            keys.add_group(
                KeyGroup::numbers(session.game().players().len()),
                "That team",
                PanelAction::Choose,
            );
            keys.add_group(KeyGroup::UP_DOWN, "Move", down);
            keys.add(Keys::ENTER, "Choose", PanelAction::Choose(self.selected));
            keys.add(Keys::ESC, "Back", PanelAction::Back);
            return keys;
        } else if let Some((command, _)) = self.prompt {
            let what = if command == HostCommand::CorrectScore { "the amount" } else { "the name" };
            keys.add_group(KeyGroup::UP_DOWN_ONLY, "Move", down);
            keys.add_group(KeyGroup::TEXT_FIELD, what, PanelAction::Edit);
            keys.add(Keys::ENTER, "Set", PanelAction::Submit);
            keys.add(Keys::ESC, "Back", PanelAction::Back);
            return keys;
        }
        keys.add_group(KeyGroup::ARROWS, "Move", PanelAction::Move);
        keys.add(Keys::ENTER, "Choose", PanelAction::Choose(self.selected));
        for (index, (command_keys, command)) in COMMANDS.into_iter().enumerate() {
            keys.add(command_keys, label(command, session), PanelAction::Choose(index))
                .in_footer_if(false)
                .detail(description(command));
        }
        keys.add(Keys::new("Esc", &[Esc, Tab]), "Back", PanelAction::Close);
        keys
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.prompt.iter_mut().for_each(|(_, field)| field.paste(text));
    }

    /// Handles an action, and returns what the screen must do as a result, if anything.
    pub(super) fn update(
        &mut self,
        action: PanelAction,
        session: &FortuneSession,
    ) -> Result<Option<PanelRequest>, NotAnAmount> {
        match (action, &mut self.prompt) {
            (PanelAction::Move(Direction { across, down }), _) => {
                let steps = across * COLUMN_LENGTH.cast_signed() + down;
                self.selected =
                    cycle_index(self.selected, steps, self.entries(session, Unit::default()).len());
            }
            (PanelAction::Choose(seat), Some((HostCommand::AcceptFromAnyTeam, _))) => {
                let command = HostCommand::Play(HostMove::AcceptFrom(Seat(seat)));
                return Ok(Some(PanelRequest::Command(command)));
            }
            (PanelAction::Choose(index), Some(_)) => self.selected = index,
            (PanelAction::Choose(index), None) => {
                self.selected = index;
                return Ok(COMMANDS.get(index).map(|&(_, command)| PanelRequest::Command(command)));
            }
            (PanelAction::Edit(edit), Some((_, field))) => field.edit(edit),
            (PanelAction::Submit, Some((command @ HostCommand::Play(_), _))) => {
                return Ok(Some(PanelRequest::Confirmed(*command)));
            }
            (PanelAction::Submit, Some((HostCommand::Rename, name))) => {
                return Ok(Some(PanelRequest::Rename(Seat(self.selected), name.text().to_owned())));
            }
            (PanelAction::Submit, Some((HostCommand::AddTeam, name))) => {
                return Ok(Some(PanelRequest::AddTeam(name.text().to_owned())));
            }
            (PanelAction::Submit, Some((_, amount))) => {
                let score = correctable_scores(session.game()).get(self.selected).copied();
                let correct =
                    |(seat, account)| session.game().correction(seat, account, amount.text());
                let correction = HostCommand::Play(score.and_then(correct).ok_or(NotAnAmount)?);
                return Ok(Some(PanelRequest::Command(correction)));
            }
            (PanelAction::Back, _) => *self = Self::default(),
            (PanelAction::Close, _) => return Ok(Some(PanelRequest::Close)),
            (PanelAction::Edit(_) | PanelAction::Submit, None) => {}
        }
        Ok(None)
    }

    /// The rows to list: the commands or, during a prompt, the players or their scores.
    fn entries(&self, session: &FortuneSession, unit: Unit) -> Vec<Entry> {
        let game = session.game();
        let command = |(keys, command): (Keys, HostCommand)| {
            Entry::plain(format!("{}  {}", keys.label, label(command, session)), "")
        };
        let score = |(seat, account): (Seat, Account)| {
            let player = &game.players()[seat.0];
            let label = format!("{}, {}", player.name(), words::account_name(game, account, unit));
            Entry::plain(label, unit.show(player.money(account)))
        };
        match self.prompt {
            None => COMMANDS.map(command).into(),
            Some((
                HostCommand::Rename | HostCommand::AcceptFromAnyTeam | HostCommand::AddTeam,
                _,
            )) => {
                let numbered = game.players().iter().zip(1..);
                numbered
                    .map(|(team, n)| Entry::plain(format!("{n}  {}", team.name()), ""))
                    .collect()
            }
            Some(_) => correctable_scores(game).into_iter().map(score).collect(),
        }
    }

    pub(super) fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<super::Action>,
        session: &FortuneSession,
        theme: &Theme,
        unit: Unit,
    ) {
        let (entries, area) =
            (self.entries(session, unit), area.centered_horizontally(Length(MAX_WIDTH)));
        let choose = |index| super::Action::Host(PanelAction::Choose(index));
        let Some((command, field)) = &self.prompt else {
            let columns =
                panel(theme, "Host", area, buf).layout::<2>(&Layout::horizontal([Fill(1); 2]));
            for ((entries, column), first) in
                entries.chunks(COLUMN_LENGTH).zip(columns).zip([0, COLUMN_LENGTH])
            {
                let selected = self.selected.checked_sub(first).unwrap_or(COLUMN_LENGTH);
                let form = Form { theme, entries, selected, label_width: 0 };
                targets.render(form, column, buf, |index| choose(first + index));
            }
            return;
        };
        if matches!(command, HostCommand::Play(_)) {
            let text = &Keys::yes_or_no(&format!(
                "{}? This ends the puzzle in play.",
                description(*command)
            ));
            let question = WrappedText { text, style: theme.bold(Role::Text) };
            return question.render(panel(theme, "Host", area, buf), buf);
        }
        let columns = Layout::horizontal([Length(48), Fill(1)]).spacing(1);
        let [list, side] = panel(theme, description(*command), area, buf).layout(&columns);
        let form = Form { theme, entries: &entries, selected: self.selected, label_width: 32 };
        let form = ScrollingForm { form, scroll: &self.scroll, panel: None };
        targets.render(form, list, buf, choose);
        if *command != HostCommand::AcceptFromAnyTeam {
            FieldView { theme, field }.render(side.centered_vertically(Length(1)), buf);
        }
    }
}
