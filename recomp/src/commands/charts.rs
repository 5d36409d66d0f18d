//! The names that were found for the last few recordings, kept for the next command.
//!
//! Finding them takes about as long as watching the recording, and users ask many things of one.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use ferric64_inspect::atlas::Chart;
use ferric64_player::system::files;
use ferric64_runtime::Program;
use xxhash_rust::xxh3::Xxh3;

use super::cache::cache_folder;
use crate::Options;

const MOST_KEPT: usize = 32;

/// The chart that was kept for just this program and these options, or else a new one. A cache
/// that cannot be read or written only costs time.
pub(super) fn kept_or(program: &Program, options: &Options, find: impl FnOnce() -> Chart) -> Chart {
    let Some(path) = path_of(program, options) else {
        return find();
    };
    let kept = fs::read(&path).ok();
    kept.and_then(|json| serde_json::from_slice(&json).ok())
        .unwrap_or_else(|| {
            let chart = find();
            let _ = keep(&path, &chart);
            chart
        })
}

fn path_of(program: &Program, options: &Options) -> Option<PathBuf> {
    let tool = fs::metadata(env::current_exe().ok()?).ok()?;
    let given = (
        &options.profile,
        &options.symbols,
        &options.corrections.profile,
    );
    let mut hash = Xxh3::new();
    hash.update(&program.to_image());
    hash.update(format!("{:?}", (tool.len(), tool.modified().ok()?, given)).as_bytes());
    for script in &options.scripts {
        hash.update(format!("\n{script}").as_bytes());
    }
    let name = format!("{:032x}.json", hash.digest128());
    Some(cache_folder().ok()?.join("names").join(name))
}

fn keep(path: &Path, chart: &Chart) -> io::Result<()> {
    let folder = path.parent().expect("it lies in the cache");
    fs::create_dir_all(folder)?;
    files::replace(path, chart.to_json().as_bytes())?;
    let mut kept = Vec::from_iter(fs::read_dir(folder)?.flatten());
    kept.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|file| file.modified()).ok()));
    let mut oldest = kept.iter().skip(MOST_KEPT);
    oldest.try_for_each(|file| fs::remove_file(file.path()))
}
