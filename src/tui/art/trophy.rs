//! The figure of each trophy: gold once it is earned, and a dull silhouette until then.
//!
//! Each figure is drawn between -1 and 1 on both axes, and y points down.

use super::shape::{DistanceFn, Shape, disc, oval, polygon, rounded_rect, star, stroke};
use super::{Bounds, Canvas, Point, Tint, Transform, xy};
use crate::profile::Trophy;
use crate::tui::theme::Role;

const GOLD: Role = Role::WedgeTop;

/// Paints a trophy on its base, as large as fits in `bounds` and standing on its bottom edge.
pub(super) fn paint(canvas: &mut Canvas, trophy: Trophy, is_earned: bool, bounds: Bounds) {
    let radius = (bounds.width() / 2.0).min(bounds.height() / 2.0);
    if radius < 1.0 {
        return;
    }
    let middle = xy(bounds.middle().x, bounds.bottom - radius);
    canvas.with_transform(Transform::translation(middle).scaled(radius, radius), |canvas| {
        let mut figure = Figure { canvas, is_earned };
        figure.shape(trophy);
        figure.part(slab(0.5, 0.78, 1.0), Role::Rim);
    });
}

/// A rectangle that extends `half_width` to each side of the middle.
fn slab(half_width: f32, top: f32, bottom: f32) -> Shape<impl DistanceFn> {
    rounded_rect(Bounds { left: -half_width, top, right: half_width, bottom }, 0.04)
}

struct Figure<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    is_earned: bool,
}

impl Figure<'_, '_> {
    fn shape(&mut self, trophy: Trophy) {
        match trophy {
            Trophy::FirstSolve => self.cup(Role::Red),
            Trophy::CleanSweep => self.cup(Role::Board),
            Trophy::PerfectPlay => self.cup(Role::Green),
            Trophy::Daily => self.medal(Role::Wedge2),
            Trophy::Week => self.medal(Role::Wedge1),
            Trophy::GoodHands => self.medal(Role::Wedge5),
            Trophy::Wordsmith | Trophy::OwnWords => self.book(),
            Trophy::SharpEye => self.eye(),
            Trophy::Flawless => self.gem(),
            Trophy::Envelope => self.envelope(),
            Trophy::GiantKiller => self.crown(),
            Trophy::FullOfLife => self.heart(),
            Trophy::Oracle => self.crystal_ball(),
            Trophy::OnARoll | Trophy::StraightUp => {
                self.on_stem(star(xy(0.0, -0.1), 0.88).grown(self.thin(0.02)), GOLD);
            }
            Trophy::Zero => self.part(oval(xy(0.0, -0.1), xy(0.66, 0.9), 0.0).outline(0.24), GOLD),
            Trophy::Jackpot => self.peach(),
            Trophy::Jailbreak => self.key(),
            Trophy::Scientist => self.flask(),
        }
    }

    /// Returns the width for a thin feature. It is wider in blocks, where it would fall between the
    /// samples.
    fn thin(&self, width: f32) -> f32 {
        width + 0.08 * (1.0 - self.canvas.detail())
    }

    /// Paints a polished part of the figure.
    fn part(&mut self, shape: Shape<impl DistanceFn>, role: Role) {
        let (detail, is_earned) = (self.canvas.detail(), self.is_earned);
        self.canvas.overlay(shape.moved(xy(0.03, 0.04)), 0.04, Tint::SHADOW, 0.5);
        self.canvas.fill_with(shape, |point, depth| {
            let bevel = (1.0 - depth / 0.07).max(0.0) * detail;
            let shine = (1.0 - (point.x + 0.25).abs() / 0.3).max(0.0) * detail;
            if is_earned {
                role.lit(0.45 * shine - 0.22 * point.x.max(0.0) - 0.3 * bevel)
            } else {
                Role::Border.lit(-0.3 + 0.08 * shine - 0.2 * bevel)
            }
        });
    }

    /// Paints an ornament, which is only a lighter patch on a silhouette.
    fn inlay(&mut self, shape: Shape<impl DistanceFn>, role: Role) {
        if self.is_earned {
            self.part(shape, role);
        } else {
            self.canvas.fill(shape, Role::Border.lit(-0.1));
        }
    }

    fn on_stem(&mut self, shape: Shape<impl DistanceFn>, role: Role) {
        self.part(slab(0.13, 0.0, 0.8), Role::Rim);
        self.part(shape, role);
    }

    fn cup(&mut self, jewel: Role) {
        for side in [-1.0, 1.0] {
            self.part(disc(xy(side * 0.64, -0.48), 0.36).outline(self.thin(0.14)), Role::Rim);
        }
        let bowl = oval(xy(0.0, -0.36), xy(0.6, 0.64), 0.0).joined(slab(0.6, -1.0, -0.5), 0.02);
        self.on_stem(bowl, GOLD);
        self.inlay(disc(xy(0.0, -0.42), 0.2), jewel);
    }

    fn medal(&mut self, ribbon: Role) {
        for side in [-1.0, 1.0] {
            let corners = [(0.75, -1.0), (0.3, -1.0), (-0.2, -0.2), (0.25, -0.2)];
            self.part(polygon(corners.map(|(x, y)| xy(side * x, y))), ribbon);
        }
        self.part(disc(xy(0.0, 0.22), 0.58), GOLD);
        self.inlay(star(xy(0.0, 0.24), 0.38), Role::Rim);
    }

    fn book(&mut self) {
        let spine = self.thin(0.05);
        self.on_stem(slab(1.0, -0.72, 0.5), GOLD);
        for side in [-1.0, 1.0] {
            let corners = [(spine, -0.62), (0.84, -0.86), (0.84, 0.18), (spine, 0.36)];
            self.inlay(polygon(corners.map(|(x, y)| xy(side * x, y))), Role::Tile);
            for y in [-0.4, -0.15, 0.1] {
                let line = stroke(xy(side * 0.22, y), xy(side * 0.68, y - 0.13), [0.025; 2]);
                self.canvas.overlay(line, 0.0, Role::Border.into(), 0.8);
            }
        }
    }

    fn eye(&mut self) {
        let middle = xy(0.0, -0.25);
        self.on_stem(oval(middle, xy(1.0, 0.64), 0.0), GOLD);
        self.inlay(oval(middle, xy(0.76, 0.42), 0.0), Role::Tile);
        self.part(disc(middle, 0.36), Role::Board);
        self.inlay(disc(middle, 0.15), Role::InkDark);
    }

    fn gem(&mut self) {
        let (tip, girdle) = (xy(0.0, 0.78), -0.36);
        let corners = [xy(-0.5, -0.86), xy(0.5, -0.86), xy(0.92, girdle), tip, xy(-0.92, girdle)];
        self.part(polygon(corners), Role::Wedge2);
        self.part(polygon([xy(0.0, -0.86), xy(0.38, girdle), tip, xy(-0.38, girdle)]), Role::Tile);
    }

    fn envelope(&mut self) {
        self.on_stem(slab(0.9, -0.76, 0.5), GOLD);
        self.part(polygon([xy(-0.88, -0.74), xy(0.88, -0.74), xy(0.0, 0.05)]), Role::Rim);
        self.inlay(disc(xy(0.0, -0.08), 0.2), Role::Red);
    }

    fn crown(&mut self) {
        for (x, top) in [(-0.8, -0.6), (0.8, -0.6), (0.0, -0.82)] {
            self.part(polygon([xy(x * 0.4 - 0.4, 0.5), xy(x, top), xy(x * 0.4 + 0.4, 0.5)]), GOLD);
            self.part(disc(xy(x, top), 0.17), GOLD);
        }
        self.part(slab(0.74, 0.26, 0.78), GOLD);
        self.inlay(disc(xy(0.0, 0.45), 0.17), Role::Red);
    }

    fn heart(&mut self) {
        let half = |side: f32| stroke(xy(side * 0.42, -0.45), xy(0.0, 0.5), [0.47, 0.08]);
        self.on_stem(half(-1.0).joined(half(1.0), 0.0), Role::Strawberry);
    }

    fn crystal_ball(&mut self) {
        self.part(polygon([Point::ORIGIN, xy(0.5, 0.8), xy(-0.5, 0.8)]), GOLD);
        self.part(disc(xy(0.0, -0.25), 0.72), Role::Wedge4);
        self.inlay(star(xy(0.0, -0.22), 0.34), Role::Tile);
    }

    fn peach(&mut self) {
        self.on_stem(oval(xy(0.0, 0.0), xy(0.76, 0.62), 0.0), Role::Peach);
        for side in [-1.0, 1.0] {
            self.part(oval(xy(side * 0.34, -0.74), xy(0.38, 0.16), side * -0.07), Role::Leaf);
        }
    }

    fn key(&mut self) {
        self.part(slab(0.13, -0.2, 0.8), GOLD);
        self.part(disc(xy(0.0, -0.52), 0.48).outline(0.22), GOLD);
        self.part(slab(0.25, 0.26, 0.52).moved(xy(0.25, 0.0)), GOLD);
    }

    fn flask(&mut self) {
        let cone = polygon([xy(0.0, -0.7), xy(0.85, 0.78), xy(-0.85, 0.78)]);
        self.part(cone.joined(slab(0.24, -1.0, 0.0), 0.05), Role::Tile);
        let liquid = [xy(-0.33, 0.04), xy(0.33, 0.04), xy(0.7, 0.7), xy(-0.7, 0.7)];
        self.inlay(polygon(liquid), Role::Wedge5);
    }
}
