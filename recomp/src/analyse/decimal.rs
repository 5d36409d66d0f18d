//! Where arithmetic is likely to be decimal. Elsewhere a region tests the flag once, at its start.

use std::collections::BTreeSet;

use ferric64_runtime::isa::Mnemonic;

use crate::code::{Code, FormId, SiteId};

/// Each SED, and all that it leads to before the flag is set again.
pub fn sites(code: &Code) -> BTreeSet<SiteId> {
    let mnemonic = |form: FormId| code[form].instruction.mnemonic();
    let starts = code.forms().filter(|&form| mnemonic(form) == Mnemonic::Sed);
    let (mut ahead, mut found) = (
        Vec::from_iter(starts.map(|form| form.site)),
        BTreeSet::new(),
    );
    while let Some(site) = ahead.pop() {
        if found.insert(site) {
            let ends = |&form: &_| matches!(mnemonic(form), Mnemonic::Cld | Mnemonic::Plp);
            let forms = code.forms_of(site).filter(|form| !ends(form));
            ahead.extend(forms.flat_map(|form| &code[form].links).map(|link| link.1));
        }
    }
    found
}
