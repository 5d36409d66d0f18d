//! `--port`, and `verify --port`.

use crate::commands::home_with_script;
use crate::stdout;

#[test]
fn the_port_is_checked_call_by_call() {
    let text = stdout(&mut home_with_script().game("verify --port --input in --frames 150 --json"));
    let report: serde_json::Value = serde_json::from_str(text.lines().last().unwrap()).unwrap();
    assert_eq!(report["differing"], 0);
    assert!(report["calls"].as_u64().unwrap() > 1000, "{report}");
    assert!(report["routines"].as_u64().unwrap() > 40, "{report}");
    let coverage = report["branch_coverage"].as_f64().unwrap();
    assert!((0.1..0.9).contains(&coverage), "{report}");
}

#[test]
fn the_port_follows_a_recording_without_being_held_to_its_state() {
    let home = home_with_script();
    stdout(&mut home.game("explain --input in --from 100 --frames 2 --record out"));
    let [exact, ported] = ["", "--port"].map(|flag| home.json(&format!("run --input out {flag}")));
    assert_eq!(exact["frames"], ported["frames"]);
    assert_ne!(exact["state"], ported["state"]);
    assert_eq!(ported["edited"], serde_json::json!([]));
}
