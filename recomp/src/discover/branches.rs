//! Branches that are always taken, which programs use as short jumps over data.

use crate::code::{Code, Effects, FormId, Link, Regs, SiteId, branch_test, constant_flag};

/// How many instructions back a flag is traced.
const REACH: u8 = 6;

/// Whether the branch can be left this way, by any path that is known to lead to it.
pub fn can_go(code: &Code, branch: FormId, link: Link) -> bool {
    let Some((flag, taken_if)) = branch_test(code[branch].instruction) else {
        return true;
    };
    let needed = taken_if == (link == Link::Target);
    !is_always(code, branch.site, flag, !needed, REACH)
}

fn is_always(code: &Code, site: SiteId, flag: Regs, value: bool, reach: u8) -> bool {
    let holds_after = |&(link, from): &(Link, FormId)| {
        let instruction = code[from].instruction;
        match branch_test(instruction) {
            Some((tested, taken_if)) if tested == flag => {
                (taken_if == (link == Link::Target)) == value
            }
            None if instruction.target().is_some() => false,
            _ if Effects::of(instruction).writes.meets(flag) => {
                !code.is_patched(from) && constant_flag(instruction, flag) == Some(value)
            }
            _ => is_always(code, from.site, flag, value, reach - 1),
        }
    };
    let site = &code[site];
    reach > 0
        && site.role.is_none()
        && !site.sources.is_empty()
        && site.sources.iter().all(holds_after)
}
