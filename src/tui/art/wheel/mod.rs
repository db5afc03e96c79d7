//! The picture of a wheel of wedges with a pointer: either the whole wheel or only its top.

mod labels;

use std::f32::consts::TAU;

use super::motion::index_at;
use super::shape::{disc, ring, stroke};
use super::tint::ring_light;
use super::{Bounds, Canvas, Picture, Point, Sprite, Tint, Transform, float, xy};
use crate::tui::theme::Role;

/// The radius of the hub, as a fraction of the wheel's radius.
const HUB_RADIUS: f32 = 0.17;
/// The distance of a sector's number from the middle, as a fraction of the radius.
const NUMBER_RADIUS: f32 = 0.36;
/// The number of bulbs around the rim.
const BULBS: u8 = 36;

/// One wedge of the wheel.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sector {
    pub(crate) label: String,
    /// The label to use when the full one does not fit. A space in it starts a new line.
    pub(crate) short_label: String,
    pub(crate) role: Role,
    /// A number to write near the hub.
    pub(crate) number: Option<usize>,
}

/// How much of the wheel is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The whole wheel, as large as fits.
    Disc,
    /// The top of a wheel that is as wide as the area, with the labels running down the wedges.
    Arc,
}

/// A wheel at one moment.
#[derive(Clone, PartialEq)]
pub(crate) struct Wheel {
    pub(crate) shape: Shape,
    pub(crate) sectors: Vec<Sector>,
    /// The index of the sector under the pointer, with a fraction between two sectors.
    pub(crate) position: f32,
    pub(crate) is_spinning: bool,
    /// Whether the spin is over. If so, every sector except the winning one is dimmed.
    pub(crate) has_landed: bool,
}

/// The position and size of the wheel on the canvas.
#[derive(Clone, Copy, PartialEq)]
struct Geometry {
    middle: Point,
    radius: f32,
    /// The radius inside the rim.
    inner_radius: f32,
}

/// The part of the wheel that turns: the wedges, with the first one at the top.
#[derive(PartialEq)]
struct Wedges {
    sectors: Vec<Sector>,
    radius: f32,
    winner: Option<usize>,
}

/// The ring of bulbs around the wedges.
#[derive(Clone, Copy, PartialEq)]
struct Rim(Geometry);

/// The cap in the middle of the wheel, with its radius.
#[derive(PartialEq)]
struct Hub(f32);

impl Picture for Wheel {
    fn is_spinning(&self) -> bool {
        self.is_spinning
    }

    fn paint(&self, canvas: &mut Canvas) {
        let geometry = self.geometry(canvas);
        if geometry.inner_radius <= 0.0 {
            return;
        }
        let transform = Transform::translation(geometry.middle);
        let face = Wedges {
            sectors: self.sectors.clone(),
            radius: geometry.inner_radius,
            winner: self.winner(),
        };
        canvas.draw_background(Rim(geometry), transform);
        canvas.draw_sprite(face, transform.rotated(-self.position / self.sector_count()));
        canvas.draw_sprite(Hub(geometry.radius * HUB_RADIUS), transform);
        self.paint_pointer(canvas, geometry);
        if !canvas.has_pixels() {
            self.write_labels(canvas, geometry);
        }
    }
}

impl Wheel {
    /// Returns the index of the sector under the pointer.
    pub(crate) fn pointed_at(&self) -> usize {
        index_at(self.position, self.sectors.len()).0
    }

    fn winner(&self) -> Option<usize> {
        self.has_landed.then(|| self.pointed_at())
    }

    fn sector_count(&self) -> f32 {
        float(self.sectors.len())
    }

    /// Fits the wheel below its pointer. It is centred on the middle of a column, so that the
    /// pointer's tip is one column wide.
    fn geometry(&self, canvas: &Canvas) -> Geometry {
        let bounds = canvas.pictures().bounds(canvas.area());
        let (widest, tallest) = (bounds.width() / 2.0 - 1.0, bounds.height() / 2.0 - 1.0);
        let (radius, top) = match self.shape {
            Shape::Arc => (widest.min(bounds.height() * 1.2), bounds.top + 2.0),
            Shape::Disc => {
                // In pixels, leave space for the shadow.
                let radius = widest.floor().min(tallest) * (1.0 - 0.04 * canvas.detail());
                (radius, bounds.top + 2.0 + (tallest - radius).floor())
            }
        };
        let middle = xy(bounds.left + ((bounds.width() - 1.0) / 2.0).floor() + 0.5, top + radius);
        Geometry {
            middle,
            radius,
            inner_radius: radius - (radius * (0.055 + 0.03 * canvas.detail())).max(1.2),
        }
    }

    /// Paints the pointer. Each passing peg pushes it aside, and then it snaps back.
    fn paint_pointer(
        &self,
        canvas: &mut Canvas,
        Geometry { middle, radius, inner_radius }: Geometry,
    ) {
        let (_, through) = index_at(self.position, self.sectors.len());
        let top = middle.y - radius - 2.0;
        if canvas.theme().is_ascii() {
            canvas.write_centered(xy(middle.x, top + 1.0), "\\ /", Role::Pointer);
            return canvas.write_centered(xy(middle.x, top + 3.0), "V", Role::Pointer);
        }
        let detail = canvas.detail();
        let width =
            if canvas.has_pixels() { (radius * 0.055).max(1.2) } else { (radius * 0.04).max(2.3) };
        let hinge = xy(middle.x, top + width * (0.3 + 0.8 * detail));
        let length = middle.y - inner_radius * 0.965 - hinge.y + 1.0 - detail;
        let tip = hinge + Point::polar(length, 0.5 - (1.0 - through / 0.3).max(0.0) * 0.075);
        let pointer = stroke(hinge, tip, [width, 0.15]);
        canvas.overlay(pointer.moved(xy(0.25, 0.45)), 0.5, Tint::SHADOW, 0.7);
        canvas.fill(pointer.grown(0.7 - 0.58 * detail), Role::Background);
        canvas.fill_with(pointer, |point, depth| {
            let edge = (1.0 - depth / 0.4).max(0.0);
            Role::Pointer.lit(detail * (-0.22 * (point.x - hinge.x) / width - 0.3 * edge))
        });
        if canvas.has_pixels() {
            canvas.ball(hinge, width * 0.45, Role::Rim);
        }
    }
}

/// Returns the light on the sector at `index`. It is darker if another sector has won.
fn dimming(winner: Option<usize>, index: usize) -> f32 {
    if winner.is_some_and(|winner| winner != index) { -0.5 } else { 0.0 }
}

impl Sprite for Wedges {
    fn bounds(&self) -> Bounds {
        Bounds::around(Point::ORIGIN, self.radius)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (radius, count, detail) = (self.radius, float(self.sectors.len()), canvas.detail());
        canvas.fill_with(disc(Point::ORIGIN, radius), |point, depth| {
            let (index, _) = index_at(point.angle() * count, self.sectors.len());
            let inwards = depth / radius;
            // The outer part stays evenly lit in blocks, to match the background of the labels.
            let hollow = (inwards - 0.45).max(0.0) * 0.8;
            let gloss = 0.16 - (inwards - 0.2).abs() * 0.45 - (1.0 - inwards / 0.05).max(0.0) * 0.5;
            let light = (gloss * detail - hollow + 1.0) * (1.0 + dimming(self.winner, index));
            self.sectors[index].role.lit(light - 1.0)
        });
        if !canvas.has_pixels() {
            return;
        }
        for (index, sector) in self.sectors.iter().enumerate() {
            let turns = float(index) / count;
            let divider = Point::polar(radius * 0.975, turns + 0.5 / count);
            canvas.fill(stroke(Point::ORIGIN, divider, [radius * 0.003; 2]), Role::Rim.lit(-0.6));
            canvas.ball(divider, radius * 0.017, Role::WedgeLight);
            let ink = canvas.ink(sector.role).lit(dimming(self.winner, index));
            let transform = Transform::IDENTITY.rotated(turns).scaled(radius, radius);
            canvas.with_transform(transform, |canvas| {
                draw_label(canvas, &sector.label, TAU / count, ink);
                if let Some(number) = sector.number {
                    let transform =
                        Transform::translation(xy(0.0, -NUMBER_RADIUS)).scaled(0.11, 0.11);
                    canvas.draw_vector_text(&number.to_string(), transform, |_| ink);
                }
            });
        }
    }
}

/// Draws a label in the vector font on an upright wedge of radius 1 and `angle` radians. The label
/// runs across a wide wedge. It runs down a narrow one, in letters that shrink towards the hub.
fn draw_label(canvas: &mut Canvas, label: &str, angle: f32, ink: Tint) {
    const OUTER: f32 = 0.915;
    const INNER: f32 = 0.27;
    const LINE_HEIGHT: f32 = 1.17;
    if angle > 1.0 {
        return canvas.draw_vector_text(
            label,
            Transform::translation(xy(0.0, -0.67)).scaled(0.2, 0.2),
            |_| ink,
        );
    }
    let letters: Vec<String> =
        label.chars().filter(|&letter| letter != ',').map(String::from).collect();
    let relative_height = |letter: &String| match letter.as_str() {
        " " | "-" => 0.45,
        "$" => 0.8,
        _ => 1.0,
    };
    let length: f32 = letters.iter().map(relative_height).sum();
    let size =
        ((1.0 - (INNER / OUTER).powf(length.recip())) / LINE_HEIGHT).min(angle * 0.56).min(0.15);
    let mut top = OUTER;
    for letter in &letters {
        let height = top * size * relative_height(letter);
        let width = (top * angle * 0.6).min(top * size * 1.5) * relative_height(letter).max(0.8);
        let middle = xy(0.0, height / 2.0 - top);
        if letter == "-" {
            // The font's minus sign is so thin that a penalty would look like a prize.
            let half = xy(width * 0.35, 0.0);
            canvas.fill(stroke(middle - half, middle + half, [height * 0.22; 2]), ink);
        } else {
            canvas.draw_vector_text(
                letter,
                Transform::translation(middle).scaled(width, height),
                |_| ink,
            );
        }
        top -= height * if letter == "$" { 1.4 } else { LINE_HEIGHT };
    }
}

impl Sprite for Rim {
    fn bounds(&self) -> Bounds {
        Bounds::around(Point::ORIGIN, self.0.radius * 1.08)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (Geometry { radius, inner_radius, .. }, detail) = (self.0, canvas.detail());
        let shadow = ring(inner_radius * 0.9, radius * 0.99).moved(xy(0.0, radius * 0.02));
        canvas.overlay(shadow, radius * 0.03, Tint::SHADOW, 0.55);
        canvas.fill_with(ring(inner_radius - 0.3, radius), |point, _| {
            Role::Rim.lit(ring_light(point, inner_radius, radius, detail))
        });
        // In blocks, bulbs on a small wheel would look like stray dots.
        let (size, has_bulbs) =
            ((radius - inner_radius) * (0.4 - 0.18 * detail), radius > 26.0 || canvas.has_pixels());
        for bulb in (0..BULBS).filter(|_| has_bulbs) {
            let middle =
                Point::polar(radius.midpoint(inner_radius), (float(bulb) + 0.5) / float(BULBS));
            canvas.overlay(disc(middle, size * 1.3), 0.0, Role::Rim.lit(-0.55), 1.0);
            canvas.overlay(disc(middle, size * 1.4), size * 1.6, Role::WedgeTop.lit(0.5), 0.6);
            canvas.fill(disc(middle, size), Role::WedgeLight.lit(0.5));
        }
    }
}

impl Sprite for Hub {
    fn bounds(&self) -> Bounds {
        Bounds::around(Point::ORIGIN, self.0 * 1.4)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (radius, detail) = (self.0, canvas.detail());
        let inner = radius - (radius * 0.24).max(1.2 - detail);
        canvas.overlay(disc(xy(0.05, 0.12) * radius, radius), radius * 0.22, Tint::SHADOW, 0.6);
        canvas.ball(Point::ORIGIN, inner + 0.2, Role::Board);
        canvas.fill_with(ring(inner, radius), |point, _| {
            Role::Rim.lit(ring_light(point, inner, radius, detail))
        });
    }
}
