//! How each of the eight kinds moves and shoots.

use crate::scene::*;

/// The calls on which an ascent that has been decided goes on.
fn ascent_calls(scene: &mut Scene) -> usize {
    let rises = std::iter::from_fn(|| (scene.get("actor_rise", ENEMY) > 0).then(|| scene.call()));
    rises.count()
}

/// A room in which `ENEMY` is below its target, on a ledge that ends at x = 128.
fn on_a_ledge(kind: u8, x: u8, wants_to_climb: bool) -> Scene {
    let mut scene = Scene::room();
    scene.perch_dab();
    scene.ledge(16, 2..16);
    scene.enemy(kind, x, 128, RIGHT);
    scene.set("actor_climbing", ENEMY, wants_to_climb.into());
    scene
}

#[test]
fn an_airborne_walker_drops() {
    let mut scene = Scene::room();
    scene.enemy(WALKER, 128, 180, RIGHT);
    let path = [(128, 184), (128, 188), (128, FLOOR), (130, FLOOR)];
    assert_eq!(scene.path(4), path);
}

#[test]
fn a_grounded_walker_advances_and_reverses_when_blocked() {
    for kind in [WALKER].into_iter().chain(ARMED) {
        let mut scene = Scene::room();
        scene.perch_dab();
        scene.wall(16);
        scene.enemy(kind, 114, FLOOR, RIGHT);
        let path = [116, 118, 120, 120, 118, 116].map(|x| (x, FLOOR));
        assert_eq!(scene.path(6), path, "kind {kind}");
    }
}

#[test]
fn a_climbing_walker_jumps_to_a_ledge_above_in_15_steps() {
    let mut scene = on_a_ledge(WALKER, 80, true);
    scene.ledge(12, 8..14);
    scene.call();
    assert_eq!(ascent_calls(&mut scene), 15);
    assert_eq!(scene.path(2), [(80, 96), (82, 96)]);
}

#[test]
fn a_climbing_walker_jumps_a_gap_in_15_steps() {
    let mut scene = on_a_ledge(WALKER, 122, true);
    scene.ledge(16, 20..30);
    scene.call();
    assert_eq!(ascent_calls(&mut scene), 15);
    let (x, y) = scene.path(12)[11];
    assert!(x > 160 && y == 128, "{x}, {y}");
}

#[test]
fn without_its_climb_flag_a_walker_passes_under_ledges_and_falls_down_gaps() {
    let mut scene = on_a_ledge(WALKER, 110, false);
    scene.ledge(12, 8..16);
    let path = scene.path(30);
    assert!(path.iter().all(|&(_, y)| y >= 128), "{path:?}");
    assert_eq!(path[29].1, FLOOR);
}

type Change = fn(&mut Scene);

/// How often a shot is prepared at Dab, who is ahead on the same ledge until `change` says else.
fn shot_chance(kind: u8, calls: u32, change: Change) -> f64 {
    let mut scene = Scene::room();
    scene.ledge(8, 2..6);
    scene.ledge(16, 2..30);
    let set_up = |scene: &mut Scene| {
        scene.place(DAB, 32, 128);
        scene.enemy(kind, 160, 128, LEFT);
        change(scene);
    };
    scene.chance(calls, set_up, |scene| scene.get("actor_windup", ENEMY) > 0)
}

#[test]
fn an_armed_walker_prepares_a_shot_on_a_quarter_of_its_calls() {
    for kind in ARMED {
        let chance = shot_chance(kind, 600, |_| ());
        assert!((0.20..0.30).contains(&chance), "kind {kind}: {chance}");
    }
    assert_eq!(shot_chance(WALKER, 60, |_| ()), 0.0);
}

#[test]
fn a_shot_needs_ground_no_earlier_shot_and_a_target_straight_ahead() {
    let hindrances: [(&str, Change); 5] = [
        ("airborne", |scene| scene.set("actor_rise", ENEMY, 3)),
        ("last shot in flight", |scene| {
            scene.set("shot_kind", ENEMY, 1);
            scene.set("shot_x", ENEMY, 128);
            scene.set("shot_y", ENEMY, 100);
        }),
        ("behind", |scene| scene.set("actor_heading", ENEMY, RIGHT)),
        ("higher", |scene| scene.place(DAB, 32, 64)),
        ("lower", |scene| scene.place(DAB, 32, FLOOR)),
    ];
    for kind in ARMED {
        for (name, hindrance) in hindrances {
            assert_eq!(shot_chance(kind, 60, hindrance), 0.0, "kind {kind}, {name}");
        }
    }
}

/// A scene in which a shot has just left `x` for the left wall.
fn shot_by(kind: u8, x: u8) -> Scene {
    let mut scene = Scene::room();
    scene.enemy(kind, x, FLOOR, LEFT);
    scene.set("actor_windup", ENEMY, 1);
    scene.call();
    scene.set("actor_state", ENEMY, ABSENT);
    scene
}

/// Each stretch of a shot's flight, as its step and how many calls it keeps to it.
fn flight(kind: u8, x: u8) -> Vec<(i16, usize)> {
    let mut scene = shot_by(kind, x);
    scene.perch_dab();
    let mut places = vec![scene.get("shot_x", ENEMY)];
    let in_flight = |scene: &mut Scene| {
        (scene.get("shot_kind", ENEMY) != 0).then(|| scene.get("shot_x", ENEMY))
    };
    places.extend(scene.watch(80, in_flight).into_iter().flatten());
    let steps = steps(places);
    let stretches = steps.chunk_by(PartialEq::eq);
    stretches.map(|same| (same[0], same.len())).collect()
}

#[test]
fn a_squirt_flies_straight_to_the_wall() {
    assert_eq!(flight(1, 140), [(-6, 19)]);
}

#[test]
fn lint_rebounds_from_the_wall() {
    assert_eq!(flight(5, 140), [(-4, 30), (0, 1), (4, 27)]);
}

#[test]
fn a_peg_comes_back() {
    assert_eq!(flight(6, 140), [(-4, 22), (4, 24)]);
}

#[test]
fn every_shot_kills() {
    for kind in ARMED {
        let mut scene = shot_by(kind, 100);
        scene.calls(20);
        assert_eq!(scene.get("actor_state", DAB), DYING, "kind {kind}");
    }
}

#[test]
fn a_hopper_moves_only_by_jumps() {
    let mut scene = Scene::room();
    scene.perch_dab();
    scene.enemy(HOPPER, 128, FLOOR, RIGHT);
    let path = scene.path(200);
    let moves: Vec<_> = path.windows(2).filter(|to| to[0].0 != to[1].0).collect();
    assert!(moves.len() > 100);
    assert!(moves.iter().all(|to| to[0].1 < FLOOR || to[1].1 < FLOOR));
}

#[test]
fn a_hopper_jumps_straight_up_given_its_flag_and_a_ledge_within_four_rows() {
    for (wants_to_climb, rows, goes_up) in [
        (true, 4, true),
        (true, 2, true),
        (true, 5, false),
        (false, 4, false),
    ] {
        let mut scene = on_a_ledge(HOPPER, 80, wants_to_climb);
        scene.ledge(16 - rows, 8..14);
        let path = scene.path(24);
        let is_vertical = path.iter().all(|&(x, _)| x == 80);
        let has_arrived = usize::from(path[23].1) <= 8 * (16 - rows);
        assert_eq!([is_vertical, has_arrived], [goes_up; 2], "{path:?}");
    }
}

#[test]
fn a_hopper_now_and_then_turns_to_its_target() {
    let turns = |heading| {
        let set_up = |scene: &mut Scene| {
            scene.enemy(HOPPER, 128, FLOOR, heading);
            scene.set("actor_windup", ENEMY, 4);
        };
        let has_turned = |scene: &Scene| scene.get("actor_heading", ENEMY) != heading;
        Scene::room().chance(300, set_up, has_turned)
    };
    assert!((0.15..0.35).contains(&turns(RIGHT)));
    assert_eq!(turns(LEFT), 0.0);
}

#[test]
fn flyers_move_on_every_call_and_bounce_off_walls_floors_and_ceilings() {
    for (kind, dy) in [(3, 1), (4, 2)] {
        let mut scene = Scene::room();
        scene.ledge(16, 2..30);
        scene.ledge(6, 2..30);
        scene.wall(20);
        scene.enemy(kind, 100, 100, RIGHT);
        let (xs, ys): (Vec<_>, Vec<_>) = scene.path(300).into_iter().unzip();
        let span = |all: &[u8]| (*all.iter().min().unwrap(), *all.iter().max().unwrap());
        assert_eq!(span(&xs), (24, 152), "kind {kind}");
        let (top, bottom) = span(&ys);
        assert!((71..=72).contains(&top) && bottom == 128, "{top}, {bottom}");
        assert!(steps(xs).iter().all(|step| step.abs() == 2));
        assert!(steps(ys).iter().all(|step| step.abs() == dy));
    }
}

#[test]
fn a_dropper_is_a_walker_of_4_pixels_a_call() {
    let mut scene = on_a_ledge(DROPPER, 60, true);
    scene.ledge(12, 9..14);
    assert_eq!(scene.path(4), [64, 68, 72, 72].map(|x| (x, 128)));
    assert_eq!(ascent_calls(&mut scene), 15);
}

fn bolt_chance(calls: u32, y: u8, reload: u8) -> f64 {
    let set_up = |scene: &mut Scene| {
        scene.enemy(DROPPER, 80, y, RIGHT);
        scene.set("actor_reload", ENEMY, reload);
    };
    let has_dropped = |scene: &Scene| scene.get("shot_kind", ENEMY) != 0;
    on_a_ledge(DROPPER, 80, false).chance(calls, set_up, has_dropped)
}

#[test]
fn grounded_and_reloaded_a_dropper_lets_a_bolt_go_on_one_call_in_twenty() {
    let chance = bolt_chance(2000, 128, 0);
    assert!((0.035..0.065).contains(&chance), "{chance}");
    assert_eq!(bolt_chance(200, 100, 0), 0.0);
    assert_eq!(bolt_chance(200, 128, 1), 0.0);
}

#[test]
fn a_bolt_falls_through_ledges_onto_a_player() {
    let mut scene = Scene::room();
    scene.ledge(8, 2..30);
    scene.ledge(16, 2..30);
    scene.enemy(DROPPER, 128, 64, RIGHT);
    scene.run_until(|scene| scene.get("shot_kind", ENEMY) != 0);
    scene.settle();
    scene.place(DAB, scene.get("shot_x", ENEMY), FLOOR);
    scene.calls(28);
    assert_eq!(scene.get("actor_state", DAB), ACTIVE);
    scene.calls(4);
    assert_eq!(scene.get("actor_state", DAB), DYING);
}
