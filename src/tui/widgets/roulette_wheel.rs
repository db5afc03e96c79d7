//! The roulette wheel, and how its ball moves.

use std::f32::consts::PI;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::games::fingerprint;
use crate::games::roulette::{Bet, Table};
use crate::tui::art::bowl::Bowl;
use crate::tui::art::motion::{SPIN, progress, remaining};
use crate::tui::art::{Easel, float};
use crate::tui::cue::Cue;
use crate::tui::theme::Role;

/// The seconds into a spin at which the ball leaves its track, and at which it lies in its pocket.
const DROPS: f32 = SPIN * 0.48;
const SETTLES: f32 = SPIN * 0.8;

pub(crate) struct RouletteWheel<'a> {
    easel: &'a Easel,
    table: &'a Table,
    picture: Bowl,
}

/// How far round the wheel and its ball lie at rest. That is only decoration, so it comes from the
/// numbers so far, and not from the games' chance.
fn rest(table: &Table) -> (f32, f32) {
    let place = |&pocket| table.wheel().position(pocket).unwrap_or(0);
    let hash = fingerprint(
        table.recent().iter().map(place).flat_map(usize::to_le_bytes).filter(|&byte| byte > 0),
    );
    let turns = if table.recent().is_empty() { 0.0 } else { float(hash % 997) / 997.0 };
    (turns, turns + float(place(&table.selected())) / float(table.wheel().pockets().len()))
}

impl<'a> RouletteWheel<'a> {
    /// With fewer rows, the numbers at the sides would fall on each other.
    pub(crate) const LEAST_ROWS: u16 = 18;

    pub(crate) fn new(easel: &'a Easel, table: &'a Table, ground: Role) -> Self {
        let (wheel, (turns, ball_turns)) = (table.wheel(), rest(table));
        let picture = Bowl {
            wheel,
            ground,
            marked: Vec::new(),
            winner: None,
            turns,
            ball_turns,
            ball_height: 0.0,
        };
        Self { easel, table, picture }
    }

    /// With the numbers that these bets cover marked.
    pub(crate) fn marking(mut self, bets: impl Iterator<Item = Bet>) -> Self {
        self.picture.marked = bets.flat_map(Bet::pockets).collect();
        self
    }

    /// With the ball's pocket lit.
    pub(crate) fn settled(mut self) -> Self {
        self.picture.winner = Some(self.table.selected());
        self
    }

    /// As it is `elapsed` seconds into the spin that leaves the table as `after`. The ball runs
    /// against the wheel, slows, drops, bounces, and rides in its pocket.
    pub(crate) fn spinning(mut self, after: &Table, elapsed: f32) -> Self {
        let ((wheel_from, ball_from), (wheel_to, ball_to)) = (rest(self.table), rest(after));
        let wheel_laps = 1.0 + (wheel_to - wheel_from).rem_euclid(1.0);
        let ball_laps = 3.0 + (ball_from - ball_to + wheel_laps).rem_euclid(1.0);
        let (to_go, run) =
            (wheel_laps * remaining(progress(elapsed, SPIN)), progress(elapsed, SETTLES));
        let fall = progress(elapsed - DROPS, SETTLES - DROPS);
        self.picture.winner = (elapsed >= SPIN).then(|| after.selected());
        self.picture.turns = wheel_to - to_go;
        self.picture.ball_turns = ball_to - to_go + ball_laps * libm::powf(remaining(run), 0.85);
        self.picture.ball_height =
            progress(run, 0.05) * libm::cosf(fall * PI * 2.5).abs() * (1.0 - fall);
        self
    }

    /// What any spin sounds like.
    pub(crate) fn sounds() -> impl Iterator<Item = (f32, Cue)> {
        let rolling = (0..).map(|tenth| float(tenth) / 10.0).take_while(|&moment| moment < DROPS);
        let bounces =
            [0.2, 0.6, 1.0].map(|fall| (DROPS + (SETTLES - DROPS) * fall, Cue::BallBounce));
        rolling.map(|moment| (moment, Cue::BallRoll)).chain(bounces)
    }
}

impl Widget for RouletteWheel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.easel.show(self.picture, area, buf);
    }
}
