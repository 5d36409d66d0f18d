//! Which new item each old one has become, whatever they are called.

use std::collections::{BTreeMap, BTreeSet};

use crate::baseline::{Baseline, Original, port_function};
use crate::tree::{Key, join};

#[derive(Default)]
pub struct Successors {
    pub items: BTreeMap<Key, Key>,
    pub modules: BTreeMap<String, String>,
    taken: BTreeSet<Key>,
}

/// What must agree for two items to be the same. It is `None` for those that it does not judge.
type Rule<'r> = &'r dyn Fn(&Key, &Original) -> Option<String>;

/// Items of different classes are never the same.
fn class<'a>(key: &'a Key, item: &'a Original) -> &'a str {
    match item.shape.as_str() {
        _ if port_function(key).is_some() => "function",
        _ if key.0.starts_with("timed::") => &key.0,
        "Abs" | "Zp" => "address",
        other => other,
    }
}

/// An enum's variants, and their values.
pub fn variants(item: &Original) -> impl Iterator<Item = (&str, &str)> {
    item.shape
        .split(' ')
        .filter_map(|pair| pair.split_once('='))
}

impl Successors {
    pub fn find(old: &Baseline, new: &Baseline) -> Successors {
        let mut found = Successors::default();
        found.pair_by_value(old, new);
        found.pair_enums(old, new);
        found.pair_modules(old, new);
        found.pair_the_rest(old, new);
        found
    }

    fn pair(&mut self, old: &Key, new: &Key) {
        if !self.items.contains_key(old) && self.taken.insert(new.clone()) {
            self.items.insert(old.clone(), new.clone());
        }
    }

    /// Pairs those that are left and that agree with each other alone.
    fn apply(&mut self, old: &Baseline, new: &Baseline, rule: Rule) {
        let mut groups = BTreeMap::<_, [Vec<&Key>; 2]>::new();
        let olds = old
            .items
            .iter()
            .filter(|(key, _)| !self.items.contains_key(key))
            .map(|it| (0, it));
        let news = new
            .items
            .iter()
            .filter(|(key, _)| !self.taken.contains(key))
            .map(|it| (1, it));
        for (side, (key, item)) in olds
            .chain(news)
            .filter(|(_, (_, item))| item.value.is_some())
        {
            if let Some(common) = rule(key, item) {
                groups.entry((class(key, item), common)).or_default()[side].push(key);
            }
        }
        for [olds, news] in groups.values() {
            if let ([old], [new]) = (&olds[..], &news[..]) {
                self.pair(old, new);
            }
        }
    }

    /// Addresses hold while the program is the same. When it is not, given names do.
    fn pair_by_value(&mut self, old: &Baseline, new: &Baseline) {
        let is_same_program = old.program == new.program;
        let is_function = |key: &Key| key.1.starts_with("fn ");
        let name = |key: &Key| {
            if is_function(key) {
                key.1.clone()
            } else {
                join(&key.0, &key.1)
            }
        };
        let is_given = |key: &Key, item: &Original| {
            let digits = format!("{:02x}", item.value.unwrap_or_default());
            !key.1
                .to_lowercase()
                .trim_end_matches('_')
                .ends_with(&digits)
        };
        let rules: [Rule; 6] = [
            &|key, it| {
                is_function(key)
                    .then(|| format!("{:?} {}", it.value, it.mark))
                    .filter(|_| it.mark != 0)
            },
            &|key, it| {
                (is_same_program || !is_function(key) || is_given(key, it))
                    .then(|| format!("{:?} {}", it.value, name(key)))
            },
            &|key, it| (!is_same_program && is_given(key, it)).then(|| name(key)),
            &|key, it| (!is_function(key)).then(|| format!("{:?} {}", it.value, it.mark)),
            &|key, it| (it.shape == "u8").then(|| name(key)),
            &|key, it| (is_same_program || !is_function(key)).then(|| format!("{:?}", it.value)),
        ];
        rules
            .into_iter()
            .for_each(|rule| self.apply(old, new, rule));
    }

    /// By name, or else by most of their variants, or else by all of their values.
    fn pair_enums(&mut self, old: &Baseline, new: &Baseline) {
        type Test<'t> = &'t dyn Fn((&Key, &Original), (&Key, &Original)) -> bool;
        let values = |item| BTreeSet::from_iter(variants(item).map(|variant| variant.1.to_owned()));
        let tests: [Test; 3] = [
            &|old, new| old.0 == new.0,
            &|old, new| {
                2 * variants(old.1)
                    .filter(|it| variants(new.1).any(|other| other == *it))
                    .count()
                    > variants(old.1).count()
            },
            &|was, is| values(&old.items[was.0]) == values(&new.items[is.0]),
        ];
        let is_enum = |(key, _): &(&Key, &Original)| key.1.starts_with("enum ");
        for test in tests {
            for was in old.items.iter().filter(is_enum) {
                let fitting = new
                    .items
                    .iter()
                    .filter(is_enum)
                    .filter(|&is| !self.taken.contains(is.0) && test(was, is));
                if let [is] = Vec::from_iter(fitting)[..] {
                    self.pair(was.0, is.0);
                }
            }
        }
    }

    /// A module that is gone has become the one of its depth that has most of its items.
    fn pair_modules(&mut self, old: &Baseline, new: &Baseline) {
        let depth = |module: &str| module.matches("::").count();
        for (module, _) in old.items.keys().filter(|key| key.1 == "{") {
            let mut votes = BTreeMap::<_, usize>::new();
            let moved = self
                .items
                .iter()
                .filter(|(old, new)| old.0 == *module && depth(&new.0) == depth(module));
            moved.for_each(|(_, new)| *votes.entry(&new.0).or_default() += 1);
            let same = new
                .items
                .contains_key(&(module.clone(), "{".to_owned()))
                .then_some(module);
            if let Some(successor) = same.or(votes
                .into_iter()
                .max_by_key(|vote| vote.1)
                .map(|vote| vote.0))
            {
                self.modules.insert(module.clone(), successor.clone());
            }
        }
    }

    /// By their labels, with the new names of modules and enums in those.
    fn pair_the_rest(&mut self, old: &Baseline, new: &Baseline) {
        let enums = self.items.iter().filter_map(|(old, new)| {
            Some((
                old.1.strip_prefix("enum ")?.to_owned(),
                new.1.strip_prefix("enum ")?.to_owned(),
            ))
        });
        let enums = BTreeMap::from_iter(enums);
        let mut rest = Vec::from_iter(
            old.items
                .iter()
                .filter(|(_, item)| item.value.is_none())
                .map(|it| it.0),
        );
        // Where two modules have become one, that which keeps its name comes first.
        rest.sort_by_key(|key| !new.items.contains_key(key));
        for key in rest {
            let rename = |word: &str| {
                let name = word.trim_end_matches([' ', '<', '>']);
                enums
                    .get(name)
                    .map_or(word.to_owned(), |new| word.replacen(name, new, 1))
            };
            let label = match key
                .1
                .strip_prefix("mod ")
                .and_then(|name| self.modules.get(&join(&key.0, name)))
            {
                Some(module) => format!("mod {}", module.rsplit("::").next().unwrap_or_default()),
                None => key.1.split_inclusive([' ', '<', '>']).map(rename).collect(),
            };
            let successor = self
                .modules
                .get(&key.0)
                .map(|module| (module.clone(), label));
            if let Some(successor) = successor.filter(|successor| new.items.contains_key(successor))
            {
                self.pair(key, &successor);
            }
        }
    }
}
