//! Tokens for numbers and names, and the way from tokens to text.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;

use crate::names::wrap_note;

const WIDEST_LINE: usize = 100;

pub fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

pub fn decimal(number: impl Into<u64>) -> Literal {
    Literal::u64_unsuffixed(number.into())
}

pub fn hex_byte(byte: u8) -> Literal {
    format!("0x{byte:02X}").parse().expect("a number")
}

pub fn hex_bytes(bytes: &[u8]) -> Literal {
    let escapes = String::from_iter(bytes.iter().map(|byte| format!("\\x{byte:02X}")));
    format!("b\"{escapes}\"").parse().expect("a byte string")
}

pub fn hex_word(word: u16) -> Literal {
    format!("0x{word:04X}").parse().expect("a number")
}

fn doc_lines(paragraphs: &[String]) -> Vec<String> {
    let lines = |paragraph: &String| {
        let lines = wrap_note(paragraph)
            .into_iter()
            .map(|line| format!(" {line}"));
        std::iter::once(String::new()).chain(lines)
    };
    paragraphs.iter().flat_map(lines).skip(1).collect()
}

/// A doc comment, from paragraphs of Markdown.
pub fn docs(paragraphs: &[String]) -> TokenStream {
    let lines = doc_lines(paragraphs);
    quote!(#(#[doc = #lines])*)
}

/// A source file, with a blank line between its parts.
pub fn file(about: &[String], parts: impl IntoIterator<Item = TokenStream>) -> Vec<u8> {
    let lines = doc_lines(about);
    let parts = std::iter::once(quote!(#(#![doc = #lines])*)).chain(parts);
    let parts = parts.filter(|part| !part.is_empty());
    let format = |part| prettyplease::unparse(&syn::parse2(part).expect("generated Rust parses"));
    let parts = parts.map(|part| rejoin_chains(&format(part)));
    Vec::from_iter(parts).join("\n").into_bytes()
}

/// The printer gives each call of a long chain a line, which hides that they are one thought.
fn rejoin_chains(source: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in source.lines() {
        let call = line.trim_start();
        match lines.last_mut() {
            Some(last) if call.starts_with('.') && last.len() + call.len() <= WIDEST_LINE => {
                last.push_str(call);
            }
            _ => lines.push(line.to_owned()),
        }
    }
    lines.join("\n") + "\n"
}

/// `a, b and c`
pub fn list(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}
