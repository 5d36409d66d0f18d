//! How a run ended, for scripts.

use ferric64_runtime::Machine;
use serde_json::{Value, json};

/// What `run --json` prints, and a page's `replay` resolves to.
pub(crate) fn summary(machine: &Machine, seconds: f64) -> Value {
    json!({
        "frames": machine.frame(),
        "edited": Vec::from_iter(machine.edited()),
        "cycles": machine.cycles(),
        "interpreted_cycles": machine.interpreted_cycles(),
        "jammed_at": machine.jammed_at(),
        "seconds": seconds,
        "state": format!("{:016x}", machine.state_hash()),
    })
}
