//! What `explain` knows of the game.

use ferric64_runtime::Notes;

pub const NOTES: Option<Notes> = Some(Notes::new(
    include_str!("explain.json"),
    &[
        ("actors.rs", include_str!("../game/actors.rs")),
        ("bubbles.rs", include_str!("../game/bubbles.rs")),
        ("controls.rs", include_str!("../game/controls.rs")),
        ("enemies.rs", include_str!("../game/enemies.rs")),
        ("flow.rs", include_str!("../game/flow.rs")),
        ("panel.rs", include_str!("../game/panel.rs")),
        ("physics.rs", include_str!("../game/physics.rs")),
        ("players.rs", include_str!("../game/players.rs")),
        ("scenery.rs", include_str!("../game/scenery.rs")),
        ("shots.rs", include_str!("../game/shots.rs")),
        ("sound.rs", include_str!("../game/sound.rs")),
        ("sprites.rs", include_str!("../game/sprites.rs")),
        ("stamps.rs", include_str!("../game/stamps.rs")),
        ("storm.rs", include_str!("../game/storm.rs")),
        ("text.rs", include_str!("../game/text.rs")),
        ("title.rs", include_str!("../game/title.rs")),
        ("treats.rs", include_str!("../game/treats.rs")),
    ],
));
