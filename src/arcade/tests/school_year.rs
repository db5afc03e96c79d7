//! What piles up in a year of lessons.

use std::collections::BTreeMap;

use super::*;

/// The characters in each file, counting the key that a browser stores it under.
fn sizes(folder: &DataFolder) -> BTreeMap<String, usize> {
    const KEY_PREFIX: &str = "spincade:arcade:browser storage/";
    let in_subfolder = |subfolder| {
        folder.names_in(subfolder, "").into_iter().map(move |name| format!("{subfolder}/{name}"))
    };
    let names = ["classes", "lists", "results"].into_iter().flat_map(in_subfolder);
    let size = |name: String| {
        let json = String::from_utf8(folder.load(&name).unwrap().unwrap()).unwrap();
        (name.clone(), KEY_PREFIX.len() + name.len() + json.chars().count())
    };
    names.map(size).collect()
}

/// Adds a class that plays `words` in order, and carries on from game to game.
fn add_class(arcade: &mut Arcade, home: &Home, format: Format, words: &[String]) -> Setup {
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let mut setup = Setup { in_order: true, carries_on: true, ..home.setup(format, &words) };
    let (library, path) = (arcade.library(), home.0.path().join("list.txt"));
    let import =
        library.import(&path, &ListOptions::default(), &library.load(&setup.lists[0]).unwrap());
    setup.lists = vec![arcade.accept_import(import, crate::packs::OnConflict::KeepBoth)];
    fs::remove_file(path).unwrap();
    arcade.add_class("7A", setup.clone()).unwrap();
    setup
}

#[test]
fn six_classes_with_eighty_races_each_fit_in_safari_and_a_move_saves_no_more_than_at_first() {
    const SAFARI_CHARACTERS: usize = 5 * 1024 * 1024 / 2;
    let meaning = "a meaning that is as long as a short sentence";
    let rows =
        (0..800).map(|number| format!("die Überraschung {number}\t{meaning}\tUnit 12: Holidays"));
    let words = ["word\tmeaning\tcategory".to_owned()].into_iter().chain(rows).collect::<Vec<_>>();
    let (home, mut arcade) = (Home::new(), guest(1));
    let players =
        parse_players("The Red Dragons,Blue Sharks,Green Giants,Owls,Foxes,Otters,Lions,Newts");
    let setup =
        Setup { players: players.unwrap(), ..add_class(&mut arcade, &home, Format::RACE, &words) };
    let mut saved_by_a_move = Vec::new();
    for _ in 0..80 {
        arcade.dealer().start(NewMatch::With(setup.clone())).unwrap();
        saved_by_a_move.push(arcade.read_class("7A").unwrap().to_json().len());
        // The moves are made on the saved game itself, because saving each would take too long.
        let game = &mut arcade.records.matches_mut().latest.as_mut().unwrap().game;
        let mut shown = Vec::new();
        for puzzle in 0..10 {
            shown.push(game.board().puzzle().phrase.clone());
            // Every second word is hard.
            for seat in 0..if puzzle % 2 == 0 { 6 } else { 1 } {
                game.play(Move::Host(HostMove::Mark(Seat(seat)))).unwrap();
            }
            game.play(Move::Next).unwrap();
            assert_eq!(game.play(Move::Next).is_ok(), puzzle < 9);
        }
        for phrase in &shown {
            arcade.records.matches_mut().seen.record(phrase);
        }
    }
    arcade.records.save();
    assert_eq!(arcade.past_games(Some("7A")).unwrap().games.len(), 80);
    assert_eq!(arcade.puzzles_to_review().len(), 400);
    let year = 6 * sizes(arcade.folder()).values().sum::<usize>();
    assert!(year < SAFARI_CHARACTERS * 9 / 10, "{year}");
    // Only the hashes of the words that have been seen are added, at 16 bytes each.
    assert!(saved_by_a_move[79] < saved_by_a_move[0] + 800 * 16, "{saved_by_a_move:?}");
}

#[test]
fn a_class_carries_on_after_thousands_of_words() {
    let (home, words) =
        (Home::new(), (0..3_000).map(|number| format!("Newt {number}")).collect::<Vec<_>>());
    let mut arcade = home.open(1);
    let setup = add_class(&mut arcade, &home, Format::Classic, &words);
    words[..2_500].iter().for_each(|word| arcade.records.matches_mut().seen.record(word));
    arcade.records.save();
    drop(arcade);
    let mut arcade = home.open(2);
    arcade.open_class(Some("7A")).unwrap();
    assert_eq!(play_through(&mut arcade, &setup), ["Newt 2500"]);
}
