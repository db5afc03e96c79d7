//! A card for each player, with their money.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use unicode_width::UnicodeWidthStr;

use super::Background;
use crate::games::Choice;
use crate::games::fortune::{Account, Game, Phase, Player, Seat};
use crate::narration::Wording;
use crate::tui::art::PictureCache;
use crate::tui::art::banner::{TextBox, TextBoxes};
use crate::tui::art::large_text::{self, LINE_ROWS};
use crate::tui::label::{Label, cells};
use crate::tui::stage::Stage;
use crate::tui::theme::Role;

/// The height of a small card, which has only ordinary text.
const SMALL_CARD_HEIGHT: u16 = 2;

#[derive(Clone, Copy)]
pub(crate) struct Cards<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) game: &'a Game,
    pub(crate) wording: Wording<'a>,
    pub(crate) stage: Stage,
}

/// The contents of one player's card.
struct Card {
    seat: usize,
    name: String,
    /// The symbol that says why the card is highlighted, if it is.
    mark: &'static str,
    /// Whether the card is highlighted, because it is this player's turn or the player has won.
    is_lit: bool,
    /// All the player's money, including that of the current round.
    total: String,
    /// The money that Bankrupt would take. It is empty if the game keeps only one total.
    at_stake: String,
    /// "out", "prize", the level of a computer player, or nothing.
    note: String,
    is_out: bool,
}

impl Card {
    fn marked_name(&self) -> String {
        format!("{} {}", self.mark, self.name).trim_start().to_owned()
    }
}

impl Cards<'_> {
    /// How many rows of cards there are.
    fn row_count(self) -> u16 {
        let has_round_money = self.game.accounts().len() > 1;
        let per_row = if self.stage.is_narrow() { 3 - u16::from(has_round_money) } else { 4 };
        cells(self.game.players().len()).div_ceil(per_row)
    }

    fn per_row(self) -> u16 {
        cells(self.game.players().len()).div_ceil(self.row_count())
    }

    /// The widest that a card can be, if all the cards have `width` columns between them.
    fn max_width(self, width: u16) -> u16 {
        ((width + 1) / self.per_row()).saturating_sub(1)
    }

    /// The width that cards of this height need in blocks, for their text to be large.
    fn width_for_large_text(self, height: u16) -> u16 {
        let names = self.game.players().iter().map(Player::name).filter(|_| height > 2 * LINE_ROWS);
        let texts = names.chain(["$10,000"]).filter(|_| height > SMALL_CARD_HEIGHT);
        texts.map(|text| large_text::line_width(text) + 3).max().unwrap_or(0)
    }

    /// The rows of all the cards if each has `height`, or `None` if they are too narrow for that.
    pub(crate) fn rows_for(self, height: u16, width: u16) -> Option<u16> {
        let is_large_in_blocks = !self.pictures.has_pixels() && height > SMALL_CARD_HEIGHT;
        let fits =
            !is_large_in_blocks || self.max_width(width) >= self.width_for_large_text(height);
        fits.then(|| {
            (height + u16::from(is_large_in_blocks)) * self.row_count()
                - u16::from(is_large_in_blocks)
        })
    }

    pub(crate) fn min_height(self) -> u16 {
        SMALL_CARD_HEIGHT.max(self.stage.control.height) * self.row_count()
    }

    fn card(self, seat: Seat) -> Card {
        let (game, player) = (self.game, &self.game.players()[seat.0]);
        let phrases = self.wording.phrases;
        let (is_lit, mark) = match *game.phase() {
            Phase::Over { .. } => {
                (game.standings().iter().any(|&(rank, first, _)| (rank, first) == (1, seat)), "★")
            }
            _ if game.format().is_race() => (game.marked_points(seat).is_some(), "★"),
            Phase::Break { solver } => (solver == Some(seat), "★"),
            Phase::TossUp => (false, ""),
            _ => (game.turn() == seat, "▶"),
        };
        let note = match (player.held_prizes(), player.computer()) {
            _ if player.is_locked_out() => &phrases.locked_out,
            ([_, ..], _) => &phrases.prize.to_lowercase(),
            (_, level) => level.map_or("", Choice::name),
        };
        let at_stake = match game.marked_points(seat) {
            Some(points) => Some(format!("+{}", self.wording.amount(points.min(player.total())))),
            None => (game.accounts().len() > 1)
                .then(|| self.wording.round_score(player.money(Account::Round))),
        };
        Card {
            seat: seat.0,
            name: player.name().to_owned(),
            mark: if is_lit { mark } else { "" },
            is_lit,
            total: self.wording.amount(player.total()),
            at_stake: at_stake.unwrap_or_default(),
            note: note.to_owned(),
            is_out: player.is_locked_out(),
        }
    }

    /// Draws a card of two rows. If any name is long, each has the first row to itself, so that
    /// none is cut.
    fn render_small(self, card: &Card, area: Rect, buf: &mut Buffer) {
        let [heading, score] = area.layout(&Layout::vertical([Length(1); 2]));
        let (background, strong, quiet) = self.colours(card);
        Background::new(self.pictures.theme(), background).render(area, buf);
        let is_narrow =
            self.game.players().iter().any(|player| cells(player.name().width() + 5) > area.width);
        let strip = Rect { width: 1, ..if is_narrow { score } else { area } }.intersection(area);
        self.render_number(card, strip, buf);
        let [heading_text, score] = [heading, score].map(|row| {
            let right_margin = u16::from(row.width > 22);
            Rect { x: row.x + 2, width: row.width.saturating_sub(2 + right_margin), ..row }
        });
        if is_narrow {
            Label::left(&card.name, strong).render(heading, buf);
        } else {
            render_pair((&card.marked_name(), strong), (&card.note, quiet), heading_text, buf);
        }
        let short =
            card.at_stake.rsplit_once(' ').map(|(word, amount)| format!("{word:.1} {amount}"));
        let mark = if is_narrow { card.mark } else { "" };
        let mut wordings =
            [&card.at_stake].into_iter().chain(&short).map(|text| format!("{mark}{text}"));
        let fits = |text: &String| cells(text.width() + card.total.width()) < score.width;
        Label::left(wordings.find(fits).unwrap_or(mark.to_owned()), quiet).render(score, buf);
        Label::right(&card.total, strong).render(score, buf);
    }

    /// Draws a card in blocks with a large total. In a tall card the name is large too.
    fn render_large_in_blocks(self, card: &Card, area: Rect, buf: &mut Buffer) {
        let (background, strong, quiet) = self.colours(card);
        let [strip, rest] = area.layout(&Layout::horizontal([Length(1), Fill(1)]));
        let inside = rest.inner(Margin::new(1, 0));
        let fits = |text: &str| large_text::line_width(text) <= inside.width;
        let has_large_names = area.height > 2 * LINE_ROWS;
        let name_rows = if has_large_names { LINE_ROWS } else { 0 };
        let rows = Layout::vertical([Length(1), Length(name_rows), Fill(1)]);
        let [heading, name, total] = inside.layout(&rows);
        let total = Rect { height: total.height.min(LINE_ROWS), ..total };
        let total = if fits(&card.total) { total } else { total.centered_vertically(Length(1)) };
        let texts = vec![(name, card.name.clone()), (total, card.total.clone())];
        let text_box = TextBox { area, role: background, is_lit: false, texts };
        self.pictures.draw(TextBoxes(vec![text_box]), area, buf);
        self.render_number(card, strip, buf);
        let notes = [&*card.note, &card.at_stake].join(" ");
        let name = if has_large_names { card.mark.to_owned() } else { card.marked_name() };
        render_pair((&name, strong), (notes.trim(), quiet), heading, buf);
    }

    /// The background of a card, and the styles of its important and its other text.
    fn colours(self, card: &Card) -> (Role, Style, Style) {
        let theme = self.pictures.theme();
        // Without colour, a team's texture would not stand out.
        let lit = if theme.has_color() { Role::team(card.seat) } else { Role::Active };
        match (card.is_lit, card.is_out) {
            (true, _) => (lit, theme.badge(lit), theme.text_on(theme[lit])),
            (_, true) => (Role::Background, theme.text(Role::Muted), theme.text(Role::Muted)),
            _ => (Role::Surface, theme.bold(Role::Text), theme.text(Role::Muted)),
        }
    }

    /// Draws a strip in the team's colour, with the number of its seat at the top.
    fn render_number(self, card: &Card, strip: Rect, buf: &mut Buffer) {
        let theme = self.pictures.theme();
        let role = if theme.has_color() { Role::team(card.seat) } else { Role::Active };
        if theme.has_color() && !card.is_out {
            Background::new(theme, role).render(strip, buf);
        }
        let style = if card.is_out { theme.text(Role::Muted) } else { theme.badge(role) };
        Label::left((card.seat + 1).to_string(), style).render(strip, buf);
    }

    fn render_large_in_pixels(self, card: &Card, area: Rect, buf: &mut Buffer) {
        let Card { seat, is_lit, is_out, .. } = *card;
        let (pictures, team) = (self.pictures, Role::team(seat));
        let has_footnote = self.game.is_show()
            || self.game.players().iter().any(|player| player.computer().is_some());
        let [main_area, footnote] =
            area.layout(&Layout::vertical([Fill(1), Length(has_footnote.into())]));
        let [number_area, main_area] =
            main_area.layout(&Layout::horizontal([Length((area.width / 6).clamp(3, 6)), Fill(1)]));
        let layout = match main_area.height {
            ..=2 if main_area.width > 18 => Layout::horizontal([Fill(1); 2]).spacing(1),
            rows => Layout::vertical([Length((rows * 2 + 3) / 5), Fill(1)]),
        };
        let text_areas = main_area.inner(Margin::new(1, 0)).layout::<2>(&layout);
        let total = if is_out { &card.note } else { &card.total }.clone();
        let words = text_areas.into_iter().zip([card.marked_name(), total]).collect();
        let (colour, role) = match (pictures.theme().has_color(), is_lit) {
            _ if is_out => (Role::Background, Role::Background),
            (true, true) => (team, team),
            (true, false) => (team, Role::Surface),
            (false, true) => (Role::Active, Role::Active),
            (false, false) => (Role::Surface, Role::Surface),
        };
        let number = vec![(
            number_area.inner(Margin::new(number_area.width / 5, 0)).centered_vertically(Length(3)),
            (seat + 1).to_string(),
        )];
        let boxes = vec![
            TextBox { area: number_area, role: colour, is_lit: false, texts: number },
            TextBox { area: main_area, role, is_lit, texts: words },
        ];
        pictures.draw(TextBoxes(boxes), number_area.union(main_area), buf);
        let notes: Vec<_> =
            [&*card.at_stake, &card.note].into_iter().filter(|note| !note.is_empty()).collect();
        Label::centered(notes.join(" · "), pictures.theme().text(Role::Muted))
            .render(footnote, buf);
    }
}

/// Writes a text at the left of a row, and another at the right if there is room for both.
fn render_pair(left: (&str, Style), right: (&str, Style), row: Rect, buf: &mut Buffer) {
    if cells(left.0.width() + right.0.width()) < row.width {
        Label::right(right.0, right.1).render(row, buf);
    }
    Label::left(left.0, left.1).render(row, buf);
}

impl Cards<'_> {
    /// The area of each player's card.
    pub(crate) fn areas(self, area: Rect) -> Vec<(Seat, Rect)> {
        let rows = self.row_count();
        // In blocks, a spare row goes between two rows of cards.
        let gap = u16::from(!self.pictures.has_pixels() && !area.height.is_multiple_of(rows));
        let height = area.height.saturating_sub(gap * (rows - 1)) / rows;
        let widest = match height {
            ..=SMALL_CARD_HEIGHT => (area.width / 3).max(25),
            _ if self.pictures.has_pixels() => 52,
            _ => self.width_for_large_text(height).max(66),
        };
        let width = self.max_width(area.width).min(widest);
        let strip = Layout::horizontal(vec![Length(width); self.per_row().into()])
            .spacing(1)
            .flex(Flex::Center);
        let rows = Layout::vertical(vec![Length(height); rows.into()]).spacing(gap).split(area);
        let card_areas = rows.iter().flat_map(|&row| strip.split(row).to_vec());
        (0..self.game.players().len()).map(Seat).zip(card_areas).collect()
    }
}

impl Widget for Cards<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (seat, area) in self.areas(area).into_iter().filter(|(_, area)| !area.is_empty()) {
            let render = match area.height {
                ..=SMALL_CARD_HEIGHT => Self::render_small,
                _ if self.pictures.has_pixels() => Self::render_large_in_pixels,
                _ => Self::render_large_in_blocks,
            };
            render(self, &self.card(seat), area, buf);
        }
    }
}
