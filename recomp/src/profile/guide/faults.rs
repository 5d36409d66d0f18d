//! A guide's errors, gathered so that they are told all at once.

use std::cell::RefCell;
use std::fmt::Display;
use std::ops::Range;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Spanned;
use toml::de::DeValue;

use crate::profile::source::{Result, Source};

/// Past so many, they only hide the first.
const MOST_TOLD: usize = 100;

/// Each with its place in the text.
#[derive(Default)]
pub(super) struct Faults(RefCell<Vec<(usize, String)>>);

impl Faults {
    pub fn add(&self, span: Range<usize>, problem: impl Display) {
        let problem = problem.to_string().replace(char::is_control, " ");
        self.0.borrow_mut().push((span.start, problem));
    }

    /// Notes an error, and goes on without the value.
    pub fn note<T>(&self, span: Range<usize>, result: std::result::Result<T, String>) -> Option<T> {
        result.map_err(|problem| self.add(span, problem)).ok()
    }

    pub fn add_toml(&self, span: Range<usize>, error: &toml::de::Error) {
        self.add(error.span().unwrap_or(span), error.message());
    }

    /// Reads one entry. A misshapen one does not hide the errors of the others.
    pub fn entry<'de, T: Deserialize<'de>>(&self, value: Spanned<DeValue<'de>>) -> Option<T> {
        let span = value.span();
        let entry = T::deserialize(value.into_deserializer());
        entry.map_err(|error| self.add_toml(span, &error)).ok()
    }

    pub fn entries<'de, T: Deserialize<'de>>(&self, list: Spanned<DeValue<'de>>) -> Vec<T> {
        let span = list.span();
        let DeValue::Array(values) = list.into_inner() else {
            self.add(span, "expected a list");
            return Vec::new();
        };
        values
            .into_iter()
            .filter_map(|value| self.entry(value))
            .collect()
    }

    /// Fails with a line for each, in the order of the file.
    pub fn check(self, source: &Source) -> Result<()> {
        let mut all = self.0.into_inner();
        all.sort();
        all.dedup();
        let Some(((at, first), others)) = all.split_first() else {
            return Ok(());
        };
        let mut lines = vec![first.clone()];
        let told = others.iter().take(MOST_TOLD - 1);
        lines.extend(told.map(|(at, problem)| source.error_at(*at..*at, problem).to_string()));
        lines
            .extend((all.len() > MOST_TOLD).then(|| format!("and {} more", all.len() - MOST_TOLD)));
        Err(source.error_at(*at..*at, lines.join("\n")))
    }
}
