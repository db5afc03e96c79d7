//! Lists that were made as printed handouts for a class.

use super::read;

const TREES: [&str; 4] = ["oak", "ash", "elm", "yew"];

#[test]
fn items_may_be_lettered_or_have_a_blank_before_them() {
    for text in [
        "a. oak\nb. ash\nc. elm\nd. yew",
        "I. oak\nII. ash\nIII. elm\nIV. yew",
        "____ 1. oak\n____ 2. ash\n____ 3. elm\n____ 4. yew",
        "o\toak\no\tash\no\telm\no\tyew",
        "Name: ________  Date: ______\noak\nash\nelm\nyew\n\n* = challenge word",
    ] {
        read("a.txt", text).assert_puzzles(&TREES);
    }
    let authors = ["A. A. Milne", "C. S. Lewis", "E. Nesbit"];
    read("a.txt", authors.join("\n")).assert_puzzles(&authors);
}

#[test]
fn no_item_is_lost_from_a_line_that_has_several() {
    for text in [
        "1. oak      3. ash\n2. elm      4. yew",
        "1.\toak\t3.\tash\n2.\telm\t4.\tyew",
        "___ 1) oak   ___ 2) ash\n___ 3) elm   ___ 4) yew",
        "1. oak 2. ash 3. elm 4. yew",
        "oak • ash • elm • yew",
    ] {
        read("a.txt", text).assert_puzzles(&TREES);
    }
    let sight_words = ["the", "of", "and", "a", "in", "is", "you", "that"];
    read("a.txt", "the   of   and   a\nin    is   you   that")
        .assert_puzzles_and_warning(&sight_words, "--fields");
}

#[test]
fn a_number_inside_an_item_does_not_start_another() {
    read("a.txt", "1. Apollo 11. It landed\n2. Route 66. It is long")
        .assert_puzzles(&["Apollo 11. It landed", "Route 66. It is long"]);
}

#[test]
fn weeks_name_the_categories() {
    let weeks =
        ["oak/Week 1", "ash/Week 1", "elm/Week 1", "ant/Week 2", "bee/Week 2", "fly/Week 2"];
    read("a.txt", "Week 1\noak\nash\nelm\n\nWeek 2\nant\nbee\nfly").assert_puzzles(&weeks);
    read("a.txt", "Week 1\noak\nash\nelm\nWeek 2\nant\nbee\nfly").assert_puzzles(&weeks);
    read("a.csv", "Week 1,Week 2\noak,ant\nash,bee")
        .assert_puzzles(&[0, 3, 1, 4].map(|index| weeks[index]));
    let rows = read("a.txt", "Week 1: oak, ash, elm, yew\nWeek 2: ant, bee, fly, bug").puzzles();
    assert_eq!((rows.len(), rows[0].as_str()), (8, weeks[0]));
}

#[test]
fn a_question_is_the_hint_to_its_answer() {
    let quiz = [("Who wades?", "Heron"), ("Who swims?", "Newt"), ("Who hops?", "Frog")];
    for style in ["{q} {a}", "{q}\n{a}", "{n}. {q}\nAnswer: {a}"] {
        let item = |(number, (question, answer)): (u8, _)| {
            style
                .replace("{n}", &number.to_string())
                .replace("{q}", question)
                .replace("{a}", answer)
        };
        read("a.txt", (1..).zip(quiz).map(item).collect::<Vec<_>>().join("\n")).assert_puzzles(&[
            "Heron//Who wades?",
            "Newt//Who swims?",
            "Frog//Who hops?",
        ]);
    }
}

#[test]
fn dashes_that_a_word_processor_has_changed_are_still_one_separator() {
    read("a.txt --fields phrase,hint", "ebb - go out\nhue – shade\nfoe — enemy").assert_puzzles(&[
        "ebb//go out",
        "hue//shade",
        "foe//enemy",
    ]);
}

#[test]
fn small_words_and_translations_are_not_taken_for_categories() {
    let sight_words = ["the", "of", "to", "and", "it", "is", "in", "was", "he"];
    read("a.txt", sight_words.join("\n")).assert_puzzles(&sight_words);
    read("a.txt", "la casa -> the house\nel libro -> the book\nel gato -> the cat")
        .assert_puzzles(&["la casa//the house", "el libro//the book", "el gato//the cat"]);
}

#[test]
fn words_that_could_name_columns_are_still_words() {
    let puzzles = read("a.txt", "Monday\nanswer, question, group, name, island\n\nFriday\nearth, heart, fruit, guard, guide").puzzles();
    assert_eq!((puzzles.len(), &*puzzles[0]), (10, "answer/Monday"));
    read("a.txt", "1. answer\n2. elm").assert_puzzles(&["answer", "elm"]);
    read("a.txt", "answer - Antwort\nelm - Ulme")
        .assert_puzzles_and_warning(&["answer//Antwort", "elm//Ulme"], "--header");
}

#[test]
fn the_rounds_of_a_quiz_are_its_categories() {
    read("a.txt", "Round 1: Pond\n1. Who wades? Heron\n2. Who hops? Frog")
        .assert_puzzles(&["Heron/Pond/Who wades?", "Frog/Pond/Who hops?"]);
    read("a.txt", "Round 1\nQ1: Who wades?\nA1: Heron\nRound 2\nQ1: Who hops?\nA1: Frog")
        .assert_puzzles(&["Heron/Round 1/Who wades?", "Frog/Round 2/Who hops?"]);
}

#[test]
fn a_failed_formula_is_an_empty_cell() {
    read("a.csv", "Word,Hint\noak,#N/A\n#REF!,tall\nash,grey")
        .assert_puzzles_and_skips(&["oak", "ash//grey"], &[3]);
}
