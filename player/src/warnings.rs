//! What the user should hear of a run.

use ferric64_runtime::{Machine, Roms};

/// What has gone wrong so far without stopping the machine.
pub fn warnings(machine: &Machine, roms: &Roms) -> Vec<String> {
    let drive = "the program sent a fast loader or other code to the disk drive, which cannot run \
                 it; if loading hangs, look for a release that is one file or a cartridge";
    let drive = machine.lacks_drive_code().then(|| drive.to_owned());
    let jam = machine
        .jammed_at()
        .map(|address| roms.explain_jam(address, machine.peek(address)));
    drive.into_iter().chain(jam).collect()
}
