//! The layouts for block graphics in a window that has room for large letters on the board.
//!
//! When not everything can be large, the order of importance is: the puzzle's letters, whose turn it
//! is and what just happened, the scores, the category and the hint, the names, the letters that are
//! left, and last the wheel at rest.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use super::areas::Areas;
use crate::games::fortune::Game;
use crate::games::puzzle::Puzzle;
use crate::tui::art::large_text::LINE_ROWS;
use crate::tui::label::{cells, wrap};
use crate::tui::widgets::{Board, Cards};

/// A smaller body keeps the layout of an 80×24 window.
const MIN_BODY: Size = Size::new(90, 24);
/// A smaller wheel has no room for its labels.
const MIN_WHEEL_ROWS: u16 = 18;
/// Tiles may shrink to this height to make room for the wheel, but no further.
const TILE_ROWS_BESIDE_WHEEL: u16 = 7;
const MAX_HINT_ROWS: u16 = 2;
const SMALL_CARD_ROWS: u16 = 2;

/// The rows that each part of the screen gets. The board has the rest.
#[derive(Clone, Copy)]
struct Plan {
    heading: u16,
    news: u16,
    card: u16,
    /// The plan is used only if it leaves room for tiles of at least this many rows.
    min_tile: u16,
}

/// The plans, from the most generous to the most modest.
const PLANS: [Plan; 8] = [
    Plan { heading: LINE_ROWS, news: 7, card: 12, min_tile: 9 },
    Plan { heading: LINE_ROWS, news: 7, card: 7, min_tile: 9 },
    Plan { heading: LINE_ROWS, news: LINE_ROWS, card: 7, min_tile: 7 },
    Plan { heading: 0, news: LINE_ROWS, card: 7, min_tile: 7 },
    Plan { heading: 0, news: LINE_ROWS, card: 6, min_tile: 5 },
    Plan { heading: 0, news: LINE_ROWS, card: SMALL_CARD_ROWS, min_tile: 5 },
    Plan { heading: 0, news: 1, card: SMALL_CARD_ROWS, min_tile: 5 },
    Plan { heading: 0, news: 0, card: SMALL_CARD_ROWS, min_tile: 5 },
];

/// Lays out `body` by the first plan that fits. Returns `None` if none does, or in pixels.
pub(super) fn large_layout(body: Rect, board: Board, game: &Game) -> Option<Areas> {
    if board.pictures.has_pixels() || body.width < MIN_BODY.width || body.height < MIN_BODY.height {
        return None;
    }
    // In ASCII, large letters would need tiles twice as tall.
    let mut plans = PLANS.into_iter().filter(|_| !board.pictures.theme().is_ascii());
    plans.find_map(|plan| plan.lay_out(body, board, game))
}

impl Plan {
    fn lay_out(self, body: Rect, board: Board, game: &Game) -> Option<Areas> {
        let content = body.inner(Margin::new(2, 0));
        if Cards::max_width(game, content.width) < Cards::width_for_large_text(game, self.card) {
            return None;
        }
        let is_race = game.format().is_race();
        let cards = match (Cards::needs_two_rows(game), self.card) {
            (false, rows) => rows,
            (true, SMALL_CARD_ROWS) => 2 * SMALL_CARD_ROWS,
            (true, rows) => 2 * rows + 1,
        };
        // The hint's rows are kept even while it is hidden, so that nothing moves when it appears.
        let hint = game.board().puzzle().hint.as_deref().unwrap_or_default();
        let hint =
            cells(wrap(hint, content.width.saturating_sub(16)).len()).clamp(1, MAX_HINT_ROWS);
        // A race has no letters to call.
        let letters = u16::from(!is_race);
        let mut lower_rows = [hint, letters, letters, self.news, (self.news > 1).into(), cards];
        let lower_height: u16 = lower_rows.iter().sum();
        let rows = body.height.checked_sub(1 + self.heading + lower_height)?;
        let (full_size, tile) = board.size_with_large_letters(Size::new(content.width, rows))?;
        if tile < self.min_tile {
            return None;
        }
        // If the board does not need every row, one goes between two rows of small cards, or else
        // below the cards.
        let spare = u16::from(full_size.height < rows);
        let gap = spare * u16::from(cards == 2 * SMALL_CARD_ROWS);
        lower_rows[5] += gap;
        let parts = [Length(1), Fill(1), Length(lower_height + gap), Length(spare - gap)];
        let [_, upper, lower, _] = content.layout(&Layout::vertical(parts));
        let [hint, letters, _, message, _, cards] =
            lower.layout(&Layout::vertical(lower_rows.map(Length)));

        // The wheel is shown only if the letters stay large with it.
        let wheel_width = (upper.height * 2).min(content.width / 3);
        let narrow = Size::new(content.width.saturating_sub(wheel_width + 2), rows - spare);
        let beside_wheel = board.size_with_large_letters(narrow).filter(|&(_, narrow_tile)| {
            narrow_tile >= tile.min(TILE_ROWS_BESIDE_WHEEL)
                && wheel_width >= MIN_WHEEL_ROWS * 2
                && !is_race
        });
        let (board_size, side_width) =
            beside_wheel.map_or((full_size, 0), |(size, _)| (size, wheel_width));
        let columns =
            Layout::horizontal([board_size.width, side_width].map(Length)).flex(Flex::Center);
        let [main, side] = upper.layout(&columns.spacing(side_width.min(2)));
        let Puzzle { category, hint: clue, .. } = game.board().puzzle();
        let heading = if category.is_some() || clue.is_some() { self.heading } else { 0 };
        let rows = Layout::vertical([heading, board_size.height].map(Length)).flex(Flex::Center);
        let [category, board] = main.layout(&rows);
        let below = Rect { y: lower.y + 1, height: body.bottom() - lower.y - 1, ..body };
        Some(Areas {
            category,
            value: Rect::ZERO,
            board,
            side,
            hint,
            letters,
            message,
            cards,
            below,
        })
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;
    use ratatui::widgets::Widget;

    use super::*;
    use crate::games::fortune::{Account, Contestant, Format, HostMove, Lineup, Move, Seat};
    use crate::games::puzzle::Alphabet;
    use crate::games::{Chance, Money, Seed};
    use crate::narration::{Unit, Wording};
    use crate::tui::art::PictureCache;
    use crate::tui::stage::Stage;
    use crate::tui::theme::{Role, Theme};

    fn games() -> impl Iterator<Item = Game> {
        let phrases =
            ["Newt", "Somewhere over the rainbow", "Cross that bridge when you come to it"];
        let kinds =
            [1, 3, 8].map(|count| [(count, Format::ShortShow(1)), (count, Format::Race(1))]);
        kinds.into_iter().flatten().flat_map(move |(count, format)| {
            phrases.map(|phrase| {
                let hint = Some("A long hint. ".repeat(12));
                let puzzle = Puzzle { hint, ..Puzzle::new(phrase, Alphabet::english()) };
                let (teams, lineup) =
                    (vec![Contestant::person("Owls"); count], Lineup::new(vec![puzzle; 2]));
                let mut game =
                    Game::new(format, teams, lineup, &mut Chance::new(&Seed::new("1"))).unwrap();
                let correction = HostMove::Correct(Seat(0), Account::Bank, Money::dollars(12_650));
                game.play(Move::Host(correction)).unwrap();
                game
            })
        })
    }

    #[test]
    fn large_type_keeps_its_margin_in_every_large_window() {
        let pictures = &PictureCache::new(Theme::samples().remove(0), None);
        for (game, size) in games().flat_map(|game| {
            [(100, 30), (120, 30), (120, 36), (160, 45), (200, 60)].map(|size| (game.clone(), size))
        }) {
            let body = Stage::new(Rect::new(0, 0, size.0, size.1)).body;
            let tiles = &game.board().tiles();
            let board = Board { pictures, tiles, motions: &[], frame: Role::Board };
            let case = format!("{size:?}, {} teams, {}", game.players().len(), tiles.len());
            let areas = large_layout(body, board, &game).expect(&case);
            let parts = [areas.category.union(areas.board), areas.side, areas.message, areas.cards];
            let parts: Vec<Rect> = parts.into_iter().filter(|part| !part.is_empty()).collect();
            for (index, part) in parts.iter().enumerate() {
                let with_margin =
                    Rect::new(part.x - 1, part.y - 1, part.width + 2, part.height + 1);
                assert_eq!(with_margin.intersection(body), with_margin, "{case}");
                let is_large = |other: &&Rect| other.height > 1 && part.height > 1;
                assert!(
                    !parts[..index]
                        .iter()
                        .filter(is_large)
                        .any(|other| other.intersects(with_margin)),
                    "{case}"
                );
            }
            let cards = Cards { pictures, game: &game, wording: Wording::english(Unit::Dollars) };
            let mut buf = Buffer::empty(body);
            cards.render(areas.cards, &mut buf);
            let (_, card) = cards.areas(areas.cards)[0];
            if card.height > SMALL_CARD_ROWS {
                let sides =
                    (card.y..card.bottom()).flat_map(|y| [(card.x + 1, y), (card.right() - 1, y)]);
                assert!(sides.into_iter().all(|at| buf[at].symbol() == " "), "{case}");
                let edge = buf[(card.right() - 1, card.y)].bg;
                for cell in (card.x + 1..card.right()).map(|x| &buf[(x, card.bottom() - 1)]) {
                    let lower_half = match cell.symbol() {
                        " " | "▀" | "▘" | "▝" => Some(cell.bg),
                        "▄" | "▙" | "▟" => Some(cell.fg),
                        _ => None,
                    };
                    assert_eq!(lower_half, Some(edge), "{case}");
                }
            }
        }
    }
}
