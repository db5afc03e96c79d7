//! The roulette wheel, seen at a slant so that every number has room, and its ball.

use ratatui::layout::Rect;

use super::canvas::label_area;
use super::motion::place_at;
use super::{Canvas, Patch, Picture, Point, float, round};
use crate::games::roulette::{Color, Pocket, Wheel};
use crate::tui::theme::{Paint, Role, Theme};

// The outer edge of each ring, as a share of the radius.
const TRACK: f32 = 0.95;
const EDGING: f32 = 0.86;
const NUMBERS: f32 = 0.835;
const BEDS: f32 = 0.645;
const FRET: f32 = 0.535;
const CONE: f32 = 0.505;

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
    /// The pocket under the marker at the top, with a fraction between pockets.
    pub(crate) position: f32,
    /// How far round from the top the ball is, in turns.
    pub(crate) ball_turns: f32,
    /// From 0 in a pocket to 1 on the track.
    pub(crate) ball_height: f32,
}

/// A circle of radius 1, as it lies on the screen.
#[derive(Clone, Copy)]
struct Ellipse {
    middle: Point,
    radii: Point,
}

impl Ellipse {
    fn at(self, radius: f32, turns: f32) -> Point {
        let Point { x, y } = Point::polar(radius, turns);
        self.middle + Point { x: x * self.radii.x, y: y * self.radii.y }
    }

    fn on_circle(self, point: Point) -> Point {
        let Point { x, y } = point - self.middle;
        Point { x: x / self.radii.x, y: y / self.radii.y }
    }
}

impl Picture for Bowl {
    fn ground(&self) -> Role {
        self.ground
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (theme, area) = (canvas.theme(), canvas.area());
        let width = area.width.saturating_sub(2).min(area.height * 4);
        let height = area.height.min(width / 2 + 1);
        let bowl = Rect::new(
            area.x + (area.width - width) / 2,
            area.y + (area.height - height) / 2,
            width,
            height,
        );
        let radii = Point { x: float(bowl.width) / 2.0, y: float(bowl.height) };
        let ellipse = Ellipse { middle: Patch::from(bowl).middle(), radii };

        self.paint_rings(canvas, bowl, ellipse, theme);
        self.paint_turret(canvas, ellipse, theme);
        let (bed, track) = (f32::midpoint(BEDS, FRET), f32::midpoint(TRACK, EDGING));
        let ball = ellipse.at(bed + (track - bed) * self.ball_height, self.ball_turns);
        let ball_radius = (radii.y * 0.06).max(1.4);
        paint_marker(canvas, ellipse, theme);
        if !theme.is_ascii() {
            canvas.ball(ball, ball_radius, theme[Role::Ball]);
        }

        for (pocket, at) in self.numbers(ellipse) {
            if (at - ball).length() > ball_radius + 0.5 {
                canvas.label(at, &pocket.to_string(), theme[role_of(pocket)]);
            }
        }
        if theme.is_ascii() {
            canvas.label(ball, "()", theme[Role::Ball]);
        }
    }
}

impl Bowl {
    fn count(&self) -> f32 {
        float(self.wheel.pockets().len())
    }

    /// Where each number is written. One that would run into another moves along its pocket.
    fn numbers(&self, ellipse: Ellipse) -> Vec<(Pocket, Point)> {
        let (mut numbers, mut taken) = (Vec::new(), Vec::<Rect>::new());
        let pockets = self.wheel.pockets();
        // From the marker on, so that the winning number never has to move.
        let (first, _) = place_at(self.position, pockets.len());
        for index in (first..pockets.len()).chain(0..first) {
            let (pocket, turns) = (pockets[index], (float(index) - self.position) / self.count());
            let (text, middle) = (pocket.to_string(), f32::midpoint(NUMBERS, BEDS));
            let places = [0.0, 0.04, -0.04, 0.09, -0.09].map(|by| ellipse.at(middle + by, turns));
            let is_clear = |&at: &Point| {
                let with_margins = label_area(at, &format!(" {text} "));
                !taken.iter().any(|other| other.intersects(with_margins))
            };
            if let Some(at) = places.into_iter().find(is_clear) {
                taken.push(label_area(at, &text));
                numbers.push((pocket, at));
            }
        }
        numbers
    }

    fn paint_rings(&self, canvas: &mut Canvas, bowl: Rect, ellipse: Ellipse, theme: &Theme) {
        let pockets: Vec<[Paint; 2]> = (self.wheel.pockets().iter())
            .map(|&pocket| [0, -32].map(|percent| theme[role_of(pocket)].shade(percent)))
            .collect();
        let wood = |percents: [i32; 4]| percents.map(|percent| theme[Role::Wood].shade(percent));
        let (rim, track, cone) =
            (wood([-20, -30, -40, -50]), wood([-8, 4, 14, 22]), wood([14, 4, -8, -20]));
        let (brass, count) = (theme[Role::Rim], self.count());
        canvas.paint(bowl, |point| {
            let point = ellipse.on_circle(point);
            // The light is above, so a slope is shaded by how far down the picture it lies.
            let lit = |shades: [Paint; 4], reach: f32| {
                shades[round::<usize>(point.y / reach * 1.9 + 1.5).min(3)]
            };
            let pocket =
                || pockets[place_at(self.position + point.turns() * count, pockets.len()).0];
            match point.length() {
                // Textures crowd each other, so without colour only the numbers' ring is drawn.
                BEDS..EDGING if !theme.has_color() => Some(pocket()[0]),
                _ if !theme.has_color() => None,
                ..CONE => Some(lit(cone, CONE)),
                ..FRET => Some(brass),
                ..BEDS => Some(pocket()[1]),
                ..NUMBERS => Some(pocket()[0]),
                ..EDGING => Some(brass),
                ..TRACK => Some(lit(track, TRACK)),
                ..1.0 => Some(lit(rim, 1.0)),
                _ => None,
            }
        });
    }

    /// The four brass arms in the middle, which turn with the wheel.
    fn paint_turret(&self, canvas: &mut Canvas, ellipse: Ellipse, theme: &Theme) {
        const REACH: f32 = 0.3;
        let (brass, size) = (theme[Role::Rim], (ellipse.radii.y * 0.06).max(1.1));
        let steps: u16 = round(ellipse.radii.x);
        for arm in 0..4 {
            let turns = (float(arm) + 0.5) / 4.0 - self.position / self.count();
            for step in 0..steps {
                canvas.ball(
                    ellipse.at(REACH * float(step) / float(steps), turns),
                    size * 0.55,
                    brass,
                );
            }
            canvas.ball(ellipse.at(REACH, turns), size * 1.2, brass.shade(25));
        }
        canvas.ball(ellipse.middle, size * 2.2, brass.shade(25));
    }
}

/// The point at the top, under which the winning pocket comes to rest.
fn paint_marker(canvas: &mut Canvas, ellipse: Ellipse, theme: &Theme) {
    let (top, tip) = (ellipse.at(1.0, 0.0), ellipse.at(NUMBERS, 0.0));
    canvas.paint(Patch::around(top, tip.y - top.y), |point| {
        ((point.x - tip.x).abs() <= (tip.y - point.y) * 0.8 && point.y >= top.y)
            .then_some(theme[Role::WedgeTop])
    });
}
