//! The squocket's rules, in fields made for each.

#[allow(dead_code, unused_imports)]
#[path = "../../recomp/mods/squocket/mod.rs"]
mod shared;

use std::collections::BTreeSet;

use shared::{Angle, Event, Flock, Inks, Point, Pose, Surroundings};

const CALLS_A_SECOND: usize = 25;
const INKS: Inks = Inks { white: 1, trim: 3 };

/// Squockets in a field with one block of wall, given in cells.
struct Field {
    flock: Flock,
    middles: Vec<Point>,
    player: Point,
    is_wall: fn(u16, u16) -> bool,
    may_fire: bool,
}

impl Field {
    fn new(middles: &[(i32, i32)], (x, y): (i32, i32)) -> Field {
        let mut flock = Flock::default();
        flock.hatch();
        Field {
            flock,
            middles: middles.iter().map(|&(x, y)| Point::new(x, y)).collect(),
            player: Point::new(x, y),
            is_wall: |_, _| false,
            may_fire: false,
        }
    }

    /// Squockets that a player has passed close by.
    fn awake(middles: &[(i32, i32)], player: (i32, i32)) -> Field {
        let mut field = Field::new(middles, middles[0]);
        assert_eq!(field.call(), [Event::Wakes]);
        field.player = Point::new(player.0, player.1);
        field
    }

    /// Calls each squocket, and returns what the first did.
    fn call(&mut self) -> Vec<Event> {
        let around = Surroundings {
            is_wall: &self.is_wall,
            players: &[self.player],
            may_fire: self.may_fire,
        };
        let all = (0..).zip(&mut self.middles);
        Vec::from_iter(all.map(|(actor, middle)| self.flock.call(actor, middle, &around))).remove(0)
    }

    /// Calls until the first squocket does this.
    fn until(&mut self, event: Event) {
        assert!(
            (0..500).any(|_| self.call().contains(&event)),
            "no {event:?}"
        );
    }

    fn pose(&self) -> Pose {
        self.flock.pose(0)
    }

    fn frames(&mut self, calls: usize) -> Vec<u8> {
        let mut frames = Vec::from_iter((0..calls).map(|_| (self.call(), self.pose().frame).1));
        frames.dedup();
        frames
    }

    fn off_by(&self, goal: Angle) -> u8 {
        self.pose().heading.turn_to(goal).unsigned_abs()
    }

    fn reaches_the_player(&mut self) -> bool {
        (0..12 * CALLS_A_SECOND).any(|_| {
            self.call();
            let Point { x, y } = self.middles[0];
            assert!(!(self.is_wall)(x as u16 / 8, y as u16 / 8));
            self.middles[0].distance_squared(self.player) < 12 * 12
        })
    }
}

fn has_run(frames: &[u8], run: &[u8]) -> bool {
    frames.windows(run.len()).any(|window| window == run)
}

#[test]
fn it_waits_in_five_frames_played_back_and_forth() {
    let mut field = Field::new(&[(40, 40)], (200, 180));
    assert!(has_run(&field.frames(40), &[0, 1, 2, 3, 4, 3, 2, 1, 0, 1]));
    assert_eq!(field.middles[0], Point::new(40, 40));
    let pictures = (0..5).map(|frame| Pose::new(frame, Angle::UP).sprite(INKS));
    assert_eq!(BTreeSet::from_iter(pictures).len(), 5);
}

#[test]
fn it_wakes_when_a_player_comes_near() {
    let mut field = Field::new(&[(40, 40)], (113, 40));
    assert_eq!(field.call(), [Event::Waits]);
    field.player.x -= 1;
    assert_eq!(field.call(), [Event::Wakes]);
}

#[test]
fn its_stroke_is_symmetrical_in_time_and_about_its_axis() {
    let mut field = Field::awake(&[(40, 100)], (220, 100));
    assert!(has_run(&field.frames(24), &[0, 2, 4, 2, 0]));
    for frame in 0..5 {
        let sprite = Pose::new(frame, Angle::RIGHT).sprite(INKS);
        assert!(sprite.chunks(3).eq(sprite.chunks(3).rev()), "frame {frame}");
    }
}

#[test]
fn its_picture_turns_with_its_heading() {
    let pictures = (0..32).map(|step| Pose::new(2, Angle(step * 8)).sprite(INKS));
    assert_eq!(BTreeSet::from_iter(pictures).len(), 32);
}

#[test]
fn its_heading_eases_toward_its_target() {
    let mut field = Field::awake(&[(30, 100)], (230, 100));
    let mut turns = Vec::new();
    for _ in 0..30 {
        let before = field.pose().heading;
        field.call();
        turns.push(before.turn_to(field.pose().heading));
    }
    assert!(turns[0] > 4 && turns[0] < 16, "{turns:?}");
    assert!(
        turns.windows(2).take(12).all(|pair| pair[1] <= pair[0]),
        "{turns:?}"
    );
    assert!(field.off_by(Angle::between(field.middles[0], field.player).unwrap()) <= 1);
}

#[test]
fn it_samples_the_players_position_about_four_times_a_second_unevenly() {
    let mut field = Field::awake(&[(100, 100)], (200, 100));
    let looks = Vec::from_iter((0..100 * CALLS_A_SECOND).filter(|call| {
        field.player.x = 30 + (call % 200) as i32;
        field.call().contains(&Event::Looks(field.player))
    }));
    assert!((380..=450).contains(&looks.len()), "{}", looks.len());
    let gaps = BTreeSet::from_iter(looks.windows(2).map(|pair| pair[1] - pair[0]));
    assert!(gaps.len() >= 7, "{gaps:?}");
}

#[test]
fn several_that_start_together_spread_apart() {
    let mut field = Field::awake(&[(128, 60); 4], (128, 150));
    let mut apart = 0;
    for call in 0..20 * CALLS_A_SECOND as i32 {
        field.player.x = 48 + (call * 3 % 320 - 160).abs();
        field.call();
        let middles = &field.middles;
        let gaps = middles
            .iter()
            .flat_map(|a| middles.iter().map(|b| a.distance_squared(*b)));
        apart += usize::from(gaps.max() > Some(8 * 8));
    }
    assert!(
        apart > 10 * CALLS_A_SECOND,
        "more than half a body apart in {apart} calls"
    );
}

#[test]
fn meeting_a_side_it_turns_upward() {
    let mut field = Field::awake(&[(60, 150)], (200, 160));
    field.is_wall = |column, _| column == 16;
    field.until(Event::MeetsSide);
    let (off_by, met_at) = (field.off_by(Angle::UP), field.middles[0]);
    field.call();
    assert!(field.off_by(Angle::UP) < off_by);
    field.frames(20);
    assert!(field.middles[0].y < met_at.y - 15 && field.middles[0].x <= 122);
}

#[test]
fn meeting_a_top_it_levels_out() {
    let mut field = Field::awake(&[(100, 40)], (130, 180));
    field.is_wall = |_, row| row == 12;
    field.until(Event::MeetsTopOrBottom);
    let (off_by, met_at) = (field.off_by(Angle::RIGHT), field.middles[0]);
    field.call();
    assert!(field.off_by(Angle::RIGHT) < off_by);
    field.frames(20);
    assert!(field.middles[0].x > met_at.x + 20 && (88..=90).contains(&field.middles[0].y));
}

#[test]
fn it_does_not_look_ahead() {
    let [mut open, mut walled] = [(); 2].map(|()| Field::awake(&[(60, 150)], (200, 160)));
    walled.is_wall = |column, _| column == 16;
    while !walled.call().contains(&Event::MeetsSide) {
        open.call();
        assert_eq!(
            (open.middles[0], open.pose()),
            (walled.middles[0], walled.pose())
        );
    }
    assert!(walled.middles[0].x >= 120);
}

#[test]
fn it_gets_around_a_wall_and_off_a_ledge() {
    let mut field = Field::awake(&[(60, 170)], (200, 180));
    field.is_wall = |column, row| (15..18).contains(&column) && row >= 12;
    assert!(field.reaches_the_player());

    let mut field = Field::awake(&[(120, 40)], (128, 180));
    field.is_wall = |column, row| (8..24).contains(&column) && row == 12;
    assert!(field.reaches_the_player());
}

#[test]
fn it_swims_out_of_a_wall_in_which_the_game_left_it() {
    let mut field = Field::awake(&[(128, 100)], (128, 20));
    field.is_wall = |_, row| row == 12;
    field.frames(30);
    assert!(field.middles[0].y < 70);
}

#[test]
fn each_shot_follows_a_visible_tell_and_goes_toward_the_player() {
    let mut field = Field::awake(&[(128, 100)], (30, 100));
    field.may_fire = true;
    let (mut shots, mut tell) = (0, Vec::new());
    for call in 0..60 * CALLS_A_SECOND {
        field.player.x = [30, 226][call / 100 % 2];
        match field.call()[..] {
            [.., Event::Tells] => tell.push((field.middles[0], field.pose(), field.player)),
            [Event::Fires { leftward }] => {
                assert!(tell.len() >= CALLS_A_SECOND / 2);
                assert!(tell.iter().all(|(middle, ..)| *middle == field.middles[0]));
                assert!(
                    tell.windows(2)
                        .any(|pair| pair[0].1.flashes != pair[1].1.flashes)
                );
                if tell[0].2 == field.player && call % 100 > 25 {
                    assert_eq!(leftward, field.player.x < field.middles[0].x);
                }
                shots += 1;
                tell.clear();
            }
            _ => assert!(tell.is_empty()),
        }
    }
    assert!(shots >= 5, "{shots}");
    let plain = Pose::new(4, Angle::LEFT);
    let flashing = Pose {
        flashes: true,
        ..plain
    };
    assert_ne!(plain.sprite(INKS), flashing.sprite(INKS));
}

#[test]
fn sines_are_within_a_unit_of_the_true_ones() {
    for angle in 0..=255 {
        let exact = 256.0 * (f64::from(angle) * std::f64::consts::TAU / 256.0).sin();
        assert!(
            (f64::from(Angle(angle).sin()) - exact).abs() < 1.5,
            "{angle}"
        );
    }
}
