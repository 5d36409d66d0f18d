//! Archives and lists, as games are downloaded.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const GAME: &[u8] = b"\x01\x08\x0b\x08\0\0\x9e2061\0\0\0\x60";

fn load(path: &Path, options: &LoadOptions) -> Result<Program, LoadError> {
    super::load(path, options, &[])
}

fn from_bytes(bytes: &[u8], options: &LoadOptions) -> Result<Program, LoadError> {
    from_files(&[(Path::new("the program"), bytes)], options, &[])
}

fn disk(name: &str) -> Vec<u8> {
    Disk::with_programs(&[(name.as_bytes(), GAME)]).to_d64()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive
            .start_file(
                *name,
                SimpleFileOptions::default().compression_level(Some(1)),
            )
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut archive = GzEncoder::new(Vec::new(), Compression::fast());
    archive.write_all(bytes).unwrap();
    archive.finish().unwrap()
}

/// The name of the file on each disk.
fn disks(program: Result<Program, LoadError>) -> Vec<String> {
    let program = program.unwrap();
    let disks = program.disk.iter().chain(&program.more_disks);
    disks.map(|disk| readable(&disk.files()[0].name)).collect()
}

fn unpacked(bytes: &[u8]) -> Result<Program, LoadError> {
    from_bytes(bytes, &LoadOptions::default())
}

#[test]
fn an_archives_disks_go_by_their_names_or_its_list() {
    let (one, two, ten) = (disk("ONE"), gzip(&disk("TWO")), disk("TEN"));
    let mut files: Vec<(&str, &[u8])> = vec![
        ("game/disk10.d64", &ten),
        ("game/Disk2.d64.gz", &two),
        ("game/a.prg", GAME),
        ("__MACOSX/game/._disk1.d64", &ten),
        ("game/disk1.d64", &one),
        ("readme.txt", b"Have fun"),
    ];
    assert_eq!(disks(unpacked(&zip(&files))), ["ONE", "TWO", "TEN"]);
    files.push(("game/all.m3u", b"disk10.d64\nDISK1.D64"));
    assert_eq!(disks(unpacked(&zip(&files))), ["TEN", "ONE", "TWO"]);
}

#[test]
fn a_packed_program_is_the_same_program() {
    let other = [GAME, b"more"].concat();
    let archive = zip(&[
        ("about.txt", b"A game"),
        ("game", GAME),
        ("other.prg", &other),
    ]);
    for file in [&gzip(GAME), &archive, &gzip(&archive)] {
        assert_eq!(unpacked(file).unwrap(), unpacked(GAME).unwrap());
    }
    let options = LoadOptions {
        program: Some("Other".into()),
        ..LoadOptions::default()
    };
    assert_eq!(
        from_bytes(&archive, &options).unwrap(),
        unpacked(&other).unwrap()
    );
}

#[test]
fn a_list_is_read_as_people_write_it() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    };
    let (first, second) = (
        write("b side.d64", &disk("ONE")),
        write("more/a.d64", &disk("TWO")),
    );
    let list = write(
        "game.M3U",
        b"\xEF\xBB\xBF# a game\r\n\r\n B Side.D64 |Side 1\r\nmore\\a.d64\r\n",
    );
    let mut options = LoadOptions::default();
    assert_eq!(disks(load(&list, &options)), ["ONE", "TWO"]);
    assert!(options.files(&list).contains(&second));
    options.disk = vec![write("c.zip", &zip(&[("c.d64", &disk("THREE"))])), first];
    assert_eq!(disks(load(&list, &options)), ["ONE", "TWO", "THREE", "ONE"]);
    assert_eq!(
        disks(load(&write("p.prg", GAME), &options)),
        ["THREE", "ONE"]
    );

    options.disk = vec![write("large.d81", &vec![0; 819_200])];
    assert!(matches!(
        load(&list, &options).unwrap_err().cause,
        Refusal::MixedDisks
    ));
    let error = load(&write("lost.m3u", b"lost.d64"), &options).unwrap_err();
    assert!(error.path.ends_with("lost.d64"), "{error}");
}

#[test]
fn bad_archives_are_refused_with_the_cause() {
    let large = gzip(&vec![0; MAX_FILE_SIZE]);
    let names = Vec::from_iter((0..40).map(|number| number.to_string()));
    let many = |bytes: &[u8]| {
        zip(&Vec::from_iter(
            names.iter().map(|name| (name.as_str(), bytes)),
        ))
    };
    let whole = zip(&[("game.d64", &disk("GAME"))]);
    for (file, cause) in [
        (many(&large), "limit of 64 MiB when unpacked"),
        (many(&gzip(&disk("GAME"))), "at most 32 disks"),
        (gzip(&gzip(&gzip(&gzip(GAME)))), "too deep"),
        (whole[..whole.len() / 2].to_vec(), "cannot be unpacked"),
        (gzip(GAME)[..20].to_vec(), "cannot be unpacked"),
        (
            zip(&[("readme.txt", b"Have fun")]),
            "no program, disk, tape or cartridge in the archive",
        ),
        (
            zip(&[("game.g64", b"GCR-1541")]),
            "game.g64: the G64 image is damaged",
        ),
    ] {
        let message = unpacked(&file).unwrap_err().to_string();
        assert!(message.contains(cause), "{cause}: {message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damaged_archives_and_lists_load_or_are_refused(
        is_zip: bool,
        list in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(b"a.prg|\\\r\n#\"".to_vec())], 0..30),
        damage in prop::collection::vec((any::<Index>(), prop_oneof![any::<u8>(), Just(0), Just(0xFF)]), 0..4),
    ) {
        let mut file = if is_zip { zip(&[("a.prg", GAME), ("a.m3u", &list)]) } else { gzip(GAME) };
        for (at, byte) in damage {
            *at.get_mut(&mut file) = byte;
        }
        let text = unpacked(&file).map_or_else(|error| error.to_string(), |_| String::new());
        prop_assert!(!text.contains(char::is_control));
    }
}
