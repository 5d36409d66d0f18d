//! Running a test program to its end. The crate of recompiled programs includes this file too.

use ferric64_runtime::{Machine, Output};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Plan {
    pub cycles: u64,
    pub draw: bool,
    /// Saves waiting for a program that can no longer pass.
    pub stop_at_jam: bool,
}

/// How a run ended. Every engine must give the same.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub exit_code: Option<u8>,
    /// The address and the opcode.
    pub jam: Option<(u16, u8)>,
    pub cycles: u64,
    pub state: u64,
    pub picture: Option<Vec<u8>>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub interpreted_cycles: u64,
}

pub fn run(machine: &mut Machine, plan: Plan) -> Run {
    machine.set_debug_exit(true);
    machine.set_output(match plan.draw {
        true => Output::Picture,
        false => Output::None,
    });
    let mut exit_code = None;
    while exit_code.is_none() && machine.cycles() < plan.cycles {
        exit_code = machine.run_frame().debug_exit();
        if plan.stop_at_jam && machine.jammed_at().is_some() {
            break;
        }
    }
    let ending = Ending {
        exit_code,
        jam: machine.jammed_at().map(|at| (at, machine.peek(at))),
        cycles: machine.cycles(),
        state: machine.state_hash(),
        picture: plan.draw.then(|| machine.picture().to_vec()),
    };
    Run {
        ending,
        interpreted_cycles: machine.interpreted_cycles(),
    }
}
