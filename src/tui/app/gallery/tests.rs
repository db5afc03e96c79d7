//! Draws the README's pictures from frames of the arcade in pixels. Run it with:
//!
//! ```text
//! cargo test --lib gallery -- --ignored
//! ```

use std::fs::File;
use std::time::Duration;

use ab_glyph::{Font, FontRef, point};
use crossterm::event::{Event, KeyCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier};

use super::App;
use crate::tui::art::{PixelLayer, float, round};
use crate::tui::stage::Pointer;

const TERMINAL: Rect = Rect::new(0, 0, 120, 36);
/// The grid of the page on an upright phone of 390 by 664 CSS pixels.
const PHONE: Rect = Rect::new(0, 0, 46, 41);
const FINGER: Pointer = Pointer { control: Size::new(6, 3), is_touch: true };
const CELL: Size = Size::new(7, 14);
const SHOW: &str = "play fortune --pack tests/screens/puzzles.csv --in-order --rounds 3 \
                    --players Ana,Ben,bot:hard --seed 7";

type Image = Vec<[u8; 3]>;

/// Plays the arcade with a simulated clock, and records its frames as images.
struct Recorder {
    app: App,
    window: Rect,
    now: Duration,
    /// Each recorded frame, and how long it is shown in hundredths of a second.
    frames: Vec<(Image, u16)>,
}

impl Recorder {
    fn new(arguments: &str) -> Self {
        Self::in_window(arguments, TERMINAL, Pointer::TERMINAL)
    }

    fn in_window(arguments: &str, window: Rect, pointer: Pointer) -> Self {
        let mut app = crate::cli::app(arguments.split_whitespace()).unwrap();
        app.set_cell_size(Some(CELL));
        app.cx.set_pointer(pointer);
        app.update(&Event::Resize(window.width, window.height), Duration::ZERO);
        Self { app, window, now: Duration::ZERO, frames: Vec::new() }
    }

    /// The size of an image, in pixels.
    fn size(&self) -> Size {
        Size::new(self.window.width * CELL.width, self.window.height * CELL.height)
    }

    /// Types keys. A newline presses Enter, and a comma waits for any animation to end.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            match key {
                ',' => (0..2).for_each(|_| self.wait(500)),
                '\n' => self.app.update(&Event::Key(KeyCode::Enter.into()), self.now),
                '←' => self.app.update(&Event::Key(KeyCode::Left.into()), self.now),
                '↑' => self.app.update(&Event::Key(KeyCode::Up.into()), self.now),
                '↓' => self.app.update(&Event::Key(KeyCode::Down.into()), self.now),
                '→' => self.app.update(&Event::Key(KeyCode::Right.into()), self.now),
                _ => self.app.update(&Event::Key(KeyCode::Char(key).into()), self.now),
            }
        }
        self
    }

    fn wait(&mut self, hundredths: u16) {
        self.now += Duration::from_millis(u64::from(hundredths) * 10);
        self.app.tick(self.now);
    }

    /// Records `count` frames, `hundredths` of a second apart.
    fn record(&mut self, count: usize, hundredths: u16) -> &mut Self {
        for _ in 0..count {
            self.frames.push((self.image(), hundredths));
            self.wait(hundredths);
        }
        self
    }

    /// Draws the current frame as a terminal would show it, with both its pictures and its text.
    fn image(&self) -> Image {
        let mut frame = Buffer::empty(self.window);
        self.app.render(self.window, &mut frame);
        let pixels =
            self.app.appearance().pictures().take_pixel_layer().pixels(self.window).into_iter();
        let mut image: Image = pixels.map(u32::to_le_bytes).map(|[rgb @ .., _]| rgb).collect();
        let rgb = |color| {
            if let Color::Rgb(red, green, blue) = color { [red, green, blue] } else { [0; 3] }
        };
        let index =
            |x: u16, y: u16| usize::from(y) * usize::from(self.size().width) + usize::from(x);
        for position in self
            .window
            .positions()
            .filter(|&position| !PixelLayer::is_placeholder(&frame[position]))
        {
            let (cell, left, top) =
                (&frame[position], position.x * CELL.width, position.y * CELL.height);
            let cell_area = Rect::new(left, top, CELL.width, CELL.height);
            cell_area.positions().for_each(|at| image[index(at.x, at.y)] = rgb(cell.bg));
            let is_bold = cell.modifier.contains(Modifier::BOLD);
            let font =
                if is_bold { dejavu::sans_mono::bold() } else { dejavu::sans_mono::regular() };
            let font = FontRef::try_from_slice(font).unwrap();
            let glyph = font.glyph_id(cell.symbol().chars().next().unwrap());
            let glyph =
                glyph.with_scale_and_position(13.6, point(left.into(), f32::from(top) + 11.0));
            let Some(glyph) = font.outline_glyph(glyph) else { continue };
            let corner = glyph.px_bounds().min;
            glyph.draw(|x, y, coverage| {
                let (x, y) = (round(corner.x + float(x)), round(corner.y + float(y)));
                if cell_area.contains((x, y).into()) {
                    for (part, ink) in image[index(x, y)].iter_mut().zip(rgb(cell.fg)) {
                        *part =
                            round(float(*part) + (float(ink) - float(*part)) * coverage.min(1.0));
                    }
                }
            });
        }
        image
    }

    fn save_picture(&self, name: &str) {
        let file = File::create(format!("docs/pictures/{name}.png")).unwrap();
        let mut encoder =
            png::Encoder::new(file, self.size().width.into(), self.size().height.into());
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(self.image().as_flattened()).unwrap();
    }

    fn save_animation(&self, name: &str) {
        let file = File::create(format!("docs/pictures/{name}.gif")).unwrap();
        let Size { width, height } = self.size();
        let mut encoder = gif::Encoder::new(file, width, height, &[]).unwrap();
        encoder.set_repeat(gif::Repeat::Infinite).unwrap();
        for (number, (image, delay)) in self.frames.iter().enumerate() {
            // Pixels that have not changed are transparent, which keeps the file small.
            let before = |index: usize| Some(self.frames[number.checked_sub(1)?].0[index]);
            let pixel = |(index, &[red, green, blue]): (usize, &[u8; 3])| {
                if before(index) == Some([red, green, blue]) {
                    [0; 4]
                } else {
                    [red, green, blue, 255]
                }
            };
            let mut pixels: Vec<u8> = image.iter().enumerate().flat_map(pixel).collect();
            let frame = gif::Frame::from_rgba_speed(width, height, &mut pixels, 3);
            encoder.write_frame(&gif::Frame { delay: *delay, ..frame }).unwrap();
        }
    }
}

#[test]
#[ignore = "it rewrites docs/pictures"]
fn the_readmes_pictures_are_drawn_and_stay_small() {
    let mut show = Recorder::new(SHOW);
    show.press("1,r,1,h,3e,").record(1, 120).press("1").wait(110);
    show.record(20, 8).record(1, 70).press(",w").record(11, 11).record(1, 90);
    show.press("2somewhere over the rainbow\n").record(9, 20).record(6, 22).record(1, 130);
    show.save_animation("show");
    Recorder::new("play slots --seed 8").press(" , , ,").save_picture("slots");
    Recorder::new("play roulette --seed 1")
        .press("\n+←↑\n→→↓\n+↓↓↓↓↓↓\n↑↑↑↑")
        .save_picture("roulette");
    Recorder::in_window(SHOW, PHONE, FINGER).press("1,r,1,h,3e,1,").save_picture("phone");

    let files = std::fs::read_dir("docs/pictures").unwrap();
    let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!(bytes < 3_000_000, "{bytes} bytes");
}
