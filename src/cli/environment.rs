//! Reads the environment variables, and detects what the terminal can do. This happens once, at
//! startup.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use etcetera::BaseStrategy;

use itertools::Itertools;

use super::Error;
use super::options::Options;
use crate::arcade::{Calendar, Surroundings};
use crate::packs::Language;
use crate::profile::{Profile, Settings};
use crate::storage::DataFolder;
use crate::tui::theme::ColorDepth;
use crate::tui::{Capabilities, Features};

/// What the process's environment provides. The default value has a terminal with full colour and
/// no data folder.
#[derive(Debug, Default)]
pub(super) struct Environment {
    data_dir: Option<PathBuf>,
    pub(super) capabilities: Capabilities,
    pub(super) calendar: Calendar,
    pub(super) surroundings: Surroundings,
    /// Whether `TERM` is `dumb`.
    is_dumb: bool,
    /// Whether standard input or standard output is not a terminal.
    is_redirected: bool,
    /// Whether a person is there to answer a question before the arcade starts.
    pub(super) is_interactive: bool,
}

impl Environment {
    pub(super) fn read() -> Self {
        let variable = |name: &str| env::var_os(name).filter(|value| !value.is_empty());
        let text = |name: &str| variable(name).map(|value| value.to_string_lossy().to_lowercase());
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        let folders = || etcetera::base_strategy::choose_native_strategy().ok();
        Self {
            data_dir: variable("SPINCADE_HOME")
                .map(PathBuf::from)
                .or_else(|| Some(folders()?.data_dir().join("spincade"))),
            capabilities: detect_terminal(env::consts::OS, windows_build(), text),
            calendar: Calendar::Clock(|| chrono::Local::now().date_naive()),
            surroundings: Surroundings { address: None, languages: locale_languages(text) },
            is_dumb: text("TERM").as_deref() == Some("dumb"),
            is_redirected: !is_interactive,
            is_interactive,
        }
    }

    /// The folder of the profile, and of the `lists` and `themes` folders.
    pub(super) fn data_dir(&self, options: &Options) -> Result<PathBuf, Error> {
        options.data_dir.clone().or_else(|| self.data_dir.clone()).ok_or_else(|| {
            Error::failure("there is no home folder to keep data in; name one with --data-dir")
        })
    }

    /// The folder in which games are saved. It is `None` with `--seed`, because a seeded game is
    /// never saved.
    pub(super) fn save_dir(&self, options: &Options) -> Option<PathBuf> {
        self.data_dir(options).ok().filter(|_| options.seed.is_none())
    }

    /// The saved settings, or the default ones if the profile cannot be read.
    pub(super) fn saved_settings(&self, options: &Options) -> Settings {
        let folder = DataFolder::open(self.data_dir(options).ok().as_deref());
        Profile::read(&folder).unwrap_or_default().settings
    }

    /// Whether the classroom switch is on, by its flag or in the saved settings.
    pub(super) fn is_classroom(&self, options: &Options) -> bool {
        options.classroom || self.saved_settings(options).classroom
    }

    /// The reason why the full-screen front end cannot run, or `None` if it can.
    pub(super) fn full_screen_unavailable(&self) -> Option<&'static str> {
        if self.is_redirected {
            Some("the full-screen arcade needs a terminal for its input and output")
        } else {
            self.is_dumb.then_some("this terminal (TERM=dumb) cannot show the full-screen arcade")
        }
    }
}

/// The languages of the locale. `LANGUAGE` is a list, and a locale looks like `de_AT.UTF-8`.
fn locale_languages(variable: impl Fn(&str) -> Option<String>) -> Vec<Language> {
    let locales =
        ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(variable).join(":");
    locales.split(':').filter_map(|locale| locale.split(['_', '.']).next()?.parse().ok()).collect()
}

/// Asks a question, and returns whether the answer is yes. The end of the input means no.
pub(super) fn confirm(question: &str, out: &mut impl io::Write) -> io::Result<bool> {
    writeln!(out, "{question} y/n")?;
    out.flush()?;
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}

/// The build number of Windows, or 0 on any other system.
fn windows_build() -> u32 {
    #[cfg(windows)]
    return windows_version::OsVersion::current().build;
    #[cfg(not(windows))]
    0
}

/// Detects the terminal's colours and character set from the environment variables. `variable`
/// returns a variable's value in lower case, or `None` if it is unset or empty.
fn detect_terminal(
    system: &str,
    windows_build: u32,
    variable: impl Fn(&str) -> Option<String>,
) -> Capabilities {
    let term = variable("TERM").unwrap_or_default();
    let has_truecolor = matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
        || ["direct", "truecolor", "kitty", "alacritty", "ghostty", "wezterm", "foot"]
            .iter()
            .any(|name| term.contains(name))
        || (system == "windows" && term.is_empty());
    // A vt100 or a vt220 has no colour, but `vte` is GNOME's terminal.
    let is_monochrome = (term.starts_with("vt") && !term.starts_with("vte"))
        || term.ends_with("-mono")
        || term.ends_with("-m");
    let is_color_forced = variable("CLICOLOR_FORCE").is_some_and(|value| value != "0");
    let is_color_disabled = variable("NO_COLOR").is_some()
        || (variable("CLICOLOR").as_deref() == Some("0") && !is_color_forced);
    let is_console = term == "linux" || term.starts_with("linux-");
    let is_multiplexer = ["TMUX", "STY"].into_iter().any(|name| variable(name).is_some())
        || ["tmux", "screen"].iter().any(|name| term.starts_with(name));
    let depth = match term {
        _ if is_color_disabled || is_monochrome => ColorDepth::None,
        _ if is_console => ColorDepth::Basic,
        // GNU screen inherits `COLORTERM` from the outer terminal, but cannot show truecolor
        // itself.
        _ if has_truecolor && variable("STY").is_none() => ColorDepth::Truecolor,
        _ if has_truecolor || term.contains("256") => ColorDepth::Indexed,
        _ => ColorDepth::Basic,
    };
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable).unwrap_or_default();
    // Windows Terminal and the other newer terminals each set one of these. The old console does not.
    // Nor does Windows Terminal for a program that is double-clicked, which it opens by default
    // from build 22621 (Windows 11 22H2).
    let is_old_windows_console = system == "windows"
        && windows_build < 22_621
        && ["WT_SESSION", "TERM_PROGRAM", "TERM"].into_iter().all(|name| variable(name).is_none());
    Capabilities {
        depth,
        // The fonts of both consoles lack Braille, most block characters and several symbols.
        only_ascii: is_console || is_old_windows_console || !is_utf_8(system, &locale),
        is_linux_console: is_console,
        is_multiplexer,
        cell_size: None,
        features: Features::default(),
        is_remote: ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"]
            .into_iter()
            .any(|name| variable(name).is_some()),
    }
}

/// Whether a locale, given in lower case, uses UTF-8.
fn is_utf_8(system: &str, locale: &str) -> bool {
    /// Locales that exist only in UTF-8, and so have no encoding in their names.
    const ALWAYS_UTF_8: [&str; 10] =
        ["_in", "_ng", "_vn", "_ir", "_bd", "_np", "_pk", "_lk", "_zm", "en_il"];
    match locale.replace('-', "") {
        locale if locale.contains("utf8") => true,
        locale if locale.contains('.') => false,
        _ if matches!(system, "macos" | "windows") => true,
        // "C" and "POSIX" count as UTF-8, because containers use them on UTF-8 terminals.
        locale => {
            !locale.contains('_') || ALWAYS_UTF_8.iter().any(|region| locale.contains(region))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(variables: &str) -> Capabilities {
        detect_on("linux", variables)
    }

    fn detect_on(system: &str, variables: &str) -> Capabilities {
        detect_terminal(system, 19_045, |name| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|&(key, _)| key == name).map(|(_, value)| value.to_lowercase())
        })
    }

    #[test]
    fn colours_are_detected() {
        assert_eq!(detect("TERM=xterm-256color COLORTERM=truecolor").depth, ColorDepth::Truecolor);
        assert_eq!(detect("TERM=xterm-256color").depth, ColorDepth::Indexed);
        assert_eq!(detect("TERM=linux").depth, ColorDepth::Basic);
        assert_eq!(detect("TERM=vt100").depth, ColorDepth::None);
        assert_eq!(detect("TERM=xterm-mono").depth, ColorDepth::None);
        assert_eq!(detect("TERM=vte-256color").depth, ColorDepth::Indexed);
        assert_eq!(
            detect("TERM=xterm-kitty COLORTERM=truecolor NO_COLOR=1").depth,
            ColorDepth::None
        );
        assert_eq!(detect("TERM=xterm-kitty CLICOLOR=0").depth, ColorDepth::None);
        assert_eq!(
            detect("TERM=xterm-kitty CLICOLOR=0 CLICOLOR_FORCE=1").depth,
            ColorDepth::Truecolor
        );
        assert_eq!(detect("TERM=screen COLORTERM=truecolor STY=1.tty").depth, ColorDepth::Indexed);
        assert_eq!(detect_on("windows", "").depth, ColorDepth::Truecolor);
    }

    #[test]
    fn ascii_is_used_on_the_linux_console_and_without_utf_8() {
        for variables in [
            "LANG=de_DE.ISO-8859-1",
            "LC_ALL=ru_RU.KOI8-R LANG=en_US.UTF-8",
            "LANG=en_US",
            "LANG=de_DE@euro",
            "TERM=linux LANG=en_US.UTF-8",
        ] {
            assert!(detect(variables).only_ascii, "{variables}");
        }
        for locale in ["en_US.UTF-8", "C.utf8", "sr_RS.UTF-8@latin", "UTF-8", "en_IN", "C", ""] {
            assert!(!detect(&format!("LANG={locale}")).only_ascii, "{locale}");
        }
        assert!(!detect_on("macos", "LANG=en_US").only_ascii);
    }

    #[test]
    fn ascii_is_used_in_the_old_windows_console_but_not_in_newer_terminals() {
        assert!(detect_on("windows", "").only_ascii);
        assert!(!detect_terminal("windows", 22_621, |_| None).only_ascii);
        for variables in ["WT_SESSION=1", "TERM_PROGRAM=vscode", "TERM=xterm-256color"] {
            assert!(!detect_on("windows", variables).only_ascii, "{variables}");
        }
    }
}
