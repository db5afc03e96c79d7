//! Where operating systems differ over files.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind};

/// A value and not only a `cfg`, so that any system can test what another would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    Unix,
    Windows,
}

impl Platform {
    pub(crate) const THIS: Self = if cfg!(windows) { Self::Windows } else { Self::Unix };

    /// Whether a file of this name, with any extension, would be a device and not a file.
    pub(crate) fn is_device(self, name: &str) -> bool {
        let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
        let port = stem.strip_suffix(|last: char| last.is_ascii_digit() || "¹²³".contains(last));
        self == Self::Windows
            && (matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL" | "CONIN$" | "CONOUT$")
                || matches!(port, Some("COM" | "LPT")))
    }

    /// Whether a rename may have failed only because another program has one of the files open,
    /// as virus scanners and sync clients do for a moment after each change.
    pub(super) fn is_held_open(self, error: &io::Error) -> bool {
        const ACCESS_DENIED: i32 = 5;
        const SHARING_VIOLATION: i32 = 32;
        self == Self::Windows
            && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    }

    /// Windows does not open a folder as a file.
    pub(super) fn syncs_folders(self) -> bool {
        self == Self::Unix
    }
}

/// Passes over a volume's refusal to sync at all, as on some network shares. Any other failure
/// means that the bytes may not be there.
pub(super) fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    // macOS has a second number for this, to which `std` gives no kind.
    #[cfg(unix)]
    if error.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// A plain `fsync`. On macOS `sync_all` empties the drive's whole cache, which is too slow to
/// come before every move, and which some volumes refuse.
#[cfg(unix)]
pub(super) fn sync(file: &File) -> io::Result<()> {
    Ok(rustix::io::retry_on_intr(|| rustix::fs::fsync(file))?)
}

#[cfg(not(unix))]
pub(super) fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Gives a new file the owner and mode of an old one, as far as the user and the volume may.
#[cfg(unix)]
pub(super) fn copy_access(old: &Metadata, new: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let _ = fchown(new, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(new, None, Some(old.gid())));
    let _ = new.set_permissions(old.permissions());
}

/// A new file takes its access from its folder.
#[cfg(not(unix))]
pub(super) fn copy_access(_old: &Metadata, _new: &File) {}

/// Makes a write past `ulimit -f` fail as on a full disk, and not end the process.
pub(crate) fn survive_size_limits() {
    // Catching the signal is all it takes, so nothing reads the flag.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
