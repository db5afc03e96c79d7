//! Draws a list as it will be played: the roles of its columns, its puzzles or what was left out,
//! its settings, and any warnings.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::draft::Draft;
use super::settings::Setting;
use super::{Action, advice};
use crate::packs::{Entry, LeftOut, Skipped};
use crate::text::capitalized;
use crate::tui::label::{Label, cells, elide, wrap};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{
    Background, ClickTargets, Field, FieldView, PanelScrollbar, focus, panel,
};

const MIN_COLUMN_WIDTH: u16 = 14;
const LINE_NUMBER_WIDTH: u16 = 7;

pub(super) struct DraftView<'a> {
    pub(super) theme: &'a Theme,
    pub(super) draft: &'a Draft,
    /// The separator, while the host is typing it.
    pub(super) separator: Option<&'a Field>,
}

impl DraftView<'_> {
    pub(super) fn render(&self, body: Rect, buf: &mut Buffer, targets: &mut ClickTargets<Action>) {
        let Self { theme, draft, separator } = *self;
        let body = body.inner(Margin::new(1, 0));
        let notes = wrap(&advice::notes(draft).join("\n"), body.width);
        let heights = [
            Length(1),
            Length(2),
            Fill(1),
            Length(2),
            Length(cells(notes.len()).min(body.height / 3)),
        ];
        let [_, columns, rows, settings_area, notes_area] = body.layout(&Layout::vertical(heights));

        self.render_columns(columns, buf, targets);
        self.render_rows(rows, buf, targets);
        let settings = Setting::of_whole_list(draft);
        let areas =
            Layout::horizontal(vec![Fill(1); settings.len()]).spacing(1).split(settings_area);
        for (&setting, area) in settings.iter().zip(areas.iter()) {
            let [name, value] = area.layout(&Layout::vertical([Length(1); 2]));
            Label::left(setting.name_and_value(draft).0, theme.text(Role::Muted)).render(name, buf);
            match separator.filter(|_| setting == Setting::Separator) {
                Some(field) => FieldView { theme, field }.render(value, buf),
                None => self.render_setting(setting, value, buf, targets),
            }
        }
        if separator.is_some() {
            targets.clear();
        }
        Text::from_iter(notes).style(theme.text(Role::Bad)).render(notes_area, buf);
    }

    fn render_setting(
        &self,
        setting: Setting,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
    ) {
        let is_selected = setting == self.draft.selected;
        let (arrows, role) =
            if is_selected { ("▲▼", Role::Accent) } else { ("", Role::Surface) };
        let width = usize::from(area.width).saturating_sub(3);
        let value = elide(&setting.name_and_value(self.draft).1, cells(width));
        Label::left(format!(" {value:width$}{arrows:2}"), self.theme.badge(role)).render(area, buf);
        targets.add(area, Action::Click(setting));
        if is_selected {
            focus::mark(area, buf);
        }
    }

    /// Draws the first cell of each column, and below it the column's role.
    fn render_columns(&self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets<Action>) {
        let samples = self.draft.table().map_or(&[][..], |table| &table.samples);
        let count = samples.len().min((area.width / (MIN_COLUMN_WIDTH + 1)).into());
        let selected = if let Setting::Column(column) = self.draft.selected { column } else { 0 };
        let first = (selected + 1).saturating_sub(count);
        let areas = Layout::horizontal(vec![Fill(1); count]).spacing(1).split(area);
        for (column, area) in (first..).zip(areas.iter()) {
            let [sample, role] = area.layout(&Layout::vertical([Length(1); 2]));
            let of_all =
                if count < samples.len() { format!("/{}", samples.len()) } else { String::new() };
            let text = format!("{}{of_all}: {}", column + 1, samples[column]);
            Label::left(text, self.theme.text(Role::Muted)).render(sample, buf);
            self.render_setting(Setting::Column(column), role, buf, targets);
        }
    }

    fn render_rows(&self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets<Action>) {
        let Self { theme, draft, .. } = *self;
        let (title, names) = if draft.shows_left_out {
            ("Left out", ["Line", "Text", "Why", ""])
        } else {
            ("As it will be played", ["Line", "Puzzle", "Hint", "Category"])
        };
        let inside = panel(theme, title, area, buf);
        let last_share = if draft.shows_left_out { Length(0) } else { Fill(2) };
        let columns = Layout::horizontal([Length(LINE_NUMBER_WIDTH), Fill(3), Fill(3), last_share])
            .spacing(1);
        let (total, visible) = (draft.row_count(), inside.height.saturating_sub(1));
        let first = draft.scroll.follow(draft.selected_row, visible, total);

        let mut lines = inside.rows();
        for (name, &area) in
            names.into_iter().zip(columns.split(lines.next().unwrap_or_default()).iter())
        {
            Label::left(name, theme.text(Role::Muted)).render(area, buf);
        }
        for (row, line) in (first..total).zip(lines) {
            let mut styles = [
                theme.text(Role::Muted),
                theme.bold(Role::Text),
                theme.text(Role::Text),
                theme.text(Role::Text),
            ];
            let mut texts = self.row_texts(row);
            if row == draft.selected_row && draft.selected == Setting::Rows {
                Background::new(theme, Role::Surface).render(line, buf);
                focus::mark(line, buf);
                (texts[0], styles[0]) = (format!("▶ {}", texts[0]), theme.bold(Role::Accent));
            }
            for ((text, style), &area) in
                texts.into_iter().zip(styles).zip(columns.split(line).iter())
            {
                Label::left(text, style).render(area, buf);
            }
            targets.add(line, Action::ClickRow(row));
        }
        PanelScrollbar { theme, first, visible: visible.into(), total }.render(area, buf);
    }

    fn row_texts(&self, row: usize) -> [String; 4] {
        let (draft, Ok(pack)) = (self.draft, &self.draft.preview.pack) else {
            return Default::default();
        };
        if !draft.shows_left_out {
            let index = draft.puzzles[row];
            let Entry { phrase, hint, category, place } = pack.entries()[index].clone();
            let group: Vec<_> =
                category.into_iter().chain(place.map(|at| format!("({at})"))).collect();
            let line = pack.report().puzzle_spans[index].line.to_string();
            return [line, phrase, hint.unwrap_or_default(), group.join(" ")];
        }
        let line_text = |span| draft.preview.reading.line(span);
        let (line, text, why) = match &draft.left_out[row] {
            LeftOut::Column(number, first) => {
                (None, first.clone(), format!("all of column {number} is not used"))
            }
            LeftOut::Line(span, what) => (Some(span), line_text(*span), (*what).to_owned()),
            LeftOut::Skipped(Skipped { span, reason, entry }) => {
                let phrase = entry
                    .as_ref()
                    .map(|entry| entry.phrase.clone())
                    .filter(|text| !text.is_empty());
                (Some(span), phrase.unwrap_or_else(|| line_text(*span)), reason.to_string())
            }
        };
        [
            line.map(|span| span.line.to_string()).unwrap_or_default(),
            text,
            capitalized(&why),
            String::new(),
        ]
    }
}
