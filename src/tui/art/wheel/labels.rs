//! The labels of a wheel that is drawn in blocks, where letters cannot rotate.

use std::f32::consts::TAU;

use unicode_width::UnicodeWidthStr;

use super::{Geometry, HUB_RADIUS, Sector, Shape, Wheel};
use crate::tui::art::{Bounds, Canvas, Point, float, round, xy};
use crate::tui::theme::Role;

/// A label within this many turns of the top is written downwards. Others are written across.
const MAX_VERTICAL_LABEL_TURNS: f32 = 0.135;
/// On a smaller wheel, three large digits would touch the edges of a numbered sector.
const MIN_RADIUS_FOR_LARGE_VALUES: f32 = 32.0;

impl Wheel {
    pub(super) fn write_labels(&self, canvas: &mut Canvas, geometry: Geometry) {
        let bottom = canvas.pictures().bounds(canvas.area()).bottom;
        for (index, sector) in self.sectors.iter().enumerate() {
            let turns =
                ((float(index) - self.position) / self.sector_count() + 0.5).rem_euclid(1.0) - 0.5;
            if let Some(number) = sector.number {
                self.write_numbered_label(canvas, geometry, turns, index, number);
                continue;
            }
            // Without colour the wedges are textures, on which large letters cannot be read.
            if !(canvas.theme().has_color()
                && self.write_large_label(canvas, geometry, turns, sector))
            {
                let labels =
                    self.small_label_pieces(geometry, turns, sector, self.shape == Shape::Arc);
                for (middle, text) in
                    labels.into_iter().filter(|(middle, _)| middle.y < bottom - 0.01)
                {
                    canvas.write_centered(
                        middle,
                        &text,
                        sector.role.lit(super::dimming(self.winner(), index)),
                    );
                }
            }
        }
    }

    /// Writes a sector's label, with its number on a tag below. The two stay upright and together,
    /// so they cannot meet at any angle.
    fn write_numbered_label(
        &self,
        canvas: &mut Canvas,
        geometry: Geometry,
        turns: f32,
        index: usize,
        number: usize,
    ) {
        let sector = &self.sectors[index];
        let Point { x, y } = geometry.middle + Point::polar(geometry.inner_radius * 0.64, turns);
        let row_edge = (y / 2.0).round() * 2.0;
        let (theme, light) = (canvas.theme(), super::dimming(self.winner(), index));
        let large = Bounds::enclosing([xy(x, row_edge)]).grow(9.0, 4.0);
        let ink = theme.ink_role(theme[sector.role].shade(round(light * 100.0)));
        let is_large = geometry.inner_radius >= MIN_RADIUS_FOR_LARGE_VALUES
            && theme.has_color()
            && canvas.draw_fitted_text(large, &sector.label, &|_| ink.into());
        if !is_large {
            canvas.write_centered(xy(x, row_edge - 1.0), &sector.label, sector.role.lit(light));
        }
        let tag = xy(x, row_edge + if is_large { 7.0 } else { 1.0 });
        canvas.write_centered(tag, &format!(" {number} "), Role::Surface);
    }

    /// Writes a sector's label in large letters. Returns `false` if it does not fit.
    fn write_large_label(
        &self,
        canvas: &mut Canvas,
        geometry: Geometry,
        turns: f32,
        sector: &Sector,
    ) -> bool {
        let ink = canvas.ink(sector.role);
        let mut write = |radius: f32, half_width: f32, text: &str| {
            let bounds = Bounds::enclosing([geometry.middle + Point::polar(radius, turns)]);
            canvas.draw_fitted_text(bounds.grow(half_width, 4.0), text, &|_| ink.into())
        };
        if self.sectors.len() <= 6 && self.wedge_width_at(geometry.inner_radius * 0.62) >= 18.0 {
            return write(geometry.inner_radius * 0.62, 9.0, &sector.label);
        }
        let digits = &sector.short_label;
        if geometry.radius < 56.0 || self.sectors.len() <= 12 || digits.parse::<u32>().is_err() {
            return false;
        } else if turns.abs() >= MAX_VERTICAL_LABEL_TURNS {
            return write(geometry.inner_radius - 12.0, 7.0, digits);
        }
        let mut numbered = digits.chars().zip(0..);
        numbered.all(|(digit, index)| {
            write(geometry.inner_radius - 8.0 - float(index) * 8.5, 2.0, &digit.to_string())
        })
    }

    /// Lays out a sector's label as ordinary text. Returns each piece of text with its middle.
    fn small_label_pieces(
        &self,
        geometry: Geometry,
        turns: f32,
        sector: &Sector,
        is_arc: bool,
    ) -> Vec<(Point, String)> {
        let (sin, cos) = (turns * TAU).sin_cos();
        if is_arc && turns.abs() < MAX_VERTICAL_LABEL_TURNS {
            // Write one letter on each row, down the middle of the wedge.
            let top = geometry.middle.y - (geometry.inner_radius - 4.6) * cos;
            let first_row = (top / 2.0).floor() * 2.0 + 1.0;
            let letters = sector.label.chars().filter(|&letter| letter != ',').zip(0..);
            return letters
                .filter(|&(letter, _)| letter != ' ')
                .map(|(letter, row)| {
                    let y = first_row + float(row) * 2.0;
                    (
                        Point { x: geometry.middle.x + (geometry.middle.y - y) * sin / cos, y },
                        letter.to_string(),
                    )
                })
                .collect();
        }
        let radius = geometry.inner_radius * if self.sectors.len() > 12 { 0.78 } else { 0.68 };
        let (width, wedges_from_top) =
            (self.wedge_width_at(radius), turns.abs() * self.sector_count());
        if width < 6.0 && wedges_from_top < 0.5 {
            // The wedge under the pointer is narrow, but its whole label matters most.
            let middle = geometry.middle + Point::polar(geometry.inner_radius - 4.6, 0.0);
            return vec![(middle, format!(" {} ", sector.label))];
        } else if width < 3.0 || (width < 6.0 && wedges_from_top < 1.5) {
            // The wedge has no room, or the label under the pointer has taken it.
            return Vec::new();
        }
        let Point { x, y } = geometry.middle + Point::polar(radius, turns);
        let fitted = |text: &str, rows_down: f32| {
            let middle = xy(x, ((y / 2.0).floor() + rows_down) * 2.0 + 1.0);
            let ((left, right), half) =
                (self.row_extent(geometry, middle, turns), float(text.width()) / 2.0);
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
        if width < 6.0 {
            // On a narrow wedge, a dollar sign or a second line would reach the next label.
            let is_amount = sector.short_label.parse::<i32>().is_ok();
            return Vec::from_iter(fitted(
                if is_amount { &sector.short_label } else { &sector.label },
                0.0,
            ));
        }
        fitted(&sector.label, 0.0).map(|whole| vec![whole]).or_else(in_lines).unwrap_or_default()
    }

    /// Returns the left and right ends of the run of cells around `from` that lie inside the wedge
    /// at the angle `turns`.
    fn row_extent(&self, geometry: Geometry, from: Point, turns: f32) -> (f32, f32) {
        let is_inside = |x: &f32| {
            let offset = Point { x: *x, ..from } - geometry.middle;
            let angle_from_wedge = (offset.angle() - turns + 0.5).rem_euclid(1.0) - 0.5;
            (geometry.radius * HUB_RADIUS..geometry.inner_radius).contains(&offset.length())
                && angle_from_wedge.abs() * self.sector_count() <= 0.55
        };
        let start = from.x.floor() + 0.5;
        let edge = |direction: f32| {
            let cells = (1..12).map(|steps| start + direction * float(steps)).take_while(is_inside);
            cells.last().unwrap_or(start) + direction / 2.0
        };
        (edge(-1.0), edge(1.0))
    }

    /// Returns the width of a wedge at this distance from the middle.
    fn wedge_width_at(&self, radius: f32) -> f32 {
        TAU * radius / self.sector_count()
    }
}
