//! Checks that, in pixels, each game pays for the result that its picture shows, and that cells of
//! any shape can be drawn.

use std::collections::HashSet;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use tempfile::NamedTempFile;

use super::wheel::{Shape, Wheel};
use super::{Pixel, PixelLayer, Point, float, round, xy};
use crate::games::Choice;
use crate::games::fortune::{Segment, Wedges};
use crate::games::roulette;
use crate::games::slots::Fruit;
use crate::narration::{Unit, Wording};
use crate::tui::{App, widgets};

const WINDOW: Rect = Rect::new(0, 0, 80, 24);
const CELL: Size = Size::new(3, 6);

/// The arcade drawn in pixels, with a clock that the test controls.
struct Game {
    app: App,
    now: Duration,
}

impl Game {
    fn new(arguments: &str) -> Self {
        let mut app = crate::cli::app(arguments.split(' ')).unwrap();
        app.set_cell_size(Some(CELL));
        Self { app, now: Duration::ZERO }
    }

    /// Starts a spin, waits for `seconds`, and returns the pixels of `area`.
    fn spin(&mut self, seconds: f32, area: Rect) -> Vec<Pixel> {
        self.app.update(&Event::Key(KeyCode::Char(' ').into()), self.now);
        self.now += Duration::from_secs_f32(seconds);
        self.app.tick(self.now);
        self.app.render(WINDOW, &mut Buffer::empty(WINDOW));
        self.app.appearance().pictures().take_pixel_layer().pixels(area)
    }

    /// Waits until the spin is over, and returns the first message line.
    fn message(&mut self) -> String {
        self.now += Duration::from_secs(9);
        self.app.tick(self.now);
        // In pixels, the message may be a picture.
        let cell_size = self.app.appearance().capabilities().cell_size;
        self.app.set_cell_size(None);
        let mut frame = Buffer::empty(WINDOW);
        self.app.render(WINDOW, &mut frame);
        self.app.set_cell_size(cell_size);
        (0..WINDOW.width).map(|x| frame[(x, 21)].symbol()).collect()
    }
}

/// Writes a theme file that gives each of `keys` its own pure colour, and makes the surrounding
/// parts grey.
fn theme_with_pure_colors(keys: &[&str]) -> NamedTempFile {
    let pure = ["0000ff", "00ff00", "ff0000", "00ffff", "ff00ff", "ffff00", "ff8000"];
    let grey =
        ["felt", "wood", "rim", "red", "black", "leaf", "stem", "reel"].map(|key| (key, "808080"));
    let colors = keys.iter().copied().zip(pure).chain(grey);
    let colors: Vec<_> = colors.map(|(key, color)| format!("{key} = \"#{color}\"")).collect();
    let file = NamedTempFile::with_suffix(".toml").unwrap();
    std::fs::write(&file, format!("[colors]\n{}", colors.join("\n"))).unwrap();
    file
}

/// Returns the index of the pure colour that `pixel` has, however brightly it is lit.
fn pure_color_of(pixel: Pixel) -> Option<usize> {
    let [red, green, blue, _] = pixel.to_le_bytes();
    let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
    let thirds =
        [red, green, blue].map(|part| round::<u8>(float(part - least) / float(most - least) * 2.0));
    let pure = [[0, 0, 2], [0, 2, 0], [2, 0, 0], [0, 2, 2], [2, 0, 2], [2, 2, 0], [2, 1, 0]];
    pure.iter().position(|&pure| pure == thirds).filter(|_| most - least > 100)
}

/// Returns the total difference between two images.
fn image_difference(one: &[Pixel], other: &[Pixel]) -> u32 {
    let bytes =
        |pixels: &[Pixel]| pixels.iter().flat_map(|pixel| pixel.to_le_bytes()).collect::<Vec<_>>();
    bytes(one)
        .into_iter()
        .zip(bytes(other))
        .map(|(one, other)| u32::from(one.abs_diff(other)))
        .sum()
}

#[test]
fn a_wheel_pays_the_label_under_the_pointer() {
    const DISC: Rect = Rect::new(0, 1, 42, 20);
    for (segment, options) in [(Segment::Classic, ""), (Segment::Round(1), " --rounds 1")] {
        // For comparison, paint an unrotated wheel with each wedge in turn at the top.
        let any = Game::new("--seed 1");
        let pictures = any.app.appearance().pictures();
        let wheel = widgets::Wheel::fortune(
            pictures,
            &Wedges::standard(segment),
            Wording::english(Unit::Dollars),
        );
        let mut sectors: Vec<_> = (0..segment.wheel().len())
            .map(|index| wheel.clone().at(index).under_pointer().clone())
            .collect();
        let upright = (0..sectors.len()).map(|_| {
            sectors.rotate_left(1);
            let wheel = Wheel {
                shape: Shape::Disc,
                sectors: sectors.clone(),
                position: 0.0,
                is_spinning: false,
                has_landed: true,
            };
            pictures.draw(wheel, DISC, &mut Buffer::empty(DISC));
            (sectors[0].label.clone(), pictures.take_pixel_layer().pixels(DISC))
        });
        let (upright, mut labels): (Vec<_>, _) = (upright.collect(), HashSet::new());
        for seed in 0..12 {
            let mut game = Game::new(&format!("play fortune --seed {seed}{options}"));
            let seen = game.spin(2.7, DISC);
            let (label, _) =
                upright.iter().min_by_key(|(_, pixels)| image_difference(pixels, &seen)).unwrap();
            assert!(game.message().contains(&format!("landed on {label}.")), "seed {seed}");
            labels.insert(label);
        }
        assert!(labels.len() > 4, "{labels:?}");
    }
}

#[test]
fn slots_pay_for_the_fruit_on_the_pay_line() {
    let names: Vec<_> = Fruit::ALL.iter().map(|fruit| fruit.name()).collect();
    let theme = theme_with_pure_colors(&names);
    let mut game = Game::new(&format!("play slots --seed 1 --theme {}", theme.path().display()));
    for _ in 0..12 {
        let line = game.spin(1.47, Rect::new(0, 11, 48, 1));
        let fruit_in = |left: usize| {
            let window = || line.chunks(48 * 3).flat_map(|row| &row[(left + 1) * 3..][..9 * 3]);
            let count = |&color: &usize| {
                window().filter(|&&pixel| pure_color_of(pixel) == Some(color)).count()
            };
            names[(0..names.len()).max_by_key(count).unwrap()]
        };
        let seen = [4, 16, 28].map(fruit_in).join(", ");
        assert!(game.message().to_lowercase().contains(&seen), "{seen}");
        game.message();
    }
}

#[test]
fn roulette_pays_the_pocket_that_holds_the_ball() {
    const BOWL: Rect = Rect::new(0, 1, 44, 20);
    let theme = theme_with_pure_colors(&["ball", "green"]);
    let mut game = Game::new(&format!("play roulette --seed 1 --theme {}", theme.path().display()));
    let (width, pockets) =
        (usize::from(BOWL.width * CELL.width), roulette::Wheel::European.pockets());
    for _ in 0..12 {
        let seen = game.spin(2.59, BOWL);
        let [ball, zero] = [0, 1].map(|color| {
            let indices =
                (0..seen.len()).filter(|&index| pure_color_of(seen[index]) == Some(color));
            let from_middle = indices
                .map(|index| xy(float(index % width) - 65.5, (float(index / width) - 59.5) / 0.88));
            from_middle.fold(Point::ORIGIN, |sum, point| sum + point).angle()
        });
        let pocket = pockets[round::<usize>((ball - zero + 1.0) * 37.0) % 37];
        assert!(game.message().trim().starts_with(&format!("{pocket} ")), "{pocket}");
    }
}

#[test]
fn only_cells_whose_pixels_have_changed_differ() {
    let mut game = Game::new("play slots --seed 1");
    let frames = [0.6, 0.05].map(|seconds| {
        if game.now.is_zero() {
            game.spin(seconds, WINDOW);
        } else {
            game.app.tick(game.now + Duration::from_secs_f32(seconds));
        }
        let mut frame = Buffer::empty(WINDOW);
        game.app.render(WINDOW, &mut frame);
        (frame, game.app.appearance().pictures().take_pixel_layer())
    });
    let [(before, old), (after, new)] = &frames;
    let mut outcomes = HashSet::new();
    for position in WINDOW.positions().filter(|&at| {
        PixelLayer::is_placeholder(&before[at]) && PixelLayer::is_placeholder(&after[at])
    }) {
        let cell = Rect::from((position, Size::new(1, 1)));
        let is_same = old.pixels(cell) == new.pixels(cell);
        assert_eq!(before[position] == after[position], is_same, "{position}");
        outcomes.insert(is_same);
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn the_screens_are_drawn_in_cells_of_extreme_shapes() {
    const FORTUNE: &str = "play fortune --pack tests/screens/puzzles.csv --players Ana,Ben";
    let screens = [
        ("pack edit new", "\nab"),
        ("pack edit tests/screens/puzzles.csv", "y\na"),
        ("daily", "\x1b"),
        ("play slots", " "),
        ("play roulette", "\n\t "),
        ("play recursion", " "),
        (FORTUNE, "1"),
        (&format!("{FORTUNE} --rounds 1"), "2\x1b\x1b"),
    ];
    // The first shape leaves no room for the board of an empty puzzle. The others are the tallest
    // and the widest that are accepted.
    for cell in [(8, 40), (4, 200), (100, 8)].map(Size::from) {
        for (arguments, keys) in screens {
            let folder = tempfile::tempdir().unwrap();
            let options = ["--data-dir", folder.path().to_str().unwrap()];
            let mut app = crate::cli::app(arguments.split(' ').chain(options)).unwrap();
            app.set_cell_size(Some(cell));
            let mut has_drawn_pixels = false;
            for (key, seconds) in keys.chars().map(Some).chain([None]).zip(1..) {
                let (now, mut frame) = (Duration::from_secs(seconds), Buffer::empty(WINDOW));
                app.tick(now);
                app.render(WINDOW, &mut frame);
                has_drawn_pixels |= frame.content.iter().any(PixelLayer::is_placeholder);
                let code = match key {
                    Some('\n') => KeyCode::Enter,
                    Some('\t') => KeyCode::Tab,
                    Some('\x1b') | None => KeyCode::Esc,
                    Some(character) => KeyCode::Char(character),
                };
                app.update(&Event::Key(code.into()), now);
            }
            assert!(has_drawn_pixels, "{arguments} in cells of {cell}");
        }
    }
}
