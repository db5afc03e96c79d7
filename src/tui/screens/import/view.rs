//! The table of a file's first rows, its settings, and what is in doubt.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Row, Table, Widget};

use super::dials::{Dial, fields};
use super::{Action, File};
use crate::packs::Field;
use crate::tui::label::{Label, cells, elide, wrap};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::Targets;

const NARROWEST_COLUMN: u16 = 14;
const LINE_NUMBERS: u16 = 4;
const SKIPS_NAMED: usize = 2;

pub(super) fn render(
    file: &File,
    body: Rect,
    buf: &mut Buffer,
    targets: &mut Targets<Action>,
    theme: &Theme,
) {
    let body = body.inner(Margin::new(1, 0));
    let notes = wrap(&notes(file).join("\n"), body.width);
    let rows = [Length(0), Fill(1), Length(2), Length(cells(notes.len()).min(body.height / 3))];
    let [_, table, settings, cautions] = body.layout(&Layout::vertical(rows).spacing(1));

    render_table(file, table, buf, targets, theme);
    let dials = Dial::all(&file.preview).split_off(fields(&file.preview).len());
    for (&dial, area) in dials
        .iter()
        .zip(Layout::horizontal(vec![Fill(1); dials.len()]).spacing(1).split(settings).iter())
    {
        let [name, value] = area.layout(&Layout::vertical([Length(1); 2]));
        Label::left(dial.reading(&file.preview).0, theme.text(Role::Muted)).render(name, buf);
        render_dial(file, dial, value, buf, targets, theme);
    }
    Text::from_iter(notes).style(theme.text(Role::Bad)).render(cautions, buf);
}

/// Why there is no list, or what is in doubt and what was left out.
fn notes(file: &File) -> Vec<String> {
    match &file.preview.pack {
        Err(error) => vec![error.to_string()],
        Ok(pack) => {
            let skipped = &pack.report().skipped;
            let named =
                skipped.iter().take(SKIPS_NAMED).map(|skipped| format!("Skipped {skipped}."));
            let more = skipped
                .len()
                .checked_sub(SKIPS_NAMED + 1)
                .map(|more| format!("Skipped {} more.", more + 1));
            pack.report().warnings().into_iter().chain(named).chain(more).collect()
        }
    }
}

fn render_dial(
    file: &File,
    dial: Dial,
    area: Rect,
    buf: &mut Buffer,
    targets: &mut Targets<Action>,
    theme: &Theme,
) {
    let (mark, role) =
        if dial == file.dial { ("▲▼", Role::Accent) } else { ("", Role::Surface) };
    let width = usize::from(area.width).saturating_sub(3);
    let value = elide(&dial.reading(&file.preview).1, cells(width));
    Label::left(format!(" {value:width$}{mark:2}"), theme.badge(role)).render(area, buf);
    targets.add(area, Action::Click(dial));
}

fn render_table(
    file: &File,
    area: Rect,
    buf: &mut Buffer,
    targets: &mut Targets<Action>,
    theme: &Theme,
) {
    let (preview, fields) = (&file.preview, fields(&file.preview));
    let count = fields.len().min(((area.width - LINE_NUMBERS) / (NARROWEST_COLUMN + 1)).into());
    let first =
        if let Dial::Column(chosen) = file.dial { (chosen + 1).saturating_sub(count) } else { 0 };
    let widths = [Length(LINE_NUMBERS)].into_iter().chain(vec![Fill(1); count]);
    let [roles, rows] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    let columns = Layout::horizontal(widths.clone()).spacing(1).split(roles);

    for (column, &area) in (first..).zip(&columns[1..]) {
        render_dial(file, Dial::Column(column), area, buf, targets, theme);
    }
    if first + count < fields.len() {
        Label::left(format!("+{}", fields.len() - first - count), theme.text(Role::Muted))
            .render(roles, buf);
    }
    let row = |number: String, texts: &[String], is_header: bool| {
        let cell = |(column, area): (usize, &Rect)| {
            let style = match fields[column] {
                Field::Phrase if !is_header => theme.bold(Role::Text),
                Field::Hint | Field::Category | Field::Place if !is_header => {
                    theme.text(Role::Text)
                }
                _ => theme.text(Role::Muted),
            };
            let text =
                elide(texts.get(column).map_or("", String::as_str), area.width.saturating_sub(1));
            Line::from(Span::styled(format!(" {text}"), style))
        };
        let number = Span::styled(number, theme.text(Role::Muted)).into_right_aligned_line();
        Row::new([number].into_iter().chain((first..).zip(&columns[1..]).map(cell)))
    };
    let header = preview.header.iter().map(|names| row("head".to_owned(), names, true));
    let lines = preview.rows.iter().map(|(line, texts)| row(line.to_string(), texts, false));
    Table::new(header.chain(lines).take(rows.height.into()), widths).render(rows, buf);
}
