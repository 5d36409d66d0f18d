//! The list of test programs: a tab-separated table with a header.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
pub struct Test {
    folder: String,
    prg: String,
    pub kind: Kind,
    pub timeout_cycles: u64,
    pub expect: Expect,
}

/// What decides whether a program passes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The value that it writes to `$D7FF`.
    ExitCode,
    /// The picture when it writes there, or runs out of time.
    Screenshot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Expect {
    Pass,
    Timeout,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Group {
    Lorenz,
    Cpu,
    Interrupts,
    Cia,
    Vic,
    Sid,
    /// Banking, open I/O, power-on RAM and the rest
    System,
}

impl Group {
    pub fn title(self) -> &'static str {
        match self {
            Group::Lorenz => "Lorenz",
            Group::Cpu => "CPU",
            Group::Interrupts => "Interrupts",
            Group::Cia => "CIA",
            Group::Vic => "VIC-II",
            Group::Sid => "SID",
            Group::System => "System",
        }
    }
}

impl Test {
    /// Its path inside the folder of test programs.
    pub fn name(&self) -> String {
        format!("{}/{}", self.folder, self.prg)
    }

    pub fn reference(&self, root: &Path) -> PathBuf {
        root.join(format!("{}/references/{}.png", self.folder, self.prg))
    }

    pub fn group(&self) -> Group {
        match self.folder.split('/').next() {
            Some("CPU") => Group::Cpu,
            Some("interrupts") => Group::Interrupts,
            Some("CIA") => Group::Cia,
            Some("VICII") => Group::Vic,
            Some("SID") => Group::Sid,
            _ if self.folder.contains("Lorenz") => Group::Lorenz,
            _ => Group::System,
        }
    }
}

pub fn read(path: &Path) -> Result<Vec<Test>> {
    csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .trim(csv::Trim::All)
        .from_path(path)
        .and_then(|mut table| table.deserialize().collect())
        .with_context(|| format!("cannot read the list {}", path.display()))
}
