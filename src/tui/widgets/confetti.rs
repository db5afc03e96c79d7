//! Falling confetti, drawn in the blank cells of the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use crate::games::stable_hash;
use crate::tui::art::banner::ConfettiPiece;
use crate::tui::art::{PictureCache, float, round, xy};
use crate::tui::theme::Role;

/// How long it takes the last piece to fall, in seconds at normal speed.
pub(crate) const SECONDS: f32 = 2.8;

const SHAPES: [&str; 4] = ["■", "●", "◆", "•"];

/// Confetti made of characters. It draws nothing in pixels, where the banner has its own.
pub(crate) struct Confetti<'a> {
    pub(crate) pictures: &'a PictureCache,
    /// The seconds since the confetti began to fall.
    pub(crate) elapsed: f32,
}

/// Returns the pieces, out of `count`, that are in the air after `elapsed` seconds. Each path is
/// computed from the piece's number, because decoration must not use the games' random numbers.
pub(super) fn pieces(count: u32, elapsed: f32) -> impl Iterator<Item = ConfettiPiece> {
    (0..count).filter_map(move |piece| {
        let hash =
            stable_hash(piece.to_le_bytes()).wrapping_mul(0x9e37_79b9_7f4a_7c15).to_be_bytes();
        let [start_x, delay, speed, sway, _, nudge, ..] = hash.map(|byte| f32::from(byte) / 256.0);
        let fallen = (elapsed / SECONDS - delay * 0.5) * (2.0 + speed * 1.2);
        let x = start_x + nudge / 256.0 + (elapsed * 4.0 + sway * 20.0).sin() * 0.012;
        let turns = sway + elapsed * (speed - 0.5) * 2.0;
        (0.0..1.0).contains(&fallen).then(|| (xy(x, fallen), turns, Role::wedge(hash[4].into())))
    })
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let count = if self.pictures.has_pixels() { 0 } else { area.area() / 14 };
        for (point, turns, role) in pieces(count, self.elapsed) {
            let (x, y) = (point.x * float(area.width), point.y * float(area.height) - 0.5);
            let position = Position::new(area.x + round::<u16>(x), area.y + round::<u16>(y));
            if area.contains(position) && buf[position].symbol() == " " {
                let shape = SHAPES[round::<usize>(turns.abs() * 2.0) % SHAPES.len()];
                buf[position].set_symbol(shape).set_fg(self.pictures.theme()[role].color);
            }
        }
    }
}
