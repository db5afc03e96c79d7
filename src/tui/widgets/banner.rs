//! A moment, told to the whole room.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::confetti;
use crate::games::Money;
use crate::tui::art::Easel;
use crate::tui::art::banner::{self as art, Mood};
use crate::tui::art::motion::{blink, progress};

/// How long a sum takes to count up, in seconds at normal speed.
pub(crate) const COUNTING: f32 = 1.2;

#[derive(Clone, Copy)]
pub(crate) struct Banner<'a> {
    pub(crate) easel: &'a Easel,
    pub(crate) mood: Mood,
    pub(crate) title: &'a str,
    /// A sum to count up to.
    pub(crate) amount: Option<Money>,
    pub(crate) elapsed: f32,
}

/// How much of `amount` has been counted, `elapsed` seconds into counting.
pub(crate) fn counted_up(amount: Money, elapsed: f32) -> Money {
    let left = f64::from(1.0 - progress(elapsed, COUNTING));
    let so_far = (amount.as_dollars() * (1.0 - left * left)).round();
    Money::nearest(so_far).filter(|_| left > 0.0).unwrap_or(amount)
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { easel, mood, title, amount, elapsed } = self;
        let room = art::Banner::room(area);
        let words = match amount.map(|amount| counted_up(amount, elapsed).to_string()) {
            None => vec![(room, title.to_owned())],
            Some(amount) => {
                let layout = match room.height {
                    8.. => Layout::vertical([Fill(1); 2]),
                    _ => Layout::horizontal([Fill(2), Fill(1)]).spacing(1),
                };
                room.layout::<2>(&layout).into_iter().zip([title.to_owned(), amount]).collect()
            }
        };
        let is_festive = mood == Mood::Win && easel.is_fine();
        let confetti =
            confetti::scraps(if is_festive { area.area() / 5 } else { 0 }, elapsed).collect();
        easel.show(
            art::Banner { mood, words, odd_lights: is_festive && blink(elapsed), confetti },
            area,
            buf,
        );
    }
}
