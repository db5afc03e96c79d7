//! The picture of a slot machine: a cabinet with lights and three reels. Classic also has a lever.

use ratatui::layout::{Margin, Rect};

use super::fruit::FruitSprite;
use super::large_text::Shading;
use super::motion::index_at;
use super::shape::{disc, polygon, rounded_rect, stroke};
use super::tint::metal_light;
use super::{Bounds, Canvas, Picture, Sprite, Tint, Transform, float, xy};
use crate::games::Choice;
use crate::games::slots::{Fruit, Machine};
use crate::tui::label::Label;
use crate::tui::theme::Role;

/// The distance from one fruit on a reel to the next, as a multiple of a fruit's radius.
const FRUIT_SPACING: f32 = 2.35;
const LEVER_COLUMNS: u16 = 4;

/// A slot machine at one moment.
#[derive(PartialEq)]
pub(crate) struct Cabinet {
    pub(crate) machine: Machine,
    /// The text on the sign.
    pub(crate) name: &'static str,
    /// For each reel, the index of the fruit on the pay line. It has a fraction between two fruit.
    pub(crate) positions: [f32; 3],
    /// For each reel that has stopped, its fruit and whether that fruit is part of a win.
    pub(crate) stopped: [Option<(Fruit, bool)>; 3],
    /// Which reels are held. It is `None` unless the player is choosing reels to hold, or some are
    /// held during a spin.
    pub(crate) held: Option<[bool; 3]>,
    /// How far down the lever is, from 0 to 1.
    pub(crate) lever: f32,
    /// Whether the odd-numbered lights are on, instead of the even-numbered ones.
    pub(crate) odd_lights_on: bool,
}

/// The parts of the machine that never move.
#[derive(Clone, Copy, PartialEq)]
struct Housing {
    body: Role,
    trim: Role,
    /// The classic machine has round corners, bulbs and a lever. The others have neon tubes.
    is_classic: bool,
    outline: Bounds,
    sign: Bounds,
    windows: [Bounds; 3],
}

/// The machine's name, and the lights on both sides of it.
#[derive(PartialEq)]
struct Sign {
    housing: Housing,
    area: Rect,
    name: &'static str,
    odd_lights_on: bool,
}

/// Returns the area of the housing, the height of its sign in rows, and the area of each reel.
pub(crate) fn areas(machine: Machine, area: Rect) -> (Rect, u16, [Rect; 3]) {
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
    fn is_spinning(&self) -> bool {
        self.stopped.contains(&None)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (area, pictures) = (canvas.area(), canvas.pictures());
        let (body, trim, is_classic) = match self.machine {
            Machine::Classic => (Role::Cabinet, Role::Rim, true),
            Machine::House => (Role::Board, Role::Muted, false),
            Machine::Hold => (Role::Green, Role::Rim, false),
        };
        let (outline, sign_rows, windows) = areas(self.machine, area);
        if windows[0].is_empty() {
            return;
        }
        let sign = Rect { height: sign_rows, ..outline.inner(Margin::new(outline.width / 4, 0)) };
        let housing = Housing {
            body,
            trim,
            is_classic,
            outline: pictures.bounds(outline).grow(-0.3 * canvas.detail(), -0.3 * canvas.detail()),
            sign: pictures.bounds(sign).grow(0.0, -pictures.row_height() * 0.55),
            windows: windows.map(|window| pictures.bounds(window)),
        };

        canvas.draw_background(housing, Transform::IDENTITY);
        if is_classic {
            paint_lever(
                canvas,
                pictures.bounds(Rect { x: outline.right(), width: LEVER_COLUMNS, ..area }),
                self.lever,
            );
        }
        let Self { name, odd_lights_on, .. } = *self;
        canvas.draw_sprite(Sign { housing, area: sign, name, odd_lights_on }, Transform::IDENTITY);
        for (window, position) in housing.windows.into_iter().zip(self.positions) {
            paint_reel(canvas, window, position);
        }
        paint_pay_line(canvas, housing, windows[0].union(windows[2]));
        for (reel, (window, stopped)) in windows.into_iter().zip(self.stopped).enumerate() {
            let Some((fruit, is_winner)) = stopped else { continue };
            let (text, is_marked) = match self.held.map(|held| held[reel]) {
                Some(true) => ("HELD".to_owned(), true),
                Some(false) => (format!("{} {}", reel + 1, fruit.name().to_uppercase()), false),
                None => (fruit.name().to_uppercase(), is_winner),
            };
            let (caption_row, role) = (
                Rect { y: window.bottom() + 1, height: 1, ..window },
                if is_marked { Role::WedgeTop } else { Role::WedgeDark },
            );
            if is_marked {
                let frame = rounded_rect(pictures.bounds(window), 0.4).outline(0.45);
                canvas.overlay(frame, 0.5, Role::WedgeTop.lit(0.3), 1.0);
            }
            canvas.fill_bevelled_rect(
                pictures.bounds(caption_row).grow(0.0, 0.15 * canvas.detail()),
                0.8,
                role,
            );
            canvas.write_caption(caption_row, &text, role);
        }
    }
}

impl Sprite for Sign {
    fn bounds(&self) -> Bounds {
        let Housing { outline, sign, .. } = self.housing;
        Bounds { top: sign.top, bottom: sign.bottom, ..outline }.grow(0.0, 1.0)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let Self { housing, area: sign, .. } = *self;
        let (theme, strip) =
            (canvas.theme(), Rect { y: sign.y + sign.height / 2, height: 1, ..sign });
        if canvas.has_pixels() {
            let (name, bounds) = (
                self.name.to_uppercase(),
                housing.sign.grow(-housing.sign.height() * 0.3, -housing.sign.height() * 0.08),
            );
            canvas.draw_fitted_text(bounds, &name, &|down| Role::WedgeTop.lit(metal_light(down)));
        } else if !(theme.has_color()
            && sign.height > 3
            && canvas.write_large(
                sign.inner(Margin::new(0, 1)),
                self.name,
                Role::WedgeTop,
                Shading::Metal,
            ))
        {
            canvas.write_label(
                strip,
                Label::centered(
                    format!("  {}  ", self.name.to_uppercase()),
                    theme.badge(Role::WedgeTop),
                ),
            );
        }
        let (size, y) = ((housing.sign.height() * 0.1).max(0.55), housing.sign.middle().y);
        let pitch = if canvas.has_pixels() { size * 3.6 } else { 3.0 };
        let lights = (0..).map(|index| (index, 2.5 + float(index) * pitch));
        for (index, offset) in
            lights.take_while(|(_, offset)| housing.sign.left - offset > housing.outline.left + 3.0)
        {
            let is_on = (index % 2 == 0) != self.odd_lights_on;
            let role = if housing.is_classic { Role::WedgeTop } else { Role::Cursor };
            for middle in [xy(housing.sign.left - offset, y), xy(housing.sign.right + offset, y)] {
                if !canvas.has_pixels() {
                    let (lit, dark) =
                        if housing.is_classic { ("●", "•") } else { ("■", "·") };
                    let style = theme
                        .text_on(theme[housing.body])
                        .fg(theme[role].shade(if is_on { 0 } else { -45 }).color);
                    canvas.write_label(
                        super::canvas::centered_text_area(middle, lit),
                        Label::left(if is_on { lit } else { dark }, style),
                    );
                    continue;
                }
                let half_length =
                    if housing.is_classic { xy(0.0, 0.0) } else { xy(size * 0.5, -size * 1.3) };
                let light = stroke(
                    middle - half_length,
                    middle + half_length,
                    [size * if housing.is_classic { 1.0 } else { 0.5 }; 2],
                );
                canvas.overlay(
                    light.grown(size * 0.4),
                    size * 1.2,
                    role.lit(0.2),
                    if is_on { 0.7 } else { 0.0 },
                );
                canvas.fill_with(light, |_, depth| {
                    role.lit(depth / size * 0.7 + if is_on { 0.25 } else { -0.65 })
                });
            }
        }
    }
}

impl Sprite for Housing {
    fn bounds(&self) -> Bounds {
        self.outline.grow(1.0, 1.0)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (Self { body, trim, is_classic, outline, sign, windows }, detail) =
            (*self, canvas.detail());
        let corner = if is_classic { sign.height().min(5.0) + 1.0 } else { 1.0 };
        let metal = |bounds: Bounds| {
            move |point, _| trim.lit(metal_light(bounds.fraction_down(point)) * 0.8 * detail)
        };
        canvas.fill_rect(outline, corner, metal(outline));
        let edge = 1.0 - 0.5 * detail;
        canvas.fill_rect(outline.grow(-edge, -edge), corner - edge, |point, depth| {
            let across = (point.x - outline.middle().x) / outline.width() * 2.0;
            let gloss = 0.25 - outline.fraction_down(point) * 0.55 - across.powi(4) * 0.35;
            body.lit(detail * (gloss - (1.0 - depth / 0.7).max(0.0) * 0.5))
        });
        if canvas.has_pixels() {
            canvas.fill_rect(sign.grow(0.2, 0.2), corner.min(sign.height() / 2.0), metal(sign));
            canvas.fill_bevelled_rect(sign, corner.min(sign.height() / 2.0) - 0.2, body.lit(-0.72));
        }
        let bezel = windows[0].union(windows[2]).grow(1.0 - 0.3 * detail, 1.0 - 0.3 * detail);
        canvas.overlay(rounded_rect(bezel, 1.0).moved(xy(0.1, 0.3)), 0.5, Tint::SHADOW, 0.7);
        canvas.fill_rect(bezel, detail, metal(bezel));
        for window in windows {
            canvas.fill_rect(window, 0.0, |_, depth| {
                Role::Reel.lit(detail * -0.4 * (1.0 - depth / 1.2).max(0.0).powi(3))
            });
        }
    }
}

/// Paints the lever. `pulled` runs from 0, upright, to 1, fully down.
fn paint_lever(canvas: &mut Canvas, bounds: Bounds, pulled: f32) {
    let x = bounds.left + if canvas.theme().is_ascii() { 1.5 } else { 2.0 };
    let pivot = xy(x, bounds.point_at(0.0, 0.6).y.round());
    let knob = pivot - xy(0.0, bounds.height() * (0.38 - 0.6 * pulled));
    let detail = canvas.detail();
    canvas.fill_with(stroke(pivot, knob, [0.55 - 0.15 * detail; 2]), |point, _| {
        Role::Muted.lit(metal_light(point.x - x + 0.5) * detail)
    });
    let socket = Bounds::enclosing([pivot - xy(2.5, 2.0), pivot + xy(1.0, 2.0)]);
    canvas.fill_rect(socket, detail * 0.6, |point, _| {
        Role::Rim.lit(metal_light(socket.fraction_down(point)) * detail)
    });
    canvas.ball(knob, 2.0 - 0.4 * detail, Role::Red);
}

/// Paints one reel as a cylinder: fruit further from the pay line are flatter and darker.
fn paint_reel(canvas: &mut Canvas, window: Bounds, position: f32) {
    let (middle, half_height) = (window.middle(), window.height() / 2.0);
    let radius = (window.width() * (0.44 - 0.05 * canvas.detail())).min(half_height * 0.56);
    let reel_radius = half_height * 1.35;
    canvas.with_clip(window, |canvas| {
        for step in -3..=3 {
            let (index, through) = index_at(position + float(step), Fruit::ALL.len());
            let (sin, cos) =
                ((float(step) + 0.5 - through) * FRUIT_SPACING * radius / reel_radius).sin_cos();
            if cos > 0.2 {
                let transform =
                    Transform::translation(middle + xy(0.0, sin * reel_radius)).scaled(1.0, cos);
                canvas.draw_sprite(FruitSprite(Fruit::ALL[index], radius), transform);
            }
        }
    });
    canvas.darken(window, |down| (((down - 0.5).abs() - 0.18).max(0.0) / 0.32).powi(2) * 0.68);
}

/// Paints the two arrows that point at the pay line.
fn paint_pay_line(canvas: &mut Canvas, housing: Housing, windows: Rect) {
    let bezel = canvas.pictures().bounds(windows);
    let row = Rect { y: windows.y + windows.height / 2, width: 1, height: 1, ..windows };
    for (direction, x, arrow) in
        [(1.0, windows.x.saturating_sub(2), "▶"), (-1.0, windows.right() + 1, "◀")]
    {
        let tip = bezel.point_at(0.5 - direction / 2.0, 0.5) + xy(direction * 0.6, 0.0);
        if canvas.has_pixels() {
            let arrow =
                polygon([tip, tip + xy(direction * -2.2, -1.2), tip + xy(direction * -2.2, 1.2)]);
            canvas.overlay(arrow.moved(xy(0.1, 0.25)), 0.3, Tint::SHADOW, 0.7);
            canvas.fill_with(arrow, |point, _| Role::Pointer.lit((tip.y - point.y).min(0.0) * 0.4));
            canvas.overlay(
                disc(tip - xy(direction * 1.5, 0.0), 0.3),
                0.0,
                housing.body.into(),
                1.0,
            );
        } else {
            canvas.write_label(
                Rect { x, ..row },
                Label::left(arrow, canvas.theme().badge(housing.body)),
            );
        }
    }
}
