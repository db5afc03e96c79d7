//! Where the board, the wheel, the letters and the players' cards go, in pixels and in a small window.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use crate::games::fortune::Game;
use crate::tui::widgets::{Board, Cards, Headline};

/// The narrowest board that the wheel is shown beside.
const MIN_BOARD_WIDTH: u16 = 88;
/// The smallest body width at which the wheel is shown beside the board.
const MIN_WIDTH_FOR_WHEEL: u16 = 120;
/// The extra rows that a category needs when it wraps onto a second line.
const SECOND_LINE_ROWS: u16 = 2;

/// A minimum body height, and the heights that are used from there up for the heading (the category
/// and the value), the letters, the latest message and the cards.
type Breakpoint = (u16, [u16; 4]);

/// The heights for block graphics, with one row of cards and with two.
const BLOCK_BREAKPOINTS: &[Breakpoint] = &[(0, [0, 1, 2, 2])];
const TWO_ROW_BLOCK_BREAKPOINTS: &[Breakpoint] = &[(0, [0, 1, 1, 4])];
/// Breakpoints for pixel graphics.
const PIXEL_BREAKPOINTS: &[Breakpoint] = &[
    (50, [6, 4, 4, 10]),
    (40, [4, 3, 3, 8]),
    (30, [3, 2, 2, 6]),
    (24, [2, 2, 2, 4]),
    (0, [2, 1, 0, 3]),
];

/// Breakpoints for pixel graphics, when the players' cards need two rows.
const TWO_ROW_PIXEL_BREAKPOINTS: &[Breakpoint] = &[
    (50, [6, 4, 4, 12]),
    (40, [4, 3, 3, 10]),
    (30, [3, 2, 2, 8]),
    (24, [2, 2, 2, 4]),
    (0, [2, 1, 0, 4]),
];

/// The parts of the screen. A part that does not fit has an empty area.
#[derive(Clone, Copy)]
pub(super) struct Areas {
    pub(super) category: Rect,
    /// The value being played for, or the bonus clock.
    pub(super) value: Rect,
    pub(super) board: Rect,
    /// The area beside the board, for the wheel, the puzzle's hint or the bonus envelope.
    pub(super) side: Rect,
    /// The rows that are kept for the hint. Only the large layouts in blocks have them.
    pub(super) hint: Rect,
    pub(super) letters: Rect,
    /// The latest message, in large text.
    pub(super) message: Rect,
    pub(super) cards: Rect,
    /// The whole area below the board.
    pub(super) below: Rect,
}

impl Areas {
    pub(super) fn new(body: Rect, board: Board, category: Headline, game: &Game) -> Self {
        let has_two_card_rows = Cards::needs_two_rows(game);
        let breakpoints = match (board.pictures.has_pixels(), has_two_card_rows) {
            (true, false) => PIXEL_BREAKPOINTS,
            (true, true) => TWO_ROW_PIXEL_BREAKPOINTS,
            (false, false) => BLOCK_BREAKPOINTS,
            (false, true) => TWO_ROW_BLOCK_BREAKPOINTS,
        };
        let heights = breakpoints
            .iter()
            .find(|(minimum, _)| body.height >= *minimum)
            .map(|(_, heights)| *heights);
        let [mut heading, letters, message, mut cards] = heights.unwrap_or_default();
        let rows = body.height.saturating_sub(heading + letters + message + cards);
        let has_side = body.width >= MIN_WIDTH_FOR_WHEEL && !game.format().is_race();
        let width = if has_side { (body.width * 7 / 10).max(MIN_BOARD_WIDTH) } else { body.width };
        let board_size = board.size(Size::new(width, rows));
        let side_width = if has_side {
            body.width
                .saturating_sub(board_size.width + 2 * u16::from(!board.pictures.has_pixels()))
                .min(board_size.height * 3)
        } else {
            0
        };

        let mut spare = rows.saturating_sub(board_size.height);
        let is_category_long =
            heading > 0 && !category.is_large(Rect::new(0, 0, board_size.width, heading));
        if is_category_long
            && spare + u16::from(cards == 8 && !has_two_card_rows) >= SECOND_LINE_ROWS
        {
            (heading, cards) =
                (heading + SECOND_LINE_ROWS, cards - SECOND_LINE_ROWS.saturating_sub(spare));
            spare = spare.saturating_sub(SECOND_LINE_ROWS);
        }
        // Without a heading, a long category continues in the first gap, so that gap gets the first
        // spare row.
        let [first_gap, second_gap] =
            if heading == 0 { [1, 2] } else { [2, 1] }.map(|minimum| u16::from(spare >= minimum));
        let rows = [heading, board_size.height, first_gap, letters, message, second_gap, cards];
        let [heading, upper, gap, letters, message, _, cards] =
            body.layout(&Layout::vertical(rows.map(Length)).flex(Flex::Center));
        let columns =
            Layout::horizontal([board_size.width, side_width].map(Length)).flex(Flex::Center);
        let ([board, side], [category, value]) = (upper.layout(&columns), heading.layout(&columns));
        let below = Rect { y: gap.y, height: body.bottom() - gap.y, ..body };
        let [category, message, cards] =
            [category, message, cards].map(|area| area.inner(Margin::new(1, 0)));
        Self { category, value, board, side, hint: Rect::ZERO, letters, message, cards, below }
    }

    /// Makes room for the value beside the category, if the value has no area yet. Without a heading,
    /// a race's value takes the place of the letters, which a race does not need.
    pub(super) fn with_value(mut self, game: &Game) -> Self {
        if self.category.is_empty() && game.format().is_race() {
            self.value = self.letters;
        } else if self.value.is_empty() {
            [self.category, self.value] =
                self.category.layout(&Layout::horizontal([Fill(3), Fill(1)]));
        }
        self
    }

    /// Adapts the layout to the bonus round. Only one player is left, so in a small window the
    /// picked letters and the clock replace the cards.
    pub(super) fn for_bonus_round(mut self) -> Self {
        if self.message.height < 3 && self.value.is_empty() {
            let strip = Rect { height: self.cards.bottom() - self.message.y, ..self.message };
            let columns =
                Layout::horizontal([Length(strip.height * 3), Fill(2), Fill(1)]).spacing(1);
            [self.side, self.message, self.value] = strip.layout(&columns);
            self.cards = Rect::ZERO;
        } else if self.message.is_empty() {
            self.message = std::mem::take(&mut self.cards);
        }
        self
    }
}
