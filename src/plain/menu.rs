//! The menu, and the pages that are not games.

use super::console::{Console, Stop, Talk};
use super::{fortune, recursion, roulette, setup, slots};
use crate::arcade::{Attraction, Opening};
use crate::games::Choice;
use crate::narration::{self, odds as odds_words};
use crate::odds::{Count, Forecast, Progress, SlotsRun, ZerosTest};

/// Begins where the command line asked.
pub(super) fn open(console: &mut Console, opening: Opening) -> Talk {
    for notice in opening.notices {
        console.say(notice)?;
    }
    if let Some(proposed) = opening.proposed {
        setup::replace(console, proposed)?;
    }
    play(console, opening.game.ok_or(Stop::Menu)?)
}

pub(super) fn run(console: &mut Console) -> Talk {
    loop {
        console.set_help(&[], "Type a number from the menu.");
        console
            .say(format_args!("\nspincade. Purse {}.", console.arcade.profile().purse.balance()))?;
        let unfinished = console.arcade.fortune_unfinished().map(narration::fortune::summary);
        if let Some(summary) = &unfinished {
            console.say(format_args!("c. Continue Wheel of Fortune: {summary}"))?;
        }
        for (&game, number) in Attraction::ALL.iter().zip(1..) {
            console.say(format_args!("{number}. {}", narration::title(game)))?;
        }
        console.say("5. Odds lab\n6. Statistics\n7. Start afresh\nq. Quit")?;
        let entry = console.ask("What would you like?")?;
        let by_number = entry
            .parse()
            .ok()
            .and_then(|number: usize| Attraction::ALL.get(number.checked_sub(1)?));
        match (by_number.copied().or(Attraction::from_name(&entry)), entry.as_str()) {
            (Some(Attraction::Fortune), _) => {
                setup::run(console)?;
                fortune::run(console)?;
            }
            (Some(game), _) => play(console, game)?,
            (None, "c" | "continue") if unfinished.is_some() => fortune::run(console)?,
            (None, "5") => lab(console)?,
            (None, "6") => {
                console.say(narration::profile::statistics(console.arcade.profile()).join("\n"))?;
            }
            (None, "7") => start_afresh(console)?,
            (None, "q") => return Ok(()),
            (None, _) => console.refuse(&entry, "Type a number from 1 to 7, or q.")?,
        }
    }
}

fn play(console: &mut Console, game: Attraction) -> Talk {
    match game {
        Attraction::Fortune => fortune::run(console),
        Attraction::Recursion => recursion::run(console),
        Attraction::Slots => slots::run(console),
        Attraction::Roulette => roulette::run(console),
    }
}

/// The two quick tests. The commands print the rest of the lab as text already.
fn lab(console: &mut Console) -> Talk {
    let (seed, progress) = (console.arcade.lab_seed(), Progress::default());
    let (machine, wheel) =
        (console.arcade.profile().slots.machine, console.arcade.profile().roulette.wheel());
    if let Ok(run) =
        SlotsRun::simulate(machine.paytable(), Count::new(Forecast::PLAYS.into()), &seed, &progress)
    {
        let (wagered, paid, net) =
            (run.ledger.wagered(), run.ledger.paid, run.ledger.net().signed());
        console.say(format_args!(
            "The 1,000-play test, {} machine: {wagered} in, {paid} out, net {net}.",
            machine.name()
        ))?;
        console.say(format_args!(
            "{} {}",
            odds_words::QUESTION,
            odds_words::verdict(run.paytable)
        ))?;
    }
    if let Ok(run) = ZerosTest::default().simulate(wheel, &seed, &progress) {
        console.say(format_args!(
            "The three-zeros test, {} wheel: {}",
            wheel.name(),
            odds_words::zeros_result(&run)
        ))?;
    }
    console.say(format_args!(
        "The seed was {seed}. For more, run `spincade odds` or `spincade simulate`."
    ))
}

fn start_afresh(console: &mut Console) -> Talk {
    console.say(narration::profile::START_AFRESH)?;
    if console.confirm("Start afresh?")? {
        console.arcade.start_afresh();
    }
    Ok(())
}
