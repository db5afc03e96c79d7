//! A wheel of wedges under a flapper: a whole disc, or the top of a large one.

use std::f32::consts::TAU;

use ratatui::layout::Rect;

use super::motion::place_at;
use super::{Canvas, Patch, Picture, Point, float, round};
use crate::tui::theme::{Paint, Role, Theme};

/// The hub's share of the radius.
const HUB: f32 = 0.17;
/// How much darker each ring of a wedge is, from the hub out.
const RINGS: [i32; 6] = [-30, -22, -15, -9, -4, 0];
/// Past this part of a turn from the top, a label reads better across than down.
const UPRIGHT: f32 = 0.135;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sector {
    pub(crate) label: String,
    /// For a wheel too small for the label.
    pub(crate) short_label: String,
    pub(crate) role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The whole wheel, as large as fits.
    Disc,
    /// The top of a wheel as wide as the room, with the labels running down the wedges.
    Arc,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Wheel {
    pub(crate) shape: Shape,
    pub(crate) sectors: Vec<Sector>,
    /// The sector under the pointer, with a fraction between sectors.
    pub(crate) position: f32,
    /// Whether the other sectors are dimmed, to show off the one that won.
    pub(crate) has_landed: bool,
}

#[derive(Clone, Copy)]
struct Disc {
    middle: Point,
    radius: f32,
}

impl Disc {
    /// A disc that hangs from the top of `area`, with room above it for the flapper.
    fn hanging(area: Rect, radius: f32, top: f32) -> Self {
        // The middle of a column, so that the flapper's tip is one.
        let x = float(area.x + (area.width.saturating_sub(1)) / 2) + 0.5;
        Self { middle: Point { x, y: top + 2.0 + radius }, radius }
    }

    fn rim(self) -> f32 {
        (self.radius * 0.055).max(1.2)
    }

    fn face(self) -> f32 {
        self.radius - self.rim()
    }
}

impl Picture for Wheel {
    fn paint(&self, canvas: &mut Canvas) {
        let area = canvas.area();
        let (widest, top) = (float(area.width) / 2.0 - 1.0, float(area.y) * 2.0);
        let disc = match self.shape {
            Shape::Disc => {
                let radius = widest.floor().min(float(area.height) - 1.0);
                Disc::hanging(area, radius, top + (float(area.height) - 1.0 - radius).floor())
            }
            Shape::Arc => Disc::hanging(area, widest.min(float(area.height) * 2.4), top),
        };
        self.draw(canvas, disc);
    }
}

impl Wheel {
    /// The sector under the pointer.
    pub(crate) fn pointed_at(&self) -> usize {
        place_at(self.position, self.sectors.len()).0
    }

    fn draw(&self, canvas: &mut Canvas, disc: Disc) {
        let (theme, area, is_arc) = (canvas.theme(), canvas.area(), self.shape == Shape::Arc);
        self.paint_face(canvas, disc, theme);
        if !theme.is_ascii() {
            self.paint_flapper(canvas, disc, theme);
        }
        let mut small_labels = Vec::new();
        for (index, sector) in self.sectors.iter().enumerate() {
            let paint = self.paint_of(index, theme);
            let turns = ((float(index) - self.position) / self.count() + 0.5).rem_euclid(1.0) - 0.5;
            // Large letters are lost on a texture.
            let ink = theme.ink(paint);
            if !(theme.has_color() && self.large_label(canvas, disc, turns, sector, ink)) {
                let labels = self.small_label(disc, turns, sector, is_arc);
                small_labels.extend(labels.into_iter().map(|(at, text)| (at, text, paint)));
            }
        }
        if theme.is_ascii() {
            for (below_rim, text) in [(-1.0, "\\ /"), (1.0, "V")] {
                let at = disc.middle - Point { x: 0.0, y: disc.radius - below_rim };
                canvas.label(at, text, theme[Role::Pointer]);
            }
        }
        for (at, text, paint) in small_labels {
            if at.y < float(area.bottom()) * 2.0 - 0.01 {
                canvas.label(at, &text, paint.shade(RINGS[4]));
            }
        }
    }

    fn count(&self) -> f32 {
        float(self.sectors.len())
    }

    fn paint_of(&self, index: usize, theme: &Theme) -> Paint {
        let is_dimmed = self.has_landed && index != self.pointed_at();
        theme[self.sectors[index].role].shade(if is_dimmed { -50 } else { 0 })
    }

    fn paint_face(&self, canvas: &mut Canvas, disc: Disc, theme: &Theme) {
        let rings = |index| RINGS.map(|percent| self.paint_of(index, theme).shade(percent));
        let wedges: Vec<_> = (0..self.sectors.len()).map(rings).collect();
        let rim = [25, 8, -12, -30].map(|percent| theme[Role::Rim].shade(percent));
        let (face, count) = (disc.face(), self.count());
        canvas.paint(Patch::around(disc.middle, disc.radius), |point| {
            let offset = point - disc.middle;
            let distance = offset.length();
            if distance > disc.radius {
                None
            } else if distance > face {
                // Lit from the top left.
                let away = (offset.x * 0.5 + offset.y) / disc.radius;
                rim.get(round::<usize>(away * 1.3 + 1.5)).copied()
            } else {
                let (index, _) = place_at(self.position + offset.turns() * count, wedges.len());
                Some(wedges[index][round::<usize>(distance / face * 6.0 - 0.5).min(5)])
            }
        });
        // On a thinner rim the pegs are only specks.
        for boundary in (0..self.sectors.len()).filter(|_| disc.rim() > 1.4) {
            let turns = (float(boundary) + 0.5 - self.position) / count;
            let peg = disc.middle + Point::polar(face + disc.rim() / 2.0, turns);
            canvas.ball(peg, disc.rim() * 0.55, theme[Role::WedgeLight]);
        }
        canvas.ball(disc.middle, disc.radius * HUB, theme[Role::Rim]);
        canvas.ball(disc.middle, disc.radius * HUB - disc.rim(), theme[Role::WedgeDark]);
    }

    /// Each peg pushes the flapper aside as it passes, and lets it snap back.
    fn paint_flapper(&self, canvas: &mut Canvas, disc: Disc, theme: &Theme) {
        let (_, through) = place_at(self.position, self.sectors.len());
        let lean = (1.0 - through / 0.3).max(0.0) * 0.5;
        let hinge = disc.middle - Point { x: 0.0, y: disc.radius + 2.0 };
        let length = 3.0 + disc.rim() * 1.5;
        for (margin, role) in [(0.7, Role::Background), (0.0, Role::Pointer)] {
            canvas.paint(Patch::around(hinge, length + 1.0), |point| {
                let Point { x, y } = point - hinge;
                let half_width = (1.0 - y / length) * length * 0.55 + margin;
                (y >= 0.0 && (x - lean * y).abs() <= half_width).then_some(theme[role])
            });
        }
    }

    /// Writes a label in large letters, if the wheel has room for them.
    fn large_label(
        &self,
        canvas: &mut Canvas,
        disc: Disc,
        turns: f32,
        sector: &Sector,
        ink: Paint,
    ) -> bool {
        let patch = |radius: f32, across: i32| {
            Patch::around(disc.middle + Point::polar(radius, turns), 0.0).grow(across, 3)
        };
        let width = self.width_at(disc.face() * 0.62);
        if self.sectors.len() <= 6 && width >= 18.0 {
            return canvas.lettering(patch(disc.face() * 0.62, 16), &sector.label, |_| ink);
        }
        let digits = &sector.short_label;
        if disc.radius < 56.0 || self.sectors.len() <= 12 || digits.parse::<u32>().is_err() {
            return false;
        } else if turns.abs() >= UPRIGHT {
            return canvas.lettering(patch(disc.face() - 12.0, 12), digits, |_| ink);
        }
        digits.chars().zip(0..).all(|(digit, place)| {
            let radius = disc.face() - 8.0 - float(place) * 8.5;
            canvas.lettering(patch(radius, 2), &digit.to_string(), |_| ink)
        })
    }

    fn small_label(
        &self,
        disc: Disc,
        turns: f32,
        sector: &Sector,
        is_arc: bool,
    ) -> Vec<(Point, String)> {
        let (sin, cos) = libm::sincosf(turns * TAU);
        if is_arc && turns.abs() < UPRIGHT {
            // A letter to a row, down the middle of the wedge.
            let top = disc.middle.y - (disc.face() - 4.6) * cos;
            let first_row = (top / 2.0).floor() * 2.0 + 1.0;
            let letters = sector.label.chars().filter(|&letter| letter != ',').zip(0..);
            return letters
                .filter(|&(letter, _)| letter != ' ')
                .map(|(letter, row)| {
                    let y = first_row + float(row) * 2.0;
                    (
                        Point { x: disc.middle.x + (disc.middle.y - y) * sin / cos, y },
                        letter.to_string(),
                    )
                })
                .collect();
        }
        let radius = disc.face() * if self.sectors.len() > 12 { 0.78 } else { 0.68 };
        if self.width_at(radius) < 4.5 {
            // The labels would run together, so only the one under the pointer is written.
            let at = disc.middle + Point::polar(disc.face() - 4.6, 0.0);
            let is_pointed_at = turns.abs() * self.count() < 0.5;
            return is_pointed_at
                .then(|| (at, format!(" {} ", sector.label)))
                .into_iter()
                .collect();
        }
        let Point { x, y } = disc.middle + Point::polar(radius, turns);
        let middle = Point { x, y: (y / 2.0).floor() * 2.0 + 1.0 };
        let (left, right) = self.stretch_of_row(disc, middle, turns);
        let fitted = [&sector.label, &sector.short_label].into_iter().find_map(|label| {
            let half = float(label.len()) / 2.0;
            let x = x.max(left + half).min(right - half);
            (right - left >= half * 2.0).then(|| (Point { x, ..middle }, label.clone()))
        });
        fitted.into_iter().collect()
    }

    /// Where the cells to either side of `from` leave the wedge that lies at `turns`.
    fn stretch_of_row(&self, disc: Disc, from: Point, turns: f32) -> (f32, f32) {
        let is_inside = |x: &f32| {
            let offset = Point { x: *x, ..from } - disc.middle;
            let off_course = (offset.turns() - turns + 0.5).rem_euclid(1.0) - 0.5;
            (disc.radius * HUB..disc.face()).contains(&offset.length())
                && off_course.abs() * self.count() <= 0.55
        };
        let start = from.x.floor() + 0.5;
        let edge = |way: f32| {
            let cells = (1..12).map(|steps| start + way * float(steps)).take_while(is_inside);
            cells.last().unwrap_or(start) + way / 2.0
        };
        (edge(-1.0), edge(1.0))
    }

    /// How wide a wedge is, this far from the middle.
    fn width_at(&self, radius: f32) -> f32 {
        TAU * radius / self.count()
    }
}
