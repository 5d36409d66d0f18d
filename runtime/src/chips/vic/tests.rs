//! The lazy paths against ticks, under random accesses by a CPU.

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRng};

use super::registers::*;
use super::*;
use crate::chips::kernels::Kernels;

#[derive(Clone)]
struct Memory {
    ram: Box<[u8; 65536]>,
    colour: [u8; 1024],
    chargen: [u8; 4096],
    bank: u16,
}

impl Memory {
    /// Random bytes, of which about one in `sparseness` is not zero, so that not all collides.
    fn random(rng: &mut TestRng, sparseness: u32) -> Memory {
        let mut memory = Memory {
            ram: Box::new([0; 65536]),
            colour: [0; 1024],
            chargen: [0; 4096],
            bank: 0,
        };
        for byte in memory.ram.iter_mut().chain(&mut memory.chargen) {
            let random = rng.next_u32();
            *byte = if (random >> 8).is_multiple_of(sparseness) {
                random as u8
            } else {
                0
            };
        }
        rng.fill_bytes(&mut memory.colour);
        memory
    }

    fn view(&self) -> VideoMemory<'_> {
        VideoMemory::new(&self.ram, &self.colour, self.bank, &self.chargen, false)
    }
}

/// One chip that ticks, one that advances and draws, and one that advances and does not.
struct Bench {
    rng: TestRng,
    model: Model,
    memory: Memory,
    stepped: Vic,
    lazy: [Vic; 2],
    /// A bit for each register that the CPU touches.
    touched: u64,
}

impl Bench {
    fn new((mut rng, model): (TestRng, Model)) -> Bench {
        let sparseness = [1, 3, 20][rng.next_u32() as usize % 3];
        let memory = Memory::random(&mut rng, sparseness);
        let touched = rng.next_u64()
            | if rng.next_u32() & 1 == 0 {
                rng.next_u64()
            } else {
                0
            };
        let mut bench = Bench {
            rng,
            model,
            memory,
            stepped: Vic::new(&model),
            lazy: [Vic::new(&model), Vic::new(&model)],
            touched,
        };
        bench.stepped.set_drawing(true);
        bench.lazy[0].set_drawing(true);
        if bench.below(2) == 0 {
            bench.lazy[0].ledger.kernels = Kernels::PORTABLE;
        }
        (0..=LAST_COLOUR).for_each(|register| bench.write(register));
        bench
    }

    fn below(&mut self, limit: u64) -> u64 {
        self.rng.next_u64() % limit
    }

    /// Ticks on, checking what the lazy chips foretell from wherever they were left.
    fn wait(&mut self, cycles: u64) {
        let (from, memory) = (self.stepped.now, self.memory.view());
        let to = from + cycles;
        let chip = &mut self.lazy[self.rng.next_u32() as usize % 2];
        let quiet_until = if chip.irq() {
            Cycle(0)
        } else {
            chip.next_irq()
        };
        let mut stall = chip.stall_from(from);
        let mut stalled = 0;
        let mut stalled_before = Vec::new();
        for time in (from.0..to.0).map(Cycle) {
            stalled_before.push(stalled);
            self.stepped.tick(&memory);
            let low = self.stepped.ba_low();
            if time == stall.end {
                assert!(
                    !low || stall.start == stall.end,
                    "stalls that touch are merged"
                );
                stall = chip.stall_after(time);
            }
            assert_eq!(
                low,
                time >= stall.start,
                "BA at {:?}",
                self.stepped.timing.beam_at(time)
            );
            assert!(
                time >= quiet_until || !self.stepped.irq(),
                "IRQ at {:?}",
                self.stepped.timing.beam_at(time)
            );
            stalled += u64::from(low);
        }
        assert_eq!(chip.stalled_cycles(from, to), stalled);
        assert!(fewest_free_cycles(cycles) <= cycles - stalled);
        if cycles > stalled {
            let (end, skipped) = chip.skip_stalls(from, (cycles - stalled) as u32);
            assert_eq!(skipped, stalled_before[(end - from) as usize]);
            assert!(cycles - stalled - (end - from - skipped) <= self.model.line_cycles.into());
        }
    }

    /// Waits at least `cycles`, for a cycle in which no sprite's DMA has the bus.
    fn wait_for_bus(&mut self, cycles: u64) {
        self.wait(cycles);
        while let Some((sprite, _)) = self.stepped.timing.slot_before(self.stepped.now)
            && self.stepped.dma.on >> sprite & 1 == 1
        {
            self.wait(1);
        }
    }

    fn catch_up(&mut self) {
        let (expected, memory) = (&self.stepped, self.memory.view());
        for chip in &mut self.lazy {
            let from = chip.beam;
            chip.advance(expected.now, &memory);
            assert_eq!(
                chip.save(),
                expected.save(),
                "from {from:?} to {:?}",
                expected.beam
            );
        }
    }

    fn write(&mut self, register: u8) {
        let now = self.stepped.now;
        let (mut value, opcode) = (self.below(256) as u8, self.below(256) as u8);
        let (old, line) = (self.stepped.peek(register), self.stepped.beam.line as u8);
        match (register, self.below(4)) {
            (_, 0) => {}
            (CONTROL_1, 1) => value = old & !7 | line & 7,
            (CONTROL_1, 2) => value = value & 0x2F | 0x10,
            (RASTER, _) | (..=SPRITE_7_Y, 1) => value = line.wrapping_add(value % 3),
            (SPRITE_X_HIGH, 1) => value = 0xFF,
            (..=SPRITE_7_Y, 2) => value = 0x50 + value % 0x50,
            _ => value = old ^ 1 << (value % 8),
        }
        let memory = self.memory.view();
        self.stepped.write(register, value, now, opcode, &memory);
        for chip in &mut self.lazy {
            let is_done = chip.drive_bus_ahead(value, now)
                && (chip.is_idle_write(register, value)
                    || chip.write_ahead(register, value, now).is_some());
            if !is_done {
                chip.write(register, value, now, opcode, &memory);
            }
        }
    }

    fn read(&mut self, register: u8) {
        let (now, memory) = (self.stepped.now, self.memory.view());
        let expected = self.stepped.read(register, now, &memory);
        for chip in &mut self.lazy {
            let value = chip
                .read_ahead(register, now)
                .filter(|&value| chip.drive_bus_ahead(value, now))
                .unwrap_or_else(|| chip.read(register, now, &memory));
            assert_eq!(
                value,
                expected,
                "${register:02X} at {:?}",
                self.stepped.timing.beam_at(now)
            );
        }
    }

    fn ask(&mut self, question: impl Fn(&mut Vic, Cycle, &VideoMemory) -> u8) {
        let (now, memory) = (self.stepped.now, self.memory.view());
        let expected = question(&mut self.stepped, now, &memory);
        for chip in &mut self.lazy {
            assert_eq!(
                question(chip, now, &memory),
                expected,
                "{:?}",
                self.stepped.timing.beam_at(now)
            );
        }
    }

    /// Changes a byte that the chip is using, or is about to, or has just used.
    fn store(&mut self) {
        let (registers, matrix) = (self.stepped.registers.clone(), self.stepped.matrix.clone());
        let vc = (matrix.vc + self.below(200) as u16).wrapping_sub(150) % 1024;
        let row = self.below(8) as u16;
        let pointer = registers.sprite_pointers() + row;
        let address = match self.below(12) {
            0 => IDLE_ADDRESSES[usize::from(row % 3)],
            1 => pointer,
            2..=4 => u16::from(self.memory.view().fetch(pointer)) * 64 + self.below(64) as u16,
            5 | 6 => registers.matrix_base() + vc,
            7 => registers.matrix_base() + self.below(1024) as u16,
            8 => registers.bitmap_base() + vc * 8 + row,
            _ => {
                let code = matrix.codes.as_flattened()[self.below(40) as usize];
                registers.charset_base() + u16::from(code) * 8 + row
            }
        } | self.memory.bank;
        let pointers = self.memory.view().aligned::<8>(registers.sprite_pointers());
        let is_shape = pointers.contains(&((address / 64) as u8));
        for chip in &mut self.lazy {
            if is_shape || !chip.ignores_plain_store(address, self.stepped.now) {
                chip.before_store(address, self.stepped.now, &self.memory.view());
            }
        }
        self.memory.ram[usize::from(address)] = self.below(256) as u8;
        // The CPU has to fetch an instruction before it can touch the chip.
        self.wait(3);
    }

    fn store_colour(&mut self) {
        let vc = self.below(1024) as u16;
        for chip in &mut self.lazy {
            if !chip.ignores_colour_store(vc, self.stepped.now) {
                chip.before_colour_store(vc, self.stepped.now, &self.memory.view());
            }
        }
        self.memory.colour[usize::from(vc)] ^= 0x0F;
    }

    /// Polls the raster for some lines. The lazy chips leave out the reads that they say they can.
    fn wait_for_line(&mut self) {
        let (period, lines) = (7 + self.below(6), 1 + self.below(6) as u32);
        let target = self
            .stepped
            .timing
            .wrap_line(self.stepped.beam.line + lines) as u8;
        let (now, stays) = (self.stepped.now, |value| value != target);
        let end = self.lazy[0].polls_vanish_until(RASTER, now, self.model.frame_lines, stays);
        while stays(self.stepped.peek(RASTER)) {
            self.wait_for_bus(period);
            let now = self.stepped.now;
            if now <= end {
                assert!(stays(self.stepped.read(RASTER, now, &self.memory.view())));
            } else {
                self.read(RASTER);
            }
        }
    }

    fn act(&mut self) {
        let register = match self.below(3) {
            0 => self.below(64) as u8,
            1 => SPRITE_X_HIGH + self.below(16) as u8,
            _ => [CONTROL_1, CONTROL_2, SPRITE_EXPAND_Y, SPRITE_ENABLE][self.below(4) as usize],
        };
        let is_touched = self.touched >> register & 1 == 1;
        match self.below(64) {
            0..24 if is_touched => self.write(register),
            24..32 if is_touched => self.read(register),
            32 => {
                self.catch_up();
                self.memory.bank = (self.below(4) as u16) << 14;
            }
            33 => {
                let (low, now) = (self.below(2) == 0, self.stepped.now);
                for chip in self.lazy.iter_mut().chain([&mut self.stepped]) {
                    chip.set_light_pen(low, now);
                }
            }
            34 | 35 => self.catch_up(),
            36 | 37 => self.ask(Vic::open_bus),
            38 => self.ask(|chip, now, memory| {
                chip.advance_irq(now, memory);
                u8::from(chip.irq())
            }),
            39..42 => self.store_colour(),
            42 => self.wait_for_line(),
            _ => self.store(),
        }
    }

    /// Moves sprites in quick succession, once nearly all their collisions are known.
    fn juggle_sprites(&mut self) {
        self.wait(3);
        self.catch_up();
        let [sprite, background] = [(); 2].map(|_| !1_u8.unbounded_shl(self.below(20) as u32));
        for chip in self.lazy.iter_mut().chain([&mut self.stepped]) {
            chip.collisions.sprite |= sprite;
            chip.collisions.background |= background;
        }
        for _ in 0..self.below(40) {
            let longest = [8, 30, 150][self.below(3) as usize];
            let cycles = 1 + self.below(longest);
            self.wait_for_bus(cycles);
            let register = match self.below(12) {
                0..4 => 2 * self.below(8) as u8,
                4 => self.below(16) as u8,
                5 | 6 => SPRITE_X_HIGH,
                7 => SPRITE_PRIORITY + self.below(3) as u8,
                8 => SPRITE_ENABLE,
                _ => {
                    self.act();
                    continue;
                }
            };
            self.write(register);
        }
    }

    fn run_frame(&mut self) {
        let end = self.stepped.now + self.model.frame_cycles();
        let longest = [12, 100, 1000, 8000, 8000, 30_000][self.below(6) as usize];
        while self.stepped.now < end {
            let limit = if self.below(2) == 0 { 8 } else { longest };
            let cycles = 1 + self.below(limit);
            self.wait_for_bus(cycles);
            match self.below(100) {
                0 => self.juggle_sprites(),
                _ => self.act(),
            }
        }
        self.wait(1);
        self.catch_up();
        let mut pairs = self.lazy[0].picture().iter().zip(self.stepped.picture());
        let difference = pairs.position(|(lazy, stepped)| lazy != stepped);
        assert_eq!(
            difference.map(|at| (at % WIDTH, at / WIDTH)),
            None,
            "pixels differ"
        );
    }
}

fn benches() -> impl Strategy<Value = (TestRng, Model)> {
    prop_oneof![Just(Model::PAL), Just(Model::NTSC)]
        .prop_perturb(|model, rng| (rng, model))
        .no_shrink()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6569),
        failure_persistence: None,
        cases: 140,
        ..ProptestConfig::default()
    })]

    #[test]
    fn advancing_equals_ticking(start in benches()) {
        let mut bench = Bench::new(start);
        (0..6).for_each(|_| bench.run_frame());
    }

    #[test]
    fn changes_that_are_put_off_leave_the_same_state(start in benches()) {
        let mut bench = Bench::new(start);
        (0..100).for_each(|_| bench.juggle_sprites());
    }

    #[test]
    fn a_state_restored_between_frames_runs_on_alike(start in benches()) {
        let mut bench = Bench::new(start);
        bench.run_frame();
        let into_next_frame = bench.model.frame_cycles() - bench.stepped.now.0 % bench.model.frame_cycles() + bench.below(64);
        bench.wait(into_next_frame);
        bench.catch_up();
        bench.lazy[1] = Vic::restore(&bench.stepped.save(), bench.stepped.now, &bench.model).unwrap();
        bench.wait(1);
        bench.run_frame();
    }

    #[test]
    fn a_damaged_state_is_refused_or_runs(start in benches()) {
        let mut bench = Bench::new(start);
        let cycles = bench.below(bench.model.frame_cycles());
        bench.wait(cycles);
        let intact = postcard::to_stdvec(&bench.stepped.save()).unwrap();
        for _ in 0..20 {
            let mut bytes = intact.clone();
            bytes[bench.below(intact.len() as u64) as usize] ^= 1 << bench.below(8);
            let now = Cycle(bench.below(2 * bench.model.frame_cycles()));
            let Ok(state) = postcard::from_bytes(&bytes) else { continue };
            let Ok(mut chip) = Vic::restore(&state, now, &bench.model) else { continue };
            chip.set_drawing(true);
            prop_assert!(chip.stall_from(now).end >= now);
            chip.advance(now + bench.model.frame_cycles(), &bench.memory.view());
            prop_assert!(chip.picture().iter().all(|&colour| colour < 16));
        }
    }
}
