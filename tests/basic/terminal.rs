//! A machine at `READY.`, to type to or to call into.

use ferric64_runtime::{Machine, Program, Registers};

const READY: u16 = 0xA474;
const KEY_COUNT: u16 = 0xC6;
const CURSOR_OFF: u16 = 0xCC;
const KEY_BUFFER: u16 = 0x0277;
const CALLER: u16 = 0xC000;
const CLEAR_SCREEN: u8 = 0x93;
const COLUMNS: usize = 40;

pub struct Terminal(pub Machine);

impl Terminal {
    pub fn new() -> Terminal {
        Terminal(Machine::new(&Program::new(0x0801, vec![0, 0], READY)))
    }

    /// Types a line on a clear screen, with small letters as shifted ones. Returns the rows that
    /// answer it, but for blank ones and `READY.`.
    pub fn enter(&mut self, line: &str) -> Vec<String> {
        let petscii = |letter| match letter {
            'π' => 0xFF,
            'a'..='z' => letter as u8 + 0x60,
            _ => letter as u8,
        };
        let typed = Vec::from_iter(line.chars().map(petscii));
        for keys in [&[CLEAR_SCREEN], &typed[..], b"\r"].concat().chunks(10) {
            self.0.poke(KEY_BUFFER, keys);
            self.0.poke(KEY_COUNT, &[keys.len() as u8]);
            self.wait_for_the_cursor();
        }
        let letter = |code: u8| char::from(if code < 32 { code + 64 } else { code });
        let letter = |&code: &u8| match code & 0x7F {
            code @ ..64 => letter(code),
            shifted => letter(shifted + 32),
        };
        let rows = self.0.ram()[0x0400..0x07E8].chunks(COLUMNS);
        let rows = rows.map(|row| String::from_iter(row.iter().map(letter)));
        (rows.skip(typed.len() / COLUMNS + 1))
            .map(|row| row.trim_end().to_owned())
            .filter(|row| !row.is_empty() && row != "READY.")
            .collect()
    }

    fn wait_for_the_cursor(&mut self) {
        for _ in 0..1000 {
            self.0.run_frame();
            if [KEY_COUNT, CURSOR_OFF].map(|at| self.0.peek(at)) == [0, 0] {
                return;
            }
        }
        panic!("BASIC is still busy, at {:X?}", self.0.registers());
    }

    /// Runs machine code by SYS, and returns what it printed.
    pub fn run_code(&mut self, source: &str, parameters: &str) -> Vec<String> {
        let assembly = xtask::assemble(&format!("#addr {CALLER}\n{source}")).unwrap();
        self.0.poke(CALLER, &assembly.bytes);
        self.enter(&format!("SYS{CALLER}{parameters}"))
    }
}

/// Calls `entry` with `operand` in A and Y, until it returns or
/// raises an error. Gives the error's number.
pub fn call(machine: &mut Machine, entry: u16, operand: u16) -> Result<(), u8> {
    const RETURNED: u16 = CALLER + 8;
    const RAISED: u16 = RETURNED + 3;
    let ([low, high], [entry_low, entry_high]) = (operand.to_le_bytes(), entry.to_le_bytes());
    let again = [0x4C, CALLER as u8, (CALLER >> 8) as u8];
    let code = [0x78, 0xA9, low, 0xA0, high, 0x20, entry_low, entry_high];
    machine.poke(CALLER, &[&code[..], &again, &again].concat());
    machine.poke(0x0300, &RAISED.to_le_bytes());
    loop {
        machine.step();
        assert_eq!(machine.jammed_at(), None);
        match machine.registers() {
            Registers { pc: RETURNED, .. } => return Ok(()),
            Registers { pc: RAISED, x, .. } => return Err(x),
            _ => {}
        }
    }
}

/// A machine for [`call`].
pub fn caller() -> Machine {
    Machine::new(&Program::new(CALLER, vec![0], CALLER))
}
