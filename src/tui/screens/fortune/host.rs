//! The host's panel. It is a panel and not a row of keys because, in play, every letter is input.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;
use tui_input::InputRequest;

use crate::games::Money;
use crate::games::fortune::{Account, Game, HostMove, Phase, Seat, Segment};
use crate::narration::fortune as words;
use crate::ring::cycle;
use crate::tui::context::Context;
use crate::tui::input::Key::{Char, Esc, Tab};
use crate::tui::keys::{Direction, Keymap, Keys, Pad, Step};
use crate::tui::widgets::{Entry, Field, FieldView, Form, ScrollOffset, Targets, panel};

const LONGEST_ENTRY: usize = 40;
const WIDEST: u16 = 96;
/// How many commands stand in one column.
const COLUMN: usize = 6;

const COMMANDS: [(Keys, Command); 2 * COLUMN] = [
    (Keys::new("u", &[Char('u')]), Command::Undo),
    (Keys::new("o", &[Char('o')]), Command::Overrule),
    (Keys::new("a", &[Char('a')]), Command::Rule(HostMove::Accept)),
    (Keys::new("r", &[Char('r')]), Command::Rule(HostMove::Reject)),
    (Keys::new("p", &[Char('p')]), Command::Rule(HostMove::PassTurn)),
    (Keys::new("s", &[Char('s')]), Command::Rule(HostMove::SkipPuzzle)),
    (Keys::new("c", &[Char('c')]), Command::Correct),
    (Keys::new("t", &[Char('t')]), Command::Rename),
    (Keys::new("f", &[Char('f')]), Command::Rule(HostMove::JumpTo(Segment::FinalSpin))),
    (Keys::new("b", &[Char('b')]), Command::Rule(HostMove::JumpTo(Segment::Bonus))),
    (Keys::new("e", &[Char('e')]), Command::Rule(HostMove::Finish)),
    (Keys::new("n", &[Char('n')]), Command::NewGame),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Undo,
    Overrule,
    Rule(HostMove),
    Correct,
    Rename,
    NewGame,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Move(Direction),
    /// Goes to the entry in this place and, if it is a command, gives it.
    Choose(usize),
    Edit(InputRequest),
    Submit,
    Back,
}

/// What the panel needs its screen to do.
#[derive(Clone, Copy, Debug)]
pub(super) enum Outcome {
    Undo,
    Overrule,
    Play(HostMove),
    NewGame,
    Close,
}

#[derive(Debug, Default)]
pub(super) struct HostPanel {
    chosen: usize,
    scroll: ScrollOffset,
    /// The command that is waiting for an amount or a name, and what has been typed.
    asking: Option<(Command, Field)>,
}

impl Command {
    /// It names whom it would act for.
    fn name(self, game: &Game, cx: &Context) -> String {
        let who = game.current().name();
        let has_turn =
            !matches!(game.phase(), Phase::TossUp | Phase::Break { .. } | Phase::Over { .. });
        match (self, cx.arcade().verdict(), &words::winners(game)[..]) {
            (Self::Overrule, Some((who, true)), _) => format!("Overrule: {who} was wrong"),
            (Self::Overrule, Some((who, false)), _) => format!("Overrule: {who} was right"),
            (Self::Rule(HostMove::Accept), ..) if game.takes_answer() => {
                format!("Accept {who}'s answer")
            }
            (Self::Rule(HostMove::Reject), ..) if game.takes_answer() => {
                format!("Reject {who}'s answer")
            }
            (Self::Rule(HostMove::PassTurn), ..) if has_turn => format!("Pass {who}'s turn"),
            (Self::Rule(HostMove::Finish), _, [leader]) => format!("Finish now: {leader} wins"),
            _ => self.detail().to_owned(),
        }
    }

    fn detail(self) -> &'static str {
        match self {
            Self::Undo => "Undo the last move",
            Self::Overrule => "Overrule the last verdict",
            Self::Rule(HostMove::Accept) => "Accept a spoken answer",
            Self::Rule(HostMove::Reject) => "Reject a spoken answer",
            Self::Rule(HostMove::PassTurn) => "Pass the turn",
            Self::Rule(HostMove::JumpTo(Segment::Bonus)) => "Jump to the bonus round",
            Self::Rule(HostMove::JumpTo(_)) => "Jump to the final spin",
            Self::Rule(HostMove::Finish) => "Finish now",
            Self::Rule(_) => "Skip this puzzle",
            Self::Correct => "Correct a score",
            Self::Rename => "Rename a team",
            Self::NewGame => "Start a new game",
        }
    }
}

/// Every sum of money that can be corrected now.
fn scores(game: &Game) -> Vec<(Seat, Account)> {
    let accounts = |seat| game.accounts().iter().map(move |&account| (Seat(seat), account));
    (0..game.players().len()).flat_map(accounts).collect()
}

impl HostPanel {
    pub(super) const ROWS: u16 = 8;

    pub(super) fn keys(&self, game: &Game, cx: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if let Some((command, _)) = self.asking {
            let down = |down: Step| Action::Move(Direction { down, across: 0 });
            let what = if command == Command::Rename { "the new name" } else { "the new amount" };
            keys.add_pad(Pad::UP_DOWN_ONLY, "Move", down);
            keys.add_pad(Pad::TEXT, what, Action::Edit);
            keys.add(Keys::ENTER, "Set", Action::Submit);
            keys.add(Keys::ESC, "Back", Action::Back);
            return keys;
        }
        keys.add_pad(Pad::ARROWS, "Move", Action::Move);
        keys.add(Keys::ENTER, "Choose", Action::Choose(self.chosen));
        for (place, (own, command)) in COMMANDS.into_iter().enumerate() {
            keys.add(own, command.name(game, cx), Action::Choose(place))
                .shown_if(false)
                .detail(command.detail());
        }
        keys.add(Keys::new("Esc", &[Esc, Tab]), "Back", Action::Back);
        keys
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.asking.iter_mut().for_each(|(_, field)| field.paste(text));
    }

    pub(super) fn update(&mut self, action: Action, cx: &mut Context) -> Option<Outcome> {
        let game = &cx.arcade().game()?.clone();
        let outcome = match action {
            Action::Move(Direction { across, down }) => {
                let steps = across * COLUMN.cast_signed() + down;
                self.chosen = cycle(self.chosen, steps, self.entries(game, cx).len());
                Ok(None)
            }
            Action::Choose(place) => {
                self.chosen = place;
                self.command(COMMANDS.get(place).filter(|_| self.asking.is_none())?.1, game)
            }
            Action::Edit(edit) => {
                self.asking.as_mut()?.1.edit(edit);
                Ok(None)
            }
            Action::Submit => self.submit(game, cx),
            Action::Back => Ok(std::mem::take(self).asking.is_none().then_some(Outcome::Close)),
        };
        outcome.map_err(|reason| cx.refuse(reason)).ok()?
    }

    fn command(&mut self, command: Command, game: &Game) -> Result<Option<Outcome>, String> {
        let reason = match command {
            Command::Undo => return Ok(Some(Outcome::Undo)),
            Command::Overrule => return Ok(Some(Outcome::Overrule)),
            Command::NewGame => return Ok(Some(Outcome::NewGame)),
            Command::Correct | Command::Rule(_) if game.is_over() => {
                "The game is over. Undo its last move first."
            }
            Command::Rule(HostMove::Accept | HostMove::Reject) if !game.takes_answer() => {
                "Nobody may answer just now. A player must be free to solve, or have buzzed."
            }
            Command::Rule(HostMove::JumpTo(segment)) if !game.can_jump_to(segment) => {
                "Only a show has that, and only before it has begun."
            }
            Command::Rule(ruling) => return Ok(Some(Outcome::Play(ruling))),
            Command::Correct | Command::Rename => {
                *self = Self {
                    asking: Some((command, Field::new("", LONGEST_ENTRY))),
                    ..Self::default()
                };
                return Ok(None);
            }
        };
        Err(reason.to_owned())
    }

    fn submit(&mut self, game: &Game, cx: &mut Context) -> Result<Option<Outcome>, String> {
        match (&self.asking, scores(game).get(self.chosen)) {
            (Some((Command::Rename, name)), _) => cx
                .arcade_mut()
                .rename(Seat(self.chosen), name.text())
                .map(|()| Some(Outcome::Close)),
            (Some((_, amount)), Some(&(seat, account))) => Money::parse_dollars(amount.text())
                .map(|amount| Some(Outcome::Play(HostMove::Correct(seat, account, amount))))
                .ok_or("Type a whole number of dollars, such as 1400 or -1000.".to_owned()),
            _ => Ok(None),
        }
    }

    fn entries(&self, game: &Game, cx: &Context) -> Vec<Entry> {
        let command = |(keys, command): (Keys, Command)| {
            Entry::plain(format!("{}  {}", keys.label, command.name(game, cx)), "")
        };
        let score = |(seat, account): (Seat, Account)| {
            let player = &game.players()[seat.0];
            let label = format!("{}, {}", player.name(), words::account(game, account));
            Entry::plain(label, player.money(account).to_string())
        };
        match self.asking {
            None => COMMANDS.map(command).into(),
            Some((Command::Rename, _)) => {
                game.players().iter().map(|player| Entry::plain(player.name(), "")).collect()
            }
            Some(_) => scores(game).into_iter().map(score).collect(),
        }
    }

    pub(super) fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut Targets<super::Action>,
        cx: &Context,
    ) {
        let (theme, Some(game)) = (cx.theme(), cx.arcade().game()) else { return };
        let (entries, area) = (self.entries(game, cx), area.centered_horizontally(Length(WIDEST)));
        let choose = |place| super::Action::Host(Action::Choose(place));
        let Some((command, field)) = &self.asking else {
            let columns =
                panel(theme, "Host", area, buf).layout::<2>(&Layout::horizontal([Fill(1); 2]));
            for ((entries, column), first) in entries.chunks(COLUMN).zip(columns).zip([0, COLUMN]) {
                let chosen = self.chosen.checked_sub(first).unwrap_or(COLUMN);
                let form = Form { theme, entries, chosen, label_width: 0 };
                targets.render(form, column, buf, |place| choose(first + place));
            }
            return;
        };
        let columns = Layout::horizontal([Length(48), Fill(1)]).spacing(1);
        let [list, side] = panel(theme, command.detail(), area, buf).layout(&columns);
        let first = self.scroll.follow(self.chosen, list.height, entries.len());
        let form = Form {
            theme,
            entries: &entries[first..],
            chosen: self.chosen - first,
            label_width: 32,
        };
        targets.render(form, list, buf, |index| choose(first + index));
        FieldView { theme, field }.render(side.centered_vertically(Length(1)), buf);
    }
}
