//! Carrying the user's comments from a piece's old text to its new.

use std::collections::BTreeMap;

use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::text::{Token, comments, is_doc, start_of_code, tokens};

fn take(hashes: &mut Vec<u32>, comment: &Token) -> bool {
    let at = hashes.iter().position(|&hash| hash == comment.hash());
    at.map(|at| hashes.remove(at)).is_some()
}

/// The comments that the user wrote, and the hashes of the generated ones that they deleted.
fn sort_out<'t>(old: &'t str, generated: &[u32]) -> (Vec<Token<'t>>, Vec<u32>) {
    let (mut own, mut deleted) = (comments(old), generated.to_vec());
    own.retain(|comment| !take(&mut deleted, comment));
    (own, deleted)
}

/// `new`, with what the user did to the comments of `old`. It has `old`'s code if `keeps_code`.
pub fn merge(old: &str, generated: &[u32], new: &str, keeps_code: bool) -> String {
    let (own, mut deleted) = sort_out(old, generated);
    if own.is_empty() && deleted.is_empty() && !keeps_code {
        return new.to_owned();
    }
    let ((old_head, old_code), (new_head, new_code)) = (
        old.split_at(start_of_code(old)),
        new.split_at(start_of_code(new)),
    );
    let (above, within): (Vec<_>, Vec<_>) = own
        .into_iter()
        .partition(|comment| comment.at < old_head.len());
    let code = match keeps_code {
        true => old_code.to_owned(),
        false => anchor(old, &within, new_code),
    };
    if comments(new)
        .iter()
        .map(Token::hash)
        .eq(generated.iter().copied())
    {
        return format!("{old_head}{code}");
    }
    let is_generated = |comment: &Token| above.iter().all(|own| own.at != comment.at);
    let first_generated = comments(old_head)
        .into_iter()
        .find(is_generated)
        .map_or(usize::MAX, |it| it.at);
    let (before, after) =
        above.split_at(above.partition_point(|comment| comment.at < first_generated));
    let mut fresh = comments(new_head);
    fresh.retain(|comment| !take(&mut deleted, comment));
    let margin = &new[..new.len() - new.trim_start().len()];
    let indent = margin.rsplit('\n').next().unwrap_or_default();
    let lines = before
        .iter()
        .chain(&fresh)
        .chain(after)
        .map(|comment| format!("{}\n{indent}", comment.text));
    format!("{margin}{}{code}", String::from_iter(lines))
}

/// The user's comments on something that is gone, to stand by themselves.
pub fn orphans(old: &str, generated: &[u32], subject: &str) -> Option<String> {
    let lines = String::from_iter(
        sort_out(old, generated)
            .0
            .iter()
            .map(|comment| format!("{}\n", plain(comment.text))),
    );
    (!lines.is_empty())
        .then(|| format!("\n// On `{subject}`, which is no longer generated:\n{lines}"))
}

/// A doc comment is an error where it has nothing to describe.
fn plain(comment: &str) -> String {
    if is_doc(comment) {
        format!("{}{}", &comment[..2], &comment[3..])
    } else {
        comment.to_owned()
    }
}

/// Puts each comment above or beside the line of `new` that is most like its line of `old`.
fn anchor(old: &str, own: &[Token], new: &str) -> String {
    if own.is_empty() {
        return new.to_owned();
    }
    let code = |text| Vec::from_iter(tokens(text).into_iter().filter(|token| !token.is_comment()));
    let (before, after) = (code(old), code(new));
    let likenesses = likenesses(&before, &after);
    let lines = Vec::from_iter(new.lines());
    let (mut above, mut beside) = (
        vec![String::new(); lines.len() + 1],
        vec![String::new(); lines.len()],
    );
    for comment in own {
        let is_beside = before.iter().any(|token| token.line == comment.line);
        let nearest = likenesses.range(comment.line..).next();
        let likest = nearest.and_then(|(_, counts)| counts.iter().rev().max_by_key(|it| it.1));
        let line = likest.map_or(lines.len(), |it| *it.0);
        let is_exact = nearest.is_some_and(|(&found, _)| {
            before
                .iter()
                .all(|token| !(comment.line..found).contains(&token.line))
        });
        if is_beside && is_exact && !beside[line].contains("//") {
            beside[line] += &format!(" {}", plain(comment.text));
        } else {
            let text = lines.get(line).copied().unwrap_or_default();
            let inside = if text.trim_start().starts_with('}') {
                "    "
            } else {
                ""
            };
            let indent = &text[..text.len() - text.trim_start().len()];
            let comment = if is_exact && inside.is_empty() {
                comment.text.to_owned()
            } else {
                plain(comment.text)
            };
            above[line] += &format!("{indent}{inside}{comment}\n");
        }
    }
    let text = lines
        .iter()
        .enumerate()
        .map(|(at, line)| format!("{}{line}{}\n", above[at], beside[at]));
    String::from_iter(text) + &above[lines.len()]
}

/// For each old line, how many of its tokens have gone to each new line.
fn likenesses(old: &[Token], new: &[Token]) -> BTreeMap<usize, BTreeMap<usize, usize>> {
    let [before, after] = [old, new].map(|all| Vec::from_iter(all.iter().map(|token| token.text)));
    let mut counts = BTreeMap::<_, BTreeMap<_, _>>::new();
    for step in capture_diff_slices(Algorithm::Patience, &before, &after) {
        if let DiffOp::Equal {
            old_index,
            new_index,
            len,
        } = step
        {
            for (from, to) in old[old_index..][..len].iter().zip(&new[new_index..]) {
                *counts
                    .entry(from.line)
                    .or_default()
                    .entry(to.line)
                    .or_default() += 1;
            }
        }
    }
    counts
}
