//! The commands that need no display.

use std::fs;

use crate::{Home, stdout};

const START_AND_WALK: &str = "40 joy2 fire\n50 joy2 right\n299 joy2 none";

pub fn home_with_script() -> Home {
    let home = Home::new();
    fs::write(home.path("in"), START_AND_WALK).unwrap();
    home
}

#[test]
fn a_state_goes_on_alike_in_every_engine() {
    let home = home_with_script();
    let unbroken = home.json("run --input in");
    assert_eq!(unbroken["frames"], 300);
    home.json("run --input in --frames 250 --save-state s");
    for engine in ["recompiled", "interpreter", "reference"] {
        let rest = home.json(&format!("run --input in --load-state s --engine {engine}"));
        assert_eq!(rest["state"], unbroken["state"], "{engine}");
    }
}

#[test]
fn bench_gives_a_ratio_for_each_output() {
    let report = Home::new().json("bench --frames 5 --rounds 1");
    let rows = report["results"].as_array().unwrap();
    let outputs = Vec::from_iter(rows.iter().map(|row| &row["output"]));
    assert_eq!(outputs, ["none", "picture", "all"]);
    assert!(rows.iter().all(|row| row["speedup"].as_f64() > Some(0.0)));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_and_shows_that_it_works() {
    let home = home_with_script();
    let printed = stdout(home.game("--input in").env_remove("DISPLAY"));
    assert!(printed.starts_with("No window: "), "{printed}");
    assert!(printed.contains("natively"), "{printed}");
    assert!(printed.contains("| interpreter |"), "{printed}");

    home.json("run --input in --screenshot s.png");
    let [demo, run] = ["ferric64/suds/demo.png", "s.png"].map(|name| fs::read(home.path(name)));
    assert!(demo.unwrap() == run.unwrap());
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_there_is_nothing_to_record() {
    let home = Home::new();
    let output = home.game("--record out").env_remove("DISPLAY").output();
    assert_eq!(output.unwrap().status.code(), Some(2));
    assert!(!home.path("out").exists());
}

#[test]
fn a_recording_holds_its_mods_and_all_of_its_input() {
    let home = home_with_script();
    stdout(&mut home.game("explain --mod shy --input in --from 200 --frames 2 --record out"));
    let modded = home.json("run --mod shy --input in");
    assert_eq!(home.json("run --input out")["state"], modded["state"]);
    assert_ne!(home.json("run --input in")["state"], modded["state"]);

    let edited = fs::read_to_string(home.path("out"))
        .unwrap()
        .replace("right", "left");
    fs::write(home.path("out"), edited).unwrap();
    let verified = home.game("verify --input out").output().unwrap();
    assert_eq!(verified.status.code(), Some(1));
    assert!(verified.stderr.starts_with(b"the replay departs"));
}
