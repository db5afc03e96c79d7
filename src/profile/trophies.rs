//! The trophies, and the player's progress towards each.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Defines [`Trophy`] from a table. Each row has the variant, whose name is also its key in the
/// profile, and then the title, the task and the goal.
macro_rules! trophies {
    ($($trophy:ident $title:literal $task:literal $goal:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum Trophy { $($trophy,)* }

        impl Trophy {
            pub(crate) const ALL: &[Self] = &[$(Self::$trophy,)*];

            pub(crate) fn title(self) -> &'static str {
                match self { $(Self::$trophy => $title,)* }
            }

            /// What the player must do to earn the trophy.
            pub(crate) fn task(self) -> &'static str {
                match self { $(Self::$trophy => $task,)* }
            }

            /// The count at which the trophy is earned.
            pub(crate) fn goal(self) -> u32 {
                [$($goal,)*][self as usize]
            }
        }
    };
}

trophies! {
    FirstSolve "First solve" "Solve a puzzle" 1,
    Wordsmith "Wordsmith" "Solve 25 puzzles" 25,
    SharpEye "Sharp eye" "Win a toss-up with 12 or more tiles hidden" 1,
    Flawless "Flawless" "Solve a show's round with no miss or wrong guess" 1,
    CleanSweep "Clean sweep" "Win all three of the triple toss-up" 1,
    Envelope "The envelope" "Win a bonus round" 1,
    GiantKiller "Giant killer" "Win a game against the hard computer" 1,
    OwnWords "In your own words" "Finish a game with a list of your own" 1,
    Daily "Daily bread" "Solve a daily puzzle" 1,
    FullOfLife "Full of life" "Solve a daily puzzle with all five lives" 1,
    Week "A good week" "Solve the daily puzzle seven days in a row" 7,
    Oracle "Oracle" "Predict what a recursive function returns" 1,
    OnARoll "On a roll" "Predict five in a row" 5,
    Zero "Much ado" "Stop the recursion wheel on 0" 1,
    Jackpot "Peachy" "Get three peaches" 1,
    GoodHands "Good hands" "Make ten best holds in a row" 10,
    PerfectPlay "Perfect play" "Make fifty best holds in a row" 50,
    StraightUp "Straight up" "Win 35 to 1 with only one bet on the table" 1,
    Jailbreak "Jailbreak" "Get a stake back from prison" 1,
    Scientist "Scientist" "Run an experiment in the odds lab" 1,
}

impl Trophy {
    /// Whether it is earned at the slots, at roulette or in the odds lab.
    pub(crate) fn is_for_gambling(self) -> bool {
        use Trophy::{GoodHands, Jackpot, Jailbreak, PerfectPlay, Scientist, StraightUp};
        matches!(self, Jackpot | GoodHands | PerfectPlay | StraightUp | Jailbreak | Scientist)
    }
}

/// For each trophy, how often its task has been done or, for a streak, the longest streak. A count
/// can exceed the goal, so that an undo removes a trophy only if no other move has earned it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Trophies(BTreeMap<Trophy, u32>);

impl Trophies {
    pub(crate) fn count(&self, trophy: Trophy) -> u32 {
        self.0.get(&trophy).copied().unwrap_or(0)
    }

    /// The count, but no more than the goal.
    pub(crate) fn progress(&self, trophy: Trophy) -> u32 {
        self.count(trophy).min(trophy.goal())
    }

    pub(crate) fn has(&self, trophy: Trophy) -> bool {
        self.progress(trophy) == trophy.goal()
    }

    pub(crate) fn earned(&self) -> impl Iterator<Item = Trophy> {
        Trophy::ALL.iter().copied().filter(|&trophy| self.has(trophy))
    }

    /// Sets a trophy's count to `count`, unless it is higher already.
    pub(crate) fn raise_to(&mut self, trophy: Trophy, count: u32) {
        if count > self.count(trophy) {
            self.0.insert(trophy, count);
        }
    }

    /// Lowers a trophy's count by one, because the move that raised it was undone.
    pub(crate) fn take_back_one(&mut self, trophy: Trophy) {
        match self.count(trophy) {
            0 | 1 => self.0.remove(&trophy),
            count => self.0.insert(trophy, count - 1),
        };
    }
}
