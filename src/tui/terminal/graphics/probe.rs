//! Asks the terminal which graphics it supports, and whether it has finished showing the last
//! frame.
//!
//! The arcade never waits for the capabilities: it draws pictures with block characters until the
//! replies arrive. Only one query is pending at a time. Each query ends with a request that every
//! terminal replies to, which shows that the reply is complete.

use std::io;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::palette::MAX_COLORS;
use super::{ImageFormat, Protocol, kitty};
use crate::profile::Graphics;
use crate::tui::terminal::reply::Reply;
use crate::tui::terminal::{modes, platform};

/// Requests the terminal's name, its cell size, and its number of sixel colours.
const REQUEST_CAPABILITIES: &str = "\x1b[>0q\x1b[16t\x1b[?1;1;0S";
/// Requests the primary device attributes, which say whether sixel is supported.
const REQUEST_ATTRIBUTES: &str = "\x1b[c";
const REQUEST_CURSOR_POSITION: &str = "\x1b[6n";

/// The longest that a frame waits for the terminal to acknowledge the previous one.
const FRAME_ACK_TIMEOUT: Duration = Duration::from_secs(1);
/// Earlier versions of iTerm2 accept the kitty query, but have faults in showing the images. They
/// get sixel instead.
const MIN_ITERM2_FOR_KITTY: [u32; 3] = [3, 6, 3];
const MIN_CELL_SIZE: Size = Size::new(4, 8);
const MAX_CELL_SIZE: Size = Size::new(100, 200);
/// The number of pixels on an 8K screen. A larger drawing area falls back to block characters.
const MAX_PIXELS: u64 = 7_680 * 4_320;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Query {
    Capabilities,
    Kitty,
    /// Asks the terminal to acknowledge the frame that was sent at this time.
    FrameAck(Instant),
}

/// What the terminal has reported about itself.
#[derive(Clone, Copy, Debug, Default)]
struct Capabilities {
    has_name: bool,
    cell: Option<Size>,
    sixel_colors: Option<u16>,
    /// `None` until the terminal's name or its reply to the kitty query has decided this.
    has_kitty: Option<bool>,
    has_sixel: bool,
}

/// Tracks the queries to the terminal and its replies, and chooses the image format from them.
#[derive(Debug, Default)]
pub(crate) struct CapabilityProbe {
    /// `None` until the first reply is complete.
    capabilities: Option<Capabilities>,
    /// The capabilities, including the parts of a reply that is still arriving. They take effect
    /// when that reply is complete.
    incoming: Capabilities,
    pending_query: Option<Query>,
    /// `false` if the capabilities must be requested, for the first time or again.
    is_up_to_date: bool,
    /// The cell size according to the operating system. It is used if the terminal reports no
    /// usable size.
    system_cell_size: Option<Size>,
}

impl CapabilityProbe {
    /// Chooses the image format for a drawing area of size `stage`. Returns `None` if pictures must
    /// be drawn with block characters.
    pub(crate) fn format(&self, setting: Graphics, stage: Size) -> Option<ImageFormat> {
        let capabilities = self.capabilities.unwrap_or_default();
        let has_enough_colors =
            capabilities.sixel_colors.is_none_or(|count| usize::from(count) > MAX_COLORS);
        let protocol = match setting {
            Graphics::Kitty => Protocol::Kitty,
            Graphics::Auto if capabilities.has_kitty == Some(true) => Protocol::Kitty,
            Graphics::Auto if self.needs_kitty_query() || !capabilities.has_sixel => return None,
            Graphics::Auto | Graphics::Sixel if has_enough_colors => Protocol::Sixel,
            _ => return None,
        };
        let is_usable = |cell: &Size| {
            let sides = [cell.width, cell.height, stage.width, stage.height];
            (MIN_CELL_SIZE.width..=MAX_CELL_SIZE.width).contains(&cell.width)
                && (MIN_CELL_SIZE.height..=MAX_CELL_SIZE.height).contains(&cell.height)
                && sides.map(u64::from).iter().product::<u64>() <= MAX_PIXELS
        };
        let cell =
            [capabilities.cell, self.system_cell_size].into_iter().flatten().find(is_usable)?;
        Some(ImageFormat { protocol, cell })
    }

    /// Sends the next query, if one is needed and none is pending. Call this after each frame.
    pub(crate) fn send_next_query(
        &mut self,
        setting: Graphics,
        has_sent_pixels: bool,
    ) -> io::Result<()> {
        if self.pending_query.is_some()
            || setting == Graphics::Blocks
            || !platform::CAN_READ_REPLIES
        {
            return Ok(());
        }
        let (query, requests) = if !self.is_up_to_date {
            self.is_up_to_date = true;
            (Query::Capabilities, [REQUEST_CAPABILITIES, REQUEST_ATTRIBUTES])
        } else if setting == Graphics::Auto && self.needs_kitty_query() {
            (Query::Kitty, [kitty::QUERY, REQUEST_ATTRIBUTES])
        } else if has_sent_pixels {
            (Query::FrameAck(Instant::now()), ["", REQUEST_CURSOR_POSITION])
        } else {
            return Ok(());
        };
        self.pending_query = Some(query);
        modes::send_query(requests.concat().as_bytes())
    }

    /// Records a reply. Returns `true` if it completes a query about capabilities, so that the
    /// image format may have changed.
    pub(crate) fn handle_reply(&mut self, reply: Reply) -> bool {
        match (reply, self.pending_query) {
            (Reply::Name { iterm2_version }, _) => {
                self.incoming.has_name = true;
                if iterm2_version.is_some_and(|version| version < MIN_ITERM2_FOR_KITTY) {
                    self.incoming.has_kitty = Some(false);
                }
            }
            (Reply::CellSize(cell), _) => self.incoming.cell = Some(cell),
            (Reply::SixelColors(count), _) => self.incoming.sixel_colors = Some(count),
            (Reply::KittySupported, _) => self.incoming.has_kitty = Some(true),
            (Reply::CursorPosition, Some(Query::FrameAck(_))) => self.pending_query = None,
            (
                Reply::Attributes { has_sixel },
                Some(asked @ (Query::Capabilities | Query::Kitty)),
            ) => {
                self.incoming.has_sixel = has_sixel;
                if asked == Query::Kitty {
                    self.incoming.has_kitty.get_or_insert(false);
                }
                (self.capabilities, self.pending_query) = (Some(self.incoming), None);
                return true;
            }
            (Reply::CursorPosition | Reply::Attributes { .. }, _) => {}
        }
        false
    }

    /// Returns how much longer the next frame must wait for the previous one to be acknowledged, or
    /// `None` if it can be sent.
    pub(crate) fn frame_delay(&self) -> Option<Duration> {
        let Some(Query::FrameAck(sent)) = self.pending_query else { return None };
        FRAME_ACK_TIMEOUT.checked_sub(sent.elapsed())
    }

    /// Records the cell size that the operating system reports. The window or its font may have
    /// changed, so a terminal that has reported its own cell size is asked again.
    pub(crate) fn set_system_cell_size(&mut self, cell: Option<Size>) {
        self.system_cell_size = cell;
        self.is_up_to_date &= self.incoming.cell.is_none();
    }

    /// Forgets the pending query, whose reply was discarded when the terminal was restored.
    pub(crate) fn forget_pending_query(&mut self) {
        self.is_up_to_date &= self.pending_query.take() != Some(Query::Capabilities);
    }

    /// Returns whether the kitty query is still to be sent. It goes only to a terminal that has
    /// reported its name, because others may print it as text.
    fn needs_kitty_query(&self) -> bool {
        self.capabilities
            .is_some_and(|capabilities| capabilities.has_name && capabilities.has_kitty.is_none())
    }
}
