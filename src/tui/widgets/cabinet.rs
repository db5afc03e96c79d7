//! The slot machine: a cabinet with lights, a lever and three drums of fruit.

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::fruit;
use super::motion::{place_at, progress};
use crate::games::Choice;
use crate::games::slots::{Fruit, Reels};
use crate::tui::draw::{
    Canvas, Painter, Patch, Point, cells, float, inset, round, row, split_left,
};
use crate::tui::theme::{Role, Theme};

/// When each reel stops, left to right, in seconds at normal speed.
pub(crate) const STOPS: [f32; 3] = [0.8, 1.12, 1.45];
/// From one fruit to the next, in radii of a fruit.
const SPACING: f32 = 2.35;
const LEVER_COLUMNS: u16 = 4;

pub(crate) struct Cabinet<'a> {
    pub(crate) name: &'a str,
    /// For each reel, the fruit on the pay line, with a fraction between fruit.
    pub(crate) positions: [f32; 3],
    /// The fruit that have come to rest, and whether each is part of a win.
    pub(crate) stopped: [Option<(Fruit, bool)>; 3],
    /// How far down the lever is, from 0 to 1.
    pub(crate) lever: f32,
    /// Which of the alternate lights are on.
    pub(crate) odd_lights: bool,
}

fn stop_of(fruit: Fruit) -> usize {
    Fruit::ALL.iter().position(|&other| other == fruit).unwrap_or(0)
}

impl<'a> Cabinet<'a> {
    pub(crate) fn at_rest(name: &'a str, reels: Reels, is_winner: impl Fn(Fruit) -> bool) -> Self {
        Self {
            name,
            positions: reels.0.map(|fruit| float(stop_of(fruit))),
            stopped: reels.0.map(|fruit| Some((fruit, is_winner(fruit)))),
            lever: 0.0,
            odd_lights: false,
        }
    }

    /// The machine, `elapsed` seconds into a spin from one stop to another.
    pub(crate) fn spinning(name: &'a str, from: Reels, to: Reels, elapsed: f32) -> Self {
        let count = Fruit::ALL.len();
        let position = |reel: usize| {
            let (from, to) = (stop_of(from.0[reel]), stop_of(to.0[reel]));
            let distance = (from + count - to) % count + (reel + 1) * count;
            let left = 1.0 - progress(elapsed, STOPS[reel]);
            // It runs a little past its stop, and springs back.
            float(to) + float(distance) * left.powf(1.7) - 4.2 * left * (1.0 - left).powi(6)
        };
        Self {
            name,
            positions: std::array::from_fn(position),
            stopped: std::array::from_fn(|reel| {
                (elapsed >= STOPS[reel]).then_some((to.0[reel], false))
            }),
            lever: 1.0 - (progress(elapsed, 0.5) * 2.0 - 1.0).abs(),
            odd_lights: super::motion::blink(elapsed),
        }
    }

    pub(crate) fn render(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let (case, lever) = split_left(area, area.width.saturating_sub(LEVER_COLUMNS));
        let sign_rows = if case.height >= 30 { 7 } else { 3 };
        let width = case.width.saturating_sub(8) / 3;
        let left = case.x + case.width.saturating_sub(width * 3 + 2) / 2;
        let height = case.height.saturating_sub(sign_rows + 3);
        let windows = [0, 1, 2]
            .map(|reel| Rect::new(left + reel * (width + 1), case.y + sign_rows, width, height));
        let sign = Rect { height: sign_rows, ..inset(case, 2, 0) };

        let mut canvas = painter.canvas(area, Role::Background);
        paint_case(&mut canvas, case, windows[0].union(windows[2]), theme);
        paint_lever(&mut canvas, lever, self.lever, theme);
        for (&window, position) in windows.iter().zip(self.positions) {
            paint_drum(&mut canvas, window, position, theme);
        }
        let title = self.name.to_uppercase();
        let glow = |row| theme[Role::WedgeTop].shade(24 - row * 7);
        let has_large_title =
            theme.has_color() && canvas.lettering(Patch::from(sign).grow(0, -3), &title, glow);
        painter.show(&canvas);

        let on_case = theme.badge(Role::Cabinet);
        let title_width = cells(title.len()) * if has_large_title { 6 } else { 1 } + 4;
        self.lights(painter, row(sign, sign_rows / 2), title_width);
        if !has_large_title {
            painter.center(
                row(sign, sign_rows / 2),
                &format!("  {title}  "),
                theme.badge(Role::WedgeTop),
            );
        }
        let pay_line = Rect { y: windows[0].y + height / 2, height: 1, ..case };
        painter.left(Rect { x: left.saturating_sub(2), ..pay_line }, "▶", on_case);
        painter.left(Rect { x: windows[2].right() + 1, width: 1, ..pay_line }, "◀", on_case);
        for (window, stopped) in windows.into_iter().zip(self.stopped) {
            let Some((fruit, is_winner)) = stopped else { continue };
            let plate = Rect { y: window.bottom() + 1, height: 1, ..window };
            let style = if is_winner { theme.badge(Role::WedgeTop) } else { on_case };
            let name = fruit.name().to_uppercase();
            painter.center(
                plate,
                &if name.len() + 2 <= width.into() { format!(" {name} ") } else { name },
                style,
            );
        }
    }

    fn lights(&self, painter: &mut Painter, strip: Rect, title_width: u16) {
        let theme = painter.theme;
        let reach = (strip.width / 2).saturating_sub(title_width / 2 + 2);
        for (offset, place) in (1..reach).step_by(3).zip(0_u16..) {
            let is_on = place.is_multiple_of(2) != self.odd_lights;
            let bulb = theme[Role::WedgeTop].shade(if is_on { 0 } else { -45 });
            let style = theme.on(theme[Role::Cabinet]).fg(bulb.color).add_modifier(Modifier::BOLD);
            for x in [strip.x + offset, strip.right() - 1 - offset] {
                painter.left(Rect { x, width: 1, ..strip }, if is_on { "●" } else { "•" }, style);
            }
        }
    }
}

fn paint_case(canvas: &mut Canvas, case: Rect, windows: Rect, theme: &Theme) {
    let (body, outline) = (theme[Role::Cabinet], Patch::from(case).grow(0, -1));
    canvas.fill(outline.grow(-2, 1), body.shade(-25));
    canvas.fill(outline, body.shade(-25));
    canvas.fill(outline.grow(-2, 0), body);
    canvas.fill(Patch::from(windows).grow(2, 1), theme[Role::Rim]);
}

fn paint_lever(canvas: &mut Canvas, area: Rect, pulled: f32, theme: &Theme) {
    let Patch { left, top, bottom, .. } = Patch::from(area);
    let pivot = top + (bottom - top) * 3 / 5;
    let knob = pivot - round::<i32>(float(bottom - top) * (0.38 - 0.6 * pulled));
    let left_of_rod = left + if theme.is_ascii() || !theme.has_color() { 2 } else { 3 };
    let (top, bottom) = (knob.min(pivot), knob.max(pivot));
    let rod = Patch { left: left_of_rod, top, right: left_of_rod + 2, bottom };
    canvas.fill(rod, theme[Role::Muted]);
    canvas
        .fill(Patch { left, top: pivot - 2, right: left + 6, bottom: pivot + 2 }, theme[Role::Rim]);
    let knob = Point { x: float(left_of_rod + 1) / 2.0, y: float(knob) };
    canvas.ball(knob, 2.0, theme[Role::Red].shade(10));
}

/// The strip curves away above and below the pay line, and darkens as it does.
fn paint_drum(canvas: &mut Canvas, window: Rect, position: f32, theme: &Theme) {
    let (middle, half_height) = (Patch::from(window).middle(), float(window.height));
    let radius = (float(window.width) * 0.44).min(half_height * 0.56);
    for line in window.rows() {
        let from_pay_line = (Patch::from(line).middle().y - middle.y).abs() / half_height;
        let dusk = -round::<i32>(((from_pay_line - 0.4).max(0.0) / 0.6).powf(1.4) * 62.0);
        let paper = theme[Role::Reel].shade(dusk);
        canvas.paint(line, |point| {
            let Point { x, y } = point - middle;
            let along = y / radius * (1.0 + 0.22 * (y / half_height).powi(2));
            let (stop, through) = place_at(position + along / SPACING, Fruit::ALL.len());
            let skin = fruit::skin(
                Fruit::ALL[stop],
                Point { x: x / radius, y: (through - 0.5) * SPACING },
            );
            Some(skin.map_or(paper, |(role, shade)| theme[role].shade(shade).shade(dusk)))
        });
    }
}
