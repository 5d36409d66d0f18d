//! `ferric64 run`, as a user or a script drives it.

use std::fs::{self, File};
use std::io::BufReader;

use ferric64_runtime::{CLOCK_HZ, HEIGHT, Machine, PALETTE, Program, WIDTH};

use crate::{Ending, Folder};

impl Folder {
    fn open(&self, name: &str) -> BufReader<File> {
        BufReader::new(File::open(self.path(name)).unwrap())
    }

    fn run(&self, options: &str) -> Ending {
        self.tool(&format!("run tone.prg --entry $1000 {options}"))
    }

    fn json(&self, options: &str) -> serde_json::Value {
        let ending = self.run(&format!("{options} --json"));
        assert_eq!(ending.status, 0, "{}", ending.stderr);
        serde_json::from_str(&ending.stdout).unwrap()
    }

    fn samples(&self, name: &str) -> Vec<i16> {
        let wav = hound::WavReader::new(self.open(name)).unwrap();
        assert_eq!((wav.spec().sample_rate, wav.spec().channels), (44_100, 1));
        wav.into_samples().map(Result::unwrap).collect()
    }
}

#[test]
fn a_run_saves_its_picture_sound_and_ram() {
    let folder = Folder::with_script("0 poke 2 5\n49 poke 2 7");
    let report = folder.json("--input in --screenshot s.png --wav s.wav --dump-ram ram");
    assert_eq!(report["frames"], 50);
    assert_eq!(report["cycles"], report["interpreted_cycles"]);

    let mut png = png::Decoder::new(folder.open("s.png")).read_info().unwrap();
    let mut pixels = vec![0; WIDTH * HEIGHT * 3];
    let size = png.next_frame(&mut pixels).unwrap();
    assert_eq!((size.width, size.height), (384, 272));
    assert_eq!(pixels[..3], PALETTE[7]);

    let samples = folder.samples("s.wav");
    // Samples are finished four at a time.
    let due = report["cycles"].as_u64().unwrap() * 44_100 / CLOCK_HZ;
    assert_eq!(samples.len() as u64, due / 4 * 4);
    assert!(samples[40_000..].iter().any(|sample| sample.abs() > 1000));

    let ram = folder.read("ram");
    assert_eq!((ram.len(), ram[2], ram[0x1000]), (65_536, 7, 0xA9));
}

#[test]
fn an_animation_holds_each_picture_for_as_long_as_it_showed() {
    let folder = Folder::with_script("0 poke 2 1\n3 poke 2 5\n8 poke 2 7");
    folder.json("--input in --frames 10 --gif a.gif --gif-from 4");
    let frames = gif::Decoder::new(folder.open("a.gif")).unwrap().into_iter();
    let frames: Vec<_> = frames
        .map(Result::unwrap)
        .map(|f| (f.buffer[0], f.delay))
        .collect();
    assert_eq!(frames, [(5, 8), (7, 4)]);
}

#[test]
fn on_ntsc_sixty_frames_are_a_second_of_a_shorter_picture() {
    let folder = Folder::with_script("0 poke 2 5\n30 poke 2 1\n59 poke 2 7");
    folder.json("--model ntsc --input in --screenshot s.png --wav s.wav --gif a.gif");
    let png = png::Decoder::new(folder.open("s.png")).read_info().unwrap();
    assert_eq!(png.info().size(), (384, 247));
    assert!(folder.samples("s.wav").len().abs_diff(44_228) < 3);
    let gif = gif::Decoder::new(folder.open("a.gif")).unwrap();
    assert_eq!(gif.height(), 247);
    let frames = gif.into_iter().map(Result::unwrap);
    let frames = Vec::from_iter(frames.map(|frame| (frame.buffer[0], frame.delay)));
    assert_eq!(frames, [(5, 50), (1, 50), (7, 2)]);
}

#[test]
fn the_state_is_equal_across_engines_and_outputs() {
    let folder = Folder::with_script("");
    let state = |options| folder.json(&format!("--frames 0x5 {options}"))["state"].clone();
    assert_eq!(
        state("--output none"),
        state("--output all --engine reference")
    );
    assert_ne!(state(""), folder.json("--frames 6")["state"]);
}

#[test]
fn a_run_in_stages_equals_an_unbroken_one() {
    let folder = Folder::with_script("2 joy2 fire\n7 poke 2 3\n15 poke 2 4");
    let whole = folder.json("--input in --frames 20 --wav w.wav --screenshot w.png --save-state w");
    folder.json("--input in --frames 7 --save-state s");
    let rest = folder.json(
        "--input in --frames 13 --load-state s --wav r.wav --screenshot r.png --save-state s",
    );
    assert_eq!(
        (&rest["frames"], &rest["state"]),
        (&whole["frames"], &whole["state"])
    );
    assert!(folder.read("r.png") == folder.read("w.png"));
    assert!(folder.read("s") == folder.read("w"));
    assert!(folder.samples("w.wav").ends_with(&folder.samples("r.wav")));
}

#[test]
fn the_exit_status_says_what_the_program_reported() {
    for (script, status) in [("2 poke 3 1 0", 0), ("2 poke 3 1 $FF", 1), ("", 3)] {
        let folder = Folder::with_script(script);
        let ending = folder.run("--input in --frames 5 --debug-exit --dump-ram ram");
        assert_eq!((ending.status, folder.read("ram").len()), (status, 65_536));
    }
}

#[test]
fn a_run_that_ends_jammed_says_where_and_fails() {
    let folder = Folder::with_script("2 poke 3 1");
    assert!(folder.json("--frames 5")["jammed_at"].is_null());
    let ending = folder.run("--input in --frames 5 --json");
    assert_eq!(ending.status, 4);
    assert_eq!(
        ending.stderr,
        "warning: the CPU jammed on opcode $02 at $1026\n"
    );
    assert!(ending.stdout.contains(r#""jammed_at":4134"#));
}

#[test]
fn bad_input_gets_one_message_and_leaves_earlier_output_alone() {
    let folder = Folder::with_script("1 joy2 fire\n2 joy2 jump");
    folder.write("old.png", b"earlier");
    folder.write("utf16", b"\xFF\xFE1\0");
    for (options, message) in [
        ("--input in", "in: line 2: `jump` is not"),
        ("--input absent", "absent: "),
        ("--input utf16", "utf16: not UTF-8 text"),
        ("--load-state in", "in: not a ferric64 save state"),
        ("--wav nowhere/s.wav", "nowhere/s.wav: "),
        ("--wav .", ".: is a directory"),
        ("--wav ./old.png", "./old.png: two options name this file"),
        (
            "--wav s.wav --frames 3000000",
            "s.wav: a WAV file holds at most",
        ),
        ("--frames 0", "old.png: there is nothing to draw"),
        ("--engine recompiled", "--engine recompiled needs a game"),
    ] {
        let ending = folder.run(&format!("--screenshot old.png {options}"));
        assert_eq!(
            (ending.status, ending.stderr.lines().count()),
            (2, 1),
            "{options}"
        );
        assert!(
            ending.stderr.starts_with(&format!("error: {message}")),
            "{}",
            ending.stderr
        );
        assert_eq!(folder.read("old.png"), b"earlier");
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 4);
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through() {
    let folder = Folder::with_script("");
    std::os::unix::fs::symlink("in", folder.path("link")).unwrap();
    folder.json("--frames 1 --dump-ram link");
    assert_eq!(folder.read("in").len(), 65_536);
}

#[cfg(unix)]
#[test]
fn no_output_may_be_an_input_by_any_path() {
    let folder = Folder::with_script("");
    folder.write("font", &[0; 4096]);
    folder.json("--chargen font --frames 1 --save-state state");
    for input in ["tone.prg", "in", "font", "state"] {
        let before = folder.read(input);
        let [soft, hard] = ["soft", "hard"].map(|kind| format!("{input}.{kind}"));
        std::os::unix::fs::symlink(input, folder.path(&soft)).unwrap();
        fs::hard_link(folder.path(input), folder.path(&hard)).unwrap();
        let outputs = [
            "--screenshot",
            "--gif",
            "--wav",
            "--dump-ram",
            "--save-state",
        ];
        for output in outputs
            .into_iter()
            .filter(|&option| (option, input) != ("--save-state", "state"))
        {
            for path in [&format!("./{input}"), &soft, &hard] {
                let inputs = "--input in --chargen font --load-state state";
                let ending = folder.run(&format!("{inputs} --frames 1 {output} {path}"));
                assert_eq!(ending.status, 2, "{output} {path}");
                assert!(ending.stderr.contains("would overwrite the input"));
                assert!(folder.read(input) == before);
            }
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_result_that_cannot_be_printed_is_a_failure() {
    let folder = Folder::with_script("");
    for arguments in [
        "run tone.prg --entry 4096 --frames 1 --json",
        "info tone.prg",
    ] {
        let mut tool = std::process::Command::new(env!("CARGO_BIN_EXE_ferric64"));
        tool.args(arguments.split(' ')).current_dir(folder.path(""));
        let output = tool
            .stdout(File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(output.stderr.starts_with(b"error: standard output: "));
    }
}

#[test]
fn a_replay_must_reach_the_state_that_its_recording_gives() {
    let folder = Folder::with_script("1 poke 2 5\n3 joy2 none");
    let state = folder.json("--input in")["state"].clone();
    let firmware = Machine::new(&Program::new(0, Vec::new(), 0)).firmware();
    let heading = format!(
        "# frames 4\n# state {}\n# firmware {firmware:08x}\n",
        state.as_str().unwrap()
    );
    for (rest, options, status, message) in [
        ("1 poke 2 5\n3 joy2 none", "", 0, ""),
        ("1 poke 2 6\n3 joy2 none", "", 1, "the replay departs"),
        ("1 poke 2 6", "--frames 9", 1, "the replay departs"),
        ("1 poke 2 6", "--frames 3", 0, ""),
        ("# mod shy", "", 2, "error: in: it needs the mod `shy`"),
    ] {
        folder.write("in", format!("{heading}{rest}").as_bytes());
        let ending = folder.run(&format!("--input in {options}"));
        assert_eq!(ending.status, status, "{rest} {options}");
        assert!(ending.stderr.starts_with(message), "{}", ending.stderr);
    }
}

#[test]
fn a_state_is_refused_with_the_model_that_it_needs() {
    let folder = Folder::with_script("");
    folder.json("--frames 1 --sid 8580 --save-state s");
    let ending = folder.run("--load-state s --sid 6581");
    assert_eq!(ending.status, 2);
    let cause = "made with --model pal --sid 8580 --cia old";
    assert!(ending.stderr.contains(cause), "{}", ending.stderr);
}
