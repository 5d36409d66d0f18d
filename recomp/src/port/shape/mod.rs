//! From a function in SSA form to the statements that a person would have written.

mod coalesce;
mod forward;
mod lower;
mod nest;
mod placement;
mod scopes;
mod split;
mod tidy;
pub mod tree;

use crate::ir::{Function, Program};
pub use placement::is_assigned;
use tree::Tree;

pub fn shape(program: &Program, function: &Function) -> Tree {
    let mut flat = lower::lower(function);
    coalesce::coalesce(&mut flat);
    let forwarder = forward::Forwarder::new(program, flat.blocks.iter().flat_map(|b| &b.code));
    flat.blocks
        .iter_mut()
        .for_each(|block| forwarder.forward(&mut block.code));
    let mut body = tidy::tidy(nest::nest(&mut flat));
    split::split(&mut body, &mut flat.variables);
    let forwarder = forward::Forwarder::new(program, tree::flatten(&body));
    tree::each_body(&mut body, &mut |code| forwarder.forward(code));
    let mut tree = Tree {
        variables: flat.variables,
        params: flat.params,
        body: tidy::finish(body),
    };
    scopes::declare(&mut tree);
    tree
}
