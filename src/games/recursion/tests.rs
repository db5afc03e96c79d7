//! Runs the code that is shown, in each language, and compares it with the game's own functions.

use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::*;
use crate::games::Choice;

thread_local! {
    static CHANCE: RefCell<Chance> = Chance::new(&Seed::new("")).into();
    static PRINTED: RefCell<String> = RefCell::default();
}

#[expect(clippy::manual_is_multiple_of, reason = "learners know the % operator")]
mod shown {
    fn draw(bound: u32) -> u32 {
        super::CHANCE.with_borrow_mut(|chance| chance.below(bound))
    }

    /// Collects what the listings print.
    macro_rules! print {
        ($text:literal) => {
            super::PRINTED
                .with_borrow_mut(|printed| *printed += &std::fmt::format(format_args!($text)))
        };
    }

    include!("shown/factorial.rs");
    include!("shown/fibonacci.rs");
    include!("shown/generate.rs");
    include!("shown/hailstone.rs");
    include!("shown/odds.rs");
    include!("shown/modulo.rs");

    pub(super) fn call(name: &str, arguments: &[u32]) -> u32 {
        match (name, arguments) {
            ("hailstone", &[n]) => hailstone(n),
            ("odds", &[n, to]) => odds(n, to),
            ("modulo", &[n, d]) => modulo(n, d),
            ("factorial", &[n]) => factorial(n),
            ("fibonacci", &[n]) => fibonacci(n),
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
fn tasks() -> impl Iterator<Item = Task> {
    let odds = [1, 9, 200, 299].map(|limit| (Function::Odds, Some(limit)));
    let modulo = (1..=10).chain([299]).map(|divisor| (Function::Modulo, Some(divisor)));
    let others = [Function::Hailstone, Function::Factorial, Function::Fibonacci];
    others.map(|function| (function, None)).into_iter().chain(odds).chain(modulo).flat_map(
        |(function, second)| {
            function.arguments().map(move |value| Task::call(function, value, second).unwrap())
        },
    )
}

/// The wheels of 200 seeds. Some of them draw a number twice.
fn wheels() -> impl Iterator<Item = Wheel> {
    (0..200).map(|seed| Wheel::generate(&mut Chance::new(&Seed::new(seed.to_string()))))
}

/// Checks that the highlighted line does what the step did: it prints, makes the next call in the
/// trace, or explains the return value.
fn assert_highlighted_line_ran(trace: &Trace, step: Step) {
    let at = trace.line(step, CodeLanguage::Rust).unwrap();
    let line = trace.function.code(CodeLanguage::Rust).lines().nth(at).unwrap().trim();
    let call = &trace.calls()[step.call];
    let results: Vec<u32> =
        call.callees.iter().map(|&inner| trace.calls()[inner].returned).collect();
    let inner = match (step.kind, &results[..]) {
        (StepKind::Print(_), _) => return assert!(line.starts_with("print!")),
        (StepKind::Recurse(inner), _) => &trace.calls()[inner],
        (_, []) => return assert!(line.contains("base case")),
        (_, [a, b]) => return assert_eq!((line, call.returned), ("a + b", a + b)),
        (_, [inner]) if line.starts_with("n * ") => {
            return assert_eq!(call.returned, call.arguments[0] * inner);
        }
        (_, inner) => {
            let adds_one = line.contains(&format!("1 + {}", trace.function.name()));
            return assert_eq!(call.returned, inner[0] + u32::from(adds_one));
        }
    };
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
        ("n - 1", [n]) => n - 1,
        ("n - 2", [n]) => n - 2,
        other => panic!("{other:?}"),
    };
    assert_eq!(inner.arguments[0], next);
}

#[test]
fn the_shown_game_functions_match_the_real_ones() {
    for trace in tasks().map(Task::run) {
        for call in trace.calls().iter().rev() {
            PRINTED.take();
            assert_eq!(shown::call(trace.function.name(), &call.arguments), call.returned);
        }
        assert_eq!(PRINTED.take().trim_end(), spaced(&trace.printed()).trim_start());
        trace.steps.iter().for_each(|&step| assert_highlighted_line_ran(&trace, step));
    }
}

#[test]
fn the_lessons_have_their_known_values() {
    let run = |function, n| Task::call(function, n, None).map(Task::run);
    let factorials =
        [0, 5, 12, 13].map(|n| run(Function::Factorial, n).map(|trace| trace.answer()));
    assert_eq!(factorials, [Some(1), Some(120), Some(479_001_600), None]);
    let trace = run(Function::Fibonacci, 5).unwrap();
    let depth = trace.calls().iter().map(|call| call.depth).max();
    assert_eq!((trace.answer(), trace.calls().len(), depth), (5, 15, Some(5)));
    assert_eq!(trace.terms().filter(|&n| n == 2).count(), 3);
    assert_eq!((0..15).filter(|&call| trace.is_repeat(call)).count(), 9);
}

#[test]
fn the_shown_generate_function_matches_the_real_one() {
    let mut duplicates = 0;
    for seed in (0..200).map(|seed| Seed::new(seed.to_string())) {
        CHANCE.set(Chance::new(&seed));
        let wheel = Wheel::generate(&mut Chance::new(&seed));
        let trace = wheel.trace();
        assert_eq!(shown::sectors(), (wheel.sectors().to_vec(), trace.answer()));
        trace.steps.iter().for_each(|&step| assert_highlighted_line_ran(trace, step));
        duplicates += trace.draws.len() - wheel.sectors().len();
    }
    assert!(duplicates > 0);
}

/// Runs the listings of `language` with these commands, and checks every answer, all that they
/// print and the lines that they run. The first command checks that the language is installed. If it is not, the
/// test is skipped, unless `SPINCADE_TEST_ALL_LANGUAGES` is set.
///
/// The driver reads a case from each line: a function's name, and then its arguments or its draws.
/// Between what the listing prints, it puts the lines that run. Then come `=`, the answer and any sectors.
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

    let runs: Vec<Trace> =
        tasks().map(Task::run).chain(wheels().map(|wheel| wheel.trace)).collect();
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

/// The listings. Each line that prints, calls or returns first prints its own number.
fn marked(language: CodeLanguage) -> String {
    let mut text = String::new();
    for function in Function::ALL {
        for (at, line) in function.code(language).lines().enumerate() {
            let is_step =
                ["print", "return", function.name()].iter().any(|word| line.contains(word));
            let (indent, code) = line.split_at(line.len() - line.trim_start().len());
            let mark = if is_step && at > 0 { format!("mark({at}); ") } else { String::new() };
            text.extend([indent, &mark, code, "\n"]);
        }
    }
    text
}

fn spaced(numbers: &[u32]) -> String {
    numbers.iter().map(|number| " ".to_owned() + &number.to_string()).collect()
}

fn driver_input(run: &Trace) -> String {
    run.function.name().to_owned() + &spaced(&run.calls()[0].arguments) + &spaced(&run.draws)
}

fn expected_output(trace: &Trace, language: CodeLanguage) -> String {
    // A return has no line of its own if it finishes the line that made the call.
    let has_line =
        |step: &&Step| step.kind != StepKind::Return || trace.calls()[step.call].callees.len() > 1;
    let steps = trace.steps.iter().filter(has_line).map(|&step| {
        format!("L{}{}", trace.line(step, language).unwrap(), spaced(step.printed().as_slice()))
    });
    let sectors = if trace.draws.is_empty() { &[] } else { trace.last_arguments() };
    format!("{} = {}{}", steps.collect::<Vec<_>>().join(" "), trace.answer(), spaced(sectors))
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
