//! Practice in `--plain`, and links to it.

use crate::{Home, assert_says};

const POND: &str = "phrase,hint\notter,It swims\nheron,It wades\nvole,It digs\n";
const PRACTISE: &str = "play fortune --rules practice --pack pond.csv --in-order";

/// The hints in the order that they were asked.
fn hints(told: &str) -> Vec<&str> {
    told.lines().filter_map(|line| line.strip_prefix("Hint: ")).collect()
}

#[test]
fn a_hard_word_comes_again_and_only_its_first_showing_counts() {
    let home = Home::with("pond.csv", POND);
    let told = home.plain(PRACTISE, "oter\notter\nheron\nvole\notter\nAna\n");
    assert_says(&told, "Not \"oter\".\nPuzzle: O T T _ _\n");
    assert_says(&told, "Right: otter. It will come again.");
    assert_eq!(hints(&told), ["It swims", "It wades", "It digs", "It swims"]);
    assert_says(
        &told,
        ": pond\nName: Ana\n2 of 3 right the first time.\nHard words:\n  otter: It swims\n",
    );
    assert_says(&home.plain("", "1\nreview\n"), "Review: 1 hard word");
}

#[test]
fn a_word_waits_for_three_others_and_hard_words_come_first_next_time() {
    let list: String = "abcdef"
        .chars()
        .map(|letter| format!("{letter}ee,Clue {letter}\n"))
        .collect::<Vec<_>>()
        .concat();
    let home = Home::with("pond.csv", format!("phrase,hint\n{list}"));
    let told = home.plain(PRACTISE, "aee\n\nbee\ncee\ndee\neee\nbee\n/finish\n\ny\n");
    let order: String = hints(&told).iter().map(|hint| &hint[5..]).collect();
    assert_eq!(order, "abcdebfb");
    assert_says(&told, "4 of 6 right the first time, stopped after 5 words.");
}

#[test]
fn the_last_tile_ends_a_showing_and_a_word_without_a_hint_has_every_second_letter() {
    let home = Home::with("pond.csv", "heron\n");
    let told = home.plain(PRACTISE, "\n\n\nheron\n\n");
    assert_says(&told, "Puzzle: _ E _ O _\n");
    assert_says(&told, "It is heron. It will come again.");
    assert_says(&told, "0 of 1 right");
}

#[test]
fn another_word_for_the_hint_costs_nothing_and_accents_may_be_left_out() {
    let home = Home::with("pond.csv", "phrase,hint\nalto,tall\nel árbol,tree\nalta,tall\n");
    let told = home.plain(&format!("{PRACTISE} --rounds 2"), "alta\nalto\nel arbol\n\n");
    assert_says(&told, "\"alta\" means that too.");
    assert_says(&told, "Right: el árbol.");
    assert_says(&told, "2 of 2 right");
}

#[test]
fn a_practice_changes_nothing_in_a_class() {
    let home = Home::with("pond.csv", POND);
    home.plain("play fortune --class 7A --pack pond.csv --in-order", "2\nno\n");
    let before = home.read("data/classes/class-7A.json");
    let told = home.plain("play fortune --class 7A --rules practice", "x\notter\n/finish\n\n");
    assert_says(&told, "otter: It swims");
    assert_eq!(home.read("data/classes/class-7A.json"), before);
}

#[test]
fn a_link_needs_an_address_once_and_the_daily_then_ends_with_its_own() {
    let home = Home::with("pond.csv", POND);
    home.run("pack link pond.csv").fails(2, "--address");
    home.run("pack link pond.csv --address pond.example").fails(2, "https://");
    let link = home.run("pack link pond.csv --address https://school.example/a/?b").printed();
    assert!(link.starts_with("https://school.example/a/#list=1."), "{link}");
    home.run("pack add pond.csv").printed();
    assert_eq!(home.run("pack link pond").printed(), link);
    home.plain("daily", "2\nb\n2\nc\n2\nd\n2\nf\n2\ng\n");
    assert!(home.run("daily --share").printed().ends_with("\nhttps://school.example/a/#daily\n"));
}
