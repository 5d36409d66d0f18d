//! Where each instruction leads, in the terms that lifting needs.

use ferric64_runtime::isa::Mnemonic;

use crate::code::{Code, FormId, Link, SiteId, is_branch};
use crate::discover::can_go;

/// The code at the end of one link.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Way {
    To(SiteId),
    /// Chosen by its address as it runs. Only these are known.
    Among(Vec<SiteId>),
    /// It was not found, or is one of several overlays.
    Unknown,
}

pub enum Ways {
    On(Way),
    Jump(Way),
    /// If it is taken and if it is not; `None` where it cannot go.
    Branch([Option<Way>; 2]),
    /// The callee, and the way on if that is known to return here.
    Call(Way, Option<Way>),
    /// With the code that it leads to where an address has been pushed for it.
    Rts(Vec<SiteId>),
    Rti,
}

/// In order of address.
fn sole_at_their_addresses(code: &Code, sites: &[SiteId]) -> Vec<SiteId> {
    let mut sites = sites.to_vec();
    sites.sort_by_key(|&site| code[site].address);
    let groups = sites.chunk_by(|&a, &b| code[a].address == code[b].address);
    groups
        .filter(|group| group.len() == 1)
        .map(|group| group[0])
        .collect()
}

impl Way {
    fn of(code: &Code, form: FormId, link: Link) -> Way {
        let alone = sole_at_their_addresses(code, &Vec::from_iter(code[form].linked(link)));
        match alone[..] {
            [] => Way::Unknown,
            _ if link == Link::Target && code.is_computed(form) => Way::Among(alone),
            [only] => Way::To(only),
            _ => Way::Unknown,
        }
    }

    pub fn sites(&self) -> &[SiteId] {
        match self {
            Way::To(site) => std::slice::from_ref(site),
            Way::Among(sites) => sites,
            Way::Unknown => &[],
        }
    }
}

impl Ways {
    pub fn of(code: &Code, form: FormId) -> Ways {
        let instruction = code[form].instruction;
        let way = |link| Way::of(code, form, link);
        let is_linked = |link| code[form].linked(link).next().is_some();
        match instruction.mnemonic() {
            Mnemonic::Rts => Ways::Rts(sole_at_their_addresses(code, &code[form].cases)),
            Mnemonic::Rti => Ways::Rti,
            Mnemonic::Jmp | Mnemonic::Brk => Ways::Jump(way(Link::Target)),
            Mnemonic::Jsr => Ways::Call(
                way(Link::Target),
                is_linked(Link::Next).then(|| way(Link::Next)),
            ),
            _ if is_branch(instruction) => Ways::Branch([Link::Target, Link::Next].map(|link| {
                let is_next = instruction.target() == Some(instruction.next());
                let link = if is_next && !is_linked(link) {
                    Link::Next
                } else {
                    link
                };
                (is_linked(link) || can_go(code, form, link)).then(|| way(link))
            })),
            _ => Ways::On(way(Link::Next)),
        }
    }

    /// All but a call's way to its callee.
    pub fn onward(&self) -> impl Iterator<Item = &Way> {
        let ways = match self {
            Ways::On(way) | Ways::Jump(way) => [Some(way), None],
            Ways::Branch(ways) => ways.each_ref().map(Option::as_ref),
            Ways::Call(_, next) => [next.as_ref(), None],
            Ways::Rts(_) | Ways::Rti => [None, None],
        };
        ways.into_iter().flatten()
    }
}
