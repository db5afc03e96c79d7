//! A path that is typed at a prompt, or dropped on the terminal. No shell has read it.

use std::env;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::text::is_invisible;

const QUOTES: [char; 2] = ['\'', '"'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Platform {
    Unix,
    /// Here a backslash parts folders, and escapes nothing.
    Windows,
}

/// The file that `text` means on this machine.
pub(crate) fn parse_path(text: &str) -> PathBuf {
    let platform = if cfg!(windows) { Platform::Windows } else { Platform::Unix };
    meant(text, platform, env::home_dir().as_deref(), Path::exists)
}

/// Quotes and backslashes may belong to a name, so the most literal reading that exists wins.
/// If none does, the likeliest is given, for an error to name.
fn meant(
    text: &str,
    platform: Platform,
    home: Option<&Path>,
    exists: impl Fn(&Path) -> bool,
) -> PathBuf {
    let text = text.replace(is_invisible, "");
    let text = text.trim();
    // Some terminals put quotes around a name and escape nothing inside it.
    let bare = text.trim_matches(QUOTES);
    let word = shell_word(text).filter(|_| platform == Platform::Unix);
    // A shell would also take the apostrophes out of `Bob's and Ann's`.
    let looks_quoted = text.starts_with(QUOTES) || text.contains('\\');
    let likeliest = if looks_quoted { word.as_deref().unwrap_or(bare) } else { text };

    let expand = |text: &str| {
        (from_url(text, platform).or_else(|| from_home(text, platform, home?)))
            .unwrap_or_else(|| text.into())
    };
    let mut readings = [text, bare].into_iter().chain(word.as_deref()).map(expand);
    readings.find(|path| exists(path)).unwrap_or_else(|| expand(likeliest))
}

/// What a shell makes of `text`, if that is one word.
fn shell_word(text: &str) -> Option<String> {
    let [word] = shlex::split(text)?.try_into().ok()?;
    Some(word)
}

fn from_home(text: &str, platform: Platform, home: &Path) -> Option<PathBuf> {
    let on_windows = text.strip_prefix("~\\").filter(|_| platform == Platform::Windows);
    Some(home.join(text.strip_prefix("~/").or(on_windows)?))
}

fn from_url(text: &str, platform: Platform) -> Option<PathBuf> {
    let url = percent_decode_str(text.strip_prefix("file://")?).decode_utf8().ok()?;
    let (host, path) = url.split_once('/')?;
    Some(PathBuf::from(match (platform, host) {
        // File managers may name the machine that they run on.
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

    fn among(files: &[&str], text: &str, platform: Platform) -> PathBuf {
        let exists = |path: &Path| files.iter().any(|file| Path::new(file) == path);
        meant(text, platform, Some(Path::new(HOME)), exists)
    }

    #[test]
    fn a_path_is_read_as_each_terminal_drops_it_whether_or_not_the_file_is_there() {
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
            (Windows, r"~\list.txt", "/home/ana/list.txt"),
            (Windows, "file:///C:/My%20lists/a.txt", "C:/My lists/a.txt"),
            (Windows, "file://C:/a.txt", "C:/a.txt"),
            (Windows, "file://school/share/a.txt", "//school/share/a.txt"),
        ] {
            assert_eq!(among(&[file], text, platform), Path::new(file), "{text}");
            assert_eq!(among(&[], text, platform), Path::new(file), "{text}");
        }
    }

    #[test]
    fn a_name_that_only_looks_quoted_opens_its_own_file() {
        let files = ["'tis.txt", "tis.txt", r"a\b.txt", "ab.txt"];
        for file in files {
            assert_eq!(among(&files, file, Unix), Path::new(file));
        }
    }

    #[test]
    fn without_a_home_folder_a_tilde_stays() {
        assert_eq!(meant("~/a.txt", Unix, None, |_| false), Path::new("~/a.txt"));
    }
}
