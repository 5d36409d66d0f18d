//! What `explain` knows of the game.

use ferric64_runtime::Notes;

pub const NOTES: Option<Notes> = Some(Notes::new(
    include_str!("explain.json"),
    &[
        ("actors.rs", include_str!("actors.rs")),
        ("bubbles.rs", include_str!("bubbles.rs")),
        ("controls.rs", include_str!("controls.rs")),
        ("enemies.rs", include_str!("enemies.rs")),
        ("flow.rs", include_str!("flow.rs")),
        ("panel.rs", include_str!("panel.rs")),
        ("physics.rs", include_str!("physics.rs")),
        ("players.rs", include_str!("players.rs")),
        ("scenery.rs", include_str!("scenery.rs")),
        ("shots.rs", include_str!("shots.rs")),
        ("sound.rs", include_str!("sound.rs")),
        ("sprites.rs", include_str!("sprites.rs")),
        ("stamps.rs", include_str!("stamps.rs")),
        ("storm.rs", include_str!("storm.rs")),
        ("text.rs", include_str!("text.rs")),
        ("title.rs", include_str!("title.rs")),
        ("treats.rs", include_str!("treats.rs")),
    ],
));
