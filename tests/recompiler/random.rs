//! Seeded random programs that use every opcode, for the harness to run.

use std::fmt::Write;

use fastrand::Rng;
use ferric64_runtime::isa::{Access, Instruction, Mnemonic, Mode};

const SUBROUTINES: usize = 4;
const READABLE_CHIPS: [u16; 8] = [
    0xD012, 0xD011, 0xD01E, 0xD41B, 0xD800, 0xDC04, 0xDC0D, 0xDD04,
];
const WRITABLE_CHIPS: [u16; 8] = [
    0xD001, 0xD011, 0xD015, 0xD017, 0xD020, 0xD412, 0xD418, 0xD800,
];

/// Two pointers: one that may cross a page, and one that cannot.
const SET_UP: &str = "
    lda #$c0\n sta $e0\n lda #$30\n sta $e1\n sta $e3\n lda #0\n sta $e2
.again:
";

pub fn program(seed: u64) -> String {
    let mut writer = Writer {
        rng: Rng::with_seed(seed),
        source: SET_UP.to_owned(),
        labels: 0,
    };
    let mut opcodes = Vec::from_iter(0..=255);
    writer.rng.shuffle(&mut opcodes);
    let mut rest = &opcodes[..];
    while !rest.is_empty() {
        let (group, later) = rest.split_at(writer.rng.usize(1..6).min(rest.len()));
        writer.group(group);
        rest = later;
    }
    writer.line("cli\n jsr count_round\n jmp .again");
    for number in 0..SUBROUTINES {
        writer.line(format_args!(
            ".sub{number}: adc $2{number}\n sta $2{number}\n bmi .sub_end"
        ));
    }
    writer.line(".sub_end: rts");
    writer.source
}

struct Writer {
    rng: Rng,
    source: String,
    labels: usize,
}

impl Writer {
    fn line(&mut self, text: impl std::fmt::Display) {
        writeln!(self.source, "{text}").unwrap();
    }

    fn label(&mut self) -> String {
        self.labels += 1;
        format!(".l{}", self.labels)
    }

    /// Some instructions, which may be looped over, and whose branches lead to their end.
    fn group(&mut self, opcodes: &[u8]) {
        let (top, end) = (self.label(), self.label());
        let loops = self.rng.u8(..5) == 0;
        if loops {
            self.line(format_args!("lda #3\n sta $e4\n{top}:"));
        }
        for &opcode in opcodes {
            self.instruction(opcode, &end);
        }
        match self.rng.u8(..8) {
            0 => self.patch_opcode(),
            1 | 2 => self.line(format_args!(
                "#d8 ${:02x}, 2\n inc $28",
                0x10 + 0x20 * (opcodes[0] & 7)
            )),
            _ => {}
        }
        self.line(format_args!("{end}:"));
        if loops {
            self.line(format_args!("dec $e4\n bne {top}"));
        }
    }

    /// Swaps INC and DEC.
    fn patch_opcode(&mut self) {
        let site = self.label();
        self.line(format_args!(
            "lda {site}\n eor #$20\n sta {site}\n{site}: inc $29"
        ));
    }

    fn instruction(&mut self, opcode: u8, end: &str) {
        let instruction = Instruction {
            address: 0,
            opcode,
            operand: 0,
        };
        let next = self.label();
        let number = self.rng.usize(..SUBROUTINES);
        let text = match (instruction.mnemonic(), instruction.mode()) {
            (Mnemonic::Jam, _) => return,
            (Mnemonic::Jsr | Mnemonic::Rts, _) => format!("jsr .sub{number}"),
            (Mnemonic::Brk | Mnemonic::Rti, _) => "brk\n nop".to_owned(),
            (Mnemonic::Jmp, Mode::Abs) => format!("jmp {next}"),
            (Mnemonic::Jmp, _) => format!("jmp ($ + 3)\n word {next}"),
            (_, Mode::Relative) => format!("#d8 {opcode}\n #d8 {end} - {next}"),
            (_, Mode::Implied | Mode::Acc) => format!("#d8 {opcode}"),
            (_, Mode::Imm) => {
                let patch = ["", "", "inc $ + 4\n", "sta $ + 4\n"][number];
                format!("{patch} #d8 {opcode}, {}", self.rng.u8(..))
            }
            _ => self.access(instruction),
        };
        self.line(format_args!("{text}\n{next}:"));
    }

    /// Stores stay clear of the code and the harness; reads go anywhere.
    fn access(&mut self, instruction: Instruction) -> String {
        use Mnemonic::*;
        let opcode = instruction.opcode;
        let writes = instruction.access() != Access::Read;
        let must_stay_in_page = matches!(instruction.mnemonic(), Sha | Shx | Shy | Tas);
        let (cell, chip) = (self.rng.u8(0x20..0x80), self.rng.usize(..16));
        let (bound, operand) = match instruction.mode() {
            Mode::ZpX if writes => ("ldx index", cell.into()),
            Mode::ZpY if writes => ("ldy index", cell.into()),
            Mode::Zp | Mode::ZpX | Mode::ZpY => ("", cell.into()),
            Mode::AtX => ("ldx #$10", 0xD0),
            Mode::AtY => ("", if must_stay_in_page { 0xE2 } else { 0xE0 }),
            _ if must_stay_in_page => ("", 0x3000),
            Mode::Abs if writes && chip < 8 => ("", WRITABLE_CHIPS[chip]),
            _ if !writes && chip < 8 => ("", READABLE_CHIPS[chip]),
            _ => ("", [0x0400, 0x3000][chip % 2] + self.rng.u16(..0x200)),
        };
        let size = if instruction.size() == 3 {
            "word"
        } else {
            "#d8"
        };
        format!("{bound}\n #d8 {opcode}\n {size} {operand}")
    }
}
