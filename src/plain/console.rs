//! Prints lines and reads replies. It also handles the commands that work at every prompt, such as
//! `/help` and `/quit`.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use crate::arcade::Arcade;
use crate::narration::{self, Unit};
use crate::profile::SaveState;
use crate::text::{clean, printable};

/// The rest of a longer input line is discarded, so that an endless line cannot fill the memory.
const MAX_LINE_BYTES: u64 = 4_096;
/// How much of an invalid entry is quoted in the error message.
const MAX_QUOTE_CHARS: usize = 40;

const BRIEF_IS_ON: &str = "Brief is on: only what changes is said. /board says it all.";

/// Why a game or a prompt was left early.
#[derive(Debug)]
pub(super) enum Stop {
    /// Go back to the menu.
    Menu,
    /// The player quit, or the input ended.
    Quit,
    /// The output could not be written.
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

/// The result of anything that prints or prompts. `?` passes a [`Stop`] up to the main loop.
pub(super) type ConsoleResult<T = ()> = Result<T, Stop>;

/// The arcade, with the input and output that it is played through.
pub(super) struct Console<'a> {
    pub(super) arcade: &'a mut Arcade,
    /// Whether a person is typing. A script is not asked a question that it cannot foresee.
    pub(super) is_interactive: bool,
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
    /// The paragraphs that `/help` prints at the current prompt.
    help: Vec<&'static str>,
    /// The latest line, as it was typed.
    line: String,
    /// The save state at the previous prompt. It is kept so that a failure is reported only once.
    save_state: SaveState,
}

impl<'a> Console<'a> {
    pub(super) fn new(
        arcade: &'a mut Arcade,
        is_interactive: bool,
        input: &'a mut dyn BufRead,
        output: &'a mut dyn Write,
    ) -> Self {
        // The command line may have made a move already, and failed to save it.
        let save_state =
            if arcade.tries_to_save() { SaveState::Saved } else { arcade.save_state().clone() };
        Self {
            arcade,
            is_interactive,
            input,
            output,
            help: Vec::new(),
            line: String::new(),
            save_state,
        }
    }

    /// Sets what `/help` prints: the `rules`, and then `entries`, which lists what can be typed.
    pub(super) fn set_help(&mut self, rules: &[&'static str], entries: &'static str) {
        self.help = [rules, &[entries, "At any prompt: /help, /brief, /menu or /quit."]].concat();
    }

    /// How the scores of Wheel of Fortune are written, unless the game is a race.
    pub(super) fn unit(&self) -> Unit {
        Unit::new(self.arcade.is_classroom())
    }

    /// Prints a line, without any characters that a terminal would act on.
    pub(super) fn say(&mut self, text: impl Display) -> ConsoleResult {
        Ok(writeln!(self.output, "{}", printable(&text.to_string()))?)
    }

    /// Asks for a choice or a command, and returns the entry in lower case.
    pub(super) fn ask(&mut self, prompt: impl Display) -> ConsoleResult<String> {
        self.ask_until_answered(&prompt, true).map(|entry| entry.to_lowercase())
    }

    /// Asks for free text. Here a command must start with a slash, because a word such as HELP
    /// could be the answer to a puzzle.
    pub(super) fn ask_text(&mut self, prompt: impl Display) -> ConsoleResult<String> {
        self.ask_until_answered(&prompt, false)
    }

    /// Asks a yes-or-no question until it is answered.
    pub(super) fn confirm(&mut self, question: &str) -> ConsoleResult<bool> {
        loop {
            match self.ask(format_args!("{question} y/n"))?.as_str() {
                "y" | "yes" => return Ok(true),
                "n" | "no" => return Ok(false),
                _ => self.refuse("Type y or n.")?,
            }
        }
    }

    /// The latest entry, with its spacing tidied but its capital letters kept.
    pub(super) fn last_entry(&self) -> String {
        clean(&self.line)
    }

    /// The latest line exactly as it was typed. Spacing matters in a path.
    pub(super) fn last_line(&self) -> &str {
        &self.line
    }

    /// Says that the latest entry is not valid, and adds `advice` about what to type.
    pub(super) fn refuse(&mut self, advice: &str) -> ConsoleResult {
        let entry = match self.last_entry().chars().take(MAX_QUOTE_CHARS).collect::<String>() {
            entry if entry.is_empty() => "An empty line".to_owned(),
            entry => format!("\"{entry}\""),
        };
        self.say(format_args!("{entry} is not a valid input. {advice}"))
    }

    /// Offers free money if the purse has run out.
    pub(super) fn offer_top_up(&mut self) -> ConsoleResult {
        if self.arcade.profile().is_top_up_due()
            && self.confirm(narration::TOP_UP_OFFER)?
            && self.arcade.casino().top_up()
        {
            self.say(narration::TOPPED_UP)?;
        }
        Ok(())
    }

    /// Reports any failed save and new trophies. Then it repeats the prompt until the entry is
    /// something other than `/help` or `/brief`.
    fn ask_until_answered(
        &mut self,
        prompt: &dyn Display,
        is_slash_optional: bool,
    ) -> ConsoleResult<String> {
        let before = std::mem::replace(&mut self.save_state, self.arcade.save_state().clone());
        if let Some(notice) = narration::profile::saving_failed(&before, &self.save_state) {
            self.say(notice)?;
        }
        if let Some(notice) = narration::profile::new_trophies(&self.arcade.take_new_trophies()) {
            self.say(notice)?;
        }
        loop {
            self.say(prompt)?;
            self.output.flush()?;
            self.line = self.read_line()?;
            let entry = self.last_entry();
            let command = entry.strip_prefix('/').or(is_slash_optional.then_some(entry.as_str()));
            match command.unwrap_or_default().to_lowercase().as_str() {
                "help" | "?" => self.say(self.help.join("\n"))?,
                word @ ("brief" | "brief on" | "brief off") => {
                    let was_brief = self.arcade.profile().settings.brief;
                    let brief = if word == "brief" { !was_brief } else { word == "brief on" };
                    self.arcade.change_settings(|settings| settings.brief = brief);
                    self.say(if brief { BRIEF_IS_ON } else { "Brief is off." })?;
                }
                "menu" | "back" => return Err(Stop::Menu),
                "quit" | "exit" => return Err(Stop::Quit),
                _ => return Ok(entry),
            }
        }
    }

    fn read_line(&mut self) -> ConsoleResult<String> {
        let mut line = Vec::new();
        // A read error is treated as the end of the input.
        if self.input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line).unwrap_or(0) == 0 {
            return Err(Stop::Quit);
        }
        if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n').map_err(|_| Stop::Quit)?;
        }
        Ok(String::from_utf8_lossy(&line).into_owned())
    }
}
