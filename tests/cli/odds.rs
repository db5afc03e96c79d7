//! Tests of `spincade odds` and `spincade simulate`, through the real binary.

use serde_json::{Value, json};

use crate::Home;

/// One command for each kind of report.
const REPORTS: [&str; 6] = [
    "odds slots",
    "odds roulette --zero-rule prison",
    "simulate slots --machine house",
    "simulate roulette",
    "simulate roulette --wheel american --spins 2e6",
    "simulate system martingale",
];

/// Runs a command and returns its output. The command must succeed, and must not print a progress
/// bar, because its output is a pipe.
fn printed(arguments: &str) -> String {
    Home::new().run(arguments).printed()
}

fn printed_json(arguments: &str) -> Value {
    serde_json::from_str(&printed(&format!("{arguments} --json"))).unwrap()
}

/// The value of `key` in every object of a JSON array.
fn field_of_each(list: &Value, key: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

fn integer(value: &Value) -> i64 {
    value.as_i64().unwrap()
}

/// The snapshot also checks that a seed always gives the same results.
#[test]
fn reports_read_well() {
    let transcript = REPORTS.map(|report| {
        format!("$ spincade {report} --seed 1\n\n{}", printed(&format!("{report} --seed 1")))
    });
    insta::assert_snapshot!(transcript.join("\n"));
}

#[test]
fn text_is_ascii_within_80_columns_at_the_extremes() {
    let extremes = [
        "odds slots --paytable 1000000,1000000,1000000,1000000",
        "odds slots --paytable 0,0,0,0",
        "odds roulette --wheel vegas",
        "simulate slots --paytable 1000000,1000000,1000000,1000000 --plays 2e6",
        "simulate slots --paytable 0,0,0,0 --plays 1",
        "simulate roulette --spins 1",
        "simulate roulette --until-zeros 1e12",
        "simulate system flat --runs 1 --spins 1 --bankroll 1 --limit 1",
        "simulate system labouchere --bankroll 4",
        "simulate system labouchere --bankroll 1e9 --limit 1e9 --spins 1e6 --runs 4",
    ];
    for report in REPORTS.into_iter().chain(extremes) {
        for line in printed(&format!("{report} --seed 999999999999")).lines() {
            let has_valid_numbers = !line.contains("NaN") && !line.contains("-0.0");
            assert!(line.is_ascii() && line.len() <= 80 && has_valid_numbers, "{report}: {line}");
        }
    }
}

#[test]
fn slot_odds_are_exact() {
    let classic = printed_json("odds slots");
    assert_eq!(classic["return"], "561/343");
    assert_eq!(classic["outcomes"][0], json!({"name": "three peaches", "ways": 1, "pays": 129}));
    assert_eq!(field_of_each(&classic["outcomes"], "ways"), [1, 6, 18, 108, 210]);
    assert_eq!(classic["thousand_plays"]["mean_net"], 635.57);
    assert_eq!(printed_json("odds slots --machine house")["return"], "327/343");
    assert_eq!(printed_json("odds slots --paytable 49,0,0,0")["return"], "1/7");
}

#[test]
fn roulette_odds_list_every_pocket_and_bet() {
    let vegas = printed_json("odds roulette --wheel vegas");
    assert_eq!(vegas["pockets"][1], json!({"pocket": "00", "color": "green"}));
    assert_eq!(
        (
            field_of_each(&vegas["pockets"], "pocket").len(),
            field_of_each(&vegas["bets"], "name").len()
        ),
        (38, 161)
    );

    let bet_odds = |odds: &Value, kind: &str| {
        let bet = odds["bets"].as_array().unwrap().iter().find(|bet| bet["kind"] == kind).unwrap();
        json!([bet["numbers"][1], bet["pays"], bet["edge"]])
    };
    assert_eq!(bet_odds(&vegas, "top line"), json!(["00", 6, "3/38"]));
    assert_eq!(
        bet_odds(&printed_json("odds roulette --zero-rule partage"), "red"),
        json!(["3", 1, "1/74"])
    );
}

#[test]
fn the_totals_of_the_thousand_play_test_match_its_counts() {
    let run = printed_json("simulate slots --seed 7");
    let (counts, prizes) =
        (field_of_each(&run["outcomes"], "count"), field_of_each(&run["outcomes"], "pays"));
    let paid: i64 =
        counts.iter().zip(&prizes).map(|(count, pays)| integer(count) * integer(pays)).sum();
    assert_eq!(counts.iter().map(integer).sum::<i64>(), 1_000);
    assert_eq!(
        ["plays", "wagered", "paid", "net"].map(|key| integer(&run[key])),
        [1_000, 1_000, paid, paid - 1_000]
    );
}

#[test]
fn roulette_stops_at_the_given_number_of_zeros_or_spins() {
    let simulate = |options: &str| {
        let run = printed_json(&format!("simulate roulette --seed 7 --wheel vegas{options}"));
        let counts = run["counts"].as_object().unwrap();
        assert_eq!(
            (counts.len(), counts.values().map(integer).sum()),
            (38, integer(&run["spins"]))
        );
        assert_eq!(integer(&run["zeros"]), integer(&counts["0"]) + integer(&counts["00"]));
        (integer(&run["spins"]), integer(&run["zeros"]), run["reached"].as_bool())
    };
    let (spins, zeros, reached) = simulate("");
    assert_eq!((zeros, reached), (3, Some(true)));
    assert_eq!(
        simulate(&format!(" --until-zeros 3 --spins {}", spins - 1)),
        (spins - 1, 2, Some(false))
    );
    assert!(matches!(simulate(" --spins 5,000"), (5_000, 200.., None)));
    assert!(matches!(simulate(" --until-zeros 9999"), (10_000, _, Some(false))));
}

#[test]
fn a_system_whose_first_stake_is_over_the_limit_never_bets() {
    let result = printed_json("simulate system labouchere --limit 4 --runs 50 --seed 7");
    let figures =
        ["runs", "ahead", "stopped", "mean_net", "mean_wagered"].map(|key| result[key].as_f64());
    assert_eq!(figures, [50.0, 0.0, 1.0, 0.0, 0.0].map(Some));
    assert_eq!(result["histogram"], json!([{"low": 0, "high": 0, "count": 50}]));
}

#[test]
fn the_printed_seed_gives_the_same_run_on_any_number_of_threads() {
    for report in
        ["simulate slots --plays 1e6", "simulate roulette --spins 1e6", "simulate system paroli"]
    {
        let first = printed_json(&format!("{report} --threads 1"));
        let seed = first["seed"].as_str().unwrap();
        assert_eq!(printed_json(&format!("{report} --threads 3 --seed {seed}")), first);
    }
}

#[test]
fn csv_is_one_table_with_fixed_columns() {
    let shapes = REPORTS.map(|report| {
        let text = printed(&format!("{report} --seed a,\"b --csv"));
        let mut table = csv::Reader::from_reader(text.as_bytes());
        let columns = table.headers().unwrap().iter().collect::<Vec<_>>().join(",");
        let rows: Vec<_> = table.records().map(Result::unwrap).collect();
        assert!(report.starts_with("odds") || rows.iter().all(|row| &row[0] == "a,\"b"));
        format!("{report}: {} of\n{columns}", rows.len())
    });
    insta::assert_snapshot!(shapes.join("\n\n"));
}

#[test]
fn bad_input_is_a_usage_error_that_says_what_is_allowed() {
    let home = Home::new();
    let refused = |arguments: &str, allowed: &str| home.run(arguments).fails(2, allowed);
    for option in [
        "slots --plays",
        "slots --threads",
        "roulette --spins",
        "roulette --until-zeros",
        "system flat --bankroll",
        "system flat --spins",
        "system flat --limit",
        "system flat --runs",
    ] {
        for count in ["0", "-5", "-1,000", "many", "1.5", "1e13", "99999999999999999999"] {
            refused(&format!("simulate {option} {count}"), "a whole number from 1 to");
        }
    }
    for prizes in ["1,2,3", "1,2,3,4,5", "1,2,,4", "-1,2,3,4", "a,b,c,d", "1000001,0,0,0"] {
        refused(&format!("odds slots --paytable {prizes}"), "four whole numbers from 0 to");
    }
    refused("simulate slots --paytable 343000,0,0,0 --plays 1e10", "from 1 to 5,000,000,000");
    refused("odds roulette --wheel vegas --zero-rule partage", "--wheel european");
    refused("odds roulette --wheel american --zero-rule prison", "--zero-rule none");
    refused("odds slots --machine house --paytable 1,2,3,4", "cannot be used with");
    refused("odds slots --json --csv", "cannot be used with");
    refused("simulate system hunch", "martingale");
}

#[cfg(unix)]
#[test]
fn a_long_run_shows_its_progress_on_a_terminal() {
    use std::io::{BufRead, BufReader};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_spincade"));
    command.args(["simulate", "slots", "--plays", "3e9", "--threads", "1"]);
    let home = Home::new();
    command.env("SPINCADE_HOME", home.path("data"));
    command.env("TERM", "xterm");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);

    let mut shown = Vec::new();
    let read =
        BufReader::new(terminal.master.try_clone_reader().unwrap()).read_until(b'%', &mut shown);
    child.kill().unwrap();
    child.wait().unwrap();
    read.unwrap();
    assert!(String::from_utf8_lossy(&shown).contains("Simulating ["), "{shown:?}");
}
