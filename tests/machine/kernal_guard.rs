//! A program that goes into the built-in firmware where there is no entry is stopped by name.

use ferric64_runtime::{Engine, Machine, Program, Roms};

use crate::kernal::program;

/// Where it stops, on which both interpreters must agree.
fn stop(source: &str) -> Option<u16> {
    let [stepped, lazy] = [Engine::Reference, Engine::Interpreter].map(|engine| {
        let mut machine = Machine::new(&program(source));
        machine.set_engine(engine);
        for _ in 0..3 {
            machine.run_frame();
        }
        machine
    });
    assert_eq!(lazy.state_hash(), stepped.state_hash(), "{source}");
    lazy.jammed_at()
}

#[test]
fn a_jump_to_any_address_meets_an_entry_or_is_named() {
    let mut machine = Machine::new(&program("jmp $1000"));
    machine.set_engine(Engine::Reference);
    let (roms, mut entries) = (Roms::default(), Vec::new());
    // All of the editor, and a sample of the rest.
    let sample = (0xA000..0xC000).chain(0xE000..=0xFFFF).step_by(23);
    for address in sample.chain(0xE700..0xEA00) {
        let mut machine = machine.clone();
        machine.poke(0x1001, &u16::to_le_bytes(address));
        machine.step();
        if machine.jammed_at().is_none() {
            entries.push(address);
            continue;
        }
        let explanation = roms.explain_jam(address, machine.peek(address));
        assert!(explanation.starts_with(&format!("the program jumped to ${address:04X}")));
    }
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/runtime/kernal");
    let paths = [folder, &format!("{folder}/basic")]
        .map(|folder| std::fs::read_dir(folder).unwrap())
        .into_iter()
        .flatten()
        .map(|file| file.unwrap().path());
    let source = String::from_iter(paths.filter_map(|path| std::fs::read_to_string(path).ok()));
    assert!(entries.contains(&0xE716));
    for address in entries {
        assert!(
            source.contains(&format!("entry ${address:04x}")),
            "{address:04X}"
        );
    }
}

#[test]
fn every_way_into_the_middle_of_a_routine_is_stopped() {
    // $E718 is the second instruction of the routine that prints, and $E717 an operand.
    for (source, address) in [
        ("jsr $e718", 0xE718),
        ("jmp $e718", 0xE718),
        ("jmp (to)\nto: word $e718", 0xE718),
        ("lda #$e7\npha\nlda #$17\npha\nrts", 0xE718),
        ("lda #$e7\npha\nlda #$17\npha\njmp $ffd2", 0xE718),
        ("lda #$e7\npha\nlda #$17\npha\nphp\nrti", 0xE717),
        (
            "lda #$18\nsta $0326\nlda #$e7\nsta $0327\njsr $ffd2",
            0xE718,
        ),
        ("lda #$32\nsta $0314\njmp $", 0xEA32),
    ] {
        assert_eq!(stop(source), Some(address), "{source}");
    }
    let machine = Machine::new(&Program::new(0x1000, vec![0x60], 0xE718));
    assert_eq!(machine.jammed_at(), Some(0xE718));
}

#[test]
fn handlers_return_and_chain_to_the_firmware() {
    let hook_all = "
        sei\nldx #31
        copy: lda $0314,x\nsta $c000,x\ndex\nbpl copy
        lda #<irq\nsta $0314\nlda #>irq\nsta $0315
        lda #<out\nsta $0326\nlda #>out\nsta $0327
        lda #<decode\nsta $028f\nlda #>decode\nsta $0290
        lda #$81\nsta $d01a\nlda #1\nsta $dc05\ncli
        again: lda #9\ntax\njsr $bdcd\njmp again
        irq: inc $d019\ninc $02\nlda $02\nlsr\nbcc chain\npla\ntay\npla\ntax\npla\nrti
        chain: jmp ($c000)
        out: jsr onward\nrts
        onward: jmp ($c012)
        decode: jmp $eb48";
    assert_eq!(stop(hook_all), None);
}

#[test]
fn the_ram_beneath_is_open_everywhere() {
    let source = "sei\nlda #$35\nsta $01\nlda #$60\nsta $e718\njsr $e718\njmp $";
    assert_eq!(stop(source), None);
}
