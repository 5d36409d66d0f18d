//! A guide's words for branches.

use std::iter::successors;

use ferric64_runtime::View;
use ferric64_runtime::isa::{Instruction, Mode};
use serde::{Deserialize, Serialize};

use super::condition::Condition;

/// How many instructions are searched for the branches that a guide words.
const LONGEST_SEARCH: usize = 512;

/// Words for the branches from an address on, in the order in which they lie in memory.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Decisions {
    pub at: u16,
    pub branches: Vec<Wording>,
}

/// A way without words is passed over in silence.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wording {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub taken: String,
    #[serde(rename = "else", skip_serializing_if = "String::is_empty")]
    pub not_taken: String,
}

impl Wording {
    /// The code is read as the CPU sees it at the branch, since any bank may hold it.
    pub(crate) fn of<'g>(
        branch: Instruction,
        all: &'g [Decisions],
        view: View,
    ) -> Option<&'g Wording> {
        let decode = |address| Instruction::decode(address, |at| view.byte(at));
        all.iter().rev().find_map(|decisions| {
            let code = successors(Some(decode(decisions.at)), |last| Some(decode(last.next())));
            let before = |other: &Instruction| other.address <= branch.address;
            let code = code.take(LONGEST_SEARCH).take_while(before);
            let branches = code.filter(|other| other.mode() == Mode::Relative);
            let mut worded = branches
                .zip(&decisions.branches)
                .take(decisions.branches.len());
            worded.find_map(|(other, wording)| (other == branch).then_some(wording))
        })
    }

    /// The words for one way, with the values that were compared.
    pub(crate) fn sentence(&self, is_taken: bool, condition: &Condition) -> String {
        let value = |i: usize| (condition.values).map_or("?".into(), |v| v[i].to_string());
        let words = if is_taken {
            &self.taken
        } else {
            &self.not_taken
        };
        (words.replace("{left}", &value(0))).replace("{right}", &value(1))
    }
}
