//! What the user should hear of a run.

use ferric64_runtime::{Machine, Roms};

/// What has gone wrong so far without stopping the machine.
pub fn warnings(machine: &Machine, roms: &Roms) -> Vec<String> {
    let unrun = "the program sent a fast loader or other code to a drive that cannot run it: a \
                 1571 or 1581, or the drive of a state or recording of 0.1.0; if loading hangs, start a \
                 D64 release afresh";
    let unrun = machine.lacks_drive_code().then(|| unrun.to_owned());
    let drive = unrun.or(machine.drive_fault().map(|fault| fault.to_string()));
    let jam = machine
        .jammed_at()
        .map(|address| roms.explain_jam(address, machine.peek(address)));
    drive.into_iter().chain(jam).collect()
}
