//! Looking into the built game, by its own names.

use std::fs;

use serde_json::{Value, json};

use crate::commands::home_with_script;
use crate::{Home, stdout};

/// The player starts a game, and stands until an enemy comes.
const DYING: &str = "40 joy2 fire\n50 joy2 none\n1199 joy2 none\n";

fn home(script: &str) -> Home {
    let home = Home::new();
    fs::write(home.path("in"), script).unwrap();
    home
}

fn lines(home: &Home, arguments: &str) -> Vec<Value> {
    let text = stdout(&mut home.game(&format!("{arguments} --input in --json")));
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_lost_life_is_found_watched_and_explained() {
    let home = home(DYING);
    let lost = &lines(&home, "watch players.lives --from 100")[0];
    assert_eq!((&lost["old"], &lost["new"]), (&json!(4), &json!(3)));
    assert_eq!(lost["routine"], "hurt_player");
    let found = lines(&home, "find --values 300=4,500=3");
    assert_eq!(found[0]["address"], lost["address"]);

    let told = lines(&home, "explain --routine hurt_player --from 300");
    assert_eq!(told[0]["frame"], lost["frame"]);
}

#[test]
fn a_routine_outside_the_actors_turns_is_explained_too() {
    let told = lines(&home(DYING), "explain --routine admit_player --from 0");
    let stack = told[0]["stack"].as_array().unwrap();
    assert_eq!(told[0]["frame"], 40);
    assert_eq!(stack.last().unwrap(), "admit_player");
}

#[test]
fn a_freeze_holds_in_every_engine_and_through_a_save_state() {
    let home = home(&format!(
        "{DYING}100 freeze round 5\n120 thaw round\n130 poke round 2"
    ));
    let round = lines(&home, "watch round --frames 131");
    let address = round[0]["address"].as_u64().unwrap() as usize;
    let after = |arguments: &str| {
        let state = home.json(&format!("run --dump-ram ram {arguments}"))["state"].clone();
        (state, fs::read(home.path("ram")).unwrap()[address])
    };
    let unbroken = after("--input in --frames 140");
    assert_eq!(unbroken.1, 2);
    after("--input in --frames 110 --save-state s");
    for engine in ["recompiled", "interpreter", "reference"] {
        let rest = after(&format!(
            "--input in --load-state s --frames 30 --engine {engine}"
        ));
        assert_eq!(rest, unbroken, "{engine}");
    }
    fs::write(home.path("later"), "115 poke round 1").unwrap();
    assert_eq!(after("--input later --load-state s --frames 30").1, 5);
}

#[test]
fn diff_tells_where_a_mod_first_departs() {
    let home = home(DYING);
    let departure = &lines(&home, "diff --mod shy")[0];
    let changes = departure["changes"].as_object().unwrap();
    assert!(
        changes.keys().any(|name| name.starts_with("actor")),
        "{departure}"
    );
    let before = format!("diff --mod shy --frames {}", departure["frame"]);
    assert_eq!(lines(&home, &before)[0]["frame"], Value::Null);

    let refused = home_with_script().game("diff").output().unwrap();
    assert_eq!(refused.status.code(), Some(2));
}

#[test]
fn a_routines_label_is_no_variable() {
    let atlas: Value = serde_json::from_str(recompiled_suds::GAME.atlas).unwrap();
    let mut variables = atlas["data"].as_object().unwrap().values();
    assert!(variables.clone().any(|named| named[0] == "round"));
    assert!(!variables.any(|named| named[0] == "draw_lives"));
}
