//! The widgets that screens are made of. A widget that can be clicked is a `StatefulWidget`, and
//! records its clickable areas in a [`ClickTargets`].

mod background;
pub(super) mod banner;
mod board;
mod cards;
pub(super) mod chart;
mod chips;
mod chrome;
pub(super) mod confetti;
mod envelope;
mod felt;
mod field;
pub(super) mod focus;
mod form;
mod headline;
mod letters;
mod named_values;
mod panel;
mod pay_table;
mod podium;
pub(super) mod racetrack;
pub(super) mod reels;
mod roulette_wheel;
mod sample;
mod slip;
mod table_position;
mod targets;
#[cfg(test)]
mod tests;
mod wheel;

pub(super) use background::Background;
pub(super) use banner::Banner;
pub(super) use board::{Board, TileMotion};
pub(super) use cards::Cards;
pub(super) use chips::ChipRack;
pub(super) use chrome::{Footer, Header, Messages, TooSmall};
pub(super) use confetti::Confetti;
pub(super) use envelope::Envelope;
pub(super) use felt::RouletteTable;
pub(super) use field::{Field, FieldView};
pub(super) use form::{Entry, Form, ScrollOffset};
pub(super) use headline::{Headline, Title};
pub(super) use letters::Letters;
pub(super) use named_values::NamedValues;
pub(super) use panel::{DialogBox, Page, PanelScrollbar, panel};
pub(super) use pay_table::PayTable;
pub(super) use podium::Podium;
pub(super) use racetrack::Racetrack;
pub(super) use reels::SlotMachine;
pub(super) use roulette_wheel::RouletteWheel;
pub(super) use sample::ThemeSample;
pub(super) use slip::BettingSlip;
pub(super) use table_position::TablePosition;
pub(super) use targets::ClickTargets;
pub(super) use wheel::Wheel;
