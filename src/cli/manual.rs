//! `spincade completions` and `spincade man`. Both are generated from the clap definitions.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::{Arguments, EXAMPLES};

const EXIT_STATUS: &str = ".SH \"EXIT STATUS\"
0 when done, 1 if a file or the machine failed, 2 for wrong usage, and 128 plus N after signal N.";

pub(super) fn completions(shell: Shell, out: &mut impl Write) -> io::Result<()> {
    // Write to a buffer first, because the generator panics if its writer fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_PKG_NAME"), &mut script);
    out.write_all(&script)
}

/// Writes the manual as one page with a section for each command, so that it never refers to a page
/// that is not installed.
pub(super) fn man(out: &mut impl Write) -> io::Result<()> {
    let page = Man::new(Arguments::command());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for command in Arguments::command().get_subcommands() {
        write_command_section(env!("CARGO_PKG_NAME"), command, out)?;
    }
    // `.nf` turns off line wrapping, so that each example stays on its own line.
    let examples = EXAMPLES.replace('-', "\\-");
    writeln!(out, "{EXIT_STATUS}\n.SH EXAMPLES\n.nf\n{examples}\n.fi")?;
    page.render_version_section(out)
}

/// Writes the manual's section for `command`, and then those of its subcommands.
fn write_command_section(
    parent: &str,
    command: &clap::Command,
    out: &mut impl Write,
) -> io::Result<()> {
    let name = format!("{parent} {}", command.get_name());
    writeln!(out, ".SH \"{name}\"\n{}", command.get_about().unwrap_or_default())?;
    let mut options = Vec::new();
    Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
    let options = String::from_utf8_lossy(&options);
    for line in options.lines().filter(|line| !line.starts_with(".SH")) {
        writeln!(out, "{line}")?;
    }
    command.get_subcommands().try_for_each(|child| write_command_section(&name, child, out))
}
