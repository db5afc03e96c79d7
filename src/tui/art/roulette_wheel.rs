//! The picture of the roulette wheel. It is drawn tilted, as an oval, so that every number fits.

use ratatui::layout::Rect;

use super::canvas::centered_text_area;
use super::motion::index_at;
use super::shape::{disc, oval, ring, stroke};
use super::tint::{LIGHT_DIRECTION, ring_light};
use super::{Bounds, Canvas, Picture, Point, Sprite, Tint, Transform, float, xy};
use crate::games::roulette::{Color, Pocket, Wheel};
use crate::tui::theme::Role;

// The outer edge of each ring of the wheel, as a fraction of its radius, from the outside in.
const TRACK: f32 = 0.945;
const OUTER_RIM: f32 = 0.85;
const NUMBERS: f32 = 0.835;
const POCKETS: f32 = 0.665;
const INNER_RIM: f32 = 0.535;
const CENTER_CONE: f32 = 0.51;

/// Returns the colour of a pocket.
pub(crate) fn pocket_role(pocket: Pocket) -> Role {
    match pocket.color() {
        Color::Green => Role::Green,
        Color::Red => Role::Red,
        Color::Black => Role::Black,
    }
}

/// The roulette wheel and its ball at one moment.
#[derive(PartialEq)]
pub(crate) struct WheelAndBall {
    pub(crate) wheel: Wheel,
    pub(crate) background: Role,
    /// The pockets that the player has bet on.
    pub(crate) marked: Vec<Pocket>,
    /// The pocket that holds the ball, once that has come to rest.
    pub(crate) winner: Option<Pocket>,
    pub(crate) is_spinning: bool,
    /// The angle of the first pocket, in turns clockwise from the top.
    pub(crate) turns: f32,
    /// The angle of the ball, in turns clockwise from the top.
    pub(crate) ball_turns: f32,
    /// How far out the ball is, from 0 in a pocket to 1 on the outer track.
    pub(crate) ball_height: f32,
}

/// The wooden part of the wheel, which does not turn. It holds its horizontal and vertical radii.
#[derive(Clone, Copy, PartialEq)]
struct Bowl(Point);

/// The part of the wheel that turns, seen from above: the pockets, the numbers and the handle.
#[derive(PartialEq)]
struct Rotor {
    wheel: Wheel,
    /// The radius of the whole wheel, including the bowl.
    radius: f32,
    marked: Vec<Pocket>,
    winner: Option<Pocket>,
}

impl Picture for WheelAndBall {
    fn background(&self) -> Role {
        self.background
    }

    fn is_spinning(&self) -> bool {
        self.is_spinning
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (bounds, detail) = (canvas.pictures().bounds(canvas.area()), canvas.detail());
        // Numbers written as ordinary text are wider than they are high, so the tilt is greater
        // with block characters.
        let (width, height) = (bounds.width() / 2.0 - 1.0, bounds.height() / 2.0);
        let width = width.min(height * (2.0 - 0.62 * detail));
        let radii = xy(width, height.min(width * (1.0 - 0.12 * detail))) * (1.0 - 0.04 * detail);
        if radii.y <= 0.0 {
            return;
        }
        let (middle, &Self { wheel, winner, .. }) = (Transform::translation(bounds.middle()), self);
        let to_canvas = middle.scaled(radii.x, radii.y);
        let rotor = Rotor { wheel, radius: radii.x, marked: self.marked.clone(), winner };
        canvas.draw_background(Bowl(radii), middle);
        canvas.draw_sprite(rotor, middle.scaled(1.0, radii.y / radii.x).rotated(self.turns));
        if canvas.theme().has_color() {
            canvas.ball(
                bounds.middle() - xy(0.0, radii.y * 0.02),
                (radii.y * 0.09).max(2.0 - detail),
                Role::Rim,
            );
        }

        let (pocket_radius, track) = (POCKETS.midpoint(INNER_RIM), TRACK.midpoint(OUTER_RIM));
        let ball = to_canvas.apply(Point::polar(
            pocket_radius + (track - pocket_radius) * self.ball_height,
            self.ball_turns,
        ));
        let ball_radius = (radii.x * 0.036).max(1.4 - detail);
        if !canvas.has_pixels() {
            self.write_numbers(canvas, to_canvas, ball, ball_radius);
        }
        if canvas.theme().is_ascii() {
            canvas.write_centered(ball, "()", Role::Ball);
        } else {
            canvas.ball(ball, ball_radius, Role::Ball);
        }
    }
}

impl WheelAndBall {
    /// Writes the pockets' numbers as ordinary text. A number that would touch the ball or another
    /// number is moved inwards or outwards, and is left out if that does not help.
    fn write_numbers(
        &self,
        canvas: &mut Canvas,
        to_canvas: Transform,
        ball: Point,
        ball_radius: f32,
    ) {
        let (pockets, mut taken) = (self.wheel.pockets(), Vec::<Rect>::new());
        let count = float(pockets.len());
        // Start at the ball's pocket, so that no other number displaces the winning one.
        let (first, _) =
            index_at((self.ball_turns - self.turns).rem_euclid(1.0) * count, pockets.len());
        let first = if self.ball_height > 0.0 { 0 } else { first };
        for index in (first..pockets.len()).chain(0..first) {
            let (pocket, turns) = (pockets[index], self.turns + float(index) / count);
            let text = pocket.to_string();
            let position =
                |offset| to_canvas.apply(Point::polar(NUMBERS.midpoint(POCKETS) + offset, turns));
            let is_clear = |&middle: &Point| {
                let with_margins = centered_text_area(middle, &format!(" {text} "));
                (middle - ball).length() > ball_radius + 0.5
                    && !taken.iter().any(|other| other.intersects(with_margins))
            };
            if let Some(middle) =
                [0.0, 0.04, -0.04, 0.09, -0.09].map(position).into_iter().find(is_clear)
            {
                let role = match self.winner {
                    Some(winner) if winner == pocket => Role::WedgeTop,
                    None if self.marked.contains(&pocket) => Role::Cursor,
                    _ => pocket_role(pocket),
                };
                taken.push(centered_text_area(middle, &text));
                canvas.write_centered(middle, &text, role);
            }
        }
    }
}

impl Sprite for Bowl {
    fn bounds(&self) -> Bounds {
        Bounds::enclosing([self.0 * -1.06, self.0 * 1.06])
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (radii, detail) = (self.0, canvas.detail());
        canvas.with_transform(Transform::IDENTITY.scaled(radii.x, radii.y), |canvas| {
            // Without colour, draw only an outline. Textures would make the numbers hard to read.
            if !canvas.theme().has_color() {
                let line = 1.1 / radii.y;
                canvas.fill(ring(1.0 - line, 1.0), Role::Rim);
                return canvas.fill(disc(Point::ORIGIN, 0.1), Role::Rim);
            }
            let grain = |point: Point| {
                let rings = (point.y * 23.0 + point.x * point.x * 9.0 + 40.0).fract();
                ((rings - 0.5).abs() - 0.25) * 0.16 * detail
            };
            canvas.overlay(ring(0.9, 0.99).moved(xy(0.005, 0.022)), 0.025, Tint::SHADOW, 0.7);
            canvas.fill_with(ring(NUMBERS, 1.0), |point, _| {
                let (radius, facing) = (point.length(), point.dot(LIGHT_DIRECTION));
                Role::Wood.lit(if radius > TRACK {
                    ring_light(point, TRACK, 1.0, detail) + grain(point) - 0.3
                } else {
                    0.12 - facing * 0.25 + grain(point) - (radius - 0.91).max(0.0) * 16.0 * detail
                })
            });
            canvas.fill_with(disc(Point::ORIGIN, CENTER_CONE + 0.01), |point, _| {
                let facing = (point * point.length().max(0.01).recip()).dot(LIGHT_DIRECTION);
                Role::Wood.lit(
                    facing * 0.2 + facing.powi(9).max(0.0) * 0.25 * detail + grain(point) - 0.06,
                )
            });
            for deflector in (0..8).filter(|_| detail > 0.0) {
                let turns = (float(deflector) + 0.5) / 8.0;
                let diamond = oval(Point::polar(0.878, turns), xy(0.04, 0.011), turns);
                canvas.overlay(diamond.moved(xy(0.003, 0.008)), 0.008, Tint::SHADOW, 0.6);
                canvas.fill_with(diamond, |_, depth| Role::Rim.lit(depth * 50.0 - 0.1));
            }
            canvas.overlay(ring(TRACK - 0.003, TRACK + 0.003), 0.0, Role::Rim.lit(0.1), 0.9);
        });
    }
}

impl Sprite for Rotor {
    fn bounds(&self) -> Bounds {
        Bounds::around(Point::ORIGIN, self.radius * OUTER_RIM)
    }

    fn paint(&self, canvas: &mut Canvas) {
        if canvas.theme().has_color() {
            let whole = Transform::IDENTITY.scaled(self.radius, self.radius);
            canvas.with_transform(whole, |canvas| self.paint_at_radius_one(canvas));
        }
    }
}

impl Rotor {
    fn paint_at_radius_one(&self, canvas: &mut Canvas) {
        let (pockets, detail) = (self.wheel.pockets(), canvas.detail());
        let count = float(pockets.len());
        let role =
            |pocket| if self.winner == Some(pocket) { Role::WedgeTop } else { pocket_role(pocket) };
        canvas.fill_with(ring(CENTER_CONE, OUTER_RIM), |point, _| {
            let pocket = pockets[index_at(point.angle() * count, pockets.len()).0];
            match point.length() {
                radius @ INNER_RIM..POCKETS => {
                    role(pocket).lit(-0.3 - (radius - 0.6).abs() * 4.5 * detail)
                }
                POCKETS.. => role(pocket).into(),
                _ => Role::Rim.into(),
            }
        });
        for (&pocket, index) in pockets.iter().zip(0..).filter(|_| detail > 0.0) {
            canvas.with_transform(Transform::IDENTITY.rotated(float(index) / count), |canvas| {
                let [inner, outer] =
                    [INNER_RIM, NUMBERS].map(|radius| Point::polar(radius, 0.5 / count));
                let (ink, is_marked) = (canvas.ink(role(pocket)), self.marked.contains(&pocket));
                let (transform, number) =
                    (Transform::translation(xy(0.0, -0.765)), pocket.to_string());
                canvas.draw_vector_text(&number, transform.scaled(0.064, 0.082), |_| ink.into());
                canvas.fill(stroke(inner, outer, [0.006, 0.003]), Role::Rim.lit(0.1));
                if is_marked {
                    canvas.fill(
                        stroke(xy(-0.03, -0.695), xy(0.03, -0.695), [0.015; 2]),
                        Role::Cursor,
                    );
                }
            });
        }
        for (inner, outer) in [
            (CENTER_CONE, INNER_RIM),
            (POCKETS - 0.005, POCKETS + 0.005),
            (NUMBERS - 0.003, OUTER_RIM),
        ] {
            canvas.overlay_with(ring(inner, outer), 0.0, |_, depth| {
                (Role::Rim.lit(depth * 45.0 - 0.2), 1.0)
            });
        }
        // The four arms of the handle in the middle.
        for arm in 0..4 {
            let tip = Point::polar(0.31, (float(arm) + 0.5) / 4.0);
            let min_radius = (1.0 - detail) * 1.1 / self.radius;
            let shape = stroke(Point::ORIGIN, tip, [0.03, 0.012_f32.max(min_radius)]);
            let shape = shape.joined(disc(tip, 0.034_f32.max(min_radius * 1.8)), 0.02);
            canvas.overlay(shape, 0.03, Tint::SHADOW, 0.7);
            canvas.fill_with(shape, |_, depth| Role::Rim.lit(detail * (depth * 28.0 - 0.25)));
        }
    }
}
