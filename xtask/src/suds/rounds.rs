//! Each round's title, enemy list and scene, in the forms that actors.asm and scenery.asm read.

use anyhow::{Context, Result, bail, ensure};

use super::listing::Listing;
use super::parse_lines;

const KINDS: [&str; 8] = [
    "grime", "spritz", "croak", "moth", "buzz", "socko", "nipper", "drip",
];
const MOST_ENEMIES: usize = 6;
const LONGEST_TITLE: usize = 18;
const COLUMNS: usize = 32;
const ROWS: usize = 25;
/// The map goes on below the floor, so that every y has a cell.
const MAP_ROWS: usize = 32;
const SIDE_WALL: &str = "##";
/// Nothing can stand above this row, since its head would be in the ceiling.
const HIGHEST_FOOTING: usize = 3;
const LONGEST_RUN: usize = 63;

/// In the order of `run_cells`.
#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Air,
    Ledge,
    Wall,
    WallTop,
}

#[derive(Default)]
struct Scene {
    /// The storm has none.
    title: Option<String>,
    theme: Option<(String, [String; 3])>,
    enemies: Vec<[u8; 3]>,
    cells: Vec<Cell>,
}

pub(super) fn convert(text: &str) -> Result<Listing> {
    let scenes = parse(text)?;
    let Some((Scene { title: None, .. }, rounds)) = scenes.split_last() else {
        bail!("the last scene must be the storm");
    };
    let mut listing = Listing::default();
    listing.line(format!("ROUNDS = {}\nSTORM_SCENE = ROUNDS", rounds.len()));
    let mut table = |name, part, count| {
        listing.label(name);
        (1..=count).for_each(|number| listing.line(format!("word round_data.{part}_{number}")));
    };
    table("round_titles", "title", rounds.len());
    table("scenes", "scene", scenes.len());
    listing.label("round_list_addresses");
    for round in 0..rounds.len() {
        listing.line(format!(
            "word round_lists + {round} * {MOST_ENEMIES} * ENTRY_SIZE"
        ));
    }
    listing.label("round_lists");
    for round in rounds {
        let mut entries = round.enemies.clone();
        entries.resize(MOST_ENEMIES, [0; 3]);
        listing.bytes(entries.as_flattened());
    }
    listing.label("round_data");
    for (number, scene) in (1..).zip(&scenes) {
        scene
            .write(number, &mut listing)
            .with_context(|| format!("scene {number}"))?;
    }
    Ok(listing)
}

fn parse(text: &str) -> Result<Vec<Scene>> {
    let mut scenes = Vec::<Scene>::new();
    parse_lines(text, |line| {
        let words: Vec<_> = line.split_whitespace().collect();
        match (&words[..], scenes.last_mut()) {
            (["round", title @ ..], _) => {
                scenes.push(Scene::titled(title.join(" ").to_uppercase())?)
            }
            (["storm"], _) => scenes.push(Scene::default()),
            (_, None) => bail!("expected `round` and a title"),
            (&["theme", name, dark, middle, light], Some(scene)) => {
                scene.theme = Some((
                    name.to_owned(),
                    [dark, middle, light].map(str::to_uppercase),
                ));
            }
            (["enemy", fields @ ..], Some(scene)) => scene.add_enemy(fields)?,
            ([row], Some(scene)) => scene.add_row(row)?,
            _ => bail!(
                "expected `round`, `storm`, `theme` and four words, `enemy` or a row of the map"
            ),
        }
        Ok(())
    })?;
    Ok(scenes)
}

impl Scene {
    fn titled(title: String) -> Result<Scene> {
        let printable = |c: char| c.is_ascii_alphanumeric() || " !,.".contains(c);
        ensure!(
            (1..=LONGEST_TITLE).contains(&title.len()) && title.chars().all(printable),
            "a title has 1 to {LONGEST_TITLE} letters, digits, spaces and `!,.`"
        );
        Ok(Scene {
            title: Some(title),
            ..Scene::default()
        })
    }

    fn add_enemy(&mut self, fields: &[&str]) -> Result<()> {
        let [kind, column, row, heading @ .., wait] = fields else {
            bail!("an enemy has a kind, a column, a row, a heading and a wait");
        };
        let kind = KINDS
            .iter()
            .position(|name| name == kind)
            .with_context(|| format!("no kind is called `{kind}`"))?;
        let number = |text: &str, low: u8, high: u8| {
            let number = text
                .parse()
                .ok()
                .filter(|number| (low..=high).contains(number));
            number.with_context(|| format!("`{text}` is not a number from {low} to {high}"))
        };
        let heading = match heading {
            ["right"] => 0,
            ["left"] => 1,
            ["right", "up"] => 2,
            ["left", "up"] => 3,
            _ => bail!("a heading is `left` or `right`, and then perhaps `up`"),
        };
        ensure!(
            self.enemies.len() < MOST_ENEMIES,
            "a round has at most {MOST_ENEMIES} enemies"
        );
        let place = [number(column, 3, 29)? << 3, number(row, 3, 24)? << 3];
        self.enemies.push([
            place[0] | kind as u8,
            place[1] | heading,
            number(wait, 0, 255)?,
        ]);
        Ok(())
    }

    fn add_row(&mut self, row: &str) -> Result<()> {
        ensure!(
            row.len() == COLUMNS && row.starts_with(SIDE_WALL) && row.ends_with(SIDE_WALL),
            "a row has {COLUMNS} cells, with `{SIDE_WALL}` at each end"
        );
        for character in row.chars() {
            let has_headroom = self.cells.len() >= HIGHEST_FOOTING * COLUMNS;
            self.cells.push(match character {
                '.' => Cell::Air,
                '=' if has_headroom => Cell::Ledge,
                '=' => bail!("a ledge above row {HIGHEST_FOOTING} is out of reach"),
                '#' if has_headroom && self.cells[self.cells.len() - COLUMNS] == Cell::Air => {
                    Cell::WallTop
                }
                '#' => Cell::Wall,
                _ => bail!("`{character}` is not `.`, `=` or `#`"),
            });
        }
        Ok(())
    }

    fn write(&self, number: usize, listing: &mut Listing) -> Result<()> {
        if let Some(title) = &self.title {
            listing.label(format!(".title_{number}"));
            listing.line(format!(
                "centred FIELD_MIDDLE, BANNER_HEADLINE, YELLOW, \"ROUND {number}\""
            ));
            listing.line(format!(
                "centred FIELD_MIDDLE, BANNER_SUBTITLE, WHITE, \"{title}\""
            ));
            listing.line("#d8 END_OF_TEXT");
        }
        let (theme, [dark, middle, light]) = self.theme.as_ref().context("it has no theme")?;
        listing.label(format!(".scene_{number}"));
        listing.line(format!("word theme_{theme}\n#d8 {dark}, {middle}, {light}"));
        listing.line(format!("#assert {light} < MULTICOLOUR_CELL"));
        listing.bytes(&self.runs()?);
        Ok(())
    }

    /// The map as bytes of a cell and a length, ending in 0.
    fn runs(&self) -> Result<Vec<u8>> {
        ensure!(
            self.cells.len() == ROWS * COLUMNS,
            "its map has {} rows, not {ROWS}",
            self.cells.len() / COLUMNS
        );
        let inside = SIDE_WALL.len()..COLUMNS - SIDE_WALL.len();
        for column in inside.clone() {
            let mut cells = self.cells[column..].iter().step_by(COLUMNS);
            ensure!(
                cells.any(|&cell| matches!(cell, Cell::Ledge | Cell::WallTop)),
                "what falls down column {column} would never land"
            );
        }
        let below = |index| {
            if inside.contains(&(index % COLUMNS)) {
                Cell::Air
            } else {
                Cell::Wall
            }
        };
        let mut cells = self.cells.clone();
        cells.extend((cells.len()..MAP_ROWS * COLUMNS).map(below));
        let runs = cells
            .chunk_by(PartialEq::eq)
            .flat_map(|run| run.chunks(LONGEST_RUN));
        let runs: Vec<_> = runs
            .map(|run| (run[0] as u8) << 6 | run.len() as u8)
            .chain([0])
            .collect();
        ensure!(runs.len() <= 250, "its map is too intricate");
        Ok(runs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_enemy_is_three_bytes() {
        let scenes = parse("round One\nenemy buzz 5 9 left up 70").unwrap();
        assert_eq!(scenes[0].enemies, [[5 << 3 | 4, 9 << 3 | 3, 70]]);
    }

    #[test]
    fn mistakes_are_named() {
        for (text, message) in [
            (
                "round A\nenemy newt 5 9 left 0",
                "line 2: no kind is called `newt`",
            ),
            (
                "round A\nenemy moth 40 9 left 0",
                "line 2: `40` is not a number from 3 to 29",
            ),
            (
                "storm\ntheme a b c d",
                "scene 1: its map has 0 rows, not 25",
            ),
        ] {
            assert_eq!(format!("{:#}", convert(text).unwrap_err()), message);
        }
    }
}
