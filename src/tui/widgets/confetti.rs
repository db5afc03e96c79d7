//! A short shower of confetti, behind whatever is written on the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use crate::games::fingerprint;
use crate::tui::art::banner::Scrap;
use crate::tui::art::{Easel, at, float, round};
use crate::tui::theme::Role;

/// How long it takes the last piece to fall, in seconds at normal speed.
pub(crate) const SECONDS: f32 = 2.8;

const SHAPES: [&str; 4] = ["■", "●", "◆", "•"];

pub(crate) struct Confetti<'a> {
    pub(crate) easel: &'a Easel,
    pub(crate) elapsed: f32,
}

/// Those of `count` scraps that are in the air. Each one's path comes from its number, since
/// decoration never draws from the games' chance.
pub(super) fn scraps(count: u32, elapsed: f32) -> impl Iterator<Item = Scrap> {
    (0..count).filter_map(move |scrap| {
        let hash =
            fingerprint(scrap.to_le_bytes()).wrapping_mul(0x9e37_79b9_7f4a_7c15).to_be_bytes();
        let [across, delay, speed, sway, _, nudge, ..] = hash.map(|byte| f32::from(byte) / 256.0);
        let fallen = (elapsed / SECONDS - delay * 0.5) * (2.0 + speed * 1.2);
        let x = across + nudge / 256.0 + libm::sinf(elapsed * 4.0 + sway * 20.0) * 0.012;
        let turns = sway + elapsed * (speed - 0.5) * 2.0;
        (0.0..1.0).contains(&fallen).then(|| (at(x, fallen), turns, Role::wedge(hash[4].into())))
    })
}

/// Characters would look cheap among real pixels, where a banner has confetti of its own.
impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let count = if self.easel.is_fine() { 0 } else { area.area() / 14 };
        for (point, turns, role) in scraps(count, self.elapsed) {
            let (x, y) = (point.x * float(area.width), point.y * float(area.height) - 0.5);
            let place = Position::new(area.x + round::<u16>(x), area.y + round::<u16>(y));
            if area.contains(place) && buf[place].symbol() == " " {
                let shape = SHAPES[round::<usize>(turns.abs() * 2.0) % SHAPES.len()];
                buf[place].set_symbol(shape).set_fg(self.easel.theme()[role].color);
            }
        }
    }
}
