//! Tokens for numbers and names, and the way from tokens to text.

use std::collections::BTreeSet;

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;

use crate::names::wrap_note;

pub fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

pub fn decimal(number: impl Into<u64>) -> Literal {
    Literal::u64_unsuffixed(number.into())
}

pub fn hex_byte(byte: u8) -> Literal {
    format!("0x{byte:02X}").parse().expect("a number")
}

/// A slice of the runs of adjacent bytes, each with its address, cut at each 4 KiB.
pub fn code_runs(bytes: BTreeSet<(u16, u8)>) -> TokenStream {
    let bytes = Vec::from_iter(bytes);
    let runs = bytes.chunk_by(|a, b| b.0 - a.0 == 1 && !b.0.is_multiple_of(0x1000));
    let runs = runs.map(|run| {
        let escapes = String::from_iter(run.iter().map(|(_, byte)| format!("\\x{byte:02X}")));
        let text: Literal = format!("b\"{escapes}\"").parse().expect("a byte string");
        let start = hex_word(run[0].0);
        quote!((#start, #text))
    });
    quote!(&[#(#runs),*])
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
    Vec::from_iter(parts.map(format)).join("\n").into_bytes()
}

/// `a, b and c`
pub fn list(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}
