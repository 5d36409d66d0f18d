//! The list of test programs: a tab-separated table with a header, or the one that comes with them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use ferric64_player::cli::HardwareOptions;
use ferric64_runtime::{CiaModel, Hardware, HardwareChoice, SidModel, Standard};
use serde::{Deserialize, Deserializer, de};

const TESTBENCH_LIST: &str = "testbench/c64-testlist.in";
/// The other folders test expansions and other machines.
const FOLDERS: [&str; 8] = [
    "C64",
    "CIA",
    "CPU",
    "SID",
    "VICII",
    "drive",
    "general",
    "interrupts",
];
/// The hardware that a row may ask for and that needs no option.
const USUAL_HARDWARE: [&str; 4] = ["cia-old", "sid-old", "vicii-old", "vicii-pal"];
/// The testbench has no option for that batch.
const BATCH_4485_COMMENT: &str = "CIA timestamp 4485 only";

#[derive(Debug, Clone, Deserialize)]
pub struct Test {
    folder: String,
    prg: String,
    pub kind: Kind,
    pub timeout_cycles: u64,
    #[serde(default)]
    pub expect: Expect,
    /// The C64 that it was written for.
    #[serde(default, deserialize_with = "hardware_options")]
    pub options: HardwareOptions,
    /// The image in its folder that is to be in the drive.
    #[serde(default)]
    disk: Option<String>,
}

fn hardware_options<'de, D: Deserializer<'de>>(column: D) -> Result<HardwareOptions, D::Error> {
    #[derive(Parser)]
    #[command(no_binary_name = true)]
    struct Column {
        #[command(flatten)]
        hardware: HardwareOptions,
    }
    let text = String::deserialize(column)?;
    let parsed = Column::try_parse_from(text.split_whitespace());
    Ok(parsed.map_err(de::Error::custom)?.hardware)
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Expect {
    #[default]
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
    /// The 1541. Only run with --drive-rom, or when it is named
    Drive,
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
            Group::Drive => "Drive",
            Group::System => "System",
        }
    }
}

impl Test {
    /// Its path inside the folder of test programs, and its disk if it has one.
    pub fn name(&self) -> String {
        let disk = self.disk.as_ref().map(|disk| format!(" with {disk}"));
        format!("{}/{}{}", self.folder, self.prg, disk.unwrap_or_default())
    }

    pub fn program(&self, root: &Path) -> PathBuf {
        root.join(&self.folder).join(&self.prg)
    }

    pub fn disk(&self, root: &Path) -> Option<PathBuf> {
        Some(root.join(&self.folder).join(self.disk.as_ref()?))
    }

    pub fn reference(&self, root: &Path) -> PathBuf {
        root.join(format!("{}/references/{}.png", self.folder, self.prg))
    }

    pub fn hardware(&self) -> Hardware {
        HardwareChoice::from(self.options).over(Hardware::default())
    }

    /// Whether it is for NTSC, the 8580 or the new CIA.
    pub fn is_for_later_model(&self) -> bool {
        let hardware = self.hardware();
        hardware.standard == Standard::Ntsc
            || hardware.sid == SidModel::Mos8580
            || hardware.cia == CiaModel::New
    }

    pub fn group(&self) -> Group {
        match self.folder.split('/').next() {
            Some("CPU") => Group::Cpu,
            Some("interrupts") => Group::Interrupts,
            Some("CIA") => Group::Cia,
            Some("VICII") => Group::Vic,
            Some("SID") => Group::Sid,
            Some("drive") => Group::Drive,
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

/// The programs in the testbench's own list that judge themselves and need no hardware that we lack.
pub fn read_testbench(root: &Path) -> Result<Vec<Test>> {
    let path = root.join(TESTBENCH_LIST);
    let text = std::fs::read_to_string(&path)
        .with_context(|| format!("cannot read the list {}", path.display()))?;
    Ok(text.lines().filter_map(testbench_row).collect())
}

/// A row is `../folder/,program,kind,cycles`, and then any options.
fn testbench_row(line: &str) -> Option<Test> {
    let row = line.split(",comment:").next()?.trim().strip_prefix("../")?;
    let fields = Vec::from_iter(row.split(','));
    let ([folder, prg, kind, cycles], options) = fields.split_first_chunk()?;
    let mut test = Test {
        folder: folder.trim_end_matches('/').to_owned(),
        prg: (*prg).to_owned(),
        kind: match *kind {
            "exitcode" => Kind::ExitCode,
            "screenshot" => Kind::Screenshot,
            _ => return None,
        },
        timeout_cycles: cycles.parse().ok()?,
        expect: Expect::Pass,
        options: HardwareOptions::default(),
        disk: None,
    };
    for &option in options {
        match option {
            "expect:timeout" => test.expect = Expect::Timeout,
            "vicii-ntsc" => test.options.model = Some(Standard::Ntsc),
            "sid-new" => test.options.sid = Some(SidModel::Mos8580),
            "cia-new" => test.options.cia = Some(CiaModel::New),
            _ if let Some(("mountd64" | "mountg64", disk)) = option.split_once(':')
                && test.group() == Group::Drive =>
            {
                test.disk = Some(disk.to_owned());
            }
            _ if USUAL_HARDWARE.contains(&option) || option.starts_with("warn:") => {}
            _ => return None,
        }
    }
    if line.contains(BATCH_4485_COMMENT) {
        test.options.cia = Some(CiaModel::Batch4485);
    }
    FOLDERS.contains(&folder.split('/').next()?).then_some(test)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_testbench_gives_only_the_rows_that_fit_this_machine() {
        let rows = "\
            # ../CIA/a/,commented.prg,exitcode,1\r\n\
            ../CIA/a/,old.prg,exitcode,10,cia-old,comment:slow, but right\r\n\
            ../CIA/a/,new.prg,exitcode,10,cia-new\r\n\
            ../CIA/a/,drean.prg,exitcode,10,vicii-drean\r\n\
            ../CIA/a/,watch.prg,interactive,0\r\n\
            ../REU/a/,other.prg,exitcode,10\r\n\
            ../CPU/b,jam.prg,screenshot,20,expect:timeout\r\n";
        let tests = rows.lines().filter_map(testbench_row);
        let (later, tests): (Vec<_>, Vec<_>) = tests.partition(Test::is_for_later_model);
        assert_eq!(
            Vec::from_iter(later.iter().map(|t| t.options.cia)),
            [Some(CiaModel::New)]
        );
        let tests = tests.into_iter();
        let found = Vec::from_iter(tests.map(|t| (t.name(), t.kind, t.timeout_cycles, t.expect)));
        let expected = [
            ("CIA/a/old.prg".into(), Kind::ExitCode, 10, Expect::Pass),
            (
                "CPU/b/jam.prg".into(),
                Kind::Screenshot,
                20,
                Expect::Timeout,
            ),
        ];
        assert_eq!(found, expected);
    }
}
