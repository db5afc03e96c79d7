//! Tests of the built-in lists, and properties that hold for every pack.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::sample::select;

use super::library::parse;
use super::lines::LineKind;
use super::*;
use crate::games::puzzle::{Board, Layout, Tile};
use crate::text::clean;

fn built_in() -> Pack {
    Library::default().load(&Source::BuiltIn).unwrap()
}

#[test]
fn the_built_in_list_is_large_varied_and_clean() {
    let pack = built_in();
    let mut sizes = HashMap::<&str, usize>::new();
    for entry in pack.entries() {
        *sizes.entry(entry.category.as_deref().unwrap()).or_default() += 1;
    }
    assert!(pack.entries().len() >= 600 && sizes.len() >= 15);
    assert!(sizes.values().all(|&size| size >= 20), "{sizes:?}");
    assert_eq!((pack.report().duplicates(), pack.caution()), (0, None));
    assert_eq!(pack.alphabet(), &Alphabet::english());
    let answers: HashSet<_> =
        pack.entries().iter().map(|entry| pack.alphabet().key(&entry.phrase)).collect();
    assert_eq!(answers.len(), pack.entries().len());
}

#[test]
fn every_built_in_puzzle_fits_the_television_board() {
    for pack in Source::BUILT_IN.map(|list| Library::default().load(&list).unwrap()) {
        for entry in pack.entries() {
            let tiles = Board::new(pack.puzzle(entry)).tiles();
            assert!(Layout::television(&tiles).is_some(), "{}", entry.phrase);
        }
    }
}

#[test]
fn the_television_list_has_long_phrases_and_never_changes() {
    let pack = Library::default().load(&Source::Television).unwrap();
    assert_eq!(
        (pack.report().duplicates(), pack.caution(), pack.alphabet()),
        (0, None, &Alphabet::english())
    );
    let mut lengths: Vec<_> = pack
        .entries()
        .iter()
        .map(|entry| Board::new(pack.puzzle(entry)).hidden().count())
        .collect();
    lengths.sort_unstable();
    assert_eq!((lengths.len(), lengths[lengths.len() / 2]), (612, 26));
    // Any change would change the daily puzzles.
    let letters = pack.entries().iter().flat_map(|entry| entry.phrase.bytes());
    assert_eq!(crate::games::stable_hash(letters), 1_488_209_028_464_857_203);
}

#[test]
fn many_built_in_puzzles_suit_a_bonus_round() {
    let pack = built_in();
    let is_short_and_stays_hidden = |entry: &&Entry| {
        let mut board = Board::new(pack.puzzle(entry));
        let letters = board.hidden().count();
        for letter in pack.alphabet().given() {
            board.call(letter);
        }
        letters <= 20 && 5 * board.hidden().count() >= 3 * letters
    };
    let suitable = pack.entries().iter().filter(is_short_and_stays_hidden).count();
    assert!(suitable >= 60, "{suitable}");
}

#[test]
fn common_words_are_in_capitals_and_none_comes_twice() {
    let mut seen = HashSet::new();
    for word in common_words() {
        assert!(word == word.to_uppercase() && seen.insert(word), "{word}");
    }
}

#[test]
fn a_caution_reports_a_guess_or_skipped_lines() {
    let caution = |text: &str| {
        let pack = parse(text.as_bytes(), "txt", &ListOptions::default()).unwrap();
        pack.caution().map(|caution| (caution.to_string(), caution.without_advice()))
    };
    assert_eq!(caution("Newt\nFrog"), None);
    for (text, problem) in
        [("Newt\n1066", "Skipped 1 line"), ("perro,dog\ngato,cat", "This list may be misread")]
    {
        let with_advice = format!("{problem}; `spincade pack check` says why.");
        assert_eq!(caution(text), Some((with_advice, format!("{problem}."))));
    }
}

/// Random text, made of the pieces of syntax that the reader looks for.
fn list_like_text() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "\n¦\n¦\n¦\n\n¦\r¦,¦,¦, ¦;¦\t¦|¦\"¦\"\"¦ ¦ - ¦: ¦:¦ (¦)¦#¦# ¦## ¦//¦[¦]¦{¦}¦---¦**¦1¦2. ¦- ¦•¦sep=¦\
        word¦Category¦hint¦id¦Animals¦newt¦newt¦OAK¦ñ¦ı¦İ¦ß¦ﬁ¦ŉ¦º¦Й¦ς¦猫¦\u{301}¦\x1b¦\0¦<b>¦#html:true¦#deck column:2¦```¦Week 1¦Q: ¦A: ¦o\t¦? ¦#N/A¦[sound:a]¦Round¦bonus¦'=¦\n---\n";
    let pieces: Vec<&str> = pieces.split('¦').collect();
    prop::collection::vec(select(pieces), 0..50).prop_map(|pieces| pieces.concat().into_bytes())
}

fn json_like_text() -> impl Strategy<Value = Vec<u8>> {
    let word =
        || select(&["\"word\"", "\"hint\"", "\"category\"", "\"name\"", "\"newt\"", "\"\""][..]);
    let leaf = prop_oneof![4 => word(), 1 => select(&["7", "null"][..])].prop_map(str::to_owned);
    let tree = leaf.prop_recursive(4, 30, 5, move |inner| {
        let member = (word(), inner.clone()).prop_map(|(key, value)| format!("{key}:{value}"));
        prop_oneof![
            prop::collection::vec(inner, 0..5).prop_map(|items| format!("[{}]", items.join(",\n"))),
            prop::collection::vec(member, 0..5)
                .prop_map(|members| format!("{{{}}}", members.join(",\n"))),
        ]
    });
    tree.prop_map(String::into_bytes)
}

fn damaged_workbook() -> impl Strategy<Value = Vec<u8>> {
    let xlsx = &include_bytes!("../../tests/fixtures/lists/party.xlsx")[..];
    let ods = &include_bytes!("../../tests/fixtures/lists/party.ods")[..];
    (select(vec![xlsx, ods]), any::<prop::sample::Index>(), any::<u8>()).prop_map(
        |(file, at, byte)| {
            let mut bytes = file.to_vec();
            *at.get_mut(&mut bytes) = byte;
            bytes
        },
    )
}

fn options() -> impl Strategy<Value = ListOptions> {
    fn sometimes<T: std::str::FromStr + std::fmt::Debug>(
        typed: &'static [&str],
    ) -> impl Strategy<Value = Option<T>> {
        prop::option::weighted(0.2, select(typed)).prop_map(|text| text?.parse().ok())
    }
    let fields = sometimes(&["phrase", "category,phrase,hint", "-,phrase,phrase"]);
    let separator = sometimes(&[",", "-", " ", "§", "line", "none"]);
    (fields, separator, sometimes(&["tr", "ru"]), sometimes(&["true", "false"])).prop_map(
        |(fields, separator, language, header)| ListOptions {
            fields,
            separator,
            language,
            header,
            ..ListOptions::default()
        },
    )
}

/// Random lines of a few cells each, which are likely to be read as tables.
fn table_like_text() -> impl Strategy<Value = Vec<u8>> {
    let cells = "¦¦Word¦Hint¦Topic¦Round¦Pond¦Pond¦Food¦newt¦OAK¦Grey heron¦Who wades?¦1¦- elm¦# x¦[Shed]¦Week 2¦\"a¦ ash";
    let row = prop::collection::vec(select(cells.split('¦').collect::<Vec<_>>()), 1..5);
    let separator = select(&[",", ", ", ";", "\t", " - ", ": ", "\n"][..]);
    (prop::collection::vec(row, 1..10), separator).prop_map(|(rows, separator)| {
        rows.iter().map(|row| row.join(separator)).collect::<Vec<_>>().join("\n").into_bytes()
    })
}

/// Random entries whose text looks like the reader's syntax. No two phrases are the same.
fn entries() -> impl Strategy<Value = Vec<Entry>> {
    let pieces =
        "=¦+¦-¦@¦'¦#¦# ¦//¦\"¦,¦;¦ ¦[¦]¦:¦**¦1. ¦12¦#N/A¦Category¦Puzzle¦é¦{{c1::a}}¦<br>¦x";
    let text = prop::collection::vec(select(pieces.split('¦').collect::<Vec<_>>()), 0..4)
        .prop_map(|pieces| pieces.concat());
    let field = text.clone().prop_map(|text| Some(clean(&text)).filter(|text| !text.is_empty()));
    let place = prop::option::of(select(ShowSlot::all().collect::<Vec<_>>()));
    let rows = prop::collection::vec((text.clone(), text, field.clone(), field, place), 1..8);
    rows.prop_map(|rows| {
        let entries = rows.into_iter().zip(['b', 'd', 'f', 'h', 'j', 'k', 'm']).map(
            |((before, after, category, hint, place), letter)| Entry {
                phrase: clean(&format!("{before}{letter}{after}")),
                category,
                hint,
                place,
            },
        );
        entries.collect()
    })
}

fn preview(path: &std::path::Path, options: &ListOptions) -> Preview {
    Preview::of(&ListInput::File(path.to_owned()), options)
}

/// Asserts that reading a file again with the settings that its preview shows gives the same entries.
fn assert_preview_options_reproduce_entries(path: &std::path::Path) {
    let Preview { pack: Ok(pack), reading } = preview(path, &ListOptions::default()) else {
        return;
    };
    let mut used = reading.used.clone();
    // No value of `header` skips a title and also keeps the row below it.
    let has_title = pack.report().skipped.iter().any(|skipped| skipped.reason == SkipReason::Title);
    for table in &reading.tables {
        assert_eq!(table.samples.len(), table.fields.len());
        let layout = match &table.sheet {
            Some(name) => used.sheets.entry(name.clone()).or_default(),
            None if reading.tables.len() == 1 => &mut used,
            // The objects and the arrays of one JSON file have different columns.
            None => continue,
        };
        layout.fields = Some(Fields(table.fields.clone()));
        layout.header = Some(table.has_header).filter(|_| !has_title);
    }
    let again = preview(path, &used).pack.unwrap();
    assert_eq!(again.entries(), pack.entries(), "{}: {used:?}", path.display());
}

#[test]
fn the_preview_of_every_format_gives_the_options_that_were_used() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/lists");
    for file in [folder.join("kinds"), folder.clone()].iter().flat_map(std::fs::read_dir).flatten()
    {
        assert_preview_options_reproduce_entries(&file.unwrap().path());
    }
    let reading = |name| preview(&folder.join(name), &ListOptions::default()).reading;
    assert_eq!(reading("party.md").used.separator, Some(Separator::Character('|')));
    assert_eq!(
        Fields(reading("party.json").tables[0].fields.clone()).to_string(),
        "-,category,phrase,hint"
    );
    assert!(reading("sheets.xlsx").sheets.contains(&"Trees".to_owned()));
}

/// A list as people type them. Each `¤` stands for a word, a number or an emoji that is nowhere
/// else in the list. It returns the text, and each of those with the number of its line.
fn list_of_unique_words() -> impl Strategy<Value = (String, Vec<(usize, String)>)> {
    let usual = "¤\t¤¦¤ - ¤¦¤,¤¦¤;¤;¤¦¤: ¤¦¤ = ¤¦¤ (¤)¦- ¤ - ¤¦¤¦¤ ¤\t¤ ¤¦¤\t¤\t¤\t¤¦¤, ¤, ¤, ¤¦| ¤ | ¤ |¦* **¤** `¤` _¤_¦Pond,¤,¤¦¤\tFood";
    let odd = "¦¤¦¤\t¦\t¤¦¤:¦[¤]¦# ¤¦// ¤¦**¤**¦¤ ¤ ¤.¦word\tmeaning¦No,Word,Hint¦---¦¤,¤,¤,¤,¤¦\"¤¦¤ - ¤ - ¤¦same\t¤¦Week 1";
    let [usual, odd] = [usual, odd].map(|shapes| select(shapes.split('¦').collect::<Vec<_>>()));
    let lines = prop::collection::vec(prop::option::weighted(0.25, odd), 1..12);
    (usual, lines, prop::array::uniform4(0..6_usize)).prop_map(|(usual, lines, kinds)| {
        let (mut text, mut words) = (String::new(), Vec::new());
        for (line, number) in lines.into_iter().zip(1..) {
            let mut parts = line.unwrap_or(usual).split('¤');
            text.extend(parts.next());
            for (part, kind) in parts.zip(kinds.into_iter().cycle()) {
                let count = u8::try_from(words.len()).unwrap();
                let letters = [count / 26, count % 26].map(|digit| char::from(b'a' + digit));
                let word = match kind {
                    0 => (700 + 3 * u32::from(count)).to_string(),
                    1 => char::from_u32(0x1f400 + u32::from(count)).unwrap().to_string(),
                    2 => format!("Zu{}x", String::from_iter(letters)),
                    _ => format!("qo{}x", String::from_iter(letters)),
                };
                text.extend([&*word, part]);
                words.push((number, word));
            }
            text.push('\n');
        }
        (text, words)
    })
}

fn names_a_flag(message: &str) -> bool {
    message.contains("--") || message.contains("spincade pack")
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(500) })]

    #[test]
    fn every_line_is_given_a_kind(
        bytes in prop_oneof![list_like_text(), table_like_text(), json_like_text()],
        extension in select(&["txt", "csv", "md"][..]),
        options in options(),
    ) {
        let Ok(pack) = parse(&bytes, extension, &options) else { return Ok(()) };
        let counted: HashSet<usize> =
            LineKind::NAMED.iter().flat_map(|&(_, kind)| pack.report().lines.numbers(kind)).collect();
        let text = String::from_utf8(bytes).unwrap();
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        for (number, line) in (1..).zip(text.lines()) {
            prop_assert!(line.trim().is_empty() || counted.contains(&number), "{number} of {text:?}");
        }
        prop_assert!(counted.iter().all(|line| (1..=text.split('\n').count()).contains(line)));
    }

    #[test]
    fn every_word_number_and_emoji_is_in_a_puzzle_or_is_listed_as_left_out((text, words) in list_of_unique_words()) {
        let preview = Preview::of(&ListInput::Paste(text.clone()), &ListOptions::default());
        let Ok(pack) = &preview.pack else { return Ok(()) };
        let played = serde_json::to_string(pack.entries()).unwrap();
        let table = &preview.reading.tables[0];
        let (mut lines, mut unused) = (HashSet::new(), Vec::new());
        for left_out in preview.left_out(table) {
            match left_out {
                LeftOut::Skipped(Skipped { span, .. }) | LeftOut::Line(span, _) => lines.extend(span.line..=span.last),
                LeftOut::Column(number, _) => unused.push(number - 1),
            }
        }
        // The words of an unused column are those that would be played if it held the puzzles.
        let in_unused_columns = unused.into_iter().map(|column| {
            let mut fields = vec![Field::Unused; table.fields.len()];
            fields[column] = Field::Phrase;
            let options = ListOptions { fields: Some(Fields(fields)), ..preview.reading.used.clone() };
            let mut findings = findings::Findings::default();
            read::read(text.as_bytes(), "txt", &options, &mut findings).unwrap();
            format!("{:?}", findings.entries)
        }).collect::<Vec<_>>().concat();
        for (line, word) in words {
            let is_accounted_for = played.contains(&word) || lines.contains(&line) || in_unused_columns.contains(&word);
            prop_assert!(is_accounted_for, "{word} has vanished from\n{text}");
        }
    }

    #[test]
    fn the_options_that_a_preview_shows_give_the_same_reading(
        bytes in prop_oneof![list_like_text(), table_like_text(), json_like_text()],
        name in select(&["a.txt", "a.csv"][..]),
    ) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(name), bytes).unwrap();
        assert_preview_options_reproduce_entries(&folder.path().join(name));
    }

    #[test]
    fn an_export_reads_back_as_the_same_entries(entries in entries(), language in prop::option::of(select(&["de", "tr"][..]))) {
        let language = language.map(|code| code.parse().unwrap());
        let pack = parse(&export::to_csv(&entries, language), "csv", &ListOptions::default()).unwrap();
        prop_assert_eq!(pack.chosen_language(), language);
        prop_assert_eq!(pack.entries(), entries);
        prop_assert_eq!(pack.caution(), None);
    }

    #[test]
    fn any_file_is_refused_or_gives_puzzles_that_can_be_played(
        bytes in prop_oneof![6 => list_like_text(), 3 => table_like_text(), 2 => json_like_text(), 1 => any::<Vec<u8>>(), 1 => damaged_workbook()],
        extension in select(&["txt", "csv", "md"][..]),
        options in options(),
    ) {
        let pack = match parse(&bytes, extension, &options) {
            Ok(pack) => pack,
            Err(cause) => {
                prop_assert!(cause.for_command_line().lines().count() <= 2);
prop_assert!(!names_a_flag(&cause.to_string()), "{cause}");
                return Ok(());
            }
        };
        let warnings = pack.report().warnings().into_iter().map(|warning| warning.to_string());
for message in warnings.chain(pack.report().skipped.iter().map(ToString::to_string)) { prop_assert!(!names_a_flag(&message), "{message}"); }
prop_assert!(pack.alphabet().letters().count() <= limits::LETTERS);
        prop_assert!(!pack.summary(true).to_string().contains('\x1b'));
        let mut answers = HashSet::new();
        for entry in pack.entries() {
            let tiles = Board::new(pack.puzzle(entry)).tiles();
            let shows_letter = |tile: &Tile| matches!(tile, Tile::Shown(c) if c.is_alphabetic());
            prop_assert!(tiles.contains(&Tile::Hidden) && !tiles.iter().any(shows_letter));
            prop_assert!(tiles.len() <= Puzzle::MAX_TILES);
            prop_assert!(answers.insert(pack.alphabet().spell(&entry.phrase)));
            prop_assert_eq!(&clean(&entry.phrase), &entry.phrase);
        }
    }
}
