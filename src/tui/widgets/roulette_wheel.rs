//! The roulette wheel, and how its ball moves.

use std::f32::consts::PI;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::games::roulette::{Pocket, Wheel};
use crate::tui::art::bowl::Bowl;
use crate::tui::art::motion::{SPIN, Turn, progress, remaining};
use crate::tui::art::{Easel, float};
use crate::tui::theme::Role;

/// The part of a spin after which the ball rides in its pocket.
const SETTLED: f32 = 0.8;

pub(crate) struct RouletteWheel<'a> {
    pub(crate) easel: &'a Easel,
    pub(crate) wheel: Wheel,
    pub(crate) ground: Role,
    /// Where the ball lies, or set out from.
    pub(crate) pocket: Pocket,
    /// The pocket that it is heading for, and the seconds since it set out.
    pub(crate) spin: Option<(Pocket, f32)>,
}

impl RouletteWheel<'_> {
    /// With fewer rows, the numbers at the sides would fall on each other.
    pub(crate) const LEAST_ROWS: u16 = 18;
}

/// The ball runs against the wheel, slows, drops, and rides in its pocket up to the marker.
impl Widget for RouletteWheel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { easel, wheel, ground, pocket, spin } = self;
        let (to, elapsed) = spin.unwrap_or((pocket, SPIN));
        let [from, to] = [pocket, to].map(|pocket| wheel.position(pocket).unwrap_or(0));
        let turn = Turn { from, to, places: wheel.pockets().len() };
        let pocket_turns = |progress| (float(to) - turn.position(1, progress)) / float(turn.places);

        let (now, run) = (progress(elapsed, SPIN), progress(elapsed, SPIN * SETTLED));
        let ahead_of_pocket = (3.0 - pocket_turns(0.0)) * libm::powf(remaining(run), 0.85);
        let fall = progress(run - 0.6, 0.4);
        let bounce = libm::cosf(fall * PI * 2.5).abs() * (1.0 - fall);
        let bowl = Bowl {
            wheel,
            ground,
            position: turn.position(1, now),
            ball_turns: pocket_turns(now) + ahead_of_pocket,
            ball_height: progress(run, 0.05) * bounce,
        };
        easel.show(bowl, area, buf);
    }
}
