//! Where the board, the wheel, the letters and the players go. A larger screen makes all of them
//! larger.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use crate::tui::widgets::{Board, Headline};

/// The narrowest board whose tiles have large letters in blocks.
const LARGE_BOARD: u16 = 88;
/// The least width for a wheel beside the board.
const WIDE: u16 = 120;
/// What a category takes more when it needs a second line.
const SECOND_LINE: u16 = 2;

/// The rows of the marquee, the letters, the news and the cards, from some height of the body up.
type Bands = (u16, [u16; 4]);

/// Large words in blocks take three rows or more, and large tiles 22 in all.
const IN_BLOCKS: &[Bands] = &[
    (54, [7, 4, 4, 10]),
    (40, [4, 3, 3, 8]),
    (32, [3, 1, 0, 6]),
    (27, [4, 1, 2, 6]),
    (0, [0, 1, 2, 2]),
];
const IN_PIXELS: &[Bands] = &[
    (50, [6, 4, 4, 10]),
    (40, [4, 3, 3, 8]),
    (30, [3, 2, 2, 6]),
    (24, [2, 2, 2, 4]),
    (0, [2, 1, 0, 3]),
];

/// The same, with two rows of cards.
const CROWD_IN_BLOCKS: &[Bands] = &[
    (54, [7, 4, 4, 14]),
    (41, [4, 3, 0, 12]),
    (32, [3, 1, 0, 4]),
    (27, [4, 1, 2, 4]),
    (0, [0, 1, 1, 4]),
];
const CROWD_IN_PIXELS: &[Bands] = &[
    (50, [6, 4, 4, 12]),
    (40, [4, 3, 3, 10]),
    (30, [3, 2, 2, 8]),
    (24, [2, 2, 2, 4]),
    (0, [2, 1, 0, 4]),
];

/// Any of these but the board, the letters and the cards may be empty.
#[derive(Clone, Copy)]
pub(super) struct Areas {
    pub(super) category: Rect,
    /// For the value in play, or the clock.
    pub(super) value: Rect,
    pub(super) board: Rect,
    /// For the wheel, the hint or the envelope.
    pub(super) side: Rect,
    pub(super) letters: Rect,
    /// For what has just happened.
    pub(super) news: Rect,
    pub(super) cards: Rect,
    /// All that lies below the board.
    pub(super) below: Rect,
}

impl Areas {
    pub(super) fn new(body: Rect, board: Board, category: Headline, is_crowd: bool) -> Self {
        let tiers = match (board.easel.is_fine(), is_crowd) {
            (true, false) => IN_PIXELS,
            (true, true) => CROWD_IN_PIXELS,
            (false, false) => IN_BLOCKS,
            (false, true) => CROWD_IN_BLOCKS,
        };
        let bands = tiers.iter().find(|(least, _)| body.height >= *least).map(|(_, bands)| *bands);
        let [mut marquee, letters, news, mut cards] = bands.unwrap_or_default();
        let rows = body.height.saturating_sub(marquee + letters + news + cards);
        let (alone, beside) =
            (Size::new(body.width, rows), Size::new((body.width * 7 / 10).max(LARGE_BOARD), rows));
        // Letters that read from the back of a room matter more than a wheel at rest.
        let has_side =
            body.width >= WIDE && board.has_large_letters(beside) == board.has_large_letters(alone);
        let board_size = board.size(if has_side { beside } else { alone });
        let side_width = if has_side {
            body.width.saturating_sub(board_size.width).min(board_size.height * 3)
        } else {
            0
        };

        let mut spare = rows.saturating_sub(board_size.height);
        let is_long = marquee > 0 && !category.is_large(Rect::new(0, 0, board_size.width, marquee));
        if is_long && spare + u16::from(cards == 8 && !is_crowd) >= SECOND_LINE {
            (marquee, cards) = (marquee + SECOND_LINE, cards - SECOND_LINE.saturating_sub(spare));
            spare = spare.saturating_sub(SECOND_LINE);
        }
        // Without a marquee, the first gap is where a long category goes on.
        let [first_gap, second_gap] =
            if marquee == 0 { [1, 2] } else { [2, 1] }.map(|least| u16::from(spare >= least));
        let rows = [marquee, board_size.height, first_gap, letters, news, second_gap, cards];
        let [marquee, upper, gap, letters, news, _, cards] =
            body.layout(&Layout::vertical(rows.map(Length)).flex(Flex::Center));
        let columns =
            Layout::horizontal([board_size.width, side_width].map(Length)).flex(Flex::Center);
        let ([board, side], [category, value]) = (upper.layout(&columns), marquee.layout(&columns));
        let below = Rect { y: gap.y, height: body.bottom() - gap.y, ..body };
        let [category, news, cards] =
            [category, news, cards].map(|band| band.inner(Margin::new(1, 0)));
        Self { category, value, board, side, letters, news, cards, below }
    }

    /// With room for a value in the marquee, where there is no side to have it.
    pub(super) fn with_value(mut self) -> Self {
        if self.value.is_empty() {
            [self.category, self.value] =
                self.category.layout(&Layout::horizontal([Fill(3), Fill(1)]));
        }
        self
    }

    /// One player is left, so on a small screen the picks and the clock take the cards' place.
    pub(super) fn for_bonus_round(mut self) -> Self {
        if self.news.height < 3 && self.value.is_empty() {
            let strip = Rect { height: self.cards.bottom() - self.news.y, ..self.news };
            let columns =
                Layout::horizontal([Length(strip.height * 3), Fill(2), Fill(1)]).spacing(1);
            [self.side, self.news, self.value] = strip.layout(&columns);
            self.cards = Rect::ZERO;
        } else if self.news.is_empty() {
            self.news = std::mem::take(&mut self.cards);
        }
        self
    }
}
