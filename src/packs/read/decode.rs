//! From bytes to text, in whichever encoding they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252};

use super::holds_for;
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::{Charset, Language};

/// So many bytes are enough to judge a file by.
const SAMPLE: usize = 64 * 1024;
/// With fewer letters than this beyond ASCII, code pages cannot be told apart.
const TELLING_LETTERS: usize = 12;

/// The file's text, with `\n` for every line end.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    chosen: Option<Charset>,
    draft: &mut Draft,
) -> Result<Cow<'a, str>, Cause> {
    let declared = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let known = declared.or(chosen.map(|Charset(encoding)| encoding)).or_else(|| unicode(bytes));
    let encoding = known.unwrap_or_else(|| code_page(bytes));
    let (text, _) = encoding.decode_with_bom_removal(bytes);

    // Random bytes are one tenth control codes, and are never valid Unicode.
    let is_control =
        |character: char| character < ' ' && !"\t\n\r\x0b\x0c\x1a\x1b".contains(character);
    if holds_for(if known.is_some() { 20 } else { 3 }, text.chars().take(SAMPLE), is_control) {
        return Err(Cause::Binary);
    }

    draft.view.used.encoding = Some(Charset(encoding));
    let name = encoding.name();
    draft.report.encoding = Some(name.to_owned());
    if known.is_none() && is_doubtful(&text, encoding, bytes) {
        draft.warn(format!(
            "The file does not say its encoding, and {name} is a guess. If accented letters \
             look wrong, name another with --encoding."
        ));
    }
    if is_garbled(&text) {
        draft.warn(
            "Some accented letters look garbled, as when UTF-8 is read as a code page. Try \
             --encoding utf-8, or export the list again.",
        );
    }
    Ok(if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}

/// UTF-16 or UTF-8, where there is no byte order mark to say so.
fn unicode(bytes: &[u8]) -> Option<&'static Encoding> {
    // Latin, Greek and Cyrillic all lie below U+0500, so every other byte of UTF-16 is small.
    let is_high_half =
        |first| holds_for(80, bytes.iter().take(SAMPLE).skip(first).step_by(2), |&byte| byte < 5);
    match (is_high_half(0), is_high_half(1)) {
        (false, true) => return Some(UTF_16LE),
        (true, false) => return Some(UTF_16BE),
        _ => {}
    }
    // A few damaged bytes should cost their own lines, and not every accent in the file.
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    (sound >= damaged).then_some(UTF_8)
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    // Excel for Mac ends lines with CR alone, and keeps its small accented letters below 0xA0.
    let high = bytes.iter().filter(|byte| !byte.is_ascii());
    if bytes.contains(&b'\r') && !bytes.contains(&b'\n') && holds_for(70, high, |&b| b < 0xa0) {
        return MACINTOSH;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let telling = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = telling.flatten().copied().take(SAMPLE).collect();
    detector.feed(&sample, false);
    detector.guess(None, Utf8Detection::Deny)
}

/// Whether a guessed code page rests on too little, or gives letters of no one language.
fn is_doubtful(text: &str, encoding: &'static Encoding, bytes: &[u8]) -> bool {
    let special = text.chars().filter(|letter| !letter.is_ascii() && letter.is_alphabetic());
    let letters: Vec<char> = special.take(1000).collect();
    if letters.len() < TELLING_LETTERS {
        let rival = if encoding == WINDOWS_1252 { WINDOWS_1250 } else { WINDOWS_1252 };
        return rival.decode_without_bom_handling(bytes).0 != text;
    }
    !Language::all().any(|language| holds_for(70, &letters, |&letter| language.writes(letter)))
}

/// Whether the text has pairs such as `Ã©`, which is `é` decoded twice.
fn is_garbled(text: &str) -> bool {
    let mut after_lead = text.split(['Ã', 'Ð', 'Å']).skip(1);
    after_lead.any(|rest| rest.starts_with(|next| ('¡'..='¾').contains(&next) && next != '»'))
}
