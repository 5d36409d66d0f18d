//! Which registers a routine takes and returns. This is for the reader; no code depends on it.

use ferric64_runtime::isa::Mnemonic;

use crate::code::{Code, Effects, FormId, Link, Regs, SiteId};

#[derive(Debug, Clone, Copy)]
pub struct Signature {
    /// Read before they are written.
    pub takes: Regs,
    /// Written, and read by some caller.
    pub returns: Regs,
}

/// What happens between a site and the return from its subroutine.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Summary {
    reads: Regs,
    may_write: Regs,
    must_write: Regs,
}

impl Summary {
    const NOTHING: Summary = Summary {
        reads: Regs::NONE,
        may_write: Regs::NONE,
        must_write: Regs::NONE,
    };
    const NO_PATH: Summary = Summary {
        must_write: Regs::ALL,
        ..Summary::NOTHING
    };

    fn then(self, rest: Summary) -> Summary {
        Summary {
            reads: self.reads | (rest.reads - self.must_write),
            may_write: self.may_write | rest.may_write,
            must_write: self.must_write | rest.must_write,
        }
    }

    fn or(self, other: Summary) -> Summary {
        Summary {
            reads: self.reads | other.reads,
            may_write: self.may_write | other.may_write,
            must_write: self.must_write & other.must_write,
        }
    }
}

pub struct Signatures {
    summaries: Vec<Summary>,
    /// What is read after the return from each site's subroutine.
    wanted: Vec<Regs>,
}

impl Signatures {
    pub fn of(code: &Code) -> Signatures {
        let mut this = Signatures {
            summaries: vec![Summary::NO_PATH; code.len()],
            wanted: vec![Regs::NONE; code.len()],
        };
        let mut changed = Vec::from_iter(code.ids());
        while let Some(site) = changed.pop() {
            let forms = code.forms_of(site).map(|form| this.summarise(code, form));
            let summary = forms.fold(Summary::NO_PATH, Summary::or);
            if std::mem::replace(&mut this.summaries[site.index()], summary) != summary {
                changed.extend(code[site].sources.iter().map(|source| source.1.site));
            }
        }
        changed.extend(code.ids());
        while let Some(site) = changed.pop() {
            for form in code.forms_of(site) {
                this.pass_on_wants(code, form, &mut changed);
            }
        }
        this
    }

    pub fn at(&self, entry: SiteId) -> Signature {
        let summary = self.summaries[entry.index()];
        Signature {
            takes: summary.reads,
            returns: summary.may_write & self.wanted[entry.index()],
        }
    }

    fn any_of(&self, sites: impl Iterator<Item = SiteId>) -> Summary {
        let summaries = sites.map(|site| self.summaries[site.index()]);
        summaries.reduce(Summary::or).unwrap_or(Summary::NOTHING)
    }

    fn summarise(&self, code: &Code, form: FormId) -> Summary {
        let form = &code[form];
        if form.instruction.mnemonic() == Mnemonic::Jsr {
            let callee = self.any_of(form.linked(Link::Target));
            return callee.then(self.any_of(form.linked(Link::Next)));
        }
        let effects = Effects::of(form.instruction);
        let own = Summary {
            reads: effects.reads(),
            may_write: effects.writes,
            must_write: effects.writes,
        };
        own.then(self.any_of(form.links.iter().map(|link| link.1)))
    }

    fn pass_on_wants(&mut self, code: &Code, from: FormId, changed: &mut Vec<SiteId>) {
        let form = &code[from];
        for &(link, to) in &form.links {
            let mut wanted = self.wanted[from.site.index()];
            if link == Link::Target && form.instruction.mnemonic() == Mnemonic::Jsr {
                let rest = self.any_of(form.linked(Link::Next));
                wanted = rest.reads | (wanted - rest.must_write);
            }
            if wanted - self.wanted[to.index()] != Regs::NONE {
                self.wanted[to.index()] |= wanted;
                changed.push(to);
            }
        }
    }
}
