//! The kitty graphics protocol, and the PNG files that it carries.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::write::ZlibEncoder;
use flate2::{Compression, Crc};
use ratatui::layout::Size;

use super::palette::Rgb;
use crate::tui::art::Pixel;

/// An image of one pixel, which is checked and not kept.
pub(super) const QUERY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
pub(crate) const REMOVE_ALL: &[u8] = b"\x1b_Ga=d,d=A,q=2\x1b\\";

/// The most that one command may carry.
const CHUNK: usize = 4_096;
const TRUECOLOR: u8 = 2;
const INDEXED: u8 = 3;
/// Begins each line of a PNG.
const UNFILTERED: u8 = 0;

/// Shows an image over `cells` at the cursor, which stays. The terminal is told not to reply.
pub(super) fn place(out: &mut Vec<u8>, number: usize, cells: Size, png: &[u8]) -> io::Result<()> {
    let (text, Size { width, height }) = (BASE64_STANDARD.encode(png), cells);
    let mut keys = format!("a=T,f=100,i={number},p=1,c={width},r={height},C=1,");
    let mut chunks = text.as_bytes().chunks(CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        write!(out, "\x1b_G{keys}q=2,m={};", u8::from(chunks.peek().is_some()))?;
        out.extend_from_slice(chunk);
        out.extend_from_slice(b"\x1b\\");
        keys.clear();
    }
    Ok(())
}

pub(super) fn remove(out: &mut Vec<u8>, number: usize) -> io::Result<()> {
    write!(out, "\x1b_Ga=d,d=I,i={number},q=2\x1b\\")
}

pub(super) fn exact_png(pixels: &[Pixel], width: usize) -> io::Result<Vec<u8>> {
    let mut lines = Vec::with_capacity(pixels.len() * 4);
    for line in pixels.chunks(width) {
        lines.push(UNFILTERED);
        for pixel in line {
            lines.extend_from_slice(&pixel.to_le_bytes()[..3]);
        }
    }
    png([width, pixels.len() / width], None, &lines)
}

pub(super) fn indexed_png(pixels: &[u8], colors: &[Rgb], width: usize) -> io::Result<Vec<u8>> {
    let mut lines = Vec::with_capacity(pixels.len() / width * (width + 1));
    for line in pixels.chunks(width) {
        lines.push(UNFILTERED);
        lines.extend_from_slice(line);
    }
    png([width, pixels.len() / width], Some(colors.as_flattened()), &lines)
}

fn png(size: [usize; 2], palette: Option<&[u8]>, lines: &[u8]) -> io::Result<Vec<u8>> {
    let number = |number: usize| u32::try_from(number).unwrap_or(u32::MAX).to_be_bytes();
    let kind = if palette.is_some() { INDEXED } else { TRUECOLOR };
    let header = [size.map(number).as_flattened(), &[8, kind, 0, 0, 0]].concat();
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
        let mut check = Crc::new();
        check.update(name);
        check.update(content);
        for part in [&number(content.len()), name, content, &check.sum().to_be_bytes()] {
            file.extend_from_slice(part);
        }
    }
    Ok(file)
}
