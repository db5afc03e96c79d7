//! Draws the Wheel of Fortune screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::animation::{ENVELOPE_SECONDS, MoveAnimation};
use super::areas::Areas;
use super::host::HostPanel;
use super::large_layout::large_layout;
use super::{Action, FortuneScreen, URGENT_SECONDS};
use crate::arcade::{Awaited, FortuneSession};
use crate::games::fortune::{Format, Game, Phase, Segment};
use crate::narration::{self, Wording};
use crate::tui::art::banner::BannerKind;
use crate::tui::art::large_text::LINE_ROWS;
use crate::tui::art::motion::progress;
use crate::tui::context::Context;
use crate::tui::label::{Label, WrappedText, cells, wrap};
use crate::tui::theme::Role;
use crate::tui::widgets::{
    Banner, Board, Cards, ClickTargets, Confetti, Envelope, FieldView, Headline, Letters, Wheel,
};

const ANSWER_WIDTH: u16 = 74;

/// Everything that is needed to draw one frame.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) screen: &'a FortuneScreen,
    pub(super) session: &'a FortuneSession,
    /// The game to draw. While a result is hidden, this is the game from before the move.
    pub(super) game: &'a Game,
    pub(super) wording: Wording<'a>,
    pub(super) cx: &'a Context,
}

impl<'a> View<'a> {
    pub(super) fn render(self, body: Rect, buf: &mut Buffer, targets: &mut ClickTargets<Action>) {
        let Self { screen, game, wording, cx, .. } = self;
        let (pictures, animation, latest) =
            (cx.pictures(), screen.current_animation(), self.session.game());
        let mut tiles = match animation {
            Some(MoveAnimation::Envelope) => latest.board().tiles(),
            _ if screen.shows_answer => game.board().answer(),
            _ => game.board().tiles(),
        };
        let motions =
            animation.map(|animation| animation.turn_tiles(&mut tiles, cx.animation_elapsed()));
        let frame = match animation {
            Some(MoveAnimation::Banner { kind: BannerKind::Win, .. }) => Role::WedgeTop,
            Some(MoveAnimation::Banner { .. }) => Role::Red,
            _ => Role::Board,
        };
        let board = Board { pictures, tiles: &tiles, motions: &motions.unwrap_or_default(), frame };
        let large = large_layout(body, board, game);
        let mut areas = large.unwrap_or_else(|| Areas::new(body, board, self.category(), game));
        if let Some(host) = &screen.host {
            return self.render_with_panel(host, board, areas, body, buf, targets);
        } else if large.is_none() && game.segment() == Segment::Bonus && !game.is_over() {
            areas = areas.for_bonus_round();
        }

        let mut wheel = Wheel::fortune(pictures, &game.wheel(), wording).at(game.shown_wedge());
        let mut value = self.value();
        if let Some(MoveAnimation::Spin(turn)) = animation {
            wheel = wheel.spinning(turn.from, turn.to, cx.animation_elapsed());
            let role = if wheel.has_landed() { Role::Accent } else { Role::Text };
            let pointed_at = (wheel.under_pointer().label.clone(), role);
            // The smallest width, in cells, at which every label on the wheel can be read.
            let min_legible_width = if game.is_show() || pictures.has_pixels() { 58 } else { 42 };
            if large.is_some() || areas.side.width.min(areas.side.height * 2) < min_legible_width {
                return self.render_wheel_alone(wheel, &pointed_at, body, areas.cards, buf);
            }
            value = Some(pointed_at);
        }
        if large.is_some() {
            board.render_with_large_letters(areas.board, buf);
            self.render_large_heading(areas, buf);
            self.render_news(value, areas, buf);
            self.render_side(wheel, areas.side, buf);
        } else {
            if let Some((text, role)) = &value {
                areas = areas.with_value(game);
                Headline::new(pictures, text, *role).render(areas.value, buf);
            }
            board.render(areas.board, buf);
            self.render_around_board(areas, wheel, buf);
        }
        self.render_letters(areas.letters, buf, targets);
        let cards = Cards { pictures, game, wording };
        cards.render(areas.cards, buf);
        for (seat, card) in cards.areas(areas.cards) {
            match self.session.awaited() {
                Awaited::Buzz => targets.add(card, Action::Buzz(seat)),
                Awaited::Mark => targets.add(card, Action::Mark(seat)),
                _ => {}
            }
        }

        match animation {
            Some(MoveAnimation::Envelope) if areas.side.height < areas.board.height => {
                self.envelope().render(areas.board, buf);
            }
            Some(&MoveAnimation::Banner { kind, ref title, amount, .. }) => {
                let elapsed = cx.animation_elapsed();
                if kind == BannerKind::Win {
                    Confetti { pictures, elapsed }.render(body, buf);
                }
                Banner { pictures, kind, title, amount, wording, elapsed }.render(areas.below, buf);
            }
            _ => {}
        }
    }

    /// Draws the host's panel below the board. The board shrinks if both do not fit.
    fn render_with_panel(
        self,
        host: &HostPanel,
        board: Board,
        mut areas: Areas,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
    ) {
        let is_large = !areas.hint.is_empty();
        if areas.below.height < HostPanel::ROWS {
            [areas.board, areas.below] =
                body.layout(&Layout::vertical([Fill(1), Length(HostPanel::ROWS)]));
        } else {
            self.category().render(areas.category, buf);
        }
        let [cards, panel] =
            areas.below.layout(&Layout::vertical([Fill(1), Length(HostPanel::ROWS)]));
        let board_area = Rect { x: body.x + 2, width: body.width.saturating_sub(4), ..areas.board };
        if is_large {
            board.render_with_large_letters(board_area, buf);
        } else {
            board.render(areas.board, buf);
        }
        if cards.height >= 4 {
            let cards = cards.centered_vertically(Length(if Cards::needs_two_rows(self.game) {
                4
            } else {
                2
            }));
            Cards { pictures: board.pictures, game: self.game, wording: self.wording }
                .render(cards, buf);
        }
        host.render(panel, buf, targets, self.session, self.cx.theme(), self.wording.unit);
    }

    pub(super) fn category(self) -> Headline<'a> {
        Headline::new(self.cx.pictures(), self.category_name(), Role::Accent)
    }

    pub(super) fn category_name(self) -> &'a str {
        self.game.board().puzzle().category.as_deref().unwrap_or_default()
    }

    /// The text and colour for the value area, such as the amount being played for, the bonus clock
    /// or the lives left.
    fn value(self) -> Option<(String, Role)> {
        let amount = match (self.game.phase(), self.game.segment(), self.session.bonus_clock()) {
            (Phase::BonusGuess, _, Some(seconds)) => {
                return Some((
                    format!("0:{seconds:02}"),
                    if seconds <= URGENT_SECONDS { Role::Bad } else { Role::Text },
                ));
            }
            (
                &(Phase::Letter(value) | Phase::FinalLetter(value) | Phase::FinalSolve(value)),
                ..,
            ) => value,
            (Phase::Offer(_), ..) => {
                return Some((self.wording.phrases.risk_it.clone(), Role::Accent));
            }
            (Phase::Turn, ..) if self.game.format() == Format::Daily => {
                return Some((narration::daily::lives(self.game.lives()), Role::Text));
            }
            (Phase::Turn, ..) if self.game.is_on_express() => {
                return Some((self.wording.phrases.express.clone(), Role::Good));
            }
            (Phase::TossUp | Phase::Buzzed, Segment::TossUp(toss_up), _) => toss_up.prize(),
            (Phase::Race, ..) => self.game.race_value(),
            _ => return None,
        };
        Some((self.wording.amount(amount), Role::Good))
    }

    fn envelope(self) -> Envelope<'a> {
        let opened = match self.screen.current_animation() {
            Some(MoveAnimation::Envelope) => {
                progress(self.cx.animation_elapsed(), ENVELOPE_SECONDS)
            }
            _ => self.game.is_over().into(),
        };
        let prize = self.session.game().bonus_prize().filter(|_| opened > 0.0);
        let prize = prize.map(|prize| self.wording.amount(prize)).unwrap_or_default();
        Envelope { pictures: self.cx.pictures(), opened, prize }
    }

    /// Draws the wheel at rest or, in the bonus round, the envelope.
    fn render_side(self, wheel: Wheel, side: Rect, buf: &mut Buffer) {
        if self.game.segment() == Segment::Bonus {
            self.envelope().render(side, buf);
        } else {
            wheel.render(side, buf);
        }
    }

    /// The puzzle's hint, if it has been asked for or the puzzle is over.
    pub(super) fn shown_hint(self) -> Option<&'a str> {
        let is_shown = (self.game.is_hint_shown() || self.game.board().is_complete())
            && !matches!(
                self.screen.current_animation(),
                Some(MoveAnimation::Spin(_) | MoveAnimation::Envelope)
            );
        self.game.board().puzzle().hint.as_deref().filter(|_| is_shown)
    }

    /// Draws the category, the latest message, and the wheel or the envelope. A puzzle's hint, if
    /// it is shown, replaces whichever of them has the most room.
    fn render_around_board(self, mut areas: Areas, wheel: Wheel, buf: &mut Buffer) {
        let Self { screen, game, cx, .. } = self;
        if let Some(hint) = self.shown_hint() {
            let hint_area = match areas {
                _ if areas.side.height >= areas.board.height && !areas.side.is_empty() => {
                    &mut areas.side
                }
                _ if !areas.message.is_empty() => &mut areas.message,
                _ => &mut areas.category,
            };
            self.render_hint(hint, std::mem::take(hint_area), buf);
        }

        if areas.category.is_empty() {
            self.render_category_on_frame(areas.board, buf);
        } else {
            self.category().render(areas.category, buf);
        }
        self.render_side(wheel, areas.side, buf);
        if self.is_answering() && !screen.answer.text().is_empty() {
            let guess = Headline::new(cx.pictures(), screen.answer.text(), Role::Accent);
            return Some(guess)
                .filter(|guess| guess.is_large(areas.message))
                .render(areas.message, buf);
        } else if game.segment() == Segment::Bonus && !game.is_over() {
            return Headline::new(
                cx.pictures(),
                &self.wording.bonus_letters(game).join("  "),
                Role::Text,
            )
            .render(areas.message, buf);
        }
        // The whole message is at the bottom of the screen, so repeat only as much of it as fits in
        // large text.
        let solving = format!("{}: ?", game.current().name());
        let (message, role) = match screen.visible_message(cx) {
            _ if self.is_answering() => (solving.as_str(), Role::Text),
            message => (message, screen.tone),
        };
        let first_sentence = message.split_inclusive(". ").next().unwrap_or_default();
        let mut headlines = [message, first_sentence]
            .into_iter()
            .map(|text| Headline::new(cx.pictures(), text, role));
        headlines.find(|headline| headline.is_large(areas.message)).render(areas.message, buf);
    }

    /// Draws the puzzle's hint as ordinary text, and also as large text if that fits.
    fn render_hint(self, hint: &str, area: Rect, buf: &mut Buffer) {
        let (pictures, text, area) =
            (self.cx.pictures(), self.wording.hint(hint), area.inner(Margin::new(1, 0)));
        let (headline, rows) =
            (Headline::new(pictures, hint, Role::Text), cells(wrap(&text, area.width).len()));
        let [large, small] = area.layout(&Layout::vertical([Fill(1), Length(rows)]));
        // Limit the height, so that a short hint is not larger than the puzzle.
        let large = large.centered_vertically(Length(cells(hint.len() / 3 + 4)));
        if headline.is_large(large) {
            headline.render(large, buf);
            WrappedText { text: &text, style: pictures.theme().text(Role::Muted) }
                .render(small, buf);
        } else {
            WrappedText { text: &text, style: pictures.theme().bold(Role::Text) }.render(area, buf);
        }
    }

    /// Draws the category on the bottom edge of the board. A long one continues on the next row.
    pub(super) fn render_category_on_frame(self, board: Rect, buf: &mut Buffer) {
        let lines = wrap(&self.category_name().to_uppercase(), board.width.saturating_sub(8));
        for (line, y) in lines.into_iter().zip(board.bottom() - 1..=board.bottom()) {
            Label::centered(format!("  {line}  "), self.cx.theme().badge(Role::Accent))
                .render(Rect { y, height: 1, ..board }, buf);
        }
    }

    /// Draws the spinning wheel instead of the board. In block graphics the show's 24 wedges cannot
    /// be read on a whole wheel, so only the top of a larger wheel is drawn.
    fn render_wheel_alone(
        self,
        wheel: Wheel,
        (label, role): &(String, Role),
        body: Rect,
        cards: Rect,
        buf: &mut Buffer,
    ) {
        let (pictures, game) = (self.cx.pictures(), self.game);
        let value = Headline::new(pictures, label, *role);
        if game.is_show() && !pictures.has_pixels() {
            let top = Rect { height: cards.y.saturating_sub(body.y + 1), ..body };
            let corners =
                Rect { height: if top.height < 4 * LINE_ROWS { 2 } else { LINE_ROWS }, ..top };
            let columns = Layout::horizontal([Fill(1), Fill(2), Fill(1)]).horizontal_margin(1);
            let [left, _, right] = corners.layout(&columns);
            wheel.arc().render(top, buf);
            self.category().render_clearly(left, buf);
            value.render_clearly(right, buf);
            Cards { pictures, game, wording: self.wording }.render(cards, buf);
        } else {
            let margin = Margin::new(2 * u16::from(body.width > 100 && !pictures.has_pixels()), 0);
            let area = body.inner(margin).centered_horizontally(Length(body.height * 4));
            let [disc, side] =
                area.layout(&Layout::horizontal([Length(area.width / 2 + 2), Fill(1)]));
            let rows = [side.height / 8, side.height * 2 / 5, side.height / 8, side.height / 8]
                .map(Length);
            let [heading, value_area, name, total] =
                side.layout(&Layout::vertical(rows).flex(Flex::Center).horizontal_margin(1));
            Headline::new(pictures, self.category_name(), Role::Muted).render(heading, buf);
            value.render(value_area, buf);
            Headline::new(pictures, game.current().name(), Role::Text).render_clearly(name, buf);
            Headline::new(pictures, &self.wording.amount(game.current().total()), Role::Good)
                .render(total, buf);
            wheel.render(disc, buf);
        }
    }

    pub(super) fn is_answering(self) -> bool {
        self.session.awaited() == Awaited::Answer && self.screen.current_animation().is_none()
    }

    /// Draws the letters that can still be called, or the answer that is being typed.
    fn render_letters(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets<Action>) {
        let Self { screen, game, cx, .. } = self;
        if self.is_answering() {
            FieldView { theme: cx.theme(), field: &screen.answer }
                .render(area.centered(Length(ANSWER_WIDTH), Length(1)), buf);
        } else if !game.turns_single_tiles() {
            // During an animation, the letters stay as they were when the move was made.
            let is_wanted = if cx.is_result_hidden() {
                matches!(
                    game.phase(),
                    Phase::Letter(_) | Phase::FinalLetter(_) | Phase::BonusPicks(_)
                ) && game.current().computer().is_none()
            } else {
                self.session.awaited() == Awaited::Letter
            };
            let letters = Letters {
                pictures: cx.pictures(),
                game,
                cursor: screen.cursor,
                is_choosing: is_wanted,
            };
            targets.render(letters, area, buf, Action::Letter);
        }
    }
}
