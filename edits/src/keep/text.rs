//! Pieces as they are written, with their comments.

use std::ops::Range;

use syn::Item;
use syn::spanned::Spanned;
use xxhash_rust::xxh3::xxh3_64;

use crate::tree::{ModuleId, Piece, Syntax, Tree, join};

/// The module that a piece opens, if that is written in place.
pub fn inline_module(tree: &Tree, piece: &Piece) -> Option<ModuleId> {
    match piece.item()? {
        Item::Mod(it) if it.content.is_some() => {
            tree.by_path.get(&join(&piece.key.0, &it.ident)).copied()
        }
        _ => None,
    }
}

/// Each file that parsed, and the module that it holds.
pub fn file_modules(tree: &Tree) -> impl Iterator<Item = (usize, ModuleId)> {
    let feet = tree
        .pieces
        .iter()
        .filter(|piece| matches!(piece.syntax, Syntax::Foot(None)));
    feet.map(|foot| (foot.file, foot.module))
}

/// Where each piece lies, with the comments above and beside it. They cover their files exactly.
pub fn ranges(tree: &Tree) -> Vec<Range<usize>> {
    let mut ranges = vec![0..0; tree.pieces.len()];
    for (file, module) in file_modules(tree) {
        divide(tree, file, module, &mut 0, &mut ranges);
    }
    ranges
}

fn divide(tree: &Tree, file: usize, module: ModuleId, at: &mut usize, ranges: &mut [Range<usize>]) {
    let text = &tree.files[file].text;
    for &id in tree.modules[module]
        .pieces
        .iter()
        .filter(|&&id| tree.pieces[id].file == file)
    {
        let piece = &tree.pieces[id];
        let end = match &piece.syntax {
            Syntax::Head(None) => *at,
            Syntax::Foot(None) => text.len(),
            Syntax::Head(Some(span)) | Syntax::Attribute(span) | Syntax::Foot(Some(span)) => {
                rest_of_line(text, span.byte_range().end)
            }
            Syntax::Item(item) => rest_of_line(
                text,
                match &**item {
                    Item::Mod(syn::ItemMod {
                        content: Some((brace, _)),
                        ..
                    }) => brace.span.open().byte_range().end,
                    Item::Fn(function) => function.block.brace_token.span.close().byte_range().end,
                    _ => item.span().byte_range().end,
                },
            ),
        };
        ranges[id] = *at..end.max(*at);
        *at = ranges[id].end;
        if let Some(inner) = inline_module(tree, piece) {
            divide(tree, file, inner, at, ranges);
        }
    }
}

/// The start of the next line, if there are only comments on the rest of this one.
fn rest_of_line(text: &str, mut at: usize) -> usize {
    loop {
        let rest = text[at..].trim_start_matches([' ', '\t']);
        if rest.starts_with('\n') {
            return text.len() - rest.len() + 1;
        } else if !is_comment(rest) || is_doc(rest) {
            return at;
        }
        at = text.len() - rest.len() + length_of_first(rest);
    }
}

fn is_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("/*")
}

pub fn is_doc(comment: &str) -> bool {
    let starts = |marks: &[&str]| marks.iter().any(|mark| comment.starts_with(mark));
    starts(&["///", "//!", "/**", "/*!"]) && !starts(&["////", "/***", "/**/"])
}

/// A comment, or else a word, a mark or a quotation.
#[derive(Clone, Copy)]
pub struct Token<'t> {
    pub text: &'t str,
    pub at: usize,
    pub line: usize,
}

impl Token<'_> {
    pub fn is_comment(&self) -> bool {
        is_comment(self.text)
    }

    pub fn hash(&self) -> u32 {
        xxh3_64(self.text.trim_end().as_bytes()) as u32
    }
}

/// proc_macro2 would drop the comments, and refuse a piece whose braces do not pair.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest, mut line, mut counted) = (Vec::new(), text.trim_start(), 0, 0);
    while !rest.is_empty() {
        let (at, (token, after)) = (
            text.len() - rest.len(),
            rest.split_at(length_of_first(rest)),
        );
        line += text[counted..at]
            .bytes()
            .filter(|&byte| byte == b'\n')
            .count();
        tokens.push(Token {
            text: token,
            at,
            line,
        });
        (rest, counted) = (after.trim_start(), at);
    }
    tokens
}

pub fn comments(text: &str) -> Vec<Token<'_>> {
    tokens(text).into_iter().filter(Token::is_comment).collect()
}

/// Where a piece's code starts, after the comments above it.
pub fn start_of_code(text: &str) -> usize {
    let first = tokens(text).into_iter().find(|token| !token.is_comment());
    first.map_or(text.len(), |token| token.at)
}

fn length_of_first(text: &str) -> usize {
    let bytes = text.as_bytes();
    let word = text
        .find(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .unwrap_or(text.len());
    let hashes = bytes[word..]
        .iter()
        .take_while(|&&byte| byte == b'#')
        .count();
    let length = match bytes {
        [b'/', b'/', ..] => text.find('\n'),
        [b'/', b'*', ..] => end_of_block_comment(bytes),
        [quote @ b'"', ..] | [quote @ b'\'', b'\\', ..] => end_of_quotation(bytes, *quote),
        [b'\'', ..] => Some(
            text.char_indices()
                .nth(2)
                .filter(|it| it.1 == '\'')
                .map_or(1, |it| it.0 + 1),
        ),
        _ if matches!(&text[..word], "r" | "br" | "cr")
            && bytes.get(word + hashes) == Some(&b'"') =>
        {
            let (start, close) = (word + hashes + 1, format!("\"{}", "#".repeat(hashes)));
            text[start..]
                .find(&close)
                .map(|length| start + length + close.len())
        }
        _ if word > 0 => Some(word),
        _ => text.chars().next().map(char::len_utf8),
    };
    length.unwrap_or(text.len())
}

fn end_of_block_comment(bytes: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        (at, depth) = match bytes.get(at..at + 2)? {
            b"/*" => (at + 2, depth + 1),
            b"*/" => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    Some(at)
}

fn end_of_quotation(bytes: &[u8], quote: u8) -> Option<usize> {
    let mut at = 1;
    while *bytes.get(at)? != quote {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}
