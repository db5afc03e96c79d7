//! Nothing that breaks the rules can be deserialised.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use spincade::games::fortune::Game;
use spincade::games::roulette::{Bet, Pocket, Table};
use spincade::games::{Chance, Money};

const PROFILE: &str = include_str!("../fixtures/profiles/v1.json");

/// Asserts that the profile's `part` is read as it is, and is refused after any one of `edits`.
fn refuses<T: DeserializeOwned>(part: &str, edits: &[(&str, Value)], message: &str) {
    let profile: Value = serde_json::from_str(PROFILE).unwrap();
    let sound = profile.pointer(part).unwrap();
    T::deserialize(sound).unwrap();
    for (pointer, value) in edits {
        let mut edited = sound.clone();
        *edited.pointer_mut(pointer).unwrap() = value.clone();
        let error = T::deserialize(edited).err().map(|error| error.to_string());
        assert_eq!(error.as_deref(), Some(message), "{pointer} = {value}");
    }
}

#[test]
fn a_game_that_cannot_be_played_on_is_refused() {
    let edits = [
        ("/turn", json!(3)),
        ("/starter", json!(3)),
        ("/sweeper", json!(3)),
        ("/players", json!([])),
        ("/wedge", json!(24)),
        ("/format", json!({"short_show": 0})),
        ("/segment", json!("classic")),
        ("/phase", json!("bonus_guess")),
        ("/phase", json!({"break": {"solver": 3}})),
        ("/lineup/queue", json!([])),
        ("/board/puzzle/phrase", json!("1066")),
    ];
    refuses::<Game>("/fortune/latest/game", &edits, "the Wheel of Fortune game is not possible");
}

#[test]
fn a_table_that_breaks_a_limit_or_does_not_fit_its_wheel_is_refused() {
    let edits = [
        ("/stakes", json!({"straight 00": 1})),
        ("/stakes", json!({"red": 501})),
        ("/prison", json!({"red": -1})),
        ("/last_stakes", json!({"red": 0})),
        ("/recent", json!(["00"])),
        ("/wheel", json!("american")),
    ];
    refuses::<Table>("/roulette", &edits, "the roulette table is not possible");
}

#[test]
fn values_out_of_range_are_refused() {
    assert!(serde_json::from_value::<Bet>(json!("split 1/36")).is_err());
    assert!(serde_json::from_value::<Pocket>(json!("37")).is_err());
    assert!(serde_json::from_value::<Money>(json!(i64::MIN)).is_err());
}

#[test]
fn any_saved_place_in_a_stream_can_be_drawn_from() {
    let furthest = json!({"key": u64::MAX, "stream": u64::MAX, "position": u64::MAX});
    let mut chance: Chance = serde_json::from_value(furthest).unwrap();
    assert!((0..100).all(|_| chance.below(37) < 37));
}
