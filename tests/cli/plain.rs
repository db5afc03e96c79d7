//! `--plain`, played as a person would.

use std::fmt::Write;

use insta::assert_snapshot;

use crate::{Home, assert_says};

const LIST: &str = "Category,Puzzle,Hint
Song,Somewhere over the rainbow,Dorothy sings it
Toy,Yo-yo,
Food,Banana,
Drink,Hot tea,
Place,Old mill,
Colour,Red,
Colour,Green,
Colour,Blue,
Food,Mississippi mud,
Animal,Happy hippo,
";

fn with_list() -> Home {
    Home::with("list.csv", LIST)
}

/// The conversation, with each of the `|`-separated entries where it was typed. That place is
/// found by ending the input there, so this also shows that it may end at any prompt.
fn transcript(home: fn() -> Home, arguments: &str, entries: &str) -> String {
    let (mut input, mut output) = (String::new(), home().plain(arguments, ""));
    let mut transcript = format!("$ spincade --plain {arguments}\n{output}");
    for entry in entries.split('|') {
        writeln!(input, "{entry}").unwrap();
        let longer = home().plain(arguments, &input);
        writeln!(transcript, "{}", format!("> {entry}").trim_end()).unwrap();
        transcript += longer.strip_prefix(&output).unwrap();
        output = longer;
    }
    transcript
}

#[test]
fn classic() {
    let arguments = "play fortune --seed 2 --pack list.csv --in-order";
    let entries = "T|1|H|1|h|7|no|z|1|e|1|2||/hint|Over the moon|help|2|\
        somewhere over the rainbow|maybe|y|quit";
    assert_snapshot!(transcript(with_list, arguments, entries));
}

#[test]
fn a_full_show() {
    let arguments =
        "play fortune --seed 3 --rules show --players Ana,Ben --pack list.csv --in-order";
    let entries = "|rainbow|3|1|wrong|1|2|Somewhere over the rainbow||1|yoyo||\
        3|1|a|n|3|t|/cancel|1|b|1|3|a||2|hot tea||/accept||\
        2|red||2|green||2|blue|||s|4|z|i|2|Mississippi mud||p|h|p|a|o|y|Hippy hippo|/pass|y|n";
    assert_snapshot!(transcript(with_list, arguments, entries));
}

#[test]
fn against_the_computer() {
    let arguments =
        "play fortune --seed 5 --rules show --players Ana,bot:hard --pack list.csv --in-order";
    assert_snapshot!(transcript(with_list, arguments, "2|1|/pass|||||||/pass|/undo"));
}

#[test]
fn the_host() {
    let arguments =
        "play fortune --seed 2 --rounds 1 --players Reds,Blues --pack list.csv --in-order";
    let entries = "/undo|1|/undo|1|/pass|/reject|/score 1 1,400|/bank 2 $500|/score 3 1|/score 1|\
        /skip|/hint|/sing|2|/accept|/score 2 0";
    assert_snapshot!(transcript(with_list, arguments, entries));
}

#[test]
fn setting_up() {
    let entries = "1|go|change|quiz|3|A,B,C,D,E,F,G,H,I|Ana, bot:easy|list.csv|Moons|in order||\
        change||||Food|||change|classic|||||";
    assert_snapshot!(transcript(with_list, "--seed 1", entries));
}

#[test]
fn the_menu_slots_and_the_recursion_wheel() {
    let entries = "8|c|slots||stake 5|house|stake 7|stake 25|spin|lemon|stop|2|six|6|y||n|5|6|q";
    assert_snapshot!(transcript(Home::new, "--seed 2", entries));
}

#[test]
fn roulette() {
    let entries = "|repeat|5 red|10 split 17/20|1 split 1/5|red 5|501 odd|500 odd|500 even|\
        remove odd|undo|clear|zero prison|10 red|1 tiers|spin|wheel american|spin|repeat|\
        wheel american|zero partage|1 double zero|spin|stop";
    assert_snapshot!(transcript(Home::new, "play roulette --seed 49", entries));
}

#[test]
fn continuing_a_saved_game() {
    assert_snapshot!(transcript(Home::with_profile, "", "4|menu|1||n|g|2|grey heron|/menu|c"));
}

#[test]
fn the_recursion_wheel_offers_another_spin_for_sector_0() {
    let out = Home::new().plain("play recursion --seed 38", "");
    assert!(out.ends_with("no game: its hailstones never reach 1.\nTrophy: Much ado! Stop the recursion wheel on 0.\nPlay again? y/n\n"), "{out}");
}

#[test]
fn computers_alone_play_either_rule_set_to_the_end_in_ascii() {
    for rules in ["classic", "show"] {
        let arguments =
            format!("play fortune --seed 1 --rules {rules} --players bot:easy,bot,bot:hard");
        let out = Home::new().plain(&arguments, "\n".repeat(12));
        assert_says(&out, "Congratulations!");
        assert!(out.is_ascii() && !out.contains("would you like") && !out.contains("for a letter"));
    }
}

#[test]
fn a_command_word_can_be_the_answer_and_turkish_i_keeps_its_case() {
    let home = Home::with("a.txt", "Help");
    assert_says(&home.plain("play fortune --seed 2 --pack a.txt", "2\nhelp\n"), "solved it!");
    home.write("b.txt", "Ilık iş");
    let out = home.plain("play fortune --seed 2 --pack b.txt --language tr", "1\nI\n1\ni\n");
    assert_says(&out, "Puzzle: I _ I _   _ _\n");
    assert_says(&out, "Puzzle: I _ I _   İ _\n");
}

#[test]
fn any_bytes_are_only_a_bad_entry_and_none_reaches_the_terminal() {
    let long = "x".repeat(100_000);
    let input = [b"\x1b[2J\x07\r\n\xff\xfe\0\n", long.as_bytes(), b"\n  SPIN \r\nspin"].concat();
    let out = Home::new().plain("play roulette --seed 1", input);
    assert_eq!(out.matches("is not a valid input").count(), 3, "{out}");
    assert_eq!(out.matches("The ball lands").count(), 2, "{out}");
    assert!(out.len() < 2_000 && !out.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn plain_can_be_made_the_default_and_turned_off_again() {
    let home = Home::new();
    assert_says(&home.plain("", "plain on\n"), "From now on, spincade starts in lines of text.");
    assert_says(&home.feed("play slots", "\n").printed(), "Spin for $1?");
    assert_says(&home.feed("", "plain off\n").printed(), "starts in the full screen");
    home.run("").fails(2, "add --plain");
}

#[test]
fn a_file_in_place_of_a_command_is_opened_and_a_mistyped_command_is_not() {
    let home = Home::with("words", "Grey heron");
    home.write("birds.txt", "Mute swan");
    assert_says(&home.plain("words", "\n"), "Word 1: 4 blanks. Word 2: 5 blanks.");
    assert_says(&home.plain("birds.txt --seed 1", "\n"), "Word 1: 4 blanks. Word 2: 4 blanks.");
    home.run("--plain missing.xlsx").fails(1, "there is no file missing.xlsx");
    home.run("statz").fails(2, "unrecognized subcommand 'statz'");
    home.run("play birds.txt").fails(2, "unrecognized subcommand 'birds.txt'");
}

#[test]
fn a_list_is_started_added_to_heard_and_played() {
    let home = Home::new();
    let entries = "l\nPond\n/category Birds\nHeron\n/hint It wades\nWren\nheron!\nCoot\n/remove 2\n\
                   /remove 9\n/read\n/export\n/menu\n";
    let said = home.plain("", entries);
    assert_says(&said, "That is puzzle 1 already: \"Heron\".");
    assert_says(&said, "Give the number of a puzzle.");
    assert_says(&said, "1. Heron; category: Birds; hint: It wades\n2. Coot; category: Birds\n");
    assert_says(&home.read("Pond.csv"), r#""Heron","Birds","It wades""#);
    assert_says(&home.plain("pack edit pond", "/read 2\n/play\n"), "2. Coot");
}

#[test]
fn a_list_that_is_not_saved_is_not_left_without_a_question() {
    let home = Home::with("data/lists", "A file is in the way of the folder.");
    let said = home.plain("pack edit Pond", "Heron\n/quit\nn\n/export kept.csv\n/quit\n");
    assert_says(&said, "Not saved: cannot write there");
    assert_eq!(said.matches("Leave anyway?").count(), 1);
    assert_says(&home.read("kept.csv"), "Heron");
}
