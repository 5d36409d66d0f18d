use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;
use crate::media::disk::Format;

const OK: &str = "00, OK,00,00";

fn pattern(size: usize) -> Vec<u8> {
    (0..size).map(|n| (n % 251) as u8).collect()
}

fn with_disk(disk: &Disk, loaded: &[u8]) -> Dos {
    Dos::new(Rack::new(disk, &[]), loaded)
}

fn formatted() -> Dos {
    let mut drive = with_disk(&Disk::with_programs(&[]), &[]);
    assert_eq!(drive.command("N0:WORK,W1"), OK);
    drive
}

/// The bus, as a KERNAL works it.
impl Dos {
    fn send(&mut self, secondary: u8, bytes: impl AsRef<[u8]>) {
        self.attend(0x28);
        self.attend(secondary);
        bytes.as_ref().iter().for_each(|&byte| self.listen(byte));
        self.attend(0x3F);
    }

    /// Up to the byte that is sent as the end.
    fn receive(&mut self, channel: u8) -> Vec<u8> {
        self.attend(0x48);
        self.attend(0x60 | channel);
        let mut bytes = Vec::new();
        while self.state.status == 0 {
            let byte = self.talk();
            bytes.extend((self.state.status & READ_TIMEOUT == 0).then_some(byte));
        }
        self.attend(0x5F);
        bytes
    }

    fn error(&mut self) -> String {
        String::from_utf8_lossy(&self.receive(15))
            .trim_end()
            .to_owned()
    }

    fn command(&mut self, command: impl AsRef<[u8]>) -> String {
        self.send(0x6F, command);
        self.error()
    }

    fn store(&mut self, channel: u8, name: &str, bytes: impl AsRef<[u8]>) -> String {
        self.send(0xF0 | channel, name);
        self.send(0x60 | channel, bytes);
        self.send(0xE0 | channel, "");
        self.error()
    }

    fn fetch(&mut self, channel: u8, name: &str) -> Result<Vec<u8>, String> {
        self.send(0xF0 | channel, name);
        let bytes = self.receive(channel);
        self.send(0xE0 | channel, "");
        let error = self.error();
        if error == OK { Ok(bytes) } else { Err(error) }
    }

    fn names(&self) -> Vec<String> {
        let row = |file: &crate::DiskFile| format!("{} {}", file.name.escape_ascii(), file.kind);
        self.disk.files().iter().map(row).collect()
    }

    fn assert_map_is_right(&self) {
        let mut validated = Disk::clone(&self.disk);
        validated.validate().unwrap();
        assert_eq!(validated.header(), self.disk.header());
    }
}

#[test]
fn files_of_every_size_read_back_and_take_their_blocks() {
    for (size, blocks) in [(1, 1), (254, 1), (255, 2), (508, 2), (664 * 254, 664)] {
        let mut drive = formatted();
        assert_eq!(drive.store(1, "F", pattern(size)), OK);
        assert_eq!(drive.fetch(0, "F"), Ok(pattern(size)));
        assert_eq!(drive.disk.files()[0].blocks, blocks);
        assert_eq!(drive.disk.blocks_free(), 664 - blocks);
        drive.assert_map_is_right();
    }
}

#[test]
fn sectors_are_taken_in_the_order_of_the_dos() {
    let mut drive = formatted();
    drive.store(1, "A", pattern(23 * 254));
    let places = drive.disk.places_from((17, 0)).unwrap();
    let sectors = [
        0, 10, 20, 8, 18, 6, 16, 4, 14, 2, 12, 1, 11, 3, 13, 5, 15, 7, 17, 9, 19,
    ];
    assert_eq!(places[..21], sectors.map(|sector| (17, sector)));
    assert_eq!(places[21..], [(16, 7), (16, 17)]);
    for number in 1..144 {
        assert_eq!(drive.store(1, &number.to_string(), "X"), OK);
    }
    assert_eq!(drive.disk.files()[1].start, (19, 0));
    let directory = drive
        .disk
        .places_from(Format::D1541.first_directory_sector())
        .unwrap();
    assert_eq!(
        directory[..8],
        [1, 4, 7, 10, 13, 16, 2, 5].map(|sector| (18, sector))
    );
    assert_eq!(drive.store(1, "ONE MORE", "X"), "72, DISK FULL,00,00");
    drive.assert_map_is_right();
}

#[test]
fn a_full_disk_leaves_an_unclosed_file_that_validation_removes() {
    let mut drive = formatted();
    assert_eq!(
        drive.store(2, "BIG,S,W", pattern(170_000)),
        "72, DISK FULL,00,00"
    );
    assert_eq!(
        drive.fetch(2, "BIG"),
        Err("60, WRITE FILE OPEN,00,00".into())
    );
    assert!(
        drive
            .fetch(0, "$")
            .unwrap()
            .windows(4)
            .any(|text| text == b"*SEQ")
    );
    assert_eq!(drive.command("V"), OK);
    assert_eq!((drive.names().len(), drive.disk.blocks_free()), (0, 664));
}

#[test]
fn a_file_is_replaced_or_appended_to() {
    let mut drive = formatted();
    drive.store(2, "LOG,W", pattern(600));
    drive.send(0xF2, "@0:LOG,S,W\r");
    drive.send(0x62, "NEW");
    assert_eq!(drive.fetch(3, "LOG"), Ok(pattern(600)));
    drive.send(0xEF, "");
    assert_eq!(drive.fetch(3, "LOG,S"), Ok(b"NEW".to_vec()));
    assert_eq!(drive.store(2, "LOG,A", pattern(300)), OK);
    assert_eq!(
        drive.fetch(3, "LOG"),
        Ok([b"NEW", &pattern(300)[..]].concat())
    );
    assert_eq!(drive.store(1, "@:OTHER", ""), OK);
    assert_eq!(drive.fetch(0, "OTHER"), Ok(b"\r".to_vec()));
    assert_eq!(drive.disk.blocks_free(), 661);
    drive.assert_map_is_right();
}

#[test]
fn each_mistake_has_its_number() {
    let mut drive = formatted();
    drive.store(1, "PROG", "12");
    drive.store(2, "TEXT,S,W", "34");
    let before = Disk::clone(&drive.disk);
    for (secondary, text, number) in [
        (0xF1, "PROG", "63"),
        (0xF1, "P*", "33"),
        (0xF1, "N?W", "33"),
        (0xF1, "0:", "34"),
        (0xF1, "@0:TEXT", "64"),
        (0xF0, "TEXT", "64"),
        (0xF0, "TEXT,S", "00"),
        (0xF2, "PROG,S,R", "64"),
        (0xF2, "PROG,L,\n", "64"),
        (0xF2, "NONE,A", "62"),
        (0xF2, "1:PROG", "74"),
        (0xF2, "#9", "70"),
        (0x6F, "R0:NEW=NONE", "62"),
        (0x6F, "R0:TEXT=PROG", "63"),
        (0x6F, "R0:TEXT", "30"),
        (0x6F, "C0:TEXT=PROG", "63"),
        (0x6F, "C0:NEW=PROG,NONE", "62"),
        (0x6F, "S", "34"),
        (0x6F, "X", "31"),
        (0x6F, &"I".repeat(70), "32"),
        (0x6F, "U1 5 0 18 0", "70"),
        (0x6F, "P\x05\x01\x00\x01", "70"),
        (0x6F, "B-A 0 36 0", "66"),
        (0x6F, "UJ", "73"),
    ] {
        drive.send(secondary, text);
        assert_eq!(&drive.error()[..2], number, "{text}");
    }
    assert!(*drive.disk == before);
}

#[test]
fn files_are_renamed_copied_and_scratched() {
    let mut drive = formatted();
    drive.store(2, "A,U,W", pattern(300));
    drive.store(1, "B", "B");
    assert_eq!(drive.command("RENAME0:AA=0:A\r"), OK);
    assert_eq!(drive.command("C0:AB=0:AA,0:B"), OK);
    assert_eq!(drive.names(), ["AA USR", "B PRG", "AB USR"]);
    assert_eq!(drive.fetch(2, "AB"), Ok([&pattern(300)[..], b"B"].concat()));
    assert_eq!(drive.fetch(0, "$0:*=U").unwrap().len(), 4 * 32);

    let mut locked = drive.disk.find(b"AB").unwrap();
    locked.is_locked = true;
    drive.disk_mut().update_entry(&locked).unwrap();
    assert_eq!(drive.command("S0:A?,B"), "01, FILES SCRATCHED,02,00");
    assert_eq!(drive.names(), ["AB USR"]);
    drive.assert_map_is_right();
    assert_eq!(drive.command("N:OTHER"), OK);
    assert_eq!(
        &drive.fetch(2, "$").unwrap()[142..][..23],
        b"OTHER\xA0\xA0\xA0\xA0\xA0\xA0\xA0\xA0\xA0\xA0\xA0\xA0\xA0W1\xA02A"
    );
    assert_eq!(drive.disk.blocks_free(), 664);
}

#[test]
fn a_star_loads_the_last_program_again() {
    let disk = Disk::with_programs(&[(b"A", b"..A"), (b"B", b"..B"), (b"C", b"..C")]);
    let mut drive = with_disk(&disk, b"B");
    for (name, last) in [("*", b'B'), ("C", b'C'), ("*", b'C'), (":*", b'A')] {
        assert_eq!(drive.fetch(0, name).unwrap()[2], last, "{name}");
    }
}

#[test]
fn records_are_written_and_read_in_any_order() {
    const ABSENT: &str = "50, RECORD NOT PRESENT,00,00";
    let mut drive = formatted();
    let seek = |drive: &mut Dos, record: u16, position: u8| {
        let [low, high] = record.to_le_bytes();
        drive.command([b'P', 0x62, low, high, position])
    };
    // This size looks like a comma.
    drive.send(0xF2, "DATA,L,,");
    assert_eq!(seek(&mut drive, 1000, 1), ABSENT);
    drive.send(0x62, "LAST");
    assert_eq!(seek(&mut drive, 6, 1), OK);
    drive.send(0x62, pattern(50));
    assert_eq!(drive.error(), "51,OVERFLOW IN RECORD,00,00");
    drive.send(0x62, "SEVEN");
    seek(&mut drive, 7, 3);
    drive.send(0x62, "T");
    drive.send(0xE2, "");
    // 1,004 records fill 174 blocks, which two side sectors index.
    assert_eq!(drive.disk.files()[0].blocks, 176);
    assert_eq!(drive.command("C:COPY=DATA"), OK);

    drive.send(0xF2, "COPY");
    seek(&mut drive, 6, 2);
    for record in [&pattern(44)[1..], b"SET", b"\xFF"] {
        assert_eq!(drive.receive(2), record);
    }
    seek(&mut drive, 1000, 1);
    assert_eq!(drive.receive(2), b"LAST");
    assert_eq!(seek(&mut drive, 1004, 1), OK);
    assert_eq!(seek(&mut drive, 1005, 1), ABSENT);
    assert_eq!(drive.receive(2), b"\r");
    seek(&mut drive, 60_000, 1);
    drive.send(0x62, "X");
    assert_eq!(drive.error(), "52, FILE TOO LARGE,00,00");
    drive.send(0xF3, "DATA,L,\r");
    assert_eq!(drive.error(), ABSENT);

    let file = drive.disk.files().remove(0);
    let sides = drive.disk.read_from(file.side_sector).0;
    let indexed = sides.chunks(254).flat_map(|side| side[14..].chunks(2));
    let indexed = Vec::from_iter(indexed.map(|place| (place[0], place[1])));
    assert_eq!(Ok(indexed), drive.disk.places_from(file.start));
    drive.assert_map_is_right();
    drive.send(0xEF, "");
    drive.command("S:*");
    assert_eq!(drive.disk.blocks_free(), 664);
}

#[test]
fn blocks_are_written_counted_and_allocated() {
    let mut drive = formatted();
    drive.send(0xF5, "#");
    drive.send(0x65, "ABC");
    assert_eq!(drive.command("BLOCK-WRITE:5,0,3,7"), OK);
    assert_eq!(
        drive.command("U1:5 0 40 0"),
        "66,ILLEGAL TRACK OR SECTOR,40,00"
    );
    drive.command("B-R 5 0 3 7");
    assert_eq!(drive.receive(5), b"ABC");
    drive.command("B-P 5 255");
    drive.send(0x65, "YZ");
    drive.command("U2 5 0 3 8");
    let sector = drive.disk.sector((3, 8)).unwrap();
    assert_eq!((&sector[..4], sector[255]), (&b"ZABC"[..], b'Y'));

    assert_eq!(drive.command("B-A 0 17 20"), OK);
    assert_eq!(drive.command("B-A 0 17 20"), "65,NO BLOCK,18,02");
    assert_eq!(drive.command("B-F 0 17 20"), OK);
    assert_eq!(drive.disk.blocks_free(), 664);
    drive
        .disk_mut()
        .change_sector(Format::D1541.header(), |header| header[2] = b'B')
        .unwrap();
    assert_eq!(drive.store(1, "F", "X"), "73,CBM DOS V2.6 1541,00,00");
}

#[test]
fn error_bytes_fail_reads_and_writes_as_their_errors_do() {
    let mut image = Disk::with_programs(&[(b"F", &pattern(600))]).to_d64();
    image.extend([1, 5, 1, 2, 11]);
    image.resize(175_531, 0);
    let mut drive = with_disk(&Disk::from_d64(&image).unwrap(), &[]);
    drive.send(0xF2, "F");
    assert_eq!(drive.receive(2), pattern(254));
    assert_eq!(drive.error(), "23,READ ERROR,01,01");
    drive.send(0xF2, "#");
    for (command, answer) in [
        ("U1 2 0 1 3", "20,READ ERROR,01,03"),
        ("U2 2 0 1 3", "20,READ ERROR,01,03"),
        ("U1 2 0 1 4", "29, DISK ID MISMATCH,01,04"),
        ("U1 2 0 1 1", "23,READ ERROR,01,01"),
        ("U2 2 0 1 1", OK),
    ] {
        assert_eq!(drive.command(command), answer, "{command}");
    }
    assert_eq!(drive.fetch(2, "F"), Ok(pattern(600)));
    drive.command("N:NEW,ID");
    assert!(
        Format::D1541
            .places_on(1)
            .all(|place| drive.disk.read_error(place).is_none())
    );
}

#[test]
fn no_traffic_on_no_disk_causes_a_panic() {
    #[rustfmt::skip]
    let texts = prop::sample::select(vec![
        "A", "A,W", "@:A,W", "A,A", "A,M", "R,L,\x09", "R", "#", "$", "*", "S:*", "C:B=A,R", "C:Q=R",
        "R:A=B", "V", "N:X", "P\x02\x40\x00\x03", "U1 2 0 18 1", "U2 2 0 18 1", "U2 2 0 18 0",
        "U2 2 0 17 0", "B-W 2 0 17 10", "B-A 0 1 1",
    ]);
    let bytes = prop_oneof![
        4 => texts.prop_map(|text| text.as_bytes().to_vec()),
        1 => prop::collection::vec(prop_oneof![0..22_u8, any::<u8>()], 0..600),
    ];
    let secondary = prop::sample::select(vec![
        0xF0, 0xF1, 0xF2, 0xF2, 0xF3, 0x62, 0x62, 0x63, 0x6F, 0x6F, 0x6F, 0xE2, 0xE3,
    ]);
    let damage = prop::collection::vec((0..300_usize, prop_oneof![0..22_u8, any::<u8>()]), 0..40);
    let traffic = prop::collection::vec((secondary, bytes), 60);
    let mut start = formatted();
    start.store(2, "A,W", pattern(600));
    start.store(2, "R,L,\x09", "RECORD");
    let mut runner = TestRunner::new(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    let outcome = runner.run(&(damage, traffic), |(damage, traffic)| {
        let mut drive = start.clone();
        for (at, byte) in damage {
            drive.disk_mut().image[0x16500 + at + at / 256 * (at % 2) * 20] = byte;
        }
        for (secondary, bytes) in traffic {
            drive.send(secondary, bytes);
            drive.get(2);
        }
        let changes = drive.contents(0).unwrap().changes();
        let restored = start.restore(
            &drive.save(),
            Some(&drive.save_dos()),
            start.disk.restore(&changes, None).unwrap(),
        );
        prop_assert!(*restored.unwrap().disk == *drive.disk);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn larger_disks_are_formatted_filled_and_validated() {
    for (size, free) in [(349_696, 1328), (819_200, 3160)] {
        let mut drive = with_disk(&Disk::from_sectors(&vec![0; size]).unwrap(), &[]);
        assert_eq!(drive.command("N0:LARGE,L1"), OK);
        assert_eq!(
            (drive.disk.title(), drive.disk.blocks_free()),
            (b"LARGE".to_vec(), free)
        );
        drive.send(0xF2, "RECORDS,L,\x10");
        drive.send(0x62, "FIRST");
        drive.send(0xE2, "");
        let bytes = pattern(254 * usize::from(drive.disk.blocks_free()));
        assert_eq!(drive.store(1, "ALL", &bytes), OK);
        assert_eq!(
            (drive.fetch(0, "ALL"), drive.disk.blocks_free()),
            (Ok(bytes), 0)
        );
        let full = Disk::clone(&drive.disk);
        assert_eq!(drive.command("V"), OK);
        assert!(*drive.disk == full);
        assert_eq!(drive.command("S:*"), "01, FILES SCRATCHED,02,00");
        assert_eq!(drive.disk.blocks_free(), free);
    }
}

#[test]
fn a_track_gives_back_its_sectors_and_their_errors() {
    let mut image = pattern(174_848);
    image.extend((0..683).map(|index| [1, 1, 2, 4, 5, 9][index % 6]));
    let disk = Disk::from_d64(&image).unwrap();
    let mut copy = Disk::from_d64(&vec![0; image.len()]).unwrap();
    for half_track in 0..70 {
        copy.set_track(half_track, &disk.track(half_track, *b"ID"));
    }
    for place in Format::D1541.places() {
        assert_eq!(copy.read_error(place), disk.read_error(place));
        assert!(disk.read_error(place).is_some() || copy.sector(place) == disk.sector(place));
    }
}
