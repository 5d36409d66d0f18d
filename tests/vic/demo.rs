//! Builds a program that touches the chip in given cycles, and runs its first frame.

use std::ops::Range;

use ferric64_runtime::{Engine, Machine, Model, Output, Program, Standard, WIDTH};

pub const SPRITE_X_HIGH: u16 = 0xD010;
pub const CONTROL_1: u16 = 0xD011;
pub const RASTER: u16 = 0xD012;
pub const SPRITE_ENABLE: u16 = 0xD015;
pub const CONTROL_2: u16 = 0xD016;
pub const EXPAND_Y: u16 = 0xD017;
pub const POINTERS: u16 = 0xD018;
pub const IRQ_FLAGS: u16 = 0xD019;
pub const BORDER_COLOUR: u16 = 0xD020;
pub const BACKGROUND_COLOUR: u16 = 0xD021;
pub const COLOUR_RAM: u16 = 0xD800;
pub const CIA_1_PORT_B: u16 = 0xDC01;
pub const CIA_1_DIRECTION_B: u16 = 0xDC03;
pub const UNCONNECTED: u16 = 0xDE00;

/// $D011 and $D016 after a boot.
pub const ROWS_25: u8 = 0x1B;
pub const COLUMNS_40: u8 = 0x08;
pub const DEN: u8 = 0x10;

pub const SCREEN: u16 = 0x0400;
/// Blank, but for [`SOLID`] and [`DIAGONAL`]. It is also where a bitmap is.
pub const CHARSET: u16 = 0x2000;
pub const SOLID: u8 = 1;
/// Row n has only pixel n set.
pub const DIAGONAL: u8 = 2;
/// Sprite n's shape is at `SHAPES + 64 * n`, and solid.
pub const SHAPES: u16 = 0x3000;

pub const BORDER: u8 = 12;
pub const PAPER: u8 = 6;
/// What a boot leaves in the colour RAM.
pub const INK: u8 = 14;

const ORIGIN: u16 = 0x5000;
const RESULTS: usize = 0x0200;

pub struct Demo {
    standard: Standard,
    source: String,
    pokes: Vec<(u16, Vec<u8>)>,
    /// The cycle in which the next instruction begins, if only ordinary bad lines stall the CPU.
    time: u32,
    control_1: u8,
    results: usize,
}

impl Demo {
    pub fn new() -> Demo {
        Demo::on(Standard::Pal)
    }

    /// Its lines count on past 262, to the end of the picture.
    pub fn ntsc() -> Demo {
        Demo::on(Standard::Ntsc)
    }

    fn on(standard: Standard) -> Demo {
        let model = standard.model();
        let source = format!("#addr {ORIGIN}\nsei\n");
        Demo {
            source,
            pokes: Vec::new(),
            standard,
            time: model.first_line * model.line_cycles + 2,
            control_1: ROWS_25,
            results: 0,
        }
        .poke(SCREEN, &[0; 1000])
        .poke(CHARSET, &[0; 0x2000])
        .poke(CHARSET + 8, &[0xFF; 8])
        .poke(CHARSET + 16, &[128, 64, 32, 16, 8, 4, 2, 1])
        .set(POINTERS, 0x18)
        .set(BORDER_COLOUR, BORDER)
    }

    /// Puts bytes in RAM before the program starts.
    pub fn poke(mut self, address: u16, bytes: &[u8]) -> Demo {
        self.pokes.push((address, bytes.to_vec()));
        self
    }

    /// Shows sprite n, in colour n + 1, from the line after `y`.
    pub fn sprite(self, n: u8, x: u8, y: u8) -> Demo {
        let (number, shape) = (u16::from(n), SHAPES + 64 * u16::from(n));
        self.poke(shape, &[0xFF; 63])
            .poke(SCREEN + 0x3F8 + number, &[(shape / 64) as u8])
            .set(0xD000 + 2 * number, x)
            .set(0xD001 + 2 * number, y)
            .set(0xD027 + number, n + 1)
            .code(
                &format!("lda {SPRITE_ENABLE}\nora #{}\nsta {SPRITE_ENABLE}", 1 << n),
                10,
            )
    }

    pub fn code(mut self, source: &str, cycles: u32) -> Demo {
        self.source += source;
        self.source.push('\n');
        self.time += cycles;
        self
    }

    pub fn set(mut self, address: u16, value: u8) -> Demo {
        if address == CONTROL_1 {
            self.control_1 = value;
        }
        self.code(&format!("lda #{value}\nsta {address}"), 6)
    }

    /// Writes in exactly this cycle, counted from 0.
    pub fn set_at(self, line: u32, cycle: u32, address: u16, value: u8) -> Demo {
        let time = self.time_of(line, cycle);
        self.wait_until(time - 5).set(address, value)
    }

    /// Adds the byte at `address` to the results.
    pub fn read(mut self, address: u16) -> Demo {
        let result = RESULTS + self.results;
        self.results += 1;
        self.code(&format!("lda {address}\nsta {result}"), 8)
    }

    pub fn read_at(self, line: u32, cycle: u32, address: u16) -> Demo {
        let time = self.time_of(line, cycle);
        self.wait_until(time - 3).read(address)
    }

    /// Polls for a line. No exact cycle can be asked for afterwards.
    pub fn wait_for_line(self, line: u8) -> Demo {
        self.code(&format!("lda #{line}\ncmp {RASTER}\nbne $ - 3"), 1 << 20)
    }

    /// Allows for cycles that the VIC-II will take, other than by ordinary bad lines.
    pub fn stalled(self, cycles: u32) -> Demo {
        self.code("", cycles)
    }

    fn time_of(&self, line: u32, cycle: u32) -> u32 {
        line * self.standard.model().line_cycles + cycle
    }

    fn wait_until(mut self, time: u32) -> Demo {
        let is_bad =
            |line: &u32| self.control_1 & DEN != 0 && line % 8 == u32::from(self.control_1 % 8);
        let is_passed = |line: &u32| (self.time..time).contains(&self.time_of(*line, 11));
        let mut cycles =
            time - self.time - 43 * (0x30..0xF8).filter(is_bad).filter(is_passed).count() as u32;
        // Straight code, since a branch across a page would take a cycle more.
        if cycles % 2 == 1 {
            self.source += "bit 2\n";
            cycles -= 3;
        }
        self.source += &format!("fill {}, $ea\n", cycles / 2);
        self.time = time;
        self
    }

    /// Runs a frame on both interpreters, which must agree, drawing or not.
    pub fn run(self) -> Frame {
        let source = format!("{}jmp $", self.source);
        let assembly = xtask::assemble(&source).unwrap();
        let mut program = Program::new(assembly.origin, assembly.bytes, assembly.origin);
        program.hardware.standard = self.standard;
        let run = |engine, output| {
            let mut machine = Machine::new(&program);
            machine.set_engine(engine);
            machine.set_output(output);
            self.pokes
                .iter()
                .for_each(|(address, bytes)| machine.poke(*address, bytes));
            machine.run_frame();
            machine
        };
        let reference = run(Engine::Reference, Output::Picture);
        let lazy = run(Engine::Interpreter, Output::Picture);
        assert!(lazy.picture() == reference.picture(), "the pictures differ");
        assert_eq!(lazy.state_hash(), reference.state_hash());
        assert_eq!(
            run(Engine::Interpreter, Output::None).state_hash(),
            reference.state_hash()
        );
        Frame {
            results: lazy.ram()[RESULTS..][..self.results].to_vec(),
            picture: lazy.picture().to_vec(),
            model: lazy.model(),
        }
    }
}

pub struct Frame {
    pub results: Vec<u8>,
    picture: Vec<u8>,
    model: &'static Model,
}

/// Places are given as the chip counts them: sprite X coordinates and raster lines.
impl Frame {
    fn lines(&self) -> Range<usize> {
        let first = self.model.first_visible_line as usize;
        first..first + self.model.height
    }

    pub fn pixels<const N: usize>(&self, x: usize, line: usize) -> [u8; N] {
        *self.picture[(line - self.lines().start) * WIDTH + x + 8..]
            .first_chunk()
            .unwrap()
    }

    pub fn pixel(&self, x: usize, line: usize) -> u8 {
        self.pixels::<1>(x, line)[0]
    }

    /// The first and last X of each run of a colour in a line.
    pub fn runs_across(&self, line: usize, colour: u8) -> Vec<(usize, usize)> {
        runs((0..376).filter(|&x| self.pixel(x, line) == colour))
    }

    /// The first and last line of each run of a colour at an X coordinate.
    pub fn runs_down(&self, x: usize, colour: u8) -> Vec<(usize, usize)> {
        runs(self.lines().filter(|&line| self.pixel(x, line) == colour))
    }
}

fn runs(places: impl Iterator<Item = usize>) -> Vec<(usize, usize)> {
    let places: Vec<_> = places.collect();
    places
        .chunk_by(|a, b| a + 1 == *b)
        .map(|run| (run[0], run[run.len() - 1]))
        .collect()
}
