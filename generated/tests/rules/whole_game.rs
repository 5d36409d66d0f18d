//! From the title screen to the ending.

use std::collections::BTreeSet;

use ferric64_runtime::{Joystick, Script};

use crate::input::{FINISH, random_controls};
use crate::scene::*;

#[test]
fn a_script_with_no_pokes_wins_every_round_and_storm() {
    assert!(!FINISH.contains("poke"));
    let script = Script::parse(FINISH).unwrap();
    let mut scene = Scene { machine: machine() };
    let mut storms_after = BTreeSet::new();
    for frame in 0..script.frames() {
        script.apply(frame, &mut scene.machine);
        scene.run_frames(1);
        let is_hurt = scene.get("actor_state", DAB) == DYING;
        assert!(!is_hurt, "stale: run `cargo xtask suds --record`");
        if scene.get("in_storm", 0) != 0 && scene.get("meteor_records", 0) != 0 {
            storms_after.insert(scene.get("round", 0) + 1);
        }
    }
    assert_eq!(scene.get("round", 0), 16);
    assert_eq!(storms_after, [4, 8, 12, 16].into());
}

#[test]
fn the_rounds_bring_in_the_kinds_one_by_one() {
    let scene = Scene::title();
    let mut met = BTreeSet::new();
    for list in scene.read("round_lists", 0, 16 * 18).chunks(18) {
        let before = met.len();
        met.extend(list.chunks(3).map(|entry| entry[0] & 7));
        assert!(met.len() <= before + 1);
    }
    assert_eq!(met.len(), 8);
}

#[test]
fn left_alone_the_game_plays_itself_until_fire_is_pressed() {
    let mut scene = Scene::title();
    scene.run_until(|scene| scene.score(DAB) + scene.score(DOT) >= 100);
    assert_eq!(scene.score(2), 0, "the demo must not set the best score");
    scene.hold(Joystick::FIRE);
    scene.run_frames(10);
    assert_eq!(scene.get("in_demo", 0), 0);
    assert_eq!(scene.read("player_lives", 0, 2), [4, 0]);
}

#[test]
fn after_the_last_life_fire_goes_on_and_waiting_ends_the_game() {
    let mut over = Scene::room();
    over.set("player_lives", DAB, 1);
    over.enemy(WALKER, 32, FLOOR, RIGHT);
    over.run_frames(200);
    assert_eq!(over.get("actor_state", DAB), ABSENT);

    let mut again = over.clone();
    again.hold(Joystick::FIRE);
    again.run_frames(5);
    assert_eq!(again.get("player_lives", DAB), 4);

    over.run_until(|scene| scene.get("in_demo", 0) != 0);
}

/// Runs two shielded ducks at random, with every treat, and checks that no frame overruns.
fn assert_keeps_up(mut scene: Scene, keep_busy: impl Fn(&mut Scene)) {
    let mut random = fastrand::Rng::with_seed(2);
    scene.set("late_frames", 0, 0);
    scene.set("actor_state", DOT, ACTIVE);
    scene.place(DOT, 224, FLOOR);
    for frame in 0..600 {
        if frame % 12 == 0 {
            scene.machine.set_controls(random_controls(&mut random));
        }
        scene.write("player_shield", 0, &[255; 2]);
        scene.write("player_treats", 0, &[0x07; 2]);
        scene.set("seconds_left", 0, 0x15);
        keep_busy(&mut scene);
        scene.frame();
        assert_eq!(scene.get("late_frames", 0), 0, "at frame {frame}");
    }
}

#[test]
fn two_ducks_six_angry_enemies_and_ten_bubbles_hold_the_frame_rate() {
    for round in 12..=16 {
        let mut scene = Scene::title().start(round);
        scene.await_play();
        let keep_busy = |scene: &mut Scene| {
            scene.write("actor_state", ENEMY, &[ACTIVE; 6]);
            scene.write("actor_angry", ENEMY, &[1; 6]);
            for slot in 0..10 {
                if scene.get("bubble_state", slot) == 0 {
                    scene.set("bubble_state", slot, DRIFTING);
                    scene.set("bubble_timer", slot, 160);
                    scene.set("bubble_x", slot, 30 + 18 * slot as u8);
                    scene.set("bubble_y", slot, 180);
                }
            }
        };
        assert_keeps_up(scene, keep_busy);
    }
}

#[test]
fn a_full_sky_holds_the_frame_rate() {
    let keep_busy = |scene: &mut Scene| scene.set("meteor_timer", 0, 1);
    assert_keeps_up(Scene::storm(), keep_busy);
}
