//! Draws the Wheel of Fortune screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;
use tui_input::InputRequest;

use super::animation::{ENVELOPE_SECONDS, MoveAnimation};
use super::host::HostPanel;
use super::layout::Areas;
use super::{Action, FortuneScreen};
use crate::arcade::{Awaited, FortuneSession, TurnChoice};
use crate::games::fortune::{Game, Phase, Segment};
use crate::games::puzzle::Tile;
use crate::narration::Wording;
use crate::tui::art::banner::BannerKind;
use crate::tui::art::large_text::LINE_ROWS;
use crate::tui::art::motion::progress;
use crate::tui::context::Context;
use crate::tui::label::{Label, WrappedText, wrap};
use crate::tui::theme::Role;
use crate::tui::widgets::{
    Banner, Board, Cards, ClickTargets, Confetti, Envelope, FieldView, Headline, Letters,
    LettersMode, PadKey, Wheel, text_row,
};

const ANSWER_WIDTH: u16 = 74;
/// How often the large label beside a spinning wheel changes.
const LABEL_CHANGES_PER_SECOND: f32 = 6.0;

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
        let (pictures, animation, elapsed) =
            (cx.pictures(), screen.current_animation(), cx.animation_elapsed());
        let mut tiles = match animation {
            Some(MoveAnimation::Envelope) => self.session.game().board().tiles(),
            _ if screen.shows_answer => game.board().answer(),
            _ => game.board().tiles(),
        };
        let motions = &animation
            .map(|animation| animation.turn_tiles(&mut tiles, elapsed))
            .unwrap_or_default();
        let frame = match animation {
            Some(MoveAnimation::Banner { kind: BannerKind::Win, .. }) => Role::WedgeTop,
            Some(MoveAnimation::Banner { .. }) => Role::Red,
            _ => Role::Board,
        };
        let board = Board { motions, frame, ..self.board(&tiles) };
        if let Some(host) = &screen.host {
            return self.render_with_panel(host, board, body, buf, targets);
        }
        let areas = self.areas(body, board);
        let wheel = Wheel::fortune(pictures, &game.wheel(), wording).at(game.shown_wedge());
        if let Some(MoveAnimation::Spin(turn)) = animation {
            // Wedges pass too quickly to be read, so the large label changes less often.
            let last_change =
                (elapsed * LABEL_CHANGES_PER_SECOND).floor() / LABEL_CHANGES_PER_SECOND;
            let earlier = wheel.clone().spinning(turn.from, turn.to, last_change);
            let wheel = wheel.spinning(turn.from, turn.to, elapsed);
            let (labelled, role) =
                if wheel.has_landed() { (&wheel, Role::Accent) } else { (&earlier, Role::Text) };
            let pointed_at = (labelled.under_pointer().label.clone(), role);
            return self.render_wheel_alone(wheel, &pointed_at, body, areas.cards, buf);
        }
        if game.segment() == Segment::Bonus {
            self.envelope().render(areas.side, buf);
        } else {
            wheel.render(areas.side, buf);
            if self.session.offers(TurnChoice::Spin) {
                targets.add(areas.side, "Spin the wheel", Action::Choose(TurnChoice::Spin));
            }
        }
        board.render(areas.board, buf);
        self.render_heading(areas, buf);
        self.render_letters_and_news(areas, buf, targets);
        if !game.format().is_practice() {
            self.cards().render(areas.cards, buf);
        }
        for (seat, card) in self.cards().areas(areas.cards) {
            let name = game.players()[seat.0].name();
            match self.session.awaited() {
                Awaited::Buzz => targets.add(card, format!("Buzz: {name}"), Action::Buzz(seat)),
                Awaited::Mark if game.marked_points(seat).is_some() => {
                    targets.add(card, format!("Unmark {name}"), Action::Mark(seat));
                }
                Awaited::Mark => targets.add(card, format!("Mark {name}"), Action::Mark(seat)),
                _ => {}
            }
        }

        match animation {
            Some(MoveAnimation::Envelope) if areas.side.is_empty() => {
                self.envelope().render(areas.board, buf);
            }
            Some(&MoveAnimation::Banner { kind, ref title, amount, .. }) => {
                if kind == BannerKind::Win {
                    Confetti { pictures, elapsed }.render(body, buf);
                }
                // On a touch screen it covers the whole pad of letters.
                let most = if cx.stage().is_touch { body.height } else { body.height / 2 };
                let height = areas.below.height.clamp(LINE_ROWS, most.max(LINE_ROWS));
                let area = Rect { y: areas.below.y.min(body.bottom() - height), height, ..body };
                Banner { pictures, kind, title, amount, wording, elapsed }.render(area, buf);
                targets.cover(area);
            }
            _ => {}
        }
    }

    pub(super) fn board<'b>(self, tiles: &'b [Tile]) -> Board<'b>
    where
        'a: 'b,
    {
        // In ASCII, large letters would need tiles twice as tall.
        let has_large_letters = self.cx.stage().is_large() && !self.cx.theme().is_ascii();
        Board { has_large_letters, ..Board::new(self.cx.pictures(), tiles) }
    }

    pub(super) fn cards(self) -> Cards<'a> {
        Cards {
            pictures: self.cx.pictures(),
            game: self.game,
            wording: self.wording,
            stage: self.cx.stage(),
        }
    }

    pub(super) fn has_wheel(self) -> bool {
        self.game.format().has_wheel()
    }

    /// Draws the host's panel below the board, with the cards between them if there is room.
    fn render_with_panel(
        self,
        host: &HostPanel,
        board: Board,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
    ) {
        let panel_rows = HostPanel::height(self.cx.stage()).min(body.height);
        let card_rows = self.cards().min_height() * u16::from(self.cx.stage().is_large());
        let [above, cards, panel] =
            body.layout(&Layout::vertical([Fill(1), Length(card_rows), Length(panel_rows)]));
        if board.measure(above.as_size()).1 > 0 {
            board.render(above, buf);
        }
        self.cards().render(cards, buf);
        host.render(panel, buf, targets, self);
    }

    fn category_name(self) -> &'a str {
        self.game.board().puzzle().category.as_deref().unwrap_or_default()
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

    /// The puzzle's hint, if it has been asked for or the puzzle is over.
    pub(super) fn shown_hint(self) -> Option<&'a str> {
        let is_shown = (self.game.is_hint_shown() || self.game.board().is_complete())
            && !matches!(
                self.screen.current_animation(),
                Some(MoveAnimation::Spin(_) | MoveAnimation::Envelope)
            );
        self.game.board().puzzle().hint.as_deref().filter(|_| is_shown)
    }

    /// Draws the hint if it is shown, or else the category. A category that has no place there goes
    /// on the board's frame.
    fn render_heading(self, areas: Areas, buf: &mut Buffer) {
        let (pictures, area) = (self.cx.pictures(), areas.heading.inner(Margin::new(1, 0)));
        let category = Headline::new(pictures, self.category_name(), Role::Accent);
        match self.shown_hint() {
            Some(hint) if Headline::new(pictures, hint, Role::Text).is_clear(area) => {
                Headline::new(pictures, hint, Role::Text).render(area, buf);
            }
            Some(hint) => {
                let (text, style) = (&self.wording.hint(hint), pictures.theme().bold(Role::Text));
                WrappedText { text, style }.render(areas.heading, buf);
            }
            None if category.is_clear(area) => {
                return category.render(
                    area.centered_vertically(Length(self.line_rows(self.cx.stage().body))),
                    buf,
                );
            }
            None => {}
        }
        self.render_category_on_frame(areas.board, areas.heading, buf);
    }

    /// Draws the category on the bottom edge of the board. A long one continues on the next row.
    fn render_category_on_frame(self, board: Rect, widest: Rect, buf: &mut Buffer) {
        let lines = wrap(&self.category_name().to_uppercase(), widest.width.saturating_sub(8));
        for (line, y) in lines.into_iter().zip(board.bottom().saturating_sub(1)..=board.bottom()) {
            Label::centered(format!("  {line}  "), self.cx.theme().badge(Role::Accent))
                .render(Rect { y, height: 1, ..widest }.intersection(buf.area), buf);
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
            Headline::new(pictures, self.category_name(), Role::Accent).render_clearly(left, buf);
            value.render_clearly(right, buf);
            self.cards().render(cards, buf);
        } else {
            let margin =
                Margin::new(2 * u16::from(self.cx.stage().is_large() && !pictures.has_pixels()), 0);
            let area = body.inner(margin).centered_horizontally(Length(body.height * 4));
            let [disc, side] = area.layout(&if self.cx.stage().is_narrow() {
                Layout::vertical([Length((area.width / 2 + 1).min(area.height * 4 / 5)), Fill(1)])
            } else {
                Layout::horizontal([Length(area.width / 2 + 2), Fill(1)])
            });
            let rows =
                [side.height / 8, (side.height * 2 / 5).max(1), side.height / 8, side.height / 8]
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

    pub(super) fn letters(self) -> Letters<'a> {
        let Self { screen, game, cx, .. } = self;
        // During an animation, the letters stay as they were when the move was made.
        let is_wanted = if cx.is_result_hidden() {
            matches!(game.phase(), Phase::Letter(_) | Phase::FinalLetter(_) | Phase::BonusPicks(_))
                && game.current().computer().is_none()
        } else {
            self.session.awaited() == Awaited::Letter
        };
        let mode = match (self.is_answering(), is_wanted) {
            (true, _) => LettersMode::Typing,
            (_, true) => LettersMode::Calling,
            _ => LettersMode::Shown,
        };
        Letters { pictures: cx.pictures(), stage: cx.stage(), game, cursor: screen.cursor, mode }
    }

    /// An answer that is being typed takes the place of the letters or, if it is typed on them, of
    /// the news. A practice keeps its news, because it has no cards.
    fn render_letters_and_news(
        self,
        mut areas: Areas,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
    ) {
        let is_typing = self.is_answering();
        if is_typing {
            let area = std::mem::take(
                match (self.cx.stage().is_touch, self.game.format().is_practice()) {
                    (false, _) => &mut areas.letters,
                    (true, false) => &mut areas.news,
                    (true, true) => &mut areas.cards,
                },
            );
            FieldView { theme: self.cx.theme(), field: &self.screen.answer }
                .render(text_row(area).centered_horizontally(Length(ANSWER_WIDTH)), buf);
        }
        self.render_news(areas.news, buf);
        if is_typing || !self.game.turns_single_tiles() {
            targets.render(self.letters(), areas.letters, buf, |key| match key {
                PadKey::Letter(letter) if is_typing => {
                    Action::Edit(InputRequest::InsertChar(letter))
                }
                PadKey::Letter(letter) => Action::Letter(letter),
                PadKey::Backspace => Action::Edit(InputRequest::DeletePrevChar),
            });
        }
    }
}
