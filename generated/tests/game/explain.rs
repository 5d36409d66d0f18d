//! What `explain` says, against what RAM shows in a run that nobody watches.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::tables::{Field, Value};
use recompiled_suds::game::data::{
    ShotKind, State, actors, meteor_records, meteors, round_lists, shots,
};
use serde::Deserialize;

use crate::replay::{run_to, session};
use crate::{Home, stdout};

type Ram = [u8; 65536];

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Line {
    pub frame: u64,
    pub actor: u8,
    kind: Option<String>,
    resumed: bool,
    routines: Vec<String>,
    pub why: Vec<String>,
    changes: BTreeMap<String, [u8; 2]>,
}

pub fn explain(home: &Home, arguments: &str) -> Vec<Line> {
    let text = stdout(&mut home.game(&format!("explain --json {arguments}")));
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// An actor, and the RAM on either side of a frame.
struct Seen<'a> {
    actor: u8,
    ram: [&'a Ram; 2],
}

impl Seen<'_> {
    fn both<T: Value>(&self, field: Field<T>) -> [i32; 2] {
        self.ram.map(|ram| ram[usize::from(field.address())].into())
    }

    fn enemy<T: Value>(&self, field: fn(actors::Row) -> Field<T>) -> [i32; 2] {
        self.both(field(actors::row(self.actor).unwrap()))
    }

    fn moved<T: Value>(&self, field: fn(actors::Row) -> Field<T>) -> i32 {
        let [old, new] = self.enemy(field);
        new - old
    }

    fn record(&self) -> meteor_records::Row {
        meteor_records::row(self.actor).unwrap()
    }

    fn meteor(&self) -> meteors::Row {
        meteors::row(self.actor).unwrap()
    }

    /// The player may move in the same frame, before the enemy or after it.
    fn player_is(&self, holds: fn(i32, i32) -> bool) -> bool {
        let heights = self.both(actors::row(0u8).unwrap().y());
        (heights.into_iter()).any(|y| holds(y, self.enemy(actors::Row::y)[0]))
    }

    fn shot(&self) -> [ShotKind; 2] {
        self.ram
            .map(|ram| shots::row(self.actor).unwrap().kind().get(ram))
    }
}

/// A sentence, and what must be so whenever it is said.
type Claim = (&'static str, fn(&Seen) -> bool);

fn check(arguments: &str, kind: &str, routine: &str, claims: &[Claim]) {
    let home = Home::new();
    let lines = explain(&home, &format!("{arguments} --record r.input"));
    check_lines(&home, &lines, kind, routine, claims);
}

/// Checks every line about `kind`, and that each claim was made at least once.
fn check_lines(home: &Home, lines: &[Line], kind: &str, routine: &str, claims: &[Claim]) {
    let mut session = session(&home.path("r.input"), &[]);
    let is_split = |line: &Line| {
        let rest =
            |next: &Line| next.resumed && (next.actor, next.frame) == (line.actor, line.frame + 1);
        line.resumed || lines.iter().any(rest)
    };
    let (mut unsaid, mut calls) = (BTreeSet::from_iter(claims.iter().map(|claim| claim.0)), 0);
    for lines in lines.chunk_by(|a, b| a.frame == b.frame) {
        run_to(&mut session, lines[0].frame);
        let before = *session.machine.ram();
        session.run_frame();
        for line in lines
            .iter()
            .filter(|line| line.kind.as_deref() == Some(kind))
        {
            let seen = Seen {
                actor: line.actor,
                ram: [&before, session.machine.ram()],
            };
            check_changes(line, &seen, routine == "run_meteor");
            calls += usize::from(line.routines.iter().any(|name| name == routine));
            let said = |sentence: &str| line.why.iter().any(|why| why == sentence);
            if said("angry, so gets an extra call") || is_split(line) {
                continue;
            }
            for (sentence, holds) in claims.iter().filter(|(sentence, _)| said(sentence)) {
                assert!(holds(&seen), "RAM denies `{sentence}` in {line:?}");
                unsaid.remove(sentence);
            }
        }
    }
    assert!(
        calls > 20 && unsaid.is_empty(),
        "{calls} calls; never said: {unsaid:?}"
    );
}

fn check_changes(line: &Line, seen: &Seen, is_meteor: bool) {
    let fields = if is_meteor {
        [
            ("x", seen.both(seen.meteor().x())),
            ("y", seen.both(seen.meteor().y())),
            ("dx", seen.both(seen.record().dx())),
            ("type", seen.both(seen.record().kind())),
        ]
    } else {
        [
            ("x", seen.enemy(actors::Row::x)),
            ("y", seen.enemy(actors::Row::y)),
            ("heading", seen.enemy(actors::Row::heading)),
            ("chase_timer", seen.enemy(actors::Row::chase_timer)),
        ]
    };
    for (field, [old, new]) in fields {
        let change = (old != new).then_some([old as u8, new as u8]);
        assert_eq!(
            line.changes.get(field),
            change.as_ref(),
            "{field} in {line:?}"
        );
    }
}

const BELOW: Claim = ("below its player", |s| {
    s.player_is(|player, enemy| player < enemy)
});
const NOT_BELOW: Claim = ("not below its player", |s| {
    s.player_is(|player, enemy| player >= enemy)
});
const TIMER: Claim = ("chase timer ran out", |s| {
    s.enemy(actors::Row::chase_timer)[0] == 1 && s.moved(actors::Row::climbing) != 0
});
const WISH: Claim = ("now wants to climb", |s| {
    s.enemy(actors::Row::climbing) == [0, 1]
});
const JUMP: Claim = ("a ledge above, so jumps", |s| {
    s.enemy(actors::Row::rise) == [0, 15]
});
const STEP: Claim = ("advances", |s| s.moved(actors::Row::x).abs() == 2);
const TURN: Claim = ("blocked, so reverses", |s| {
    s.moved(actors::Row::heading) != 0 && s.moved(actors::Row::x) == 0
});
const DROP: Claim = ("nothing underfoot, so drops", |s| {
    s.moved(actors::Row::y) != 0
});
const AIM: Claim = ("prepares a shot", |s| {
    s.enemy(actors::Row::windup) == [0, 8] && s.player_is(|player, enemy| player == enemy)
});
const BOUNCE: Claim = ("bounces off a wall", |s| s.moved(actors::Row::heading) != 0);

#[test]
fn the_walker() {
    let claims = [BELOW, NOT_BELOW, TIMER, WISH, JUMP, STEP, TURN, DROP];
    check(
        "--round 1 --frames 700 --player jumping",
        "walker",
        "walker",
        &claims,
    );
}

#[test]
fn the_shooter() {
    let shoots: Claim = ("shoots", |s| {
        s.shot() == [ShotKind::NoShot, ShotKind::Squirt]
    });
    check(
        "--round 3 --frames 500",
        "shooter",
        "armed_walker",
        &[STEP, AIM, shoots],
    );
}

#[test]
fn the_lint_thrower() {
    let shoots: Claim = ("shoots", |s| s.shot() == [ShotKind::NoShot, ShotKind::Lint]);
    check(
        "--round 8 --frames 750",
        "lint thrower",
        "armed_walker",
        &[STEP, AIM, shoots],
    );
}

#[test]
fn the_peg_thrower() {
    let shoots: Claim = ("shoots", |s| s.shot() == [ShotKind::NoShot, ShotKind::Peg]);
    check(
        "--round 9 --frames 400",
        "peg thrower",
        "armed_walker",
        &[STEP, AIM, shoots],
    );
}

#[test]
fn the_hopper() {
    let hops: Claim = ("hops forward", |s| s.enemy(actors::Row::rise) == [0, 9]);
    let rests: Claim = ("crouches", |s| {
        s.moved(actors::Row::x) == 0 && s.moved(actors::Row::y) == 0
    });
    check(
        "--round 4 --frames 500",
        "hopper",
        "hopper",
        &[NOT_BELOW, hops, rests],
    );
}

#[test]
fn the_flyer() {
    let up: Claim = ("flies up", |s| s.moved(actors::Row::y) == -1);
    let down: Claim = ("flies down", |s| s.moved(actors::Row::y) == 1);
    check(
        "--round 5 --frames 500",
        "flyer",
        "flyer",
        &[up, down, BOUNCE],
    );
}

#[test]
fn the_fast_flyer() {
    let up: Claim = ("flies up", |s| s.moved(actors::Row::y) == -2);
    let down: Claim = ("flies down", |s| s.moved(actors::Row::y) == 2);
    check(
        "--round 7 --frames 500",
        "fast flyer",
        "fast_flyer",
        &[up, down, BOUNCE],
    );
}

#[test]
fn the_dropper() {
    let runs: Claim = ("advances", |s| s.moved(actors::Row::x).abs() == 4);
    let drops: Claim = ("drops a bolt", |s| {
        s.shot() == [ShotKind::NoShot, ShotKind::Bolt]
    });
    check(
        "--round 10 --frames 500",
        "dropper",
        "dropper",
        &[runs, drops, TURN],
    );
}

#[test]
fn the_storms_records() {
    let falls: Claim = ("falls", |s| {
        let ([old, new], [dy, _]) = (s.both(s.meteor().y()), s.both(s.record().dy()));
        let [old_type, new_type] = s.both(s.record().kind());
        old_type != new_type || new - old == dy
    });
    let lands: Claim = ("hits the ground", |s| s.both(s.meteor().y())[0] > 160);
    let turns: Claim = ("has overshot, so turns back", |s| {
        let [old, new] = s.both(s.record().dx());
        old != new
    });
    let stays: Claim = ("has no width, so only plays its shapes", |s| {
        s.both(s.record().width())[1] == 0
    });
    let home = Home::new();
    let lines = explain(&home, "--round storm --frames 700 --record r.input");
    let check = |kind, claims: &[Claim]| check_lines(&home, &lines, kind, "run_meteor", claims);
    check("large meteor", &[falls, lands]);
    check("small meteor", &[falls, lands]);
    check("smart bomb", &[falls, turns]);
    check("explosion", &[stays]);
}

#[test]
fn a_catch_is_told_though_it_is_not_the_enemys_turn() {
    let caught: Claim = ("is caught in a bubble", |s| {
        actors::row(s.actor).unwrap().state().get(s.ram[1]) == State::Trapped
    });
    check(
        "--round 1 --frames 400 --player firing",
        "walker",
        "walker",
        &[caught],
    );
}

#[test]
fn conditions_name_the_values_that_were_compared() {
    let lines = explain(
        &Home::new(),
        "--round 1 --frames 200 --conditions --routine chase",
    );
    let whole = lines
        .iter()
        .filter(|line| !line.resumed && line.changes.contains_key("y"));
    let mut checked = 0;
    for line in whole {
        let (actor, [y, _]) = (line.actor, line.changes["y"]);
        let condition = format!("not below its player [y[0] (192) >= y[{actor}] ({y})]");
        assert!(line.why.contains(&condition), "{line:?}");
        checked += 1;
    }
    assert!(checked > 5);
}

#[test]
fn conditions_name_a_quiet_routines_result_and_still_tell_its_branches() {
    let lines = explain(&Home::new(), "--round 10 --frames 100 --conditions");
    let says = |start: &str| {
        let mut sentences = lines.iter().flat_map(|line| &line.why);
        sentences.any(|why| why.starts_with(start))
    };
    assert!(says("no bolt this call [random() ("));
    assert!(says("y[2] & 7"), "a branch of `is_standing`");
}

#[test]
fn the_guides_sample_is_what_it_prints() {
    let guide = include_str!("../../../docs/explain.md");
    let command = "explain --round 1 --player jumping --actor 2 --from 785 --frames 1";
    let printed = stdout(&mut Home::new().game(command));
    assert!(guide.contains(command));
    assert!(guide.contains(&format!("```\n{printed}```")), "{printed}");
}

#[test]
fn filters_only_leave_lines_out() {
    let home = Home::new();
    let mut wanted = explain(&home, "--round 3 --frames 200 --record r.input");
    let from = wanted[0].frame;
    wanted.retain(|line| {
        [2, 3].contains(&line.actor) && line.routines.contains(&"ready_shot".into())
    });
    let filters = "--actor 2 --actor 3 --routine ready_shot";
    let found = explain(
        &home,
        &format!("--input r.input --from {from} --frames 200 {filters}"),
    );
    assert!(!found.is_empty() && found == wanted);
}

#[test]
fn the_cast_is_what_the_rounds_list() {
    let home = Home::new();
    let text = stdout(&mut home.game("explain --cast --json --record r.input"));
    let machine = session(&home.path("r.input"), &[]).machine;
    let used = round_lists::rows().filter(|row| row.column().get(&machine) != 0);
    let listed =
        Vec::from_iter(used.map(|row| (row.kind().get(&machine), row.row_number() / 6 + 1)));
    let cast = text
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let cast = Vec::from_iter(cast);
    assert_eq!(cast.len(), 8 + 4);
    for (kind, member) in (0..8).zip(&cast) {
        let rounds = listed.iter().filter(|(listed, _)| listed.to_bits() == kind);
        let rounds = Vec::from_iter(rounds.map(|(_, round)| *round));
        assert_eq!(member["first_round"], rounds[0]);
        assert_eq!(member["count"], rounds.len());
    }
    assert_eq!(cast[6]["routine"], "armed_walker");
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let home = Home::new();
    for (arguments, cause) in [
        ("--round 17", "choose 1 to 16, or `storm`"),
        ("--actor 10", "no actor 10"),
        ("--routine waddle", "no routine `waddle`"),
        ("--frames 3001 --html p.html", "from 1 to 3000 frames"),
        ("--html none/p.html", "none/p.html"),
        ("--html p --record p", "two options name this file"),
        ("--mod squid", "squocket"),
    ] {
        let output = home.game(&format!("explain {arguments}")).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(complaint.contains(cause), "{complaint}");
    }
}
