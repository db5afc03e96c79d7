//! A card for each player, with their money.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::{Ground, Headline};
use crate::games::Choice;
use crate::games::fortune::{Account, Game, Phase, Seat};
use crate::tui::art::Easel;
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;

#[derive(Clone, Copy)]
pub(crate) struct Cards<'a> {
    pub(crate) easel: &'a Easel,
    pub(crate) game: &'a Game,
}

impl Cards<'_> {
    pub(crate) const SMALL_ROWS: u16 = 2;
    /// The rows that cards take when their money is in large letters.
    pub(crate) const LARGE_ROWS: u16 = 6;

    fn render_card(self, seat: Seat, card: Rect, buf: &mut Buffer) {
        let Self { easel, game } = self;
        let (theme, player) = (easel.theme(), &game.players()[seat.0]);
        let (is_lit, mark) = match *game.phase() {
            Phase::Over { winner } => (winner == seat, "★"),
            Phase::Break { solver } => (solver == Some(seat), "★"),
            Phase::TossUp => (false, ""),
            _ => (game.turn() == seat, "▶"),
        };
        let (ground, strong, quiet) = if is_lit {
            (Role::Active, theme.badge(Role::Active), theme.on(theme[Role::Active]))
        } else {
            (Role::Surface, theme.bold(Role::Text), theme.text(Role::Muted))
        };
        let note = match player.computer() {
            _ if player.is_locked_out() => "out".to_owned(),
            Some(level) => level.name().to_owned(),
            None if *game.phase() == Phase::TossUp => format!("key {}", seat.0 + 1),
            None => String::new(),
        };
        let name =
            if is_lit { format!("{mark} {}", player.name()) } else { player.name().to_owned() };
        // The bank is a footnote only while there is round money to watch.
        let (money, bank) = match game.accounts() {
            [_, _] => {
                (player.money(Account::Round), format!("Bank {}", player.money(Account::Bank)))
            }
            _ => (player.total(), String::new()),
        };
        let money = money.to_string();

        let is_large = card.height >= Self::LARGE_ROWS;
        let rows =
            Layout::vertical([Length(1), Fill(1), Length((is_large && !bank.is_empty()).into())]);
        let [heading, score, footnote] = card.inner(Margin::new(1, 0)).layout(&rows);
        let [name_area, note_area] =
            heading.layout(&Layout::horizontal([Fill(1), Length(cells(note.len()))]));

        Ground::new(theme, ground).render(card, buf);
        if !is_lit && !theme.has_surfaces() {
            card.rows().for_each(|line| Label::left("▏", quiet).render(line, buf));
        }
        Label::left(name, strong).render(name_area, buf);
        Label::right(note, quiet).render(note_area, buf);
        if is_large {
            let ink = match (is_lit, theme.has_color()) {
                (false, _) => Role::Text,
                (true, true) => Role::InkLight,
                (true, false) => Role::InkDark,
            };
            Headline { easel, text: &money, ink, ground }.render(score, buf);
            Label::centered(bank, quiet).render(footnote, buf);
        } else {
            let is_tight = cells(bank.len() + money.len()) >= score.width;
            let bank = if is_tight { bank.replace("Bank ", "+") } else { bank };
            Label::left(bank, quiet).render(score, buf);
            Label::right(money, strong).render(score, buf);
        }
    }
}

impl Widget for Cards<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let count = self.game.players().len();
        let widest = if area.height >= Self::LARGE_ROWS { 47 } else { 25 };
        let width = (area.width / cells(count)).saturating_sub(1).min(widest);
        let strip = Layout::horizontal(vec![Length(width); count]).spacing(1).flex(Flex::Center);
        for (seat, &card) in strip.split(area).iter().enumerate() {
            self.render_card(Seat(seat), card, buf);
        }
    }
}
