//! Sends the page the rows of a frame that have changed: pictures as pixels, and text as runs of
//! characters.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};
use serde::Serialize;
use serde_json::{Value, json};

use super::host;
use crate::tui::App;
use crate::tui::art::{PixelLayer, SpinningImage};
use crate::tui::theme::Role;

/// The colours of a theme that leaves them to the terminal.
const DEFAULT_TEXT: &str = "#e8e8e8";
const DEFAULT_BACKGROUND: &str = "#000000";

#[derive(Default)]
pub(super) struct Display {
    /// The size of a cell in device pixels.
    cell_size: Size,
    /// The resolution of a spinning picture, as a fraction of the others'.
    spin_scale: f32,
    /// The frame that the page shows.
    shown: Buffer,
    /// The runs of text that each of its rows shows.
    rows: Vec<Vec<Run>>,
}

/// Neighbouring characters of one style. `web/src/display.js` makes a span of each.
#[derive(Clone, PartialEq, Serialize)]
struct Run {
    x: u16,
    width: u16,
    text: String,
    #[serde(flatten)]
    style: RunStyle,
    /// Whether the browser must lay the text out as a whole, and not a character to a cell.
    #[serde(rename = "isShaped")]
    is_shaped: bool,
}

#[derive(Clone, PartialEq, Serialize)]
struct RunStyle {
    #[serde(serialize_with = "serialize_color")]
    color: CssColor,
    #[serde(serialize_with = "serialize_color")]
    background: CssColor,
    bold: bool,
}

/// A colour, and what to use if it is the terminal's default.
type CssColor = (Color, &'static str);

impl Display {
    pub(super) fn new(window: Size, cell_size: Size, spin_scale: f32) -> Self {
        let shown = Buffer::empty(Rect::from((Position::ORIGIN, window)));
        Self {
            cell_size,
            spin_scale,
            shown,
            rows: (0..window.height).map(|_| Vec::new()).collect(),
        }
    }

    pub(super) fn show(&mut self, app: &App) {
        let mut frame = Buffer::empty(self.shown.area);
        app.appearance().pictures().set_spin_scale(self.spin_scale);
        app.render(frame.area, &mut frame);
        let layer = app.appearance().pictures().take_pixel_layer();
        for (y, old_runs) in (0..).zip(&mut self.rows) {
            let (old, new) = (row(&self.shown, y), row(&frame, y));
            draw_changed_pixels(old, new, y, &layer, self.cell_size);
            let runs = runs(new);
            if runs != *old_runs {
                host::draw_row(y, &serde_json::to_string(&runs).unwrap_or_default());
                *old_runs = runs;
            }
        }
        if let Some(SpinningImage { area, width, pixels }) = &layer.spinning {
            host::draw_spinning(&[area.x, area.y, area.width, area.height], *width, pixels);
        }
        self.shown = frame;
        let placed =
            |(area, text): (Rect, String)| json!([area.x, area.y, area.width, area.height, text]);
        host::set_controls(
            &app.drawn_controls().into_iter().map(placed).collect::<Value>().to_string(),
        );
        host::set_large_text(&Value::from(app.large_text().map(placed)).to_string());
        if !app.is_animating_hidden_result() {
            self.describe(app);
        }
    }

    /// Updates what lies outside the grid: the page's colours, the focus and the live region.
    fn describe(&self, app: &App) {
        let theme = app.appearance().pictures().theme();
        host::set_page_colors(
            &css((theme[Role::Text].color, DEFAULT_TEXT)),
            &css((theme[Role::Background].color, DEFAULT_BACKGROUND)),
        );
        let focus = app.focus().unwrap_or_default();
        host::set_focus(focus.x, focus.y, app.wants_text());
        let focused_cells = focus
            .positions()
            .filter_map(|position| self.shown.cell(position))
            .filter(|cell| !PixelLayer::is_placeholder(cell));
        let focused_text: String = focused_cells.map(Cell::symbol).collect();
        let mut paragraphs = app.describe();
        paragraphs.push(focused_text.replace(['▶', '◀'], "").trim().to_owned());
        host::announce(paragraphs);
    }
}

fn row(frame: &Buffer, y: u16) -> &[Cell] {
    frame.content.chunks(frame.area.width.max(1).into()).nth(y.into()).unwrap_or_default()
}

/// Draws the part of a row from its first changed picture cell to its last.
fn draw_changed_pixels(old: &[Cell], new: &[Cell], y: u16, layer: &PixelLayer, cell_size: Size) {
    let cells = (0..).zip(old.iter().zip(new));
    let mut changed = cells
        .filter(|(_, (old, new))| PixelLayer::is_placeholder(new) && old.symbol() != new.symbol());
    let Some((first, _)) = changed.next() else { return };
    let width = changed.last().map_or(first, |(last, _)| last) - first + 1;
    let [cell_width, cell_height] = [cell_size.width, cell_size.height].map(u32::from);
    host::draw_pixels(
        u32::from(first) * cell_width,
        u32::from(y) * cell_height,
        u32::from(width) * cell_width,
        &layer.pixels(Rect::new(first, y, width, 1)),
    );
}

/// Groups the text cells of a row into runs.
fn runs(row: &[Cell]) -> Vec<Run> {
    let mut characters: Vec<Run> = Vec::new();
    for (x, cell) in (0..).zip(row).filter(|(_, cell)| !PixelLayer::is_placeholder(cell)) {
        // The other cells of a wide character are passed over.
        if characters.last().is_none_or(|last| last.x + last.width <= x) {
            let (text, width) = (cell.symbol().to_owned(), cell.symbol().cell_width().max(1));
            characters.push(Run { x, width, text, style: style(cell), is_shaped: false });
        }
    }
    let is_blank = |run: &Run| run.text == " ";
    let is_same_text = |a: &Run, b: &Run| a.x + a.width == b.x && a.style == b.style;
    let mut runs = Vec::new();
    // Two spaces end a piece of text, as between the columns of a table.
    for text in characters.chunk_by(|a, b| is_same_text(a, b) && !(is_blank(a) && is_blank(b))) {
        let words = text.iter().position(|run| !is_blank(run)).unwrap_or(0)
            ..=text.iter().rposition(|run| !is_blank(run)).unwrap_or(0);
        let is_shaped = text.iter().any(|run| run.text.contains(needs_shaping));
        for (index, character) in text.iter().enumerate() {
            let is_shaped = is_shaped && words.contains(&index);
            let can_share = |last: &Run| {
                last.is_shaped == is_shaped
                    && (is_shaped || is_aligned(&last.text) && is_aligned(&character.text))
            };
            match runs.last_mut() {
                Some(last) if is_same_text(last, character) && can_share(last) => {
                    last.width += character.width;
                    last.text.push_str(&character.text);
                }
                _ => runs.push(Run { is_shaped, ..character.clone() }),
            }
        }
    }
    runs
}

/// Whether the page's own font has the last character, and so draws it exactly one cell wide. It
/// has Latin, Greek, Cyrillic, box drawing and blocks.
fn is_aligned(text: &str) -> bool {
    text.ends_with(|c| matches!(c, ' '..='\u{45f}' | '\u{2500}'..='\u{259f}'))
}

/// Whether a character is of a script that runs from right to left or joins its letters, from
/// Hebrew and Arabic to those of India and South-East Asia.
fn needs_shaping(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{1cff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

fn style(cell: &Cell) -> RunStyle {
    let (mut color, mut background) = ((cell.fg, DEFAULT_TEXT), (cell.bg, DEFAULT_BACKGROUND));
    if cell.modifier.contains(Modifier::REVERSED) {
        std::mem::swap(&mut color, &mut background);
    }
    RunStyle { color, background, bold: cell.modifier.contains(Modifier::BOLD) }
}

fn css((color, default): CssColor) -> String {
    match color {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => default.to_owned(),
    }
}

fn serialize_color<S: serde::Serializer>(color: &CssColor, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&css(*color))
}
