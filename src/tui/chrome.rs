//! What surrounds every screen: the header, the message lines and the footer.

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Context;
use super::context::Notice;
use super::draw::{Click, Painter, cells, centered, inset, row, split_left, split_top, wrap};
use super::keys::Hint;
use super::theme::Role;
use crate::profile::SaveState;

pub(super) const SMALLEST: Size = Size::new(80, 24);
/// Beyond this a frame costs more and shows no more.
const LARGEST: Size = Size::new(200, 60);

/// What a screen says around its picture.
#[derive(Clone, Debug, Default)]
pub(super) struct Captions {
    pub(super) title: &'static str,
    pub(super) subtitle: String,
    /// For the right of the header.
    pub(super) status: String,
    /// What has just happened.
    pub(super) message: String,
    /// Whether that is cause for joy.
    pub(super) is_good_news: bool,
    /// What the player can do now.
    pub(super) prompt: String,
}

pub(super) fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

/// The part of the terminal that is drawn on.
pub(super) fn stage(area: Rect) -> Rect {
    centered(area, LARGEST.width, LARGEST.height)
}

/// The part of the stage that is the screen's own.
pub(super) fn body(area: Rect) -> Rect {
    let stage = stage(area);
    split_top(split_top(stage, 1).1, stage.height.saturating_sub(4)).0
}

pub(super) fn render(
    painter: &mut Painter,
    stage: Rect,
    captions: &Captions,
    hints: &[Hint],
    cx: &Context,
) {
    let (_, below) = split_top(stage, stage.height.saturating_sub(3));
    header(painter, row(stage, 0), captions, cx);
    messages(painter, inset(split_top(below, 2).0, 1, 0), captions, cx);
    footer(painter, row(below, 2), hints);
}

fn header(painter: &mut Painter, area: Rect, captions: &Captions, cx: &Context) {
    let theme = painter.theme;
    painter.clear(area, Role::Surface);
    let mut title =
        Line::from(Span::styled(captions.title.to_uppercase(), theme.bold(Role::Accent)));
    if !captions.subtitle.is_empty() {
        title.push_span(Span::styled(format!(" · {}", captions.subtitle), theme.text(Role::Text)));
    }
    let save_state = match cx.arcade.save_state() {
        SaveState::Saved => Span::default(),
        SaveState::Guest => Span::styled("guest", theme.text(Role::Muted)),
        SaveState::NotSaved(_) => Span::styled(" not saved ", theme.badge(Role::Bad)),
    };
    let gap = if captions.status.is_empty() { "" } else { "  " };
    let status = Span::styled(format!("{gap}{}", captions.status), theme.bold(Role::Text));
    painter.line(inset(area, 1, 0), title);
    painter.line(inset(area, 1, 0), Line::from(vec![save_state, status]).right_aligned());
}

fn messages(painter: &mut Painter, area: Rect, captions: &Captions, cx: &Context) {
    let theme = painter.theme;
    let (message, role) = match &cx.notice {
        Some(Notice::Refusal(reason)) => (reason, Role::Bad),
        Some(Notice::News(news)) => (news, Role::Text),
        None if captions.is_good_news => (&captions.message, Role::Good),
        None => (&captions.message, Role::Text),
    };
    let lines = wrap(message, area.width);
    painter.center(area, lines.first().map_or("", String::as_str), theme.bold(role));
    match lines.get(1..).unwrap_or_default() {
        [] => painter.center(row(area, 1), &captions.prompt, theme.text(Role::Accent)),
        // A long message runs on into the prompt's line, and a refusal takes it over.
        rest if cx.notice.is_some() => {
            painter.center(row(area, 1), &rest.join(" "), theme.bold(role));
        }
        rest => {
            let rest = Span::styled(rest.join(" ") + " ", theme.bold(role));
            let prompt = Span::styled(&captions.prompt, theme.text(Role::Accent));
            painter.line(row(area, 1), Line::from(vec![rest, prompt]).centered());
        }
    }
}

/// Shows the keys that work now. Help and Esc keep their place at the right; of the others,
/// as many as fit.
fn footer(painter: &mut Painter, area: Rect, hints: &[Hint]) {
    painter.clear(area, Role::Surface);
    let width = |hint: &Hint| cells(hint.keys.label.width() + hint.name.width() + 3);
    let is_fixed = |hint: &&Hint| matches!(hint.keys.clicked(), Some(KeyCode::Esc | KeyCode::F(1)));
    let (fixed, others): (Vec<&Hint>, Vec<&Hint>) =
        hints.iter().filter(|hint| hint.works && hint.in_footer).partition(is_fixed);
    let fixed_width: u16 = fixed.iter().map(|hint| width(hint)).sum();
    let (left, right) = split_left(area, area.width.saturating_sub(fixed_width));
    for (mut room, hints) in [(left, others), (right, fixed.into_iter().rev().collect())] {
        for hint in hints {
            if width(hint) > room.width {
                continue;
            }
            let place;
            (place, room) = split_left(room, width(hint));
            let keys =
                Span::styled(format!(" {} ", hint.keys.label), painter.theme.bold(Role::Accent));
            let name = Span::styled(hint.name.as_ref(), painter.theme.text(Role::Muted));
            painter.line(place, vec![keys, name]);
            if let Some(key) = hint.keys.clicked() {
                painter.target(place, Click::Key(key));
            }
        }
    }
}

pub(super) fn too_small(painter: &mut Painter, area: Rect) {
    let Size { width, height } = SMALLEST;
    let text = format!(
        "Too small: spincade needs {width}x{height}, and this window is {}x{}.\nThe game waits.",
        area.width, area.height
    );
    let lines = wrap(&text, area.width);
    let area = centered(area, area.width, cells(lines.len()));
    for (line, index) in lines.iter().zip(0..) {
        painter.center(row(area, index), line, painter.theme.bold(Role::Text));
    }
}
