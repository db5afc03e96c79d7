//! The differences between operating systems in how they handle files.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind};

/// A family of operating systems. It is a value, and not only a `cfg`, so that the tests can check
/// every platform's behaviour on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    Unix,
    Windows,
}

impl Platform {
    /// The platform that the program was compiled for.
    pub(crate) const CURRENT: Self = if cfg!(windows) { Self::Windows } else { Self::Unix };

    /// Whether a rename may have failed only because another program has one of the files open,
    /// as virus scanners and sync clients do for a moment after each change.
    pub(super) fn is_file_in_use(self, error: &io::Error) -> bool {
        const ACCESS_DENIED: i32 = 5;
        const SHARING_VIOLATION: i32 = 32;
        self == Self::Windows
            && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    }

    /// Whether a folder can be synced to disk. Windows cannot open a folder as a file.
    pub(super) fn can_sync_folders(self) -> bool {
        self == Self::Unix
    }
}

/// Treats "this volume cannot sync" as success, because some network shares never can. Any other
/// error is kept, because the data may not be on the disk.
pub(super) fn ignore_unsupported(synced: io::Result<()>) -> io::Result<()> {
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    // macOS has two more error codes for this, which `std` does not map to an `ErrorKind`.
    #[cfg(unix)]
    if let Some(rustix::io::Errno::NOTSUP | rustix::io::Errno::NOTTY) =
        rustix::io::Errno::from_io_error(error)
    {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// Gives a new file the owner and permissions of an old one. Failures are ignored, because the user
/// or the volume may not allow it.
#[cfg(unix)]
pub(super) fn copy_owner_and_permissions(old: &Metadata, new: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let _ = fchown(new, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(new, None, Some(old.gid())));
    let _ = new.set_permissions(old.permissions());
}

/// Does nothing, because here a new file inherits its permissions from its folder.
#[cfg(not(unix))]
pub(super) fn copy_owner_and_permissions(_old: &Metadata, _new: &File) {}

/// Makes a write that exceeds `ulimit -f` return an error, as on a full disk. By default its signal
/// would end the process.
pub(crate) fn catch_file_size_signal() {
    // Catching the signal is enough, so nothing reads the flag.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
