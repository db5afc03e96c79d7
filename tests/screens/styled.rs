//! A frame with its colours, bold and reverse, as text that is short and reads well in a diff.
//!
//! First come the rows of characters, then the same rows as runs of one style, and then a legend
//! that names each colour with a letter. `ab*~12` is twelve cells of `a` on `b`, bold (`*`) and
//! reversed (`~`). What cannot be seen is left out: a blank has no ink of its own, so it joins
//! its neighbours, and a run of nothing but blanks has `_` for its ink.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::session::text_of;

/// Latin letters, and for the shades of truecolor some others.
const LETTERS: [std::ops::RangeInclusive<char>; 4] = ['a'..='z', 'A'..='Z', 'α'..='ω', 'Ā'..='ſ'];
const LATIN: usize = 52;

struct Run {
    /// The foreground, and whether it is bold.
    ink: Option<(Color, bool)>,
    ground: Color,
    is_reversed: bool,
    length: usize,
}

impl Run {
    fn of(cell: &Cell) -> Self {
        let (is_blank, is_reversed) =
            (cell.symbol() == " ", cell.modifier.contains(Modifier::REVERSED));
        let is_bold = !is_blank && cell.modifier.contains(Modifier::BOLD);
        let ink = (!is_blank || is_reversed).then_some((cell.fg, is_bold));
        Self { ink, ground: cell.bg, is_reversed, length: 1 }
    }

    fn goes_on_with(&self, next: &Self) -> bool {
        (self.ground, self.is_reversed) == (next.ground, next.is_reversed)
            && self.ink.zip(next.ink).is_none_or(|(ink, next)| ink == next)
    }

    fn colors(&self) -> impl Iterator<Item = Color> {
        self.ink.map(|(color, _)| color).into_iter().chain([self.ground])
    }

    fn spell(&self, letters: &HashMap<Color, char>) -> String {
        let (ink, is_bold) = self.ink.map_or(('_', false), |(ink, bold)| (letters[&ink], bold));
        let bold = if is_bold { "*" } else { "" };
        let reversed = if self.is_reversed { "~" } else { "" };
        format!("{ink}{}{bold}{reversed}{}", letters[&self.ground], self.length)
    }
}

pub(crate) fn of(frame: &Buffer) -> String {
    let rows: Vec<Vec<Run>> = frame.content.chunks(frame.area.width.into()).map(runs).collect();
    let letters = letters_for(rows.iter().flatten().flat_map(Run::colors));
    let mut text = String::new();
    for (y, line) in text_of(frame).lines().enumerate().filter(|(_, line)| !line.is_empty()) {
        writeln!(text, "{y:02}|{line}").unwrap();
    }
    text.push('\n');
    for (y, row) in rows.iter().enumerate() {
        let row: Vec<String> = row.iter().map(|run| run.spell(&letters)).collect();
        writeln!(text, "{y:02} {}", row.join(" ")).unwrap();
    }
    let legend: BTreeSet<String> =
        letters.iter().map(|(color, letter)| format!("{letter}={color}")).collect();
    for line in Vec::from_iter(legend).chunks(8) {
        write!(text, "\n{}", line.join(" ")).unwrap();
    }
    text
}

fn runs(row: &[Cell]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for next in row.iter().map(Run::of) {
        match runs.last_mut().filter(|run| run.goes_on_with(&next)) {
            Some(run) => (run.ink, run.length) = (run.ink.or(next.ink), run.length + 1),
            None => runs.push(next),
        }
    }
    runs
}

/// A colour's letter follows from its value, unless that letter is taken. So a colour that comes
/// or goes seldom renames another, and the diff keeps to the rows that changed.
fn letters_for(colors: impl Iterator<Item = Color>) -> HashMap<Color, char> {
    let value = |color| match color {
        Color::Indexed(index) => usize::from(index),
        Color::Rgb(red, green, blue) => {
            usize::from(red) << 16 | usize::from(green) << 8 | usize::from(blue)
        }
        _ => 0,
    };
    let mut colors: Vec<Color> = colors.collect();
    colors.sort_by_key(|&color| value(color));
    colors.dedup();
    let mut free: Vec<Option<char>> = LETTERS.into_iter().flatten().map(Some).collect();
    let mut take = |color| {
        let letter = free[value(color) % LATIN..].iter_mut().find_map(Option::take);
        letter.unwrap_or_else(|| panic!("the frame has more colours than there are letters"))
    };
    colors.into_iter().map(|color| (color, take(color))).collect()
}

#[test]
fn only_what_can_be_seen_is_kept() {
    use ratatui::style::Style;

    let [red, green, blue] = [1, 2, 4].map(Color::Indexed);
    let mut frame = Buffer::with_lines(["a b  c"]);
    frame.set_style(frame.area, Style::new().fg(red).bg(blue));
    frame[(1, 0)].set_style(Style::new().fg(green).bold());
    frame[(4, 0)].set_style(Style::new().reversed());
    frame[(5, 0)].set_style(Style::new().bold());
    assert_eq!(of(&frame), "00|a b  c\n\n00 be4 be~1 be*1\n\nb=1 e=4");
}
