//! Decodes a file's bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::packs::error::Cause;
use crate::packs::findings::Findings;
use crate::packs::options::Charset;

/// How much of a file, from its first byte that is not ASCII, is examined to detect its encoding.
const SAMPLE_SIZE: usize = 256 * 1024;

/// Decodes a file. Every line ending becomes `\n`, and every kind of space an ordinary one.
pub(super) fn decode(
    bytes: &[u8],
    chosen: Option<Charset>,
    findings: &mut Findings,
) -> Result<String, Cause> {
    let assumed = chosen.map_or_else(|| detect(bytes), |Charset(encoding)| encoding);
    // A byte order mark overrides the assumed encoding.
    let (text, encoding, _) = assumed.decode(bytes);
    findings.reading.used.encoding = Some(Charset(encoding));
    findings.report.encoding = Some(Charset(encoding));

    // About a tenth of random bytes are control codes, and text has next to none.
    let is_control = |&c: &char| c < ' ' && !"\t\n\r\x0b\x0c\x1a\x1b".contains(c);
    let sample = text.chars().take(SAMPLE_SIZE);
    if sample.clone().filter(is_control).count() > 2.max(sample.count() / 33) {
        return Err(Cause::Binary);
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    // Files that were joined together can have byte order marks in the middle.
    Ok(text.replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ").replace('\u{feff}', ""))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_SIZE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}
