//! A seed deals the same game on every machine and in every version. If one of these fails after
//! a dependency is updated, the update has changed every seeded and saved game.

use spincade::games::Choice;
use spincade::games::recursion;
use spincade::games::roulette::Wheel;
use spincade::games::slots::Reels;

use crate::{chance, joined};

/// Two ways of drawing can agree for millions of draws and then part, so this takes many. The
/// largest bound has nearly half its words discarded, which is where such ways differ.
#[test]
fn ten_million_draws_are_pinned() {
    let mut chance = chance(1);
    let bounds = [37, 38, 7, 300, 10, (1 << 31) + 1].into_iter().cycle().take(10_000_000);
    let checksum = bounds.fold(0_u64, |checksum, bound| {
        checksum.wrapping_mul(1_000_003).wrapping_add(chance.below(bound).into())
    });
    assert_eq!(checksum, 5_128_117_144_077_326_618);
}

#[test]
fn each_game_is_pinned() {
    let mut chance = chance("lucky");
    let pockets = [(); 6].map(|()| Wheel::European.spin(&mut chance));
    let reels = Reels::spin(&mut chance).0.map(Choice::name);
    let wheel = recursion::Wheel::generate(&mut chance);
    let sector = wheel.spin(&mut chance).sector;
    let dealt = [
        joined(pockets, " "),
        joined(reels, " "),
        joined(wheel.sectors(), " "),
        sector.to_string(),
    ];
    assert_eq!(dealt, ["3 7 18 33 10 20", "orange banana peach", "171 101 209 96 121", "0"]);
}

#[test]
fn seeds_and_streams_are_pinned_and_differ() {
    let sources = [chance(1), chance(2), chance("one"), chance(1).stream(1)];
    assert_eq!(
        sources.map(|mut source| source.below(1_000_000)),
        [549_378, 193_513, 172_609, 890_467]
    );
}
