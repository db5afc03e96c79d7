//! Detects a file's encoding, and decodes its bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1250, WINDOWS_1252};

use crate::packs::error::Cause;
use crate::packs::findings::Findings;
use crate::packs::options::Charset;
use crate::packs::warning::Warning;

/// How much of a file is examined to detect its encoding.
const SAMPLE_SIZE: usize = 256 * 1024;
/// How many non-ASCII bytes are needed to tell code pages apart.
const MIN_NON_ASCII_BYTES: usize = 12;

/// Decodes a file, and converts every line ending to `\n`.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    chosen: Option<Charset>,
    findings: &mut Findings,
) -> Result<Cow<'a, str>, Cause> {
    let assumed = chosen.map_or_else(|| detect(bytes), |Charset(encoding)| encoding);
    // A byte order mark overrides the assumed encoding.
    let (mut text, encoding, _) = assumed.decode(bytes);
    findings.preview.used.encoding = Some(Charset(encoding));
    findings.report.encoding = Some(Charset(encoding));

    // Detect binary files by their share of control codes. About a tenth of random bytes are
    // control codes, and random bytes are never valid Unicode, so the limit is stricter for a
    // guessed code page.
    let is_guess = chosen.is_none() && encoding.output_encoding() != UTF_8;
    let is_control = |c: char| c < ' ' && !"\t\n\r\x0b\x0c\x1a\x1b".contains(c);
    let sample = text.chars().take(SAMPLE_SIZE);
    if sample.clone().filter(|&c| is_control(c)).count() * if is_guess { 33 } else { 5 }
        > sample.count()
    {
        return Err(Cause::Binary);
    }
    if is_garbled(&text) {
        findings.warn(Warning::GarbledText);
    } else if is_guess && is_unreliable_guess(&text, encoding, bytes) {
        findings.warn(Warning::GuessedEncoding(Charset(encoding)));
    }
    // Files that were joined together can have byte order marks in the middle.
    for (written, replacement) in [("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n"), ("\u{feff}", "")]
    {
        if text.contains(written) {
            text = text.replace(written, replacement).into();
        }
    }
    Ok(text)
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_SIZE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// Whether a guessed code page may be wrong: either there are too few non-ASCII bytes to be sure,
/// or it puts capitals or symbols inside words.
fn is_unreliable_guess(text: &str, encoding: &'static Encoding, bytes: &[u8]) -> bool {
    let alternative = if encoding == WINDOWS_1252 { WINDOWS_1250 } else { WINDOWS_1252 };
    let has_too_few =
        bytes.iter().filter(|byte| !byte.is_ascii()).nth(MIN_NON_ASCII_BYTES - 1).is_none();
    let is_odd =
        |c: char| !c.is_ascii() && !c.is_lowercase() && !"\u{a0}\u{ad}‘’“”«»–—…®™°²´".contains(c);
    let mut pairs = text.chars().zip(text.chars().skip(1)).take(SAMPLE_SIZE);
    has_too_few && alternative.decode(bytes).0 != text
        || pairs.any(|(a, b)| a.is_lowercase() && is_odd(b))
}

/// Whether the text has pairs such as `Ã©`, which is the UTF-8 for `é` read as a code page.
fn is_garbled(text: &str) -> bool {
    let mut after_lead = text.split(['Ã', 'Ð', 'Å']).skip(1);
    after_lead.any(|rest| rest.starts_with(|next| ('¡'..='¾').contains(&next) && next != '»'))
}
