//! The host's window, which shows the answers of a game that is being played in another terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::screen::{Captions, Screen};
use crate::arcade::GameWatcher;
use crate::games::fortune::{Game, Player};
use crate::games::puzzle::Tile;
use crate::narration::{Unit, Wording, results};
use crate::tui::context::{Context, Route};
use crate::tui::input::Key::{Char, Esc};
use crate::tui::keys::{Keymap, Keys};
use crate::tui::label::{Label, WrappedText, cells};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{ClickTargets, DialogBox, panel};

const SCORES_WIDTH: u16 = 35;

const RULES: &[&str] =
    &["This window follows the game in another window, and shows its answers. Keep it off the \
     projector. It only reads the saved game: play and rule in the other window."];

#[derive(Debug, Default)]
pub(super) struct HostWindow {
    watcher: GameWatcher,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    ShowAnswers,
    Quit,
}

impl HostWindow {
    fn wording(&self, game: &Game, cx: &Context) -> Wording<'static> {
        let unit = if self.watcher.is_classroom() { Unit::Points } else { cx.unit() };
        Wording::english(unit.for_format(game.format()))
    }
}

impl Screen for HostWindow {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.add(Keys::new("a", &[Char('a')]), "All the answers", Action::ShowAnswers)
            .enabled_if(self.watcher.game().is_some());
        if cx.features().can_quit {
            keys.add(Keys::new("q", &[Char('q'), Esc]), "Quit", Action::Quit);
        }
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::ShowAnswers => {
                cx.show_page(
                    "Answers",
                    self.watcher.game().map(results::answer_sheet).unwrap_or_default(),
                );
            }
            Action::Quit => cx.quit(),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let (game, warning) = (self.watcher.game(), results::watcher_warning(&self.watcher));
        let title = game.map(|game| self.wording(game, cx).title(game));
        let subtitle: Vec<_> = self.watcher.class().into_iter().chain(title.as_deref()).collect();
        Captions {
            title: "Host",
            subtitle: subtitle.join(" · "),
            status: if self.watcher.is_live() { "live" } else { "" }.to_owned(),
            message: game
                .map(|game| warning.unwrap_or_else(|| self.wording(game, cx).prompt(game)))
                .unwrap_or_default(),
            ..Captions::default()
        }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, _: &mut ClickTargets<Action>, cx: &Context) {
        let theme = cx.theme();
        let Some(game) = self.watcher.game() else {
            let text = &results::watcher_warning(&self.watcher).unwrap_or_default();
            return DialogBox { theme, title: "Waiting for a game", text }.render(body, buf);
        };
        let rows = Length((body.height / 2).max(cells(Game::MAX_PLAYERS) + 2));
        let [puzzle, below] = body.layout(&Layout::vertical([Fill(1), rows]));
        let [next, scores] =
            below.layout(&Layout::horizontal([Fill(1), Length(SCORES_WIDTH.min(body.width / 2))]));

        render_puzzle(game, puzzle, buf, theme);
        let next = panel(theme, "Next", next, buf);
        let coming = results::upcoming_answers(game, next.height.saturating_sub(1).into());
        for (line, row) in coming.into_iter().zip(next.rows()) {
            Label::left(line, theme.text(Role::Text)).render(row, buf);
        }
        let rows = panel(theme, "Scores", scores, buf).rows();
        for ((seat, player), row) in game.players().iter().enumerate().zip(rows) {
            render_score(seat, player, self.wording(game, cx).unit, row, buf, theme);
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        if let Route::Host(watcher) = cx.route() {
            self.watcher.clone_from(watcher);
        }
        cx.set_alarm(Some(GameWatcher::POLL_INTERVAL));
    }

    fn on_alarm(&mut self, cx: &mut Context) {
        self.watcher.poll();
        cx.clear_notice();
        cx.set_alarm(Some(GameWatcher::POLL_INTERVAL));
    }
}

fn render_puzzle(game: &Game, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let (board, puzzle) = (game.board(), game.board().puzzle());
    let title = crate::text::clean(puzzle.category.as_deref().unwrap_or("Answer"));
    let rows = Layout::vertical([Fill(1), Length(2), Fill(1)]);
    let [answer, shown, hint] = panel(theme, &title, area, buf).layout(&rows);
    let tiles: String = board.tiles().into_iter().map(Tile::as_char).collect();
    let text = puzzle.hint.as_ref().map(|hint| format!("Hint: {hint}")).unwrap_or_default();
    WrappedText { text: &puzzle.phrase, style: theme.bold(Role::Good) }.render(answer, buf);
    WrappedText { text: &tiles, style: theme.text(Role::Muted) }.render(shown, buf);
    WrappedText { text: &text, style: theme.text(Role::Text) }.render(hint, buf);
}

fn render_score(
    seat: usize,
    player: &Player,
    unit: Unit,
    row: Rect,
    buf: &mut Buffer,
    theme: &Theme,
) {
    let [number, name] = row.layout(&Layout::horizontal([Length(3), Fill(1)]).spacing(1));
    Label::left(format!(" {} ", seat + 1), theme.badge(Role::team(seat))).render(number, buf);
    Label::left(player.name(), theme.text(Role::Text)).render(name, buf);
    Label::right(unit.show(player.total()), theme.bold(Role::Text)).render(name, buf);
}
