//! Keeping the translation of a very large program to a size that builds in a minute or two.

use ferric64_runtime::isa::Mnemonic;
use petgraph::unionfind::UnionFind;

use super::{Code, Link, Role, SiteId, is_branch};

/// In instructions. A program that fills the RAM has half as many.
pub const MOST_TRANSLATED: usize = 40_000;

impl Code {
    /// Drops what runs least, until no more than `most` instructions are left.
    pub fn keep_busiest(&mut self, most: usize) {
        if self.len() <= most {
            return;
        }
        let (mut is_kept, mut room) = (vec![false; self.len()], most);
        for piece in self.pieces_by_use() {
            if let Some(left) = room.checked_sub(piece.len()) {
                room = left;
                piece.iter().for_each(|site| is_kept[site.index()] = true);
            }
        }
        self.retain(&is_kept);
    }

    /// The sets of sites that run into or branch to each other. Those that ran in most of the
    /// sampled frames come first, and then those that ran at all.
    fn pieces_by_use(&self) -> Vec<Vec<SiteId>> {
        let mut sets = UnionFind::new(self.len());
        for from in self.forms() {
            for &(link, to) in &self[from].links {
                if link == Link::Next || is_branch(self[from].instruction) {
                    sets.union(from.site.index(), to.index());
                }
            }
        }
        let mut uses = Vec::from_iter(self.sites.iter().map(|site| usize::from(site.executed)));
        for site in self.moments.iter().flat_map(|moment| &moment.running) {
            uses[site.index()] += 1;
        }
        let mut pieces = vec![Vec::new(); self.len()];
        self.ids()
            .for_each(|site| pieces[sets.find_mut(site.index())].push(site));
        pieces.retain(|piece| !piece.is_empty());
        pieces.sort_by_cached_key(|piece| {
            std::cmp::Reverse(piece.iter().map(|site| uses[site.index()]).max())
        });
        pieces
    }

    fn retain(&mut self, is_kept: &[bool]) {
        // What a dropped call or jump leads to is still entered there.
        for from in self
            .forms()
            .filter(|from| !is_kept[from.site.index()])
            .collect::<Vec<_>>()
        {
            let is_call = self[from].instruction.mnemonic() == Mnemonic::Jsr;
            for (_, to) in self[from].links.clone() {
                self.give_role(
                    to,
                    if is_call {
                        Role::Subroutine
                    } else {
                        Role::Tail
                    },
                );
            }
        }
        let mut numbers = (0..).map(SiteId);
        let new_ids = Vec::from_iter(is_kept.iter().map(|&kept| kept.then(|| numbers.next())?));
        let renumber = |id: &mut SiteId| new_ids[id.index()].map(|new| *id = new).is_some();
        let mut fates = is_kept.iter();
        self.sites.retain(|_| fates.next() == Some(&true));
        self.is_partial = true;
        for site in &mut self.sites {
            site.sources
                .retain_mut(|(_, from)| renumber(&mut from.site));
            for form in &mut site.forms {
                form.links.retain_mut(|(_, to)| renumber(to));
                form.cases.retain_mut(renumber);
            }
        }
        self.directory.retain(renumber);
        for moment in &mut self.moments {
            moment.running.retain_mut(renumber);
        }
    }
}

#[cfg(test)]
mod tests {
    use ferric64_runtime::Program;

    use crate::code::{Moment, SiteId};
    use crate::discover;
    use crate::profile::Hints;

    #[test]
    fn whole_pieces_are_kept_and_the_busiest_first() {
        // Two calls and an RTS, and then the two callees: INX or INY, and an RTS.
        let bytes = vec![
            0x20, 0x07, 0x10, 0x20, 0x09, 0x10, 0x60, 0xE8, 0x60, 0xC8, 0x60,
        ];
        let mut code = discover::entries(&Program::new(0x1000, bytes, 0x1000));
        discover::extend(&mut code, &Hints::of(std::iter::empty()), &[]);
        let (running, memory) = (code.at(0x1009).to_vec(), code[SiteId(0)].seen_in.clone());
        code.moments.push(Moment { running, memory });

        code.keep_busiest(code.len());
        assert!(!code.is_partial);
        code.keep_busiest(2);
        let addresses = Vec::from_iter(code.ids().map(|site| code[site].address));
        assert_eq!((addresses, code.is_partial), (vec![0x1009, 0x100A], true));
        assert_eq!(code[SiteId(0)].forms[0].links[0].1, SiteId(1));
        assert!(code[SiteId(0)].sources.is_empty());
    }
}
