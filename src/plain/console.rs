//! Saying and asking, and the few words that mean the same at every prompt.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use crate::arcade::Arcade;
use crate::narration;
use crate::profile::SaveState;
use crate::text::{clean, printable};

/// No entry is longer, so an endless line cannot fill the memory.
const LONGEST_LINE: u64 = 4_096;
/// How much of a bad entry is said back.
const LONGEST_QUOTE: usize = 40;

const BRIEF: &str = "Brief is on: only what changes is said. /board says it all.";

/// Why a conversation ended before its game did.
#[derive(Debug)]
pub(super) enum Stop {
    Menu,
    /// The player quit, or the input ended.
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) type Talk<T = ()> = Result<T, Stop>;

pub(super) struct Console<'a> {
    pub(super) arcade: &'a mut Arcade,
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
    /// What `help` prints now.
    help: Vec<&'static str>,
    /// The latest line, as it was typed.
    line: String,
    /// Whether play is being saved, as far as the player has been told.
    save_state: SaveState,
}

impl<'a> Console<'a> {
    pub(super) fn new(
        arcade: &'a mut Arcade,
        input: &'a mut dyn BufRead,
        output: &'a mut dyn Write,
    ) -> Self {
        // The command line may have made a move already, and failed to save it.
        let save_state =
            if arcade.tries_to_save() { SaveState::Saved } else { arcade.save_state().clone() };
        Self { arcade, input, output, help: Vec::new(), line: String::new(), save_state }
    }

    pub(super) fn set_help(&mut self, rules: &[&'static str], entries: &'static str) {
        self.help = [rules, &[entries, "At any prompt: /help, /brief, /menu or /quit."]].concat();
    }

    pub(super) fn say(&mut self, text: impl Display) -> Talk {
        Ok(writeln!(self.output, "{}", printable(&text.to_string()))?)
    }

    /// Asks for a choice or a command, and gives it in lower case.
    pub(super) fn ask(&mut self, prompt: impl Display) -> Talk<String> {
        self.ask_until_answered(&prompt, true).map(|entry| entry.to_lowercase())
    }

    /// Asks for free text. Here a command needs its slash, since HELP may be the answer.
    pub(super) fn ask_text(&mut self, prompt: impl Display) -> Talk<String> {
        self.ask_until_answered(&prompt, false)
    }

    pub(super) fn confirm(&mut self, question: &str) -> Talk<bool> {
        loop {
            match self.ask(format_args!("{question} y/n"))?.as_str() {
                "y" | "yes" => return Ok(true),
                "n" | "no" => return Ok(false),
                _ => self.refuse("Type y or n.")?,
            }
        }
    }

    /// The latest entry, in the case that it was typed in.
    pub(super) fn typed(&self) -> String {
        clean(&self.line)
    }

    /// The latest entry with its spacing too, which matters in a path.
    pub(super) fn line(&self) -> &str {
        &self.line
    }

    /// Says that the latest entry means nothing here, and what would.
    pub(super) fn refuse(&mut self, advice: &str) -> Talk {
        let entry = match self.typed().chars().take(LONGEST_QUOTE).collect::<String>() {
            entry if entry.is_empty() => "An empty line".to_owned(),
            entry => format!("\"{entry}\""),
        };
        self.say(format_args!("{entry} is not a valid input. {advice}"))
    }

    /// Offers the free top-up, if it is due.
    pub(super) fn offer_top_up(&mut self) -> Talk {
        if self.arcade.profile().is_top_up_due()
            && self.confirm(narration::TOP_UP_OFFER)?
            && self.arcade.casino().top_up()
        {
            self.say(narration::TOPPED_UP)?;
        }
        Ok(())
    }

    fn ask_until_answered(
        &mut self,
        prompt: &dyn Display,
        takes_bare_commands: bool,
    ) -> Talk<String> {
        let before = std::mem::replace(&mut self.save_state, self.arcade.save_state().clone());
        if let Some(notice) = narration::profile::saving_failed(&before, &self.save_state) {
            self.say(notice)?;
        }
        if let Some(notice) = narration::profile::earned(&self.arcade.take_new_trophies()) {
            self.say(notice)?;
        }
        loop {
            self.say(prompt)?;
            self.output.flush()?;
            self.line = self.read_line()?;
            let entry = self.typed();
            let command = entry.strip_prefix('/').or(takes_bare_commands.then_some(entry.as_str()));
            match command.unwrap_or_default().to_lowercase().as_str() {
                "help" | "?" => self.say(self.help.join("\n"))?,
                word @ ("brief" | "brief on" | "brief off") => {
                    let was_brief = self.arcade.profile().settings.brief;
                    let brief = if word == "brief" { !was_brief } else { word == "brief on" };
                    self.arcade.change_settings(|settings| settings.brief = brief);
                    self.say(if brief { BRIEF } else { "Brief is off." })?;
                }
                "menu" | "back" => return Err(Stop::Menu),
                "quit" | "exit" => return Err(Stop::Quit),
                _ => return Ok(entry),
            }
        }
    }

    fn read_line(&mut self) -> Talk<String> {
        let mut line = Vec::new();
        // An input that cannot be read has ended, as far as a player can tell.
        if self.input.take(LONGEST_LINE).read_until(b'\n', &mut line).unwrap_or(0) == 0 {
            return Err(Stop::Quit);
        }
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n').map_err(|_| Stop::Quit)?;
        }
        Ok(String::from_utf8_lossy(&line).into_owned())
    }
}
