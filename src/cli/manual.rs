//! `spincade completions` and `spincade man`, both made from the arguments' own definition.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::{Arguments, EXAMPLES};

const EXIT_STATUS: &str = ".SH \"EXIT STATUS\"
0 when done, 1 if a file or the machine failed, 2 for wrong usage, and 128 plus N after signal N.";

pub(super) fn completions(shell: Shell, out: &mut impl Write) -> io::Result<()> {
    // By way of memory, since the generator panics if its writer fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_PKG_NAME"), &mut script);
    out.write_all(&script)
}

/// One page, with a section for each command, so that nothing refers to a page that is not there.
pub(super) fn man(out: &mut impl Write) -> io::Result<()> {
    let page = Man::new(Arguments::command());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for command in Arguments::command().get_subcommands() {
        describe(env!("CARGO_PKG_NAME"), command, out)?;
    }
    // Unfilled, so that each example keeps its line.
    let examples = EXAMPLES.trim_start_matches("Examples:").replace('-', "\\-");
    writeln!(out, "{EXIT_STATUS}\n.SH EXAMPLES\n.nf{examples}\n.fi")?;
    page.render_version_section(out)
}

fn describe(parent: &str, command: &clap::Command, out: &mut impl Write) -> io::Result<()> {
    let name = format!("{parent} {}", command.get_name());
    writeln!(out, ".SH \"{name}\"\n{}", command.get_about().unwrap_or_default())?;
    let mut options = Vec::new();
    Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
    let options = String::from_utf8_lossy(&options);
    for line in options.lines().filter(|line| !line.starts_with(".SH")) {
        writeln!(out, "{line}")?;
    }
    command.get_subcommands().try_for_each(|child| describe(&name, child, out))
}
