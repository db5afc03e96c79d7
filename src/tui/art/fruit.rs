//! The seven fruit. They are shapes and not sprites, so that they are sharp at every size, and
//! each has an outline of its own, so that none needs its colour.

use super::Point;
use crate::games::slots::Fruit;
use crate::tui::theme::Role;

/// A role, and how much lighter or darker it is here.
type Skin = (Role, i32);

/// What a fruit shows at a point, if anything. It spans -1 to 1 both ways, with y downwards.
pub(crate) fn skin(fruit: Fruit, point: Point) -> Option<Skin> {
    if point.x.abs() > 1.1 || point.y.abs() > 1.05 {
        return None;
    }
    match fruit {
        Fruit::Apple => apple(point),
        Fruit::Banana => banana(point),
        Fruit::Cherry => cherry(point),
        Fruit::Lime => lime(point),
        Fruit::Orange => orange(point),
        Fruit::Peach => peach(point),
        Fruit::Strawberry => strawberry(point),
    }
}

const fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

/// Whether a point lies in the ellipse around `middle` with these radii, sheared by `tilt`.
fn in_oval(point: Point, middle: Point, radii: Point, tilt: f32) -> bool {
    let Point { x, y } = point - middle;
    (x / radii.x).powi(2) + ((y - tilt * x) / radii.y).powi(2) <= 1.0
}

fn in_disc(point: Point, middle: Point, radius: f32) -> bool {
    (point - middle).length() <= radius
}

/// Whether a point lies on a stalk that runs down from `top` to `foot`, bowed sideways by `bow`.
fn on_stalk(point: Point, top: Point, foot: Point, bow: f32) -> bool {
    let along = (point.y - top.y) / (foot.y - top.y);
    let x = top.x + (foot.x - top.x) * along + bow * along * (1.0 - along);
    (0.0..=1.0).contains(&along) && (point.x - x).abs() <= 0.085
}

/// The roundness of a body of about this radius: a gleam at the top left, shadow at the far edge.
fn round(role: Role, point: Point, middle: Point, radius: f32) -> Skin {
    let from_light = (point - middle + at(radius * 0.42, radius * 0.38)).length() / radius;
    let shade = match from_light {
        ..0.2 => 55,
        ..0.55 => 12,
        ..1.1 => 0,
        _ => -20,
    };
    (role, shade)
}

fn apple(point: Point) -> Option<Skin> {
    let mirrored = at(point.x.abs(), point.y);
    let is_body = in_oval(mirrored, at(0.38, 0.05), at(0.55, 0.58), 0.0)
        || in_oval(mirrored, at(0.3, 0.42), at(0.48, 0.57), -0.15);
    if is_body {
        Some(round(Role::Apple, point, at(0.0, 0.2), 0.9))
    } else if on_stalk(point, at(-0.08, -0.95), at(0.0, -0.3), 0.1) {
        Some((Role::Stem, 0))
    } else {
        in_oval(point, at(0.42, -0.8), at(0.33, 0.16), -0.3).then_some((Role::Leaf, 0))
    }
}

fn banana(point: Point) -> Option<Skin> {
    let (outer, inner) = (point - at(-0.2, -0.3), point - at(-0.6, -0.84));
    if on_stalk(point, at(0.66, -1.0), at(0.74, -0.6), 0.0) || in_disc(point, at(-0.98, 0.46), 0.12)
    {
        Some((Role::Stem, 0))
    } else if outer.length() <= 1.18 && inner.length() >= 1.2 && point.y > -0.72 && point.x > -1.0 {
        Some((
            Role::Banana,
            if outer.length() > 1.0 {
                -18
            } else if inner.length() < 1.34 {
                30
            } else {
                0
            },
        ))
    } else {
        None
    }
}

fn cherry(point: Point) -> Option<Skin> {
    let (fork, pair) = (at(0.2, -0.92), [at(-0.55, 0.42), at(0.52, 0.54)]);
    if let Some(&middle) = pair.iter().find(|&&middle| in_disc(point, middle, 0.46)) {
        Some(round(Role::Cherry, point, middle, 0.5))
    } else {
        let is_green = on_stalk(point, fork, at(-0.5, 0.05), -0.3)
            || on_stalk(point, fork, at(0.5, 0.15), 0.15)
            || in_oval(point, at(0.58, -0.8), at(0.38, 0.17), 0.2);
        is_green.then_some((Role::Leaf, 0))
    }
}

/// Lying on its side, with a nub at each end.
fn lime(point: Point) -> Option<Skin> {
    let middle = at(0.0, 0.12);
    if in_oval(point, middle, at(0.86, 0.64), -0.14) || in_oval(point, middle, at(1.04, 0.2), -0.22)
    {
        Some(round(Role::Lime, point, middle, 0.8))
    } else {
        in_oval(point, at(0.55, -0.7), at(0.36, 0.15), 0.4).then_some((Role::Leaf, 0))
    }
}

/// Cut open: a ring of peel around six segments.
fn orange(point: Point) -> Option<Skin> {
    let distance = point.length();
    let from_wall = ((point.turns() * 6.0 + 6.5).fract() - 0.5).abs() * distance;
    match distance {
        ..0.7 if from_wall > 0.045 => Some((Role::Orange, 8)),
        ..0.78 => Some((Role::Reel, 0)),
        ..0.98 => Some((Role::Orange, if point.x + point.y > 0.5 { -20 } else { -6 })),
        _ => None,
    }
}

/// Drawn to a point below, with a crease down its cheek and two leaves on top.
fn peach(point: Point) -> Option<Skin> {
    let middle = at(0.0, 0.12);
    let is_tip = point.y > 0.5 && point.x.abs() * 0.75 + point.y < 1.05;
    if in_oval(at(point.x.abs(), point.y), at(0.44, -0.72), at(0.42, 0.18), -0.35) {
        Some((Role::Leaf, if point.x > 0.0 { 0 } else { 15 }))
    } else if on_stalk(point, at(0.02, -0.6), at(0.14, 0.55), 0.95) {
        Some(if point.y < 0.2 { (Role::Reel, -12) } else { (Role::Peach, -25) })
    } else {
        let is_body = in_oval(point, middle, at(0.92, 0.72), 0.0) || is_tip;
        is_body.then(|| round(Role::Peach, point, middle, 0.9))
    }
}

fn strawberry(point: Point) -> Option<Skin> {
    const SEEDS: [Point; 4] = [at(0.0, -0.08), at(0.48, -0.08), at(0.24, 0.27), at(0.0, 0.58)];
    let mirrored = at(point.x.abs(), point.y);
    let crown_edge = -0.38 - ((mirrored.x * 2.4 + 0.5).fract() - 0.5).abs() * 0.5;
    let is_crown = point.y < crown_edge && in_oval(point, at(0.0, -0.5), at(0.72, 0.3), 0.0);
    let half_width = 0.88 * (1.0 - libm::powf(((point.y + 0.2) / 1.22).max(0.0), 1.6));
    if is_crown || on_stalk(point, at(0.08, -1.02), at(0.0, -0.7), 0.0) {
        Some((Role::Leaf, 0))
    } else if SEEDS.iter().any(|&seed| in_oval(mirrored, seed, at(0.06, 0.08), 0.0)) {
        Some((Role::Reel, 0))
    } else {
        let is_body = in_oval(point, at(0.0, -0.2), at(0.88, 0.46), 0.0)
            || (point.y > -0.2 && mirrored.x <= half_width);
        is_body.then_some((
            Role::Strawberry,
            if mirrored.x > half_width - 0.25 && point.x > 0.0 { -20 } else { -6 },
        ))
    }
}
