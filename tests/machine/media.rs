//! Cartridges and the disk drive, as a program meets them.

use ferric64_runtime::{Cartridge, Disk, Engine, Machine, Mapper, Program, Tape};

const RESULT: usize = 0x0C00;

/// Runs both interpreters, which must agree.
fn run(program: &Program, frames: usize) -> Machine {
    let [reference, machine] = [Engine::Reference, Engine::Interpreter].map(|engine| {
        let mut machine = Machine::new(program);
        machine.set_engine(engine);
        for _ in 0..frames {
            machine.run_frame();
        }
        machine
    });
    assert_eq!(reference.state_hash(), machine.state_hash());
    assert_eq!(machine.jammed_at(), None);
    machine
}

/// Runs `source` from RAM, where a cartridge's start-up code has put it. The last byte but 16 of
/// each ROM holds its bank, plus $80 for ROMH.
fn with_cartridge(mapper: Mapper, banks: usize, source: &str) -> Machine {
    run(&cartridge_program(mapper, banks, source), 1)
}

pub fn cartridge_program(mapper: Mapper, banks: usize, source: &str) -> Program {
    let code = xtask::assemble(&format!("#addr $0200\n{source}\njmp $"))
        .unwrap()
        .bytes;
    let rom = |address: u16, mark: usize| {
        let source = format!(
            "#addr {address}\nword start, start\n#d8 $c3, $c2, $cd, $38, $30
            start: lda #$37\nsta $01\nlda #$2f\nsta $00\nldx #0
            copy: lda {address} + $100,x\nsta $0200,x\ninx\nbne copy\njmp $0200
            #addr {address} + $1ffc\nword start, start"
        );
        let mut rom = xtask::assemble(&source).unwrap().bytes;
        rom[0x100..][..code.len()].copy_from_slice(&code);
        rom[0x1FF0] = mark as u8;
        rom
    };
    let mut cartridge = Cartridge::new(mapper);
    for (address, mark) in [(0x8000, 0), (0xE000, 0x80)] {
        let mut rom = rom(address, mark);
        for bank in 0..banks {
            if address == 0x8000 || mapper != Mapper::Ocean {
                cartridge.add_rom(bank, address, &rom).unwrap();
            }
            rom[0x1FF0] = rom[0x1FF0].wrapping_add(1);
        }
    }
    let mut program = Program::new(0, Vec::new(), 0);
    program.cartridge = Some(cartridge);
    program
}

#[test]
fn each_board_shows_the_banks_that_it_is_told_to() {
    const FIRMWARE: Option<u8> = None;
    const OPEN: Option<u8> = Some(0);
    let easyflash = |control| format!("lda #2\nsta $de00\nlda #{control}\nsta $de02");
    #[rustfmt::skip]
    let cases = [
        (Mapper::Plain8K, 1, "", [Some(0), FIRMWARE, FIRMWARE]),
        (Mapper::Plain16K, 1, "", [Some(0), Some(0x80), FIRMWARE]),
        (Mapper::Plain16K, 1, "dec $01", [Some(0xFF), Some(0x80), FIRMWARE]),
        (Mapper::Ultimax, 1, "lda #$30\nsta $01", [Some(0), OPEN, Some(0x80)]),
        (Mapper::Ocean, 16, "lda #$93\nsta $de00", [Some(3), Some(3), FIRMWARE]),
        (Mapper::Ocean, 64, "lda #$a1\nsta $de00", [Some(33), FIRMWARE, FIRMWARE]),
        (Mapper::MagicDesk, 4, "lda #3\nsta $de00", [Some(3), FIRMWARE, FIRMWARE]),
        (Mapper::MagicDesk, 4, "lda #$80\nsta $de00", [Some(0xFF), FIRMWARE, FIRMWARE]),
        (Mapper::MagicDesk, 128, "lda #$7f\nsta $de00", [Some(127), FIRMWARE, FIRMWARE]),
        (Mapper::MagicDesk16, 4, "lda #2\nsta $de00", [Some(2), Some(0x82), FIRMWARE]),
        (Mapper::GMod2, 64, "lda #$21\nsta $de00", [Some(33), FIRMWARE, FIRMWARE]),
        (Mapper::GMod2, 64, "lda #$40\nsta $de00", [Some(0xFF), FIRMWARE, FIRMWARE]),
        (Mapper::GameSystem, 64, "sta $de21", [Some(33), FIRMWARE, FIRMWARE]),
        (Mapper::GameSystem, 64, "lda $de05", [Some(5), FIRMWARE, FIRMWARE]),
        (Mapper::Dinamic, 16, "lda $de0b\nsta $de01\nlda $de12", [Some(11), FIRMWARE, FIRMWARE]),
        (Mapper::FunPlay, 16, "lda #$11\nsta $de00", [Some(10), FIRMWARE, FIRMWARE]),
        (Mapper::FunPlay, 16, "lda #$86\nsta $de00", [Some(0xFF), FIRMWARE, FIRMWARE]),
        (Mapper::SuperGames, 4, "lda #$0a\nsta $df00\nlda #4\nsta $df00", [Some(2), Some(0x82), FIRMWARE]),
        (Mapper::SuperGames, 4, "lda #4\nsta $df00", [Some(0xFF), FIRMWARE, FIRMWARE]),
        (Mapper::Zaxxon, 2, "lda $9000", [Some(0), Some(0x81), FIRMWARE]),
        (Mapper::Zaxxon, 2, "lda $9000\nlda $8fff", [Some(0), Some(0x80), FIRMWARE]),
        (Mapper::Rgcd, 8, "lda #5\nsta $de00", [Some(5), FIRMWARE, FIRMWARE]),
        (Mapper::Rgcd, 8, "lda #8\nsta $de00\nlda #0\nsta $de00", [Some(0xFF), FIRMWARE, FIRMWARE]),
        (Mapper::Hucky, 8, "lda #5\nsta $de00", [Some(2), FIRMWARE, FIRMWARE]),
        (Mapper::EasyFlash, 3, &easyflash(0), [Some(2), OPEN, Some(0x82)]),
        (Mapper::EasyFlash, 3, &easyflash(4), [Some(0xFF), FIRMWARE, FIRMWARE]),
        (Mapper::EasyFlash, 3, &easyflash(6), [Some(2), FIRMWARE, FIRMWARE]),
        (Mapper::EasyFlash, 3, &easyflash(7), [Some(2), Some(0x82), FIRMWARE]),
    ];
    let plain = Machine::new(&Program::new(0, Vec::new(), 0));
    for (mapper, banks, source, expected) in cases {
        let mut machine = with_cartridge(mapper, banks, source);
        for (address, expected) in [0x9FF0, 0xBFF0, 0xFFF0].into_iter().zip(expected) {
            machine.poke(address, &[0xFF]);
            let expected = expected.unwrap_or(plain.peek(address));
            assert_eq!(
                machine.peek(address),
                expected,
                "{mapper:?} {source:?} ${address:X}"
            );
        }
    }
}

#[test]
fn stores_reach_the_ram_beneath_a_cartridge_except_in_ultimax_mode() {
    let source = "lda #$55\nsta $8000\nsta $e000";
    for (mapper, stored) in [(Mapper::Plain16K, true), (Mapper::Ultimax, false)] {
        let machine = with_cartridge(mapper, 1, source);
        assert_eq!(
            [0x8000, 0xE000].map(|at| machine.ram()[at] == 0x55),
            [stored; 2]
        );
    }
}

#[test]
fn easyflashs_ram_is_part_of_the_state() {
    let [a, b] = [1, 2].map(|value| {
        let source = format!("lda #{value}\nsta $df80\nlda #0\nsta $0201");
        with_cartridge(Mapper::EasyFlash, 1, &source)
    });
    assert_eq!((a.peek(0xDF80), a.ram()), (1, b.ram()));
    assert_ne!(a.state_hash(), b.state_hash());
}

fn level() -> Vec<u8> {
    [0x00, 0x40]
        .into_iter()
        .chain((0..600).map(|n| (n % 251) as u8))
        .collect()
}

/// Runs `source` with a disk. `name CHANNEL TEXT` describes a file, `open CHANNEL TEXT` opens it
/// too, `read CHANNEL` notes all its bytes, and `jsr note` notes A.
fn with_disk(source: &str) -> Machine {
    run(&disk_program(source), 6)
}

pub fn disk_program(source: &str) -> Program {
    let mut text = "#addr $1000\nlda #0\nsta $02\n".to_owned();
    for (index, line) in source.lines().enumerate() {
        text += &match line.trim().splitn(3, ' ').collect::<Vec<_>>()[..] {
            [verb @ ("open" | "name"), channel, name] => format!(
                "lda #{channel} + 1\nldx #8\nldy #{channel}\njsr $ffba\njmp after{index}
                name{index}: #d \"{name}\"
                after{index}: lda #{}\nldx #<name{index}\nldy #>name{index}\njsr $ffbd\n{}\n",
                name.len(),
                if verb == "open" { "jsr $ffc0" } else { "" },
            ),
            ["read", channel] => format!("ldx #{channel} + 1\njsr read\n"),
            _ => format!("{line}\n"),
        };
    }
    text += "jmp $
        read: jsr $ffc6
        .byte: jsr $ffcf\njsr note\njsr $ffb7\nbeq .byte\njmp $ffcc
        note: ldx $02\nsta $0c00,x\ninc $02\nrts";
    let mut program = Program::new(0x1000, xtask::assemble(&text).unwrap().bytes, 0x1000);
    program.disk = Some(Disk::with_programs(&[
        (b"LEVEL 1", &level()),
        (b"TEXT", b"HELLO"),
    ]));
    program
}

pub fn notes(machine: &Machine) -> &[u8] {
    &machine.ram()[RESULT..][..usize::from(machine.ram()[2])]
}

#[test]
fn load_reads_to_the_files_address_or_the_callers() {
    for (channel, name, address) in [(1, "LEVEL 1", 0x4000), (0, "0:L?V*", 0x5000)] {
        let load = "lda #0\nldx #0\nldy #$50\njsr $ffd5\nbcs $\ntxa\njsr note\ntya\njsr note";
        let machine = with_disk(&format!("name {channel} {name}\n{load}"));
        assert_eq!(machine.ram()[address..][..600], level()[2..]);
        assert_eq!(notes(&machine), (address as u16 + 600).to_le_bytes());
    }
}

#[test]
fn load_tells_a_missing_file_from_a_missing_drive() {
    let mut program = disk_program("name 1 LEVEL\nlda #0\njsr $ffd5\nbcc $\njsr note");
    assert_eq!(notes(&run(&program, 1)), [4]);
    program.disk = None;
    assert_eq!(notes(&run(&program, 1)), [5]);
}

#[test]
fn channels_read_files_sectors_and_errors() {
    for (source, expected) in [
        ("open 2 TEXT,P,R\nread 2", "HELLO"),
        ("open 2 NONE\nopen 15 I\nread 15", "00, OK,00,00\r"),
        (
            "open 15 I\nopen 2 NONE\nread 15\nread 15",
            "62, FILE NOT FOUND,00,00\r00, OK,00,00\r",
        ),
        (
            "open 2 NEW,S,W\nldx #3\njsr $ffc9\nlda #65\njsr $ffd2\njsr $ffcc
            lda #3\njsr $ffc3\nopen 2 NEW\nread 2",
            "A",
        ),
        (
            "open 15 S0:TEXT\nread 15\nopen 2 TEXT\nread 15",
            "01, FILES SCRATCHED,01,00\r62, FILE NOT FOUND,00,00\r",
        ),
    ] {
        assert_eq!(
            String::from_utf8_lossy(notes(&with_disk(source))),
            expected,
            "{source}"
        );
    }
}

#[test]
fn load_reads_on_along_a_tape() {
    let files: [(&[u8], &[u8]); 4] = [
        (b"FIRST", b"\x00\x40A"),
        (b"SECOND", b"\x00\x41BB"),
        (b"THIRD", &level()),
        (b"LAST", b"\x00\x42DDDD"),
    ];
    let load = |secondary: u8, name: &str| {
        format!(
            "name {secondary} {name}\nlda #1\nsta $ba\nlda #0\nldx #$10\nldy #$50\njsr $ffd5
            bcs $ + 3\ntxa\njsr note\ntya\njsr note\n"
        )
    };
    let next = load(1, "-").replace("lda #1\n", "lda #0\nsta $b7\nlda #1\n");
    for (source, ends, (address, bytes)) in [
        (
            next.repeat(2),
            &[0x02, 0x41, 0x58, 0x42][..],
            (0x4000, &level()[2..]),
        ),
        (
            load(1, "TH") + &next,
            &[0x58, 0x42, 0x04, 0x42],
            (0x4200, b"DDDD"),
        ),
        (load(0, "LAST"), &[0x14, 0x50], (0x5010, b"DDDD")),
        (
            load(1, "FIRST"),
            &[0x01, 0x40],
            (0x033C, b"\x01\x00\x40\x01\x40FIRST "),
        ),
    ] {
        let mut program = disk_program(&source);
        program.tape = Some(Tape::with_programs(&files, 1));
        let machine = run(&program, 6);
        assert_eq!(notes(&machine), ends, "{source}");
        assert_eq!(&machine.ram()[address..][..bytes.len()], bytes);
    }
    let mut program = disk_program(&load(1, "NONE"));
    assert_eq!(notes(&run(&program, 2))[0], 5);
    program.tape = Some(Tape::with_programs(&files, 1));
    assert_eq!(notes(&run(&program, 2))[0], 4);
}

#[test]
fn getin_from_a_file_keeps_x_and_y() {
    let read = "ldx #3\njsr $ffc6\nldx #7\nldy #9\njsr $ffe4\njsr $eeb3";
    let machine = with_disk(&format!(
        "open 2 TEXT\n{read}\ntxa\njsr note\ntya\njsr note"
    ));
    assert_eq!(notes(&machine), [7, 9]);
}

#[test]
fn a_sector_is_read_through_a_buffer() {
    let source = "open 2 #\nopen 15 U1 2 0 1 3\nread 2";
    assert_eq!(&with_disk(source).ram()[RESULT..][..7], b"\0\x06HELLO");
}

#[test]
fn the_directory_is_a_basic_listing() {
    let machine = with_disk("open 0 $:T*\nread 0");
    let line = b"\x01\x01\x01\x00   \"TEXT\"             PRG  \0";
    assert_eq!(&notes(&machine)[32..][..32], line);
    assert_eq!(notes(&machine).len(), 96);
}

#[test]
fn code_for_a_1581_is_reported_if_the_program_cannot_do_without() {
    const WAIT: &str = "wait: bit $dd00\njmp wait";
    for (source, lacks) in [
        (format!("open 15 M-W\n{WAIT}"), false),
        (format!("open 15 M-E\n{WAIT}"), true),
        (format!("open 15 U3\n{WAIT}"), true),
        ("open 15 M-E".to_owned(), false),
        (format!("open 15 M-E\nopen 2 $\n{WAIT}"), false),
    ] {
        let mut program = disk_program(&source);
        program.disk = Disk::from_sectors(&vec![0; 819_200]);
        assert_eq!(run(&program, 6).lacks_drive_code(), lacks, "{source}");
    }
}

#[test]
fn ultimax_mode_has_no_ram_above_4_kib() {
    // The blanked screen leaves the byte at $3FFF on the bus, which is the ROM's last: $E0.
    let mut source = "lda #0\nsta $de02\nldx #0\n".to_owned();
    for (index, address) in [0x0FFF, 0x1000, 0x7FFF, 0xA000, 0xCFFF].iter().enumerate() {
        source += &format!("lda #$5a\nsta {address}\nlda {address}\nsta {RESULT} + {index}\n");
    }
    let machine = with_cartridge(Mapper::EasyFlash, 1, &source);
    let read = machine.ram()[RESULT..][..5]
        .iter()
        .map(|&byte| byte == 0x5A);
    assert_eq!(Vec::from_iter(read), [true, false, false, false, false]);
    assert!(machine.ram()[RESULT..][..5].contains(&0xE0));
    let stored = [0x0FFF, 0x1000, 0x7FFF, 0xA000, 0xCFFF].map(|at| machine.ram()[at] == 0x5A);
    assert_eq!(stored, [true, false, false, false, false]);
}

/// The source for a command to the flash chip at `chip`.
pub fn flash_command(chip: u16, code: u8) -> String {
    format!(
        "lda #$aa\nsta {chip} + $555\nlda #$55\nsta {chip} + $2aa\nlda #{code}\nsta {chip} + $555\n"
    )
}

#[test]
fn flash_answers_its_id_programs_and_erases() {
    for (chip, mark) in [(0x8000, 0), (0xE000, 0x80)] {
        let command = |code| flash_command(chip, code);
        let store = |offset: u16, value: u8| format!("lda #{value}\nsta {chip} + {offset}\n");
        let bank = |bank: u8| format!("lda #{bank}\nsta $de00\n");
        let unlock = store(0x555, 0xAA) + &store(0x2AA, 0x55);
        let erase_9 = bank(9) + &command(0x80) + &unlock + &store(7, 0x30);
        let pause = "ldx #50\npause: dex\nbne pause\n";
        for (source, offset, expected) in [
            (command(0x90), 0, 0x01),
            (command(0x90), 0x101, 0xA4),
            (command(0x90) + &store(0, 0xF0) + &bank(3), 0x1FF0, mark + 3),
            (
                bank(3) + &command(0xA0) + &store(0x1FF0, 0xFE),
                0x1FF0,
                mark + 2,
            ),
            (bank(40) + &command(0xA0) + &store(5, 0xF0), 5, 0xF0),
            (bank(3) + &store(0x1FF0, 0), 0x1FF0, mark + 3),
            (
                bank(3) + &store(0x555, 0xA0) + &store(0x1FF0, 0),
                0x1FF0,
                mark + 3,
            ),
            (erase_9.clone() + &bank(15), 0x1FF0, 0xFF),
            (erase_9.clone() + &bank(7), 0x1FF0, mark + 7),
            (erase_9.clone() + &bank(16), 0x1FF0, mark + 16),
            (erase_9.clone() + &bank(16) + &store(0, 0x30), 0x1FF0, 0xFF),
            (
                erase_9.clone() + pause + &bank(16) + &store(0, 0x30),
                0x1FF0,
                mark + 16,
            ),
            (command(0x80) + &command(0x10) + &bank(16), 0x1FF0, 0xFF),
        ] {
            let machine = with_cartridge(Mapper::EasyFlash, 17, &source);
            assert_eq!(machine.peek(chip + offset), expected, "{source}");
        }
    }
}

#[test]
fn flash_takes_commands_only_in_ultimax_mode() {
    let source = format!("lda #7\nsta $de02\n{}", flash_command(0x8000, 0x90));
    assert_eq!(
        with_cartridge(Mapper::EasyFlash, 1, &source).peek(0x9FF0),
        0
    );
    assert_eq!(
        with_cartridge(Mapper::EasyFlash, 1, &source).peek(0x8004),
        0xC3
    );
}
