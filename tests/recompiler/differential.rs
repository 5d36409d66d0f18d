//! Recompiles small programs, compiles them in one batch, and runs `batch.rs` on them.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use ferric64::{Options, Recompiled};
use ferric64_runtime::{Cartridge, Mapper, Program};

use crate::{assemble, by_analysis, profile, random, recompile, with_short_trial};

const HARNESS: &str = include_str!("harness.asm");
/// Each case starts with `;;; name`.
const CASES: [&str; 3] = [
    include_str!("cases/flow.asm"),
    include_str!("cases/patches.asm"),
    include_str!("cases/timing.asm"),
];
/// These are also translated without a trial run, so that analysis guesses wrong or misses code.
const ALSO_BY_ANALYSIS: [&str; 4] = [
    "jump_and_bit_are_swapped",
    "three_nops_stand_in_for_a_call",
    "overlays_share_an_address",
    "code_runs_in_the_zero_page_and_the_stack",
];
/// These make the machine leave native code in every round.
const INTERRUPTED: [&str; 2] = [
    "a_routine_banks_itself_out",
    "a_store_brings_an_interrupt_into_its_own_block",
];
const RANDOM_PROGRAMS: u64 = 5;
const NATIVE: &str = "is_exact_and_native()";
const MOSTLY_NATIVE: &str = "is_exact_and_mostly_native(0.7)";

const EDITED: &str = include_str!("cases/edits.asm");
const SUM: &str = "lda $20\n adc #77\n sta $20\n bmi .done\n inc $21\n.done: rts";
/// An interrupt is due at the CLI, and its handler is gone soon after.
const HANDLER_GOES: &str = "#addr $1000
    sei\n lda #0\n sta $f0\n sta $f1
    lda #9\n sta $dc04\n lda #0\n sta $dc05\n lda #$19\n sta $dc0e
    due: lda $d012\n cmp #200\n bne due
    lda #$7f\n cli\n nop\n sta $dc0d\n lda #$35\n sta $01
    again: bit $d012\n bpl again\n inc $f0\n bne again\n inc $f1\n jmp again";
/// Runs `inc $20` at $40.
const IN_ZERO_PAGE: &str = "
    lda rounds\n ora rounds + 1\n bne .run
    ldx #2
.copy: lda .code,x\n sta $40,x\n dex\n bpl .copy
.run: jmp $0040
.code: inc $20\n rts";
/// Nearly all of its time goes to the loop, in the same routine as the operand at $1101.
const PATCHED_UNSEEN: &str = "inc $20\n ldx #0\n.loop: inc $22\n dex\n bne .loop\n rts";
/// Calls code that analysis cannot find, and patches an operand where analysis cannot see.
const HIDDEN: &str = "
    lda #$90\n eor #$d0\n sta $30\n lda #$11\n sta $31\n jsr .far
    ldy #$11\n lda index\n sta ($30),y\n jmp $1150
.far: jmp ($30)
#addr $1140
    inc $20\n rts
#addr $1150
    lda #0\n sta $21\n rts";

/// Ways into the middle of the built-in KERNAL's routine for printing, which the trial run has
/// called and so has had translated. The byte at $FB chooses one.
const STRAYS: [&str; 8] = [
    "jsr $e718",
    "jmp $e718",
    "inc $20\n jmp $e718",
    "jmp (.to)\n.to: word $e718",
    "lda #$e7\n pha\n lda #$17\n pha\n rts",
    "lda #$e7\n pha\n lda #$17\n pha\n jmp $ffd2",
    "lda #$18\n sta $0326\n lda #$e7\n sta $0327\n jsr $ffd2",
    "lda #$e7\n pha\n lda #$17\n pha\n php\n rti",
];

struct Batch {
    folder: PathBuf,
    root: String,
}

impl Batch {
    /// `check` is a call of one of the functions in `batch.rs`, less its first argument.
    fn add(&mut self, name: &str, recompiled: Recompiled, check: &str) {
        for (path, bytes) in recompiled.files {
            write_if_changed(&self.folder.join(name).join(path), &bytes);
        }
        let game = format!(
            "Game({name}::timed::program(), &{name}::timed::TRANSLATION, &{name}::timed::PORT)"
        );
        let folder = self.folder.join(name);
        writeln!(
            self.root,
            "#[path = {folder:?}] pub mod {name} {{ pub mod game; pub mod timed; }}"
        )
        .unwrap();
        writeln!(self.root, "#[test] fn {name}() {{ {game}.{check}; }}").unwrap();
    }
}

/// Keeps Cargo from compiling the batch again.
fn write_if_changed(path: &Path, bytes: &[u8]) {
    if fs::read(path).ok().as_deref() != Some(bytes) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

fn in_harness(case: &str, options: &Options) -> Recompiled {
    recompile(&assemble(&format!("{HARNESS}{case}")).0, options)
}

/// A case with one change to the file in a module that holds `right`.
fn changed(case: &str, module: &str, right: &str, wrong: &str) -> Recompiled {
    let mut options = by_analysis();
    let unnamed = "format = 1\nonly_names = true\nunnamed = [0x20, 0x21, 0x1140, 0x1160]";
    options.profile = Some(crate::profile(unnamed));
    let mut recompiled = in_harness(case, &options);
    let files = recompiled
        .files
        .iter_mut()
        .filter(|(path, _)| path.starts_with(module));
    let mut texts =
        files.filter_map(|(_, bytes)| Some((String::from_utf8(bytes.clone()).ok()?, bytes)));
    let (text, file) = texts
        .find(|(text, _)| text.contains(right))
        .unwrap_or_else(|| panic!("no `{right}`"));
    *file = text.replace(right, wrong).into_bytes();
    recompiled
}

fn mistranslated(right: &str, wrong: &str) -> Recompiled {
    changed(SUM, "timed/", right, wrong)
}

/// Faults that a lifter might make, and edits that a person might.
fn add_changed_ports(batch: &mut Batch) {
    let faults = [
        ("+= 77", "+= 78", "sub_1140", "$0020"),
        (
            "(1..=3).rev()",
            "(1..=2).rev()",
            "sub_1160",
            "write 1 to a chip",
        ),
        ("g[BYTE_21] += 1;", "", "sub_1160", "$0021"),
    ];
    for (number, (right, wrong, function, detail)) in faults.into_iter().enumerate() {
        let check = format!("port_is_caught({function:?}, {detail:?})");
        batch.add(
            &format!("mislifted_{number}"),
            changed(EDITED, "game/", right, wrong),
            &check,
        );
    }
    let gated = recompile(&assemble(HANDLER_GOES).0, &with_short_trial());
    batch.add("handler_goes", gated, "port_is_faithful()");
    let edits = [
        ("edit_plain", "+= 77", "+= 77; g[0x30] += 1", "sub_1140", 2),
        (
            "edit_waiting",
            "g[BYTE_21] += 1;",
            "g[BYTE_21] += 1; g.wait()?; g[0x30] += 1;",
            "sub_1160",
            1,
        ),
    ];
    for (name, old, new, function, calls) in edits {
        let check = format!("edit_takes_over({function:?}, {calls})");
        batch.add(name, changed(EDITED, "game/", old, new), &check);
    }
}

/// An EasyFlash that keeps rewriting a routine in its flash, and calls that and reads unconnected
/// addresses both in Ultimax mode and out of it.
fn reflashing() -> Program {
    let source = "#addr $e000
        start: ldx #$ff\n txs\n lda #$37\n sta $01\n lda #$2f\n sta $00\n ldx #0
        copy: lda $e100,x\n sta $0200,x\n inx\n bne copy\n jmp $0200
        #addr $fffa\n word start, start, start";
    let main = "#addr $0200
        again: lda #5\n sta $de02\n lda #8\n sta $de00
        lda #$80\n jsr command\n jsr unlock\n lda #$30\n sta $8000
        lda $f0\n and #1\n sta routine + 1\n ldx #2
        byte: lda #$a0\n jsr command\n lda routine,x\n sta $8000,x\n dex\n bpl byte
        jsr mix\n lda #7\n sta $de02\n jsr mix
        inc $f0\n bne again\n inc $f1\n jmp again
        mix: jsr $8000\n adc $f2\n adc $4000\n inc $4000\n sta $f2\n rts
        command: pha\n jsr unlock\n pla\n sta $8555\n rts
        unlock: lda #$aa\n sta $8555\n lda #$55\n sta $82aa\n rts
        routine: lda #0\n rts";
    let (mut rom, main) = (assemble(source).0.bytes, assemble(main).0.bytes);
    rom[0x100..][..main.len()].copy_from_slice(&main);
    let mut cartridge = Cartridge::new(Mapper::EasyFlash);
    cartridge.add_rom(0, 0xE000, &rom).unwrap();
    let mut program = Program::new(0, Vec::new(), 0);
    program.cartridge = Some(cartridge);
    program
}

#[test]
fn recompiled_programs_match_the_reference() {
    let mut batch = Batch {
        folder: Path::new(env!("CARGO_TARGET_TMPDIR")).join("batch"),
        root: String::new(),
    };
    for case in CASES.iter().flat_map(|file| file.split(";;; ").skip(1)) {
        let (name, source) = case.split_once('\n').unwrap();
        let is_interrupted = INTERRUPTED.contains(&name.trim());
        let check = if is_interrupted {
            MOSTLY_NATIVE
        } else {
            NATIVE
        };
        batch.add(name.trim(), in_harness(source, &with_short_trial()), check);
        if ALSO_BY_ANALYSIS.contains(&name.trim()) {
            let name = format!("{}_by_analysis", name.trim());
            batch.add(&name, in_harness(source, &by_analysis()), "is_exact()");
        }
    }
    for seed in 0..RANDOM_PROGRAMS {
        let mut options = if seed == 0 {
            by_analysis()
        } else {
            with_short_trial()
        };
        options.listing = seed == 1;
        let recompiled = in_harness(&random::program(seed), &options);
        // Random stores also patch code that the trial never comes back to.
        let check = if seed == 0 {
            "is_exact()"
        } else {
            MOSTLY_NATIVE
        };
        batch.add(&format!("random_{seed}"), recompiled, check);
    }

    let in_zero_page = in_harness(IN_ZERO_PAGE, &with_short_trial());
    batch.add("late_poke", in_zero_page, "follows_a_late_poke(0x41)");

    let unseen = in_harness(PATCHED_UNSEEN, &by_analysis());
    batch.add(
        "patched_unseen",
        unseen,
        "stays_native_when_patched(0x1101)",
    );

    let strays = (1..).zip(STRAYS).map(|(number, stray)| {
        format!(
            "way_{number}: cpx #{number}\n bne way_{}\n{stray}\n",
            number + 1
        )
    });
    let source = format!(
        "#addr $1000\n again: lda #$41\n jsr $ffd2\n jsr choose\n jmp again
        choose: ldx $fb\n{}way_{}: rts",
        String::from_iter(strays),
        STRAYS.len() + 1,
    );
    let strays = recompile(&assemble(&source).0, &with_short_trial());
    batch.add("strays", strays, &format!("is_stopped({})", STRAYS.len()));

    let caught = r#"is_caught_at(0x1100, "sub_1100")"#;
    batch.add(
        "wrong_operand",
        mistranslated("add(0x4D)", "add(0x4E)"),
        caught,
    );
    batch.add(
        "wrong_cycles",
        mistranslated("m.rts(t + 21)", "m.rts(t + 20)"),
        caught,
    );

    add_changed_ports(&mut batch);

    let hints = "format = 1\n[hints]\ncode = [0x1140]\npatched = [0x1151]";
    let mut options = by_analysis();
    batch.add(
        "without_hints",
        in_harness(HIDDEN, &options),
        &format!("asks_for({hints:?})"),
    );
    options.profile = Some(profile(hints));
    batch.add("with_hints", in_harness(HIDDEN, &options), NATIVE);

    batch.add(
        "flash",
        recompile(&reflashing(), &with_short_trial()),
        "is_exact()",
    );

    let root = batch.folder.join("root.rs");
    write_if_changed(&root, batch.root.as_bytes());
    // With `--workspace`, the libraries have the features with which they are already built.
    let output = Command::new(env!("CARGO"))
        .args([
            "test",
            "--workspace",
            "--test",
            "batch",
            "--features",
            "batch",
        ])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env("FERRIC64_BATCH", root)
        .output()
        .unwrap();
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|out| String::from_utf8_lossy(out));
    let tests = batch.root.matches("#[test]").count();
    let all_passed = format!("test result: ok. {tests} passed");
    assert!(stdout.contains(&all_passed), "{stdout}{stderr}");
}
