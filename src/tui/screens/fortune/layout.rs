//! Where the parts of the Wheel of Fortune screen go.
//!
//! Each part starts as small as it can be. They then grow in order of importance, for as long as the
//! puzzle's letters stay large: the hint, the news, the scores, the category, the names, the letters
//! that are left, and last the wheel at rest. Nothing moves while one puzzle is played.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use super::view::View;
use crate::games::fortune::Segment;
use crate::tui::art::large_text::LINE_ROWS;
use crate::tui::label::{cells, wrap};
use crate::tui::widgets::Board;

/// A narrower wheel has no room for its labels.
const MIN_WHEEL_WIDTH: u16 = 26;

/// The parts of the screen. A part that does not fit has an empty area.
#[derive(Clone, Copy)]
pub(super) struct Areas {
    /// The hint while it is shown, and otherwise the category.
    pub(super) heading: Rect,
    pub(super) board: Rect,
    /// The wheel, or the bonus round's envelope.
    pub(super) side: Rect,
    /// Whose turn it is, what has just happened, and what is being played for.
    pub(super) news: Rect,
    pub(super) letters: Rect,
    pub(super) cards: Rect,
    /// The whole area below the board.
    pub(super) below: Rect,
}

/// The parts other than the board, each of which is an index into [`Rows`].
#[derive(Clone, Copy)]
enum Part {
    Heading,
    News,
    Letters,
    Cards,
}

type Rows = [u16; 4];

impl View<'_> {
    /// The rows of a line of large text.
    pub(super) fn line_rows(self, body: Rect) -> u16 {
        if self.cx.pictures().has_pixels() { (body.height / 10).clamp(2, 5) } else { LINE_ROWS }
    }

    fn smallest_rows(self, width: u16) -> Rows {
        let (game, stage) = (self.game, self.cx.stage());
        let hint = game.board().puzzle().hint.as_ref().map(|hint| self.wording.hint(hint));
        let hint_rows = cells(wrap(&hint.unwrap_or_default(), width).len());
        let letters = if game.format().is_race() { 0 } else { self.letters().min_height(width) };
        [
            hint_rows.min(if stage.is_narrow() { 4 } else { 2 }),
            1,
            letters,
            if game.format().is_practice() {
                2 * u16::from(stage.is_touch)
            } else {
                self.cards().min_height()
            },
        ]
    }

    /// The ways in which a part can grow, most important first. Each has the part's new height, and
    /// the rows that a tile must keep.
    fn enlargements(self, body: Rect) -> Vec<(Part, Option<u16>, u16)> {
        let (line, puzzle) = (self.line_rows(body), self.game.board().puzzle());
        let has_cards = !self.game.format().is_practice();
        let cards = |height| {
            self.cards().rows_for(height, body.width.saturating_sub(4)).filter(|_| has_cards)
        };
        let hint = |rows| puzzle.hint.as_ref().map(|_| rows);
        let category = puzzle.category.as_ref().map(|_| line);
        if !self.cx.pictures().has_pixels() {
            return vec![
                (Part::Heading, hint(line), 5),
                (Part::News, Some(line), 5),
                (Part::Cards, cards(6), 5),
                (Part::Cards, cards(7), 7),
                (Part::Heading, category, 7),
                (Part::News, Some(7), 9),
                (Part::Cards, cards(12), 9),
            ];
        }
        // A hint without a letter is a picture, such as an emoji.
        let is_picture =
            puzzle.hint.as_ref().is_some_and(|hint| !hint.contains(char::is_alphanumeric));
        let (tile, letters) = (line + 2, self.smallest_rows(body.width)[Part::Letters as usize]);
        vec![
            (Part::Heading, hint(line + 1), line),
            (Part::Heading, hint(body.height / 3).filter(|_| is_picture), line),
            (Part::News, Some(line), line),
            (Part::Cards, cards(line + 1), line + 1),
            (Part::Cards, cards(line * 2), tile),
            (Part::Heading, category, line + 1),
            (Part::Letters, (letters == 1).then_some(line.min(4)), tile),
            (Part::Heading, hint(line * 2), tile * 2),
        ]
    }

    pub(super) fn current_areas(self) -> Areas {
        self.areas(self.cx.stage().body, self.board(&self.game.board().tiles()))
    }

    pub(super) fn areas(self, body: Rect, board: Board) -> Areas {
        let (stage, has_pixels) = (self.cx.stage(), board.pictures.has_pixels());
        let has_large_type = has_pixels || board.has_large_letters;
        let content = body.inner(Margin::new(2 * u16::from(stage.is_large() && !has_pixels), 0));
        // Large type in blocks needs a blank row above the board, and another above the cards.
        let gaps = 2 * u16::from(has_large_type && !has_pixels);
        let room = |rows: Rows| content.height.saturating_sub(rows.iter().sum::<u16>() + gaps);
        let tile_rows = |rows: Rows| board.measure(Size::new(content.width, room(rows))).1;

        let mut rows = self.smallest_rows(content.width);
        if self.game.segment() == Segment::Bonus {
            // Only one player is left, so the clock and the picks matter more than the scores.
            rows[Part::News as usize] += std::mem::take(&mut rows[Part::Cards as usize]).min(4);
        }
        let largest = tile_rows(rows).max(1);
        for (part, height, wanted) in self.enlargements(body).into_iter().filter(|_| has_large_type)
        {
            let mut larger = rows;
            larger[part as usize] = larger[part as usize].max(height.unwrap_or(0));
            if tile_rows(larger) >= wanted.min(largest) {
                rows = larger;
            }
        }

        let (mut board_size, tile) = board.measure(Size::new(content.width, room(rows)));
        let [heading, news, letters, cards] = rows;
        let mut side = ((room(rows) + heading) * 2 + 2).min(content.width * 3 / 10);
        let (narrower, smaller_tile) = board.measure(Size::new(content.width - side, room(rows)));
        let smallest_tile = if has_pixels {
            (tile * 3).div_ceil(4).min(self.line_rows(body) + 1)
        } else {
            tile.min(7)
        };
        let is_wide_enough = side >= MIN_WHEEL_WIDTH + 10 * u16::from(!has_pixels);
        if is_wide_enough && smaller_tile >= smallest_tile && self.has_wheel() {
            board_size = narrower;
        } else {
            side = 0;
        }

        let gap = |index: u16| Length((room(rows) + gaps >= board_size.height + index).into());
        // On a touch screen the letters come last, where a thumb reaches them.
        let [first, second, third] =
            if stage.is_touch { [news, cards, letters] } else { [letters, news, cards] }
                .map(Length);
        let [upper, _, first, second, _, third, _] = content.layout(&Layout::vertical([
            Fill(1),
            gap(1),
            first,
            second,
            gap(2),
            third,
            gap(4),
        ]));
        let [news, cards, letters] =
            if stage.is_touch { [first, second, third] } else { [second, third, first] };
        let width = if side == 0 { upper.width } else { board_size.width.max(upper.width / 2) };
        let [main, side] =
            upper.layout(&Layout::horizontal([width, side].map(Length)).flex(Flex::SpaceEvenly));
        let [heading, board] = main
            .layout(&Layout::vertical([heading, board_size.height].map(Length)).flex(Flex::Center));
        let below = Rect { y: upper.bottom(), height: body.bottom() - upper.bottom(), ..body };
        Areas {
            heading,
            board: board.centered_horizontally(Length(board_size.width)),
            side,
            news,
            letters,
            cards,
            below,
        }
    }
}
