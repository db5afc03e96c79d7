//! The slot machines: a cabinet with lights, three drums of fruit, and perhaps a lever.

use ratatui::layout::{Margin, Rect};

use super::fruit::Symbol;
use super::motion::place_at;
use super::shape::{disc, polygon, rounded, stroke};
use super::tint::polish;
use super::words::Finish;
use super::{Bounds, Canvas, Part, Picture, Tint, Transform, at, float};
use crate::games::Choice;
use crate::games::slots::{Fruit, Machine};
use crate::tui::label::Label;
use crate::tui::theme::Role;

/// From one fruit to the next, in radii of a fruit.
const SPACING: f32 = 2.35;
const LEVER_COLUMNS: u16 = 4;

#[derive(PartialEq)]
pub(crate) struct Cabinet {
    pub(crate) machine: Machine,
    pub(crate) name: &'static str,
    /// For each reel, the fruit on the pay line, with a fraction between fruit.
    pub(crate) positions: [f32; 3],
    /// The fruit that have come to rest, and whether each is part of a win.
    pub(crate) stopped: [Option<(Fruit, bool)>; 3],
    /// Which reels are held, while the player may choose or they stand through a spin.
    pub(crate) held: Option<[bool; 3]>,
    /// How far down the lever is, from 0 to 1.
    pub(crate) lever: f32,
    /// Which of the alternate lights are on.
    pub(crate) odd_lights: bool,
}

/// What never moves.
#[derive(Clone, Copy, PartialEq)]
struct Case {
    body: Role,
    trim: Role,
    /// The old kind has round shoulders, bulbs and a lever. The new has tubes of neon.
    is_old: bool,
    outline: Bounds,
    sign: Bounds,
    windows: [Bounds; 3],
}

/// The case, how many rows its sign takes, and the reels' windows.
pub(crate) fn parts(machine: Machine, area: Rect) -> (Rect, u16, [Rect; 3]) {
    let lever_columns = if machine == Machine::Classic { LEVER_COLUMNS } else { 1 };
    let outline = Rect { width: area.width.saturating_sub(lever_columns), ..area };
    let sign_rows = match outline.height {
        30.. => 7,
        22.. => 5,
        _ => 3,
    };
    let width = outline.width.saturating_sub(8) / 3;
    let left = outline.x + outline.width.saturating_sub(width * 3 + 2) / 2;
    let height = outline.height.saturating_sub(sign_rows + 3);
    let window = |reel| Rect::new(left + reel * (width + 1), outline.y + sign_rows, width, height);
    (outline, sign_rows, [0, 1, 2].map(window))
}

impl Picture for Cabinet {
    fn paint(&self, canvas: &mut Canvas) {
        let (area, easel) = (canvas.area(), canvas.easel());
        let (body, trim, is_old) = match self.machine {
            Machine::Classic => (Role::Cabinet, Role::Rim, true),
            Machine::House => (Role::Board, Role::Muted, false),
            Machine::Hold => (Role::Green, Role::Rim, false),
        };
        let (outline, sign_rows, windows) = parts(self.machine, area);
        if windows[0].is_empty() {
            return;
        }
        let sign = Rect { height: sign_rows, ..outline.inner(Margin::new(outline.width / 4, 0)) };
        let case = Case {
            body,
            trim,
            is_old,
            outline: easel.bounds(outline).grow(-0.3 * canvas.relief(), -0.3 * canvas.relief()),
            sign: easel.bounds(sign).grow(0.0, -easel.row_height() * 0.55),
            windows: windows.map(|window| easel.bounds(window)),
        };

        canvas.begin_with(case, Transform::NONE);
        if is_old {
            paint_lever(
                canvas,
                easel.bounds(Rect { x: outline.right(), width: LEVER_COLUMNS, ..area }),
                self.lever,
            );
        }
        self.paint_sign(canvas, case, sign);
        for (window, position) in case.windows.into_iter().zip(self.positions) {
            paint_drum(canvas, window, position);
        }
        paint_pay_line(canvas, case, windows[0].union(windows[2]));
        for (reel, (window, stopped)) in windows.into_iter().zip(self.stopped).enumerate() {
            let Some((fruit, is_winner)) = stopped else { continue };
            let (words, is_marked) = match self.held.map(|held| held[reel]) {
                Some(true) => ("HELD".to_owned(), true),
                Some(false) => (format!("{} {}", reel + 1, fruit.name().to_uppercase()), false),
                None => (fruit.name().to_uppercase(), is_winner),
            };
            let (plate, role) = (
                Rect { y: window.bottom() + 1, height: 1, ..window },
                if is_marked { Role::WedgeTop } else { Role::WedgeDark },
            );
            if is_marked {
                let frame = rounded(easel.bounds(window), 0.4).outline(0.45);
                canvas.glow(frame, 0.5, Role::WedgeTop.lit(0.3), 1.0);
            }
            canvas.plate(easel.bounds(plate).grow(0.0, 0.15 * canvas.relief()), 0.8, role);
            canvas.caption(plate, &words, role);
        }
    }
}

impl Cabinet {
    fn paint_sign(&self, canvas: &mut Canvas, case: Case, sign: Rect) {
        let (theme, strip) =
            (canvas.theme(), Rect { y: sign.y + sign.height / 2, height: 1, ..sign });
        if canvas.is_fine() {
            let (name, room) = (
                self.name.to_uppercase(),
                case.sign.grow(-case.sign.height() * 0.3, -case.sign.height() * 0.08),
            );
            canvas.lettering(room, &name, &|down| Role::WedgeTop.lit(polish(down)));
        } else if !(theme.has_color()
            && sign.height > 3
            && canvas.inscribe(
                sign.inner(Margin::new(0, 1)),
                self.name,
                Role::WedgeTop,
                Finish::Metal,
            ))
        {
            canvas.write(
                strip,
                Label::centered(
                    format!("  {}  ", self.name.to_uppercase()),
                    theme.badge(Role::WedgeTop),
                ),
            );
        }
        let (size, y) = ((case.sign.height() * 0.1).max(0.55), case.sign.middle().y);
        let pitch = if canvas.is_fine() { size * 3.6 } else { 3.0 };
        let lights = (0..).map(|place| (place, 2.5 + float(place) * pitch));
        for (place, offset) in
            lights.take_while(|(_, offset)| case.sign.left - offset > case.outline.left + 3.0)
        {
            let is_on = (place % 2 == 0) != self.odd_lights;
            let role = if case.is_old { Role::WedgeTop } else { Role::Cursor };
            for middle in [at(case.sign.left - offset, y), at(case.sign.right + offset, y)] {
                if !canvas.is_fine() {
                    let (lit, dark) = if case.is_old { ("●", "•") } else { ("■", "·") };
                    let style = theme
                        .on(theme[case.body])
                        .fg(theme[role].shade(if is_on { 0 } else { -45 }).color);
                    canvas.write(
                        super::canvas::label_area(middle, lit),
                        Label::left(if is_on { lit } else { dark }, style),
                    );
                    continue;
                }
                let reach = if case.is_old { at(0.0, 0.0) } else { at(size * 0.5, -size * 1.3) };
                let light = stroke(
                    middle - reach,
                    middle + reach,
                    [size * if case.is_old { 1.0 } else { 0.5 }; 2],
                );
                canvas.glow(
                    light.grown(size * 0.4),
                    size * 1.2,
                    role.lit(0.2),
                    if is_on { 0.7 } else { 0.0 },
                );
                canvas.draw(light, |_, depth| {
                    role.lit(depth / size * 0.7 + if is_on { 0.25 } else { -0.65 })
                });
            }
        }
    }
}

impl Part for Case {
    fn bounds(&self) -> Bounds {
        self.outline.grow(1.0, 1.0)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (Self { body, trim, is_old, outline, sign, windows }, relief) =
            (*self, canvas.relief());
        let corner = if is_old { sign.height().min(5.0) + 1.0 } else { 1.0 };
        let metal = |bounds: Bounds| {
            move |point, _| trim.lit(polish(bounds.share_down(point)) * 0.8 * relief)
        };
        canvas.slab(outline, corner, metal(outline));
        let edge = 1.0 - 0.5 * relief;
        canvas.slab(outline.grow(-edge, -edge), corner - edge, |point, depth| {
            let across = (point.x - outline.middle().x) / outline.width() * 2.0;
            let gloss = 0.25 - outline.share_down(point) * 0.55 - across.powi(4) * 0.35;
            body.lit(relief * (gloss - (1.0 - depth / 0.7).max(0.0) * 0.5))
        });
        if canvas.is_fine() {
            canvas.slab(sign.grow(0.2, 0.2), corner.min(sign.height() / 2.0), metal(sign));
            canvas.plate(sign, corner.min(sign.height() / 2.0) - 0.2, body.lit(-0.72));
        }
        let bezel = windows[0].union(windows[2]).grow(1.0 - 0.3 * relief, 1.0 - 0.3 * relief);
        canvas.glow(rounded(bezel, 1.0).moved(at(0.1, 0.3)), 0.5, Tint::SHADOW, 0.7);
        canvas.slab(bezel, relief, metal(bezel));
        for window in windows {
            canvas.slab(window, 0.0, |_, depth| {
                Role::Reel.lit(relief * -0.4 * (1.0 - depth / 1.2).max(0.0).powi(3))
            });
        }
    }
}

fn paint_lever(canvas: &mut Canvas, room: Bounds, pulled: f32) {
    let x = room.left + if canvas.theme().is_ascii() { 1.5 } else { 2.0 };
    let pivot = at(x, room.at(0.0, 0.6).y.round());
    let knob = pivot - at(0.0, room.height() * (0.38 - 0.6 * pulled));
    let relief = canvas.relief();
    canvas.draw(stroke(pivot, knob, [0.55 - 0.15 * relief; 2]), |point, _| {
        Role::Muted.lit(polish(point.x - x + 0.5) * relief)
    });
    let socket = Bounds::holding([pivot - at(2.5, 2.0), pivot + at(1.0, 2.0)]);
    canvas.slab(socket, relief * 0.6, |point, _| {
        Role::Rim.lit(polish(socket.share_down(point)) * relief)
    });
    canvas.ball(knob, 2.0 - 0.4 * relief, Role::Red);
}

/// The strip curves away above and below the pay line, and darkens as it does.
fn paint_drum(canvas: &mut Canvas, window: Bounds, position: f32) {
    let (middle, half_height) = (window.middle(), window.height() / 2.0);
    let radius = (window.width() * (0.44 - 0.05 * canvas.relief())).min(half_height * 0.56);
    let drum = half_height * 1.35;
    canvas.clipped(window, |canvas| {
        for step in -3..=3 {
            let (stop, through) = place_at(position + float(step), Fruit::ALL.len());
            let (sin, cos) = libm::sincosf((float(step) + 0.5 - through) * SPACING * radius / drum);
            if cos > 0.2 {
                let place = Transform::to(middle + at(0.0, sin * drum)).stretched(1.0, cos);
                canvas.place(Symbol(Fruit::ALL[stop], radius), place);
            }
        }
    });
    canvas.darken(window, |down| (((down - 0.5).abs() - 0.18).max(0.0) / 0.32).powi(2) * 0.68);
}

fn paint_pay_line(canvas: &mut Canvas, case: Case, windows: Rect) {
    let bezel = canvas.easel().bounds(windows);
    let row = Rect { y: windows.y + windows.height / 2, width: 1, height: 1, ..windows };
    for (way, x, arrow) in
        [(1.0, windows.x.saturating_sub(2), "▶"), (-1.0, windows.right() + 1, "◀")]
    {
        let tip = bezel.at(0.5 - way / 2.0, 0.5) + at(way * 0.6, 0.0);
        if canvas.is_fine() {
            let arrow = polygon([tip, tip + at(way * -2.2, -1.2), tip + at(way * -2.2, 1.2)]);
            canvas.glow(arrow.moved(at(0.1, 0.25)), 0.3, Tint::SHADOW, 0.7);
            canvas.draw(arrow, |point, _| Role::Pointer.lit((tip.y - point.y).min(0.0) * 0.4));
            canvas.glow(disc(tip - at(way * 1.5, 0.0), 0.3), 0.0, case.body.into(), 1.0);
        } else {
            canvas.write(Rect { x, ..row }, Label::left(arrow, canvas.theme().badge(case.body)));
        }
    }
}
