//! Functions that are known by the one topic to which most of their work goes.

use std::collections::BTreeSet;

use super::{Case, Job, job};
use crate::guess::areas::{Area, Quantity};
use crate::guess::deeds::{Spot, Store, Update};
use crate::guess::topics::{Topic, is_step};
use crate::guess::variables::Kind;

type Named = Option<(String, String)>;

fn named(name: impl Into<String>, evidence: &str) -> Named {
    Some((name.into(), evidence.to_owned()))
}

fn are_constant(stores: &[&Store]) -> bool {
    stores
        .iter()
        .all(|store| matches!(store.update, Update::Set(_)))
}

impl Case<'_> {
    pub(super) fn by_topic(&self) -> Option<Job> {
        let changes = |kind| {
            self.deeds.stores.iter().any(|store| {
                self.variables.kind(store.to.spot) == Some(kind)
                    && !matches!(store.update, Update::Set(_))
            })
        };
        let topic = match changes(Kind::Lives) || changes(Kind::Score) && self.size <= 60 {
            true => Topic::Score,
            false => self.tally.leader()?,
        };
        let stores = self.stores_of(topic);
        let (name, evidence) = match topic {
            _ if stores.is_empty() => self.by_callees(topic),
            Topic::Screen => self.screen(&stores),
            Topic::Graphics => self.graphics(&stores),
            Topic::Sprites => self.sprites(&stores),
            Topic::Actors => self.actors(&stores),
            Topic::Sound => self.sound(&stores),
            Topic::Score => self.score(&stores),
            Topic::Video => self.video(&stores),
            Topic::Interrupts => self.interrupts(),
            Topic::Input => named("update_input", "it keeps what the controls gave"),
            Topic::Disk => named("talk_to_drive", "its loop works the serial bus"),
            _ => None,
        }?;
        job(name, topic, evidence)
    }

    fn by_callees(&self, topic: Topic) -> Named {
        let names = BTreeSet::from_iter(
            self.callee_jobs()
                .filter(|job| job.topic == Some(topic))
                .map(|job| &job.name),
        );
        let wrapper = self.wrapper().filter(|job| job.topic == Some(topic));
        if let Some(job) =
            wrapper.filter(|job| !job.name.starts_with("draw") || topic != Topic::Screen)
        {
            return Some((job.name, job.evidence));
        }
        match topic {
            Topic::Screen => named(self.drawn(), "it calls what writes the screen"),
            Topic::Graphics => named(
                "update_graphics",
                "it calls what changes the characters or the bitmap",
            ),
            Topic::Sprites => named("update_sprites", "it calls what works the sprites"),
            Topic::Actors
                if !names.is_empty() && names.iter().all(|name| name.contains("player")) =>
            {
                named("update_player", "it calls what moves the player")
            }
            Topic::Actors if self.deeds.calls.iter().any(|call| call.in_loop) => {
                named("update_actors", "its loop calls what moves things")
            }
            Topic::Actors => named("update_actor", "it calls what moves things"),
            Topic::Disk => named("use_drive", "it calls what works the drive"),
            _ => None,
        }
    }

    fn quantity(&self, spot: Spot) -> Option<Quantity> {
        match self.variables.kind(spot) {
            Some(Kind::Holds(quantity) | Kind::Steered(quantity)) => Some(quantity),
            _ => self.study.taken_by(spot),
        }
    }

    fn loads(&self, wanted: impl Fn(Kind) -> bool) -> bool {
        self.deeds
            .loads
            .iter()
            .filter_map(|load| self.variables.kind(load.spot))
            .any(wanted)
    }

    /// For what it draws.
    fn drawn(&self) -> &'static str {
        let is_object = |spot: Spot| {
            let is_moved = |at| {
                self.variables.uses[&at]
                    .stores
                    .iter()
                    .any(|store| is_step(store.1))
            };
            matches!((spot, self.variables.flows.found.get(&spot)), (Spot::Memory(at), Some((it, 1..))) if it.is_position() && is_moved(at))
        };
        match () {
            _ if self.loads(|kind| kind == Kind::Score) => "show_score",
            _ if self.loads(|kind| kind == Kind::Lives) => "show_lives",
            _ if self.loads(|kind| matches!(kind, Kind::Steered(_))) => "draw_player",
            _ if self.deeds.loads.iter().any(|load| is_object(load.spot)) => "draw_object",
            _ if self.deeds.has_loop || self.deeds.calls.len() > 2 => "draw_on_screen",
            _ => "draw_cells",
        }
    }

    fn screen(&self, stores: &[&Store]) -> Named {
        let area = |spot| self.study.area(spot);
        let (cells, colours): (Vec<&Store>, Vec<&Store>) = stores
            .iter()
            .partition(|store| area(store.to.spot) == Some(Area::Screen));
        let is_filled = |store: &&Store| {
            store.to.in_loop
                && store
                    .sources
                    .keys()
                    .all(|spot| matches!(spot, Spot::Number(_) | Spot::Parameter(..)))
        };
        let is_moved = |store: &&Store| {
            let is_alike =
                |spot: &Spot| area(*spot) == area(store.to.spot) && *spot != store.to.spot;
            store.to.in_loop && store.sources.keys().any(is_alike)
        };
        let is_blank = |store: &&Store| matches!(store.update, Update::Set(0 | 0x20));
        let is_wide =
            |stores: &[&Store]| self.study.bytes_written(self.id, area(stores[0].to.spot)) >= 600;
        let counts_digits = cells
            .iter()
            .any(|store| store.update == Update::Step(1) && store.to.in_loop)
            && self
                .deeds
                .tests
                .iter()
                .any(|test| test.against == Some(0x3A));
        let has_nibbles =
            self.deeds.ops.contains(&crate::ir::Op::Shr(4)) && self.size <= 40 && cells.len() >= 2;
        match () {
            _ if cells.is_empty() && colours.iter().all(is_filled) => {
                named("fill_colours", "its loop stores one value in colour RAM")
            }
            _ if cells.is_empty() && colours.iter().all(is_moved) => {
                named("scroll_colours", "its loop copies colour RAM onto itself")
            }
            _ if cells.is_empty() => named("colour_cells", "it writes colour RAM"),
            _ if cells.iter().all(is_filled) && is_wide(&cells) => {
                named("clear_screen", "its loop fills the screen with one value")
            }
            _ if cells.iter().all(is_blank) => {
                named("erase_cells", "it stores blanks in the screen")
            }
            _ if 2 * cells.iter().filter(|store| is_moved(store)).count() >= cells.len() => {
                named("scroll_screen", "its loop copies the screen onto itself")
            }
            _ if counts_digits && cells.iter().all(|store| store.to.index.is_some()) => named(
                "add_score",
                "it counts up digits on the screen, with a carry",
            ),
            _ if has_nibbles && self.drawn().starts_with("draw") => {
                named("print_number", "it puts the halves of a byte on the screen")
            }
            _ if cells.iter().all(|store| is_step(store)) => {
                named("count_on_screen", "it counts in a cell of the screen")
            }
            _ if is_wide(&cells) && self.drawn() == "draw_on_screen" => {
                named("draw_screen", "it wrote most of the screen")
            }
            _ => named(self.drawn(), "it writes the screen"),
        }
    }

    fn graphics(&self, stores: &[&Store]) -> Named {
        let is_bitmap = stores
            .iter()
            .any(|store| self.study.area(store.to.spot) == Some(Area::Bitmap));
        match is_bitmap {
            true if are_constant(stores) && self.deeds.has_loop => {
                named("clear_bitmap", "its loop stores one value in the bitmap")
            }
            true => named("draw_on_bitmap", "it writes the bitmap"),
            false if self.study.usage(self.id).is_regular() => named(
                "animate_characters",
                "it changes the character set as frames pass",
            ),
            false => named("change_characters", "it writes the character set"),
        }
    }

    fn sprites(&self, stores: &[&Store]) -> Named {
        let all = |wanted: fn(Quantity) -> bool| {
            stores
                .iter()
                .all(|store| self.quantity(store.to.spot).is_some_and(wanted))
        };
        let hides = |store: &&Store| {
            store.update == Update::Set(0)
                && matches!(
                    self.quantity(store.to.spot),
                    Some(Quantity::SpriteEnable | Quantity::X | Quantity::Y | Quantity::XHigh)
                )
        };
        let places = Vec::from_iter(stores.iter().copied().filter(|store| {
            self.quantity(store.to.spot)
                .is_some_and(Quantity::is_position)
        }));
        match () {
            _ if stores.iter().all(hides) => named(
                "hide_sprites",
                "it turns sprites off, or puts them out of sight",
            ),
            _ if all(|it| it == Quantity::SpriteColour) => {
                named("colour_sprites", "it sets the sprites' colours")
            }
            _ if all(|it| it == Quantity::Shape) => {
                named("set_sprite_shapes", "it sets the sprite pointers")
            }
            _ if all(|it| it == Quantity::SpriteEnable) => {
                named("switch_sprites", "it turns sprites on or off")
            }
            _ if places.iter().any(|store| is_step(store)) => {
                named("move_sprite", "it adds to a sprite's position")
            }
            _ if !are_constant(&places) && self.study.usage(self.id).spells > 0 => {
                named("place_sprites", "it sets the sprites' positions")
            }
            _ if self.study.usage(self.id).is_regular() => named(
                "update_sprites",
                "it sets the sprites' registers as frames pass",
            ),
            _ => named("set_up_sprites", "it sets the sprites' registers"),
        }
    }

    fn actors(&self, stores: &[&Store]) -> Named {
        let of = |wanted: fn(Quantity) -> bool| {
            Vec::from_iter(
                stores
                    .iter()
                    .copied()
                    .filter(|store| self.quantity(store.to.spot).is_some_and(wanted)),
            )
        };
        let (places, shapes) = (of(Quantity::is_position), of(|it| it == Quantity::Shape));
        let is_player =
            |store: &&Store| matches!(self.variables.kind(store.to.spot), Some(Kind::Steered(_)));
        let is_row = |store: &Store| store.to.index.is_some();
        let noun = match () {
            _ if !places.is_empty() && places.iter().all(is_player) => "player",
            _ if stores.iter().any(|store| is_row(store) && store.to.in_loop) => "actors",
            _ if stores.iter().any(|store| is_row(store)) => "actor",
            _ => "object",
        };
        let is_field = |store: &&Store| matches!(store.to.spot, Spot::Memory(at) if self.tables.iter().any(|table| table.fields.contains(&at)));
        let fields = BTreeSet::from_iter(
            self.deeds
                .stores
                .iter()
                .filter(is_field)
                .map(|store| store.to.spot),
        );
        let steps = Vec::from_iter(places.iter().filter(|store| is_step(store)));
        let ways = BTreeSet::from_iter(steps.iter().map(|store| {
            match (self.quantity(store.to.spot), store.update) {
                (Some(Quantity::X | Quantity::Column), Update::Step(..=-1)) => "_left",
                (Some(Quantity::X | Quantity::Column), Update::Step(_)) => "_right",
                (_, Update::Step(..=-1)) => "_up",
                (_, Update::Step(_)) => "_down",
                _ => "",
            }
        }));
        let way = ways
            .first()
            .filter(|_| ways.len() == 1 && self.size <= 40)
            .unwrap_or(&"");
        let has_speeds = stores
            .iter()
            .any(|store| self.variables.kind(store.to.spot) == Some(Kind::Speed));
        let only_parks = are_constant(&places)
            && places
                .iter()
                .all(|store| matches!(store.update, Update::Set(0 | 0xFF)));
        match () {
            _ if !steps.is_empty() => named(
                format!("move_{noun}{way}"),
                "it adds to a position, or takes from it",
            ),
            _ if self.deeds.calls.len() > stores.len() => self.by_callees(Topic::Actors),
            _ if places.iter().any(|store| {
                self.deeds
                    .loads
                    .iter()
                    .any(|load| load.spot == store.to.spot)
            }) && fields.len() < 4 =>
            {
                named(
                    format!("move_{noun}"),
                    "it reads a position, and changes it",
                )
            }
            _ if !places.is_empty() && only_parks => {
                named(format!("clear_{noun}"), "it sets a position to nothing")
            }
            _ if places.len() >= 2 && fields.len() >= 4 && !self.is_steady() => named(
                format!("set_up_{noun}"),
                "it sets a position, and other fields of the same row",
            ),
            _ if 2 * places.len() >= stores.len() => {
                named(format!("place_{noun}"), "it sets a position")
            }
            _ if has_speeds => named(format!("steer_{noun}"), "it changes a speed"),
            _ if 2 * shapes.len() >= stores.len()
                && (self.study.usage(self.id).is_regular()
                    || shapes.iter().any(|store| is_step(store))) =>
            {
                named(
                    format!("animate_{noun}"),
                    "it changes a sprite's shape as frames pass",
                )
            }
            _ if 2 * shapes.len() > stores.len() => {
                named(format!("set_{noun}_shape"), "it sets a sprite's shape")
            }
            _ if of(|it| it == Quantity::SpriteColour).len() == stores.len() => {
                named(format!("colour_{noun}"), "it sets a sprite's colour")
            }
            _ if stores.iter().all(|store| store.update == Update::Set(0)) => {
                named(format!("clear_{noun}"), "it clears fields of an actor")
            }
            _ => match self.only_field(stores) {
                Some(field) => named(
                    format!("update_{noun}_{field}"),
                    "that is the one field that it changes",
                ),
                None => named(format!("update_{noun}"), "it changes fields of an actor"),
            },
        }
    }

    fn only_field(&self, stores: &[&Store]) -> Option<String> {
        let spots = Vec::from_iter(BTreeSet::from_iter(
            stores.iter().map(|store| store.to.spot),
        ));
        let name = self.noun(
            *spots
                .first()
                .filter(|_| spots.len() == 1 && self.deeds.calls.is_empty())?,
        )?;
        Some(
            name.split_once("::")
                .map_or(&*name, |path| path.1)
                .to_owned(),
        )
    }

    fn sound(&self, stores: &[&Store]) -> Named {
        let is_zero = |store: &&Store| store.update == Update::Set(0);
        let reaches_sid = stores
            .iter()
            .any(|store| self.study.area(store.to.spot) == Some(Area::Sid));
        let takes_choice = !self.study.program.functions[self.id].params().is_empty();
        match () {
            _ if self.size > 8 + 10 * stores.len() => None,
            _ if stores.iter().all(is_zero) && reaches_sid => {
                named("silence_sound", "it clears the SID's registers")
            }
            _ if self.is_steady() && reaches_sid => {
                named("update_sound", "it writes the SID in every frame")
            }
            _ if self.deeds.has_loop
                && stores.len() >= 6
                && takes_choice
                && self.study.callers[self.id].len() <= 4 =>
            {
                named("start_music", "it sets up the music player's variables")
            }
            _ if reaches_sid && stores.len() >= 3 => {
                named("make_sound", "it sets a voice of the SID")
            }
            _ => named(
                "control_sound",
                "it sets the SID, or the variables of what plays it",
            ),
        }
    }

    fn score(&self, stores: &[&Store]) -> Named {
        let does = |kind, wanted: fn(Update) -> bool| {
            stores.iter().any(|store| {
                self.variables.kind(store.to.spot) == Some(kind) && wanted(store.update)
            })
        };
        match () {
            _ if does(Kind::Lives, |it| it == Update::Step(-1)) => {
                named("lose_life", "it takes one from the lives")
            }
            _ if does(Kind::Score, |it| {
                !matches!(it, Update::Set(_) | Update::Replace)
            }) =>
            {
                named("add_score", "it adds to the score")
            }
            _ if does(Kind::Lives, |it| it == Update::Step(1)) => {
                named("gain_life", "it adds one to the lives")
            }
            _ if does(Kind::Score, |it| matches!(it, Update::Set(_))) => {
                named("clear_score", "it sets the score to nothing")
            }
            _ => None,
        }
    }

    fn video(&self, stores: &[&Store]) -> Named {
        let all = |wanted: fn(Quantity) -> bool| {
            stores
                .iter()
                .all(|store| self.quantity(store.to.spot).is_some_and(wanted))
        };
        let scrolls = |store: &&Store| {
            is_step(store)
                && matches!(
                    self.quantity(store.to.spot),
                    Some(Quantity::ScrollX | Quantity::ScrollY)
                )
        };
        match () {
            _ if all(|it| matches!(it, Quantity::Border | Quantity::Background)) => named(
                "set_screen_colours",
                "it sets the border's or the background's colour",
            ),
            _ if stores.iter().any(scrolls) => {
                named("scroll", "it steps the value of a scroll register")
            }
            _ => named("set_video_mode", "it sets the VIC-II's mode and memory"),
        }
    }

    fn interrupts(&self) -> Named {
        let sets_handler = [0x0314, 0x0318, 0xFFFA, 0xFFFE]
            .into_iter()
            .any(|vector| self.deeds.writes(vector));
        match () {
            _ if self.study.under_handlers.contains(&self.id) && !self.deeds.writes(0xD01A) => {
                named(
                    "end_irq",
                    "it runs in an interrupt, and acknowledges it or sets the next",
                )
            }
            _ if sets_handler || self.deeds.writes(0xD01A) || self.deeds.writes(0xDC0D) => named(
                "set_up_interrupts",
                "it sets an interrupt's vector or its sources",
            ),
            _ => None,
        }
    }
}
