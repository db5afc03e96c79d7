//! Sounds, as values. The app gives each out when its moment comes, and only `terminal` plays it.

pub(super) mod score;
pub(super) mod synth;
#[cfg(test)]
mod tests;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cue {
    /// A peg passes the flapper.
    Tick,
    /// A tile of the board lights up.
    Ding,
    /// Someone buzzes in a toss-up.
    BuzzIn,
    /// A miss, or a wrong answer.
    Buzzer,
    /// Bankrupt, or any other wedge that takes the turn.
    Bankrupt,
    /// A second of the bonus clock has gone.
    Countdown,
    /// One of its last five has.
    LastSeconds,
    /// A fruit passes the pay line.
    ReelClick,
    ReelStop,
    /// The ball runs along its track, for a tenth of a second.
    BallRoll,
    BallBounce,
    Win,
    /// A rare win, or the end of a game.
    Fanfare,
    /// Whatever still sounds is to stop, since its animation was skipped.
    Hush,
}
