//! The web page that both `explain --html` and `export --web` write: one file with nothing to fetch.
//!
//! All that comes from a game or its profile goes in as JSON, and the script shows it as text.
//! `script/types.d.ts` has the shape of that JSON, and `docs/web.md` is the manual.

mod code;
mod facts;
mod recorded;

use serde_json::Value;

pub use code::{Code, Row};
pub use facts::{Facts, Observed, Observer, Screen};
pub use recorded::Recorded;

macro_rules! texts {
    ($folder:literal, $extension:literal: $($name:ident)*) => {
        [$(include_str!(concat!($folder, stringify!($name), $extension))),*]
    };
}

/// The page for this data.
pub fn html(data: &Value) -> String {
    let styles = texts!("style/", ".css": base stage inside);
    // Each follows those that it imports.
    let modules = texts!("script/", ".js":
        dom place picture notices recorded engine shelf sound sticks live files menu keys play
        turns port listing inference actors code finder byte memory graphics transport inside start
    );
    format!(
        include_str!("page.html"),
        style = styles.concat(),
        script = String::from_iter(modules.map(without_imports)),
        worklet = include_str!("script/worklet.js"),
        // With no `<` in it, nothing can end the element that holds it.
        data = data.to_string().replace('<', "\\u003c"),
    )
}

/// The modules become one, so each import must be one line, and no two may declare the same name.
fn without_imports(module: &str) -> String {
    let lines = module.split_inclusive('\n');
    lines.filter(|line| !line.starts_with("import ")).collect()
}
