//! `--help`, `completions` and `man`, and what every command has in common.

use crate::{Home, assert_says};

/// Every command, found by following the lists of commands in the help.
fn commands(home: &Home, parent: &str) -> Vec<(String, String)> {
    let help = home.run(&format!("{parent} --help")).printed();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names = names.filter_map(|line| line.split_whitespace().next()).filter(|&n| n != "help");
    let mut found: Vec<_> =
        names.flat_map(|name| commands(home, &format!("{parent} {name}"))).collect();
    found.push((parent.trim().to_owned(), help));
    found
}

fn options(help: &str) -> impl Iterator<Item = &str> {
    help.lines().filter_map(|line| line.split_whitespace().next()?.strip_prefix("--"))
}

#[test]
fn every_example_in_the_help_runs() {
    let list: Vec<String> = ('a'..='l').map(|letter| format!("Plan {letter}")).collect();
    let mut tried = 0;
    for (_, help) in commands(&Home::new(), "") {
        for line in help.lines().filter_map(|line| line.strip_prefix("  spincade")) {
            let example = line.split("  ").next().unwrap().replace("--plain", "");
            let home = Home::new();
            // A list is told by its content, so any name will do for this one.
            for file in example.split(' ').filter(|word| word.contains('.')) {
                home.write(file, list.join("\n"));
            }
            assert!(!home.plain(&example, "").is_empty(), "{example}");
            tried += 1;
        }
    }
    assert!(tried >= 7, "{tried}");
}

#[test]
fn the_manual_page_and_the_completions_have_every_command_and_option() {
    let home = Home::new();
    let page = home.run("man").printed();
    assert_says(&page, ".TH spincade 1");
    assert_says(&page, ".SH EXAMPLES");
    let scripts = ["bash", "zsh", "powershell", "elvish"]
        .map(|shell| home.run(&format!("completions {shell}")).printed());
    let all = commands(&home, "");
    assert!(all.len() > 20, "{}", all.len());
    for (command, help) in all {
        assert_says(&page, &format!("spincade {command}"));
        for option in options(&help) {
            assert_says(&page, &format!("\\fB--{option}\\fR").replace('-', "\\-"));
            for script in &scripts {
                assert_says(script, &format!("--{option}"));
            }
        }
    }
    assert_says(&home.run("completions fish").printed(), "-l zero-rule");
    home.run("completions dos").fails(2, "bash");
}

#[test]
fn the_version_is_the_crates() {
    let version = concat!("spincade ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(Home::new().run("--version").printed(), version);
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    for arguments in [
        "--help",
        "--plain",
        "--plain play fortune --players bot,bot",
        "odds roulette",
        "odds roulette --json",
        "odds roulette --csv",
        "pack list",
        "pack check a.txt --json",
        "stats",
        "stats --json",
        "themes",
        "themes mono",
        "completions zsh",
        "man",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let home = Home::with("a.txt", "Newt");
        let output = home.command(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments}");
    }
}
