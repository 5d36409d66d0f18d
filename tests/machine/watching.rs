//! What a watcher of steps is told, on a whole game.

use std::ops::ControlFlow;

use ferric64_runtime::isa::{Access, Mnemonic};
use ferric64_runtime::watch::{Action, Watcher};
use ferric64_runtime::{Script, Session};
use recompiled_suds::GAME;

#[test]
fn a_watcher_misses_no_step_and_changes_nothing() {
    let mut plain = Session::of(&GAME);
    plain.follow(&Script::parse(GAME.demo).unwrap());
    let Session {
        mut machine, input, ..
    } = plain.clone();
    let (mut registers, mut cycle, mut chip_reads) = (machine.registers(), 0, 0);
    for frame in 0..300 {
        input.apply(frame, &mut machine);
        let mut ram = *machine.ram();
        machine.watch_frame(Watcher::Steps(&mut |step, _| {
            assert_eq!(std::mem::replace(&mut registers, step.after), step.before);
            assert!(std::mem::replace(&mut cycle, step.cycle) < step.cycle);
            let Action::Instruction(instruction, Some(operand)) = step.action else {
                return ControlFlow::Continue(());
            };
            match instruction.mnemonic() {
                Mnemonic::Lda => assert_eq!(operand.old, step.after.a),
                Mnemonic::Sta if operand.address > 1 => assert_eq!(operand.new, step.after.a),
                _ => {}
            }
            if let 0x0002..0x0100 | 0x0200..0xA000 = operand.address {
                let byte = &mut ram[usize::from(operand.address)];
                assert_eq!(std::mem::replace(byte, operand.new), operand.old);
            }
            chip_reads +=
                u32::from(operand.address >> 12 == 0xD && instruction.access() == Access::Read);
            ControlFlow::Continue(())
        }));
        plain.run_frame();
        assert_eq!(cycle, machine.cycles());
        assert_eq!(
            machine.state_hash(),
            plain.machine.state_hash(),
            "frame {frame}"
        );
    }
    assert!(chip_reads > 0);
}
