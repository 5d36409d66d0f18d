//! The squocket and the tutorial's mod, in the game.

use std::collections::BTreeSet;

use ferric64_runtime::Session;
use recompiled_suds::game::data::{MAP, ShotKind, State, actors, shots};

use crate::explain::explain;
use crate::replay::{run_to, session};
use crate::{Home, stdout};

/// In round 5, the actor that starts as the leftmost moth.
const MOTH: u8 = 2;

fn row(number: u8) -> actors::Row {
    actors::row(number).unwrap()
}

fn place(session: &Session, actor: u8) -> (u8, u8) {
    let machine = &session.machine;
    (row(actor).x().get(machine), row(actor).y().get(machine))
}

fn put(session: &mut Session, actor: u8, (x, y): (u8, u8)) {
    row(actor).x().set(&mut session.machine, x);
    row(actor).y().set(&mut session.machine, y);
}

/// The start of round 5, with one squocket and no other enemy.
fn alone_with_a_squocket(input: &str) -> Session {
    let home = Home::new();
    std::fs::write(home.path("in.input"), input).unwrap();
    let lines = explain(
        &home,
        "--mod squocket --round 5 --input in.input --record r.input",
    );
    let mut session = session(&home.path("r.input"), &["squocket"]);
    run_to(&mut session, lines[0].frame + 3);
    for other in MOTH + 1..8 {
        row(other).state().set(&mut session.machine, State::Absent);
    }
    session
}

fn runs_until(session: &mut Session, is_so: impl Fn(&Session) -> bool) -> bool {
    (0..600).any(|_| session.run_frame().debug_exit().is_none() && is_so(session))
}

#[test]
fn the_engines_agree_with_mods_on() {
    let home = Home::new();
    let lines = explain(
        &home,
        "--mod squocket --round 12 --player walking --record r.input",
    );
    assert!(
        lines
            .iter()
            .any(|line| line.why.iter().any(|why| why.starts_with("squocket swims")))
    );
    let both = "--mod squocket --mod shy --input r.input";
    home.json(&format!("run {both} --frames 300 --save-state s"));
    stdout(&mut home.game(&format!("verify {both} --load-state s --frames 150")));
    let state =
        |mods| home.json(&format!("run --input r.input --frames 450 {mods}"))["state"].clone();
    assert_eq!(state(""), state("--mod squocket"));
    assert_ne!(state(""), state("--mod shy"));
}

#[test]
fn a_squockets_mind_is_in_the_save_state() {
    let home = Home::new();
    explain(
        &home,
        "--round 12 --player walking --frames 600 --record r.input",
    );
    let run =
        |rest| home.json(&format!("run --mod squocket --input r.input {rest}"))["state"].clone();
    run("--frames 451 --save-state s");
    assert_eq!(
        run("--frames 149 --load-state s --engine interpreter"),
        run("--frames 600")
    );
}

#[test]
fn a_squocket_waits_and_then_comes_with_a_shape_of_its_own() {
    let mut session = alone_with_a_squocket("");
    let start = place(&session, MOTH);
    assert!(!runs_until(&mut session, |session| place(session, MOTH) != start));

    put(&mut session, MOTH, (90, 150));
    let mut pictures = BTreeSet::new();
    let killed = (0..600).any(|_| {
        session.run_frame();
        let shape = usize::from(row(MOTH).shape().get(&session.machine));
        pictures.insert(session.machine.ram()[0x4000 + 64 * shape..][..63].to_vec());
        row(0).state().get(&session.machine) == State::Dying
    });
    assert!(killed && pictures.len() > 8, "{}", pictures.len());
}

#[test]
fn a_squocket_fires_the_games_own_shot() {
    let mut session = alone_with_a_squocket("");
    // It fires only on the level, and the lowest ledges would turn it upward.
    session.machine.poke(MAP.0 + 20 * 32 + 2, &[0; 28]);
    put(&mut session, MOTH, (80, 192));
    assert!(runs_until(&mut session, |session| place(session, MOTH) != (80, 192)));
    put(&mut session, MOTH, (230, 192));
    let shot = shots::row(MOTH).unwrap().kind();
    let has_fired = |session: &Session| shot.get(&session.machine) == ShotKind::Squirt;
    assert!(runs_until(&mut session, has_fired));
}

#[test]
fn a_squocket_is_bubbled_and_burst_like_any_enemy() {
    let mut session = alone_with_a_squocket("100 joy2 fire\n106 joy2 none");
    let shot_at = session.machine.frame() + 97;
    run_to(&mut session, shot_at);
    let (x, y) = place(&session, 0);
    put(&mut session, MOTH, (x + 50, y));
    let is = |state| move |session: &Session| row(MOTH).state().get(&session.machine) == state;
    assert!(runs_until(&mut session, is(State::Trapped)));
    put(&mut session, MOTH, (x, y));
    assert!(runs_until(&mut session, is(State::Tumbling)));
    assert!(runs_until(&mut session, is(State::Loot)));
}

#[test]
fn the_tutorials_mod_is_the_one_in_the_guide_and_works() {
    let guide = include_str!("../../../docs/modding.md");
    assert!(guide.contains(include_str!("../../src/mods.rs")));

    let home = Home::new();
    let lines = explain(&home, "--mod shy --round 1 --record r.input");
    assert!(
        lines
            .iter()
            .any(|line| line.why == ["is watched, so freezes"])
    );
    let [mut shy, mut plain] = [&["shy"][..], &[]].map(|mods| session(&home.path("r.input"), mods));
    for (session, is_frozen) in [(&mut shy, true), (&mut plain, false)] {
        run_to(session, lines[0].frame);
        let start = place(session, 2);
        run_to(session, lines[0].frame + 100);
        assert_eq!(place(session, 2) == start, is_frozen);
    }
}
