//! The checks on the programs that `differential.rs` has recompiled. That test builds this one.

#![deny(warnings)]

use ferric64_runtime::port::{Edit, Port};
use ferric64_runtime::{
    Engine, Machine, Program, Script, Session, Standard, Translation, verify, verify_port,
};

include!(env!("FERRIC64_BATCH"));

const FRAMES: u64 = 16;
/// Sets the harness's `surprise`, after as many frames as the trial run had.
const SCRIPT: &str = "8 poke $F3 1";
const FRAMES_BEFORE_SURPRISE: u64 = 8;
const ROUNDS: usize = 0xF0;
/// The rest is entering interrupts, and the instructions just before and after each.
const LEAST_NATIVE_SHARE: f64 = 0.8;

struct Game(Program, &'static Translation, &'static Port);

impl Game {
    fn machine(&self) -> Machine {
        self.edited(&[])
    }

    fn edited(&self, edits: &'static [Edit]) -> Machine {
        let mut machine = Machine::with_translation(&self.0, self.1);
        machine.set_port(self.2, edits);
        machine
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
        self.is_exact_on_ntsc();
    }

    /// The same code, which a trial run on PAL made.
    fn is_exact_on_ntsc(&self) {
        let mut program = self.0.clone();
        program.hardware.standard = Standard::Ntsc;
        let machine = Machine::with_translation(&program, self.1);
        verify(machine, &script(), FRAMES).unwrap_or_else(|mismatch| panic!("NTSC: {mismatch}"));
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
        self.port_is_faithful();
    }

    fn stays_native_when_patched(&self, address: u16) {
        let script = Script::parse(&format!("0 poke {address} $21")).unwrap();
        let summary = verify(self.machine(), &script, 4).unwrap_or_else(|it| panic!("{it}"));
        assert!(summary.native_share() > 0.7, "{summary}");
    }

    fn port_is_faithful(&self) {
        let findings = verify_port(&self.machine(), &script(), FRAMES_BEFORE_SURPRISE, || {});
        assert!(
            findings.differences.is_empty(),
            "{}",
            findings.differences[0]
        );
        assert!(findings.calls > 0);
        let mut machine = self.machine();
        machine.set_whole_port(true);
        let end = self.goes_on_alike(machine, FRAMES_BEFORE_SURPRISE);
        assert_ne!(end.ram()[ROUNDS..][..2], [0, 0], "the program has hung");
    }

    /// The engines agree, and so does a machine that is loaded from a save state in every frame.
    fn goes_on_alike(&self, start: Machine, frames: u64) -> Machine {
        let mut session = Session::new("test", &self.0, start.clone());
        for _ in 0..frames {
            let state = session.save_state();
            session.machine = start.clone();
            session.load_state(&state).unwrap();
            session.run_frame();
        }
        for engine in [Engine::Interpreter, Engine::Recompiled] {
            let mut machine = start.clone();
            machine.set_engine(engine);
            let summary = verify(machine, &Script::default(), frames);
            let summary = summary.unwrap_or_else(|mismatch| panic!("{engine:?}: {mismatch}"));
            assert_eq!(summary.state, session.machine.state_hash());
        }
        session.machine
    }

    fn port_is_caught(&self, function: &str, detail: &str) {
        let findings = verify_port(&self.machine(), &script(), FRAMES, || {});
        let reports = Vec::from_iter(findings.differences.iter().map(ToString::to_string));
        // What differs after a wait shows in the call that is running then.
        let is_blamed =
            |name: &str| name == function || name.starts_with("tail") || name.starts_with("start");
        assert!(
            findings
                .differences
                .first()
                .is_some_and(|first| is_blamed(first.function)),
            "{reports:?}"
        );
        assert!(reports[0].contains(detail), "{reports:?}");
    }

    /// The edit counts its calls at $30, of which a round has `calls`.
    fn edit_takes_over(&self, name: &'static str, calls: u8) {
        let edits = |hash| {
            &*Vec::leak(vec![Edit {
                name,
                hash,
                calls: &[],
            }])
        };
        let mut start = self.edited(edits(1));
        start.poke(0x30, &[0]);
        let end = self.goes_on_alike(start, FRAMES);
        let (counted, rounds) = (end.ram()[0x30], end.ram()[ROUNDS]);
        assert!(
            rounds > 10 && counted.wrapping_sub(rounds.wrapping_mul(calls)) <= calls,
            "{counted} in {rounds}"
        );

        // A state goes on with another edit or none, even from the middle of the function.
        let state = Session::new("test", &self.0, end).save_state();
        for (edits, counts) in [(edits(2), true), (&[], false)] {
            let mut session = Session::new("test", &self.0, self.edited(edits));
            session.load_state(&state).unwrap();
            (0..2).for_each(|_| _ = session.run_frame());
            let ram = session.machine.ram();
            assert_ne!(ram[ROUNDS], rounds);
            assert_eq!(ram[0x30] != counted, counts);
        }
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
