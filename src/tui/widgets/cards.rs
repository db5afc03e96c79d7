//! A card for each player, with their money.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::Ground;
use crate::games::Choice;
use crate::games::fortune::{Account, Game, Phase, Seat};
use crate::tui::art::Easel;
use crate::tui::art::banner::{Plate, Plates};
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;

/// The rows of a card that is only text.
const SMALL_ROWS: u16 = 2;
/// The one height at which large words leave no row for small ones.
const WITHOUT_FOOTNOTE: u16 = 7;

#[derive(Clone, Copy)]
pub(crate) struct Cards<'a> {
    pub(crate) easel: &'a Easel,
    pub(crate) game: &'a Game,
}

/// What a card says.
struct Card {
    /// With a mark, if it is lit.
    name: String,
    is_lit: bool,
    /// All the player's money, whatever part of the game it is.
    total: String,
    /// The part of it that Bankrupt would take.
    at_stake: String,
    note: String,
}

impl Cards<'_> {
    fn card(self, seat: Seat) -> Card {
        let (game, player) = (self.game, &self.game.players()[seat.0]);
        let (is_lit, mark) = match *game.phase() {
            Phase::Over { winner } => (winner == seat, "★"),
            Phase::Break { solver } => (solver == Some(seat), "★"),
            Phase::TossUp => (false, ""),
            _ => (game.turn() == seat, "▶"),
        };
        let note = match player.computer() {
            _ if player.is_locked_out() => "out".to_owned(),
            Some(level) => level.name().to_owned(),
            None if *game.phase() == Phase::TossUp => format!("key {}", seat.0 + 1),
            None => String::new(),
        };
        let at_stake =
            (game.accounts().len() > 1).then(|| format!("Round {}", player.money(Account::Round)));
        let name =
            if is_lit { format!("{mark} {}", player.name()) } else { player.name().to_owned() };
        Card {
            name,
            is_lit,
            total: player.total().to_string(),
            at_stake: at_stake.unwrap_or_default(),
            note,
        }
    }

    fn render_small(
        self,
        Card { name, is_lit, total, at_stake, note }: Card,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let theme = self.easel.theme();
        let (ground, strong, quiet) = if is_lit {
            (Role::Active, theme.badge(Role::Active), theme.on(theme[Role::Active]))
        } else {
            (Role::Surface, theme.bold(Role::Text), theme.text(Role::Muted))
        };
        let [heading, score] =
            area.inner(Margin::new(1, 0)).layout(&Layout::vertical([Length(1); 2]));
        let [name_area, note_area] =
            heading.layout(&Layout::horizontal([Fill(1), Length(cells(note.len()))]));
        let is_tight = cells(at_stake.len() + total.len()) >= score.width;

        Ground::new(theme, ground).render(area, buf);
        if !is_lit && !theme.has_surfaces() {
            area.rows().for_each(|line| Label::left("▏", quiet).render(line, buf));
        }
        Label::left(name, strong).render(name_area, buf);
        Label::right(note, quiet).render(note_area, buf);
        Label::left(if is_tight { at_stake.replace("Round", "R") } else { at_stake }, quiet)
            .render(score, buf);
        Label::right(total, strong).render(score, buf);
    }

    fn render_large(
        self,
        Card { name, is_lit, total, at_stake, note }: Card,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let (easel, footnote_rows) = (self.easel, (area.height != WITHOUT_FOOTNOTE).into());
        let [plate, footnote] = area.layout(&Layout::vertical([Fill(1), Length(footnote_rows)]));
        let layout = match plate.height {
            ..=2 => Layout::horizontal([Fill(1); 2]).spacing(1),
            rows @ ..7 if !easel.is_fine() => Layout::vertical([Length(1), Length(rows - 1)]),
            rows => Layout::vertical([Length((rows * 2 + 2) / 5), Fill(1)]),
        };
        let words =
            plate.inner(Margin::new(1, 0)).layout::<2>(&layout).into_iter().zip([name, total]);
        let role = if is_lit { Role::Active } else { Role::Surface };
        easel.show(
            Plates(vec![Plate { area: plate, role, is_lit, words: words.collect() }]),
            plate,
            buf,
        );
        let notes: Vec<_> = [at_stake, note].into_iter().filter(|note| !note.is_empty()).collect();
        Label::centered(notes.join(" · "), easel.theme().text(Role::Muted)).render(footnote, buf);
    }
}

impl Widget for Cards<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (count, is_large) = (self.game.players().len(), area.height > SMALL_ROWS);
        let width =
            (area.width / cells(count)).saturating_sub(1).min(if is_large { 52 } else { 25 });
        let strip = Layout::horizontal(vec![Length(width); count]).spacing(1).flex(Flex::Center);
        for (seat, &area) in strip.split(area).iter().enumerate() {
            let render = if is_large { Self::render_large } else { Self::render_small };
            render(self, self.card(Seat(seat)), area, buf);
        }
    }
}
