//! The slot machine, and how its reels and its lever move.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::games::Choice;
use crate::games::hold::Hold;
use crate::games::slots::{Fruit, Machine, Outcome, Reels};
use crate::tui::art::cabinet::{self, Cabinet};
use crate::tui::art::motion::{is_blink_on, progress};
use crate::tui::art::{PictureCache, float};
use crate::tui::cue::Cue;

/// When each reel stops, left to right, in seconds at normal speed.
pub(crate) const REEL_STOP_SECONDS: [f32; 3] = [0.8, 1.12, 1.45];

pub(crate) struct SlotMachine<'a> {
    pictures: &'a PictureCache,
    reels: Reels,
    picture: Cabinet,
}

/// Returns the index of a fruit on a reel.
fn index_of(fruit: Fruit) -> usize {
    Fruit::ALL.iter().position(|&other| other == fruit).unwrap_or(0)
}

impl<'a> SlotMachine<'a> {
    pub(crate) fn new(pictures: &'a PictureCache, machine: Machine, reels: Reels) -> Self {
        let picture = Cabinet {
            machine,
            name: machine.name(),
            positions: reels.0.map(|fruit| float(index_of(fruit))),
            stopped: reels.0.map(|fruit| Some((fruit, false))),
            held: None,
            lever: 0.0,
            odd_lights_on: false,
        };
        Self { pictures, reels, picture }
    }

    /// Creates a machine whose sign says "Slots", for previews.
    pub(crate) fn sample(pictures: &'a PictureCache, reels: Reels) -> Self {
        let mut machine = Self::new(pictures, Machine::Classic, reels);
        machine.picture.name = "Slots";
        machine
    }

    /// Shows which reels are held.
    pub(crate) fn holding(mut self, hold: Option<Hold>) -> Self {
        self.picture.held = hold.map(|Hold(held)| held);
        self
    }

    /// Returns the area of each reel.
    pub(crate) fn reel_areas(&self, area: Rect) -> [Rect; 3] {
        cabinet::areas(self.picture.machine, area).2
    }

    /// Returns the sounds of a spin, each with its time in seconds from the start.
    pub(crate) fn sounds() -> impl Iterator<Item = (f32, Cue)> {
        let clicks = (0..)
            .map(|click| float(click) * 0.07)
            .take_while(|&moment| moment < REEL_STOP_SECONDS[2]);
        clicks
            .map(|moment| (moment, Cue::ReelClick))
            .chain(REEL_STOP_SECONDS.map(|stop| (stop, Cue::ReelStop)))
    }

    /// Highlights the fruit that won, and blinks the lights. `elapsed` is the seconds since the
    /// win.
    pub(crate) fn showing_win(mut self, elapsed: f32) -> Self {
        let outcome = self.reels.outcome();
        let has_paid = self.picture.machine.paytable().pays(outcome) > 0;
        let pays = |fruit| has_paid && (fruit == Fruit::Peach || outcome == Outcome::ThreeOfAKind);
        self.picture.stopped = self.reels.0.map(|fruit| Some((fruit, pays(fruit))));
        self.picture.odd_lights_on = !is_blink_on(elapsed);
        self
    }

    /// Shows the machine `elapsed` seconds into a spin that started with the reels at `from`.
    pub(crate) fn spinning(mut self, from: Reels, elapsed: f32) -> Self {
        let count = Fruit::ALL.len();
        let held = self.picture.held.unwrap_or_default();
        for (reel, stops) in
            REEL_STOP_SECONDS.into_iter().enumerate().filter(|&(reel, _)| !held[reel])
        {
            let (from, to) = (index_of(from.0[reel]), index_of(self.reels.0[reel]));
            let distance = (from + count - to) % count + (reel + 1) * count;
            let left = 1.0 - progress(elapsed, stops);
            // The reel runs slightly past its final position, and springs back.
            self.picture.positions[reel] =
                float(to) + float(distance) * left.powf(1.7) - 4.2 * left * (1.0 - left).powi(6);
            self.picture.stopped[reel].take_if(|_| elapsed < stops);
        }
        self.picture.lever = 1.0 - (progress(elapsed, 0.5) * 2.0 - 1.0).abs();
        self.picture.odd_lights_on = is_blink_on(elapsed);
        self
    }
}

impl Widget for SlotMachine<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.pictures.draw(self.picture, area, buf);
    }
}
