//! The JavaScript functions that the event loop calls. They are defined in `web/src`.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// Milliseconds since the page was opened.
    pub(super) fn now() -> f64;

    /// The local date, as year-month-day.
    pub(super) fn today() -> String;

    /// Tells the player that the program has stopped.
    pub(super) fn crash(cause: &str);

    #[wasm_bindgen(js_name = drawRow)]
    pub(super) fn draw_row(row: u16, runs_json: &str);

    #[wasm_bindgen(js_name = drawPixels)]
    pub(super) fn draw_pixels(x: u32, y: u32, width: u32, pixels: &[u32]);

    #[wasm_bindgen(js_name = drawSpinning)]
    pub(super) fn draw_spinning(area: &[u16], width: usize, pixels: &[u32]);

    #[wasm_bindgen(js_name = setControls)]
    pub(super) fn set_controls(json: &str);

    #[wasm_bindgen(js_name = setLargeText)]
    pub(super) fn set_large_text(json: &str);

    #[wasm_bindgen(js_name = showLicences)]
    pub(super) fn show_licences();

    #[wasm_bindgen(js_name = setPageColors)]
    pub(super) fn set_page_colors(color: &str, background: &str);

    #[wasm_bindgen(js_name = setFocus)]
    pub(super) fn set_focus(column: u16, row: u16, wants_text: bool);

    /// Gives screen readers the paragraphs that describe the screen.
    pub(super) fn announce(paragraphs: Vec<String>);

    #[wasm_bindgen(js_name = playSound)]
    pub(super) fn play_sound(samples: &[f32], sample_rate: u32);

    #[wasm_bindgen(js_name = stopSounds)]
    pub(super) fn stop_sounds();

    #[wasm_bindgen(js_name = copyText)]
    pub(super) fn copy_text(text: &str) -> bool;

    #[wasm_bindgen(js_name = chooseFile)]
    pub(super) fn choose_file();

    #[wasm_bindgen(js_name = savePage, catch)]
    pub(super) fn save_page(name: &str, list: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = requestPaste)]
    pub(super) fn request_paste();
}
