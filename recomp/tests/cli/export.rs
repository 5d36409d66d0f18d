//! What `export` refuses before it builds anything. `tests/web` tries the pages that it writes.

use std::fs;

use crate::{Folder, PRG};

const RECOMPILE: &str = "recompile tone.prg --entry $1000 --static --out out";

fn check_refusal(folder: &Folder, arguments: &str, cause: &str) {
    let ending = folder.tool(arguments);
    assert_eq!(ending.status, 2, "{arguments}");
    assert!(
        ending.stderr.contains(cause),
        "{arguments}: {}",
        ending.stderr
    );
    assert!(!folder.path("page.html").exists());
}

#[test]
fn bad_input_is_named() {
    let folder = Folder::with_script("");
    assert_eq!(folder.tool(RECOMPILE).status, 0);
    for (arguments, cause) in [
        ("tone.prg --web tone.prg", "would overwrite the input"),
        ("tone.prg --web nowhere/page.html", "nowhere"),
        ("lost.prg --web page.html", "lost.prg"),
        (". --web page.html", "is not a crate"),
        ("out --web page.html --entry 1", "load options need a FILE"),
        ("out --web page.html --mod shy", "has no mod `shy`"),
    ] {
        check_refusal(&folder, &format!("export {arguments}"), cause);
    }
    assert_eq!(folder.read("tone.prg"), PRG);
    fs::remove_dir_all(folder.path("out/player/src/web")).unwrap();
    check_refusal(&folder, "export out --web page.html", "recompile into it");
}

#[test]
fn a_crate_with_the_users_roms_is_not_exported_unasked() {
    let folder = Folder::with_script("");
    folder.write("font", &[0x55; 4096]);
    assert_eq!(
        folder.tool(&format!("{RECOMPILE} --chargen font")).status,
        0
    );
    check_refusal(&folder, "export out --web page.html", "--keep-roms");
}

#[test]
#[cfg(unix)]
fn a_missing_target_is_named_with_its_command() {
    let folder = Folder::with_script("");
    folder.write("font", &[0x55; 4096]);
    let mut export = folder.command("export tone.prg --entry $1000 --chargen font --web page.html");
    // It prints no folder of libraries.
    let told = export.env("RUSTC", "true").output().unwrap().stderr;
    let told = String::from_utf8(told).unwrap();
    assert!(told.contains("your own ROMs are left out"), "{told}");
    assert!(
        told.contains("`rustup target add wasm32-unknown-unknown`"),
        "{told}"
    );
}
