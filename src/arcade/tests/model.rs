//! A teacher who does things at random, and a model of what each class should then have.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::*;
use crate::packs::{EditedList, Entry, ListId, ListToEdit, OnConflict, Source};

/// Every list comes from a file of one of these names, so that files are often overwritten.
const FILES: [&str; 2] = ["vocab.txt", "words.txt"];

#[derive(Clone, Debug, Default)]
struct ExpectedClass {
    /// Each word starts with this, and no other list has a word that does.
    prefix: String,
    /// It is empty if the class's list has been deleted.
    words: BTreeSet<String>,
    /// The word of each game that it has played.
    results: Vec<String>,
}

struct Teacher {
    home: Home,
    arcade: Option<Arcade>,
    chance: Chance,
    classes: BTreeMap<String, ExpectedClass>,
    /// The list that each file still belongs to.
    files: BTreeMap<PathBuf, Source>,
    backups: Vec<(PathBuf, BTreeMap<String, ExpectedClass>)>,
    step: usize,
}

impl Teacher {
    fn arcade(&mut self) -> &mut Arcade {
        self.arcade.as_mut().unwrap()
    }

    fn list_of(&mut self, class: &str) -> Source {
        self.arcade().read_class(class).unwrap().fortune.setup.lists[0].clone()
    }

    /// Changes what is expected of every class that uses `list`.
    fn for_users_of(&mut self, list: &Source, change: impl Fn(&mut BTreeSet<String>)) {
        for name in self.classes.keys().cloned().collect::<Vec<_>>() {
            if self.list_of(&name) == *list {
                change(&mut self.classes.get_mut(&name).unwrap().words);
            }
        }
    }

    fn open_file(&mut self, path: &std::path::Path) -> Source {
        let (arcade, options) = (self.arcade(), ListOptions::default());
        let pack = arcade.library().load(&arcade.library().source(path, &options)).unwrap();
        let import = arcade.library().import(path, &options, &pack);
        arcade.accept_import(import, OnConflict::KeepBoth)
    }

    fn give_new_list(&mut self, class: &str) {
        let prefix = format!("Set {} ", self.step);
        let words: BTreeSet<_> = TREES.iter().map(|tree| format!("{prefix}{tree}")).collect();
        let path = self.home.0.path().join(FILES[self.chance.index(FILES.len())]);
        fs::write(&path, Vec::from_iter(words.clone()).join("\n")).unwrap();
        let list = self.open_file(&path);
        self.arcade().change_setup(|setup| setup.lists = vec![list.clone()]);
        self.files.insert(path, list);
        let expected = self.classes.entry(class.to_owned()).or_default();
        (expected.prefix, expected.words) = (prefix, words);
    }

    fn add_class(&mut self) {
        let name = format!("{}{}", ["7", "Ü", "🦉🦉"][self.chance.index(3)], self.chance.index(3));
        if self.arcade().add_class(&name, Setup::default()).is_ok() {
            self.give_new_list(&name);
        }
    }

    fn back_up(&mut self) {
        let path = self.home.0.path().join(format!("{}.spincade", self.step));
        assert_eq!(self.arcade().save_backup(Some(&path)).unwrap().left_out, [""; 0]);
        self.backups.push((path, self.classes.clone()));
    }

    fn restore(&mut self) {
        let index = self.chance.index(self.backups.len());
        let (path, classes) = self.backups[index].clone();
        self.files.clear();
        for file in FILES.iter().chain(&["moved.txt"]) {
            let _ = fs::remove_file(self.home.0.path().join(file));
        }
        let backup = self.arcade().read_backup(&path).unwrap();
        let safety_copy = self.arcade().restore(backup).unwrap();
        self.backups.push((safety_copy, self.classes.clone()));
        self.classes.extend(classes);
    }

    fn act_on_list(&mut self, class: &str, id: &ListId) {
        let (list, library) = (Source::Installed(id.clone()), self.arcade().library().clone());
        let word = format!("{}Word {}", self.classes[class].prefix, self.step);
        let file =
            self.files.iter().find(|(_, owner)| **owner == list).map(|(path, _)| path.clone());
        match (self.chance.index(9), file) {
            (0, _) => {
                let mut edited =
                    EditedList::open(&ListToEdit::Existing(list.clone()), &library).unwrap();
                edited
                    .replace(0..0, vec![Entry { phrase: word.clone(), ..Entry::default() }])
                    .unwrap();
                edited.save(&library);
                self.files.retain(|_, owner| *owner != list);
                self.for_users_of(&list, |words| _ = words.insert(word.clone()));
            }
            (1, Some(path)) => {
                fs::write(&path, fs::read_to_string(&path).unwrap() + "\n" + &word).unwrap();
                assert_eq!(self.open_file(&path), list);
                self.for_users_of(&list, |words| _ = words.insert(word.clone()));
            }
            (2, Some(path)) => {
                let moved = self.home.0.path().join("moved.txt");
                fs::rename(&path, &moved).unwrap();
                assert_eq!(self.open_file(&moved), list, "the same puzzles make no second copy");
                self.files.remove(&path);
                self.files.insert(moved, list);
            }
            (3, _) => library.rename(id, &format!("Name {}", self.step)).unwrap(),
            (4, _) => {
                self.for_users_of(&list, BTreeSet::clear);
                self.files.retain(|_, owner| *owner != list);
                self.arcade().delete_list(id).unwrap();
            }
            _ => {
                let setup = self.arcade().saved_matches().setup.clone();
                let played = play_through(self.arcade(), &setup);
                self.classes.get_mut(class).unwrap().results.extend(played);
            }
        }
    }

    fn act(&mut self) {
        let names: Vec<String> = self.classes.keys().cloned().collect();
        if names.len() < 2 {
            return self.add_class();
        }
        let [class, other] = [(); 2].map(|()| names[self.chance.index(names.len())].clone());
        self.arcade().open_class(Some(&class)).unwrap();
        match (self.chance.index(22), self.list_of(&class)) {
            (0 | 1, _) => self.add_class(),
            (2, _) => self.give_new_list(&class),
            (3, _) => {
                let list = self.list_of(&other);
                self.arcade().change_setup(|setup| setup.lists = vec![list]);
                let ExpectedClass { prefix, words, .. } = self.classes[&other].clone();
                let expected = self.classes.get_mut(&class).unwrap();
                (expected.prefix, expected.words) = (prefix, words);
            }
            (4, _) => {
                let name = format!("Year {}", self.step);
                self.arcade().rename_class(&name).unwrap();
                let expected = self.classes.remove(&class).unwrap();
                self.classes.insert(name, expected);
            }
            (5, _) => {
                self.arcade().delete_class(&other).unwrap();
                self.classes.remove(&other);
            }
            (6, _) => {
                self.arcade().delete_results(Some(&other)).unwrap();
                self.classes.get_mut(&other).unwrap().results.clear();
            }
            (7, _) => self.back_up(),
            (8, _) if !self.backups.is_empty() => self.restore(),
            (9, _) => self.arcade().start_afresh(),
            (10, _) => {
                self.arcade = None;
                self.arcade = Some(self.home.open(self.step));
            }
            (_, Source::Installed(id)) if !self.classes[&class].words.is_empty() => {
                self.act_on_list(&class, &id);
            }
            _ => self.give_new_list(&class),
        }
    }

    /// Checks what another program finds in the data folder.
    fn check(&mut self) {
        let mut reader = arcade(Store::read_only(Some(self.home.0.path())), 0);
        assert_eq!(
            BTreeSet::from_iter(reader.class_names()),
            self.classes.keys().cloned().collect()
        );
        for (name, expected) in &mut self.classes {
            reader.open_class(Some(name)).unwrap();
            let setup = reader.saved_matches().setup.clone();
            let dealt = reader.dealer().preview(&setup).map_or(BTreeSet::new(), |(game, _)| {
                let spares = game.upcoming_puzzles().into_iter().map(|(_, puzzle)| puzzle.phrase);
                spares.chain([game.board().puzzle().phrase.clone()]).collect()
            });
            assert!(dealt.iter().all(|word| word.starts_with(&expected.prefix)), "{dealt:?}");
            if expected.words.is_empty() {
                // A backup may have brought its deleted list back.
                expected.words.clone_from(&dealt);
            }
            assert_eq!(dealt, expected.words, "{name} at step {}", self.step);
            let games = reader.past_games(Some(name)).unwrap().games;
            let played: Vec<_> =
                games.iter().map(|game| game.puzzles[0].puzzle.phrase.clone()).collect();
            assert_eq!(played, expected.results, "{name} at step {}", self.step);
        }
    }
}

#[test]
fn whatever_a_teacher_does_each_class_deals_only_its_own_words_and_keeps_its_results() {
    for seed in 0..3 {
        let home = Home::new();
        let mut teacher = Teacher {
            arcade: Some(home.open(seed)),
            home,
            chance: Chance::new(&Seed::new(format!("teacher {seed}"))),
            classes: BTreeMap::new(),
            files: BTreeMap::new(),
            backups: Vec::new(),
            step: 0,
        };
        for step in 0..90 {
            teacher.step = step;
            teacher.act();
            teacher.check();
        }
    }
}
