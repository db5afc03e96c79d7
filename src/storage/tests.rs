use tempfile::TempDir;

use super::*;

#[test]
fn a_file_is_read_up_to_its_limit_and_no_further() {
    let folder = TempDir::new().unwrap();
    let path = &folder.path().join("file");
    assert_eq!(load(path).unwrap(), None);
    save(path, b"newt").unwrap();
    assert_eq!(read_up_to(path, 4).unwrap().unwrap(), b"newt");
    assert_eq!(read_up_to(path, 3).unwrap(), None);
    File::create(path).unwrap().set_len((512 << 20) + 1).unwrap();
    assert!(load(path).unwrap_err().to_string().contains("512 MiB"));
}

#[test]
fn a_lock_file_is_open_for_reading_as_windows_requires() {
    let folder = TempDir::new().unwrap();
    let mut file = open_lock_file(&folder.path().join("new/lock")).unwrap();
    assert_eq!(file.read(&mut [0]).unwrap(), 0);
}

#[test]
fn only_windows_retries_while_a_file_is_in_use() {
    let rename = |platform, code, failures| {
        let mut attempts = 0;
        let outcome = retry_while_in_use(platform, || {
            attempts += 1;
            if attempts > failures { Ok(()) } else { Err(io::Error::from_raw_os_error(code)) }
        });
        (outcome.is_ok(), attempts)
    };
    let (denied, shared, disk_full) = (5, 32, 112);
    assert_eq!(rename(Platform::Windows, shared, 2), (true, 3));
    assert_eq!(rename(Platform::Windows, denied, 99), (false, 5));
    assert_eq!(rename(Platform::Windows, disk_full, 1), (false, 1));
    assert_eq!(rename(Platform::Unix, shared, 1), (false, 1));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use rustix::io::Errno;

    use super::*;

    #[test]
    fn an_unsupported_sync_is_ignored_but_a_failed_one_is_an_error() {
        let saves = |errno: Errno| platform::ignore_unsupported(Err(errno.into())).is_ok();
        assert_eq!([Errno::NOTSUP, Errno::NOTTY, Errno::INVAL].map(saves), [true; 3]);
        assert_eq!([Errno::IO, Errno::NOSPC, Errno::DQUOT].map(saves), [false; 3]);
    }

    #[test]
    fn a_chain_of_links_is_written_through_and_the_mode_is_kept() {
        let folder = TempDir::new().unwrap();
        let [first, second, file] = ["first", "second", "file"].map(|n| folder.path().join(n));
        symlink("second", &first).and_then(|()| symlink("file", &second)).unwrap();
        fs::write(&file, "").unwrap();
        for mode in [0o600, 0o664, 0o444] {
            fs::set_permissions(&file, PermissionsExt::from_mode(mode)).unwrap();
            save(&first, &mode.to_le_bytes()).unwrap();
            assert_eq!(fs::read(&file).unwrap(), mode.to_le_bytes());
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, mode);
        }
        assert!(first.is_symlink() && second.is_symlink());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    }

    #[test]
    fn a_link_in_place_of_the_temporary_file_is_not_followed() {
        let folder = TempDir::new().unwrap();
        let [file, temporary, other] = ["file", "file.tmp", "other"].map(|n| folder.path().join(n));
        fs::write(&other, "kept").and_then(|()| symlink(&other, temporary)).unwrap();
        save(&file, b"new").unwrap();
        assert_eq!([file, other].map(|path| fs::read_to_string(path).unwrap()), ["new", "kept"]);
    }

    #[test]
    fn a_path_that_is_not_an_ordinary_file_is_neither_read_nor_replaced() {
        let folder = TempDir::new().unwrap();
        let path = |name| folder.path().join(name);
        symlink("gone", path("dangling")).and_then(|()| symlink("loop", path("loop"))).unwrap();
        fs::create_dir(path("folder")).unwrap();
        for (name, cause) in [
            ("dangling", "dangling is a link to gone"),
            ("dangling/deep/file", "dangling is a link to gone"),
            ("loop", "symbolic links"),
            ("folder", "not an ordinary file"),
        ] {
            for error in [load(&path(name)).unwrap_err(), save(&path(name), b"").unwrap_err()] {
                assert!(error.to_string().contains(cause), "{name}: {error}");
            }
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    }
}
