//! What is sent, as a model terminal shows it. Other people's crates decode the images.

use std::collections::{BTreeMap, HashMap};
use std::io::Cursor;
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::{Terminal, TerminalOptions, Viewport};
use sixel_image::{SixelColor, SixelImage};

use super::palette::Rgb;
use super::*;
use crate::tui::terminal::backend::Backend;

const CELL: Size = Size::new(4, 8);
const GROUND: Rgb = [14, 17, 32];
const BOTH: [Protocol; 2] = [Protocol::Kitty, Protocol::Sixel];

/// Pixels, by their place on the screen.
type Image = HashMap<(u16, u16), Rgb>;

/// A projector and the terminal that it writes to.
struct Cinema {
    ours: Terminal<Backend<Vec<u8>>>,
    stage: Rect,
    text: vt100::Parser,
    /// Sixels, which text wipes out.
    glass: Image,
    /// Kitty's images, which lie over the text.
    placed: BTreeMap<usize, Image>,
    /// The sizes of the images in the last frame.
    sent: Vec<Size>,
}

impl Cinema {
    fn new(protocol: Protocol, stage: Rect, window: Size) -> Self {
        let mut backend = Backend::new(Vec::new(), Encoder::new(false), window, Color::Reset);
        backend.projector = Some(Projector::new(Format { protocol, cell: CELL }, stage, window));
        let options = TerminalOptions { viewport: Viewport::Fixed(stage) };
        let ours = Terminal::with_options(backend, options).unwrap();
        let (glass, placed, sent) = Default::default();
        Self { ours, stage, text: Self::parser(), glass, placed, sent }
    }

    fn of(protocol: Protocol, width: u16, height: u16) -> Self {
        Self::new(protocol, Rect::new(0, 0, width, height), Size::new(width, height + 1))
    }

    fn parser() -> vt100::Parser {
        let mut parser = vt100::Parser::default();
        parser.screen_mut().set_size(24.try_into().unwrap(), 300.try_into().unwrap());
        parser
    }

    /// Shows a picture that fills the stage, and gives the part of it that `words` leave in sight.
    fn show(
        &mut self,
        paint: impl Fn(u16, u16) -> Rgb,
        words: &[(Position, &str)],
        is_moving: bool,
    ) -> Image {
        let pixel = |(x, y)| {
            let [red, green, blue] = paint(x, y);
            Pixel::from_le_bytes([red, green, blue, 255])
        };
        let pixels: Vec<Pixel> = points(self.stage).map(pixel).collect();
        let (mut film, mut cells) = (Film::new(CELL), Buffer::empty(self.stage));
        cells.set_style(self.stage, Style::new().bg(Color::from(GROUND)));
        film.mark(&mut cells, &pixels);
        film.add(self.stage, Rc::new(pixels));
        for &(at, text) in words {
            cells.set_string(at.x, at.y, text, Style::new());
        }
        self.ours.backend_mut().projector.as_mut().unwrap().load(film, is_moving);
        self.ours.draw(|frame| frame.buffer_mut().clone_from(&cells)).unwrap();
        let output = String::from_utf8(mem::take(&mut self.ours.backend_mut().out)).unwrap();
        self.take_in(&output);

        for Position { x, y } in self.stage.positions() {
            let meant = if Film::covers(&cells[(x, y)]) { "" } else { cells[(x, y)].symbol() };
            assert_eq!(self.text.screen().cell(y, x).unwrap().contents().trim(), meant.trim());
        }
        let is_in_sight =
            |&(x, y): &(u16, u16)| Film::covers(&cells[(x / CELL.width, y / CELL.height)]);
        points(self.stage).filter(is_in_sight).map(|(x, y)| ((x, y), paint(x, y))).collect()
    }

    fn take_in(&mut self, output: &str) {
        self.sent.clear();
        let (mut first_keys, mut payload) = (None, String::new());
        for piece in output.split_inclusive("\x1b\\") {
            let start = piece.find("\x1b_G").or(piece.find("\x1bP")).unwrap_or(piece.len());
            let (text, command) = piece.split_at(start);
            self.write(text);
            if let Some(command) = command.strip_prefix("\x1b_G") {
                let command = command.trim_end_matches("\x1b\\");
                let (keys, chunk) = command.split_once(';').unwrap_or((command, ""));
                assert!(chunk.len() <= 4_096 && keys.contains("q=2"));
                payload += chunk;
                first_keys.get_or_insert(keys);
                if !keys.contains("m=1") {
                    self.obey(first_keys.take().unwrap(), &mem::take(&mut payload));
                }
            } else if !command.is_empty() {
                self.draw_sixel(command);
            }
        }
    }

    fn write(&mut self, text: &str) {
        self.text.process(text.as_bytes());
        let mut alone = Self::parser();
        alone.process(text.as_bytes());
        self.glass.retain(|&(x, y), _| {
            let cell = alone.screen().cell(y / CELL.height, x / CELL.width).unwrap();
            !cell.has_contents() && !cell.is_wide_continuation()
        });
    }

    fn obey(&mut self, keys: &str, payload: &str) {
        let keys: HashMap<_, _> = keys.split(',').filter_map(|pair| pair.split_once('=')).collect();
        let number = keys["i"].parse().unwrap();
        if keys["a"] == "d" {
            return assert!(self.placed.remove(&number).is_some());
        }
        let mut decoder = png::Decoder::new(Cursor::new(BASE64_STANDARD.decode(payload).unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width;
        reader.finish().unwrap();
        let size = Size::new(keys["c"].parse().unwrap(), keys["r"].parse().unwrap());
        assert_eq!(width, u32::from(size.width * CELL.width));
        let image = self.at_cursor(size, bytes.as_chunks().0.to_vec());
        self.placed.insert(number, image);
    }

    fn draw_sixel(&mut self, command: &str) {
        let image = SixelImage::new(command.as_bytes()).unwrap();
        let color = |pixel: &sixel_image::Pixel| match image.color_registers[&pixel.color] {
            SixelColor::Rgb(red, green, blue) => [red, green, blue]
                .map(|percent| u8::try_from((u16::from(percent) * 255 + 50) / 100).unwrap()),
            SixelColor::Hsl(..) => panic!("a colour is not RGB"),
        };
        let pixels: Vec<Rgb> =
            image.pixels.iter().flatten().filter(|pixel| pixel.on).map(color).collect();
        let [width, count] = [image.pixels[0].len(), pixels.len()];
        assert!(command.contains(&format!("q\"1;1;{width};{}#", count / width)));
        let [width, height] = [width, count / width].map(|side| u16::try_from(side).unwrap());
        let image = self.at_cursor(Size::new(width / CELL.width, height / CELL.height), pixels);
        self.glass.extend(image);
    }

    fn at_cursor(&mut self, size: Size, pixels: Vec<Rgb>) -> Image {
        let (y, x) = self.text.screen().cursor_position();
        let area = Rect::from((Position { x, y }, size));
        assert_eq!(points(area).count(), pixels.len());
        self.sent.push(size);
        points(area).zip(pixels).collect()
    }

    fn seen(&self) -> Image {
        let mut seen = self.glass.clone();
        for (&point, &color) in self.placed.values().flatten() {
            assert!(seen.insert(point, color).is_none(), "two images overlap");
        }
        seen
    }
}

fn points(area: Rect) -> impl Iterator<Item = (u16, u16)> {
    let across =
        move |y| (area.left() * CELL.width..area.right() * CELL.width).map(move |x| (x, y));
    (area.top() * CELL.height..area.bottom() * CELL.height).flat_map(across)
}

/// Eight colours that every protocol has exactly, in a pattern that depends on `seed`.
fn pattern(x: u16, y: u16, seed: u16) -> Rgb {
    [1, 2, 4].map(|bit| if (x / 2 + y + seed) & bit == 0 { 51 } else { 255 })
}

/// Thousands of colours, on a flat ground.
fn gradient(x: u16, y: u16) -> Rgb {
    let byte = |value: u16| u8::try_from(value % 256).unwrap();
    if x < 20 { GROUND } else { [byte(x), byte(y + 60), byte(250 - x / 2 - y / 2)] }
}

const STAGE: Rect = Rect::new(2, 1, 14, 6);

fn position() -> impl Strategy<Value = Position> {
    (STAGE.left()..STAGE.right(), STAGE.top()..STAGE.bottom()).prop_map(Position::from)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(48) })]

    #[test]
    fn a_terminal_shows_each_film_whatever_came_before(
        protocol in prop::sample::select(&BOTH),
        frames in prop::collection::vec((
            prop::collection::vec((position(), 1..6_u16, 1..4_u16, 0..8_u16), 0..4),
            prop::collection::vec((position(), prop::sample::select(&["a", " ", "猫", "a line"])), 0..3),
            any::<bool>(),
        ), 1..7),
    ) {
        let (mut cinema, mut seeds) = (Cinema::new(protocol, STAGE, Size::new(20, 9)), HashMap::new());
        for (patches, mut words, is_moving) in frames {
            for (Position { x, y }, width, height, seed) in patches {
                seeds.extend(Rect { x, y, width, height }.positions().map(|at| ((at.x, at.y), seed)));
            }
            // Nothing writes over half of a wide character.
            words.sort_by_key(|(at, _)| at.y);
            words.dedup_by_key(|(at, _)| at.y);
            let seed = |x, y| seeds.get(&(x / CELL.width, y / CELL.height)).copied().unwrap_or(0);
            let paint = |x, y| pattern(x, y, seed(x, y));
            let meant = cinema.show(paint, &words, is_moving);
            prop_assert!(cinema.seen() == meant);
            cinema.show(paint, &words, is_moving);
            prop_assert_eq!(&cinema.sent, &[], "the same frame was sent again");
        }
    }
}

#[test]
fn a_turning_disc_is_one_image_a_frame_under_numbers_that_do_not_grow() {
    for protocol in BOTH {
        let mut cinema = Cinema::of(protocol, 30, 8);
        for seed in 0..8 {
            let is_disc = |x: u16, y: u16| x.abs_diff(32).pow(2) + y.abs_diff(32).pow(2) < 23 * 23;
            cinema.show(|x, y| pattern(x, y, if is_disc(x, y) { seed } else { 0 }), &[], true);
            assert!(seed < 2 || cinema.sent == [Size::new(12, 6)], "{:?}", cinema.sent);
        }
        assert!(cinema.placed.keys().all(|&number| number <= 6));
    }
}

#[test]
fn kitty_gets_every_colour_once_nothing_moves() {
    let mut cinema = Cinema::of(Protocol::Kitty, 50, 12);
    assert!(cinema.show(gradient, &[], true) != cinema.seen());
    assert!(cinema.show(gradient, &[], false) == cinema.seen());
}

#[test]
fn a_gradient_is_close_in_motion_and_has_fainter_bands_at_rest() {
    let mut cinema = Cinema::of(Protocol::Sixel, 50, 12);
    let [moving, resting] = [true, false].map(|is_moving| {
        let (meant, seen) = (cinema.show(gradient, &[], is_moving), cinema.seen());
        let error = |at, part: usize| i32::from(seen[&at][part]) - i32::from(meant[&at][part]);
        assert!(meant.keys().all(|&at| (0..3).all(|part| error(at, part).abs() <= 20)));
        // The eye takes four pixels together.
        let blurred = |&(x, y): &(u16, u16)| {
            [(x, y), (x ^ 1, y), (x, y ^ 1), (x ^ 1, y ^ 1)]
                .map(|at| error(at, 0))
                .iter()
                .sum::<i32>()
        };
        meant.keys().filter(|&&(x, _)| x >= 20).map(|at| blurred(at).pow(2)).sum::<i32>()
    });
    assert!(resting < moving * 2 / 3, "{resting} against {moving}");
}

#[test]
fn what_stands_still_in_a_moving_image_keeps_its_colours() {
    for protocol in BOTH {
        let mut cinema = Cinema::of(protocol, 50, 12);
        let [before, after] = [0, 3].map(|shift| {
            cinema.show(|x, y| gradient(x + shift * (y % 2), y), &[], true);
            cinema.seen()
        });
        assert!(before != after);
        assert!(before.iter().all(|(at, color)| at.1 % 2 == 1 || after[at] == *color));
    }
}

#[test]
fn a_flat_ground_is_exactly_the_colour_of_the_text_beside_it() {
    for (protocol, is_moving) in BOTH.into_iter().flat_map(|each| [(each, true), (each, false)]) {
        let mut cinema = Cinema::of(protocol, 50, 12);
        cinema.show(gradient, &[(Position::ORIGIN, "a")], is_moving);
        let beside = cinema.text.screen().cell(0, 0).unwrap().bgcolor();
        for (_, [red, green, blue]) in cinema.seen().into_iter().filter(|&((x, _), _)| x < 20) {
            assert_eq!(vt100::Color::Rgb(red, green, blue), beside);
        }
    }
    for part in 0..=u8::MAX {
        let exact = u16::from(sixel::nearest_exact(part));
        let hundredths = (exact * 100 + 127) / 255 * 255;
        assert_eq!([hundredths / 100, (hundredths + 50) / 100], [exact; 2]);
        assert!(exact.abs_diff(part.into()) <= 4, "{part}");
    }
}

#[test]
fn no_sixel_is_too_wide_for_xterm_or_lies_on_the_last_row() {
    let mut cinema = Cinema::new(Protocol::Sixel, Rect::new(0, 0, 260, 3), Size::new(260, 3));
    cinema.show(|_, _| GROUND, &[], false);
    assert_eq!(cinema.sent, [Size::new(250, 2), Size::new(10, 2)]);
}
