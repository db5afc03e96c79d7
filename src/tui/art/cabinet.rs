//! The slot machine: a cabinet with lights, a lever and three drums of fruit.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Modifier;

use super::motion::place_at;
use super::{Canvas, Patch, Picture, Point, float, fruit, round};
use crate::games::Choice;
use crate::games::slots::Fruit;
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};

/// From one fruit to the next, in radii of a fruit.
const SPACING: f32 = 2.35;
const LEVER_COLUMNS: u16 = 4;

#[derive(PartialEq)]
pub(crate) struct Cabinet {
    pub(crate) name: &'static str,
    /// For each reel, the fruit on the pay line, with a fraction between fruit.
    pub(crate) positions: [f32; 3],
    /// The fruit that have come to rest, and whether each is part of a win.
    pub(crate) stopped: [Option<(Fruit, bool)>; 3],
    /// How far down the lever is, from 0 to 1.
    pub(crate) lever: f32,
    /// Which of the alternate lights are on.
    pub(crate) odd_lights: bool,
}

impl Picture for Cabinet {
    fn paint(&self, canvas: &mut Canvas) {
        let (theme, area) = (canvas.theme(), canvas.area());
        let case = Rect { width: area.width.saturating_sub(LEVER_COLUMNS), ..area };
        let lever = Rect { x: case.right(), width: LEVER_COLUMNS, ..area };
        let sign_rows = if case.height >= 30 { 7 } else { 3 };
        let width = case.width.saturating_sub(8) / 3;
        let left = case.x + case.width.saturating_sub(width * 3 + 2) / 2;
        let height = case.height.saturating_sub(sign_rows + 3);
        let windows = [0, 1, 2]
            .map(|reel| Rect::new(left + reel * (width + 1), case.y + sign_rows, width, height));
        let sign = Rect { height: sign_rows, ..case.inner(Margin::new(2, 0)) };
        let strip = Rect { y: sign.y + sign_rows / 2, height: 1, ..sign };

        paint_case(canvas, case, windows[0].union(windows[2]), theme);
        paint_lever(canvas, lever, self.lever, theme);
        for (&window, position) in windows.iter().zip(self.positions) {
            paint_drum(canvas, window, position, theme);
        }
        let title = self.name.to_uppercase();
        let glow = |row| theme[Role::WedgeTop].shade(24 - row * 7);
        let has_large_title =
            theme.has_color() && canvas.lettering(Patch::from(sign).grow(0, -3), &title, glow);

        let on_case = theme.badge(Role::Cabinet);
        let title_width = cells(title.len()) * if has_large_title { 6 } else { 1 } + 4;
        self.lights(canvas, strip, title_width);
        if !has_large_title {
            canvas
                .write(strip, Label::centered(format!("  {title}  "), theme.badge(Role::WedgeTop)));
        }
        let pay_line = Rect { y: windows[0].y + height / 2, width: 1, height: 1, ..case };
        canvas.write(Rect { x: left.saturating_sub(2), ..pay_line }, Label::left("▶", on_case));
        canvas.write(Rect { x: windows[2].right() + 1, ..pay_line }, Label::left("◀", on_case));
        for (window, stopped) in windows.into_iter().zip(self.stopped) {
            let Some((fruit, is_winner)) = stopped else { continue };
            let plate = Rect { y: window.bottom() + 1, height: 1, ..window };
            let style = if is_winner { theme.badge(Role::WedgeTop) } else { on_case };
            let name = fruit.name().to_uppercase();
            let name = if name.len() + 2 <= width.into() { format!(" {name} ") } else { name };
            canvas.write(plate, Label::centered(name, style));
        }
    }
}

impl Cabinet {
    fn lights(&self, canvas: &mut Canvas, strip: Rect, title_width: u16) {
        let theme = canvas.theme();
        let reach = (strip.width / 2).saturating_sub(title_width / 2 + 2);
        for (offset, place) in (1..reach).step_by(3).zip(0_u16..) {
            let is_on = place.is_multiple_of(2) != self.odd_lights;
            let bulb = theme[Role::WedgeTop].shade(if is_on { 0 } else { -45 });
            let style = theme.on(theme[Role::Cabinet]).fg(bulb.color).add_modifier(Modifier::BOLD);
            for x in [strip.x + offset, strip.right() - 1 - offset] {
                canvas.write(
                    Rect { x, width: 1, ..strip },
                    Label::left(if is_on { "●" } else { "•" }, style),
                );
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
        let dusk = -round::<i32>(libm::powf((from_pay_line - 0.4).max(0.0) / 0.6, 1.4) * 62.0);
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
