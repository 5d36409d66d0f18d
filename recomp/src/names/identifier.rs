//! Making distinct Rust identifiers out of any text.

use std::collections::HashMap;

use heck::{ToSnakeCase, ToUpperCamelCase};

const LONGEST: usize = 64;
/// Put before a name that has no letter to start with.
const FILLER: &str = "label";
/// Reserved by the 2024 edition, which syn does not know.
const NEW_KEYWORDS: [&str; 1] = ["gen"];

#[derive(Clone, Copy)]
pub enum Case {
    Snake,
    Screaming,
    Camel,
}

impl Case {
    fn spell(self, text: &str) -> String {
        let plain = |c: char| if c.is_ascii_alphanumeric() { c } else { '_' };
        let text: String = text.chars().take(LONGEST).map(plain).collect();
        let mut words = text.to_snake_case();
        if !words.starts_with(|c: char| c.is_ascii_alphabetic()) {
            words = format!("{FILLER}_{words}").to_snake_case();
        }
        match self {
            Case::Snake => words,
            Case::Screaming => words.to_ascii_uppercase(),
            Case::Camel => words.to_upper_camel_case(),
        }
    }
}

/// Identifiers that must differ from each other.
#[derive(Clone, Default)]
pub struct Scope {
    /// With each, the last number that was put after it to make another.
    taken: HashMap<String, u32>,
}

impl Scope {
    pub fn without<'a>(reserved: impl IntoIterator<Item = &'a str>) -> Scope {
        let taken = reserved.into_iter().map(|name| (name.to_owned(), 1));
        Scope {
            taken: taken.collect(),
        }
    }

    pub fn is_taken(&self, name: &str) -> bool {
        self.taken.contains_key(name) || is_keyword(name)
    }

    /// A new identifier, as like `text` as it can be: `loop_`, `draw`, `draw_2`.
    pub fn add(&mut self, text: &str, case: Case) -> String {
        let stem = case.spell(text);
        let mut name = stem.clone();
        if is_keyword(&name) {
            name.push('_');
        }
        while self.is_taken(&name) {
            let number = self.taken.entry(stem.clone()).or_insert(1);
            *number += 1;
            name = match case {
                Case::Camel => format!("{stem}{number}"),
                _ => format!("{stem}_{number}"),
            };
        }
        self.taken.insert(name.clone(), 1);
        name
    }
}

fn is_keyword(name: &str) -> bool {
    NEW_KEYWORDS.contains(&name) || syn::parse_str::<syn::Ident>(name).is_err()
}
