//! Draws the README's pictures in real pixels, from real frames:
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
use super::art::{Film, float, round};

const WINDOW: Rect = Rect::new(0, 0, 120, 36);
const CELL: Size = Size::new(7, 14);
const WIDTH: u16 = WINDOW.width * CELL.width;
const HEIGHT: u16 = WINDOW.height * CELL.height;
const SHOW: &str = "play fortune --pack tests/screens/puzzles.csv --in-order --rounds 3 \
                    --players Ana,Ben,bot:hard --seed 7";

type Image = Vec<[u8; 3]>;

struct Camera {
    app: App,
    now: Duration,
    /// Each frame of an animation, and the hundredths of a second for which it stays.
    reel: Vec<(Image, u16)>,
}

impl Camera {
    fn new(arguments: &str) -> Self {
        let mut app = crate::cli::app(arguments.split_whitespace()).unwrap();
        app.show_pixels(Some(CELL));
        app.update(&Event::Resize(WINDOW.width, WINDOW.height), Duration::ZERO);
        Self { app, now: Duration::ZERO, reel: Vec::new() }
    }

    /// Types keys. A comma lets an animation run out, and a line's end is Enter.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            match key {
                ',' => (0..2).for_each(|_| self.wait(500)),
                '\n' => self.app.update(&Event::Key(KeyCode::Enter.into()), self.now),
                _ => self.app.update(&Event::Key(KeyCode::Char(key).into()), self.now),
            }
        }
        self
    }

    fn wait(&mut self, hundredths: u16) {
        self.now += Duration::from_millis(u64::from(hundredths) * 10);
        self.app.tick(self.now);
    }

    fn film(&mut self, frames: usize, hundredths: u16) -> &mut Self {
        for _ in 0..frames {
            self.reel.push((self.image(), hundredths));
            self.wait(hundredths);
        }
        self
    }

    /// The pictures, with the text set among them as a terminal would.
    fn image(&self) -> Image {
        let mut frame = Buffer::empty(WINDOW);
        self.app.render(WINDOW, &mut frame);
        let pixels = self.app.look().easel().take_film().pixels(WINDOW).into_iter();
        let mut image: Image = pixels.map(u32::to_le_bytes).map(|[rgb @ .., _]| rgb).collect();
        let rgb = |color| {
            if let Color::Rgb(red, green, blue) = color { [red, green, blue] } else { [0; 3] }
        };
        let index = |x: u16, y: u16| usize::from(y) * usize::from(WIDTH) + usize::from(x);
        for position in WINDOW.positions().filter(|&position| !Film::covers(&frame[position])) {
            let (cell, left, top) =
                (&frame[position], position.x * CELL.width, position.y * CELL.height);
            let room = Rect::new(left, top, CELL.width, CELL.height);
            room.positions().for_each(|at| image[index(at.x, at.y)] = rgb(cell.bg));
            let is_bold = cell.modifier.contains(Modifier::BOLD);
            let font =
                if is_bold { dejavu::sans_mono::bold() } else { dejavu::sans_mono::regular() };
            let font = FontRef::try_from_slice(font).unwrap();
            let glyph = font.glyph_id(cell.symbol().chars().next().unwrap());
            let glyph =
                glyph.with_scale_and_position(13.6, point(left.into(), f32::from(top) + 11.0));
            let Some(glyph) = font.outline_glyph(glyph) else { continue };
            let corner = glyph.px_bounds().min;
            glyph.draw(|x, y, cover| {
                let (x, y) = (round(corner.x + float(x)), round(corner.y + float(y)));
                if room.contains((x, y).into()) {
                    for (part, ink) in image[index(x, y)].iter_mut().zip(rgb(cell.fg)) {
                        *part = round(float(*part) + (float(ink) - float(*part)) * cover.min(1.0));
                    }
                }
            });
        }
        image
    }

    fn save_picture(&self, name: &str) {
        let file = File::create(format!("docs/pictures/{name}.png")).unwrap();
        let mut encoder = png::Encoder::new(file, WIDTH.into(), HEIGHT.into());
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(self.image().as_flattened()).unwrap();
    }

    fn save_animation(&self, name: &str) {
        let file = File::create(format!("docs/pictures/{name}.gif")).unwrap();
        let mut encoder = gif::Encoder::new(file, WIDTH, HEIGHT, &[]).unwrap();
        encoder.set_repeat(gif::Repeat::Infinite).unwrap();
        for (number, (image, delay)) in self.reel.iter().enumerate() {
            // What has not changed is left clear.
            let before = |place: usize| Some(self.reel[number.checked_sub(1)?].0[place]);
            let pixel = |(place, &[red, green, blue]): (usize, &[u8; 3])| {
                if before(place) == Some([red, green, blue]) {
                    [0; 4]
                } else {
                    [red, green, blue, 255]
                }
            };
            let mut pixels: Vec<u8> = image.iter().enumerate().flat_map(pixel).collect();
            let frame = gif::Frame::from_rgba_speed(WIDTH, HEIGHT, &mut pixels, 3);
            encoder.write_frame(&gif::Frame { delay: *delay, ..frame }).unwrap();
        }
    }
}

#[test]
#[ignore = "it rewrites docs/pictures"]
fn the_readmes_pictures_are_drawn_and_stay_small() {
    let mut show = Camera::new(SHOW);
    show.press("1,r,1,h,3e,").film(1, 120).press("1").wait(110);
    show.film(20, 8).film(1, 70).press(",w").film(11, 11).film(1, 90);
    show.press("2somewhere over the rainbow\n").film(9, 20).film(6, 22).film(1, 130);
    show.save_animation("show");
    Camera::new("play slots --seed 8").press(" , , ,").save_picture("slots");
    Camera::new("play roulette --seed 1")
        .press("\n+hk\nllj\n+jjjjjj\nkkkk")
        .save_picture("roulette");

    let files = std::fs::read_dir("docs/pictures").unwrap();
    let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!(bytes < 3_000_000, "{bytes} bytes");
}
