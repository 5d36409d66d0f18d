//! The checks on the programs that `differential.rs` has recompiled. That test builds this one.

#![deny(warnings)]

use ferric64_runtime::{Engine, Machine, Program, Script, Translation, verify};

include!(env!("FERRIC64_BATCH"));

const FRAMES: u64 = 16;
/// Sets the harness's `surprise`, after as many frames as the trial run had.
const SCRIPT: &str = "8 poke $F3 1";
const FRAMES_BEFORE_SURPRISE: u64 = 8;
const ROUNDS: usize = 0xF0;
/// The rest is entering interrupts, and the instructions just before and after each.
const LEAST_NATIVE_SHARE: f64 = 0.8;

struct Game(Program, &'static Translation);

impl Game {
    fn machine(&self) -> Machine {
        Machine::with_translation(&self.0, self.1)
    }

    fn after(&self, frames: u64) -> Machine {
        let (mut machine, script) = (self.machine(), script());
        for frame in 0..frames {
            script.apply(frame, &mut machine);
            machine.run_frame();
        }
        machine
    }

    fn is_exact(&self) {
        let mut state = 0;
        for engine in [Engine::Interpreter, Engine::Recompiled] {
            let mut machine = self.machine();
            machine.set_engine(engine);
            let summary = verify(machine, &script(), FRAMES);
            state = summary
                .unwrap_or_else(|mismatch| panic!("{engine:?}: {mismatch}"))
                .state;
        }
        let [before, end] = [FRAMES - 2, FRAMES].map(|frames| self.after(frames));
        assert_eq!(
            end.state_hash(),
            state,
            "it differs with no picture or sound"
        );
        let rounds = |machine: &Machine| machine.ram()[ROUNDS..][..2].to_vec();
        assert_ne!(rounds(&before), rounds(&end), "the program has hung");
    }

    fn is_exact_and_native(&self) {
        self.is_exact_and_mostly_native(LEAST_NATIVE_SHARE);
        assert_eq!(self.after(FRAMES_BEFORE_SURPRISE).misses(), None);
    }

    fn is_exact_and_mostly_native(&self, least: f64) {
        self.is_exact();
        let machine = self.after(FRAMES_BEFORE_SURPRISE);
        let share = 1.0 - machine.interpreted_cycles() as f64 / machine.cycles() as f64;
        assert!(share >= least, "only {share} ran natively");
    }

    /// The runtime stops watching code in the zero page now and then, and must check it anew.
    fn follows_a_late_poke(&self, address: u16) {
        let script = Script::parse(&format!("130 poke {address} $21")).unwrap();
        verify(self.machine(), &script, 132).unwrap_or_else(|mismatch| panic!("{mismatch}"));
    }

    fn is_stopped(&self, ways: u8) {
        for way in 1..=ways {
            let script = Script::parse(&format!("2 poke $FB {way}")).unwrap();
            verify(self.machine(), &script, 5).unwrap_or_else(|mismatch| panic!("{mismatch}"));
            let mut machine = self.after(2);
            machine.poke(0xFB, &[way]);
            (0..3).for_each(|_| _ = machine.run_frame());
            assert!(
                matches!(machine.jammed_at(), Some(0xE717 | 0xE718)),
                "{way}"
            );
        }
    }

    fn is_caught_at(&self, address: u16, routine: &str) {
        let mismatch = verify(self.machine(), &script(), FRAMES).unwrap_err();
        let report = mismatch.to_string();
        assert_eq!(mismatch.address(), Some(address), "{report}");
        assert!(
            report.contains(routine) && report.contains("ADC #$4D"),
            "{report}"
        );
    }

    fn asks_for(&self, hints: &str) {
        self.is_exact();
        let report = self.after(FRAMES).misses().unwrap();
        let lines = |text: &str| Vec::from_iter(text.lines().rev().take(4).map(String::from));
        assert_eq!(lines(&report), lines(hints), "{report}");
    }
}

fn script() -> Script {
    Script::parse(SCRIPT).unwrap()
}
