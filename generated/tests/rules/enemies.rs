//! What holds for every kind of enemy: round lists, calls, chase, contact and anger.

use std::collections::BTreeSet;

use crate::scene::*;

/// Round 1, with this list of kind, column, row, heading and wait.
fn listed(enemies: &[[u8; 5]]) -> Scene {
    let mut scene = Scene::title();
    scene.write("round_lists", 0, &[0; 18]);
    for (index, [kind, column, row, heading, wait]) in enemies.iter().enumerate() {
        let entry = [column << 3 | kind, row << 3 | heading, *wait];
        scene.write("round_lists", 3 * index, &entry);
    }
    scene.start(1)
}

#[test]
fn a_round_lists_each_enemy_in_three_bytes() {
    let scene = listed(&[[5, 9, 12, LEFT, 30], [2, 20, 16, RIGHT, 70]]);
    assert_eq!(scene.read("actor_kind", ENEMY, 2), [5, 2]);
    assert_eq!(scene.read("actor_x", ENEMY, 2), [72, 160]);
    assert_eq!(scene.read("actor_y", ENEMY, 2), [96, 128]);
    assert_eq!(scene.read("actor_heading", ENEMY, 2), [LEFT, RIGHT]);
    assert_eq!(scene.read("actor_timer", ENEMY, 2), [30, 70]);
    assert_eq!(scene.read("actor_state", ENEMY + 2, 4), [ABSENT; 4]);
}

#[test]
fn a_round_has_at_most_six_enemies() {
    let scene = listed(&[[4, 9, 12, LEFT, 30]; 7]);
    assert_eq!(scene.read("actor_state", ENEMY, 6), [WAITING; 6]);
    // A seventh would run over into Dab's entry of the next array.
    assert_eq!(scene.position(DAB), (32, FLOOR));
    assert_eq!(scene.get("actor_kind", DAB), 0);
}

#[test]
fn an_enemy_stands_still_until_its_wait_is_over() {
    let mut scene = listed(&[[WALKER, 16, 12, RIGHT, 20]]);
    scene.await_play();
    let left = usize::from(scene.get("actor_timer", ENEMY));
    let path = scene.path(left + 2);
    assert!(left >= 19);
    assert_eq!(path[left..], [(128, 96), (130, 96)]);
}

#[test]
fn the_kind_selects_the_picture() {
    let picture = |kind| {
        let mut scene = Scene::room();
        scene.enemy(kind, 128, FLOOR, RIGHT);
        scene.call();
        let shape = usize::from(scene.get("sprite_shape", ENEMY));
        scene.read("screen_a", 64 * shape, 63).to_vec()
    };
    assert_eq!((0..8).map(picture).collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn routines_run_on_alternate_frames() {
    let mut scene = Scene::room();
    scene.enemy(WALKER, 100, FLOOR, RIGHT);
    let places = [(); 6].map(|()| {
        scene.frame();
        scene.get("actor_x", ENEMY)
    });
    assert_eq!(places, [102, 102, 104, 104, 106, 106]);
}

#[test]
fn enemies_share_the_players_out_as_targets() {
    let scene = listed(&[[WALKER, 16, 12, RIGHT, 20]; 4]);
    assert_eq!(scene.read("actor_target", ENEMY, 4), [0, 1, 0, 1]);
}

#[test]
fn an_enemy_wants_to_climb_only_while_lower_than_its_own_target() {
    let climbs = |target: usize, dot_y| {
        let mut scene = Scene::room();
        scene.perch_dab();
        scene.ledge(12, 2..30);
        scene.set("actor_state", DOT, ACTIVE);
        scene.place(DOT, 32, dot_y);
        scene.enemy(WALKER, 128, 96, RIGHT);
        scene.set("actor_target", ENEMY, target as u8);
        scene.set("actor_climbing", ENEMY, 1);
        scene.call();
        scene.get("actor_climbing", ENEMY) != 0
    };
    assert!(climbs(DAB, FLOOR));
    assert!(!climbs(DOT, FLOOR));
    assert!(!climbs(DOT, 96));
}

#[test]
fn the_climb_flag_toggles_after_the_kinds_period_and_0_to_31_calls_more() {
    for (kind, period) in [(0, 40), (1, 32), (2, 16), (5, 28), (6, 24), (7, 20)] {
        let mut scene = Scene::room();
        scene.perch_dab();
        scene.enemy(kind, 128, FLOOR, RIGHT);
        scene.set("actor_chase_timer", ENEMY, 1);
        let flags = scene.watch(500, |scene| scene.get("actor_climbing", ENEMY));
        let mut spells: Vec<_> = flags.chunk_by(PartialEq::eq).map(<[u8]>::len).collect();
        spells.pop();
        let is_in_range = |calls| (period..=period + 31).contains(calls);
        assert!(spells.iter().all(is_in_range), "kind {kind}: {spells:?}");
        let is_drawn_anew = BTreeSet::from_iter(&spells).len() > 3;
        assert!(is_drawn_anew, "kind {kind}: {spells:?}");
    }
}

/// Offsets at the edge of a reach, and just beyond it, with whether they are within.
fn around(reach: i8) -> impl Iterator<Item = (i8, i8, bool)> {
    let corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
    corners.flat_map(move |(x, y)| {
        let (near, far) = (reach, reach + 1);
        [(near, near, true), (far, near, false), (near, far, false)]
            .map(|(dx, dy, is_within)| (dx * x, dy * y, is_within))
    })
}

#[test]
fn within_12_pixels_a_player_dies() {
    for (dx, dy, dies) in around(12) {
        let mut scene = Scene::room();
        scene.ledge(12, 2..30);
        scene.place(DAB, 128, 96);
        let (x, y) = (128u8.wrapping_add_signed(dx), 96u8.wrapping_add_signed(dy));
        // One that is preparing a shot stays where it is put.
        scene.enemy(ARMED[0], x, y, RIGHT);
        scene.set("actor_windup", ENEMY, 8);
        scene.call();
        assert_eq!(scene.get("actor_state", DAB) == DYING, dies, "{dx}, {dy}");
        assert_eq!(scene.get("player_lives", DAB), 4 - u8::from(dies));
    }
}

#[test]
fn within_16_pixels_a_bubble_catches() {
    for (dx, dy, catches) in around(16) {
        let mut scene = Scene::room();
        let (x, y) = (128u8.wrapping_add_signed(dx), 96u8.wrapping_add_signed(dy));
        scene.enemy(ARMED[0], x, y, RIGHT);
        scene.set("actor_windup", ENEMY, 8);
        scene.bubble(BLOWN, 120, 96, 5);
        scene.call();
        let is_caught = scene.get("actor_state", ENEMY) == TRAPPED;
        assert_eq!(is_caught, catches, "{dx}, {dy}");
    }
}

#[test]
fn when_the_time_is_up_all_enemies_turn_angry() {
    let mut scene = listed(&[[WALKER, 16, 12, RIGHT, 255]; 6]);
    scene.await_play();
    scene.set("seconds_left", 0, 1);
    scene.run_until(|scene| scene.get("seconds_left", 0) == 0);
    assert_eq!(scene.read("actor_angry", ENEMY, 6), [0; 6]);
    scene.run_frames(70);
    assert_eq!(scene.read("actor_angry", ENEMY, 6), [1; 6]);
}

#[test]
fn one_that_breaks_out_of_its_bubble_is_angry() {
    let mut scene = Scene::room();
    scene.enemy(WALKER, 128, FLOOR, RIGHT);
    scene.bubble(BLOWN, 120, FLOOR, 5);
    scene.calls(250);
    assert_eq!(scene.get("actor_state", ENEMY), TRAPPED);
    assert_eq!(scene.get("actor_angry", ENEMY), 0);
    scene.call();
    assert_eq!(scene.get("actor_state", ENEMY), ACTIVE);
    assert_eq!(scene.get("actor_angry", ENEMY), 1);
}

#[test]
fn an_angry_enemy_gets_an_extra_call_on_every_second_pass() {
    let mut scene = Scene::room();
    scene.enemy(WALKER, 100, FLOOR, RIGHT);
    scene.set("actor_angry", ENEMY, 1);
    let steps = steps(scene.path(9).into_iter().map(|(x, _)| x));
    let alternate = [[2, 4].repeat(4), [4, 2].repeat(4)];
    assert!(alternate.contains(&steps), "{steps:?}");
}
