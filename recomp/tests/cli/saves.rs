//! `--saves`.

use std::fs;

use ferric64_runtime::Disk;

use super::Folder;

/// Loads the file N to $02, adds one, and saves it again.
#[rustfmt::skip]
const COUNTER: [u8; 62] = [
    0x01, 0x08, 0x0B, 0x08, 0, 0, 0x9E, b'2', b'0', b'6', b'1', 0, 0, 0, // SYS2061
    0xA2, 0x08, 0xA0, 0x01, 0x20, 0xBA, 0xFF,                   // SETLFS 8,1
    0xA9, 0x03, 0xA2, 0x3A, 0xA0, 0x08, 0x20, 0xBD, 0xFF,       // SETNAM
    0xA9, 0x00, 0x20, 0xD5, 0xFF, 0xE6, 0x02,                   // LOAD, inc $02
    0xA9, 0x02, 0x85, 0xFB, 0xA9, 0x00, 0x85, 0xFC,             // from $0002
    0xA9, 0xFB, 0xA2, 0x03, 0xA0, 0x00, 0x20, 0xD8, 0xFF,       // SAVE up to $0003
    0x4C, 0x35, 0x08, 0, 0, b'@', b':', b'N',                   // jmp *, and the name
];

#[test]
fn saves_outlast_a_run_only_in_their_folder() {
    let folder = Folder::with_script("0 saved flash 0 00");
    let disk = Disk::with_programs(&[(b"GAME", &COUNTER), (b"N", &[2, 0, 0])]).to_d64();
    folder.write("game.d64", &disk);
    let run = |options: &str| folder.tool(&format!("run game.d64 --frames 3 {options}"));
    folder.write("recorded", b"# frames 9\n# state 0\n");
    for (options, count, is_noted) in [
        ("--saves kept/here", 1, false),
        ("--saves kept/here", 2, false),
        ("", 1, true),
        ("--saves kept/here", 3, false),
        ("--saves kept/here --input recorded", 1, false),
    ] {
        let ending = run(&format!("--dump-ram ram {options}"));
        assert_eq!(
            (ending.status, folder.read("ram")[2]),
            (0, count),
            "{options}"
        );
        assert_eq!(ending.stderr.contains("not kept"), is_noted);
    }
    assert!(folder.read("game.d64") == disk);
    // The recording began on the untouched disk, so the save that it replaced is beside its own.
    let kept = fs::read_dir(folder.path("kept/here")).unwrap();
    let mut kept =
        Vec::from_iter(kept.map(|file| file.unwrap().file_name().into_string().unwrap()));
    kept.sort();
    assert!(kept.len() == 2 && kept[1].contains(".earlier-"), "{kept:?}");

    for (options, cause) in [
        ("--saves game.d64".to_owned(), "game.d64"),
        (
            format!("--saves kept/here --dump-ram kept/here/{}", kept[0]),
            "two options",
        ),
        (
            "--input in".to_owned(),
            "do not fit this game's disk or flash",
        ),
    ] {
        let ending = run(&options);
        assert!(
            ending.status == 2 && ending.stderr.contains(cause),
            "{}",
            ending.stderr
        );
    }
}
