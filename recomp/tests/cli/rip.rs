//! `rip` and `--assets`, on Suds.

use std::fs;

use serde_json::Value;

use crate::Folder;

const RIP: &str = "rip suds.prg --frames 60 --out art";
const RUN: &str = "run suds.prg --frames 60";

/// Returns the path of a sprite too.
fn ripped() -> (Folder, String) {
    let folder = Folder::with_script("");
    let suds = concat!(env!("CARGO_MANIFEST_DIR"), "/../games/suds/suds.prg");
    fs::copy(suds, folder.path("suds.prg")).unwrap();
    let ending = folder.tool(&format!("{RIP} --json"));
    assert_eq!((ending.status, &*ending.stderr), (0, ""));
    let parse = |line| serde_json::from_str::<Value>(line).unwrap();
    let lines = Vec::from_iter(ending.stdout.lines().map(parse));
    let first_of = |(kind, signature): (&str, &[u8])| {
        let line = lines.iter().find(|line| line["kind"] == kind).expect(kind);
        let file = line["file"].as_str().unwrap();
        assert!(line["address"].is_u64() && folder.read(file).starts_with(signature));
        file.to_owned()
    };
    let [sprite, ..] = [
        ("sprite", &b"\x89PNG"[..]),
        ("charset", b"\x89PNG"),
        ("screen", b"\x89PNG"),
        ("music", b"PSID"),
    ]
    .map(first_of);
    (folder, sprite)
}

/// A picture of one colour, as grey with alpha.
fn filled(width: u32, height: u32, pixel: [u8; 2]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::GrayscaleAlpha);
    let mut writer = encoder.write_header().unwrap();
    let pixels = pixel.repeat((width * height) as usize);
    writer.write_image_data(&pixels).unwrap();
    writer.finish().unwrap();
    file
}

#[test]
fn a_changed_picture_shows_and_outlasts_the_next_rip() {
    let (folder, sprite) = ripped();
    let unchanged = folder.tool(&format!("{RUN} --assets art --screenshot old.png"));
    assert!(
        unchanged
            .stderr
            .contains("no picture there changes the game")
    );

    let count = || fs::read_dir(folder.path("art/sprites")).unwrap().count();
    let (erased, before) = (filled(24, 21, [0, 0]), count());
    for entry in fs::read_dir(folder.path("art/sprites")).unwrap() {
        fs::write(entry.unwrap().path(), &erased).unwrap();
    }
    assert_eq!(folder.tool(RIP).status, 0);
    assert_eq!((folder.read(&sprite), count()), (erased, before));

    let changed = folder.tool(&format!("{RUN} --assets art --screenshot new.png"));
    assert_eq!((changed.status, &*changed.stderr), (0, ""));
    assert_ne!(folder.read("old.png"), folder.read("new.png"));
}

#[test]
fn what_does_not_fit_is_refused_by_name() {
    let (folder, sprite) = ripped();
    let refuses = |arguments: &str, cause: &str| {
        let ending = folder.tool(arguments);
        assert_eq!(ending.status, 2, "{arguments}: {}", ending.stderr);
        assert!(ending.stderr.contains(cause), "{}", ending.stderr);
    };
    let run = format!("{RUN} --assets art");
    refuses(&format!("{run} --screenshot {sprite}"), &sprite);
    refuses(
        "rip tone.prg --entry 0x1000 --out art",
        "the rip of another program",
    );
    refuses(&format!("{RUN} --assets ."), "there is no rip.json here");
    folder.write(&sprite, &filled(48, 42, [0, 0]));
    refuses(&run, "it is 48 x 42 pixels, and must be 24 x 21");
    folder.write(&sprite, &filled(24, 21, [0xDD, 0xFF]));
    refuses(&run, "#DDDDDD is no colour of the C64");
    folder.write(&sprite, b"GIF89a");
    refuses(&run, "this is not a whole PNG file");
}
