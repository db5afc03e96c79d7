//! The banner that announces an event in large letters.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::confetti;
use crate::games::Money;
use crate::narration::Wording;
use crate::tui::art::PictureCache;
use crate::tui::art::banner::{self as art, BannerKind};
use crate::tui::art::motion::{is_blink_on, progress};

/// How long an amount takes to count up from zero, in seconds at normal speed.
pub(crate) const COUNT_UP_SECONDS: f32 = 1.2;

#[derive(Clone, Copy)]
pub(crate) struct Banner<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) kind: BannerKind,
    pub(crate) title: &'a str,
    /// An amount of money to show after the title. It counts up from zero.
    pub(crate) amount: Option<Money>,
    pub(crate) wording: Wording<'a>,
    /// The seconds since the banner appeared.
    pub(crate) elapsed: f32,
}

/// Returns the amount to show after counting up towards `amount` for `elapsed` seconds.
pub(crate) fn counted_up(amount: Money, elapsed: f32) -> Money {
    let left = f64::from(1.0 - progress(elapsed, COUNT_UP_SECONDS));
    let so_far = (amount.as_dollars() * (1.0 - left * left)).round();
    Money::from_dollars_rounded(so_far).filter(|_| left > 0.0).unwrap_or(amount)
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { pictures, kind, title, amount, wording, elapsed } = self;
        let text_area = art::Banner::text_area(area);
        let texts = match amount.map(|amount| wording.amount(counted_up(amount, elapsed))) {
            None => vec![(text_area, title.to_owned())],
            Some(amount) => {
                let layout = match text_area.height {
                    8.. if pictures.has_pixels() => Layout::vertical([Fill(1); 2]),
                    11.. => Layout::vertical([Fill(1); 2]).spacing(1),
                    _ => Layout::horizontal([Fill(2), Fill(1)]).spacing(1 + text_area.width / 40),
                };
                text_area.layout::<2>(&layout).into_iter().zip([title.to_owned(), amount]).collect()
            }
        };
        let has_decorations = kind == BannerKind::Win && pictures.has_pixels();
        let confetti =
            confetti::pieces(if has_decorations { area.area() / 5 } else { 0 }, elapsed).collect();
        pictures.draw(
            art::Banner {
                kind,
                texts,
                odd_lights_on: has_decorations && is_blink_on(elapsed),
                confetti,
            },
            area,
            buf,
        );
    }
}
