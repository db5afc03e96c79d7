//! Parses a path that was typed at a prompt or dropped on the terminal. No shell has processed it,
//! so it may still have quotes, escapes, a `~` or a `file://` prefix.

use std::env;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::storage::{self, Platform};
use crate::text::is_invisible;

const QUOTES: [char; 2] = ['\'', '"'];

/// Returns the path that `text` refers to on this machine.
pub(crate) fn parse_path(text: &str) -> PathBuf {
    resolve(text, Platform::CURRENT, env::home_dir().as_deref(), |path| {
        storage::kind(path).is_some()
    })
}

/// Tries `text` as it is, then without its quotes, then as a shell would read it, and returns the
/// first path that exists. The order matters, because quotes and backslashes can be part of a name.
/// If none exists, it returns the most likely path, so that an error message can name it.
fn resolve(
    text: &str,
    platform: Platform,
    home: Option<&Path>,
    exists: impl Fn(&Path) -> bool,
) -> PathBuf {
    let text = text.replace(is_invisible, "");
    let text = text.trim();
    // Some terminals put quotes around a name and escape nothing inside it.
    let unquoted = text.trim_matches(QUOTES);
    // On Windows a backslash separates folders, and escapes nothing.
    let word = match platform {
        Platform::Unix => shell_word(text),
        Platform::Windows => powershell_word(text),
    };
    // Prefer the shell's reading only if the text looks quoted, because a shell would also remove
    // the apostrophes from `Bob's and Ann's`.
    let looks_quoted = text.starts_with(QUOTES) || text.starts_with("& '") || text.contains('\\');
    let most_likely = if looks_quoted { word.as_deref().unwrap_or(unquoted) } else { text };

    let expand = |text: &str| {
        (from_file_url(text, platform).or_else(|| expand_home(text, platform, home?)))
            .unwrap_or_else(|| text.into())
    };
    let mut candidates = [text, unquoted].into_iter().chain(word.as_deref()).map(expand);
    candidates.find(|path| exists(path)).unwrap_or_else(|| expand(most_likely))
}

/// Reads a path as PowerShell writes a dropped file: `& 'C:\Bob''s list.csv'`.
fn powershell_word(text: &str) -> Option<String> {
    let quoted = text.strip_prefix("& ").unwrap_or(text);
    Some(quoted.strip_prefix('\'')?.strip_suffix('\'')?.replace("''", "'"))
}

/// Removes quotes and escapes as a Unix shell would. Returns `None` unless the result is one word.
fn shell_word(text: &str) -> Option<String> {
    let [word] = shlex::split(text)?.try_into().ok()?;
    Some(word)
}

/// Replaces a leading `~` with the home folder. Returns `None` if there is no leading `~`.
fn expand_home(text: &str, platform: Platform, home: &Path) -> Option<PathBuf> {
    let on_windows = text.strip_prefix("~\\").filter(|_| platform == Platform::Windows);
    Some(home.join(text.strip_prefix("~/").or(on_windows)?))
}

/// Converts a `file://` URL to a path. Returns `None` for any other text.
fn from_file_url(text: &str, platform: Platform) -> Option<PathBuf> {
    let url = percent_decode_str(text.strip_prefix("file://")?).decode_utf8().ok()?;
    let (host, path) = url.split_once('/')?;
    Some(PathBuf::from(match (platform, host) {
        // A file manager may put this machine's name in the URL, so the host is ignored.
        (Platform::Unix, _) => format!("/{path}"),
        (Platform::Windows, "" | "localhost") => path.to_owned(),
        (Platform::Windows, drive) if drive.ends_with(':') => url.to_string(),
        (Platform::Windows, _) => format!("//{url}"),
    }))
}

#[cfg(test)]
mod tests {
    use super::Platform::{Unix, Windows};
    use super::*;

    const HOME: &str = "/home/ana";

    /// Resolves `text` on a machine where only `files` exist.
    fn resolve_among(files: &[&str], text: &str, platform: Platform) -> PathBuf {
        let exists = |path: &Path| files.iter().any(|file| Path::new(file) == path);
        resolve(text, platform, Some(Path::new(HOME)), exists)
    }

    #[test]
    fn paths_dropped_by_any_terminal_are_parsed_even_if_the_file_is_missing() {
        for (platform, text, file) in [
            (Unix, r"/a/words\ \(1\).txt ", "/a/words (1).txt"),
            (Unix, r"/a/Bob\'s\ R\&B.txt", "/a/Bob's R&B.txt"),
            (Unix, r"'/a/Bob'\''s list.txt' ", "/a/Bob's list.txt"),
            (Unix, r#"'/a/Bob'"'"'s list.txt'"#, "/a/Bob's list.txt"),
            (Unix, r#""/a/Bob's list.txt""#, "/a/Bob's list.txt"),
            (Unix, "'/a/Bob's list.txt'", "/a/Bob's list.txt"),
            (Unix, "Bob's list.txt", "Bob's list.txt"),
            (Unix, "Bob's and Ann's", "Bob's and Ann's"),
            (Unix, "week  #2\u{202f}at 100%25.txt\r\n", "week  #2\u{202f}at 100%25.txt"),
            (Unix, "~/Bob's list.txt", "/home/ana/Bob's list.txt"),
            (Unix, r"~/my\ list.txt", "/home/ana/my list.txt"),
            (Unix, "~$list.xlsx", "~$list.xlsx"),
            (Unix, "file:///a/Zo%C3%AB's%20list.txt\r\n", "/a/Zoë's list.txt"),
            (Unix, "'file://localhost/a/b.txt'", "/a/b.txt"),
            (Windows, r"C:\Users\ana\list.txt", r"C:\Users\ana\list.txt"),
            (Windows, r#""C:\My lists\Bob's (1).txt""#, r"C:\My lists\Bob's (1).txt"),
            (Windows, r#""\\school\share\a b.txt""#, r"\\school\share\a b.txt"),
            (Windows, "\u{202a}C:\\list.txt", r"C:\list.txt"),
            (Windows, r"& 'C:\My lists\a.csv'", r"C:\My lists\a.csv"),
            (Windows, r"& 'C:\Bob''s R&B.csv' ", r"C:\Bob's R&B.csv"),
            (Windows, r"~\list.txt", "/home/ana/list.txt"),
            (Windows, "file:///C:/My%20lists/a.txt", "C:/My lists/a.txt"),
            (Windows, "file://C:/a.txt", "C:/a.txt"),
            (Windows, "file://school/share/a.txt", "//school/share/a.txt"),
        ] {
            assert_eq!(resolve_among(&[file], text, platform), Path::new(file), "{text}");
            assert_eq!(resolve_among(&[], text, platform), Path::new(file), "{text}");
        }
    }

    #[test]
    fn a_name_that_only_looks_quoted_opens_its_own_file() {
        let files = ["'tis.txt", "tis.txt", r"a\b.txt", "ab.txt"];
        for file in files {
            assert_eq!(resolve_among(&files, file, Unix), Path::new(file));
        }
    }

    #[test]
    fn without_a_home_folder_a_tilde_stays() {
        assert_eq!(resolve("~/a.txt", Unix, None, |_| false), Path::new("~/a.txt"));
    }
}
