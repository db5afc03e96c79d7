//! The parts that screens are made of. Each takes values and draws cells, and knows no rules.

pub(super) mod board;
pub(super) mod cabinet;
pub(super) mod chart;
pub(super) mod chips;
pub(super) mod confetti;
pub(super) mod field;
pub(super) mod form;
pub(super) mod fruit;
pub(super) mod motion;
pub(super) mod racetrack;
pub(super) mod roulette_wheel;
pub(super) mod spot;
pub(super) mod table;
pub(super) mod wheel;
