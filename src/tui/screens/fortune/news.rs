//! The line of news below the board: whose turn it is, what has just happened, and what is being
//! played for.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::URGENT_SECONDS;
use super::animation::MoveAnimation;
use super::view::View;
use crate::games::fortune::{Format, Phase, Segment};
use crate::narration;
use crate::tui::art::banner::{TextBox, TextBoxes};
use crate::tui::art::large_text::{self, LINE_ROWS};
use crate::tui::theme::Role;
use crate::tui::widgets::Headline;

/// The columns around each part of the line.
const PADDING: u16 = 6;

impl View<'_> {
    /// Whether the tiles of a solved puzzle are still turning. The turn and the value are then over.
    fn is_revealing_answer(self) -> bool {
        matches!(self.screen.current_animation(), Some(MoveAnimation::Tiles { .. }))
            && self.session.game().board().is_complete()
    }

    /// The amount being played for, the bonus clock or the lives left, with its colour.
    pub(super) fn value(self) -> (String, Role) {
        let (game, phrases) = (self.game, self.wording.phrases);
        let amount = match (game.phase(), game.segment(), self.session.bonus_clock()) {
            _ if self.is_revealing_answer() => None,
            (Phase::BonusGuess, _, Some(seconds)) => {
                let role = if seconds <= URGENT_SECONDS { Role::Bad } else { Role::Text };
                return (format!("0:{seconds:02}"), role);
            }
            (
                &(Phase::Letter(value) | Phase::FinalLetter(value) | Phase::FinalSolve(value)),
                ..,
            ) => Some(value),
            (Phase::Offer(_), ..) => return (phrases.risk_it.clone(), Role::Accent),
            (Phase::Turn, ..) if game.format() == Format::Daily => {
                return (narration::daily::lives(game.lives()), Role::Text);
            }
            (Phase::Turn, ..) if game.is_on_express() => {
                return (phrases.express.clone(), Role::Good);
            }
            (Phase::TossUp | Phase::Buzzed, Segment::TossUp(toss_up), _) => Some(toss_up.prize()),
            // The header has it too, and a narrow screen needs the whole line for the verdict.
            (Phase::Word, ..) if self.cx.stage().is_narrow() => None,
            (Phase::Word, ..) => return (narration::practice::progress(game), Role::Muted),
            (Phase::Race, ..) => Some(game.race_value()),
            _ => None,
        };
        (amount.map(|amount| self.wording.amount(amount)).unwrap_or_default(), Role::Good)
    }

    /// The ways to say whose turn it is, best first. In pixels, the cards say it large already.
    fn turn_labels(self) -> Vec<String> {
        let game = self.game;
        let has_no_turn = matches!(
            game.phase(),
            Phase::TossUp | Phase::Race | Phase::Break { .. } | Phase::Over { .. }
        );
        let is_alone = game.players().len() == 1 || game.segment() == Segment::Bonus;
        if has_no_turn || is_alone || self.is_revealing_answer() || self.cx.pictures().has_pixels()
        {
            return vec![String::new()];
        }
        vec![game.current().name().to_owned(), format!("▶ {}", game.turn().0 + 1)]
    }

    /// The ways to say what has just happened, longest first, and their colour.
    fn news(self) -> (Vec<String>, Role) {
        let Self { screen, game, cx, .. } = self;
        let (typed, message) = (screen.answer.text(), screen.visible_message(cx));
        if game.format().is_practice() {
            let first_sentence = message.split_inclusive(". ").next().unwrap_or_default();
            ([message, first_sentence].map(str::to_owned).into(), screen.tone)
        } else if self.is_answering() && !typed.is_empty() {
            (vec![typed.to_owned()], Role::Accent)
        } else if game.segment() == Segment::Bonus && !game.is_over() {
            let [free, picked] = self.wording.bonus_letters(game);
            (vec![format!("{free} / {picked}"), picked], Role::Text)
        } else if self.is_answering() || message.is_empty() {
            (Vec::new(), Role::Text)
        } else {
            let first_sentence = message.split_inclusive(". ").next().unwrap_or_default();
            let without_name = screen.headline.split(':').next().unwrap_or_default();
            (
                [message, first_sentence, &screen.headline, without_name].map(str::to_owned).into(),
                screen.tone,
            )
        }
    }

    fn text_width(self, text: &str, area: Rect) -> u16 {
        let text = text.trim_end_matches(['.', ' ']);
        if text.is_empty() {
            0
        } else {
            large_text::columns(text, area.height, self.cx.pictures()) + PADDING
        }
    }

    /// The turn, the news and the value that fit in `area` in large text. The news is shortened first,
    /// and then the name becomes the team's number. With too few rows, there are none.
    pub(super) fn large_news(self, area: Rect) -> Option<[String; 3]> {
        let (turns, (mut wordings, _), (value, _)) =
            (self.turn_labels(), self.news(), self.value());
        wordings.push(String::new());
        let choices = turns.iter().flat_map(|turn| {
            // The news may have the value in it already.
            wordings
                .iter()
                .map(|news| [turn.as_str(), news, if news.contains(&value) { "" } else { &value }])
        });
        let fits = |texts: &[&str; 3]| {
            texts.iter().map(|text| self.text_width(text, area)).sum::<u16>() <= area.width
        };
        let is_tall_enough =
            area.height >= if self.cx.pictures().has_pixels() { 2 } else { LINE_ROWS };
        let with_news_first = choices.sorted_by_key(|[_, news, _]| news.is_empty());
        with_news_first.filter(|_| is_tall_enough).find(fits).map(|texts| texts.map(str::to_owned))
    }

    pub(super) fn render_news(self, area: Rect, buf: &mut Buffer) {
        let (pictures, (_, news_role), (value, value_role)) =
            (self.cx.pictures(), self.news(), self.value());
        let is_bonus = self.game.segment() == Segment::Bonus && !self.game.is_over();
        let large = self.large_news(area).filter(|[_, news, _]| !(is_bonus && news.is_empty()));
        let Some([turn, news, value]) = large else {
            // The message is at the bottom of the screen, but the bonus round's letters are not.
            let [letters, side] =
                area.layout(&Layout::horizontal([Fill(2 * u16::from(is_bonus)), Fill(1)]));
            Headline::new(pictures, &self.wording.bonus_letters(self.game).join("  "), Role::Text)
                .render_clearly(letters, buf);
            return Headline::new(pictures, &value, value_role).render(side, buf);
        };
        let widths = [&turn, &news, &value].map(|text| self.text_width(text, area));
        // The name's plate grows by up to a quarter, which lets its letters be wider.
        let plate = widths[0] + (widths[0] / 4).min(area.width.saturating_sub(widths.iter().sum()));
        let [turn_area, news_area, value_area] =
            area.layout(&Layout::horizontal([Length(plate), Fill(widths[1]), Fill(widths[2])]));
        let inside = |area: Rect| {
            area.inner(Margin::new(PADDING / 2, 0)).centered_vertically(Length(LINE_ROWS))
        };

        let team = if pictures.theme().has_color() {
            Role::team(self.game.turn().0)
        } else {
            Role::Active
        };
        let strip = Rect { width: turn_area.width.min(2), ..turn_area };
        let texts = vec![(inside(Rect { x: turn_area.x + 1, ..turn_area }), turn)];
        let plate = TextBox { area: turn_area, role: Role::Surface, is_lit: false, texts };
        let strip = TextBox { area: strip, role: team, is_lit: false, texts: Vec::new() };
        pictures.draw(TextBoxes(vec![plate, strip]), turn_area, buf);
        Headline::new(pictures, news.trim_end_matches(['.', ' ']), news_role)
            .render(inside(news_area), buf);
        Headline::new(pictures, &value, value_role).render(inside(value_area), buf);
    }
}
