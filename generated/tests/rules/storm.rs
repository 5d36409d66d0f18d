//! The meteor storm: its table, its records, its one loop and its one collision routine.

use std::collections::BTreeSet;

use ferric64_runtime::{Joystick, Output, WIDTH};

use crate::scene::*;

const LARGE: u8 = 1;
const SMALL: u8 = 2;
const SMART_BOMB: u8 = 3;
const EXPLOSION: u8 = 4;

// Offsets in a record. The row starts at 1.
const DX: usize = 4;
const DY: usize = 5;
const SCORE: usize = 6;
const WIDTH_FIELD: usize = 7;
const HEIGHT_FIELD: usize = 8;
const COLOUR: usize = 9;

impl Scene {
    fn row(&self, kind: u8) -> &[u8] {
        self.read("meteor_types", 9 * usize::from(kind - 1), 9)
    }

    fn record(&self, slot: usize) -> &[u8] {
        self.read("meteor_records", 10 * slot, 10)
    }

    fn set_field(&mut self, slot: usize, field: usize, value: u8) {
        self.set("meteor_records", 10 * slot + field, value);
    }

    fn meteor(&mut self, slot: usize, kind: u8, x: u8, y: u8) {
        let record = [&[kind], self.row(kind)].concat();
        self.write("meteor_records", 10 * slot, &record);
        self.set("meteor_shape", slot, record[1]);
        self.set("meteor_x", slot, x);
        self.set("meteor_y", slot, y);
    }

    fn meteor_position(&self, slot: usize) -> (u8, u8) {
        (self.get("meteor_x", slot), self.get("meteor_y", slot))
    }

    /// Lets the game start a meteor in an empty sky, and returns its record.
    fn rain_one(&mut self) -> Vec<u8> {
        self.write("meteor_records", 0, &[0; 100]);
        self.set("meteor_timer", 0, 1);
        self.call_with_rain();
        self.record(0).to_vec()
    }
}

#[test]
fn the_table_has_four_types_of_nine_bytes() {
    // Patterns, dx, dy, score in tens, width, height.
    let figures = [
        [4, 0, 2, 2, 18, 18],
        [1, 1, 3, 3, 12, 10],
        [1, 2, 3, 6, 12, 12],
        [4, 0, 0, 0, 0, 0],
    ];
    let scene = Scene::storm();
    for (kind, figures) in (1..).zip(figures) {
        let row = scene.row(kind);
        assert_eq!(row[2..8], figures);
        assert_eq!(row[1] - row[0] + 1, row[2]);
    }
    assert_eq!(scene.row(5), [0; 9]);
}

#[test]
fn a_record_is_its_type_and_a_copy_of_the_row_with_a_random_sign_for_dx() {
    let mut scene = Scene::storm();
    let table = scene.read("meteor_types", 0, 72).to_vec();
    let mut seen = BTreeSet::new();
    for _ in 0..100 {
        let mut record = scene.rain_one();
        let dx = record[DX] as i8;
        seen.insert((record[0], dx));
        record[DX] = dx.unsigned_abs();
        assert_eq!(&record[1..], scene.row(record[0]));
    }
    assert_eq!(seen, [(1, 0), (2, -1), (2, 1), (3, -2), (3, 2)].into());
    assert_eq!(scene.read("meteor_types", 0, 72), table);
}

#[test]
fn the_records_are_cleared_when_a_storm_starts() {
    let mut scene = Scene::title().start(4);
    scene.write("meteor_records", 0, &[1; 100]);
    scene.skip_to_storm();
    scene.settle();
    assert_eq!(scene.read("meteor_records", 0, 100), [0; 100]);
}

#[test]
fn one_loop_moves_all_ten_by_their_own_dx_and_dy() {
    let mut scene = Scene::storm();
    for slot in 0..10u8 {
        scene.meteor(slot.into(), SMALL, 128, 20);
        scene.set_field(slot.into(), DX, slot.wrapping_sub(5));
        scene.set_field(slot.into(), DY, slot);
    }
    scene.calls(3);
    for slot in 0..10u8 {
        let place = (113 + 3 * slot, 20 + 3 * slot);
        assert_eq!(scene.meteor_position(slot.into()), place);
    }
}

#[test]
fn a_full_sky_takes_no_more() {
    let mut scene = Scene::storm();
    (0..10).for_each(|slot| scene.meteor(slot, LARGE, 128, 20));
    scene.set("meteor_timer", 0, 1);
    scene.call_with_rain();
    assert!((0..10).all(|slot| scene.meteor_position(slot) == (128, 22)));
}

#[test]
fn the_height_finds_the_ground() {
    for height in [10, 18, 30] {
        let mut scene = Scene::storm();
        scene.meteor(0, LARGE, 128, FLOOR - height - 4);
        scene.set_field(0, HEIGHT_FIELD, height);
        assert_eq!(scene.watch(2, |s| s.record(0)[0]), [LARGE, EXPLOSION]);
        assert_eq!(scene.score(DAB), 0);
    }
}

/// A meteor of this size that hangs still, beside or above the point (128, 160).
fn hanging(width: u8, height: u8, dx: u8, dy: u8) -> Scene {
    let mut scene = Scene::storm();
    scene.meteor(0, LARGE, 128 + dx, 160 - dy);
    scene.set_field(0, DY, 0);
    scene.set_field(0, WIDTH_FIELD, width);
    scene.set_field(0, HEIGHT_FIELD, height);
    scene
}

#[test]
fn width_and_height_decide_what_hits_a_player_or_a_bubble() {
    let hits_dab = |mut scene: Scene| {
        scene.ledge(20, 2..30);
        scene.place(DAB, 128, 160);
        scene.call();
        scene.get("actor_state", DAB) == DYING
    };
    let hits_bubble = |mut scene: Scene| {
        scene.bubble(DRIFTING, 128, 160, 0);
        scene.call();
        scene.score(DAB) > 0
    };
    for (hits, half_size) in [(hits_dab as fn(Scene) -> bool, 4), (hits_bubble, 7)] {
        for (width, height) in [(8, 20), (24, 6)] {
            let (across, above) = (width / 2 + half_size, 8 + height + half_size);
            assert!(hits(hanging(width, height, across, above)));
            assert!(!hits(hanging(width, height, across + 1, above)));
            assert!(!hits(hanging(width, height, across, above + 1)));
        }
    }
}

#[test]
fn a_hit_frees_the_slot_hides_the_sprite_and_adds_the_records_score() {
    let mut scene = Scene::storm();
    scene.meteor(3, LARGE, 32, 60);
    scene.set_field(3, SCORE, 0x47);
    scene.hold(Joystick::FIRE);
    scene.call();
    scene.hold(Joystick::NONE);
    assert_ne!(scene.get("sprite_shape", 2 + 3), 0);
    scene.calls(10);
    assert_eq!(scene.record(3)[0], 0);
    assert_eq!(scene.get("sprite_shape", 2 + 3), 0);
    assert_eq!(scene.get("bubble_state", 0), 0);
    assert_eq!(scene.score(DAB), 470);
}

#[test]
fn only_a_smart_bomb_turns_back_toward_the_player() {
    let places = |kind| {
        let mut scene = Scene::storm();
        scene.place(DAB, 128, FLOOR);
        scene.meteor(0, kind, 128, 0);
        scene.watch(50, |scene| scene.get("meteor_x", 0))
    };
    let bomb = places(SMART_BOMB);
    assert!(bomb.iter().all(|x| x.abs_diff(128) <= 22), "{bomb:?}");
    assert_eq!(steps(bomb).chunk_by(PartialEq::eq).count(), 3);
    assert_eq!(steps(places(SMALL)), [1; 49]);
}

#[test]
fn an_explosion_plays_its_shapes_once_and_is_harmless() {
    let mut scene = Scene::storm();
    scene.meteor(0, EXPLOSION, 32, FLOOR - 8);
    let first = scene.row(EXPLOSION)[0];
    let mut shapes = vec![first];
    shapes.extend(scene.watch(30, |scene| scene.get("sprite_shape", 2)));
    shapes.dedup();
    assert_eq!(shapes, [first, first + 1, first + 2, first + 3, 0]);
    assert_eq!(scene.record(0)[0], 0);
    assert_eq!(scene.get("actor_state", DAB), ACTIVE);
}

#[test]
fn a_fifth_type_takes_a_row_and_no_code() {
    let mut scene = Scene::storm();
    let frog = scene.get("kind_shapes", HOPPER.into());
    let row = [frog, frog + 1, 2, 0, 5, 0x25, 16, 16, 13];
    scene.write("meteor_types", 4 * 9, &row);
    assert!((0..100).any(|_| scene.rain_one()[0] == 5));
    assert_eq!(scene.record(0)[1..], row);

    let look = |scene: &mut Scene| (scene.get("meteor_y", 0), scene.get("sprite_shape", 2));
    let (heights, shapes): (Vec<_>, BTreeSet<_>) = scene.watch(6, look).into_iter().unzip();
    assert_eq!(steps(heights), [5; 5]);
    assert_eq!(shapes, [frog, frog + 1].into());

    scene.place(DAB, scene.get("meteor_x", 0), FLOOR);
    scene.hold(Joystick::FIRE);
    scene.calls(12);
    assert_eq!(scene.score(DAB), 250);
}

#[test]
fn the_multiplexer_shows_ten_meteors_and_both_ducks_at_once() {
    const GREEN: u8 = 5;
    let mut scene = Scene::storm();
    let places = (0..10u8).map(|n| (40 + 19 * n, 10 + 15 * (n * 7 % 10)));
    for (slot, (x, y)) in places.clone().enumerate() {
        scene.meteor(slot, LARGE, x, y);
        scene.set_field(slot, DY, 0);
        scene.set_field(slot, COLOUR, GREEN);
    }
    scene.set("actor_state", DOT, ACTIVE);
    scene.place(DOT, 224, FLOOR);
    scene.machine.set_output(Output::Picture);
    scene.calls(2);
    scene.run_frames(1);

    let count = |colour, x: u8, bottom: u8| {
        let (left, bottom) = (32 + usize::from(x) - 10, 35 + usize::from(bottom));
        let rows = scene.machine.picture().chunks(WIDTH).take(bottom + 1);
        let pixels = rows.skip(bottom - 18).flat_map(|row| &row[left..left + 20]);
        pixels.filter(|&&pixel| pixel == colour).count()
    };
    for (x, y) in places {
        assert!(count(GREEN, x, y + 18) > 150, "no meteor at {x}, {y}");
    }
    let (yellow, white) = (7, 1);
    assert!(count(yellow, 32, FLOOR) > 100 && count(white, 224, FLOOR) > 100);
}
