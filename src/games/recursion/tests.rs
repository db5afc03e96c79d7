//! Runs the code that is shown, in each language, and compares it with the game's own functions.

use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::*;
use crate::games::Choice;

thread_local! {
    static CHANCE: RefCell<Chance> = Chance::new(&Seed::new("")).into();
}

#[expect(clippy::manual_is_multiple_of, reason = "learners know the % operator")]
mod shown {
    fn draw(bound: u32) -> u32 {
        super::CHANCE.with_borrow_mut(|chance| chance.below(bound))
    }

    include!("shown/generate.rs");
    include!("shown/hailstone.rs");
    include!("shown/odds.rs");
    include!("shown/modulo.rs");

    pub(super) fn call(name: &str, arguments: &[u32]) -> u32 {
        match (name, arguments) {
            ("hailstone", &[n]) => hailstone(n),
            ("odds", &[n, to]) => odds(n, to),
            ("modulo", &[n, d]) => modulo(n, d),
            _ => panic!("{name}{arguments:?}"),
        }
    }

    pub(super) fn sectors() -> (Vec<u32>, u32) {
        let mut drawn = Vec::new();
        let added = generate(&mut drawn);
        (drawn, added)
    }
}

/// Every value for every function, with each of the wheel's second arguments and with the extremes.
fn exercises() -> impl Iterator<Item = Exercise> {
    let odds = [1, 9, 200, 299].map(|limit| (Function::Odds, Some(limit)));
    let modulo = (1..=10).chain([299]).map(|divisor| (Function::Modulo, Some(divisor)));
    [(Function::Hailstone, None)].into_iter().chain(odds).chain(modulo).flat_map(
        |(function, second)| {
            Exercise::ARGUMENTS.map(move |value| Exercise::new(function, value, second).unwrap())
        },
    )
}

/// The wheels of 200 seeds. Some of them draw a number twice.
fn wheels() -> impl Iterator<Item = Wheel> {
    (0..200).map(|seed| Wheel::generate(&mut Chance::new(&Seed::new(seed.to_string()))))
}

/// Checks that the highlighted line makes the next call in the trace, and that it explains the
/// difference between the two return values.
fn assert_highlighted_line_ran(run: &Run, depth: usize) {
    let at = run.return_line(depth, CodeLanguage::Rust).unwrap();
    let line = run.function.code(CodeLanguage::Rust).lines().nth(at).unwrap();
    let call = &run.calls()[depth];
    assert_eq!(line.contains("base case"), depth + 1 == run.calls().len());
    let Some(inner) = run.calls().get(depth + 1) else { return };
    assert_eq!(
        call.returned,
        inner.returned + u32::from(line.contains(&format!("1 + {}", run.function.name())))
    );
    let next = match (
        line.split_once('(').unwrap().1.split([',', ')']).next().unwrap(),
        &call.arguments[..],
    ) {
        ("drawn", drawn) => {
            return assert_eq!(line.contains("refused"), inner.arguments == drawn);
        }
        ("n / 2", [n]) => n / 2,
        ("3 * n + 1", [n]) => 3 * n + 1,
        ("n + 1", [n, _]) => n + 1,
        ("n + 2", [n, _]) => n + 2,
        ("n - d", [n, d]) => n - d,
        other => panic!("{other:?}"),
    };
    assert_eq!(inner.arguments[0], next);
}

#[test]
fn the_shown_game_functions_match_the_real_ones() {
    for run in exercises().map(Run::of) {
        for (depth, call) in run.calls().iter().enumerate() {
            assert_eq!(shown::call(run.function.name(), &call.arguments), call.returned);
            assert_highlighted_line_ran(&run, depth);
        }
    }
}

#[test]
fn the_shown_generate_function_matches_the_real_one() {
    let mut duplicates = 0;
    for seed in (0..200).map(|seed| Seed::new(seed.to_string())) {
        CHANCE.set(Chance::new(&seed));
        let wheel = Wheel::generate(&mut Chance::new(&seed));
        let run = Run::of_wheel(&wheel);
        assert_eq!(shown::sectors(), (wheel.sectors().to_vec(), run.trace.answer()));
        (0..run.calls().len()).for_each(|depth| assert_highlighted_line_ran(&run, depth));
        duplicates += run.draws.len() - wheel.sectors().len();
    }
    assert!(duplicates > 0);
}

/// Runs the listings of `language` with these commands, and checks every answer and every line at
/// which a call returns. The first command checks that the language is installed. If it is not, the
/// test is skipped, unless `SPINCADE_TEST_ALL_LANGUAGES` is set.
///
/// The driver reads a case from each line: a function's name, and then its arguments or its draws.
/// It prints the line of each return, outermost call first, then `=`, the answer and any sectors.
fn assert_listings_match(language: CodeLanguage, file: &str, commands: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let command = |line: &str| {
        let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
        let local = program.strip_prefix("./").map(|name| folder.path().join(name));
        let mut command = Command::new(local.unwrap_or(program.into()));
        command.args(arguments.split_whitespace()).current_dir(&folder);
        command
    };
    if !command(commands[0]).output().is_ok_and(|output| output.status.success()) {
        let is_required = std::env::var_os("SPINCADE_TEST_ALL_LANGUAGES").is_some();
        assert!(!is_required, "`{}` failed", commands[0]);
        return eprintln!("{language:?} is not installed, so its listings were not run.");
    }
    let driver = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/listings").join(file);
    let source = fs::read_to_string(driver).unwrap().replace("LISTINGS", &marked(language));
    fs::write(folder.path().join(file), source).unwrap();

    let runs: Vec<Run> =
        exercises().map(Run::of).chain(wheels().map(|w| Run::of_wheel(&w))).collect();
    let cases: Vec<String> = runs.iter().map(driver_input).collect();
    fs::write(folder.path().join("cases"), cases.join("\n")).unwrap();
    let mut printed = String::new();
    for line in &commands[1..] {
        let input = fs::File::open(folder.path().join("cases")).unwrap();
        let output = command(line).stdin(input).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        printed = String::from_utf8(output.stdout).unwrap();
    }
    assert_eq!(printed.lines().count(), runs.len());
    for ((run, case), line) in runs.iter().zip(cases).zip(printed.lines()) {
        assert_eq!(line, expected_output(run, language), "{case}");
    }
}

/// The four listings, with a call before each `return` that prints the number of its line.
fn marked(language: CodeLanguage) -> String {
    let lines = FunctionName::ALL.iter().flat_map(|name| name.code(language).lines().enumerate());
    lines.map(|(at, line)| line.replace("return", &format!("mark({at}); return")) + "\n").collect()
}

fn spaced(numbers: &[u32]) -> String {
    numbers.iter().map(|number| " ".to_owned() + &number.to_string()).collect()
}

fn driver_input(run: &Run) -> String {
    run.function.name().to_owned() + &spaced(&run.calls()[0].arguments) + &spaced(&run.draws)
}

fn expected_output(run: &Run, language: CodeLanguage) -> String {
    let line = |depth| run.return_line(depth, language).unwrap().to_string();
    let lines: Vec<String> = (0..run.calls().len()).map(line).collect();
    let sectors =
        if run.draws.is_empty() { &[][..] } else { &run.calls().last().unwrap().arguments };
    format!("{} = {}{}", lines.join(" "), run.trace.answer(), spaced(sectors))
}

#[test]
fn the_python_listings_match_the_real_functions() {
    let commands = ["python3 --version", "python3 driver.py"];
    assert_listings_match(CodeLanguage::Python, "driver.py", &commands);
}

#[test]
fn the_java_listings_match_the_real_functions() {
    let commands = ["javac --version", "java driver.java"];
    assert_listings_match(CodeLanguage::Java, "driver.java", &commands);
}

#[test]
fn the_c_listings_match_the_real_functions() {
    let commands = ["cc --version", "cc -Wall -Werror -o driver driver.c", "./driver"];
    assert_listings_match(CodeLanguage::C, "driver.c", &commands);
}

#[test]
fn integer_division_in_python_is_not_a_comment() {
    assert_eq!(CodeLanguage::Python.split_comment("n // 2  # even"), ("n // 2  ", "# even"));
}
