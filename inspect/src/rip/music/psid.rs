//! A tune as a PSID file, version 2: the game's own player, and a stub that sets it up and calls it.

use std::ops::Range;

use ferric64_runtime::{Hardware, Heard, Machine, Program, SidModel, SidWrite, Standard};

use super::follower::Take;
use super::sandbox::{Call, JMP, NO_ROMS, PLA, PORT, RTS, Use};
use super::survey::Survey;

const PAGE: usize = 256;
const PAGES: usize = 256;
/// Where a SID player may put its own driver, and where ours is sure to be seen: below no ROM.
const PLAIN_RAM: [Range<usize>; 2] = [0x04..0xA0, 0xC0..0xD0];
const DRIVER_PAGES: usize = 2;
/// What a tune needs below this page is not loaded, but put there by the stub.
const FIRST_LOADED_PAGE: usize = 0x08;
/// Pages so near to one that was read are kept too, in case the tune goes on for longer.
const SLACK_PAGES: usize = 4;
const HEADER_BYTES: u16 = 0x7C;
const TEXT_BYTES: usize = 32;

const SID: u16 = 0xD400;
const CIA1_TIMER_A: u16 = 0xDC04;
const CIA1_INTERRUPT_CONTROL: u16 = 0xDC0D;
const ALL_RAM: u8 = 0x34;

const BNE: u8 = 0xD0;
const CLC: u8 = 0x18;
const DEX: u8 = 0xCA;
const JSR: u8 = 0x20;
const LDA: u8 = 0xAD;
const LDA_IMMEDIATE: u8 = 0xA9;
const LDA_X: u8 = 0xBD;
const LDX_IMMEDIATE: u8 = 0xA2;
const LDY_IMMEDIATE: u8 = 0xA0;
const PHA: u8 = 0x48;
const SEC: u8 = 0x38;
const SEI: u8 = 0x78;
const STA: u8 = 0x8D;
const STA_X: u8 = 0x9D;

/// Machine code for an address.
struct Code {
    start: u16,
    bytes: Vec<u8>,
}

impl Code {
    fn at(start: u16) -> Code {
        let bytes = Vec::new();
        Code { start, bytes }
    }

    fn here(&self) -> u16 {
        self.start.wrapping_add(self.bytes.len() as u16)
    }

    fn put(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
    }

    fn absolute(&mut self, opcode: u8, address: u16) {
        let [low, high] = address.to_le_bytes();
        self.put(&[opcode, low, high]);
    }

    fn store(&mut self, address: u16, value: u8) {
        self.put(&[LDA_IMMEDIATE, value]);
        self.absolute(STA, address);
    }

    /// Up to 255 bytes, the last first: so a voice has its envelope before its gate.
    fn copy(&mut self, to: u16, bytes: &[u8]) {
        if let [value] = bytes {
            return self.store(to, *value);
        }
        let from = self.here().wrapping_add(3);
        self.absolute(JMP, from.wrapping_add(bytes.len() as u16));
        self.put(bytes);
        self.put(&[LDX_IMMEDIATE, bytes.len() as u8]);
        self.absolute(LDA_X, from - 1);
        self.absolute(STA_X, to - 1);
        self.put(&[DEX, BNE, -9i8 as u8]);
    }

    /// A routine that leaves the memory map as it found it. Returns its address.
    fn routine(&mut self, port: u8, body: impl FnOnce(&mut Code)) -> u16 {
        let start = self.here();
        self.absolute(LDA, PORT as u16);
        self.put(&[PHA]);
        self.store(PORT as u16, port);
        body(self);
        self.put(&[PLA]);
        self.absolute(STA, PORT as u16);
        self.put(&[RTS]);
        start
    }
}

pub(super) struct Psid {
    load_address: u16,
    bytes: Vec<u8>,
    init: u16,
    play: u16,
    driver_page: u8,
    /// The cycles between two calls, unless there is one in each frame.
    timer: Option<u16>,
    hardware: Hardware,
}

/// What goes into a PSID, wherever that is.
struct Parts<'a> {
    take: &'a Take,
    uses: &'a [Use],
    ram: Vec<u8>,
    timer: Option<u16>,
}

impl Psid {
    pub fn new(take: &Take, survey: &Survey, machine: &Machine) -> Result<Psid, &'static str> {
        let (period, frame) = (take.period(), machine.model().frame_cycles());
        let is_by_frame = period.abs_diff(frame) * 64 < frame;
        let timer = u16::try_from(period).map_err(|_| "it is called too seldom for a PSID")?;
        let mut parts = Parts {
            take,
            uses: &survey.uses,
            ram: take.memory.bytes(),
            timer: (!is_by_frame).then_some(timer.max(2)),
        };
        for (&address, &opcode) in &survey.rewritten {
            parts.ram[usize::from(address)] = opcode;
        }
        let mut first_pages = FIRST_LOADED_PAGE..PLAIN_RAM[0].end;
        let psid = first_pages.find_map(|first| parts.lay_out(first, machine.hardware()));
        psid.ok_or("it leaves a SID player no memory")
    }

    pub fn tick_seconds(&self) -> f64 {
        let model = self.hardware.standard.model();
        self.timer.map_or(model.frame_cycles(), u64::from) as f64 / model.clock_hz as f64
    }

    pub fn file(&self, title: &str) -> Vec<u8> {
        let mut file = b"PSID".to_vec();
        let (version, songs, first_song) = (2, 1, 1);
        // A load address of 0 says that the data begins with it.
        let words = [
            version,
            HEADER_BYTES,
            0,
            self.init,
            self.play,
            songs,
            first_song,
        ];
        file.extend(words.into_iter().flat_map(u16::to_be_bytes));
        file.extend(u32::from(self.timer.is_some()).to_be_bytes());
        for text in [title, "<?>", "<?>"] {
            let latin = text
                .chars()
                .map(|letter| u8::try_from(letter).unwrap_or(b'?'));
            let padded = latin.take(TEXT_BYTES - 1).chain(std::iter::repeat(0));
            file.extend(padded.take(TEXT_BYTES));
        }
        let clock: u16 = match self.hardware.standard {
            Standard::Pal => 1,
            Standard::Ntsc => 2,
        };
        let chip = match self.hardware.sid {
            SidModel::Mos6581 => 1,
            SidModel::Mos8580 => 2,
        };
        file.extend((clock << 2 | chip << 4).to_be_bytes());
        file.extend([self.driver_page, DRIVER_PAGES as u8, 0, 0]);
        file.extend(self.load_address.to_le_bytes());
        file.extend(&self.bytes);
        file
    }

    /// Its writes in each of so many ticks, on a machine that holds nothing else.
    pub fn play(&self, ticks: usize) -> Vec<Vec<SidWrite>> {
        let mut driver = Code::at(u16::from(self.driver_page) << 8);
        driver.put(&[SEI]);
        driver.store(CIA1_INTERRUPT_CONTROL, 0x7F);
        driver.absolute(LDA, CIA1_INTERRUPT_CONTROL);
        driver.absolute(JSR, self.init);
        let again = driver.here();
        driver.absolute(JSR, self.play);
        driver.absolute(JMP, again);
        let mut program = Program::new(driver.start, driver.bytes, driver.start);
        program.hardware = self.hardware;
        let mut machine = Machine::new(&program);
        machine.poke(self.load_address, &self.bytes);
        let mut writes: Vec<Vec<SidWrite>> = Vec::new();
        // A tick takes less than a frame, and so does any one of the stub's copies.
        while writes.len() <= ticks && machine.frame() < (writes.len() + PAGES) as u64 {
            machine.listen_to_frame(Some(again), &mut |heard| match (heard, writes.last_mut()) {
                (Heard::Arrival(..), _) => writes.push(Vec::new()),
                (Heard::Write(write), Some(tick)) => tick.push(write),
                (Heard::Write(_), None) => {}
            });
        }
        writes
    }
}

impl Parts<'_> {
    /// With the pages from `first` on loaded where they belong.
    fn lay_out(&self, first: usize, hardware: Hardware) -> Option<Psid> {
        let uses = |page: usize| &self.uses[page * PAGE..][..PAGE];
        let read = Vec::from_iter((first..PAGES).filter(|&page| uses(page).contains(&Use::Read)));
        let is_free =
            Vec::from_iter((0..PAGES).map(|page| uses(page).iter().all(|&how| how == Use::None)));
        let room = |pages: usize| {
            let is_free = &is_free;
            let starts = move |ram: Range<usize>| ram.start..(ram.end + 1).saturating_sub(pages);
            let runs = PLAIN_RAM
                .into_iter()
                .flat_map(starts)
                .map(move |at| at..at + pages);
            runs.filter(move |run| run.clone().all(|page| is_free[page]))
        };
        let with_stub = |stub: &Range<usize>| {
            let start = read
                .first()
                .map_or(stub.start, |&page| page.min(stub.start));
            start..read.last().map_or(stub.end, |&page| stub.end.max(page + 1))
        };
        let stub_pages = self.stub(first, PAGE as u16).0.bytes.len().div_ceil(PAGE);
        let stubs = room(stub_pages).filter(|stub| stub.start >= first);
        let stub = stubs.min_by_key(|stub| with_stub(stub).len())?;
        let loaded = with_stub(&stub);
        let driver =
            room(DRIVER_PAGES).find(|run| run.end <= loaded.start || loaded.end <= run.start)?;

        let mut ram = vec![0; PAGES * PAGE];
        for page in loaded.clone() {
            if read.iter().any(|other| other.abs_diff(page) <= SLACK_PAGES) {
                ram[page * PAGE..][..PAGE].copy_from_slice(&self.ram[page * PAGE..][..PAGE]);
            }
        }
        let (code, init, play) = self.stub(first, (stub.start * PAGE) as u16);
        ram[stub.start * PAGE..][..code.bytes.len()].copy_from_slice(&code.bytes);
        Some(Psid {
            load_address: (loaded.start * PAGE) as u16,
            bytes: ram[loaded.start * PAGE..loaded.end * PAGE].to_vec(),
            init,
            play,
            driver_page: driver.start as u8,
            timer: self.timer,
            hardware,
        })
    }

    /// With the addresses of its two routines.
    fn stub(&self, first_page: usize, start: u16) -> (Code, u16, u16) {
        let mut code = Code::at(start);
        let init = code.routine(ALL_RAM, |code| {
            let low = Vec::from_iter(
                (PORT + 1..first_page * PAGE).filter(|&at| self.uses[at] == Use::Read),
            );
            let runs = low.chunk_by(|&at, &next| at + 1 == next);
            for run in runs.flat_map(|run| run.chunks(u8::MAX.into())) {
                code.copy(run[0] as u16, &self.ram[run[0]..][..run.len()]);
            }
            code.store(PORT as u16, NO_ROMS);
            code.copy(SID, &self.take.sid.0);
            if let Some(period) = self.timer {
                code.copy(CIA1_TIMER_A, &(period - 1).to_le_bytes());
            }
        });
        let play = code.routine(self.ram[PORT], |code| {
            for &Call {
                address,
                a,
                x,
                y,
                carry,
            } in &self.take.player.calls
            {
                code.put(&[LDA_IMMEDIATE, a, LDX_IMMEDIATE, x, LDY_IMMEDIATE, y]);
                code.put(&[if carry { SEC } else { CLC }]);
                code.absolute(JSR, address);
            }
        });
        (code, init, play)
    }
}
