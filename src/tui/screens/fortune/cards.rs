//! A card for each player, with their money.

use ratatui::layout::Rect;

use crate::games::Choice;
use crate::games::fortune::{Account, Game, Phase, Player, Seat};
use crate::tui::draw::{Painter, cells, centered, inset, row, split_left, split_top};
use crate::tui::theme::Role;

/// The rows that cards take when their money is in large letters.
pub(super) const LARGE: u16 = 6;

pub(super) fn render(game: &Game, painter: &mut Painter, area: Rect) {
    let count = cells(game.players().len());
    let pitch = (area.width / count).min(if area.height >= LARGE { 48 } else { 26 });
    let strip = centered(area, pitch * count - 1, area.height);
    for (player, seat) in game.players().iter().zip(0..) {
        let card = Rect { x: strip.x + seat * pitch, width: pitch.saturating_sub(1), ..strip };
        render_card(game, (Seat(seat.into()), player), painter, card);
    }
}

fn render_card(game: &Game, (seat, player): (Seat, &Player), painter: &mut Painter, card: Rect) {
    let theme = painter.theme;
    let (is_lit, mark) = match *game.phase() {
        Phase::Over { winner } => (winner == seat, "★"),
        Phase::Break { solver } => (solver == Some(seat), "★"),
        Phase::TossUp => (false, ""),
        _ => (game.turn() == seat, "▶"),
    };
    let ground = if is_lit { Role::Active } else { Role::Surface };
    let (strong, quiet) = if is_lit {
        (theme.badge(ground), theme.on(theme[ground]))
    } else {
        (theme.bold(Role::Text), theme.text(Role::Muted))
    };
    painter.clear(card, ground);
    if !is_lit && !theme.has_surfaces() {
        card.rows().for_each(|line| painter.left(line, "▏", quiet));
    }
    let inside = inset(card, 1, 0);

    let note = match player.computer() {
        _ if player.is_locked_out() => "out".to_owned(),
        Some(level) => level.name().to_owned(),
        None if *game.phase() == Phase::TossUp => format!("key {}", seat.0 + 1),
        None => String::new(),
    };
    let name = if is_lit { format!("{mark} {}", player.name()) } else { player.name().to_owned() };
    painter.left(
        split_left(inside, inside.width.saturating_sub(cells(note.len()))).0,
        &name,
        strong,
    );
    painter.right(inside, &note, quiet);

    // The bank is a footnote only while there is round money to watch.
    let has_both = game.accounts().len() == 2;
    let money = if has_both { player.money(Account::Round) } else { player.total() }.to_string();
    let bank =
        if has_both { format!("Bank {}", player.money(Account::Bank)) } else { String::new() };
    let (_, below) = split_top(inside, 1);
    if card.height >= LARGE {
        let ink = if !is_lit {
            Role::Text
        } else if theme.has_color() {
            Role::InkLight
        } else {
            Role::InkDark
        };
        painter.headline(split_top(below, LARGE - 1 - u16::from(has_both)).0, &money, ink, ground);
        painter.center(row(below, LARGE - 2), &bank, quiet);
    } else {
        let is_tight = cells(bank.len() + money.len()) >= below.width;
        painter.left(below, &if is_tight { bank.replace("Bank ", "+") } else { bank }, quiet);
        painter.right(below, &money, strong);
    }
}
