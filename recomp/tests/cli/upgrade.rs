//! Recompiling into a crate that 0.1.0 wrote, and that its user has edited.

use std::fs;

use ferric64::commands::cargo;
use xxhash_rust::xxh3::xxh3_64;

use crate::Folder;

const MANIFEST: &str = include_str!("Cargo-0.1.0.toml");
const MAIN: &str = "fn main() -> std::process::ExitCode {
    ferric64_runtime::cli::main(&recompiled_old::GAME)
}
";
const STEP: &str = "change `ferric64_runtime::cli` to `ferric64_player::cli`";

#[test]
fn the_manifest_is_brought_up_to_date_and_the_one_step_is_told() {
    let folder = Folder::with_script("");
    let write = |name: &str, text: &str| {
        let path = folder.path("out").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let mut record = String::new();
    for (name, text) in [
        ("Cargo.toml", MANIFEST),
        ("src/main.rs", MAIN),
        ("src/mods.rs", "// none"),
        ("runtime/src/cli/mod.rs", "// moved"),
    ] {
        write(name, text);
        record += &format!("{:016x} {name}\n", xxh3_64(text.as_bytes()));
    }
    write(".ferric64/files", &record);
    write("Cargo.toml", &format!("# Mine\n{MANIFEST}"));
    write("src/main.rs", &format!("// Mine\n{MAIN}"));
    write("src/mods.rs", "// Mine");
    write("src/bin/bot.rs", "fn main() {}");
    let recompile = || folder.tool("recompile tone.prg --entry $1000 --static --out out");

    let told = recompile().stderr;
    assert!(
        told.contains(&format!("main.rs: to upgrade, {STEP}")),
        "{told}"
    );
    assert!(include_str!("../../../CHANGELOG.md").contains(STEP));
    for name in ["Cargo.toml", "src/main.rs", "src/mods.rs"] {
        assert!(
            folder.text(&format!("out/{name}")).contains(" Mine"),
            "{name}"
        );
    }
    assert!(!folder.path("out/runtime/src/cli").exists());

    let manifest: toml::Table = folder.text("out/Cargo.toml").parse().unwrap();
    assert_eq!(manifest["package"]["default-run"].as_str(), Some("old"));
    assert!(
        manifest["build-dependencies"]
            .get("ferric64-edits")
            .is_some()
    );
    let profiles = &manifest["profile"];
    assert_eq!(profiles["dev"]["overflow-checks"].as_bool(), Some(false));
    assert_eq!(
        profiles["release"]["package"]["recompiled-old"]["incremental"].as_bool(),
        Some(true)
    );
    // This fails if a dependency or a feature is not where the manifest says.
    let mut tree = cargo(&folder.path("out"));
    let tree = tree
        .args(["tree", "--offline", "--locked"])
        .output()
        .unwrap();
    assert!(
        tree.status.success(),
        "{}",
        String::from_utf8_lossy(&tree.stderr)
    );
    assert!(String::from_utf8_lossy(&tree.stdout).contains("winit"));

    write("src/main.rs", &MAIN.replace("runtime", "player"));
    assert_eq!(recompile().stderr, "");
}
