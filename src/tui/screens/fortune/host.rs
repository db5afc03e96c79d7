//! The host's panel. Its commands need a panel of their own, because during play the letter keys
//! are used to call letters.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;
use tui_input::InputRequest;

use crate::arcade::{FortuneSession, HostCommand};
use crate::cycle::cycle_index;
use crate::games::Money;
use crate::games::fortune::{Account, Game, HostMove, Phase, Seat, Segment};
use crate::narration::fortune as words;
use crate::tui::input::Key::{Char, Esc, Tab};
use crate::tui::keys::{Direction, KeyGroup, Keymap, Keys, Step};
use crate::tui::theme::Theme;
use crate::tui::widgets::{ClickTargets, Entry, Field, FieldView, Form, ScrollOffset, panel};

const MAX_INPUT_LENGTH: usize = 40;
const MAX_WIDTH: u16 = 96;
/// The number of commands in each of the two columns.
const COLUMN_LENGTH: usize = 6;

const COMMANDS: [(Keys, HostCommand); 2 * COLUMN_LENGTH] = [
    (Keys::new("u", &[Char('u')]), HostCommand::Undo),
    (Keys::new("o", &[Char('o')]), HostCommand::Overrule),
    (Keys::new("a", &[Char('a')]), HostCommand::Play(HostMove::Accept)),
    (Keys::new("r", &[Char('r')]), HostCommand::Play(HostMove::Reject)),
    (Keys::new("p", &[Char('p')]), HostCommand::Play(HostMove::PassTurn)),
    (Keys::new("s", &[Char('s')]), HostCommand::Play(HostMove::SkipPuzzle)),
    (Keys::new("c", &[Char('c')]), HostCommand::CorrectScore),
    (Keys::new("t", &[Char('t')]), HostCommand::Rename),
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
    Back,
}

/// What the panel asks its screen to do.
#[derive(Clone, Debug)]
pub(super) enum PanelRequest {
    Command(HostCommand),
    Rename(Seat, String),
    Close,
}

/// The error for a corrected score that is not a whole number of dollars.
#[derive(Debug, thiserror::Error)]
#[error("Type a whole number of dollars, such as 1400 or -1000.")]
pub(super) struct NotAnAmount;

#[derive(Debug, Default)]
pub(super) struct HostPanel {
    selected: usize,
    scroll: ScrollOffset,
    /// The command that is waiting for an amount or a name, and what has been typed.
    prompt: Option<(HostCommand, Field)>,
}

/// A command's label in the panel, which names the player whom it would affect.
fn label(command: HostCommand, session: &FortuneSession) -> String {
    use HostCommand::{Overrule, Play};
    let (game, who) = (session.game(), session.game().current().name());
    let has_turn =
        !matches!(game.phase(), Phase::TossUp | Phase::Break { .. } | Phase::Over { .. });
    match (command, session.verdict(), &words::winners(game)[..]) {
        (Overrule, Some((who, true)), _) => format!("Overrule: {who} was wrong"),
        (Overrule, Some((who, false)), _) => format!("Overrule: {who} was right"),
        (Play(HostMove::Accept), ..) if game.takes_answer() => format!("Accept {who}'s answer"),
        (Play(HostMove::Reject), ..) if game.takes_answer() => format!("Reject {who}'s answer"),
        (Play(HostMove::PassTurn), ..) if has_turn => format!("Pass {who}'s turn"),
        (Play(HostMove::Finish), _, [leader]) => format!("Finish now: {leader} wins"),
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
        HostCommand::CorrectScore => "Correct a score",
        HostCommand::Rename => "Rename a team",
        HostCommand::NewGame => "Start a new game",
    }
}

/// The scores that the host can correct now: each account of each player.
fn correctable_scores(game: &Game) -> Vec<(Seat, Account)> {
    let accounts = |seat| game.accounts().iter().map(move |&account| (Seat(seat), account));
    (0..game.players().len()).flat_map(accounts).collect()
}

impl HostPanel {
    pub(super) const ROWS: u16 = 8;

    /// Opens the panel at the prompt for the amount or the name that `command` needs.
    pub(super) fn with_prompt(command: HostCommand) -> Self {
        Self { prompt: Some((command, Field::new("", MAX_INPUT_LENGTH))), ..Self::default() }
    }

    pub(super) fn keys(&self, session: &FortuneSession) -> Keymap<PanelAction> {
        let mut keys = Keymap::new();
        if let Some((command, _)) = self.prompt {
            let down = |down: Step| PanelAction::Move(Direction { down, across: 0 });
            let what =
                if command == HostCommand::Rename { "the new name" } else { "the new amount" };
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
        keys.add(Keys::new("Esc", &[Esc, Tab]), "Back", PanelAction::Back);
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
                self.selected = cycle_index(self.selected, steps, self.entries(session).len());
            }
            (PanelAction::Choose(index), Some(_)) => self.selected = index,
            (PanelAction::Choose(index), None) => {
                self.selected = index;
                return Ok(COMMANDS.get(index).map(|&(_, command)| PanelRequest::Command(command)));
            }
            (PanelAction::Edit(edit), Some((_, field))) => field.edit(edit),
            (PanelAction::Submit, Some((HostCommand::Rename, name))) => {
                return Ok(Some(PanelRequest::Rename(Seat(self.selected), name.text().to_owned())));
            }
            (PanelAction::Submit, Some((_, amount))) => {
                let amount = Money::parse_dollars(amount.text()).ok_or(NotAnAmount)?;
                return Ok(correctable_scores(session.game()).get(self.selected).map(
                    |&(seat, account)| {
                        PanelRequest::Command(HostCommand::Play(HostMove::Correct(
                            seat, account, amount,
                        )))
                    },
                ));
            }
            (PanelAction::Back, Some(_)) => *self = Self::default(),
            (PanelAction::Back, None) => return Ok(Some(PanelRequest::Close)),
            (PanelAction::Edit(_) | PanelAction::Submit, None) => {}
        }
        Ok(None)
    }

    /// The rows to list: the commands or, during a prompt, the players or their scores.
    fn entries(&self, session: &FortuneSession) -> Vec<Entry> {
        let game = session.game();
        let command = |(keys, command): (Keys, HostCommand)| {
            Entry::plain(format!("{}  {}", keys.label, label(command, session)), "")
        };
        let score = |(seat, account): (Seat, Account)| {
            let player = &game.players()[seat.0];
            let label = format!("{}, {}", player.name(), words::account_name(game, account));
            Entry::plain(label, player.money(account).to_string())
        };
        match self.prompt {
            None => COMMANDS.map(command).into(),
            Some((HostCommand::Rename, _)) => {
                game.players().iter().map(|player| Entry::plain(player.name(), "")).collect()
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
    ) {
        let (entries, area) =
            (self.entries(session), area.centered_horizontally(Length(MAX_WIDTH)));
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
        let columns = Layout::horizontal([Length(48), Fill(1)]).spacing(1);
        let [list, side] = panel(theme, description(*command), area, buf).layout(&columns);
        let first = self.scroll.follow(self.selected, list.height, entries.len());
        let form = Form {
            theme,
            entries: &entries[first..],
            selected: self.selected - first,
            label_width: 32,
        };
        targets.render(form, list, buf, |index| choose(first + index));
        FieldView { theme, field }.render(side.centered_vertically(Length(1)), buf);
    }
}
