//! A short shower of confetti, behind whatever is written on the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use crate::games::fingerprint;
use crate::tui::art::{float, round};
use crate::tui::theme::{Role, Theme};

/// How long it takes the last piece to fall, in seconds at normal speed.
pub(crate) const SECONDS: f32 = 2.8;

const SHAPES: [&str; 4] = ["■", "●", "◆", "•"];

pub(crate) struct Confetti<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) elapsed: f32,
}

/// Each piece's path comes from its number, since decoration never draws from the games' chance.
impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, elapsed } = self;
        for piece in 0..area.area() / 14 {
            let hash =
                fingerprint(piece.to_le_bytes()).wrapping_mul(0x9e37_79b9_7f4a_7c15).to_be_bytes();
            let [across, delay, speed, sway, ..] = hash.map(|byte| f32::from(byte) / 256.0);
            let fallen = (elapsed / SECONDS - delay * 0.5) * (2.0 + speed * 1.2);
            if (0.0..1.0).contains(&fallen) {
                let x = across * float(area.width) + libm::sinf(elapsed * 4.0 + sway * 20.0) * 1.5;
                let y = fallen * float(area.height) - 0.5;
                let place = Position::new(area.x + round::<u16>(x), area.y + round::<u16>(y));
                if area.contains(place) && buf[place].symbol() == " " {
                    let shape = SHAPES[usize::from(hash[5]) % SHAPES.len()];
                    buf[place].set_symbol(shape).set_fg(theme[Role::wedge(hash[4].into())].color);
                }
            }
        }
    }
}
