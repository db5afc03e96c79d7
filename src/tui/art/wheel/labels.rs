//! A wheel's labels in blocks, where letters cannot turn with it.

use std::f32::consts::TAU;

use unicode_width::UnicodeWidthStr;

use super::{Disc, HUB, NUMBER_AT, Sector, Shape, Wheel};
use crate::tui::art::{Bounds, Canvas, Point, at, float};

/// Past this part of a turn from the top, a label reads better across than down.
const UPRIGHT: f32 = 0.135;

impl Wheel {
    pub(super) fn write_labels(&self, canvas: &mut Canvas, disc: Disc) {
        let bottom = canvas.easel().bounds(canvas.area()).bottom;
        for (index, sector) in self.sectors.iter().enumerate() {
            let turns = ((float(index) - self.position) / self.count() + 0.5).rem_euclid(1.0) - 0.5;
            if let Some(number) = sector.number {
                let tint = sector.role.lit(super::dimming(self.winner(), index));
                canvas.label(
                    disc.middle + Point::polar(disc.face * NUMBER_AT, turns),
                    &number.to_string(),
                    tint,
                );
            }
            // Large letters are lost on a texture.
            if !(canvas.theme().has_color() && self.large_label(canvas, disc, turns, sector)) {
                let labels = self.small_label(disc, turns, sector, self.shape == Shape::Arc);
                for (middle, text) in
                    labels.into_iter().filter(|(middle, _)| middle.y < bottom - 0.01)
                {
                    canvas.label(
                        middle,
                        &text,
                        sector.role.lit(super::dimming(self.winner(), index)),
                    );
                }
            }
        }
    }

    /// Writes a label in large letters, if the wheel has room for them.
    fn large_label(&self, canvas: &mut Canvas, disc: Disc, turns: f32, sector: &Sector) -> bool {
        let ink = canvas.ink(sector.role);
        let mut write = |radius: f32, half_width: f32, text: &str| {
            let room = Bounds::holding([disc.middle + Point::polar(radius, turns)]);
            canvas.lettering(room.grow(half_width, 4.0), text, &|_| ink.into())
        };
        if self.sectors.len() <= 6 && self.width_at(disc.face * 0.62) >= 18.0 {
            return write(disc.face * 0.62, 9.0, &sector.label);
        }
        let digits = &sector.short_label;
        if disc.radius < 56.0 || self.sectors.len() <= 12 || digits.parse::<u32>().is_err() {
            return false;
        } else if turns.abs() >= UPRIGHT {
            return write(disc.face - 12.0, 7.0, digits);
        }
        let mut places = digits.chars().zip(0..);
        places.all(|(digit, place)| {
            write(disc.face - 8.0 - float(place) * 8.5, 2.0, &digit.to_string())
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
            let top = disc.middle.y - (disc.face - 4.6) * cos;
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
        let radius = disc.face * if self.sectors.len() > 12 { 0.78 } else { 0.68 };
        if self.width_at(radius) < 4.5 {
            // The labels would run together, so only the one under the pointer is written.
            let at = disc.middle + Point::polar(disc.face - 4.6, 0.0);
            let is_pointed_at = turns.abs() * self.count() < 0.5;
            return is_pointed_at
                .then(|| (at, format!(" {} ", sector.label)))
                .into_iter()
                .collect();
        }
        let Point { x, y } = disc.middle + Point::polar(radius, turns);
        let fitted = |text: &str, rows_down: f32| {
            let middle = at(x, ((y / 2.0).floor() + rows_down) * 2.0 + 1.0);
            let ((left, right), half) =
                (self.stretch_of_row(disc, middle, turns), float(text.width()) / 2.0);
            let x = x.max(left + half).min(right - half);
            (right - left >= half * 2.0).then(|| (Point { x, ..middle }, text.to_owned()))
        };
        let in_lines = || {
            sector
                .short_label
                .split(' ')
                .zip(0..)
                .map(|(line, row)| fitted(line, float(row)))
                .collect()
        };
        fitted(&sector.label, 0.0).map(|whole| vec![whole]).or_else(in_lines).unwrap_or_default()
    }

    /// Where the cells to either side of `from` leave the wedge that lies at `turns`.
    fn stretch_of_row(&self, disc: Disc, from: Point, turns: f32) -> (f32, f32) {
        let is_inside = |x: &f32| {
            let offset = Point { x: *x, ..from } - disc.middle;
            let off_course = (offset.turns() - turns + 0.5).rem_euclid(1.0) - 0.5;
            (disc.radius * HUB..disc.face).contains(&offset.length())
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
