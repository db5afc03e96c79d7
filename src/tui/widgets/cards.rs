//! A card for each player, with their money.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use unicode_width::UnicodeWidthStr;

use super::Background;
use crate::games::Choice;
use crate::games::fortune::{Account, Game, Phase, Seat};
use crate::narration::Wording;
use crate::tui::art::banner::{TextBox, TextBoxes};
use crate::tui::art::{PictureCache, large_text};
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;

/// The height of a small card, which has only ordinary text.
const SMALL_CARD_HEIGHT: u16 = 2;
/// The one card height at which the large text leaves no row for a footnote.
const HEIGHT_WITHOUT_FOOTNOTE: u16 = 7;
const MAX_CARDS_PER_ROW: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Cards<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) game: &'a Game,
    pub(crate) wording: Wording<'a>,
}

/// The contents of one player's card.
struct Card {
    seat: usize,
    /// The player's name, after a symbol if the card is highlighted.
    name: String,
    /// Whether the card is highlighted, because it is this player's turn or the player has won.
    is_lit: bool,
    /// All the player's money, including that of the current round.
    total: String,
    /// The money that Bankrupt would take. It is empty if the game keeps only one total.
    at_stake: String,
    /// "out", "prize", the level of a computer player, or nothing.
    note: String,
    is_out: bool,
}

impl Cards<'_> {
    /// Whether there are so many players that their cards need two rows.
    pub(crate) fn needs_two_rows(game: &Game) -> bool {
        game.players().len() > MAX_CARDS_PER_ROW
    }

    fn card(self, seat: Seat) -> Card {
        let (game, player) = (self.game, &self.game.players()[seat.0]);
        let Wording { phrases, unit } = self.wording;
        let (is_lit, mark) = match *game.phase() {
            Phase::Over { .. } => {
                (game.standings().iter().any(|&(rank, first, _)| (rank, first) == (1, seat)), "★")
            }
            _ if game.format().is_race() => (game.marked_points(seat).is_some(), "★"),
            Phase::Break { solver } => (solver == Some(seat), "★"),
            Phase::TossUp => (false, ""),
            _ => (game.turn() == seat, "▶"),
        };
        let note = match (player.held_prizes(), player.computer()) {
            _ if player.is_locked_out() => &phrases.locked_out,
            ([_, ..], _) => &phrases.prize.to_lowercase(),
            (_, level) => level.map_or("", Choice::name),
        };
        let at_stake = match game.marked_points(seat) {
            Some(points) => Some(format!("+{}", unit.show(points))),
            None => (game.accounts().len() > 1)
                .then(|| self.wording.round_score(player.money(Account::Round))),
        };
        let name =
            if is_lit { format!("{mark} {}", player.name()) } else { player.name().to_owned() };
        Card {
            seat: seat.0,
            name,
            is_lit,
            total: unit.show(player.total()),
            at_stake: at_stake.unwrap_or_default(),
            note: note.to_owned(),
            is_out: player.is_locked_out(),
        }
    }

    fn render_small(self, card: Card, area: Rect, buf: &mut Buffer) {
        let Card { seat, name, is_lit, total, at_stake, note, is_out } = card;
        let (theme, team) = (self.pictures.theme(), Role::team(seat));
        // Without colour, a team's texture would not stand out.
        let lit = if theme.has_color() { team } else { Role::Active };
        let (background, strong, quiet) = match (is_lit, is_out) {
            (true, _) => (lit, theme.badge(lit), theme.text_on(theme[lit])),
            (_, true) => (Role::Background, theme.text(Role::Muted), theme.text(Role::Muted)),
            _ => (Role::Surface, theme.bold(Role::Text), theme.text(Role::Muted)),
        };
        let [number_area, rest] = area.layout(&Layout::horizontal([Length(1), Fill(1)]).spacing(1));
        let rest = Rect { width: rest.width.saturating_sub((rest.width > 20).into()), ..rest };
        let [heading, score] = rest.layout(&Layout::vertical([Length(1); 2]));
        let [name_area, note_area] =
            heading.layout(&Layout::horizontal([Fill(1), Length(cells(note.width()))]));
        let is_tight = cells(at_stake.width() + total.len()) >= score.width;

        Background::new(theme, background).render(area, buf);
        if theme.has_color() && !is_out {
            Background::new(theme, team).render(number_area, buf);
        }
        let number = if is_out { quiet } else { theme.badge(lit) };
        Label::left((seat + 1).to_string(), number).render(number_area, buf);
        Label::left(name, strong).render(name_area, buf);
        Label::right(note, quiet).render(note_area, buf);
        let at_stake = match at_stake.rsplit_once(' ').filter(|_| is_tight) {
            Some((word, amount)) => format!("{word:.1} {amount}"),
            None => at_stake,
        };
        Label::left(at_stake, quiet).render(score, buf);
        Label::right(total, strong).render(score, buf);
    }

    fn render_large(self, card: Card, area: Rect, buf: &mut Buffer) {
        let Card { seat, name, is_lit, total, at_stake, note, is_out } = card;
        let (pictures, team) = (self.pictures, Role::team(seat));
        let has_footnote =
            !Self::needs_two_rows(self.game) && area.height != HEIGHT_WITHOUT_FOOTNOTE;
        let [main_area, footnote] =
            area.layout(&Layout::vertical([Fill(1), Length(has_footnote.into())]));
        let [number_area, main_area] = main_area
            .layout(&Layout::horizontal([Length(if area.width < 36 { 5 } else { 6 }), Fill(1)]));
        let layout = match main_area.height {
            ..=2 => Layout::horizontal([Fill(1); 2]).spacing(1),
            rows @ ..6 if !pictures.has_pixels() => Layout::vertical([Length(1), Length(rows - 1)]),
            rows => Layout::vertical([Length((rows * 2 + 3) / 5), Fill(1)]),
        };
        let text_areas = main_area.inner(Margin::new(1, 0)).layout::<2>(&layout);
        let (words, name) =
            (text_areas.into_iter(), shorten_to_fit(&name, text_areas[0], pictures));
        let total = if !self.game.players()[seat].held_prizes().is_empty() && !has_footnote {
            format!("{total} +")
        } else {
            total
        };
        let words = words.zip([name, if is_out { note.clone() } else { total }]).collect();
        let (colour, role) = match (pictures.theme().has_color(), is_lit) {
            _ if is_out => (Role::Background, Role::Background),
            (true, true) => (team, team),
            (true, false) => (team, Role::Surface),
            (false, true) => (Role::Active, Role::Active),
            (false, false) => (Role::Surface, Role::Surface),
        };
        let number = vec![(
            number_area.inner(Margin::new(1, 0)).centered_vertically(Length(3)),
            (seat + 1).to_string(),
        )];
        let boxes = vec![
            TextBox { area: number_area, role: colour, is_lit: false, texts: number },
            TextBox { area: main_area, role, is_lit, texts: words },
        ];
        pictures.draw(TextBoxes(boxes), number_area.union(main_area), buf);
        let notes: Vec<_> = [at_stake, note].into_iter().filter(|note| !note.is_empty()).collect();
        Label::centered(notes.join(" · "), pictures.theme().text(Role::Muted))
            .render(footnote, buf);
    }
}

/// Shortens a name until it fits in large letters, which can be read from the back of a room.
/// Returns the whole name if no short form fits.
fn shorten_to_fit(name: &str, area: Rect, pictures: &PictureCache) -> String {
    const MIN_LENGTH: usize = 6;
    let short = name.replacen("The ", "", 1);
    let abbreviations = (MIN_LENGTH..short.chars().count())
        .rev()
        .map(|length| short.chars().take(length).collect::<String>() + ".");
    let mut names = [name.to_owned(), short.clone()].into_iter().chain(abbreviations);
    names.find(|name| large_text::fits(name, area, pictures)).unwrap_or_else(|| name.to_owned())
}

impl Cards<'_> {
    /// The area of each player's card.
    pub(crate) fn areas(self, area: Rect) -> Vec<(Seat, Rect)> {
        let (count, rows) =
            (self.game.players().len(), 1 + usize::from(Self::needs_two_rows(self.game)));
        let (per_row, height) = (count.div_ceil(rows), area.height / cells(rows));
        let is_large = height > SMALL_CARD_HEIGHT;
        let width = ((area.width + 1) / cells(per_row)).saturating_sub(1).min(if is_large {
            52
        } else {
            25
        });
        let strip = Layout::horizontal(vec![Length(width); per_row]).spacing(1).flex(Flex::Center);
        let rows = Layout::vertical(vec![Length(height); rows]).split(area);
        let card_areas = rows.iter().flat_map(|&row| strip.split(row).to_vec());
        (0..count).map(Seat).zip(card_areas).collect()
    }
}

impl Widget for Cards<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (seat, area) in self.areas(area) {
            let is_large = area.height > SMALL_CARD_HEIGHT;
            let render = if is_large { Self::render_large } else { Self::render_small };
            render(self, self.card(seat), area, buf);
        }
    }
}
