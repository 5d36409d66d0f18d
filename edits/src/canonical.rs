//! Code, less its comments and all that rustfmt may change.

use std::fmt::Write;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{Expr, FnArg, Item, ReturnType, Stmt};
use xxhash_rust::xxh3::xxh3_64;

pub fn hash(item: &Item) -> u64 {
    let mut item = item.clone();
    Plain.visit_item_mut(&mut item);
    let mut text = String::new();
    spell(item.into_token_stream(), &mut text);
    xxh3_64(text.as_bytes())
}

/// A type or an attribute, for a label or a message.
pub fn brief(code: &impl ToTokens) -> String {
    let mut text = String::new();
    spell(code.to_token_stream(), &mut text);
    text.replace(' ', "")
        .replace(',', ", ")
        .replace("&mut", "&mut ")
        .replace(['\n', '\t'], " ")
}

/// The types that a function takes and gives.
pub fn signature(signature: &syn::Signature) -> String {
    let types = signature.inputs.iter().map(|input| match input {
        FnArg::Typed(typed) => brief(&typed.ty),
        FnArg::Receiver(receiver) => brief(receiver),
    });
    let types = Vec::from_iter(types).join(", ");
    match &signature.output {
        ReturnType::Default => format!("fn({types})"),
        ReturnType::Type(_, result) => format!("fn({types}) -> {}", brief(result)),
    }
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == mark)
}

/// How many tokens a doc comment at the start of these has.
fn doc_length(tokens: &[TokenTree]) -> Option<usize> {
    let at = 1 + usize::from(is_mark(
        tokens.get(1).filter(|_| is_mark(&tokens[0], '#'))?,
        '!',
    ));
    let TokenTree::Group(group) = tokens.get(at)? else {
        return None;
    };
    matches!(group.stream().into_iter().next()?, TokenTree::Ident(name) if name == "doc")
        .then_some(at + 1)
}

fn spell(tokens: TokenStream, text: &mut String) {
    let tokens = Vec::from_iter(tokens);
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        if let Some(length) = doc_length(&tokens[at..]) {
            at += length;
            continue;
        }
        at += 1;
        match token {
            TokenTree::Group(group) => {
                let (open, close) = match group.delimiter() {
                    Delimiter::Brace => ('{', '}'),
                    Delimiter::Bracket => ('[', ']'),
                    Delimiter::Parenthesis | Delimiter::None => ('(', ')'),
                };
                text.push(open);
                spell(group.stream(), text);
                text.push(close);
            }
            _ if is_mark(token, ',') && tokens.get(at).is_none_or(|next| is_mark(next, '>')) => {}
            _ => drop(write!(text, "{token} ")),
        }
    }
}

struct Plain;

/// `{ x }` becomes `x`.
fn unwrap(body: &mut Expr) {
    while let Expr::Block(block) = body
        && block.label.is_none()
        && let [Stmt::Expr(only, None)] = &block.block.stmts[..]
    {
        *body = only.clone();
    }
}

impl VisitMut for Plain {
    fn visit_arm_mut(&mut self, arm: &mut syn::Arm) {
        visit_mut::visit_arm_mut(self, arm);
        unwrap(&mut arm.body);
        arm.comma = Some(Default::default());
    }

    fn visit_expr_closure_mut(&mut self, closure: &mut syn::ExprClosure) {
        visit_mut::visit_expr_closure_mut(self, closure);
        unwrap(&mut closure.body);
    }

    fn visit_expr_paren_mut(&mut self, outer: &mut syn::ExprParen) {
        visit_mut::visit_expr_paren_mut(self, outer);
        if let Expr::Paren(inner) = &*outer.expr {
            outer.expr = inner.expr.clone();
        }
    }

    fn visit_pat_or_mut(&mut self, pattern: &mut syn::PatOr) {
        visit_mut::visit_pat_or_mut(self, pattern);
        pattern.leading_vert = None;
    }

    fn visit_block_mut(&mut self, block: &mut syn::Block) {
        visit_mut::visit_block_mut(self, block);
        block.stmts.retain(
            |stmt| !matches!(stmt, Stmt::Expr(Expr::Verbatim(nothing), _) if nothing.is_empty()),
        );
        if let Some(Stmt::Expr(last, semicolon)) = block.stmts.last_mut() {
            let leaves = matches!(last, Expr::Return(_) | Expr::Break(_) | Expr::Continue(_));
            if leaves || matches!(last, Expr::While(_) | Expr::ForLoop(_) | Expr::Loop(_)) {
                *semicolon = None;
            }
        }
    }
}
