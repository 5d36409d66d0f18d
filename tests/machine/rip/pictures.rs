use ferric64_inspect::rip::{CLEAR, Gallery, Image, Kind, Ripped};
use ferric64_runtime::{Assets, Engine, Machine, Output, Script, Session, Standard, WIDTH};

use super::session;
use crate::probe::set;

const BLACK: u8 = 0;
const WHITE: u8 = 1;
const RED: u8 = 2;
const GREEN: u8 = 5;
const BLUE: u8 = 6;
const YELLOW: u8 = 7;
/// Where a PAL picture has its first cell.
const CORNER: (usize, usize) = (32, 35);

/// Sprite 0 shows the shape at $2000.
const SPRITE: [(&str, u8); 8] = [
    ("$07f8", 0x80),
    ("$d000", 100),
    ("$d001", 100),
    ("$d010", 0),
    ("$d015", 1),
    ("$d025", RED),
    ("$d026", GREEN),
    ("$d027", YELLOW),
];

/// Sets registers and then runs `rest`, with the same noise in $2000-$3FFF each time.
fn showing(settings: &[(&str, u8)], rest: &str, standard: Standard) -> Session {
    let source = format!("{}{}\n{rest}\nidle: jmp idle", set(&SPRITE), set(settings));
    let mut session = session(&source, standard);
    let mut random = fastrand::Rng::with_seed(64);
    let noise = Vec::from_iter(std::iter::repeat_with(|| random.u8(..)).take(0x2000));
    session.machine.poke(0x2000, &noise);
    session
}

fn still(settings: &[(&str, u8)]) -> Session {
    showing(settings, "", Standard::Pal)
}

fn rip(session: &Session, frames: u64, kind: Kind) -> Vec<Ripped> {
    let (mut session, mut gallery) = (session.clone(), Gallery::default());
    (0..frames).for_each(|_| gallery.run_frame(&mut session));
    let mut all = gallery.finish(&session.machine);
    all.retain(|picture| picture.kind == kind);
    all
}

fn only(session: &Session, kind: Kind) -> Ripped {
    let mut all = rip(session, 30, kind);
    assert_eq!(all.len(), 1);
    all.remove(0)
}

fn after(session: &Session, frames: u64, assets: &Assets) -> Machine {
    let mut session = session.clone();
    session.machine.set_assets(assets);
    session.machine.set_output(Output::Picture);
    (0..frames).for_each(|_| _ = session.run_frame());
    session.machine
}

fn repainted(picture: &Ripped, paint: impl FnOnce(&mut Image)) -> Result<Assets, String> {
    let mut image = picture.image.clone();
    paint(&mut image);
    let assets = picture.original.repainted("it", &image.png());
    assets.map(Assets).map_err(|misfit| misfit.to_string())
}

/// Whether a picture has each opaque pixel of `image` where `sprite` was seen.
fn shows(machine: &Machine, sprite: &Ripped, image: &Image) -> bool {
    let [x, y] = ["x", "y"].map(|key| sprite.details[key].as_u64().unwrap() as usize);
    let [wide, tall] = ["wide", "tall"].map(|key| usize::from(sprite.details[key] == true));
    (0..21 << tall).all(|row| {
        (0..24 << wide).all(|column| {
            let pixel = image.pixels[(row >> tall) * 24 + (column >> wide)];
            pixel == CLEAR || pixel == machine.picture()[(y + row) * WIDTH + x + column]
        })
    })
}

fn first_cell(machine: &Machine) -> Vec<u8> {
    let rows = machine.picture().chunks(WIDTH).skip(CORNER.1).take(8);
    rows.flat_map(|row| &row[CORNER.0..][..8])
        .copied()
        .collect()
}

fn paint_cell(image: &mut Image, (x, y): (usize, usize), cell: &[u8]) {
    for (row, pixels) in cell.chunks(8).enumerate() {
        image.pixels[(y + row) * image.width + x..][..8].copy_from_slice(pixels);
    }
}

#[test]
fn a_sprite_equals_its_pixels_on_the_screen() {
    for standard in [Standard::Pal, Standard::Ntsc] {
        for pose in 0..8 {
            let [multicolour, wide, tall] = [0, 1, 2].map(|bit| pose >> bit & 1);
            let settings = [("$d01c", multicolour), ("$d01d", wide), ("$d017", tall)];
            let session = showing(&settings, "", standard);
            let sprite = only(&session, Kind::Sprite);
            assert_eq!(sprite.address, 0x2000);
            let machine = after(&session, sprite.frame, &Assets::default());
            assert!(
                shows(&machine, &sprite, &sprite.image),
                "{standard:?} {pose}"
            );
            let has = |colour| sprite.image.pixels.contains(&colour);
            assert!(has(CLEAR) && has(YELLOW) && has(RED) == (multicolour == 1));
        }
    }
}

#[test]
fn a_sprite_behind_the_border_is_not_ripped() {
    assert!(rip(&still(&[("$d001", 20)]), 30, Kind::Sprite).is_empty());
}

#[test]
fn a_multiplexer_gives_each_of_its_shapes() {
    let at = |line: u8, pointer: u8| {
        let moves = set(&[("$d001", line + 10), ("$07f8", pointer)]);
        format!("lda #{line}\nto_{line}: cmp $d012\nbne to_{line}\n{moves}")
    };
    let rest = format!("again:\n{}{}jmp again", at(70, 0x81), at(150, 0x82));
    let sprites = rip(&showing(&[], &rest, Standard::Pal), 30, Kind::Sprite);
    let addresses = Vec::from_iter(sprites.iter().map(|sprite| sprite.address));
    assert_eq!(addresses, [0x2040, 0x2080]);
}

#[test]
fn a_changed_sprite_shows_wherever_the_game_copies_the_original() {
    let sprite = only(&still(&[]), Kind::Sprite);
    let mut changed = sprite.image.clone();
    changed.pixels.reverse();
    let assets = repainted(&sprite, |image| *image = changed.clone()).unwrap();
    let copy = "ldx #62\ncopy: lda $2000,x\nsta $0340,x\ndex\nbpl copy";
    let copier = showing(&[("$07f8", 13)], copy, Standard::Pal);
    for session in [still(&[]), copier] {
        let [old, new] = [&Assets::default(), &assets].map(|assets| after(&session, 1, assets));
        assert!(shows(&new, &sprite, &changed) && !shows(&old, &sprite, &changed));
        assert!(old.ram() == new.ram());
    }
}

#[test]
fn an_untouched_picture_changes_nothing() {
    for kind in Kind::ALL {
        let picture = only(&still(&[("$d018", 0x18)]), kind);
        assert_eq!(repainted(&picture, |_| {}), Ok(Assets::default()));
    }
}

#[test]
fn a_picture_that_does_not_fit_says_where() {
    let sprite = only(&still(&[("$d01c", 1)]), Kind::Sprite);
    let misfit = |paint: fn(&mut Image)| repainted(&sprite, paint).unwrap_err();
    for (message, cause) in [
        (
            misfit(|image| (image.width, image.height) = (21, 24)),
            "it is 21 x 24 pixels, and must be 24 x 21",
        ),
        (
            misfit(|image| image.pixels[26..28].fill(WHITE)),
            "x 2, y 1: it is white",
        ),
        (
            misfit(|image| image.pixels[..2].copy_from_slice(&[RED, GREEN])),
            "x 0, y 0: in multicolour a pixel is two wide",
        ),
    ] {
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_changed_character_shows() {
    let settings = [
        ("$d018", 0x18),
        ("$d021", BLUE),
        ("$0400", 1),
        ("$d800", WHITE),
    ];
    let session = still(&settings);
    let sheet = only(&session, Kind::Charset);
    assert_eq!((sheet.address, sheet.image.width), (0x2000, 128));
    let cell = [WHITE, BLUE, BLUE, BLUE].repeat(16);
    let assets = repainted(&sheet, |image| paint_cell(image, (8, 0), &cell)).unwrap();
    assert_eq!(first_cell(&after(&session, 2, &assets)), cell);
}

#[test]
fn a_set_into_which_actors_are_drawn_stays_one_set() {
    let mut session = still(&[("$d018", 0x18), ("$d021", BLUE)]);
    session.machine.poke(0x0400, &Vec::from_iter(0..=u8::MAX));
    let (mut gallery, mut random) = (Gallery::default(), fastrand::Rng::with_seed(1));
    for round in 0..4 {
        (0..30).for_each(|_| gallery.run_frame(&mut session));
        let actors = std::iter::repeat_with(|| random.u8(..)).take(8 * 40 * (round + 1));
        session.machine.poke(0x2000, &Vec::from_iter(actors));
    }
    let pictures = gallery.finish(&session.machine);
    let sets = pictures
        .iter()
        .filter(|it| it.details.contains_key("shown"));
    assert_eq!(sets.count(), 1);
}

#[test]
fn a_cell_of_a_bitmap_takes_any_two_colours() {
    let session = still(&[("$d011", 0x3B), ("$d018", 0x18)]);
    let screen = only(&session, Kind::Screen);
    let cell = [GREEN, YELLOW, YELLOW, GREEN].repeat(16);
    let assets = repainted(&screen, |image| paint_cell(image, CORNER, &cell)).unwrap();
    assert_eq!(first_cell(&after(&session, 2, &assets)), cell);

    let cell = [GREEN, YELLOW, BLACK, GREEN].repeat(16);
    let misfit = repainted(&screen, |image| paint_cell(image, CORNER, &cell)).unwrap_err();
    assert!(misfit.ends_with("and can have two"), "{misfit}");
    let misfit = repainted(&screen, |image| image.pixels[0] = RED).unwrap_err();
    assert!(misfit.contains("x 0, y 0 is in the border"), "{misfit}");
}

fn suds() -> Session {
    let mut session = Session::of(&recompiled_suds::GAME);
    session.follow(&Script::parse(recompiled_suds::GAME.demo).unwrap());
    session
}

#[test]
fn ripping_leaves_the_run_as_it_was() {
    for is_ported in [false, true] {
        let (mut session, mut gallery) = (suds(), Gallery::default());
        session.machine.set_whole_port(is_ported);
        let plain = after(&session, 200, &Assets::default());
        (0..200).for_each(|_| gallery.run_frame(&mut session));
        assert_eq!(session.machine.state_hash(), plain.state_hash());
        assert!(session.machine.picture() == plain.picture());
    }
}

#[test]
fn the_engines_agree_on_changed_pictures() {
    let mirror = |image: &mut Image| image.pixels.chunks_mut(24).for_each(<[u8]>::reverse);
    let sprites = rip(&suds(), 300, Kind::Sprite);
    let changed = sprites
        .iter()
        .flat_map(|it| repainted(it, mirror).unwrap().0);
    let assets = Assets(changed.collect());
    let plain = after(&suds(), 300, &Assets::default());
    let [first, others @ ..] =
        [Engine::Reference, Engine::Interpreter, Engine::Recompiled].map(|engine| {
            let mut session = suds();
            session.machine.set_engine(engine);
            after(&session, 300, &assets)
        });
    assert!(first.picture() != plain.picture());
    for other in others {
        assert_eq!(other.state_hash(), first.state_hash());
        assert!(other.picture() == first.picture());
    }
}
