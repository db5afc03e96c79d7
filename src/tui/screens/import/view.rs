//! Draws a file's first rows, its settings and its warnings.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Row, Table, Widget};

use super::settings::{Setting, fields};
use super::{Action, OpenFile, advice};
use crate::packs::Field;
use crate::tui::label::{Label, cells, elide, wrap};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{ClickTargets, FieldView, focus};

const MIN_COLUMN_WIDTH: u16 = 14;
const LINE_NUMBER_WIDTH: u16 = 4;
/// How many skipped lines are listed. The rest are only counted.
const MAX_SKIPS_LISTED: usize = 2;

pub(super) fn render(
    file: &OpenFile,
    body: Rect,
    buf: &mut Buffer,
    targets: &mut ClickTargets<Action>,
    theme: &Theme,
) {
    let body = body.inner(Margin::new(1, 0));
    let notes = wrap(&notes(file).join("\n"), body.width);
    let rows = [Length(0), Fill(1), Length(2), Length(cells(notes.len()).min(body.height / 3))];
    let [_, table, settings_area, notes_area] = body.layout(&Layout::vertical(rows).spacing(1));

    render_table(file, table, buf, targets, theme);
    let settings = Setting::all(&file.preview).split_off(fields(&file.preview).len());
    for (&setting, area) in settings.iter().zip(
        Layout::horizontal(vec![Fill(1); settings.len()]).spacing(1).split(settings_area).iter(),
    ) {
        let [name, value] = area.layout(&Layout::vertical([Length(1); 2]));
        Label::left(setting.name_and_value(&file.preview).0, theme.text(Role::Muted))
            .render(name, buf);
        match file.separator.as_ref().filter(|_| setting == Setting::Separator) {
            Some(field) => FieldView { theme, field }.render(value, buf),
            None => render_setting(file, setting, value, buf, targets, theme),
        }
    }
    if file.separator.is_some() {
        targets.clear();
    }
    Text::from_iter(notes).style(theme.text(Role::Bad)).render(notes_area, buf);
}

/// The error if the file gives no list, and otherwise its warnings and skipped lines.
fn notes(file: &OpenFile) -> Vec<String> {
    match &file.preview.pack {
        Err(error) => vec![advice::for_error(error)],
        Ok(pack) => {
            let skipped = &pack.report().skipped;
            let named = skipped.iter().take(MAX_SKIPS_LISTED).map(advice::for_skipped);
            let more = skipped
                .len()
                .checked_sub(MAX_SKIPS_LISTED + 1)
                .map(|more| format!("Skipped {} more.", more + 1));
            let warnings = pack.report().warnings();
            let warnings =
                warnings.iter().map(|warning| advice::for_warning(warning, &file.preview));
            warnings.chain(named).chain(more).collect()
        }
    }
}

fn render_setting(
    file: &OpenFile,
    setting: Setting,
    area: Rect,
    buf: &mut Buffer,
    targets: &mut ClickTargets<Action>,
    theme: &Theme,
) {
    let (arrows, role) =
        if setting == file.setting { ("▲▼", Role::Accent) } else { ("", Role::Surface) };
    let width = usize::from(area.width).saturating_sub(3);
    let value = elide(&setting.name_and_value(&file.preview).1, cells(width));
    Label::left(format!(" {value:width$}{arrows:2}"), theme.badge(role)).render(area, buf);
    targets.add(area, Action::Click(setting));
    if setting == file.setting {
        focus::mark(area, buf);
    }
}

fn render_table(
    file: &OpenFile,
    area: Rect,
    buf: &mut Buffer,
    targets: &mut ClickTargets<Action>,
    theme: &Theme,
) {
    let (preview, fields) = (&file.preview, fields(&file.preview));
    let count =
        fields.len().min(((area.width - LINE_NUMBER_WIDTH) / (MIN_COLUMN_WIDTH + 1)).into());
    let first = if let Setting::Column(selected) = file.setting {
        (selected + 1).saturating_sub(count)
    } else {
        0
    };
    let widths = [Length(LINE_NUMBER_WIDTH)].into_iter().chain(vec![Fill(1); count]);
    let [roles, rows] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    let columns = Layout::horizontal(widths.clone()).spacing(1).split(roles);

    for (column, &area) in (first..).zip(&columns[1..]) {
        render_setting(file, Setting::Column(column), area, buf, targets, theme);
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
