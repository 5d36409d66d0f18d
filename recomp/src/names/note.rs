//! Notes as doc comments. A note is one paragraph of plain text with `code spans`: nothing in it
//! may become a link, a list, HTML or a doctest.

use proc_macro2::TokenStream;
use quote::quote;

const LINE_WIDTH: usize = 92;

/// Markdown that shows `text` as it is, on one line. `None` if there is nothing to show.
pub fn escape(text: &str) -> Option<String> {
    let visible = text.replace(is_invisible, " ");
    let text = Vec::from_iter(visible.split_whitespace()).join(" ");
    let parts: Vec<&str> = text.split('`').collect();
    let between_ticks = parts.get(1..parts.len() - 1).unwrap_or_default();
    let has_spans = parts.len() % 2 == 1 && !between_ticks.contains(&"");

    let mut markdown = String::new();
    for (index, part) in parts.iter().enumerate() {
        let in_span = has_spans && index % 2 == 1;
        if index > 0 {
            markdown += if has_spans { "`" } else { "\\`" };
        }
        for (at, c) in part.char_indices() {
            let is_markup = "\\[]<>*_~&|".contains(c)
                || part[at..].starts_with("://")
                || index == 0 && opens_block(&part[..at], c);
            if is_markup && !in_span {
                markdown.push('\\');
            }
            markdown.push(c);
        }
    }
    (!markdown.is_empty()).then_some(markdown)
}

/// Whether `c`, after `before` at the start of a line, could open a heading or a list.
fn opens_block(before: &str, c: char) -> bool {
    match before {
        "" => "#+-=!".contains(c),
        _ => ".)".contains(c) && before.bytes().all(|byte| byte.is_ascii_digit()),
    }
}

/// Rust's lints refuse text that hides or reorders other text.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// Breaks an escaped note into lines, never before a word that would be markup there.
pub fn wrap(note: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in note.split(' ') {
        let may_lead = word.starts_with(|c: char| c.is_alphabetic() || "`$(".contains(c));
        match lines.last_mut() {
            Some(line) if !may_lead || line.len() + word.len() < LINE_WIDTH => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// The doc comment for a profile's note followed by our own words.
pub fn doc(note: Option<&str>, ours: &str) -> TokenStream {
    let text = format!("{} {ours}", note.and_then(escape).unwrap_or_default());
    let lines = wrap(text.trim())
        .into_iter()
        .filter(|line| !line.is_empty());
    let lines = lines.map(|line| format!(" {line}"));
    quote!(#(#[doc = #lines])*)
}
