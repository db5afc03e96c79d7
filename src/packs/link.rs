//! A list as the text of a link, and the address that the link leads to.
//!
//! The text is a version, a full stop, and then JSON that is compressed with zlib and written in
//! URL-safe Base64. Links are printed on worksheets, so every later release must read version 1:
//! `["name", "language code", [["phrase", "hint", "category"], ...]]`, where a puzzle may leave out
//! its last texts.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};

use super::{Entry, List, ListOptions, Pack};

const VERSION: &str = "1";
/// The limit for the JSON, which is enough for about 15,000 words with short meanings.
const MAX_UNPACKED_KIB: u64 = 512;
const MAX_ADDRESS_CHARS: usize = 200;

type Content = (String, String, Vec<Vec<String>>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LinkError {
    #[error("This link is cut off or damaged. Ask for it again, and open the whole of it.")]
    Damaged,
    #[error("This link was made by a newer Spincade than this page.")]
    Newer,
    #[error(
        "This list is too long to share. A link or a page holds at most {MAX_UNPACKED_KIB} KiB of text."
    )]
    TooLarge,
}

/// The text that follows `#list=`. It holds only the name, the language and the puzzles.
pub(crate) fn encode(name: &str, pack: &Pack) -> Result<String, LinkError> {
    let texts = |Entry { phrase, category, hint, .. }: &Entry| {
        let texts = [Some(phrase), hint.as_ref(), category.as_ref()];
        let count = texts.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        texts[..count].iter().map(|text| text.cloned().unwrap_or_default()).collect()
    };
    let puzzles = pack.entries().iter().map(texts).collect();
    let content: Content = (name.to_owned(), pack.language().code().to_owned(), puzzles);
    let json = serde_json::to_vec(&content).unwrap_or_default();
    check_size(&json)?;
    let packed = read_all(ZlibEncoder::new(&json[..], Compression::best()))?;
    Ok(format!("{VERSION}.{}", BASE64_URL_SAFE_NO_PAD.encode(packed)))
}

/// Reads the text of a link. Its puzzles are validated when they are loaded, as any list's are.
pub(crate) fn decode(text: &str) -> Result<List, LinkError> {
    let packed = match text.split_once('.') {
        // A full stop or a bracket after a link in a message is often taken for a part of it.
        Some((VERSION, packed)) => packed.trim_end_matches(['.', ',', ')']),
        Some((version, _)) if version.parse::<u8>().is_ok() => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    };
    let packed = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| LinkError::Damaged)?;
    let json = read_all(ZlibDecoder::new(&packed[..]).take(MAX_UNPACKED_KIB * 1024 + 1))?;
    check_size(&json)?;
    let (name, language, puzzles): Content =
        serde_json::from_slice(&json).map_err(|_| LinkError::Damaged)?;
    let entry = |texts: Vec<String>| {
        let mut texts = texts.into_iter().map(|text| Some(text).filter(|text| !text.is_empty()));
        let [phrase, hint, category] = [(); 3].map(|()| texts.next().flatten());
        Entry { phrase: phrase.unwrap_or_default(), category, hint, place: None }
    };
    let list = List {
        name: List::unused_name(&name, &[]),
        options: ListOptions { language: language.parse().ok(), ..ListOptions::default() },
        origin: None,
        puzzles: puzzles.into_iter().map(entry).collect(),
    };
    list.to_pack().map(|_| list).map_err(|_| LinkError::Damaged)
}

fn read_all(mut reader: impl Read) -> Result<Vec<u8>, LinkError> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).map(|_| bytes).map_err(|_| LinkError::Damaged)
}

fn check_size(json: &[u8]) -> Result<(), LinkError> {
    (json.len() as u64 <= MAX_UNPACKED_KIB * 1024).then_some(()).ok_or(LinkError::TooLarge)
}

/// The web address of the page, without a query or a fragment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Address(String);

impl Address {
    /// The address that a release was built with.
    pub(crate) fn built_in() -> Option<Self> {
        option_env!("SPINCADE_ADDRESS")?.parse().ok()
    }

    /// The link to a list. `encoded` is from [`encode`].
    pub(crate) fn list_link(&self, encoded: &str) -> String {
        format!("{self}#list={encoded}")
    }
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let address = text.trim().split(['?', '#']).next().unwrap_or_default();
        let rest = ["https://", "http://"].iter().find_map(|scheme| address.strip_prefix(scheme));
        let is_valid = rest.is_some_and(|rest| rest.starts_with(|first| first != '/'))
            && address.len() <= MAX_ADDRESS_CHARS
            && address.chars().all(|character| character.is_ascii_graphic());
        let advice = "copy the page's address from a browser; it starts with https:// and has at most 200 characters";
        is_valid.then(|| Self(address.to_owned())).ok_or(advice)
    }
}

impl TryFrom<String> for Address {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::packs::library::parse;

    fn link_of_json(json: &str) -> String {
        let packed = read_all(ZlibEncoder::new(json.as_bytes(), Compression::best())).unwrap();
        format!("1.{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
    }

    #[test]
    fn a_link_holds_the_name_the_language_and_the_puzzles() {
        let text = "phrase,hint,category\nla niña,girl,\nel año,,Time\nel baño,,\n";
        let pack = parse(text.as_bytes(), "csv", &ListOptions::default()).unwrap();
        let list = decode(&encode("Week 1", &pack).unwrap()).unwrap();
        assert_eq!((&*list.name, &list.puzzles[..]), ("Week 1", pack.entries()));
        assert_eq!(list.options.language.unwrap().code(), "es");
    }

    #[test]
    fn a_link_of_version_1_opens() {
        let list = decode("1.eJyLVgrIz0tR0lFKzVPSiY5Wyi8pSS0Ccj1LFIrLM3OLlWJ1opXK8nNSlWJjYwE9qg49")
            .unwrap();
        let otter =
            Entry { phrase: "otter".into(), hint: Some("It swims".into()), ..Entry::default() };
        assert_eq!((&*list.name, &list.puzzles[0], list.puzzles.len()), ("Pond", &otter, 2));
    }

    #[test]
    fn a_cut_changed_newer_or_huge_link_is_refused() {
        let link = link_of_json(r#"["Pond","en",[["otter","It swims"],["vole"]]]"#);
        for length in 0..link.len() {
            assert_eq!(decode(&link[..length]), Err(LinkError::Damaged), "{length}");
        }
        let changed = format!(
            "{}{}{}",
            &link[..20],
            if &link[20..21] == "A" { "B" } else { "A" },
            &link[21..]
        );
        assert_eq!(decode(&changed), Err(LinkError::Damaged));
        assert_eq!(decode(&link_of_json(r#"["Pond","en",[]]"#)), Err(LinkError::Damaged));
        assert_eq!(decode("2.abc"), Err(LinkError::Newer));
        assert_eq!(decode(&link_of_json(&" ".repeat(5_000_000))), Err(LinkError::TooLarge));
        assert!(decode(&format!("{link}).")).is_ok());
    }

    #[test]
    fn text_in_a_link_cannot_control_a_terminal_or_name_a_path() {
        let list =
            decode(&link_of_json(r#"["../a\u001b","xx",[["ot\u001bter","a\u202eb"]]]"#)).unwrap();
        assert_eq!(list.name, "List");
        let pack = list.to_pack().unwrap();
        assert!(!format!("{:?}", pack.entries()).contains("\\u{"), "{:?}", pack.entries());
    }

    #[test]
    fn an_address_loses_its_query_and_must_be_on_the_web() {
        assert_eq!(
            "https://a.example/s/?x=1#daily".parse::<Address>().unwrap().0,
            "https://a.example/s/"
        );
        for text in ["", "a.example", "file:///a.html", "https://", "https://a b", "javascript:a"] {
            assert!(text.parse::<Address>().is_err(), "{text}");
        }
    }
}
