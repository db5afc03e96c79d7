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
use crate::tui::label::{Label, cells, wrap};
use crate::tui::stage::Stage;
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{
    Background, ClickTargets, Field, FieldView, PanelScrollbar, Picker, focus, panel, text_row,
};

/// The width of the longest role, which is between two arrows.
const ROLE_WIDTH: u16 = 8;
const LINE_NUMBER_WIDTH: u16 = 7;

pub(super) struct DraftView<'a> {
    pub(super) theme: &'a Theme,
    pub(super) stage: Stage,
    pub(super) draft: &'a Draft,
    /// The separator, while the host is typing it.
    pub(super) separator: Option<&'a Field>,
}

impl DraftView<'_> {
    pub(super) fn render(&self, body: Rect, buf: &mut Buffer, targets: &mut ClickTargets<Action>) {
        let Self { theme, stage, draft, separator } = *self;
        let body = body.inner(Margin::new((!stage.is_narrow()).into(), 0));
        let (notes, settings) =
            (wrap(&advice::notes(draft).join("\n"), body.width), Setting::of_whole_list(draft));
        let (height, per_line) =
            (1 + stage.control.height, if stage.is_narrow() { 2 } else { settings.len() });
        let heights = [
            Length((stage.control.height == 1).into()),
            Length(height),
            Fill(1),
            Length(height * cells(settings.len().div_ceil(per_line))),
            Length(cells(notes.len()).min(body.height / 4)),
        ];
        let [_, columns, rows, below, notes_area] = body.layout(&Layout::vertical(heights));

        self.render_columns(columns, buf, targets);
        self.render_rows(rows, buf, targets);
        let line = Layout::horizontal(vec![Fill(1); per_line]).spacing(1);
        let lines = below
            .rows()
            .step_by(height.into())
            .map(|row| Rect { height, ..row }.intersection(below));
        for (&setting, area) in settings.iter().zip(lines.flat_map(|row| line.split(row).to_vec()))
        {
            self.render_setting(setting, setting.name_and_value(draft).0, area, buf, targets);
        }
        if separator.is_some() {
            targets.cover(body);
        }
        Text::from_iter(notes).style(theme.text(Role::Bad)).render(notes_area, buf);
    }

    /// Draws a heading, and below it the setting's value between its arrows.
    fn render_setting(
        &self,
        setting: Setting,
        heading: &str,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
    ) {
        let (theme, is_selected) = (self.theme, setting == self.draft.selected);
        let [top, area] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        Label::left(heading, theme.text(Role::Muted)).render(top, buf);
        if let Some(field) = self.separator.filter(|_| setting == Setting::Separator) {
            return FieldView { theme, field }.render(text_row(area), buf);
        }
        let (role, value) = (
            if is_selected { Role::Accent } else { Role::Surface },
            &setting.name_and_value(self.draft).1,
        );
        let picker = Picker { stage: self.stage, name: heading, value, style: theme.badge(role) };
        Background::new(theme, role).render(area, buf);
        targets.add(
            picker.areas(area)[1],
            format!("{heading}: {value}"),
            Action::Click(setting, 0),
        );
        targets.render(picker, area, buf, |step| Action::Click(setting, step));
        if is_selected {
            focus::mark(text_row(area), buf);
        }
    }

    /// Draws the first cell of each column, and below it the column's role.
    fn render_columns(&self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets<Action>) {
        let samples = self.draft.table().map_or(&[][..], |table| &table.samples);
        let count = samples
            .len()
            .min((area.width / (ROLE_WIDTH + self.stage.control.width.max(2) * 2 + 1)).into());
        let selected = if let Setting::Column(column) = self.draft.selected { column } else { 0 };
        let first = (selected + 1).saturating_sub(count);
        let areas = Layout::horizontal(vec![Fill(1); count]).spacing(1).split(area);
        for (column, area) in (first..).zip(areas.iter()) {
            let of_all =
                if count < samples.len() { format!("/{}", samples.len()) } else { String::new() };
            let text = format!("{}{of_all}: {}", column + 1, samples[column]);
            self.render_setting(Setting::Column(column), &text, *area, buf, targets);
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
        let numbers = Length(if self.stage.is_narrow() { 4 } else { LINE_NUMBER_WIDTH });
        let columns = Layout::horizontal([numbers, Fill(3), Fill(3), last_share]).spacing(1);
        let (total, height) = (draft.row_count(), self.stage.control.height);
        let visible = inside.height.saturating_sub(1) / height;
        let first = draft.rows.first_in_view(visible.into(), total);

        let mut lines = inside.rows();
        for (name, &area) in
            names.into_iter().zip(columns.split(lines.next().unwrap_or_default()).iter())
        {
            Label::left(name, theme.text(Role::Muted)).render(area, buf);
        }
        for (row, line) in (first..total).zip(lines.step_by(height.into()).take(visible.into())) {
            let (control, line) = (Rect { height, ..line }, text_row(Rect { height, ..line }));
            let mut styles = [
                theme.text(Role::Muted),
                theme.bold(Role::Text),
                theme.text(Role::Text),
                theme.text(Role::Text),
            ];
            let mut texts = self.row_texts(row);
            targets.add(control, texts[1..].join(" ").trim(), Action::ClickRow(row));
            if row == draft.rows.selected && draft.selected == Setting::Rows {
                Background::new(theme, Role::Surface).render(line, buf);
                focus::mark(line, buf);
                (texts[0], styles[0]) = (format!("▶ {}", texts[0]), theme.bold(Role::Accent));
            }
            for ((text, style), &area) in
                texts.into_iter().zip(styles).zip(columns.split(line).iter())
            {
                Label::left(text, style).render(area, buf);
            }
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
