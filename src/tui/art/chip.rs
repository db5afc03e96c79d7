//! A casino chip.

use super::shape::{disc, ring, rounded_rect};
use super::{Bounds, Canvas, Point, Sprite, Tint, xy};
use crate::games::Money;
use crate::tui::theme::Role;

/// Returns the colour of the most valuable chip that `stake` can contain.
pub(crate) fn chip_role(stake: Money) -> Role {
    let colors = [(500, Role::Wedge4), (100, Role::Wedge2), (25, Role::Wedge5), (5, Role::Wedge1)];
    let largest = colors.into_iter().find(|&(dollars, _)| stake >= Money::dollars(dollars));
    largest.map_or(Role::Chip, |(_, role)| role)
}

/// A chip in blocks, drawn around text that the caller writes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct BlockChip {
    /// The bounds of the text.
    pub(crate) face: Bounds,
    /// How far the chip extends beyond the text. The outermost unit is the rim.
    pub(crate) rings: f32,
    pub(crate) role: Role,
    pub(crate) rim: Role,
}

impl BlockChip {
    pub(super) fn paint(self, canvas: &mut Canvas) {
        let bounds = self.face.grow(self.rings, self.rings);
        let radius = bounds.width().min(bounds.height()) / 2.0;
        canvas.fill_with(rounded_rect(bounds, radius), |_, depth| {
            if depth < 0.9 { self.rim } else { self.role }.into()
        });
    }
}

/// A chip centred on the origin. In blocks its text is not drawn, so the caller must write it.
#[derive(Clone, PartialEq)]
pub(crate) struct Chip {
    pub(crate) text: String,
    pub(crate) role: Role,
    pub(crate) radius: f32,
}

impl Sprite for Chip {
    fn bounds(&self) -> Bounds {
        Bounds::around(Point::ORIGIN, self.radius * 1.45)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (&Self { radius, role, .. }, detail) = (self, canvas.detail());
        let (ink, stripe) =
            (canvas.ink(role), if role == Role::Chip { Role::Board } else { Role::Chip });
        canvas.overlay(disc(xy(0.08, 0.2) * radius, radius), radius * 0.22, Tint::SHADOW, 0.7);
        canvas.overlay(disc(xy(0.0, 0.12) * radius, radius), 0.0, role.lit(-0.5), 1.0);
        canvas.fill_with(disc(Point::ORIGIN, radius), |point, depth| {
            let is_stripe = depth < radius * 0.24 && (point.angle() * 6.0 + 6.2).fract() < 0.4;
            (if is_stripe { stripe } else { role }).lit(detail * (-0.14 * point.y / radius - 0.05))
        });
        canvas.overlay(ring(radius * 0.68, radius * 0.73), 0.0, stripe.into(), 0.7);
        let height = (radius * 0.7).max(1.0);
        if canvas.has_pixels() {
            let text_bounds = Bounds::enclosing([Point::ORIGIN]).grow(radius * 0.7, height * 0.75);
            canvas.draw_condensed_text(text_bounds, &self.text, ink.into());
        }
    }
}
