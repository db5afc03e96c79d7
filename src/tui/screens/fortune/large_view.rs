//! Draws what surrounds the board in the large layouts: the heading, the hint and the line of news.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::areas::Areas;
use super::view::View;
use crate::games::fortune::{Phase, Segment};
use crate::tui::art::banner::{TextBox, TextBoxes};
use crate::tui::art::large_text::{LINE_ROWS, line_width};
use crate::tui::label::WrappedText;
use crate::tui::theme::Role;
use crate::tui::widgets::Headline;

/// The columns around each part of the line of news.
const PADDING: u16 = 6;

impl View<'_> {
    /// Draws the category and the hint. A hint that is shown takes the heading, if it fits there.
    pub(super) fn render_large_heading(self, areas: Areas, buf: &mut Buffer) {
        let (pictures, hint) = (self.cx.pictures(), self.shown_hint());
        let fits =
            |text: &&str| !areas.category.is_empty() && line_width(text) <= areas.category.width;
        if let Some(hint) = hint {
            let (text, style) = (&self.wording.hint(hint), pictures.theme().bold(Role::Text));
            WrappedText { text, style }.render(areas.hint, buf);
        }
        if let Some(hint) = hint.filter(fits) {
            Headline::new(pictures, hint, Role::Text).render(areas.category, buf);
        } else if fits(&self.category_name()) {
            return self.category().render(areas.category, buf);
        }
        self.render_category_on_frame(areas.board, buf);
    }

    /// Draws whose turn it is, what has just happened, and `value`, side by side in large text. If
    /// they do not fit, the news is shortened first, and then the name becomes the team's number.
    pub(super) fn render_news(self, value: Option<(String, Role)>, areas: Areas, buf: &mut Buffer) {
        let (pictures, area) = (self.cx.pictures(), areas.message);
        let (value, value_role) = value.unwrap_or((String::new(), Role::Text));
        if area.height < LINE_ROWS {
            return Headline::new(pictures, &value, value_role).render(area, buf);
        }
        let ((wordings, role), turns) = (self.news(areas), self.turn_labels());
        let width = |text: &str| if text.is_empty() { 0 } else { line_width(text) + PADDING };
        let mut choices = turns.iter().flat_map(|turn| {
            // The news may have the value in it already.
            wordings
                .iter()
                .map(|news| [turn.as_str(), news, if news.contains(&value) { "" } else { &value }])
        });
        let fits =
            |texts: &[&str; 3]| texts.iter().map(|text| width(text)).sum::<u16>() <= area.width;
        let texts @ [turn, news, value] =
            choices.find(fits).unwrap_or([&turns[turns.len() - 1], "", &value]);
        // The name's plate grows by up to a quarter, which lets its letters be wider.
        let spare = area.width.saturating_sub(texts.map(width).iter().sum());
        let plate_width = width(turn) + (width(turn) / 4).min(spare);
        let widths = [Length(plate_width), Fill(width(news).max(1)), Fill(width(value))];
        let [turn_area, news_area, value_area] = area.layout(&Layout::horizontal(widths));
        let inside = |area: Rect| {
            area.inner(Margin::new(PADDING / 2, 0)).centered_vertically(Length(LINE_ROWS))
        };

        let team = if pictures.theme().has_color() {
            Role::team(self.game.turn().0)
        } else {
            Role::Active
        };
        let strip = Rect { width: turn_area.width.min(2), ..turn_area };
        let texts = vec![(inside(Rect { x: turn_area.x + 1, ..turn_area }), turn.to_owned())];
        let plate = TextBox { area: turn_area, role: Role::Surface, is_lit: false, texts };
        let strip = TextBox { area: strip, role: team, is_lit: false, texts: Vec::new() };
        pictures.draw(TextBoxes(vec![plate, strip]), turn_area, buf);
        Headline::new(pictures, news, role).render(inside(news_area), buf);
        Headline::new(pictures, value, value_role).render(inside(value_area), buf);
    }

    /// The ways to say whose turn it is, best first. There is one empty way if it is nobody's turn.
    fn turn_labels(self) -> Vec<String> {
        let game = self.game;
        match game.phase() {
            Phase::TossUp | Phase::Race | Phase::Break { .. } | Phase::Over { .. } => {
                vec![String::new()]
            }
            _ if game.players().len() == 1 || game.segment() == Segment::Bonus => {
                vec![String::new()]
            }
            _ => vec![game.current().name().to_owned(), format!("▶ {}", game.turn().0 + 1)],
        }
    }

    /// The ways to say what has just happened, longest first, and their colour.
    fn news(self, areas: Areas) -> (Vec<String>, Role) {
        let Self { screen, game, cx, .. } = self;
        let (mut wordings, mut role) = (Vec::new(), Role::Text);
        if self.is_answering() && !screen.answer.text().is_empty() {
            (wordings, role) = (vec![screen.answer.text().to_owned()], Role::Accent);
        }
        // In a race the cards show the marks, and the hint is what the teams work from.
        let is_hint_wanted = *game.phase() == Phase::Race && areas.category.is_empty();
        wordings.extend(self.shown_hint().filter(|_| is_hint_wanted).map(str::to_owned));
        let message = screen.visible_message(cx);
        if game.segment() == Segment::Bonus && !game.is_over() {
            let [free, picked] = self.wording.bonus_letters(game);
            wordings.extend([format!("{free} / {picked}"), picked]);
        } else if self.is_answering() || message.is_empty() {
            wordings.push(String::new());
        } else {
            let first_sentence = message.split(". ").next().unwrap_or_default();
            let without_name = screen.headline.split(':').next().unwrap_or_default();
            let shorter = [message, first_sentence, &screen.headline, without_name];
            role = if wordings.is_empty() { screen.tone } else { role };
            wordings.extend(shorter.map(|text| text.trim_end_matches('.').to_owned()));
        }
        (wordings, role)
    }
}
