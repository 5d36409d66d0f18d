//! What an item names, apart from its own variables, and whether its loops can be replayed.

use std::collections::BTreeSet;

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Ident, Item, Stmt, Token};

use crate::canonical::brief;
use crate::item::{Leaf, definition};

/// Rust keeps these names apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Space {
    Value,
    Type,
    Macro,
}

pub struct Reference {
    pub path: Vec<Ident>,
    pub space: Space,
    /// As in `"{NAME}"`, where the path's span is the string's.
    pub is_in_string: bool,
}

#[derive(Default)]
pub struct Body {
    pub references: Vec<Reference>,
    /// The `use` items in its blocks.
    pub imports: Vec<syn::ItemUse>,
    pub leaves: Vec<Leaf>,
    pub variables: BTreeSet<String>,
    pub methods_called: BTreeSet<String>,
    pub methods_defined: BTreeSet<String>,
    /// Each `x` of `row.x().get(..)` or `row.x().set(..)`.
    pub fields: Vec<Ident>,
    /// The files of `include_bytes!` and its like.
    pub included: Vec<String>,
    /// The lines at which a loop breaks the rule of laps, and how.
    pub bad_laps: Vec<(usize, String)>,
}

impl Body {
    pub fn of(item: &Item) -> Body {
        let mut walker = Walker::default();
        if !matches!(item, Item::Use(_)) {
            walker.visit_item(item);
        }
        walker.body
    }
}

struct Variable {
    name: String,
    is_mutable: bool,
}

#[derive(Default)]
struct Loop {
    /// How many variables were in scope before it.
    outer: usize,
    is_for: bool,
    /// The mutable ones of those that it mentions.
    mentioned: BTreeSet<String>,
    /// The line of each lap, and the variables that it is given.
    laps: Vec<(usize, BTreeSet<String>)>,
}

#[derive(Default)]
struct Walker {
    body: Body,
    scope: Vec<Variable>,
    loops: Vec<Loop>,
}

impl Walker {
    fn scoped(&mut self, walk: impl FnOnce(&mut Walker)) {
        let before = self.scope.len();
        walk(self);
        self.scope.truncate(before);
    }

    fn bind(&mut self, name: &Ident, is_mutable: bool) {
        let name = name.to_string();
        self.body.variables.insert(name.clone());
        self.scope.push(Variable { name, is_mutable });
    }

    fn name(&mut self, path: Vec<Ident>, space: Space, is_in_string: bool) {
        if let ([only], Space::Value) = (&path[..], space)
            && let name = only.to_string()
            && let Some(at) = self
                .scope
                .iter()
                .rposition(|variable| variable.name == name)
        {
            let around = self.loops.iter_mut().filter(|around| at < around.outer);
            for around in around.filter(|_| self.scope[at].is_mutable) {
                around.mentioned.insert(name.clone());
            }
            return;
        }
        self.body.references.push(Reference {
            path,
            space,
            is_in_string,
        });
    }

    fn path(&mut self, path: &syn::Path, space: Space) {
        self.name(
            path.segments
                .iter()
                .map(|segment| segment.ident.clone())
                .collect(),
            space,
            false,
        );
        visit::visit_path(self, path);
    }

    fn repeat(&mut self, is_for: bool, walk: impl FnOnce(&mut Walker)) {
        self.loops.push(Loop {
            outer: self.scope.len(),
            is_for,
            ..Loop::default()
        });
        self.scoped(walk);
        let done = self.loops.pop().unwrap_or_default();
        for (line, given) in &done.laps {
            if done.is_for {
                let text = "a `for` loop cannot have a lap, since its earlier rounds are skipped \
                    when the function is continued; use `g.wait()?`";
                self.body.bad_laps.push((*line, text.to_owned()));
            }
            self.body
                .bad_laps
                .extend(done.mentioned.difference(given).map(|name| {
                let text = format!(
                    "this loop uses `{name}`, which would lose its value, since earlier rounds are \
                     skipped when the function is continued; list it, as in \
                     `g.lap_with(&mut laps, [&mut {name}])?`, or declare it inside the loop"
                );
                (*line, text)
            }));
        }
    }

    /// For a macro whose input is no list of expressions, anything that looks like a path counts.
    fn scan(&mut self, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        let mark = |at: usize| match tokens.get(at) {
            Some(TokenTree::Punct(mark)) => Some((mark.as_char(), mark.spacing())),
            _ => None,
        };
        let mut path = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            let before = |distance| mark(at.wrapping_sub(distance)).map(|mark| mark.0);
            match token {
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Literal(literal) => self.captures(&syn::Lit::new(literal.clone())),
                TokenTree::Ident(name) if before(1) == Some('.') && before(2) != Some('.') => {
                    self.body.methods_called.insert(name.to_string());
                }
                TokenTree::Ident(name) if before(1) != Some('$') || name == "crate" => {
                    path.push(name.clone());
                    let goes_on = mark(at + 1) == Some((':', Spacing::Joint))
                        && matches!(tokens.get(at + 3), Some(TokenTree::Ident(_)));
                    if !goes_on {
                        let is_macro = mark(at + 1) == Some(('!', Spacing::Alone));
                        let space = if is_macro { Space::Macro } else { Space::Value };
                        self.name(std::mem::take(&mut path), space, false);
                    }
                }
                _ => {}
            }
        }
    }

    /// The names in a format string.
    fn captures(&mut self, literal: &syn::Lit) {
        let syn::Lit::Str(string) = literal else {
            return;
        };
        for rest in string.value().replace("{{", "").split('{').skip(1) {
            let name = rest.split(['}', ':']).next().unwrap_or_default();
            if let Ok(mut name) = syn::parse_str::<Ident>(name) {
                name.set_span(string.span());
                self.name(vec![name], Space::Value, true);
            }
        }
    }
}

/// The variables in `&mut a` or `[&mut a, &mut b]`.
fn given(argument: &Expr) -> Vec<String> {
    match argument {
        Expr::Array(list) => list.elems.iter().flat_map(given).collect(),
        Expr::Reference(syn::ExprReference { expr, .. })
        | Expr::Unary(syn::ExprUnary { expr, .. }) => given(expr),
        Expr::Path(path) => vec![brief(path)],
        _ => Vec::new(),
    }
}

impl<'a> Visit<'a> for Walker {
    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.path(path, Space::Type);
    }

    fn visit_expr_path(&mut self, path: &syn::ExprPath) {
        path.qself.iter().for_each(|qself| self.visit_qself(qself));
        self.path(&path.path, Space::Value);
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.body.leaves.extend(Leaf::all(import));
        self.body.imports.push(import.clone());
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.scoped(|walker| visit::visit_item_fn(walker, function));
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.body
            .methods_defined
            .insert(function.sig.ident.to_string());
        self.scoped(|walker| visit::visit_impl_item_fn(walker, function));
    }

    fn visit_trait_item_fn(&mut self, function: &syn::TraitItemFn) {
        self.body
            .methods_defined
            .insert(function.sig.ident.to_string());
        self.scoped(|walker| visit::visit_trait_item_fn(walker, function));
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        match pattern.ident.to_string().starts_with(char::is_uppercase) {
            true => self.name(vec![pattern.ident.clone()], Space::Value, false),
            false => self.bind(&pattern.ident, pattern.mutability.is_some()),
        }
        visit::visit_pat_ident(self, pattern);
    }

    /// What is behind a `&mut` changes as a `mut` variable does. The machine is replayed.
    fn visit_pat_type(&mut self, typed: &syn::PatType) {
        let before = self.scope.len();
        visit::visit_pat_type(self, typed);
        if let syn::Type::Reference(reference) = &*typed.ty
            && reference.mutability.is_some()
        {
            let is_game = matches!(&*reference.elem, syn::Type::Path(ty) if ty.path.segments.iter().any(|it| it.ident == "Game"));
            self.scope[before..]
                .iter_mut()
                .for_each(|variable| variable.is_mutable = !is_game);
        }
    }

    fn visit_block(&mut self, block: &syn::Block) {
        self.scoped(|walker| {
            for stmt in &block.stmts {
                if let Stmt::Item(item) = stmt
                    && let Some((_, name, _)) = definition(item)
                {
                    walker.bind(name, false);
                }
            }
            visit::visit_block(walker, block);
        });
    }

    fn visit_local(&mut self, local: &syn::Local) {
        local
            .init
            .iter()
            .for_each(|init| self.visit_local_init(init));
        self.visit_pat(&local.pat);
    }

    fn visit_expr_let(&mut self, test: &syn::ExprLet) {
        self.visit_expr(&test.expr);
        self.visit_pat(&test.pat);
    }

    fn visit_expr_if(&mut self, choice: &syn::ExprIf) {
        self.scoped(|walker| {
            walker.visit_expr(&choice.cond);
            walker.visit_block(&choice.then_branch);
        });
        choice
            .else_branch
            .iter()
            .for_each(|(_, otherwise)| self.visit_expr(otherwise));
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.scoped(|walker| visit::visit_arm(walker, arm));
    }

    fn visit_expr_closure(&mut self, closure: &syn::ExprClosure) {
        self.scoped(|walker| visit::visit_expr_closure(walker, closure));
    }

    fn visit_expr_loop(&mut self, it: &syn::ExprLoop) {
        self.repeat(false, |walker| walker.visit_block(&it.body));
    }

    fn visit_expr_while(&mut self, it: &syn::ExprWhile) {
        self.repeat(false, |walker| visit::visit_expr_while(walker, it));
    }

    fn visit_expr_for_loop(&mut self, it: &syn::ExprForLoop) {
        self.visit_expr(&it.expr);
        self.repeat(true, |walker| {
            walker.visit_pat(&it.pat);
            walker.visit_block(&it.body);
        });
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        let method = call.method.to_string();
        match (method.as_str(), call.args.len(), &*call.receiver) {
            ("lap", 1, _) | ("lap_with", 2, _) => {
                let lap = (
                    call.method.span().start().line,
                    BTreeSet::from_iter(call.args.iter().flat_map(given)),
                );
                self.loops
                    .last_mut()
                    .into_iter()
                    .for_each(|around| around.laps.push(lap.clone()));
            }
            ("get" | "set", _, Expr::MethodCall(field)) if field.args.is_empty() => {
                self.body.fields.push(field.method.clone());
            }
            _ => {}
        }
        self.body.methods_called.insert(method);
        visit::visit_expr_method_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.path(&call.path, Space::Macro);
        let Ok(arguments) = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
        else {
            return self.scan(call.tokens.clone());
        };
        for argument in &arguments {
            match argument {
                Expr::Lit(syn::ExprLit {
                    lit: syn::Lit::Str(path),
                    ..
                }) if brief(&call.path).starts_with("include") => {
                    self.body.included.push(path.value());
                }
                Expr::Lit(literal) => self.captures(&literal.lit),
                _ => self.visit_expr(argument),
            }
        }
    }
}
