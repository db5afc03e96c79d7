//! The roulette wheel, seen at a slant so that every number has room, and its ball.

use ratatui::layout::Rect;

use super::canvas::label_area;
use super::motion::place_at;
use super::shape::{disc, oval, ring, stroke};
use super::tint::{LAMP, torus};
use super::{Bounds, Canvas, Part, Picture, Point, Tint, Transform, at, float};
use crate::games::roulette::{Color, Pocket, Wheel};
use crate::tui::theme::Role;

// The outer edge of each ring, as a share of the radius.
const TRACK: f32 = 0.945;
const EDGING: f32 = 0.85;
const NUMBERS: f32 = 0.835;
const BEDS: f32 = 0.665;
const FRET: f32 = 0.535;
const CONE: f32 = 0.51;

pub(crate) fn role_of(pocket: Pocket) -> Role {
    match pocket.color() {
        Color::Green => Role::Green,
        Color::Red => Role::Red,
        Color::Black => Role::Black,
    }
}

#[derive(PartialEq)]
pub(crate) struct Bowl {
    pub(crate) wheel: Wheel,
    pub(crate) ground: Role,
    /// The pockets that the player has bet on.
    pub(crate) marked: Vec<Pocket>,
    /// The pocket that holds the ball, once that has come to rest.
    pub(crate) winner: Option<Pocket>,
    /// How far round from the top the first pocket is, in turns.
    pub(crate) turns: f32,
    /// How far round from the top the ball is.
    pub(crate) ball_turns: f32,
    /// From 0 in a pocket to 1 on the track.
    pub(crate) ball_height: f32,
}

/// What stands still, with these two radii.
#[derive(PartialEq)]
struct Basin(Point);

/// What turns, as seen from above.
#[derive(PartialEq)]
struct Rotor {
    wheel: Wheel,
    /// That of the whole bowl.
    radius: f32,
    marked: Vec<Pocket>,
    winner: Option<Pocket>,
}

impl Picture for Bowl {
    fn ground(&self) -> Role {
        self.ground
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (room, relief) = (canvas.easel().bounds(canvas.area()), canvas.relief());
        // Numbers in cells are wider than they are high, and need more of a slant.
        let (width, height) = (room.width() / 2.0 - 1.0, room.height() / 2.0);
        let width = width.min(height * (2.0 - 0.62 * relief));
        let radii = at(width, height.min(width * (1.0 - 0.12 * relief))) * (1.0 - 0.04 * relief);
        if radii.y <= 0.0 {
            return;
        }
        let (middle, &Self { wheel, winner, .. }) = (Transform::to(room.middle()), self);
        let onto = middle.stretched(radii.x, radii.y);
        let rotor = Rotor { wheel, radius: radii.x, marked: self.marked.clone(), winner };
        canvas.place(Basin(radii), middle);
        canvas.place(rotor, middle.stretched(1.0, radii.y / radii.x).turned(self.turns));
        if canvas.theme().has_color() {
            canvas.ball(
                room.middle() - at(0.0, radii.y * 0.02),
                (radii.y * 0.09).max(2.0 - relief),
                Role::Rim,
            );
        }

        let (bed, track) = (BEDS.midpoint(FRET), TRACK.midpoint(EDGING));
        let ball =
            onto.apply(Point::polar(bed + (track - bed) * self.ball_height, self.ball_turns));
        let ball_radius = (radii.x * 0.036).max(1.4 - relief);
        if !canvas.is_fine() {
            self.write_numbers(canvas, onto, ball, ball_radius);
        }
        if canvas.theme().is_ascii() {
            canvas.label(ball, "()", Role::Ball);
        } else {
            canvas.ball(ball, ball_radius, Role::Ball);
        }
    }
}

impl Bowl {
    /// A number that would run into another moves along its pocket.
    fn write_numbers(&self, canvas: &mut Canvas, onto: Transform, ball: Point, ball_radius: f32) {
        let (pockets, mut taken) = (self.wheel.pockets(), Vec::<Rect>::new());
        let count = float(pockets.len());
        // From the ball on, so that the winning number never has to move.
        let (first, _) =
            place_at((self.ball_turns - self.turns).rem_euclid(1.0) * count, pockets.len());
        let first = if self.ball_height > 0.0 { 0 } else { first };
        for index in (first..pockets.len()).chain(0..first) {
            let (pocket, turns) = (pockets[index], self.turns + float(index) / count);
            let text = pocket.to_string();
            let place = |by| onto.apply(Point::polar(NUMBERS.midpoint(BEDS) + by, turns));
            let is_clear = |&middle: &Point| {
                let with_margins = label_area(middle, &format!(" {text} "));
                (middle - ball).length() > ball_radius + 0.5
                    && !taken.iter().any(|other| other.intersects(with_margins))
            };
            if let Some(middle) =
                [0.0, 0.04, -0.04, 0.09, -0.09].map(place).into_iter().find(is_clear)
            {
                let role = match self.winner {
                    Some(winner) if winner == pocket => Role::WedgeTop,
                    None if self.marked.contains(&pocket) => Role::Cursor,
                    _ => role_of(pocket),
                };
                taken.push(label_area(middle, &text));
                canvas.label(middle, &text, role);
            }
        }
    }
}

impl Part for Basin {
    fn bounds(&self) -> Bounds {
        Bounds::holding([self.0 * -1.06, self.0 * 1.06])
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (radii, relief) = (self.0, canvas.relief());
        canvas.within(Transform::NONE.stretched(radii.x, radii.y), |canvas| {
            // Textures crowd each other and the numbers, so without colour there is only an outline.
            if !canvas.theme().has_color() {
                let line = 1.1 / radii.y;
                canvas.fill(ring(1.0 - line, 1.0), Role::Rim);
                return canvas.fill(disc(Point::ORIGIN, 0.1), Role::Rim);
            }
            let grain = |point: Point| {
                let rings = (point.y * 23.0 + point.x * point.x * 9.0 + 40.0).fract();
                ((rings - 0.5).abs() - 0.25) * 0.16 * relief
            };
            canvas.glow(ring(0.9, 0.99).moved(at(0.005, 0.022)), 0.025, Tint::SHADOW, 0.7);
            canvas.draw(ring(NUMBERS, 1.0), |point, _| {
                let (radius, facing) = (point.length(), point.dot(LAMP));
                Role::Wood.lit(if radius > TRACK {
                    torus(point, TRACK, 1.0, relief) + grain(point) - 0.3
                } else {
                    0.12 - facing * 0.25 + grain(point) - (radius - 0.91).max(0.0) * 16.0 * relief
                })
            });
            canvas.draw(disc(Point::ORIGIN, CONE + 0.01), |point, _| {
                let facing = (point * point.length().max(0.01).recip()).dot(LAMP);
                Role::Wood.lit(
                    facing * 0.2 + facing.powi(9).max(0.0) * 0.25 * relief + grain(point) - 0.06,
                )
            });
            for deflector in (0..8).filter(|_| relief > 0.0) {
                let turns = (float(deflector) + 0.5) / 8.0;
                let diamond = oval(Point::polar(0.878, turns), at(0.04, 0.011), turns);
                canvas.glow(diamond.moved(at(0.003, 0.008)), 0.008, Tint::SHADOW, 0.6);
                canvas.draw(diamond, |_, depth| Role::Rim.lit(depth * 50.0 - 0.1));
            }
            canvas.glow(ring(TRACK - 0.003, TRACK + 0.003), 0.0, Role::Rim.lit(0.1), 0.9);
        });
    }
}

impl Part for Rotor {
    fn bounds(&self) -> Bounds {
        Bounds::around(Point::ORIGIN, self.radius * EDGING)
    }

    fn paint(&self, canvas: &mut Canvas) {
        if canvas.theme().has_color() {
            let whole = Transform::NONE.stretched(self.radius, self.radius);
            canvas.within(whole, |canvas| self.paint_at_radius_one(canvas));
        }
    }
}

impl Rotor {
    fn paint_at_radius_one(&self, canvas: &mut Canvas) {
        let (pockets, relief) = (self.wheel.pockets(), canvas.relief());
        let count = float(pockets.len());
        let role =
            |pocket| if self.winner == Some(pocket) { Role::WedgeTop } else { role_of(pocket) };
        canvas.draw(ring(CONE, EDGING), |point, _| {
            let pocket = pockets[place_at(point.turns() * count, pockets.len()).0];
            match point.length() {
                radius @ FRET..BEDS => role(pocket).lit(-0.3 - (radius - 0.6).abs() * 4.5 * relief),
                BEDS.. => role(pocket).into(),
                _ => Role::Rim.into(),
            }
        });
        for (&pocket, index) in pockets.iter().zip(0..).filter(|_| relief > 0.0) {
            canvas.within(Transform::NONE.turned(float(index) / count), |canvas| {
                let [inner, outer] =
                    [FRET, NUMBERS].map(|radius| Point::polar(radius, 0.5 / count));
                let (ink, is_marked) = (canvas.ink(role(pocket)), self.marked.contains(&pocket));
                let (place, number) = (Transform::to(at(0.0, -0.765)), pocket.to_string());
                canvas.typeset(&number, place.stretched(0.064, 0.082), |_| ink.into());
                canvas.fill(stroke(inner, outer, [0.006, 0.003]), Role::Rim.lit(0.1));
                if is_marked {
                    canvas.fill(
                        stroke(at(-0.03, -0.695), at(0.03, -0.695), [0.015; 2]),
                        Role::Cursor,
                    );
                }
            });
        }
        for (inner, outer) in
            [(CONE, FRET), (BEDS - 0.005, BEDS + 0.005), (NUMBERS - 0.003, EDGING)]
        {
            canvas.glaze(ring(inner, outer), 0.0, |_, depth| {
                (Role::Rim.lit(depth * 45.0 - 0.2), 1.0)
            });
        }
        // The four arms of the turret.
        for arm in 0..4 {
            let tip = Point::polar(0.31, (float(arm) + 0.5) / 4.0);
            let least = (1.0 - relief) * 1.1 / self.radius;
            let shape = stroke(Point::ORIGIN, tip, [0.03, 0.012_f32.max(least)]);
            let shape = shape.joined(disc(tip, 0.034_f32.max(least * 1.8)), 0.02);
            canvas.glow(shape, 0.03, Tint::SHADOW, 0.7);
            canvas.draw(shape, |_, depth| Role::Rim.lit(relief * (depth * 28.0 - 0.25)));
        }
    }
}
