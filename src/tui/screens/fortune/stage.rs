//! Where the board, the wheel, the letters and the players go.

use ratatui::layout::{Rect, Size};

use super::replay::Replay;
use super::wheel::WheelView;
use super::{Fortune, cards, letters};
use crate::games::fortune::{Game, Phase, Segment};
use crate::tui::Context;
use crate::tui::draw::{Painter, centered, inset, row, split_left, split_top, wrap};
use crate::tui::theme::Role;
use crate::tui::widgets::board::Board;
use crate::tui::widgets::confetti;

/// The narrowest board whose tiles have large letters.
const LARGE_BOARD: u16 = 88;

/// The fewest and the most rows for the marquee.
const MARQUEE: (u16, u16) = (4, 6);

struct Stage {
    /// Above the board, for words to be read from afar. Empty where there is no room for it.
    marquee: Rect,
    board: Rect,
    /// Empty where there is no room for it, or no use.
    wheel: Rect,
    /// The hint, the letters and a gap.
    middle: Rect,
    cards: Rect,
}

impl Stage {
    fn new(body: Rect, game: &Game, board: &Board) -> Self {
        let card_rows = if body.height >= 32 { cards::LARGE } else { 2 };
        let top_rows = body.height.saturating_sub(card_rows + 4);
        let uses_wheel = !matches!(game.segment(), Segment::TossUp(_) | Segment::Bonus);
        let alone = Size::new(body.width, top_rows);
        let beside_wheel = Size::new((body.width * 7 / 10).max(LARGE_BOARD), top_rows);
        // Letters that read from the back of a room matter more than a wheel at rest.
        let has_wheel = uses_wheel
            && body.width >= 120
            && board.has_large_letters(beside_wheel) == board.has_large_letters(alone);
        let size = board.size(if has_wheel { beside_wheel } else { alone });
        let wheel_width =
            if has_wheel { body.width.saturating_sub(size.width).min(top_rows * 2) } else { 0 };

        let spare = top_rows.saturating_sub(size.height);
        let marquee_rows = if spare < MARQUEE.0 { 0 } else { spare.min(MARQUEE.1) };
        let top_rows = (size.height + marquee_rows).max(wheel_width / 2).min(top_rows);
        let (top, rest) = split_top(centered(body, body.width, top_rows + card_rows + 4), top_rows);
        let (board, wheel) =
            split_left(centered(top, size.width + wheel_width, top_rows), size.width);
        let (marquee, board) =
            split_top(centered(board, board.width, size.height + marquee_rows), marquee_rows);
        // The board's first row is half blank. Counting it in keeps the words off the header.
        let marquee = Rect { height: marquee.height + u16::from(spare == MARQUEE.0), ..marquee };
        let (middle, rest) = split_top(rest, 3);
        Self { marquee, board, wheel, middle, cards: inset(split_top(rest, card_rows).0, 1, 0) }
    }
}

pub(super) fn render(
    screen: &Fortune,
    game: &Game,
    painter: &mut Painter,
    body: Rect,
    cx: &Context,
) {
    let mut tiles = if screen.shows_answer { game.board().answer() } else { game.board().tiles() };
    let lit = screen
        .replay
        .as_ref()
        .map(|replay| replay.turn_tiles(&mut tiles, cx.elapsed()))
        .unwrap_or_default();
    let board =
        Board { tiles: &tiles, lit: &lit, category: game.board().puzzle().category.as_deref() };
    let stage = Stage::new(body, game, &board);

    let spin = match screen.replay {
        Some(Replay::Spin { wedge, .. }) => Some((wedge, cx.elapsed())),
        _ => None,
    };
    let wheel = WheelView::new(game, spin);
    if spin.is_some() && !wheel.is_legible_in(stage.wheel) {
        let rows =
            if game.is_show() { stage.cards.y.saturating_sub(body.y + 1) } else { body.height };
        wheel.render_large(painter, split_top(body, rows).0);
        if game.is_show() {
            cards::render(game, painter, stage.cards);
        }
        return;
    }
    if stage.marquee.is_empty() {
        board.render(painter, stage.board);
    } else if spin.is_some() {
        wheel.render_value(painter, stage.marquee);
        board.render(painter, stage.board);
    } else {
        let category = board.category.unwrap_or_default();
        painter.headline(stage.marquee, category, Role::Accent, Role::Background);
        Board { category: None, ..board }.render(painter, stage.board);
    }
    if !stage.wheel.is_empty() {
        wheel.render_disc(painter, stage.wheel);
    }
    if let (Some(Replay::Celebration), Phase::Over { winner }) = (&screen.replay, game.phase()) {
        let banner = format!("{} wins!", game.players()[winner.0].name());
        let below = Rect { height: body.bottom() - stage.middle.y, ..stage.middle };
        painter.headline(below, &banner, Role::Accent, Role::Background);
        return confetti::render(painter, body, cx.elapsed());
    }
    render_middle(screen, game, painter, stage.middle, cx);
    cards::render(game, painter, stage.cards);
}

fn render_middle(screen: &Fortune, game: &Game, painter: &mut Painter, area: Rect, cx: &Context) {
    let theme = painter.theme;
    let hint = game.board().puzzle().hint.as_ref().filter(|_| screen.shows_hint);
    let (room, style) = (inset(area, 1, 0), theme.bold(Role::Text));
    let lines = hint.map(|hint| wrap(&format!("Hint: {hint}"), room.width)).unwrap_or_default();
    if let [first, rest @ ..] = &lines[..] {
        painter.center(room, first, style);
        painter.center(row(room, 1), &rest.join(" "), style);
    }
    // A long hint takes a second row, and the letters move into the gap.
    let line = row(area, if lines.len() > 1 { 2 } else { 1 });
    if screen.wants_guess(game) && screen.replay.is_none() {
        let clock_width = if Fortune::is_on_the_clock(cx) { 7 } else { 0 };
        let (field, clock) = split_left(centered(line, 74, 1), 74 - clock_width);
        screen.guess.render(painter, field);
        let urgency = if screen.seconds_left <= 5 { Role::Bad } else { Role::Accent };
        painter.right(clock, &format!(" 0:{:02} ", screen.seconds_left), theme.badge(urgency));
    } else if !matches!(game.segment(), Segment::TossUp(_)) {
        letters::render(game, screen.cursor, screen.wants_letter(game), painter, line);
    }
}
