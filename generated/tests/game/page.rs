//! The page of `explain --html`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::{Home, stdout};

const HOSTILE: &str = "</script><img src=x onerror=alert(1)><!-- &amp;";
const DATA_STARTS: &str = r#"<script id="data" type="application/json">"#;

/// Presses the page's buttons, and leaves what it saw as the whole body.
const VISITOR: &str = r#"<script>
const get = (id) => document.getElementById(id);
const frame = () => Number(get("frame").textContent.split(" ")[1]);
const count = (selector) => document.querySelectorAll(selector).length;
const first = frame();
const steps = ["next-frame", "back-frame", "next-pass", "next-second", "back-second"]
  .map((id) => (get(id).click(), frame() - first));
get("scrubber").value = 100;
get("scrubber").dispatchEvent(new Event("input"));
const seen = { steps, scrubbed: frame() - first, marks: count(".mark"), cards: count("article") };
document.querySelector(".mark").click();
seen.filtered = count("article");
[...document.querySelectorAll("article button")].find((b) => b.textContent === "walker").click();
Object.assign(seen, { rust: get("rust-code").textContent, cast: count("canvas"), images: count("img") });
seen.heading = document.querySelector("article h3 span").textContent;
document.body.replaceChildren(JSON.stringify(seen).replace(/[<>&]/g, (c) => "\\u00" + c.charCodeAt(0).toString(16)));
</script>"#;

fn page(home: &Home) -> String {
    stdout(&mut home.game("explain --round 1 --frames 120 --html page.html"));
    fs::read_to_string(home.path("page.html")).unwrap()
}

#[test]
fn the_page_holds_all_that_it_needs() {
    let page = page(&Home::new());
    let data = page.split_once(DATA_STARTS).unwrap().1;
    let data = data.split_once("</script>").unwrap().0;
    assert!(!data.contains('<') && !page.contains("http:") && !page.contains("https:"));
    let data: Value = serde_json::from_str(data).unwrap();
    assert_eq!(data["frames"].as_array().unwrap().len(), 120);
    let code = data["rust"]["chase"]["code"].as_str().unwrap();
    assert!(code.starts_with("///") && code.contains("pub fn chase(") && code.ends_with("\n}"));
}

#[test]
#[ignore = "needs chromium"]
fn a_browser_steps_through_the_page_and_shows_text_as_text() {
    let home = Home::new();
    let kind = json!(HOSTILE).to_string().replace('<', "\\u003c");
    let page = page(&home).replace(r#""kind":"walker""#, &format!(r#""kind":{kind}"#));
    fs::write(home.path("visit.html"), page + VISITOR).unwrap();
    let dom = stdout(
        Command::new("chromium")
            .args([
                "--headless",
                "--no-sandbox",
                "--disable-background-networking",
                "--dump-dom",
            ])
            .arg(format!(
                "--user-data-dir={}",
                home.path("browser").display()
            ))
            .arg(home.path("visit.html")),
    );
    let body = dom
        .split_once("<body>")
        .unwrap()
        .1
        .split_once("</body>")
        .unwrap()
        .0;
    let seen: Value = serde_json::from_str(body).unwrap();
    assert_eq!(seen["steps"], json!([1, 0, 2, 52, 2]));
    let counts = ["scrubbed", "marks", "cards", "filtered", "cast", "images"].map(|key| &seen[key]);
    assert_eq!(json!(counts), json!([100, 3, 3, 1, 12, 1]));
    assert!(seen["rust"].as_str().unwrap().contains("pub fn walker("));
    assert!(seen["heading"].as_str().unwrap().contains(HOSTILE));
}
