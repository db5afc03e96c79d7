//! Plain text.

use super::read;

const GROUPED: [&str; 4] =
    ["Otter/Riverbank", "Heron/Riverbank", "Kettle/Pantry", "Jam jar/Pantry"];

#[test]
fn headings_name_categories_however_they_are_marked() {
    for style in [
        "[{}]",
        "{}:",
        "# {}",
        "## {}",
        "== {} ==",
        "**{}**",
        "Category: {}",
        "CAT: {}\nDIFF: EASY",
        "\n{}\n-------",
        "# Category: {}",
    ] {
        let [first, second] = ["Riverbank", "Pantry"].map(|name| style.replace("{}", name));
        read("a.txt", format!("{first}\nOtter\nHeron\n{second}\nKettle\nJam jar\n"))
            .assert_puzzles(&GROUPED);
    }
}

#[test]
fn a_line_that_differs_from_those_below_it_is_a_heading() {
    read("a.txt", "Riverbank\n- Otter\n- Heron\nPantry\n- Kettle\n- Jam jar")
        .assert_puzzles(&GROUPED);
    read("a.txt", "Riverbank\n1. Otter\n2. Heron\nPantry\n1. Kettle\n2. Jam jar")
        .assert_puzzles(&GROUPED);
    read("a.md", "- Riverbank\n  - Otter\n  - Heron\n- Pantry\n  - Kettle\n  - Jam jar")
        .assert_puzzles(&GROUPED);
    read("a.txt", "Riverbank\n\tOtter\n\tHeron\nPantry\n\tKettle\n\tJam jar")
        .assert_puzzles(&GROUPED);
    read("a.yaml", "Riverbank:\n  - Otter\n  - Heron\nPantry:\n  - Kettle\n  - Jam jar")
        .assert_puzzles(&GROUPED);
    read("a.txt", "POND\nNewt\nFrog\n\nSHED\nRake\nHoe").assert_puzzles(&[
        "Newt/POND",
        "Frog/POND",
        "Rake/SHED",
        "Hoe/SHED",
    ]);
    read("a.txt", "Animals\nNewt\nFrog\n\nFood\nRice\nSoup").assert_puzzles(&[
        "Newt/Animals",
        "Frog/Animals",
        "Rice/Food",
        "Soup/Food",
    ]);
}

#[test]
fn groups_that_may_have_headings_are_not_guessed_at() {
    let lines = ["Pond", "Newt", "Frog", "Reed", "Shed", "Rake", "Hoe", "Pot"];
    let text = format!("{}\n\n{}", lines[..4].join("\n"), lines[4..].join("\n"));
    read("a.txt", &text).assert_puzzles_and_warning(&lines, "--separator none");
    read("a.txt --separator none", &text).assert_puzzles(&lines);
}

#[test]
fn comments_bullets_and_numbers_are_not_part_of_the_puzzles() {
    for text in [
        "# Made for the fair, in May\nOtter\n// check this one\nHeron\nMink",
        "- Otter\n* Heron\n•\tMink",
        "- [ ] Otter\n- [x] Heron\n- [ ] **Mink**",
        "1. Otter\n2) Heron\n3.Mink",
        "1 Otter\n2 Heron\n3 Mink",
        "1.\tOtter\n2.\tHeron\n3.\tMink",
        "a) Otter\nb) Heron\nc) Mink",
        "Words\nOtter\nHeron\nMink",
        "\u{feff}Otter\r\rHeron\r\rMink\r",
    ] {
        read("a.txt", text).assert_puzzles(&["Otter", "Heron", "Mink"]);
    }
}

#[test]
fn text_that_only_looks_like_list_syntax_stays_in_its_phrase() {
    let lines = [
        "Tea for two",
        "3 blind mice",
        "#1 fan",
        "Level: expert",
        "2.5 children",
        "A. A. Milne",
        "Dear diary:",
        "-ing",
    ];
    read("a.txt", lines.join("\n")).assert_puzzles(&lines);
}

#[test]
fn a_title_is_skipped_and_reported() {
    let text = "Autumn fair\n\nOtter\nHeron\nMink";
    read("a.txt", text).assert_puzzles_and_skips(&["Otter", "Heron", "Mink"], &[1]);
    read("a.txt --header no", text).assert_puzzles(&["Autumn fair", "Otter", "Heron", "Mink"]);
    read("a.txt", "Spelling week 3\nOtter\nHeron")
        .assert_puzzles_and_warning(&["Spelling week 3", "Otter", "Heron"], "--header");
}

#[test]
fn a_title_above_the_first_heading_is_not_a_puzzle() {
    read("a.txt", "Fair night\n\n[Riverbank]\nOtter\nHeron\n[Pantry]\nKettle\nJam jar")
        .assert_puzzles_and_skips(&GROUPED, &[1]);
}

#[test]
fn if_most_groups_start_with_a_common_category_all_have_a_heading() {
    let text = "Films\nJaws\nUp\nBig\n\nNursery\nCot\nBib\nRattle\n\nPlaces\nRome\nOslo\nLima";
    let puzzles = read("a.txt", text).puzzles();
    assert_eq!((puzzles.len(), &*puzzles[3]), (9, "Cot/Nursery"));
}

#[test]
fn a_word_that_could_be_a_label_may_still_have_a_meaning() {
    read("a.txt", "cat: a pet\nbig: large\nnote: a letter").assert_puzzles(&[
        "cat//a pet",
        "big//large",
        "note//a letter",
    ]);
}

#[test]
fn sentences_between_the_lists_of_a_document_are_skipped_and_reported() {
    let text = "# Fair\nWords for the night.\n## Riverbank\n- Otter\n- Heron\n## Pantry\n- Kettle\n- Jam jar";
    read("a.md", text).assert_puzzles_and_skips(&GROUPED, &[2]);
}

#[test]
fn commas_in_prose_are_not_separators() {
    let lines = ["Ready, steady, go", "Easy come, easy go", "Mind the gap", "Waste not, want not"];
    read("a.txt", lines.join("\n")).assert_puzzles(&lines);
    read("a.csv", lines.join("\n")).assert_puzzles(&lines);
    read("a.csv", "\"Ready, steady, go\"\nMind the gap")
        .assert_puzzles(&["Ready, steady, go", "Mind the gap"]);
    read("a.txt", lines[0]).assert_puzzles(&lines[..1]);
    let all_have_one = [lines[0], lines[1], lines[3]];
    read("a.txt", all_have_one.join("\n"))
        .assert_puzzles_and_warning(&all_have_one, "--separator ,");
}

#[test]
fn a_single_sentence_is_not_split_into_puzzles_without_a_warning() {
    for (sentence, separator) in [
        ("First we wash, then we chop, then we stir, then we taste, and then we eat", ", "),
        ("Red, orange, yellow, green, blue", ", "),
        ("snip, snap, snout, tale, out!", ", "),
        ("I came; I saw; I sat; I ate; I left", "; "),
    ] {
        let parts: Vec<&str> = sentence.split(separator).collect();
        read("a.txt", sentence).assert_puzzles_and_warning(&parts, "--separator none");
        read("a.txt --separator none", sentence).assert_puzzles(&[sentence]);
        read(&format!("a.txt --separator {separator}"), sentence).assert_puzzles(&parts);
    }
}

#[test]
fn a_number_is_not_split() {
    for phrase in ["20,000 Leagues Under the Sea", "Meet me at 10:30"] {
        read("a.txt", phrase).assert_puzzles(&[phrase]);
    }
}

#[test]
fn words_may_share_a_line() {
    let words = ["oak", "ash", "elm", "yew", "fir", "box", "bay", "fig"];
    for separator in [",", ", ", ";", "\t", " | "] {
        read("a.txt", words.join(separator)).assert_puzzles(&words);
    }
    read("a.txt", "oak, ash, elm, yew\nfir, box, bay, fig")
        .assert_puzzles_and_warning(&words, "--fields");
    read("a.txt", "Wood: oak, ash, elm\nPond: newt, frog, reed").assert_puzzles_and_warning(
        &["oak/Wood", "ash/Wood", "elm/Wood", "newt/Pond", "frog/Pond", "reed/Pond"],
        "--fields phrase,hint",
    );
}

#[test]
fn a_word_may_be_followed_by_its_meaning() {
    let meanings =
        ["ebb//to flow back, as a tide does", "well-off//having plenty", "hue//a shade of colour"];
    for style in [
        "{a} - {b}",
        "{a}: {b}",
        "{a} = {b}",
        "{a}\t{b}",
        "{a} ({b})",
        "- **{a}** – {b}",
        "{a}—{b}",
        "{a} -> {b}",
        "{a} → {b}",
        "{a} ........ {b}",
    ] {
        let line = |pair: &str| {
            let (word, meaning) = pair.split_once("//").unwrap();
            style.replace("{a}", word).replace("{b}", meaning)
        };
        let text = meanings.map(line).join("\n");
        read("a.txt", &text).assert_puzzles(&meanings);
        read("a.txt --fields phrase,hint", &text).assert_puzzles(&meanings);
    }
}

#[test]
fn a_longer_vocabulary_list_gets_no_warning() {
    let words = ["oak", "ash", "elm", "yew", "fir", "box", "bay", "fig"];
    let cards = words.map(|word| format!("{word}\ta tree that starts with {}", &word[..2]));
    let puzzles = cards.each_ref().map(|card| card.replace('\t', "//"));
    for between in ["\n", ";"] {
        read("quizlet.txt", cards.join(between))
            .assert_puzzles(&puzzles.each_ref().map(String::as_str));
    }
}

#[test]
fn an_anki_export_loses_its_markup() {
    let text = "#separator:tab\n#html:true\n<b>ebb</b>\tflow<br>back\nhue\tshade&nbsp;or tint\n";
    read("deck.txt --fields phrase,hint", text)
        .assert_puzzles(&["ebb//flow back", "hue//shade or tint"]);
    read("deck.txt", "The {{c1::heron::bird}} wades [sound:a.mp3]\tgrey<br>bird\nnewt\tit swims")
        .assert_puzzles(&["The heron wades//grey bird", "newt//it swims"]);
}

#[test]
fn a_puzzle_may_take_several_lines() {
    let puzzles =
        ["Grey heron/Pond/Wades", "Great crested newt/Pond/Swims", "Water lily/Pond/Floats"];
    let lines = puzzles.map(|puzzle| puzzle.replace('/', "\n"));
    for between in ["\n", "\n\n"] {
        let text = lines.join(between);
        read("a.txt", &text).assert_puzzles_and_warning(&puzzles, "--fields phrase,category,hint");
        read("a.txt --separator line --fields phrase,category,hint", &text)
            .assert_puzzles(&puzzles);
    }
    read("a.txt --separator line --fields phrase,hint", "Heron\nWades\nNewt")
        .assert_puzzles_and_warning(&["Heron//Wades", "Newt"], "--fields");
}

#[test]
fn a_hint_that_looks_like_a_comment_does_not_shift_the_lines_after_it() {
    let puzzles = ["Heron/Pond/Wades", "Newt/Pond/#tiny", "Lily/Pond/Floats", "Frog/Pond/Hops"];
    let text = format!("# By Ana\n{}", puzzles.join("\n").replace('/', "\n"));
    read("a.txt --fields phrase,category,hint", text).assert_puzzles(&puzzles);
}

#[test]
fn lines_may_be_labelled() {
    read(
        "a.txt",
        "Category: Pond\nPuzzle: Heron\nHint: Wades\n\nPuzzle: Newt\nCategory: Shed\nPuzzle: Rake",
    )
    .assert_puzzles(&["Heron/Pond/Wades", "Newt/Pond", "Rake/Shed"]);
    read("a.toml", "[[puzzles]]\nphrase = \"Newt\"\ncategory = \"Pond\"")
        .assert_puzzles(&["Newt/Pond"]);
    read("a.txt", "Q: Who wades?\nA: Heron\nQ: Who swims?\nA: Newt")
        .assert_puzzles(&["Heron//Who wades?", "Newt//Who swims?"]);
}

#[test]
fn an_unplayable_line_is_skipped_and_the_others_are_kept() {
    let longest = "a".repeat(120);
    let text =
        format!("Café crème\n1066\n{longest}a\nМир\nbad \u{fffd} byte\n{longest}\nCAFE  CREME!\n");
    let output = read("a.txt", text);
    output.assert_puzzles_and_warning(&["Café crème", &longest], "More was left out than kept");
    assert_eq!(output.skipped_lines(), [2, 3, 4, 5, 7]);
    assert_eq!(output.0["duplicates"], 1);
}
