//! The picture of the racetrack: the wheel's pockets around two straights and two bends.

use super::chip::Chip;
use super::roulette_wheel::pocket_role;
use super::shape::{polygon, rounded_rect};
use super::{Bounds, Canvas, Picture, Point, Tint, Transform, float, round, xy};
use crate::games::roulette::{Color, Pocket};
use crate::tui::theme::Role;

/// The number of pockets along each straight.
pub(crate) const STRAIGHT_POCKETS: u16 = 10;
/// The number of pockets in the left bend, which has the wheel's first pocket in its middle.
const LEFT_POCKETS: f32 = 9.0;
/// The outer radius of a bend. A row is two units high, so this is also the height in rows.
pub(crate) const RADIUS: u16 = 17;

// Distances from the outer edge of the track, from the outside in.
const OUTER_RIM: f32 = 1.0;
pub(crate) const NUMBERS: f32 = 3.0;
const CHIPS: f32 = 5.4;
const INNER_RIM: f32 = 6.0;
const INFIELD: f32 = 7.0;

/// The racetrack with its chips, and with the pockets of the chosen call bet highlighted.
#[derive(PartialEq)]
pub(crate) struct Track {
    /// The outer edge. Its height is the diameter of a bend.
    pub(crate) bounds: Bounds,
    pub(crate) pockets: &'static [Pocket],
    /// The pockets that the chosen call bet covers.
    pub(crate) covered: Vec<Pocket>,
    /// The pocket under the cursor.
    pub(crate) chosen: Option<Pocket>,
    /// The pockets that have a chip on them.
    pub(crate) staked: Vec<Pocket>,
}

impl Track {
    /// Returns how many pockets each part has, clockwise from the left bend.
    fn parts(&self) -> [f32; 4] {
        let straight = f32::from(STRAIGHT_POCKETS);
        let right = float(self.pockets.len()) - LEFT_POCKETS - straight * 2.0;
        [LEFT_POCKETS, straight, right, straight]
    }

    /// Returns the centres of the left and the right bend.
    fn centers(&self) -> [Point; 2] {
        let half = xy((self.bounds.width() - self.bounds.height()) / 2.0, 0.0);
        [self.bounds.middle() - half, self.bounds.middle() + half]
    }

    /// Returns the point in the middle of the pocket at `index`, `depth` from the outer edge.
    pub(crate) fn point(&self, index: usize, depth: f32) -> Point {
        let ([left, right], radius) = (self.centers(), self.bounds.height() / 2.0 - depth);
        let mut along = (float(index) + LEFT_POCKETS / 2.0) % float(self.pockets.len());
        // Each part is a move of the centre and a turn around it.
        let moves = [(left, left, 0.5, 0.5), (left, right, 0.0, 0.0), (right, right, 0.0, 0.5)];
        for (count, (from, to, start, turns)) in self.parts().into_iter().zip(moves) {
            if along < count {
                let fraction = along / count;
                return from
                    + (to - from) * fraction
                    + Point::polar(radius, start + turns * fraction);
            }
            along -= count;
        }
        right + (left - right) * (along / f32::from(STRAIGHT_POCKETS)) + xy(0.0, radius)
    }

    /// Returns how far around the track a point is, in pockets from the middle of the first one.
    fn position(&self, point: Point) -> f32 {
        let ([left, right], [first, top, second, bottom]) = (self.centers(), self.parts());
        let across = (point.x - left.x) / (right.x - left.x);
        let along = if point.x < left.x {
            ((point - left).angle().rem_euclid(1.0) - 0.5) * 2.0 * first
        } else if point.x > right.x {
            first + top + (point - right).angle().rem_euclid(1.0) * 2.0 * second
        } else if point.y < left.y {
            first + top * across
        } else {
            first + top + second + bottom * (1.0 - across)
        };
        (along - first / 2.0).rem_euclid(float(self.pockets.len()))
    }

    fn role(&self, pocket: Pocket) -> Role {
        match self.chosen {
            Some(chosen) if chosen == pocket => Role::WedgeTop,
            _ if self.covered.contains(&pocket) => Role::Cursor,
            _ => pocket_role(pocket),
        }
    }

    /// Returns the colour of a point that is `depth` from the outer edge.
    fn tint(&self, point: Point, depth: f32, has_color: bool, detail: f32) -> Tint {
        let position = self.position(point);
        let pocket = self.pockets[round::<usize>(position) % self.pockets.len()];
        let is_divider = detail > 0.0 && (position.fract() - 0.5).abs() < 0.03;
        match depth {
            ..OUTER_RIM => Role::Rim.lit(detail * (0.2 - (depth - 0.5).abs())),
            // Without colour only the rims are drawn. Textures would make the numbers hard to read.
            ..INNER_RIM if !has_color => Role::Felt.into(),
            ..INNER_RIM if is_divider => Role::Rim.into(),
            ..INNER_RIM => self.role(pocket).lit(detail * (0.1 - depth * 0.04)),
            _ => Role::Rim.lit(detail * (0.2 - (depth - INNER_RIM - 0.5).abs())),
        }
    }

    /// Draws a pocket's number, and beside it a chip or the diamond that marks a red number.
    fn label(&self, canvas: &mut Canvas, index: usize, pocket: Pocket) {
        let (middle, beside) = (self.point(index, NUMBERS), self.point(index, CHIPS));
        let (has_chip, is_red) = (self.staked.contains(&pocket), pocket.color() == Color::Red);
        let (role, has_color) = (self.role(pocket), canvas.theme().has_color());
        if canvas.has_pixels() {
            let (ink, bounds) = (canvas.ink(role), Bounds::enclosing([middle]).grow(1.4, 1.1));
            canvas.draw_condensed_text(bounds, &pocket.to_string(), ink.into());
            let mark = self.point(index, CHIPS - 0.4);
            let corners = [0.0, 0.25, 0.5, 0.75].map(|turns| mark + Point::polar(0.4, turns));
            canvas.overlay(polygon(corners), 0.0, ink.into(), if is_red { 0.6 } else { 0.0 });
            if has_chip {
                let chip = Chip { text: String::new(), role: Role::Chip, radius: 1.0 };
                canvas.draw_sprite(chip, Transform::translation(beside));
            }
            return;
        }
        if has_chip || (is_red && !has_color) {
            canvas.write_centered(beside, if has_chip { "●" } else { "◆" }, role);
        }
        let text = match self.chosen {
            Some(chosen) if chosen == pocket => format!("▶{pocket}◀"),
            _ => pocket.to_string(),
        };
        canvas.write_centered(middle, &text, role);
    }
}

impl Picture for Track {
    fn background(&self) -> Role {
        Role::Felt
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (has_color, detail) = (canvas.theme().has_color(), canvas.detail());
        let (radius, whole) = (self.bounds.height() / 2.0, self.bounds);
        let outline = rounded_rect(whole, radius);
        canvas.overlay(outline.moved(xy(0.1, 0.3)), 0.3, Tint::SHADOW, 0.6);
        canvas.fill_with(outline, |point, depth| self.tint(point, depth, has_color, detail));
        canvas.fill(outline.grown(-INFIELD), Role::Felt);
        for (index, &pocket) in self.pockets.iter().enumerate() {
            self.label(canvas, index, pocket);
        }
    }
}
