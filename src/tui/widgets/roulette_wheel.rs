//! The roulette wheel, and how its ball moves.

use std::f32::consts::PI;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::games::roulette::{Bet, Table};
use crate::games::stable_hash;
use crate::tui::art::motion::{SPIN_SECONDS, progress, remaining};
use crate::tui::art::roulette_wheel::WheelAndBall;
use crate::tui::art::{PictureCache, float};
use crate::tui::cue::Cue;
use crate::tui::theme::Role;

/// The time at which the ball leaves its track, in seconds from the start of a spin.
const DROP_SECONDS: f32 = SPIN_SECONDS * 0.48;
/// The time at which the ball comes to rest in its pocket.
const SETTLE_SECONDS: f32 = SPIN_SECONDS * 0.8;

pub(crate) struct RouletteWheel<'a> {
    pictures: &'a PictureCache,
    table: &'a Table,
    picture: WheelAndBall,
}

/// Returns the angles of the wheel and of the ball between spins, in turns. They are only
/// decoration, so they are computed from the recent results and not from the games' random numbers.
fn resting_angles(table: &Table) -> (f32, f32) {
    let index_of = |&pocket| table.wheel().position(pocket).unwrap_or(0);
    let hash = stable_hash(
        table.recent().iter().map(index_of).flat_map(usize::to_le_bytes).filter(|&byte| byte > 0),
    );
    let turns = if table.recent().is_empty() { 0.0 } else { float(hash % 997) / 997.0 };
    (turns, turns + float(index_of(&table.selected())) / float(table.wheel().pockets().len()))
}

impl<'a> RouletteWheel<'a> {
    /// The smallest height at which the numbers at the sides do not overlap.
    pub(crate) const MIN_HEIGHT: u16 = 18;

    pub(crate) fn new(pictures: &'a PictureCache, table: &'a Table, background: Role) -> Self {
        let (wheel, (turns, ball_turns)) = (table.wheel(), resting_angles(table));
        let picture = WheelAndBall {
            wheel,
            background,
            marked: Vec::new(),
            winner: None,
            is_spinning: false,
            turns,
            ball_turns,
            ball_height: 0.0,
        };
        Self { pictures, table, picture }
    }

    /// Marks the numbers that these bets cover.
    pub(crate) fn marking(mut self, bets: impl Iterator<Item = Bet>) -> Self {
        self.picture.marked = bets.flat_map(Bet::pockets).collect();
        self
    }

    /// Highlights the pocket that holds the ball.
    pub(crate) fn settled(mut self) -> Self {
        self.picture.winner = Some(self.table.selected());
        self
    }

    /// Shows the wheel `elapsed` seconds into a spin. `after` is the table once the spin is over.
    /// The ball runs in the opposite direction to the wheel, slows, drops, bounces and stays in its
    /// pocket.
    pub(crate) fn spinning(mut self, after: &Table, elapsed: f32) -> Self {
        let ((wheel_from, ball_from), (wheel_to, ball_to)) =
            (resting_angles(self.table), resting_angles(after));
        let wheel_laps = 1.0 + (wheel_to - wheel_from).rem_euclid(1.0);
        let ball_laps = 3.0 + (ball_from - ball_to + wheel_laps).rem_euclid(1.0);
        let (to_go, run) = (
            wheel_laps * remaining(progress(elapsed, SPIN_SECONDS)),
            progress(elapsed, SETTLE_SECONDS),
        );
        let fall = progress(elapsed - DROP_SECONDS, SETTLE_SECONDS - DROP_SECONDS);
        self.picture.winner = (elapsed >= SPIN_SECONDS).then(|| after.selected());
        self.picture.is_spinning = self.picture.winner.is_none();
        self.picture.turns = wheel_to - to_go;
        self.picture.ball_turns = ball_to - to_go + ball_laps * remaining(run).powf(0.85);
        self.picture.ball_height =
            progress(run, 0.05) * (fall * PI * 2.5).cos().abs() * (1.0 - fall);
        self
    }

    /// Returns the sounds of a spin, each with its time in seconds from the start.
    pub(crate) fn sounds() -> impl Iterator<Item = (f32, Cue)> {
        let rolling =
            (0..).map(|tenth| float(tenth) / 10.0).take_while(|&moment| moment < DROP_SECONDS);
        let bounces = [0.2, 0.6, 1.0]
            .map(|fall| (DROP_SECONDS + (SETTLE_SECONDS - DROP_SECONDS) * fall, Cue::BallBounce));
        rolling.map(|moment| (moment, Cue::BallRoll)).chain(bounces)
    }
}

impl Widget for RouletteWheel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.pictures.draw(self.picture, area, buf);
    }
}
