//! Wheel of Fortune, by the Classic rules, as the television show, as a race, or as practice.
//!
//! ```
//! use spincade::games::fortune::{Contestant, Format, Game, Lineup, Move, Phase};
//! use spincade::games::puzzle::{Alphabet, Puzzle};
//! use spincade::games::{Chance, Seed};
//!
//! let lineup = Lineup::new(vec![Puzzle::new("Rock & roll", Alphabet::english())]);
//! let players = vec![Contestant::person("Ana")];
//! let mut chance = Chance::new(&Seed::new("1"));
//! let mut game = Game::new(Format::Classic, players, lineup, &mut chance)?;
//! game.play(Move::Solve("rock and roll".into()))?;
//! assert!(matches!(game.phase(), Phase::Over { .. }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bonus;
pub(crate) mod compact;
pub(crate) mod computer;
mod custom_wheel;
pub(crate) mod daily;
mod format;
mod game;
mod host;
mod house_rules;
mod lineup;
mod moves;
mod player;
mod practice;
mod progression;
mod puzzle_result;
mod race;
mod results;
mod round;
mod show_slot;
mod special_wedges;
mod standings;
mod toss_up;
mod validation;
mod wheel;

pub(crate) use custom_wheel::{CustomWheel, LabeledWedge, Wedges, WheelError};
pub use format::{Format, Segment, TossUp};
pub use game::{Game, Phase};
pub(crate) use house_rules::HouseRules;
pub use lineup::Lineup;
pub use moves::{Event, HostMove, Move, Refusal};
pub use player::{Account, Contestant, Level, Player, Seat};
pub(crate) use puzzle_result::{Effort, PuzzleResult};
pub(crate) use results::{GameResults, Standing};
pub(crate) use show_slot::ShowSlot;
pub use wheel::Wedge;
