//! Building a game's crate for a browser.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::Failure;
use super::cargo::{cargo, check_cargo, executable_of};
use crate::output::Name;

const TARGET: &str = "wasm32-unknown-unknown";
/// As much as a main thread has, for which the depth of the timed code's calls is bounded.
const STACK_BYTES: usize = 8 << 20;

/// Fails unless the toolchain that Cargo would use in `folder` has the target.
pub(super) fn check_target(folder: &Path) -> Result<(), Failure> {
    check_cargo()?;
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc.args(["--print", "target-libdir", "--target", TARGET]);
    let output = rustc.current_dir(folder).output();
    let output = output.map_err(|error| format!("rustc: {error}"))?;
    match Path::new(String::from_utf8_lossy(&output.stdout).trim_end()).is_dir() {
        true => Ok(()),
        false => Err(format!(
            "a page needs Rust's WebAssembly target; add it with `rustup target add {TARGET}`"
        )
        .into()),
    }
}

/// Builds the crate's binary, and returns the module.
pub(super) fn build_module(folder: &Path, binary: &Name) -> Result<Vec<u8>, Failure> {
    let mut build = cargo(folder);
    build.args(["rustc", "--release", "--target", TARGET]);
    build.args(["--no-default-features", "--features=ferric64-player/web"]);
    build.arg(format!("--bin={binary}"));
    build.arg(format!(
        "--config=target.{TARGET}.rustflags={}",
        hidden_homes()
    ));
    build.arg("--message-format=json-render-diagnostics");
    build.args(["--", "-Cstrip=symbols"]);
    build.arg(format!("-Clink-arg=-zstack-size={STACK_BYTES}"));
    let module = executable_of(build)?;
    let module = module.ok_or_else(|| format!("{}: the build failed", folder.display()))?;
    Ok(fs::read(&module).map_err(|error| format!("{}: {error}", module.display()))?)
}

/// The flags that keep the user's name out of the paths in panic messages, as a TOML array.
fn hidden_homes() -> toml::Value {
    let homes = dirs::home_dir().into_iter();
    let homes = homes.chain(env::var_os("CARGO_HOME").map(PathBuf::from));
    let flags = homes.map(|home| format!("--remap-path-prefix={}=~", home.display()));
    Vec::from_iter(flags).into()
}
