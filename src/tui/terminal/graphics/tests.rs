//! Tests the images that are sent, by showing them on a simulated terminal. Independent crates
//! decode them.

use std::collections::{BTreeMap, HashMap, HashSet};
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
const BACKGROUND: Rgb = [14, 17, 32];
const PROTOCOLS: [Protocol; 2] = [Protocol::Kitty, Protocol::Sixel];

/// The colour at each pixel position on the screen.
type Image = HashMap<(u16, u16), Rgb>;

/// An [`ImageSender`] connected to a simulated terminal.
struct Simulator {
    sender: Terminal<Backend<Vec<u8>>>,
    stage: Rect,
    text: vt100::Parser,
    /// The pixels drawn by sixel images. Writing text over them erases them.
    sixel_pixels: Image,
    /// The kitty images by ID. They cover any text under them.
    kitty_images: BTreeMap<usize, Image>,
    /// The cells in which xterm.js would show an image, or a chequerboard if that was deleted. Only
    /// underlined text removes a cell from this set.
    image_cells: HashSet<Position>,
    /// The sizes of the images in the last frame.
    sent: Vec<Size>,
}

impl Simulator {
    fn new(protocol: Protocol, stage: Rect, window: Size) -> Self {
        let mut backend = Backend::new(Vec::new(), Encoder::new(false), window, Color::Reset);
        backend.image_sender =
            Some(ImageSender::new(ImageFormat { protocol, cell: CELL }, stage, window));
        let options = TerminalOptions { viewport: Viewport::Fixed(stage) };
        let sender = Terminal::with_options(backend, options).unwrap();
        let (sixel_pixels, kitty_images, image_cells, sent) = Default::default();
        Self { sender, stage, text: Self::parser(), sixel_pixels, kitty_images, image_cells, sent }
    }

    fn with_size(protocol: Protocol, width: u16, height: u16) -> Self {
        Self::new(protocol, Rect::new(0, 0, width, height), Size::new(width, height + 1))
    }

    fn parser() -> vt100::Parser {
        let mut parser = vt100::Parser::default();
        parser.screen_mut().set_size(24.try_into().unwrap(), 300.try_into().unwrap());
        parser
    }

    /// Draws a picture that fills the stage, with `words` over it. Returns the pixels that should
    /// be visible.
    fn show(
        &mut self,
        paint: impl Fn(u16, u16) -> Rgb,
        words: &[(Position, &str)],
        is_animating: bool,
    ) -> Image {
        let pixel = |(x, y)| {
            let [red, green, blue] = paint(x, y);
            Pixel::from_le_bytes([red, green, blue, 255])
        };
        let pixels: Vec<Pixel> = pixel_positions(self.stage).map(pixel).collect();
        let (mut layer, mut cells) = (PixelLayer::new(CELL), Buffer::empty(self.stage));
        cells.set_style(self.stage, Style::new().bg(Color::from(BACKGROUND)));
        layer.write_placeholders(&mut cells, &pixels);
        layer.add(self.stage, Rc::new(pixels));
        for &(at, text) in words {
            cells.set_string(at.x, at.y, text, Style::new());
        }
        self.sender.backend_mut().image_sender.as_mut().unwrap().set_frame(layer, is_animating);
        self.sender.draw(|frame| frame.buffer_mut().clone_from(&cells)).unwrap();
        let output = String::from_utf8(mem::take(&mut self.sender.backend_mut().out)).unwrap();
        self.process_output(&output);

        for Position { x, y } in self.stage.positions() {
            let expected = if PixelLayer::is_placeholder(&cells[(x, y)]) {
                ""
            } else {
                cells[(x, y)].symbol()
            };
            let actual = self.text.screen().cell(y, x).unwrap();
            assert_eq!(actual.contents().trim(), expected.trim());
            assert!(!actual.underline());
        }
        assert!(self.image_cells.iter().all(|&at| PixelLayer::is_placeholder(&cells[at])));
        let is_visible = |&(x, y): &(u16, u16)| {
            PixelLayer::is_placeholder(&cells[(x / CELL.width, y / CELL.height)])
        };
        pixel_positions(self.stage).filter(is_visible).map(|(x, y)| ((x, y), paint(x, y))).collect()
    }

    /// Applies the bytes of a frame to the simulated terminal.
    fn process_output(&mut self, output: &str) {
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
                    self.run_kitty_command(first_keys.take().unwrap(), &mem::take(&mut payload));
                }
            } else if !command.is_empty() {
                self.draw_sixel(command);
            }
        }
    }

    fn write(&mut self, text: &str) {
        for piece in text.split_inclusive(' ') {
            self.text.process(piece.as_bytes());
            if piece.ends_with(' ') && self.text.screen().underline() {
                let (y, x) = self.text.screen().cursor_position();
                self.image_cells.remove(&Position::new(x - 1, y));
            }
        }
        let mut new_text = Self::parser();
        new_text.process(text.as_bytes());
        self.sixel_pixels.retain(|&(x, y), _| {
            let cell = new_text.screen().cell(y / CELL.height, x / CELL.width).unwrap();
            !cell.has_contents() && !cell.is_wide_continuation()
        });
    }

    fn run_kitty_command(&mut self, keys: &str, payload: &str) {
        let keys: HashMap<_, _> = keys.split(',').filter_map(|pair| pair.split_once('=')).collect();
        let id = keys["i"].parse().unwrap();
        if keys["a"] == "d" {
            return assert!(self.kitty_images.remove(&id).is_some());
        }
        assert_eq!(keys["p"], keys["i"], "iTerm2 needs a placement ID that no other image has");
        let mut decoder = png::Decoder::new(Cursor::new(BASE64_STANDARD.decode(payload).unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width;
        reader.finish().unwrap();
        let size = Size::new(keys["c"].parse().unwrap(), keys["r"].parse().unwrap());
        assert_eq!(width, u32::from(size.width * CELL.width));
        let image = self.place_at_cursor(size, bytes.as_chunks().0.to_vec());
        self.kitty_images.insert(id, image);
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
        let image =
            self.place_at_cursor(Size::new(width / CELL.width, height / CELL.height), pixels);
        self.sixel_pixels.extend(image);
    }

    /// Records an image of `size` cells as sent, and positions its pixels at the cursor.
    fn place_at_cursor(&mut self, size: Size, pixels: Vec<Rgb>) -> Image {
        let (y, x) = self.text.screen().cursor_position();
        let area = Rect::from((Position { x, y }, size));
        assert_eq!(pixel_positions(area).count(), pixels.len());
        self.sent.push(size);
        self.image_cells.extend(area.positions());
        pixel_positions(area).zip(pixels).collect()
    }

    fn visible_pixels(&self) -> Image {
        let mut visible = self.sixel_pixels.clone();
        for (&point, &color) in self.kitty_images.values().flatten() {
            assert!(visible.insert(point, color).is_none(), "two images overlap");
        }
        visible
    }
}

/// Returns the position of every pixel in an area of cells.
fn pixel_positions(area: Rect) -> impl Iterator<Item = (u16, u16)> {
    let across =
        move |y| (area.left() * CELL.width..area.right() * CELL.width).map(move |x| (x, y));
    (area.top() * CELL.height..area.bottom() * CELL.height).flat_map(across)
}

/// Returns a pattern that depends on `seed`, in eight colours that both protocols show exactly.
fn pattern(x: u16, y: u16, seed: u16) -> Rgb {
    [1, 2, 4].map(|bit| if (x / 2 + y + seed) & bit == 0 { 51 } else { 255 })
}

/// Returns a gradient with thousands of colours, beside a strip of plain background.
fn gradient(x: u16, y: u16) -> Rgb {
    let byte = |value: u16| u8::try_from(value % 256).unwrap();
    if x < 20 { BACKGROUND } else { [byte(x), byte(y + 60), byte(250 - x / 2 - y / 2)] }
}

const STAGE: Rect = Rect::new(2, 1, 14, 6);

fn position() -> impl Strategy<Value = Position> {
    (STAGE.left()..STAGE.right(), STAGE.top()..STAGE.bottom()).prop_map(Position::from)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(48) })]

    #[test]
    fn a_terminal_shows_each_pixel_layer_whatever_came_before(
        protocol in prop::sample::select(&PROTOCOLS),
        frames in prop::collection::vec((
            prop::collection::vec((position(), 1..6_u16, 1..4_u16, 0..8_u16), 0..4),
            prop::collection::vec((position(), prop::sample::select(&["a", " ", "猫", "a line"])), 0..3),
            any::<bool>(),
        ), 1..7),
    ) {
        let (mut simulator, mut seeds) = (Simulator::new(protocol, STAGE, Size::new(20, 9)), HashMap::new());
        for (patches, mut words, is_animating) in frames {
            for (Position { x, y }, width, height, seed) in patches {
                seeds.extend(Rect { x, y, width, height }.positions().map(|at| ((at.x, at.y), seed)));
            }
            // Keep one word in each row, so that none overwrites half of a wide character.
            words.sort_by_key(|(at, _)| at.y);
            words.dedup_by_key(|(at, _)| at.y);
            let seed = |x, y| seeds.get(&(x / CELL.width, y / CELL.height)).copied().unwrap_or(0);
            let paint = |x, y| pattern(x, y, seed(x, y));
            let expected = simulator.show(paint, &words, is_animating);
            prop_assert!(simulator.visible_pixels() == expected);
            simulator.show(paint, &words, is_animating);
            prop_assert_eq!(&simulator.sent, &[], "the same frame was sent again");
        }
    }
}

#[test]
fn a_turning_disc_takes_one_image_per_frame_and_reuses_image_ids() {
    for protocol in PROTOCOLS {
        let mut simulator = Simulator::with_size(protocol, 30, 8);
        for seed in 0..8 {
            let is_disc = |x: u16, y: u16| x.abs_diff(32).pow(2) + y.abs_diff(32).pow(2) < 23 * 23;
            simulator.show(|x, y| pattern(x, y, if is_disc(x, y) { seed } else { 0 }), &[], true);
            assert!(seed < 2 || simulator.sent == [Size::new(12, 6)], "{:?}", simulator.sent);
        }
        assert!(simulator.kitty_images.keys().all(|&id| id <= 6));
    }
}

#[test]
fn kitty_gets_every_colour_once_nothing_moves() {
    let mut simulator = Simulator::with_size(Protocol::Kitty, 50, 12);
    assert!(simulator.show(gradient, &[], true) != simulator.visible_pixels());
    assert!(simulator.show(gradient, &[], false) == simulator.visible_pixels());
}

#[test]
fn a_gradient_is_approximate_while_moving_and_smoother_when_still() {
    let mut simulator = Simulator::with_size(Protocol::Sixel, 50, 12);
    let [moving, resting] = [true, false].map(|is_animating| {
        let (expected, visible) =
            (simulator.show(gradient, &[], is_animating), simulator.visible_pixels());
        let error = |at, channel: usize| {
            i32::from(visible[&at][channel]) - i32::from(expected[&at][channel])
        };
        assert!(expected.keys().all(|&at| (0..3).all(|channel| error(at, channel).abs() <= 20)));
        // Sum the error over 2×2 pixels, because the eye blends them.
        let blurred = |&(x, y): &(u16, u16)| {
            [(x, y), (x ^ 1, y), (x, y ^ 1), (x ^ 1, y ^ 1)]
                .map(|at| error(at, 0))
                .iter()
                .sum::<i32>()
        };
        expected.keys().filter(|&&(x, _)| x >= 20).map(|at| blurred(at).pow(2)).sum::<i32>()
    });
    assert!(resting < moving * 2 / 3, "{resting} against {moving}");
}

#[test]
fn what_stands_still_in_a_moving_image_keeps_its_colours() {
    for protocol in PROTOCOLS {
        let mut simulator = Simulator::with_size(protocol, 50, 12);
        let [before, after] = [0, 3].map(|shift| {
            simulator.show(|x, y| gradient(x + shift * (y % 2), y), &[], true);
            simulator.visible_pixels()
        });
        assert!(before != after);
        assert!(before.iter().all(|(at, color)| at.1 % 2 == 1 || after[at] == *color));
    }
}

#[test]
fn a_plain_background_exactly_matches_the_background_of_the_text_beside_it() {
    for (protocol, is_animating) in
        PROTOCOLS.into_iter().flat_map(|each| [(each, true), (each, false)])
    {
        let mut simulator = Simulator::with_size(protocol, 50, 12);
        simulator.show(gradient, &[(Position::ORIGIN, "a")], is_animating);
        let beside = simulator.text.screen().cell(0, 0).unwrap().bgcolor();
        for (_, [red, green, blue]) in
            simulator.visible_pixels().into_iter().filter(|&((x, _), _)| x < 20)
        {
            assert_eq!(vt100::Color::Rgb(red, green, blue), beside);
        }
    }
    for channel in 0..=u8::MAX {
        let exact = u16::from(sixel::nearest_exact(channel));
        let hundredths = (exact * 100 + 127) / 255 * 255;
        assert_eq!([hundredths / 100, (hundredths + 50) / 100], [exact; 2]);
        assert!(exact.abs_diff(channel.into()) <= 4, "{channel}");
    }
}

#[test]
fn no_sixel_is_too_wide_for_xterm_or_lies_on_the_last_row() {
    let mut simulator = Simulator::new(Protocol::Sixel, Rect::new(0, 0, 260, 3), Size::new(260, 3));
    simulator.show(|_, _| BACKGROUND, &[], false);
    assert_eq!(simulator.sent, [Size::new(250, 2), Size::new(10, 2)]);
}
