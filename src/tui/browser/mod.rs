//! The browser's side of the event loop. It has no screen or rule of its own.
//!
//! The script in `web/src` owns a [`Page`]. It passes on each event, and calls [`Page::draw`]
//! after it and whenever the time that `draw` returned has passed.

mod display;
mod host;
mod speaker;
mod startup;

use std::time::Duration;

use ratatui::layout::{Position, Size};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::App;
use super::context::Effect;
use super::input::{Input, Key};
use super::stage::Pointer;
use crate::{packs, storage};
use display::Display;
use speaker::Speaker;

/// The arcade, running in a web page.
#[wasm_bindgen]
pub(crate) struct Page {
    app: App,
    display: Display,
    speaker: Speaker,
}

#[wasm_bindgen]
#[expect(unreachable_pub, reason = "`wasm_bindgen` exports only `pub` methods")]
impl Page {
    /// Opens the arcade. `options` is a [`startup::Options`] in JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Result<Self, JsError> {
        std::panic::set_hook(Box::new(|panic| host::crash(&panic.to_string())));
        let mut app = startup::open(serde_json::from_str(options)?)?;
        app.tick(now());
        Ok(Self { app, display: Display::default(), speaker: Speaker::default() })
    }

    /// Sets the size of the grid, and the size of a cell in device pixels. `spin_scale` is the
    /// resolution of a spinning picture, as a fraction of the others'.
    pub fn resize(
        &mut self,
        columns: u16,
        rows: u16,
        cell_width: u16,
        cell_height: u16,
        spin_scale: f32,
    ) {
        let (window, cell) = (Size::new(columns, rows), Size::new(cell_width, cell_height));
        self.display = Display::new(window, cell, spin_scale);
        self.app.set_cell_size(Some(cell));
        self.app.handle(Input::Resize(window), now());
    }

    /// Sets the smallest control that the pointer can hit, in cells.
    pub fn set_pointer(&mut self, columns: u16, rows: u16, is_touch: bool) {
        self.app.set_pointer(Pointer { control: Size::new(columns.max(1), rows.max(1)), is_touch });
    }

    pub fn can_go_back(&self) -> bool {
        self.app.can_go_back()
    }

    /// Presses a key that types no character. `name` is the browser's `KeyboardEvent.key`.
    pub fn press(&mut self, name: &str) {
        self.app.handle(Input::Key(named_key(name)), now());
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.app.handle(Input::Key(Key::Char(character)), now());
        }
    }

    pub fn paste(&mut self, text: String) {
        self.app.handle(Input::Paste(text), now());
    }

    pub fn show_message(&mut self, message: String) {
        self.app.show_message(message);
    }

    pub fn click(&mut self, column: u16, row: u16, is_right_button: bool) {
        let input = if is_right_button { Input::RightClick } else { Input::Click };
        self.app.handle(input(Position::new(column, row)), now());
    }

    pub fn scroll(&mut self, is_down: bool) {
        self.app.handle(Input::MouseWheel(if is_down { Key::Down } else { Key::Up }), now());
    }

    /// Opens a file that was chosen or dropped. Without `bytes`, the browser could not read it.
    pub fn open_file(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        match bytes {
            Some(bytes) => self.app.handle(Input::OpenFile(storage::receive(name, bytes)), now()),
            None => {
                self.app
                    .show_message("That is a folder, or a file that cannot be read.".to_owned());
            }
        }
    }

    /// Sets the key that the bar shows for Back. With `None`, it is Esc.
    pub fn name_back_key(&mut self, label: Option<String>) {
        self.app.name_back_key(label);
    }

    /// Lets time pass, draws a frame, and carries out what the app has asked for. Returns the
    /// milliseconds until it should be called again, or nothing while nothing moves.
    pub fn draw(&mut self) -> Option<f64> {
        let now = now();
        self.app.tick(now);
        self.speaker.play(&self.app.take_cues());
        while let Some(effect) = self.app.take_effect() {
            match effect {
                Effect::Copy(text) if host::copy_text(&text) => {}
                Effect::Copy(_) => self.app.show_message("It could not be copied.".to_owned()),
                Effect::ChooseFile => host::choose_file(),
                Effect::ShowLicences => host::show_licences(),
                Effect::Paste => host::request_paste(),
                Effect::SavePage { name, list } => {
                    if host::save_page(&name, &list).is_err() {
                        self.app
                            .show_message("To save a page, choose Open in its own tab.".to_owned());
                    }
                }
            }
        }
        self.display.show(&self.app);
        Some(self.app.next_wake()?.saturating_sub(now).as_secs_f64() * 1_000.0)
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.app.has_unsaved_work()
    }

    pub fn export_unsaved_work(&self) {
        self.app.export_unsaved_work();
    }
}

/// The font that text is shown in, so that the page looks the same on every computer.
#[wasm_bindgen]
#[expect(unreachable_pub, reason = "`wasm_bindgen` exports only `pub` functions")]
pub fn font(is_bold: bool) -> Vec<u8> {
    if is_bold { dejavu::sans_mono::bold() } else { dejavu::sans_mono::regular() }.to_vec()
}

/// The size of the largest file that can be opened.
#[wasm_bindgen]
#[expect(unreachable_pub, reason = "`wasm_bindgen` exports only `pub` functions")]
pub fn max_file_bytes() -> usize {
    packs::FILE_BYTES
}

fn now() -> Duration {
    Duration::try_from_secs_f64(host::now() / 1_000.0).unwrap_or_default()
}

fn named_key(name: &str) -> Key {
    match name {
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Insert" => Key::Insert,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        _ => {
            name.strip_prefix('F').and_then(|number| number.parse().ok()).map_or(Key::Other, Key::F)
        }
    }
}
