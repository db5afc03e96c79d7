//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1250, WINDOWS_1252};

use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::options::Charset;

/// So many bytes are enough to judge a file by.
const SAMPLE: usize = 256 * 1024;
/// With fewer bytes than this beyond ASCII, code pages cannot be told apart.
const TELLING_BYTES: usize = 12;

/// The file's text, with `\n` for every line end.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    chosen: Option<Charset>,
    draft: &mut Draft,
) -> Result<Cow<'a, str>, Cause> {
    let assumed = chosen.map_or_else(|| detect(bytes), |Charset(encoding)| encoding);
    // A byte order mark overrules it.
    let (mut text, encoding, _) = assumed.decode(bytes);
    draft.view.used.encoding = Some(Charset(encoding));
    draft.report.encoding = Some(encoding.name().to_owned());

    // Random bytes are one tenth control codes, and are never valid Unicode.
    let is_guess = chosen.is_none() && encoding.output_encoding() != UTF_8;
    let is_control = |c: char| c < ' ' && !"\t\n\r\x0b\x0c\x1a\x1b".contains(c);
    let sample = text.chars().take(SAMPLE);
    if sample.clone().filter(|&c| is_control(c)).count() * if is_guess { 33 } else { 5 }
        > sample.count()
    {
        return Err(Cause::Binary);
    }
    if is_garbled(&text) {
        draft.warn(
            "Some accented letters look garbled, as when UTF-8 is read as a code page. Try \
             --encoding utf-8, or export the list again.",
        );
    } else if is_guess && is_doubtful(&text, encoding, bytes) {
        draft.warn(format!(
            "The file does not say its encoding, and {} is a guess. If accented letters look \
             wrong, name another with --encoding, such as windows-1250 or macintosh.",
            encoding.name()
        ));
    }
    // Files that were joined keep their byte order marks.
    for (written, plain) in [("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n"), ("\u{feff}", "")] {
        if text.contains(written) {
            text = text.replace(written, plain).into();
        }
    }
    Ok(text)
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// Whether a guessed code page rests on too little, or puts capitals and signs inside words.
fn is_doubtful(text: &str, encoding: &'static Encoding, bytes: &[u8]) -> bool {
    let rival = if encoding == WINDOWS_1252 { WINDOWS_1250 } else { WINDOWS_1252 };
    let is_scant = bytes.iter().filter(|byte| !byte.is_ascii()).nth(TELLING_BYTES - 1).is_none();
    let is_odd =
        |c: char| !c.is_ascii() && !c.is_lowercase() && !"\u{a0}\u{ad}‘’“”«»–—…®™°²´".contains(c);
    let mut pairs = text.chars().zip(text.chars().skip(1)).take(SAMPLE);
    is_scant && rival.decode(bytes).0 != text || pairs.any(|(a, b)| a.is_lowercase() && is_odd(b))
}

/// Whether the text has pairs such as `Ã©`, which is `é` decoded twice.
fn is_garbled(text: &str) -> bool {
    let mut after_lead = text.split(['Ã', 'Ð', 'Å']).skip(1);
    after_lead.any(|rest| rest.starts_with(|next| ('¡'..='¾').contains(&next) && next != '»'))
}
