//! What the terminal says that it can show, and whether it has caught up.
//!
//! Nothing waits for the survey: pictures are blocks until it says otherwise. One question is open
//! at a time, and each ends in something that every terminal answers.

use std::io;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::palette::COLORS;
use super::{Format, Protocol, kitty};
use crate::profile::Graphics;
use crate::tui::terminal::{modes, platform};

/// Its name, the size of a cell, and the number of sixel colours.
const ABILITIES: &str = "\x1b[>0q\x1b[16t\x1b[?1;1;0S";
const ATTRIBUTES: &str = "\x1b[c";
const CURSOR: &str = "\x1b[6n";

/// The longest that a frame is held back for the one before it.
const PATIENCE: Duration = Duration::from_secs(1);
const SMALLEST_CELL: Size = Size::new(4, 8);
const LARGEST_CELL: Size = Size::new(100, 200);
/// Those of an 8K screen.
const MOST_PIXELS: u64 = 7_680 * 4_320;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "crossterm hides replies"))]
pub(crate) enum Reply {
    Name,
    CellSize(Size),
    Registers(u16),
    HasKitty,
    Attributes { has_sixel: bool },
    Cursor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    Abilities,
    Kitty,
    /// Whether the frame that was sent at this moment has been shown.
    Frame(Instant),
}

#[derive(Clone, Copy, Debug, Default)]
struct Answers {
    has_name: bool,
    cell: Option<Size>,
    registers: Option<u16>,
    /// None until that has been asked.
    has_kitty: Option<bool>,
    has_sixel: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Survey {
    /// None until the terminal has answered anything.
    answers: Option<Answers>,
    /// The answers with those since added, which count once the last has come.
    draft: Answers,
    open: Option<Question>,
    is_up_to_date: bool,
    /// What the system says, for terminals that do not.
    measured_cell: Option<Size>,
}

impl Survey {
    /// How to show pixels on a stage of this size, if they can be.
    pub(crate) fn format(&self, wish: Graphics, stage: Size) -> Option<Format> {
        let answers = self.answers.unwrap_or_default();
        let has_colors = answers.registers.is_none_or(|count| usize::from(count) > COLORS);
        let protocol = match wish {
            Graphics::Kitty => Protocol::Kitty,
            Graphics::Auto if answers.has_kitty == Some(true) => Protocol::Kitty,
            Graphics::Auto if self.may_have_kitty() || !answers.has_sixel => return None,
            Graphics::Auto | Graphics::Sixel if has_colors => Protocol::Sixel,
            _ => return None,
        };
        let is_usable = |cell: &Size| {
            let sides = [cell.width, cell.height, stage.width, stage.height];
            (SMALLEST_CELL.width..=LARGEST_CELL.width).contains(&cell.width)
                && (SMALLEST_CELL.height..=LARGEST_CELL.height).contains(&cell.height)
                && sides.map(u64::from).iter().product::<u64>() <= MOST_PIXELS
        };
        let cell = [answers.cell, self.measured_cell].into_iter().flatten().find(is_usable)?;
        Some(Format { protocol, cell })
    }

    /// Asks whatever is to be asked after a frame.
    pub(crate) fn ask(&mut self, wish: Graphics, has_sent_pixels: bool) -> io::Result<()> {
        if self.open.is_some() || wish == Graphics::Blocks || !platform::HEARS_REPLIES {
            return Ok(());
        }
        let (question, words) = if !self.is_up_to_date {
            self.is_up_to_date = true;
            (Question::Abilities, [ABILITIES, ATTRIBUTES])
        } else if wish == Graphics::Auto && self.may_have_kitty() {
            (Question::Kitty, [kitty::QUERY, ATTRIBUTES])
        } else if has_sent_pixels {
            (Question::Frame(Instant::now()), ["", CURSOR])
        } else {
            return Ok(());
        };
        self.open = Some(question);
        modes::ask(words.concat().as_bytes())
    }

    /// Takes a reply, and says whether the survey has moved on.
    pub(crate) fn hear(&mut self, reply: Reply) -> bool {
        match (reply, self.open) {
            (Reply::Name, _) => self.draft.has_name = true,
            (Reply::CellSize(cell), _) => self.draft.cell = Some(cell),
            (Reply::Registers(count), _) => self.draft.registers = Some(count),
            (Reply::HasKitty, _) => self.draft.has_kitty = Some(true),
            (Reply::Cursor, Some(Question::Frame(_))) => self.open = None,
            (
                Reply::Attributes { has_sixel },
                Some(asked @ (Question::Abilities | Question::Kitty)),
            ) => {
                self.draft.has_sixel = has_sixel;
                if asked == Question::Kitty {
                    self.draft.has_kitty.get_or_insert(false);
                }
                (self.answers, self.open) = (Some(self.draft), None);
                return true;
            }
            (Reply::Cursor | Reply::Attributes { .. }, _) => {}
        }
        false
    }

    /// How much longer the next frame is held back, if the last one has not been shown yet.
    pub(crate) fn delay(&self) -> Option<Duration> {
        let Some(Question::Frame(sent)) = self.open else { return None };
        PATIENCE.checked_sub(sent.elapsed())
    }

    /// The window or its font may have changed.
    pub(crate) fn measure(&mut self, cell: Option<Size>) {
        self.measured_cell = cell;
        self.is_up_to_date &= self.draft.cell.is_none();
    }

    /// The terminal has been given back, and the open answer thrown away.
    pub(crate) fn forget_question(&mut self) {
        self.is_up_to_date &= self.open.take() != Some(Question::Abilities);
    }

    /// A terminal that does not name itself may print the question.
    fn may_have_kitty(&self) -> bool {
        self.answers.is_some_and(|answers| answers.has_name && answers.has_kitty.is_none())
    }
}
