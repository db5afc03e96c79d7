//! Writes the commands of the kitty graphics protocol, and encodes their images as PNG.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::write::ZlibEncoder;
use flate2::{Compression, Crc};
use ratatui::layout::Size;

use super::palette::Rgb;
use crate::tui::art::Pixel;

/// Asks whether the terminal supports the protocol. It sends an image of one pixel, which the
/// terminal checks but does not store.
pub(super) const QUERY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";

/// The most bytes of Base64 data that one command may carry.
const MAX_CHUNK_BYTES: usize = 4_096;
const PNG_TRUECOLOR: u8 = 2;
const PNG_INDEXED: u8 = 3;
/// The filter type that starts each row of a PNG image.
const PNG_NO_FILTER: u8 = 0;

/// Shows an image at the cursor, scaled to cover `cells`. The cursor does not move, and the
/// terminal is told not to reply.
///
/// The placement has the same ID as the image. iTerm2 removes any earlier placement with that ID,
/// even one of another image.
pub(super) fn place(out: &mut Vec<u8>, id: usize, cells: Size, png: &[u8]) -> io::Result<()> {
    let (text, Size { width, height }) = (BASE64_STANDARD.encode(png), cells);
    let mut keys = format!("a=T,f=100,i={id},p={id},c={width},r={height},C=1,");
    let mut chunks = text.as_bytes().chunks(MAX_CHUNK_BYTES).peekable();
    while let Some(chunk) = chunks.next() {
        write!(out, "\x1b_G{keys}q=2,m={};", u8::from(chunks.peek().is_some()))?;
        out.extend_from_slice(chunk);
        out.extend_from_slice(b"\x1b\\");
        keys.clear();
    }
    Ok(())
}

pub(super) fn delete(out: &mut Vec<u8>, id: usize) -> io::Result<()> {
    write!(out, "\x1b_Ga=d,d=I,i={id},q=2\x1b\\")
}

pub(super) fn truecolor_png(pixels: &[Pixel], width: usize) -> io::Result<Vec<u8>> {
    let mut lines = Vec::with_capacity(pixels.len() * 4);
    for line in pixels.chunks(width) {
        lines.push(PNG_NO_FILTER);
        for pixel in line {
            lines.extend_from_slice(&pixel.to_le_bytes()[..3]);
        }
    }
    encode_png([width, pixels.len() / width], None, &lines)
}

pub(super) fn indexed_png(pixels: &[u8], colors: &[Rgb], width: usize) -> io::Result<Vec<u8>> {
    let mut lines = Vec::with_capacity(pixels.len() / width * (width + 1));
    for line in pixels.chunks(width) {
        lines.push(PNG_NO_FILTER);
        lines.extend_from_slice(line);
    }
    encode_png([width, pixels.len() / width], Some(colors.as_flattened()), &lines)
}

/// Builds a PNG file. `size` is the width and height, and `lines` is the uncompressed image data.
fn encode_png(size: [usize; 2], palette: Option<&[u8]>, lines: &[u8]) -> io::Result<Vec<u8>> {
    let big_endian = |number: usize| u32::try_from(number).unwrap_or(u32::MAX).to_be_bytes();
    let color_type = if palette.is_some() { PNG_INDEXED } else { PNG_TRUECOLOR };
    let header = [size.map(big_endian).as_flattened(), &[8, color_type, 0, 0, 0]].concat();
    let mut deflated = ZlibEncoder::new(Vec::new(), Compression::fast());
    deflated.write_all(lines)?;
    let deflated = deflated.finish()?;

    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, content) in [
        (b"IHDR", Some(&header[..])),
        (b"PLTE", palette),
        (b"IDAT", Some(&deflated)),
        (b"IEND", Some(&[])),
    ] {
        let Some(content) = content else { continue };
        let mut checksum = Crc::new();
        checksum.update(name);
        checksum.update(content);
        for part in [&big_endian(content.len()), name, content, &checksum.sum().to_be_bytes()] {
            file.extend_from_slice(part);
        }
    }
    Ok(file)
}
