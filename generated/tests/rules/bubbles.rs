//! The ducks, their bubbles, and what bursting an enemy brings.

use ferric64_runtime::Joystick;

use crate::scene::*;

const WAND: u8 = 6;
const BOOTS: u8 = 7;
const BATH_BOMB: u8 = 8;
const FIZZ: u8 = 9;

#[test]
fn a_duck_jumps_up_through_a_ledge_and_drops_down_through_it() {
    let mut scene = Scene::room();
    scene.ledge(20, 2..10);
    for (stick, y) in [(Joystick::UP, 160), (Joystick::DOWN, FLOOR)] {
        scene.hold(stick);
        scene.call();
        scene.hold(Joystick::NONE);
        scene.calls(20);
        assert_eq!(scene.position(DAB), (32, y));
    }
}

/// Where Dab's one bubble is on each call of its life.
fn blow(scene: &mut Scene) -> Vec<(u8, u8)> {
    scene.hold(Joystick::FIRE);
    scene.call();
    scene.hold(Joystick::NONE);
    let slot = usize::from(scene.get("newest_bubble", 0));
    let place = |scene: &mut Scene| {
        let place = (scene.get("bubble_x", slot), scene.get("bubble_y", slot));
        (scene.get("bubble_state", slot) != 0).then_some(place)
    };
    scene.watch(200, place).into_iter().flatten().collect()
}

#[test]
fn a_bubble_shoots_forward_drifts_to_the_ceiling_and_pops() {
    let path = blow(&mut Scene::room());
    assert_eq!(path[5..8], [(88, FLOOR), (96, FLOOR), (96, FLOOR - 2)]);
    assert_eq!(path.len(), 170);
    assert!(path[169].1 <= 40);
}

#[test]
fn a_duck_bounces_on_a_bubble_if_it_holds_up_and_else_pops_it() {
    for (stick, bounces) in [(Joystick::UP, true), (Joystick::NONE, false)] {
        let mut scene = Scene::room();
        scene.place(DAB, 128, 101);
        scene.bubble(DRIFTING, 128, 130, 100);
        scene.hold(stick);
        scene.calls(12);
        assert_eq!(scene.get("actor_y", DAB) < 101, bounces);
        assert_eq!(scene.get("bubble_state", 0) == DRIFTING, bounces);
    }
}

/// Dab, in the air, touches the first of a row of trapped enemies.
fn burst(enemies: u8, is_first_of_round: bool) -> Scene {
    let mut scene = Scene::room();
    scene.set("treat_due", 0, is_first_of_round.into());
    scene.place(DAB, 100, 100);
    for n in 0..enemies {
        let enemy = ENEMY + usize::from(n);
        scene.set("actor_state", enemy, TRAPPED);
        scene.set("actor_timer", enemy, 100);
        scene.place(enemy, 100 + 20 * n, 100);
    }
    scene.call();
    scene
}

#[test]
fn a_burst_enemy_lands_as_loot_which_scores_when_collected() {
    let mut scene = burst(1, false);
    assert_eq!(scene.get("actor_state", ENEMY), TUMBLING);
    scene.calls(60);
    assert_eq!(scene.get("actor_state", ENEMY), LOOT);
    assert_eq!(scene.score(DAB), 100);
    scene.place(DAB, scene.get("actor_x", ENEMY), FLOOR);
    scene.calls(25);
    assert_eq!(scene.get("actor_state", ENEMY), ABSENT);
    assert_eq!(scene.score(DAB), 200);
}

#[test]
fn neighbours_burst_in_a_chain_each_worth_more() {
    let scene = burst(4, false);
    assert_eq!(scene.read("actor_loot", ENEMY, 4), [0, 1, 2, 3]);
    assert_eq!(scene.score(DAB), 100 + 200 + 300 + 500);
}

#[test]
fn the_first_enemy_burst_in_a_round_leaves_a_treat() {
    assert_eq!(Scene::title().start(2).get("treat_due", 0), 1);
    assert_eq!(burst(2, true).read("actor_loot", ENEMY, 2), [WAND, 1]);
}

fn give(scene: &mut Scene, loot: u8) {
    let (actor, (x, y)) = (ENEMY + 1, scene.position(DAB));
    scene.set("actor_state", actor, LOOT);
    scene.set("actor_loot", actor, loot);
    scene.place(actor, x, y);
    scene.call();
}

#[test]
fn each_treat_improves_one_thing() {
    let abilities = |loot| {
        let mut scene = Scene::room();
        give(&mut scene, loot);
        let path = blow(&mut scene.clone());
        let range = path.iter().find(|(_, y)| *y < FLOOR).unwrap().0 - 32;
        for stick in [Joystick::RIGHT, Joystick::FIRE] {
            scene.hold(stick);
            scene.calls(20);
        }
        let states = scene.read("bubble_state", 0, 10).iter();
        let blown = states.filter(|&&state| state != 0).count();
        (range, scene.get("actor_x", DAB) - 32, blown)
    };
    assert_eq!(abilities(0), (64, 60, 3));
    assert_eq!(abilities(WAND), (104, 60, 3));
    assert_eq!(abilities(BOOTS), (64, 80, 3));
    assert_eq!(abilities(FIZZ), (64, 60, 4));
}

#[test]
fn a_bath_bomb_traps_every_free_enemy() {
    let mut scene = Scene::room();
    scene.enemy(WALKER, 200, FLOOR, RIGHT);
    give(&mut scene, BATH_BOMB);
    assert_eq!(scene.get("actor_state", ENEMY), TRAPPED);
    assert_eq!(scene.get("actor_state", 7), TRAPPED);
}

#[test]
fn a_duck_that_dies_returns_shielded_and_without_its_treats() {
    let mut scene = Scene::room();
    give(&mut scene, WAND);
    scene.enemy(WALKER, 32, FLOOR, RIGHT);
    scene.calls(45);
    scene.enemy(WALKER, 32, FLOOR, RIGHT);
    scene.calls(5);
    assert_eq!(scene.get("actor_state", DAB), ACTIVE);
    assert_eq!(scene.get("player_lives", DAB), 3);
    assert_eq!(scene.get("player_treats", DAB), 0);
}

#[test]
fn scores_carry_in_decimal_and_10000_points_earn_a_life() {
    let mut scene = Scene::room();
    scene.set("score_low", DAB, 0x95);
    scene.set("score_middle", DAB, 0x09);
    give(&mut scene, 0);
    let best = 2;
    assert_eq!([scene.score(DAB), scene.score(best)], [10_050; 2]);
    assert_eq!(scene.get("player_lives", DAB), 5);
}
