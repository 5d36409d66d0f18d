//! The page of `explain --html`. `tests/web` tries it in a browser.

use std::fs;

use serde_json::Value;

use crate::{Home, stdout};

const DATA_STARTS: &str = r#"<script id="data" type="application/json">"#;

#[test]
fn the_page_holds_all_that_it_needs() {
    let home = Home::new();
    stdout(&mut home.game("explain --round 1 --frames 120 --html page.html"));
    let page = fs::read_to_string(home.path("page.html")).unwrap();
    let data = page.split_once(DATA_STARTS).unwrap().1;
    let data = data.split_once("</script>").unwrap().0;
    assert!(!data.contains('<') && !page.contains("http:") && !page.contains("https:"));
    let data: Value = serde_json::from_str(data).unwrap();
    assert_eq!(data["frames"].as_array().unwrap().len(), 120);

    let rust = data["sources"].to_string();
    let functions = data["facts"]["functions"].as_array().unwrap();
    assert!(functions.iter().any(|function| function["name"] == "chase"));
    for (function, listing) in functions.iter().zip(data["listings"].as_array().unwrap()) {
        let name = function["name"].as_str().unwrap();
        assert!(rust.contains(&format!("pub fn {name}(")), "{name}");
        let mut rows = listing.as_array().unwrap().iter();
        assert!(
            rows.any(|row| row["address"] == function["address"]),
            "{name}"
        );
    }
}
