//! Roulette: three wheels, every bet of the real table, and two rules for zero.
//!
//! ```
//! use spincade::games::roulette::{Bet, Pocket, Table, Wheel};
//! use spincade::games::{Chance, Money, Seed};
//!
//! let mut table = Table::default();
//! let on_zero = Bet::covering(Wheel::European, [Pocket::ZERO]).ok_or("no such bet")?;
//! table.place(&[on_zero], Money::dollars(5), Money::dollars(100))?;
//! let spin = table.spin(&mut Chance::new(&Seed::new("1")));
//! assert_eq!(spin.wagered(), Money::dollars(5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bet;
mod call;
mod settlement;
mod table;
mod wheel;

pub use bet::{Bet, Kind};
pub use call::Call;
pub use settlement::{Line, Outcome, Spin, ZeroRule};
pub use table::{Refusal, Table};
pub use wheel::{Color, Pocket, Wheel};
