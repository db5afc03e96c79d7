//! A wheel of wedges under a flapper: a whole disc, or the top of a large one.

mod labels;

use std::f32::consts::TAU;

use super::motion::place_at;
use super::shape::{disc, ring, stroke};
use super::tint::torus;
use super::{Bounds, Canvas, Part, Picture, Point, Tint, Transform, at, float};
use crate::tui::theme::Role;

/// The hub's share of the radius.
const HUB: f32 = 0.17;
/// How far from the middle a sector has its number, as a share of the radius.
const NUMBER_AT: f32 = 0.36;
const BULBS: u8 = 36;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sector {
    pub(crate) label: String,
    /// For a wheel too small for the label. A space in it begins another line.
    pub(crate) short_label: String,
    pub(crate) role: Role,
    /// For near the hub.
    pub(crate) number: Option<usize>,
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

#[derive(Clone, Copy, PartialEq)]
struct Disc {
    middle: Point,
    radius: f32,
    /// The radius inside the rim.
    face: f32,
}

/// What turns: the wedges, with the first one at the top.
#[derive(PartialEq)]
struct Face {
    sectors: Vec<Sector>,
    radius: f32,
    winner: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
struct Rim(Disc);

#[derive(PartialEq)]
struct Hub(f32);

impl Picture for Wheel {
    fn paint(&self, canvas: &mut Canvas) {
        let disc = self.disc(canvas);
        if disc.face <= 0.0 {
            return;
        }
        let place = Transform::to(disc.middle);
        let face = Face { sectors: self.sectors.clone(), radius: disc.face, winner: self.winner() };
        canvas.begin_with(Rim(disc), place);
        canvas.place(face, place.turned(-self.position / self.count()));
        canvas.place(Hub(disc.radius * HUB), place);
        self.paint_flapper(canvas, disc);
        if !canvas.is_fine() {
            self.write_labels(canvas, disc);
        }
    }
}

impl Wheel {
    /// The sector under the pointer.
    pub(crate) fn pointed_at(&self) -> usize {
        place_at(self.position, self.sectors.len()).0
    }

    fn winner(&self) -> Option<usize> {
        self.has_landed.then(|| self.pointed_at())
    }

    fn count(&self) -> f32 {
        float(self.sectors.len())
    }

    /// The wheel hangs below its flapper, about the middle of a column so that the tip is one.
    fn disc(&self, canvas: &Canvas) -> Disc {
        let room = canvas.easel().bounds(canvas.area());
        let (widest, tallest) = (room.width() / 2.0 - 1.0, room.height() / 2.0 - 1.0);
        let (radius, top) = match self.shape {
            Shape::Arc => (widest.min(room.height() * 1.2), room.top + 2.0),
            Shape::Disc => {
                // In pixels it has a shadow too.
                let radius = widest.floor().min(tallest) * (1.0 - 0.04 * canvas.relief());
                (radius, room.top + 2.0 + (tallest - radius).floor())
            }
        };
        let middle = at(room.left + ((room.width() - 1.0) / 2.0).floor() + 0.5, top + radius);
        Disc { middle, radius, face: radius - (radius * (0.055 + 0.03 * canvas.relief())).max(1.2) }
    }

    /// Each peg pushes the flapper aside as it passes, and lets it snap back.
    fn paint_flapper(&self, canvas: &mut Canvas, Disc { middle, radius, face }: Disc) {
        let (_, through) = place_at(self.position, self.sectors.len());
        let top = middle.y - radius - 2.0;
        if canvas.theme().is_ascii() {
            canvas.label(at(middle.x, top + 1.0), "\\ /", Role::Pointer);
            return canvas.label(at(middle.x, top + 3.0), "V", Role::Pointer);
        }
        let relief = canvas.relief();
        let width =
            if canvas.is_fine() { (radius * 0.055).max(1.2) } else { (radius * 0.04).max(2.3) };
        let hinge = at(middle.x, top + width * (0.3 + 0.8 * relief));
        let length = middle.y - face * 0.965 - hinge.y + 1.0 - relief;
        let tip = hinge + Point::polar(length, 0.5 - (1.0 - through / 0.3).max(0.0) * 0.075);
        let flapper = stroke(hinge, tip, [width, 0.15]);
        canvas.glow(flapper.moved(at(0.25, 0.45)), 0.5, Tint::SHADOW, 0.7);
        canvas.fill(flapper.grown(0.7 - 0.58 * relief), Role::Background);
        canvas.draw(flapper, |point, depth| {
            let edge = (1.0 - depth / 0.4).max(0.0);
            Role::Pointer.lit(relief * (-0.22 * (point.x - hinge.x) / width - 0.3 * edge))
        });
        if canvas.is_fine() {
            canvas.ball(hinge, width * 0.45, Role::Rim);
        }
    }
}

/// The light on a sector: less, once another has won.
fn dimming(winner: Option<usize>, index: usize) -> f32 {
    if winner.is_some_and(|winner| winner != index) { -0.5 } else { 0.0 }
}

impl Part for Face {
    fn bounds(&self) -> Bounds {
        Bounds::around(Point::ORIGIN, self.radius)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (radius, count, relief) = (self.radius, float(self.sectors.len()), canvas.relief());
        canvas.draw(disc(Point::ORIGIN, radius), |point, depth| {
            let (index, _) = place_at(point.turns() * count, self.sectors.len());
            let inwards = depth / radius;
            // Flat where blocks have their labels.
            let hollow = (inwards - 0.45).max(0.0) * 0.8;
            let gloss = 0.16 - (inwards - 0.2).abs() * 0.45 - (1.0 - inwards / 0.05).max(0.0) * 0.5;
            let light = (gloss * relief - hollow + 1.0) * (1.0 + dimming(self.winner, index));
            self.sectors[index].role.lit(light - 1.0)
        });
        if !canvas.is_fine() {
            return;
        }
        for (index, sector) in self.sectors.iter().enumerate() {
            let turns = float(index) / count;
            let divider = Point::polar(radius * 0.975, turns + 0.5 / count);
            canvas.fill(stroke(Point::ORIGIN, divider, [radius * 0.003; 2]), Role::Rim.lit(-0.6));
            canvas.ball(divider, radius * 0.017, Role::WedgeLight);
            let ink = canvas.ink(sector.role).lit(dimming(self.winner, index));
            let place = Transform::NONE.turned(turns).stretched(radius, radius);
            canvas.within(place, |canvas| {
                typeset(canvas, &sector.label, TAU / count, ink);
                if let Some(number) = sector.number {
                    let place = Transform::to(at(0.0, -NUMBER_AT)).stretched(0.11, 0.11);
                    canvas.typeset(&number.to_string(), place, |_| ink);
                }
            });
        }
    }
}

/// Sets a label on an upright wedge of radius 1: across a wide one, and down a narrow one, in
/// letters that shrink with it.
fn typeset(canvas: &mut Canvas, label: &str, angle: f32, ink: Tint) {
    const OUTER: f32 = 0.915;
    const INNER: f32 = 0.27;
    const LEADING: f32 = 1.17;
    if angle > 1.0 {
        return canvas.typeset(label, Transform::to(at(0.0, -0.67)).stretched(0.2, 0.2), |_| ink);
    }
    let letters: Vec<String> =
        label.chars().filter(|&letter| letter != ',').map(String::from).collect();
    let share = |letter: &String| match letter.as_str() {
        " " | "-" => 0.45,
        "$" => 0.8,
        _ => 1.0,
    };
    let length: f32 = letters.iter().map(share).sum();
    let size =
        ((1.0 - libm::powf(INNER / OUTER, length.recip())) / LEADING).min(angle * 0.56).min(0.15);
    let mut top = OUTER;
    for letter in &letters {
        let height = top * size * share(letter);
        let width = (top * angle * 0.6).min(top * size * 1.5) * share(letter).max(0.8);
        let middle = at(0.0, height / 2.0 - top);
        if letter == "-" {
            // The font's is a hairline, and the wedge would read as a prize.
            let half = at(width * 0.35, 0.0);
            canvas.fill(stroke(middle - half, middle + half, [height * 0.22; 2]), ink);
        } else {
            canvas.typeset(letter, Transform::to(middle).stretched(width, height), |_| ink);
        }
        top -= height * if letter == "$" { 1.4 } else { LEADING };
    }
}

impl Part for Rim {
    fn bounds(&self) -> Bounds {
        Bounds::around(Point::ORIGIN, self.0.radius * 1.08)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (Disc { radius, face, .. }, relief) = (self.0, canvas.relief());
        let shadow = ring(face * 0.9, radius * 0.99).moved(at(0.0, radius * 0.02));
        canvas.glow(shadow, radius * 0.03, Tint::SHADOW, 0.55);
        canvas.draw(ring(face - 0.3, radius), |point, _| {
            Role::Rim.lit(torus(point, face, radius, relief))
        });
        // On a thinner rim of blocks they are only specks.
        let (size, has_bulbs) =
            ((radius - face) * (0.4 - 0.18 * relief), radius > 26.0 || canvas.is_fine());
        for bulb in (0..BULBS).filter(|_| has_bulbs) {
            let middle = Point::polar(radius.midpoint(face), (float(bulb) + 0.5) / float(BULBS));
            canvas.glow(disc(middle, size * 1.3), 0.0, Role::Rim.lit(-0.55), 1.0);
            canvas.glow(disc(middle, size * 1.4), size * 1.6, Role::WedgeTop.lit(0.5), 0.6);
            canvas.fill(disc(middle, size), Role::WedgeLight.lit(0.5));
        }
    }
}

impl Part for Hub {
    fn bounds(&self) -> Bounds {
        Bounds::around(Point::ORIGIN, self.0 * 1.4)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (radius, relief) = (self.0, canvas.relief());
        let inner = radius - (radius * 0.24).max(1.2 - relief);
        canvas.glow(disc(at(0.05, 0.12) * radius, radius), radius * 0.22, Tint::SHADOW, 0.6);
        canvas.ball(Point::ORIGIN, inner + 0.2, Role::Board);
        canvas.draw(ring(inner, radius), |point, _| {
            Role::Rim.lit(torus(point, inner, radius, relief))
        });
    }
}
