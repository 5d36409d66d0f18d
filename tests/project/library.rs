//! The library, and the samples of `docs/library.md`.

#![allow(
    unused_variables,
    reason = "a sample shows how to get a value, and not what to do with it"
)]

type Outcome = Result<(), Box<dyn std::error::Error>>;

#[test]
fn the_page_shows_these_very_samples() {
    let bare = |code: &str| code.replace(|c: char| c.is_whitespace() || c == ',', "");
    let (page, tests) = (
        include_str!("../../docs/library.md"),
        bare(include_str!("library.rs")),
    );
    let samples = Vec::from_iter(page.split("```rust").skip(1));
    assert_eq!(samples.len(), 3);
    for sample in samples {
        let (sample, _) = sample.split_once("```").unwrap();
        assert!(tests.contains(&bare(sample)), "{sample}");
    }
}

#[test]
fn any_program_can_be_driven() -> Outcome {
    use ferric64::load::{LoadOptions, from_bytes};
    use ferric64_runtime::{Controls, Joystick, Machine, Output, PALETTE, Stop};

    let file = std::fs::read("games/suds/suds.prg")?;
    let mut machine = Machine::new(&from_bytes(&file, &LoadOptions::default())?);
    machine.set_output(Output::Picture);
    for _ in 0..60 {
        assert_eq!(machine.run_frame(), Stop::FrameEnd);
    }
    let [red, green, blue] = PALETTE[usize::from(machine.picture()[0])];

    let (title, mut idle) = (machine.snapshot(), machine.clone());
    machine.set_controls(Controls {
        joy2: Joystick::FIRE,
        ..Controls::default()
    });
    machine.run_frame();
    idle.run_frame();
    assert_ne!(machine.state_hash(), idle.state_hash());

    machine.restore(&title)?;
    assert_eq!(machine.frame(), 60);
    Ok(())
}

#[test]
fn a_recompiled_game_has_its_variables_by_name() -> Outcome {
    use ferric64_runtime::Session;
    use recompiled_suds::GAME;
    use recompiled_suds::game::data::{ROUND, actors, players};

    let mut game = Session::of(&GAME);
    game.add_mods(&["shy".to_owned()])?;
    game.run_frame();
    players::LIVES.set(&mut game.machine, 5);
    assert_eq!(players::LIVES.get(&game.machine), 5);
    let round = ROUND.get(&game.machine);
    let places = actors::rows().map(|actor| actor.x().get(&game.machine));
    Ok(())
}

#[test]
fn a_watcher_can_stop_a_run() {
    use std::ops::ControlFlow;

    use ferric64_runtime::watch::{Action, Watcher};
    use ferric64_runtime::{Machine, Program, Stop};

    // inx, stx $0400, jmp $1000
    let code = vec![0xE8, 0x8E, 0x00, 0x04, 0x4C, 0x00, 0x10];
    let mut machine = Machine::new(&Program::new(0x1000, code, 0x1000));
    let stop = machine.watch_frame(Watcher::Steps(&mut |step, _memory| match step.action {
        Action::Instruction(_, Some(operand)) if operand.new == 3 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    }));
    assert_eq!((stop, machine.ram()[0x0400]), (Stop::Watcher, 3));
}

#[test]
fn a_machine_fits_the_stack_that_windows_and_webassembly_give() {
    use ferric64_runtime::{Script, Session, verify};

    let verified = std::thread::Builder::new().stack_size(1 << 20).spawn(|| {
        let game = Session::of(&recompiled_suds::GAME);
        verify(game.machine.clone(), &Script::default(), 2).is_ok()
    });
    assert!(verified.unwrap().join().unwrap());
}
