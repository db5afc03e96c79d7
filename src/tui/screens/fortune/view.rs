//! Where the board, the wheel, the letters and the players go.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::widgets::Widget;

use super::replay::Replay;
use super::{Action, Fortune};
use crate::arcade::Awaited;
use crate::games::fortune::{Game, Phase, Segment};
use crate::tui::context::Context;
use crate::tui::label::{Label, wrap};
use crate::tui::theme::Role;
use crate::tui::widgets::{Board, Cards, Confetti, FieldView, Headline, Letters, Targets, Wheel};

/// The narrowest board whose tiles have large letters.
const LARGE_BOARD: u16 = 88;
/// The least room for a wheel beside the board, and for large cards.
const ROOMY: Size = Size::new(120, 32);
/// The fewest and the most rows for the marquee.
const MARQUEE_ROWS: (u16, u16) = (4, 6);
/// The hint, the letters and a gap.
const MIDDLE_ROWS: u16 = 3;
const ANSWER_WIDTH: u16 = 74;

struct Areas {
    /// Above the board, for words to be read from afar. Empty where there is no room for it.
    marquee: Rect,
    board: Rect,
    /// Empty where there is no room for it, or no use.
    wheel: Rect,
    middle: Rect,
    cards: Rect,
}

impl Areas {
    fn new(body: Rect, game: &Game, board: Board) -> Self {
        let card_rows =
            if body.height >= ROOMY.height { Cards::LARGE_ROWS } else { Cards::SMALL_ROWS };
        let top_rows = body.height.saturating_sub(card_rows + MIDDLE_ROWS + 1);
        let alone = Size::new(body.width, top_rows);
        let beside_wheel = Size::new((body.width * 7 / 10).max(LARGE_BOARD), top_rows);
        // Letters that read from the back of a room matter more than a wheel at rest.
        let has_wheel = !matches!(game.segment(), Segment::TossUp(_) | Segment::Bonus)
            && body.width >= ROOMY.width
            && board.has_large_letters(beside_wheel) == board.has_large_letters(alone);
        let size = board.size(if has_wheel { beside_wheel } else { alone });
        let wheel_width =
            if has_wheel { body.width.saturating_sub(size.width).min(top_rows * 2) } else { 0 };
        let spare = top_rows.saturating_sub(size.height);
        let marquee_rows = if spare < MARQUEE_ROWS.0 { 0 } else { spare.min(MARQUEE_ROWS.1) };
        let top_rows = (size.height + marquee_rows).max(wheel_width / 2).min(top_rows);

        let rows = Layout::vertical([top_rows, MIDDLE_ROWS, card_rows, 1].map(Length));
        let [top, middle, cards, _] = body.layout(&rows.flex(Flex::Center));
        let columns = Layout::horizontal([size.width, wheel_width].map(Length));
        let [left, wheel] = top.layout(&columns.flex(Flex::Center));
        let rows = Layout::vertical([marquee_rows, size.height].map(Length));
        let [marquee, board] = left.layout(&rows.flex(Flex::Center));
        // The board's first row is half blank. Counting it in keeps the words off the header.
        let marquee =
            Rect { height: marquee.height + u16::from(spare == MARQUEE_ROWS.0), ..marquee };
        Self { marquee, board, wheel, middle, cards: cards.inner(Margin::new(1, 0)) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) screen: &'a Fortune,
    /// The game that the player may see.
    pub(super) game: &'a Game,
    pub(super) cx: &'a Context,
}

impl View<'_> {
    pub(super) fn render(self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>) {
        let Self { screen, game, cx } = self;
        let (easel, category) = (cx.easel(), game.board().puzzle().category.as_deref());
        let mut tiles =
            if screen.shows_answer { game.board().answer() } else { game.board().tiles() };
        let lit = screen.replay.as_ref().map(|replay| replay.turn_tiles(&mut tiles, cx.elapsed()));
        let mut board = Board { easel, tiles: &tiles, lit: &lit.unwrap_or_default(), category };
        let areas = Areas::new(body, game, board);

        let mut wheel = Wheel::fortune(easel, game.segment()).at(game.wedge());
        if let Some(Replay::Spin { wedge, .. }) = screen.replay {
            wheel = wheel.spinning(game.wedge(), wedge, cx.elapsed());
            // Every label can be read on a disc this wide.
            let legible = if game.is_show() { 58 } else { 42 };
            if areas.wheel.width.min(areas.wheel.height * 2) < legible {
                return self.render_wheel_alone(wheel, body, areas.cards, buf);
            }
            self.render_value(&wheel, areas.marquee, buf);
        } else if !areas.marquee.is_empty() {
            let category = board.category.take().unwrap_or_default();
            Headline::new(easel, category, Role::Accent).render(areas.marquee, buf);
        }
        board.render(areas.board, buf);
        wheel.render(areas.wheel, buf);

        if let (Some(Replay::Celebration), Phase::Over { winner }) = (&screen.replay, game.phase())
        {
            let banner = format!("{} wins!", game.players()[winner.0].name());
            let below = Rect { height: body.bottom() - areas.middle.y, ..areas.middle };
            Headline::new(easel, &banner, Role::Accent).render(below, buf);
            Confetti { theme: cx.theme(), elapsed: cx.elapsed() }.render(body, buf);
        } else {
            self.render_middle(areas.middle, buf, targets);
            Cards { easel, game }.render(areas.cards, buf);
        }
    }

    /// Writes what is under the pointer, as large as fits.
    fn render_value(self, wheel: &Wheel, area: Rect, buf: &mut Buffer) {
        let ink = if wheel.has_landed() { Role::Accent } else { Role::Text };
        Headline::new(self.cx.easel(), &wheel.under_pointer().label, ink).render(area, buf);
    }

    /// Ten wedges fit a whole disc, and twenty-four need the top of a larger one.
    fn render_wheel_alone(self, wheel: Wheel, body: Rect, cards: Rect, buf: &mut Buffer) {
        let Self { game, cx, .. } = self;
        let (theme, sector) = (cx.theme(), wheel.under_pointer().clone());
        let category = game.board().puzzle().category.as_deref().unwrap_or_default().to_uppercase();
        if game.is_show() {
            let top = Rect { height: cards.y.saturating_sub(body.y + 1), ..body };
            let corners = top.inner(Margin::new(2, 1));
            wheel.arc().render(top, buf);
            Label::left(category, theme.bold(Role::Accent))
                .render(Rect { width: corners.width / 4, ..corners }, buf);
            Label::right(format!(" {} ", sector.label), theme.badge(sector.role))
                .render(corners, buf);
            Cards { easel: cx.easel(), game }.render(cards, buf);
        } else {
            let floor = body.centered_horizontally(Length(body.height * 4));
            let [disc, side] =
                floor.layout(&Layout::horizontal([Length(floor.width / 2 + 2), Fill(1)]));
            let rows =
                Layout::vertical([Length(2), Length(side.height / 2 - 2)]).flex(Flex::Center);
            let [heading, value] = side.layout(&rows.horizontal_margin(1));
            Label::centered(category, theme.text(Role::Muted)).render(heading, buf);
            self.render_value(&wheel, value, buf);
            wheel.render(disc, buf);
        }
    }

    fn render_middle(self, area: Rect, buf: &mut Buffer, targets: &mut Targets<Action>) {
        let Self { screen, game, cx } = self;
        let (theme, awaited) = (cx.theme(), cx.arcade().flow().awaited(game));
        let [first, second, third] = area.layout(&Layout::vertical([Length(1); 3]));
        let hint = game.board().puzzle().hint.as_ref().filter(|_| screen.shows_hint);
        let hint =
            hint.map(|hint| wrap(&format!("Hint: {hint}"), area.width - 2)).unwrap_or_default();
        if let [start, rest @ ..] = &hint[..] {
            for (text, row) in [(start.clone(), first), (rest.join(" "), second)] {
                Label::centered(text, theme.bold(Role::Text))
                    .render(row.inner(Margin::new(1, 0)), buf);
            }
        }
        // A long hint takes a second row, and the letters move into the gap.
        let line = if hint.len() > 1 { third } else { second };
        if awaited == Awaited::Answer && screen.replay.is_none() {
            let seconds = cx.arcade().bonus_clock();
            let columns = Layout::horizontal([Fill(1), Length(seconds.map_or(0, |_| 7))]);
            let [answer, clock] = line.centered_horizontally(Length(ANSWER_WIDTH)).layout(&columns);
            FieldView { theme, field: &screen.answer }.render(answer, buf);
            if let Some(seconds) = seconds {
                let urgency = if seconds <= 5 { Role::Bad } else { Role::Accent };
                Label::right(format!(" 0:{seconds:02} "), theme.badge(urgency)).render(clock, buf);
            }
        } else if !matches!(game.segment(), Segment::TossUp(_)) {
            let letters = Letters {
                theme,
                game,
                cursor: screen.cursor,
                is_wanted: awaited == Awaited::Letter,
            };
            targets.render(letters, line, buf, Action::Letter);
        }
    }
}
