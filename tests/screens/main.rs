//! The full-screen arcade, without a terminal: keys and times in, frames out.

#![expect(clippy::unwrap_used, clippy::panic, reason = "the helpers of tests may panic too")]

mod any_input;
mod backup;
mod banners;
mod classes;
mod daily;
mod fairness;
mod fortune;
mod front_ends;
mod gallery;
mod hosting;
mod journeys;
mod keys;
mod lab;
mod large_windows;
mod lists;
mod live_game;
mod looks;
mod mouse;
mod own_words;
mod pictures;
mod recursion;
mod roulette_typing;
mod session;
mod setup;
mod spacing;
mod stray_input;
mod styled;
mod svg;
mod trophies;
