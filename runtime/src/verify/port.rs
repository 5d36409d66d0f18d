//! Holds each call of each function of the port against the 6502.

use crate::exec::port::{Checker, Findings, Role};
use crate::machine::Machine;
use crate::script::Script;

/// Runs `frames` frames of `script` twice, and calls `each_frame` for every frame of both.
///
/// First the 6502 plays, and each function is tried on a copy whenever its routine is entered, up
/// to its first wait. If none differs, the port plays, and is compared through its waits as well.
pub fn verify_port(
    machine: &Machine,
    script: &Script,
    frames: u64,
    each_frame: impl Fn(),
) -> Findings {
    let pass = |role: Role, checker: Checker| {
        let mut machine = machine.clone();
        machine.check_port(role, checker);
        for _ in 0..frames {
            each_frame();
            script.apply(machine.frame(), &mut machine);
            machine.run_frame();
        }
        machine.findings()
    };
    match pass(Role::Try, Checker::default()) {
        (checker, findings) if findings.differing == 0 => pass(Role::Run, checker).1,
        (_, findings) => findings,
    }
}
