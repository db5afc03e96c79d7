//! The host's panel. It is a panel and not a row of keys because, in play, every letter is input.

use crossterm::event::KeyCode::{Char, Esc, Tab};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;
use tui_input::InputRequest;

use crate::games::Money;
use crate::games::fortune::{Account, Game, HostMove, Seat};
use crate::narration::fortune as words;
use crate::ring::cycle;
use crate::tui::keys::{Keymap, Keys, Pad, Step};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{Entry, Field, FieldView, Form, Ground, Targets, panel};

const AMOUNT_LENGTH: usize = 12;

/// The panel's entries.
const COMMANDS: [(Keys, &str, Action); 6] = [
    (Keys::new("u", &[Char('u')]), "Undo the last move", Action::Undo),
    (Keys::new("a", &[Char('a')]), "Accept a spoken answer", Action::Rule(HostMove::Accept)),
    (Keys::new("r", &[Char('r')]), "Reject a spoken answer", Action::Rule(HostMove::Reject)),
    (Keys::new("p", &[Char('p')]), "Pass the turn", Action::Rule(HostMove::PassTurn)),
    (Keys::new("s", &[Char('s')]), "Skip this puzzle", Action::Rule(HostMove::SkipPuzzle)),
    (Keys::new("c", &[Char('c')]), "Correct a score", Action::Correct),
];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Move(Step),
    /// Goes to the entry in this place, and chooses it.
    Choose(usize),
    Undo,
    Rule(HostMove),
    Correct,
    Edit(InputRequest),
    SetScore,
    Back,
}

/// What the panel needs its screen to do.
#[derive(Clone, Copy, Debug)]
pub(super) enum Outcome {
    Undo,
    Play(HostMove),
    Refuse(&'static str),
    Close,
}

#[derive(Debug, Default)]
pub(super) struct HostPanel {
    chosen: usize,
    /// The new amount, while a score is being corrected.
    amount: Option<Field>,
}

/// Every sum of money that can be corrected now.
fn scores(game: &Game) -> Vec<(Seat, Account)> {
    let accounts = |seat| game.accounts().iter().map(move |&account| (Seat(seat), account));
    (0..game.players().len()).flat_map(accounts).collect()
}

impl HostPanel {
    pub(super) fn keys(&self) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.add_pad(Pad::UP_DOWN_ONLY, "Move", Action::Move);
        if self.amount.is_some() {
            keys.add_pad(Pad::TEXT, "the new amount", Action::Edit);
            keys.add(Keys::ENTER, "Set", Action::SetScore);
            keys.add(Keys::ESC, "Back", Action::Back);
            return keys;
        }
        keys.add(Keys::ENTER, "Choose", Action::Choose(self.chosen));
        for (command_keys, name, action) in COMMANDS {
            keys.add(command_keys, name, action).shown_if(false);
        }
        keys.add(Keys::new("Esc", &[Esc, Tab]), "Back", Action::Back);
        keys
    }

    pub(super) fn update(&mut self, action: Action, game: &Game) -> Option<Outcome> {
        match action {
            Action::Move(step) => self.chosen = cycle(self.chosen, step, self.entries(game).len()),
            Action::Choose(place) => {
                self.chosen = place;
                let &(.., command) = COMMANDS.get(place).filter(|_| self.amount.is_none())?;
                return self.update(command, game);
            }
            Action::Undo => return Some(Outcome::Undo),
            Action::Rule(HostMove::Accept | HostMove::Reject) if !game.takes_answer() => {
                return Some(Outcome::Refuse(
                    "Nobody may answer just now. A player must be free to solve, or have buzzed.",
                ));
            }
            Action::Rule(ruling) => return Some(Outcome::Play(ruling)),
            Action::Correct if scores(game).is_empty() => {
                return Some(Outcome::Refuse("The game is over. Undo its last move first."));
            }
            Action::Correct => {
                *self = Self { chosen: 0, amount: Some(Field::new("", AMOUNT_LENGTH)) }
            }
            Action::Edit(edit) => self.amount.as_mut()?.edit(edit),
            Action::SetScore => {
                let &(seat, account) = scores(game).get(self.chosen)?;
                return Some(match Money::parse_dollars(self.amount.as_ref()?.text()) {
                    Some(amount) => Outcome::Play(HostMove::Correct(seat, account, amount)),
                    None => {
                        Outcome::Refuse("Type a whole number of dollars, such as 1400 or -1000.")
                    }
                });
            }
            Action::Back if self.amount.is_some() => *self = Self::default(),
            Action::Back => return Some(Outcome::Close),
        }
        None
    }

    fn entries(&self, game: &Game) -> Vec<Entry> {
        if self.amount.is_none() {
            return COMMANDS
                .map(|(keys, name, _)| Entry::plain(format!("{}  {name}", keys.label), ""))
                .into();
        }
        let entry = |(seat, account): (Seat, Account)| {
            let player = &game.players()[seat.0];
            let label = format!("{}, {}", player.name(), words::account(game, account));
            Entry::plain(label, player.money(account).to_string())
        };
        scores(game).into_iter().map(entry).collect()
    }

    pub(super) fn render(
        &self,
        game: &Game,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut Targets<super::Action>,
        theme: &Theme,
    ) {
        let form =
            Form { theme, entries: &self.entries(game), chosen: self.chosen, label_width: 28 };
        let (title, width, field_rows) =
            if self.amount.is_some() { ("Correct a score", 50, 2) } else { ("Host", 36, 0) };
        let area =
            body.centered(Length(width), Length(Form::height(form.entries) + field_rows + 4));
        Ground::new(theme, Role::Background).render(area, buf);
        let rows =
            Layout::vertical([Length(Form::height(form.entries)), Fill(1), Length(field_rows / 2)]);
        let [list, _, amount] = panel(theme, title, area, buf).layout(&rows.vertical_margin(1));

        targets.clear();
        targets.render(form, list, buf, |place| super::Action::Host(Action::Choose(place)));
        if let Some(field) = &self.amount {
            FieldView { theme, field }.render(amount, buf);
        }
    }
}
