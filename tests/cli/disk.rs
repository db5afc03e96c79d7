//! Saved files that are symbolic links, have modes, or may not grow.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::{Home, Outcome, PROFILE, assert_says};

impl Home {
    fn link(&self, name: &str, target: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        symlink(target, self.path(name)).unwrap();
    }

    fn feed_with_no_room(&self, arguments: &str, input: &str) -> Outcome {
        let mut shell = Command::new("sh");
        shell.current_dir(&self.0).env("SPINCADE_HOME", "data");
        let script = format!("ulimit -f 0; exec \"$0\" {arguments}");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_spincade")]);
        Outcome::of(shell, input)
    }
}

#[test]
fn a_profile_and_a_list_are_saved_through_their_links_and_keep_their_modes() {
    let home = Home::with("pond.txt", "Newt");
    let saved =
        [("data/profile.json", "../one", 0o600), ("data/lists/pond.json", "../../two", 0o640)];
    for (link, target, mode) in saved {
        home.link(link, target);
        home.write(link, PROFILE);
        fs::set_permissions(home.path(link), PermissionsExt::from_mode(mode)).unwrap();
    }
    home.plain("play slots", "\n");
    home.run("pack add pond.txt --replace").printed();
    for (link, _, mode) in saved {
        assert!(home.path(link).is_symlink() && home.read(link) != PROFILE, "{link}");
        assert_eq!(home.path(link).metadata().unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn a_link_to_nothing_is_reported_and_left_alone() {
    for link in ["data/profile.json", "data"] {
        let home = Home::new();
        home.link(link, "unplugged");
        home.run("stats").fails(1, "is a link to unplugged");
        let out = home.plain("play slots", "\n");
        assert_says(&out, "is a link to unplugged");
        assert_says(&out, "it is not saved");
        assert!(home.path(link).is_symlink() && !home.path(link).exists());
    }
    for link in ["data/lists/pond.json", "data/lists", "data"] {
        let home = Home::with("pond.txt", "Newt");
        home.link(link, "unplugged");
        assert_says(&home.run("pack list").printed(), "is a link to unplugged");
        home.run("pack add pond.txt").fails(1, "is a link to unplugged");
        home.run("pack add pond.txt --replace").fails(1, "is a link to unplugged");
        assert!(home.path(link).is_symlink() && !home.path(link).exists());
    }
    let home = Home::new();
    home.link("data/themes/sea.toml", "unplugged");
    home.run("themes sea").fails(1, "is a link to unplugged");
}

#[test]
fn a_damaged_profile_behind_a_link_stays_where_it_is() {
    let home = Home::with("synced.json", &PROFILE[..100]);
    home.link("data/profile.json", "../synced.json");
    assert_says(&home.plain("play slots", "\n"), "mend the file that it links to");
    assert!(home.path("data/profile.json").is_symlink());
    assert_eq!(home.read("synced.json"), PROFILE[..100]);
}

#[test]
fn a_write_that_fails_keeps_the_last_good_file_and_kills_nothing() {
    let home = Home::with_profile();
    let out = home.feed_with_no_room("--plain play slots", "\n\n").printed();
    assert_says(&out, "was not saved");
    assert_eq!(out.matches("Spin for").count(), 3, "{out}");
    assert_eq!(home.read("data/profile.json"), PROFILE);
    assert!(!home.path("data/profile.json.tmp").exists());

    home.write("pond.txt", "Newt");
    home.write("data/lists/pond.json", "old");
    home.feed_with_no_room("pack add pond.txt --replace", "").fails(1, "cannot write there");
    assert_eq!(home.read("data/lists/pond.json"), "old");
    assert_eq!(fs::read_dir(home.path("data/lists")).unwrap().count(), 1);

    home.feed_with_no_room("stats > out.txt", "").fails(1, "cannot write the output");
}
