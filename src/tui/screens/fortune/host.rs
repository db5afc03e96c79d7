//! The host's panel. It is a panel and not a row of keys because, in play, every letter is input.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Fortune, game};
use crate::games::Money;
use crate::games::fortune::{Account, Game, HostMove, Move, Seat};
use crate::narration::fortune as words;
use crate::ring::cycle;
use crate::tui::Context;
use crate::tui::draw::{Painter, centered, inset, split_top};
use crate::tui::keys::{Keymap, Keys, step};
use crate::tui::theme::Role;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::form::{Entry, Form};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Duty {
    Undo,
    Rule(HostMove),
    Correct,
}

const DUTIES: [(Keys, &str, Duty); 6] = [
    (Keys::new("u", &[KeyCode::Char('u')]), "Undo the last move", Duty::Undo),
    (Keys::new("a", &[KeyCode::Char('a')]), "Accept a spoken answer", Duty::Rule(HostMove::Accept)),
    (Keys::new("r", &[KeyCode::Char('r')]), "Reject a spoken answer", Duty::Rule(HostMove::Reject)),
    (Keys::new("p", &[KeyCode::Char('p')]), "Pass the turn", Duty::Rule(HostMove::PassTurn)),
    (Keys::new("s", &[KeyCode::Char('s')]), "Skip this puzzle", Duty::Rule(HostMove::SkipPuzzle)),
    (Keys::new("c", &[KeyCode::Char('c')]), "Correct a score", Duty::Correct),
];

#[derive(Debug, Default)]
pub(super) struct HostPanel {
    chosen: usize,
    /// The new amount, while a score is being corrected.
    amount: Option<Field>,
}

fn blank_amount() -> Field {
    Field::new("", 12)
}

/// Every sum of money that can be corrected now.
fn scores(game: &Game) -> Vec<(Seat, Account)> {
    let accounts = |seat| game.accounts().iter().map(move |&account| (Seat(seat), account));
    (0..game.players().len()).flat_map(accounts).collect()
}

pub(super) fn open(screen: &mut Fortune, cx: &mut Context) {
    screen.host = Some(HostPanel::default());
    screen.schedule(cx);
}

fn close(screen: &mut Fortune, cx: &mut Context) {
    screen.host = None;
    screen.schedule(cx);
}

pub(super) fn add_keys(keys: &mut Keymap<Fortune>, panel: &HostPanel) {
    keys.add(Keys::new("↑↓", &[KeyCode::Down, KeyCode::Up]), "Move", |screen, key, cx| {
        if let (Some(panel), Some(game)) = (&mut screen.host, game(cx)) {
            panel.chosen = cycle(panel.chosen, step(key), panel.entries(game).len());
        }
    });
    if panel.amount.is_some() {
        keys.add(Keys::TEXT, "the new amount", |screen, key, _| {
            if let Some(amount) = screen.host.as_mut().and_then(|panel| panel.amount.as_mut()) {
                amount.press(key);
            }
        });
        keys.add(Keys::ENTER, "Set", |screen, _, cx| correct(screen, cx));
        keys.add(Keys::ESC, "Back", |screen, _, cx| open(screen, cx));
        return;
    }
    keys.add(Keys::ENTER, "Choose", |screen, _, cx| {
        click(screen, screen.host.as_ref().map_or(0, |panel| panel.chosen), cx);
    });
    for (duty_keys, name, _) in DUTIES {
        keys.add(duty_keys, name, |screen, key, cx| {
            let duty = DUTIES.iter().position(|(keys, ..)| keys.clicked() == Some(key));
            click(screen, duty.unwrap_or(0), cx);
        })
        .shown_if(false);
    }
    keys.add(Keys::new("Esc", &[KeyCode::Esc, KeyCode::Tab]), "Back", |screen, _, cx| {
        close(screen, cx);
    });
}

pub(super) fn click(screen: &mut Fortune, item: usize, cx: &mut Context) {
    let (Some(panel), Some(game)) = (&mut screen.host, game(cx)) else { return };
    panel.chosen = item;
    match DUTIES.get(item).filter(|_| panel.amount.is_none()) {
        Some((.., Duty::Undo)) => screen.undo(cx),
        Some((.., Duty::Rule(HostMove::Accept | HostMove::Reject))) if !game.takes_answer() => {
            cx.refuse(
                "Nobody may answer just now. A player must be free to solve, or have buzzed.",
            );
        }
        Some(&(.., Duty::Rule(action))) => screen.play(Move::Host(action), cx),
        Some((.., Duty::Correct)) if scores(game).is_empty() => {
            cx.refuse("The game is over. Undo its last move first.");
        }
        Some((.., Duty::Correct)) => *panel = HostPanel { chosen: 0, amount: Some(blank_amount()) },
        None => {}
    }
}

fn correct(screen: &mut Fortune, cx: &mut Context) {
    let (Some(HostPanel { chosen, amount: Some(amount) }), Some(game)) = (&screen.host, game(cx))
    else {
        return;
    };
    match (scores(game).get(*chosen), Money::parse_dollars(amount.text())) {
        (Some(&(seat, account)), Some(amount)) => {
            screen.play(Move::Host(HostMove::Correct(seat, account, amount)), cx);
        }
        _ => cx.refuse("Type a whole number of dollars, such as 1400 or -1000."),
    }
}

impl HostPanel {
    fn entries(&self, game: &Game) -> Vec<Entry> {
        if self.amount.is_none() {
            return DUTIES
                .iter()
                .map(|(keys, name, _)| Entry::plain(format!("{}  {name}", keys.label), ""))
                .collect();
        }
        let entry = |(seat, account): (Seat, Account)| {
            let player = &game.players()[seat.0];
            Entry::plain(
                format!("{}, {}", player.name(), words::account(game, account)),
                player.money(account).to_string(),
            )
        };
        scores(game).into_iter().map(entry).collect()
    }

    pub(super) fn render(&self, game: &Game, painter: &mut Painter, body: Rect) {
        let entries = self.entries(game);
        let form = Form { entries: &entries, chosen: self.chosen, label_width: 28 };
        let (title, width, extra) =
            if self.amount.is_some() { ("Correct a score", 50, 6) } else { ("Host", 36, 4) };
        let area = centered(body, width, form.height() + extra);
        painter.forget_targets();
        painter.clear(area, Role::Background);
        let inside = inset(painter.panel(area, title), 0, 1);
        form.render(painter, inside);
        if let Some(amount) = &self.amount {
            amount.render(painter, split_top(inside, form.height() + 1).1);
        }
    }
}
