//! `find`, `watch`, `xref` and `trace` on a file, with no build.

use serde_json::{Value, json};

use crate::Folder;

/// Once a frame, it loses a life if `danger` is 9 or more.
#[rustfmt::skip]
const PRG: [u8; 52] = [
    0x00, 0x10,                               // load at $1000
    0x78, 0xA9, 0x03, 0x85, 0x20,             // sei, lda #3, sta lives
    0x20, 0x0E, 0x10, 0x20, 0x1D, 0x10,       // $1005 jsr pause, jsr check
    0x4C, 0x05, 0x10,                         // jmp $1005
    0xAD, 0x12, 0xD0, 0xC9, 0xC8, 0xD0, 0xF9, // pause: until line 200
    0xAD, 0x12, 0xD0, 0xC9, 0xC8, 0xF0, 0xF9, // and while it lasts
    0x60,
    0xA5, 0x21, 0xC9, 0x09, 0x90, 0x03,       // check: lda danger, cmp #9, bcc
    0x20, 0x27, 0x10, 0x60,                   // jsr lose_life, rts
    0xC6, 0x20, 0xA9, 0x00, 0x85, 0x21,       // lose_life: dec lives, lda #0, sta danger
    0xA8, 0x91, 0x22, 0x60,                   // tay, sta ($22),y, rts
    0x00,
];
const LABELS: &str =
    "pause = $100E\ncheck = $101D\nlose_life = $1027\nlives = $20\ndanger = $21\nmark = $3000";
/// At frame 10 a decoy falls from 3 to 2, as the lives do.
const SCRIPT: &str = "0 poke danger 0 $00 $30\n0 poke $10 3\n0 poke mark 7\n\
    10 poke danger 12\n10 poke $10 2\n20 joy2 none";

fn game() -> Folder {
    let folder = Folder::with_script(SCRIPT);
    folder.write("game.prg", &PRG);
    folder.write("labels", LABELS.as_bytes());
    folder
}

impl Folder {
    fn look(&self, command: &str, arguments: &str) -> crate::Ending {
        let game = "game.prg --entry $1000 --symbols labels --input in";
        self.tool(&format!("{command} {game} {arguments}"))
    }

    fn lines(&self, command: &str, arguments: &str) -> Vec<Value> {
        let ending = self.look(command, &format!("{arguments} --json"));
        assert_eq!(ending.status, 0, "{}", ending.stderr);
        let lines = ending.stdout.lines();
        lines
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

fn columns(lines: &[Value], keys: &[&str]) -> Value {
    let row = |line: &Value| Value::from_iter(keys.iter().map(|&key| line[key].clone()));
    lines.iter().map(row).collect()
}

#[test]
fn find_puts_the_byte_that_is_counted_before_a_copy() {
    for clues in [
        "--values 5=3,15=2",
        "--values 5=4,15=3",
        "--changes 5..15=down,15..20=same",
    ] {
        let found = game().lines("find", clues);
        let first = columns(&found[..1], &["address", "name", "routine"]);
        assert_eq!(first, json!([[0x20, "lives", "lose_life"]]), "{clues}");
        assert!(found.iter().any(|line| line["address"] == 0x10), "{clues}");
    }
}

#[test]
fn watch_tells_who_wrote_from_where_and_why() {
    let hits = game().lines("watch", "LIVES --from 1");
    let told = columns(&hits, &["frame", "pc", "routine", "old", "new", "why"]);
    assert_eq!(
        told,
        json!([[10, 0x1027, "lose_life", 3, 2, ["danger (12) >= 9"]]])
    );
    let stack = hits[0]["stack"].as_array().unwrap();
    assert_eq!(stack[1..], [json!("check"), json!("lose_life")]);
}

#[test]
fn watch_tells_of_runs_reads_and_the_scripts_own_pokes() {
    let folder = game();
    let told = |arguments| {
        columns(
            &folder.lines("watch", arguments),
            &["access", "frame", "new"],
        )
    };
    assert_eq!(told("lose_life"), json!([["run", 10, 0xC6]]));
    assert_eq!(told("pause --from 3 --frames 1"), json!([["run", 3, 0xAD]]));
    assert_eq!(told("$23 --reads"), json!([["read", 10, 0x30]]));
    assert_eq!(
        told("lives+1 --from 1"),
        json!([["poke", 10, 12], ["write", 10, 0]])
    );
}

#[test]
fn xref_has_what_only_a_run_shows_and_what_only_the_code_does() {
    let folder = game();
    let told = |arguments| columns(&folder.lines("xref", arguments), &["access", "pc", "times"]);
    assert_eq!(told("mark"), json!([["write", 0x102E, 1]]));
    assert_eq!(told("lose_life"), json!([["call", 0x1023, 1]]));
    let unrun = json!([["write", 0x102B, 0], ["read", 0x101D, 5]]);
    assert_eq!(told("danger --frames 5"), unrun);
}

#[test]
fn a_trace_accounts_for_every_cycle_of_its_frame() {
    let folder = game();
    let calls = folder.lines("trace", "--from 10");
    let tree = json!([["pause", 1, 1], ["check", 1, 1], ["lose_life", 2, 1]]);
    assert_eq!(columns(&calls[1..], &["routine", "depth", "calls"]), tree);
    assert_eq!(
        columns(&calls[2..], &["cycles", "own_cycles"]),
        json!([[43, 19], [24, 24]])
    );

    let cycles = |frames| {
        let run = folder.tool(&format!(
            "run game.prg --entry $1000 --input bare --frames {frames} --json"
        ));
        serde_json::from_str::<Value>(&run.stdout).unwrap()["cycles"]
            .as_u64()
            .unwrap()
    };
    folder.write("bare", b"0 poke $21 0 $00 $30\n10 poke $21 12");
    let frame = cycles(11) - cycles(10);
    assert_eq!(calls[0]["cycles"], frame);
    let steps = folder.lines("trace", "--from 10 --instructions");
    assert_eq!(
        steps
            .iter()
            .map(|step| step["cycles"].as_u64().unwrap())
            .sum::<u64>(),
        frame
    );
    let decrement = steps.iter().find(|step| step["instruction"] == "DEC $20");
    assert_eq!(decrement.unwrap()["operand"], json!(["lives", 2]));
}

#[test]
fn a_trace_tells_what_only_one_recording_runs() {
    let folder = game();
    folder.write("calm", b"0 poke $21 0\n20 joy2 none");
    let new = folder.lines("trace", "--against calm");
    let expected = json!([["check", 10, 1, false], ["lose_life", 10, 6, true]]);
    assert_eq!(
        columns(&new, &["routine", "frame", "instructions", "whole"]),
        expected
    );
}

#[test]
#[cfg(target_os = "linux")]
fn names_are_kept_until_what_they_come_from_changes() {
    let folder = game();
    let writer = || folder.lines("xref", "mark")[0]["routine"].clone();
    assert_eq!(writer(), "lose_life");
    let spoil = |edit: &dyn Fn(String) -> String| {
        for file in std::fs::read_dir(folder.path("cache/ferric64/names")).unwrap() {
            let path = file.unwrap().path();
            std::fs::write(&path, edit(std::fs::read_to_string(&path).unwrap())).unwrap();
        }
    };
    spoil(&|json| json.replace("lose_life", "as_kept"));
    assert_eq!(writer(), "as_kept");
    spoil(&|json| json[..json.len() / 2].to_owned());
    assert_eq!(writer(), "lose_life");

    spoil(&|json| json.replace("lose_life", "as_kept"));
    folder.write("in", format!("{SCRIPT}\n15 joy2 up").as_bytes());
    assert_eq!(writer(), "lose_life");
    folder.write("labels", LABELS.replace("lose_life", "die").as_bytes());
    assert_eq!(writer(), "die");
}

#[test]
fn a_script_takes_the_guessed_names_that_watch_gave() {
    let (folder, script) = (game(), "0 poke $21 0 0 $30\n10 poke $21 12\n200 joy2 none");
    let watch = |address, script: &str| {
        folder.write("in", script.as_bytes());
        let arguments =
            format!("watch game.prg {address} --entry $1000 --input in --from 1 --json");
        let stdout = folder.tool(&arguments).stdout;
        Vec::from_iter(stdout.lines().map(|line| line.parse::<Value>().unwrap()))
    };
    let danger = watch(0x21, script)[0]["name"].as_str().unwrap().to_owned();
    let script = format!("{script}\n50 freeze {danger} 9\n52 thaw {danger}");
    let lost = columns(&watch(0x20, &script), &["frame", "new"]);
    assert_eq!(lost, json!([[10, 2], [50, 1], [51, 0]]));
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let folder = game();
    for (command, arguments, cause) in [
        ("watch", "life", "called `life`; there are lose_life"),
        ("watch", "c000", "write 0xC000"),
        ("watch", "$30..$20", "ends before it begins"),
        ("xref", "lives+$FFFF", "past $FFFF"),
        ("find", "--values 900", "such as 900=3"),
        ("find", "--changes 5..2=up", "must come before"),
        (
            "find",
            "--values 9=1 --frames 5",
            "--frames ends the run at 5",
        ),
        ("trace", "", "--from"),
    ] {
        let ending = folder.look(command, arguments);
        assert_eq!(ending.status, 2, "{arguments}");
        assert!(ending.stderr.contains(cause), "{}", ending.stderr);
    }
}
