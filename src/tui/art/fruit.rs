//! The seven fruit of the slot machines. Each has its own shape, so none depends on its colour.
//!
//! Each fruit is drawn between -1 and 1 on both axes, and y points down.

use super::shape::{DistanceFn, Shape, curved_stroke, disc, oval, ring, stroke};
use super::tint::sphere_light;
use super::{Bounds, Canvas, Picture, Point, Sprite, Tint, Transform, float, xy};
use crate::games::slots::Fruit;
use crate::tui::theme::Role;

/// A fruit and its radius, centred on the origin.
#[derive(PartialEq)]
pub(super) struct FruitSprite(pub(super) Fruit, pub(super) f32);

/// Three fruit in a row, for the pay table. `None` means any fruit, and is drawn as a dash.
#[derive(PartialEq)]
pub(crate) struct FruitRow(pub(crate) [Option<Fruit>; 3]);

impl Picture for FruitRow {
    fn paint(&self, canvas: &mut Canvas) {
        let bounds = canvas.pictures().bounds(canvas.area());
        let half = (bounds.width() / 7.0).min(bounds.height() / 2.0);
        for (fruit, offset) in self.0.into_iter().zip([1.0, 3.5, 6.0]) {
            let middle = xy(bounds.left + half * offset, bounds.middle().y);
            if canvas.has_pixels() {
                canvas.fill_bevelled_rect(
                    Bounds::around(middle, half * 0.95),
                    half * 0.2,
                    Role::Reel,
                );
            }
            match fruit {
                Some(fruit) => canvas.draw_sprite(
                    FruitSprite(fruit, half * (1.0 - 0.24 * canvas.detail())),
                    Transform::translation(middle),
                ),
                None => canvas.fill(
                    stroke(
                        middle - xy(half * 0.3, 0.0),
                        middle + xy(half * 0.3, 0.0),
                        [0.55 - 0.35 * canvas.detail(); 2],
                    ),
                    Role::Border,
                ),
            }
        }
    }
}

impl Sprite for FruitSprite {
    fn bounds(&self) -> Bounds {
        Bounds::around(Point::ORIGIN, self.1 * 1.2)
    }

    fn paint(&self, canvas: &mut Canvas) {
        canvas.with_transform(Transform::IDENTITY.scaled(self.1, self.1), |canvas| match self.0 {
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
fn paint_part(
    canvas: &mut Canvas,
    shape: Shape<impl DistanceFn>,
    role: Role,
    light: impl Fn(Point) -> f32,
) {
    canvas.overlay(shape.moved(xy(0.03, 0.06)), 0.07, Tint::SHADOW, 0.3);
    canvas.overlay(shape.grown(0.022), 0.0, role.lit(-0.6), 1.0);
    canvas.fill_with(shape, |point, _| role.lit(light(point)));
}

/// Paints the round body of a fruit, lit like a ball with this middle and radius.
fn body(
    canvas: &mut Canvas,
    shape: Shape<impl DistanceFn>,
    role: Role,
    middle: Point,
    radius: f32,
) {
    let contrast = 0.6 + 0.3 * canvas.detail();
    paint_part(canvas, shape, role, |point| {
        sphere_light((point - middle) * radius.recip()) * contrast
    });
}

fn leaf(canvas: &mut Canvas, from: Point, to: Point, width: f32) {
    let detail = canvas.detail();
    paint_part(canvas, curved_stroke(from, to, 0.0, [0.0, width]), Role::Leaf, |point| {
        detail * (0.1 + (from.y.midpoint(to.y) - point.y))
    });
    canvas.overlay(
        stroke(from, from + (to - from) * 0.8, [0.016, 0.004]),
        0.0,
        Role::Leaf.lit(-0.5),
        0.8,
    );
}

/// Paints a stalk. `bend` is how far its middle curves to the left.
fn stalk(canvas: &mut Canvas, from: Point, to: Point, bend: f32, role: Role) {
    let width = 0.085 - 0.045 * canvas.detail();
    paint_part(canvas, curved_stroke(from, to, bend, [width; 2]), role, |_| 0.0);
}

fn apple(canvas: &mut Canvas) {
    let half = |side: f32| oval(xy(side * 0.33, 0.22), xy(0.55, 0.74), side * 0.035);
    stalk(canvas, xy(0.0, -0.3), xy(-0.08, -0.95), -0.06, Role::Stem);
    body(canvas, half(-1.0).joined(half(1.0), 0.06), Role::Apple, xy(0.0, 0.2), 0.9);
    leaf(canvas, xy(0.04, -0.62), xy(0.76, -0.92), 0.18);
}

fn banana(canvas: &mut Canvas) {
    let (foot, top) = (xy(-0.92, 0.5), xy(0.7, -0.68));
    stalk(canvas, xy(0.74, -0.55), xy(0.62, -0.98), 0.0, Role::Stem);
    paint_part(canvas, curved_stroke(foot, top, -0.55, [0.09, 0.3]), Role::Banana, |point| {
        0.38 - (point - xy(-0.45, -0.55)).length().powi(4) * 0.15
    });
    canvas.overlay(
        curved_stroke(foot, top, -0.62, [0.0, 0.016]),
        0.01,
        Role::Banana.lit(-0.4),
        0.8,
    );
    canvas.overlay(
        curved_stroke(xy(-0.6, 0.52), xy(0.6, -0.35), -0.27, [0.0, 0.04]),
        0.03,
        Tint::HIGHLIGHT,
        0.6,
    );
    canvas.fill(disc(foot, 0.1), Role::Stem);
}

fn cherry(canvas: &mut Canvas) {
    let fork = xy(0.15, -0.88);
    for (middle, bend) in [(xy(-0.53, 0.42), -0.1), (xy(0.5, 0.54), 0.06)] {
        stalk(canvas, fork, middle - xy(0.0, 0.35), bend, Role::Leaf);
        body(canvas, disc(middle, 0.46), Role::Cherry, middle, 0.46);
    }
    leaf(canvas, fork, xy(0.98, -0.66), 0.19);
}

/// Paints a lime that lies on its side, with a small bump at each end.
fn lime(canvas: &mut Canvas) {
    let (middle, bump) = (xy(0.0, 0.15), xy(0.88, -0.2));
    let shape = oval(middle, xy(0.82, 0.64), -0.035)
        .joined(stroke(middle - bump, middle + bump, [0.11; 2]), 0.2);
    leaf(canvas, xy(0.85, -0.2), xy(0.2, -0.88), 0.18);
    body(canvas, shape, Role::Lime, middle, 0.85);
}

/// Paints an orange that is cut open, with a ring of peel around its segments.
fn orange(canvas: &mut Canvas) {
    let (segments, wall) = if canvas.has_pixels() { (10, 0.022) } else { (6, 0.09) };
    body(canvas, disc(Point::ORIGIN, 0.96), Role::Orange, Point::ORIGIN, 1.4);
    canvas.fill_with(disc(Point::ORIGIN, 0.75), |_, depth| Role::Orange.lit(depth * 0.45));
    canvas.fill(ring(0.72, 0.8), Role::Reel);
    for segment in 0..segments {
        let end = Point::polar(0.74, float(segment) / float(segments));
        canvas.fill(stroke(Point::ORIGIN, end, [wall * 1.3, wall]), Role::Reel);
    }
}

/// Paints a wide peach with a pointed bottom, a red patch and two leaves.
fn peach(canvas: &mut Canvas) {
    let middle = xy(0.0, 0.14);
    let shape = oval(middle, xy(0.92, 0.74), 0.0).joined(disc(xy(0.0, 0.9), 0.08), 0.3);
    body(canvas, shape, Role::Peach, middle, 1.0);
    canvas.overlay_with(shape, 0.0, |point, _| {
        (Role::Strawberry.lit(-0.08), (0.85 - (point - xy(0.5, 0.35)).length()).max(0.0))
    });
    leaf(canvas, xy(0.0, -0.52), xy(-0.82, -0.84), 0.2);
    leaf(canvas, xy(0.0, -0.52), xy(0.72, -0.95), 0.2);
}

fn strawberry(canvas: &mut Canvas) {
    let half = |side: f32| stroke(xy(side * 0.3, -0.12), xy(0.0, 0.76), [0.52, 0.22]);
    body(canvas, half(-1.0).joined(half(1.0), 0.1), Role::Strawberry, xy(0.0, 0.1), 0.95);
    let size = xy(0.06, 0.08) * (1.0 - 0.4 * canvas.detail());
    for (y, seeds) in [(-0.1, 4), (0.2, 3), (0.48, 2), (0.74, 1)] {
        for seed in 0..seeds {
            let x = (float(seed) - float(seeds - 1) / 2.0) * 0.36;
            canvas.fill(oval(xy(x, y), size, 0.0), Role::Reel);
        }
    }
    stalk(canvas, xy(0.0, -0.6), xy(0.1, -1.0), 0.03, Role::Leaf);
    for tip in [xy(-0.74, -0.56), xy(0.74, -0.56), xy(-0.34, -0.24), xy(0.34, -0.24)] {
        leaf(canvas, xy(0.0, -0.66), tip, 0.13);
    }
}
