//! A frame as an SVG picture. Blocks and dots are drawn as shapes, so that they need no font.

use std::collections::BTreeMap;
use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::Modifier;

const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;
const FONT: &str = "16.5px 'DejaVu Sans Mono',Menlo,Consolas,monospace";
/// By the quarters they fill: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const QUADRANTS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
/// The column and row of each of a Braille pattern's eight bits.
const DOTS: [(u16, u16); 8] = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];

pub(crate) fn of(frame: &Buffer) -> String {
    let (width, height) = (frame.area.width * CELL_WIDTH, frame.area.height * CELL_HEIGHT);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
         width=\"{width}\" style=\"font:{FONT}\">\n\
         <g shape-rendering=\"crispEdges\" transform=\"scale({} {})\">\n{}</g>\n{}</svg>\n",
        CELL_WIDTH / 2,
        CELL_HEIGHT / 2,
        blocks(frame),
        writing(frame),
    )
}

fn symbol(cell: &Cell) -> char {
    cell.symbol().chars().next().unwrap_or(' ')
}

/// The frame at four pixels to a cell, with a path for each colour.
fn blocks(frame: &Buffer) -> String {
    let pixel = |x: u16, y: u16| {
        let cell = &frame[(x / 2, y / 2)];
        let filled = QUADRANTS.chars().position(|quadrant| quadrant == symbol(cell)).unwrap_or(0);
        if filled >> (y % 2 * 2 + x % 2) & 1 == 1 { cell.fg } else { cell.bg }
    };
    let mut paths = BTreeMap::<String, String>::new();
    for y in 0..frame.area.height * 2 {
        let row: Vec<_> = (0..frame.area.width * 2).map(|x| (x, pixel(x, y))).collect();
        for run in row.chunk_by(|(_, one), (_, next)| one == next) {
            let ((x, color), length) = (run[0], run.len());
            let path = paths.entry(color.to_string()).or_default();
            write!(path, "M{x} {y}h{length}v1h-{length}z").unwrap();
        }
    }
    paths.iter().fold(String::new(), |mut svg, (color, path)| {
        writeln!(svg, "<path fill=\"{color}\" d=\"{path}\"/>").unwrap();
        svg
    })
}

/// Whatever is not a block, with a group for each style.
fn writing(frame: &Buffer) -> String {
    let mut groups = BTreeMap::<(String, bool), String>::new();
    for position @ Position { x, y } in frame.area.positions() {
        let (cell, left, top) = (&frame[position], x * CELL_WIDTH, y * CELL_HEIGHT);
        if QUADRANTS.contains(symbol(cell)) {
            continue;
        }
        let style = (cell.fg.to_string(), cell.modifier.contains(Modifier::BOLD));
        let group = groups.entry(style).or_default();
        if let pattern @ '\u{2800}'..='\u{28ff}' = symbol(cell) {
            let dots = (0..).zip(DOTS).filter(|(bit, _)| u32::from(pattern) >> bit & 1 == 1);
            for (_, (column, row)) in dots {
                let (x, y) = (left + 1 + column * 5, top + 1 + row * 5);
                write!(group, "<path d=\"M{x} {y}h3v3h-3z\"/>").unwrap();
            }
        } else {
            let text = cell.symbol().replace('&', "&amp;").replace('<', "&lt;");
            write!(group, "<text x=\"{left}\" y=\"{}\">{text}</text>", top + 16).unwrap();
        }
    }
    groups.iter().fold(String::new(), |mut svg, ((color, is_bold), group)| {
        let weight = if *is_bold { "bold" } else { "normal" };
        writeln!(svg, "<g fill=\"{color}\" font-weight=\"{weight}\">{group}</g>").unwrap();
        svg
    })
}
