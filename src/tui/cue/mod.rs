//! The sounds of the arcade. The app returns each [`Cue`] when it is due, and the event loop
//! plays it.

pub(super) mod score;
pub(super) mod synth;
#[cfg(test)]
mod tests;

/// One sound.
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
    /// One of the last five seconds of the bonus clock has gone.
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
    /// Stops every sound that is playing, because its animation was skipped.
    StopAll,
}
