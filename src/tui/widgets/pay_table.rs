//! What a slot machine pays.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use crate::games::slots::{Fruit, Outcome, Paytable};
use crate::games::{Choice, Money};
use crate::text::capitalized;
use crate::tui::art::{PictureCache, fruit};
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;

/// The width of the longest name, with the marker before it and a space after it.
const TEXT_WIDTH: u16 = 17;

/// A table of prizes. Each has its name above its amount, example fruit beside them, and a blank
/// row below. With too few rows for that, each is one line of text.
pub(crate) struct PayTable<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) paytable: Paytable,
    pub(crate) stake: Money,
    /// The prize to highlight.
    pub(crate) won: Option<Outcome>,
}

/// Returns three fruit that give `outcome`. `None` means any other fruit.
fn example(outcome: Outcome) -> [Option<Fruit>; 3] {
    let peach = Some(Fruit::Peach);
    match outcome {
        Outcome::Jackpot => [peach; 3],
        Outcome::ThreeOfAKind => [Some(Fruit::Lime); 3],
        Outcome::TwoPeaches => [peach, peach, None],
        Outcome::OnePeach => [peach, None, None],
        Outcome::Nothing => [None; 3],
    }
}

impl Widget for PayTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, Self { pictures, paytable, stake, won }) = (self.pictures.theme(), self);
        let paying = || Outcome::ALL.iter().copied().filter(|&outcome| paytable.pays(outcome) > 0);
        let height = area.height / cells(paying().count()).max(1);
        let columns = Layout::horizontal([Length(TEXT_WIDTH), Fill(1), Length(1)]);
        for (outcome, index) in paying().zip(0..) {
            if height < 3 {
                let style = if won == Some(outcome) {
                    theme.badge(Role::Accent)
                } else {
                    theme.text(Role::Text)
                };
                let row = Rect { y: area.y + index * height, height: height.min(1), ..area }
                    .inner(Margin::new(1, 0));
                Label::left(capitalized(outcome.name()), style).render(row, buf);
                Label::right((stake * paytable.pays(outcome)).to_string(), style).render(row, buf);
                continue;
            }
            let line =
                Rect { y: area.y + index * height, height: height.saturating_sub(1), ..area };
            let [text, fruit, _] = line.layout(&columns);
            let [name, prize] =
                text.centered_vertically(Length(2)).layout(&Layout::vertical([Length(1); 2]));
            let (marker, name_style, prize_style) = if won == Some(outcome) {
                ('▶', theme.badge(Role::Accent), theme.badge(Role::Accent))
            } else {
                (' ', theme.text(Role::Text), theme.bold(Role::Accent))
            };
            let width = usize::from(TEXT_WIDTH) - 2;
            let (title, amount) =
                (capitalized(outcome.name()), (stake * paytable.pays(outcome)).to_string());
            for (text, style, row) in [
                (format!("{marker}{title:width$}"), name_style, name),
                (format!(" {amount:width$}"), prize_style, prize),
            ] {
                if !row.is_empty() {
                    Label::left(text, style).render(row, buf);
                }
            }
            // ASCII cannot draw fruit this small.
            if !theme.is_ascii() {
                pictures.draw(fruit::FruitRow(example(outcome)), fruit, buf);
            }
        }
    }
}
