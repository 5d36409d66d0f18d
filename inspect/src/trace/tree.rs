//! A frame's call tree, with its cycles.

use ferric64_runtime::watch::Step;
use ferric64_runtime::{Machine, View};
use serde::Serialize;

use super::{Bearings, Turn};
use crate::atlas::Atlas;
use crate::observe::Observer;
use crate::stack::Callee;

const ROOT: usize = 0;

/// All of a frame's calls of one routine by one path. Serialised, it is a line of `trace --json`.
#[derive(Debug, Clone, Serialize)]
pub struct Call {
    pub frame: u64,
    /// It is 0 for the main program and for each interrupt handler.
    pub depth: usize,
    pub routine: String,
    /// Or jumps. It is 0 for a routine that was running as the frame began.
    pub calls: u32,
    /// With its callees and the VIC-II's stalls, and without interrupts.
    pub cycles: u64,
    /// Without its callees.
    pub own_cycles: u64,
}

#[derive(Default)]
struct Node {
    children: Vec<(Callee, usize)>,
    calls: u32,
    own_cycles: u64,
}

/// An [`Observer`] that knows what ran in the latest frame.
pub struct CallTree<'a> {
    bearings: Bearings<'a>,
    frame: u64,
    nodes: Vec<Node>,
    current: Option<usize>,
}

impl<'a> CallTree<'a> {
    /// It begins where `machine` is.
    pub fn new(atlas: &'a Atlas, machine: &Machine) -> CallTree<'a> {
        CallTree {
            bearings: Bearings::new(atlas, machine),
            frame: machine.frame(),
            nodes: vec![Node::default()],
            current: None,
        }
    }

    /// Each after its caller, in the order in which they first ran. Their own cycles add up to the
    /// frame's.
    pub fn calls(&self) -> Vec<Call> {
        let mut calls = Vec::new();
        self.list(ROOT, 0, &mut calls);
        calls
    }

    /// Lists a node's children, and returns their cycles.
    fn list(&self, parent: usize, depth: usize, calls: &mut Vec<Call>) -> u64 {
        let each = self.nodes[parent].children.iter().map(|&(callee, node)| {
            let (index, own_cycles) = (calls.len(), self.nodes[node].own_cycles);
            calls.push(Call {
                frame: self.frame,
                depth,
                routine: callee.name(self.bearings.atlas),
                calls: self.nodes[node].calls,
                cycles: own_cycles,
                own_cycles,
            });
            let below = self.list(node, depth + 1, calls);
            calls[index].cycles += below;
            own_cycles + below
        });
        each.sum()
    }

    fn node(&mut self, pc: u16) -> usize {
        let unknown = self.nodes[ROOT].children.iter().map(|child| child.0);
        let mut unknown = unknown.filter(|callee| matches!(callee, Callee::Unknown(_)));
        let nameless = [unknown.next().unwrap_or(Callee::Unknown(pc))];
        let path = Some(&self.bearings.path[..]).filter(|path| !path.is_empty());
        path.unwrap_or(&nameless)
            .iter()
            .fold(ROOT, |parent, &callee| {
                let known = self.nodes[parent]
                    .children
                    .iter()
                    .find(|child| child.0 == callee);
                known.map(|child| child.1).unwrap_or_else(|| {
                    let new = self.nodes.len();
                    self.nodes[parent].children.push((callee, new));
                    self.nodes.push(Node::default());
                    new
                })
            })
    }
}

impl Observer for CallTree<'_> {
    fn begin_frame(&mut self, machine: &Machine) {
        (self.frame, self.bearings.cycle) = (machine.frame(), machine.cycles());
        (self.nodes, self.current) = (vec![Node::default()], None);
    }

    #[inline]
    fn step(&mut self, step: &Step, memory: View) {
        let (turn, cycles) = self.bearings.follow(step, memory);
        let node = match self.current {
            Some(node) if turn == Turn::Same => node,
            _ => self.node(step.before.pc),
        };
        self.current = Some(node);
        self.nodes[node].calls += u32::from(matches!(turn, Turn::Called | Turn::Jumped));
        self.nodes[node].own_cycles += cycles;
    }
}
