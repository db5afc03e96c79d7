//! The seven fruit. Each has an outline of its own, so that none needs its colour.
//!
//! A fruit spans -1 to 1 both ways, with y downwards.

use super::shape::{Distance, Shape, disc, oval, petal, ring, stroke};
use super::tint::dome;
use super::{Bounds, Canvas, Part, Picture, Point, Tint, Transform, at, float};
use crate::games::slots::Fruit;
use crate::tui::theme::Role;

/// A fruit of some radius, about the origin.
#[derive(PartialEq)]
pub(super) struct Symbol(pub(super) Fruit, pub(super) f32);

/// Three fruit in a row, as on a pay table. Where there is none, any will do.
#[derive(PartialEq)]
pub(crate) struct Line(pub(crate) [Option<Fruit>; 3]);

impl Picture for Line {
    fn paint(&self, canvas: &mut Canvas) {
        let room = canvas.easel().bounds(canvas.area());
        let half = (room.width() / 7.0).min(room.height() / 2.0);
        for (fruit, place) in self.0.into_iter().zip([1.0, 3.5, 6.0]) {
            let middle = at(room.left + half * place, room.middle().y);
            if canvas.is_fine() {
                canvas.plate(Bounds::around(middle, half * 0.95), half * 0.2, Role::Reel);
            }
            match fruit {
                Some(fruit) => canvas.place(
                    Symbol(fruit, half * (1.0 - 0.24 * canvas.relief())),
                    Transform::to(middle),
                ),
                None => canvas.fill(
                    stroke(
                        middle - at(half * 0.3, 0.0),
                        middle + at(half * 0.3, 0.0),
                        [0.55 - 0.35 * canvas.relief(); 2],
                    ),
                    Role::Border,
                ),
            }
        }
    }
}

impl Part for Symbol {
    fn bounds(&self) -> Bounds {
        Bounds::around(Point::ORIGIN, self.1 * 1.2)
    }

    fn paint(&self, canvas: &mut Canvas) {
        canvas.within(Transform::NONE.stretched(self.1, self.1), |canvas| match self.0 {
            Fruit::Apple => apple(canvas),
            Fruit::Banana => banana(canvas),
            Fruit::Cherry => cherry(canvas),
            Fruit::Lime => lime(canvas),
            Fruit::Orange => orange(canvas),
            Fruit::Peach => peach(canvas),
            Fruit::Strawberry => strawberry(canvas),
        });
    }
}

/// Paints a part of a fruit, with its shadow and a dark line around it.
fn piece(
    canvas: &mut Canvas,
    shape: Shape<impl Distance>,
    role: Role,
    light: impl Fn(Point) -> f32,
) {
    canvas.glow(shape.moved(at(0.03, 0.06)), 0.07, Tint::SHADOW, 0.3);
    canvas.glow(shape.grown(0.022), 0.0, role.lit(-0.6), 1.0);
    canvas.draw(shape, |point, _| role.lit(light(point)));
}

/// A round body of about this radius.
fn body(canvas: &mut Canvas, shape: Shape<impl Distance>, role: Role, middle: Point, radius: f32) {
    let contrast = 0.6 + 0.3 * canvas.relief();
    piece(canvas, shape, role, |point| dome((point - middle) * radius.recip()) * contrast);
}

fn leaf(canvas: &mut Canvas, from: Point, to: Point, width: f32) {
    let relief = canvas.relief();
    piece(canvas, petal(from, to, 0.0, [0.0, width]), Role::Leaf, |point| {
        relief * (0.1 + (from.y.midpoint(to.y) - point.y))
    });
    canvas.glow(
        stroke(from, from + (to - from) * 0.8, [0.016, 0.004]),
        0.0,
        Role::Leaf.lit(-0.5),
        0.8,
    );
}

fn stalk(canvas: &mut Canvas, from: Point, to: Point, bow: f32, role: Role) {
    let width = 0.085 - 0.045 * canvas.relief();
    piece(canvas, petal(from, to, bow, [width; 2]), role, |_| 0.0);
}

fn apple(canvas: &mut Canvas) {
    let half = |side: f32| oval(at(side * 0.33, 0.22), at(0.55, 0.74), side * 0.035);
    stalk(canvas, at(0.0, -0.3), at(-0.08, -0.95), -0.06, Role::Stem);
    body(canvas, half(-1.0).joined(half(1.0), 0.06), Role::Apple, at(0.0, 0.2), 0.9);
    leaf(canvas, at(0.04, -0.62), at(0.76, -0.92), 0.18);
}

fn banana(canvas: &mut Canvas) {
    let (foot, top) = (at(-0.92, 0.5), at(0.7, -0.68));
    stalk(canvas, at(0.74, -0.55), at(0.62, -0.98), 0.0, Role::Stem);
    piece(canvas, petal(foot, top, -0.55, [0.09, 0.3]), Role::Banana, |point| {
        0.38 - (point - at(-0.45, -0.55)).length().powi(4) * 0.15
    });
    canvas.glow(petal(foot, top, -0.62, [0.0, 0.016]), 0.01, Role::Banana.lit(-0.4), 0.8);
    canvas.glow(petal(at(-0.6, 0.52), at(0.6, -0.35), -0.27, [0.0, 0.04]), 0.03, Tint::GLEAM, 0.6);
    canvas.fill(disc(foot, 0.1), Role::Stem);
}

fn cherry(canvas: &mut Canvas) {
    let fork = at(0.15, -0.88);
    for (middle, bow) in [(at(-0.53, 0.42), -0.1), (at(0.5, 0.54), 0.06)] {
        stalk(canvas, fork, middle - at(0.0, 0.35), bow, Role::Leaf);
        body(canvas, disc(middle, 0.46), Role::Cherry, middle, 0.46);
    }
    leaf(canvas, fork, at(0.98, -0.66), 0.19);
}

/// Lying on its side, with a nub at each end.
fn lime(canvas: &mut Canvas) {
    let (middle, nub) = (at(0.0, 0.15), at(0.88, -0.2));
    let shape = oval(middle, at(0.82, 0.64), -0.035)
        .joined(stroke(middle - nub, middle + nub, [0.11; 2]), 0.2);
    leaf(canvas, at(0.85, -0.2), at(0.2, -0.88), 0.18);
    body(canvas, shape, Role::Lime, middle, 0.85);
}

/// Cut open: a ring of peel around its segments.
fn orange(canvas: &mut Canvas) {
    let (segments, wall) = if canvas.is_fine() { (10, 0.022) } else { (6, 0.09) };
    body(canvas, disc(Point::ORIGIN, 0.96), Role::Orange, Point::ORIGIN, 1.4);
    canvas.draw(disc(Point::ORIGIN, 0.75), |_, depth| Role::Orange.lit(depth * 0.45));
    canvas.fill(ring(0.72, 0.8), Role::Reel);
    for segment in 0..segments {
        let end = Point::polar(0.74, float(segment) / float(segments));
        canvas.fill(stroke(Point::ORIGIN, end, [wall * 1.3, wall]), Role::Reel);
    }
}

/// Wide, drawn to a point below, with a blush on its cheek and two leaves on top.
fn peach(canvas: &mut Canvas) {
    let middle = at(0.0, 0.14);
    let shape = oval(middle, at(0.92, 0.74), 0.0).joined(disc(at(0.0, 0.9), 0.08), 0.3);
    body(canvas, shape, Role::Peach, middle, 1.0);
    canvas.glaze(shape, 0.0, |point, _| {
        (Role::Strawberry.lit(-0.08), (0.85 - (point - at(0.5, 0.35)).length()).max(0.0))
    });
    leaf(canvas, at(0.0, -0.52), at(-0.82, -0.84), 0.2);
    leaf(canvas, at(0.0, -0.52), at(0.72, -0.95), 0.2);
}

fn strawberry(canvas: &mut Canvas) {
    let half = |side: f32| stroke(at(side * 0.3, -0.12), at(0.0, 0.76), [0.52, 0.22]);
    body(canvas, half(-1.0).joined(half(1.0), 0.1), Role::Strawberry, at(0.0, 0.1), 0.95);
    let size = at(0.06, 0.08) * (1.0 - 0.4 * canvas.relief());
    for (y, seeds) in [(-0.1, 4), (0.2, 3), (0.48, 2), (0.74, 1)] {
        for seed in 0..seeds {
            let x = (float(seed) - float(seeds - 1) / 2.0) * 0.36;
            canvas.fill(oval(at(x, y), size, 0.0), Role::Reel);
        }
    }
    stalk(canvas, at(0.0, -0.6), at(0.1, -1.0), 0.03, Role::Leaf);
    for tip in [at(-0.74, -0.56), at(0.74, -0.56), at(-0.34, -0.24), at(0.34, -0.24)] {
        leaf(canvas, at(0.0, -0.66), tip, 0.13);
    }
}
