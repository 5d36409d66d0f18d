//! A game's files taken together: the one that starts it, and its other disks.

use std::path::Path;

use ferric64_runtime::{Disk, MOST_DISKS};

use super::bundle::{self, Member};
use super::image::Image;
use super::{LoadError, Refusal, foreign};

pub(super) struct Set {
    pub main: Member,
    /// Those that are not `main`, in order.
    pub disks: Vec<(Member, Disk)>,
}

/// Of the forms of one game that an archive may have, the lowest is taken.
fn rank(member: &Member) -> Option<u8> {
    Some(match Image::parse(&member.bytes).ok()? {
        Image::Disk(disk) if disk.extension() == "d81" => 1,
        Image::Disk(_) => 0,
        Image::Cartridge(_) => 2,
        Image::Tape(_) | Image::P00(_) => 3,
        Image::Prg(_) if foreign::looks_like_program(&member.bytes) => 4,
        Image::Pulses(_) => 5,
        Image::Prg(_) if member.path.extension()?.eq_ignore_ascii_case("prg") => 6,
        Image::Prg(_) => return None,
    })
}

/// Drops all that was found in a zip, but for the best form that is there.
fn sifted(members: Vec<Member>, path: &Path) -> Result<Vec<Member>, LoadError> {
    let ranks = Vec::from_iter(
        members
            .iter()
            .map(|member| member.is_packed.then(|| rank(member)).flatten()),
    );
    let best = ranks.iter().flatten().min();
    let kept = members
        .iter()
        .zip(&ranks)
        .filter(|(member, rank)| !member.is_packed || best.is_some() && rank.as_ref() == best);
    let kept = Vec::from_iter(kept.map(|(member, _)| member.clone()));
    if !kept.is_empty() {
        return Ok(kept);
    }
    // A damaged image, or one of a kind that is refused, tells more than the archive could.
    let refusal = |member: &Member| match Image::parse(&member.bytes) {
        Ok(_) | Err(Refusal::Unrecognised(_)) => None,
        Err(cause) => Some(LoadError::refused(&member.path, cause)),
    };
    let first = members.iter().find_map(refusal);
    Err(first.unwrap_or_else(|| LoadError::refused(path, Refusal::NothingPacked)))
}

fn as_disk(member: Member) -> Result<(Member, Disk), LoadError> {
    let cause = match Image::parse(&member.bytes) {
        Ok(Image::Disk(disk)) => return Ok((member, disk)),
        Ok(_) => Refusal::NoDisk,
        Err(cause) => cause,
    };
    Err(LoadError::refused(
        &member.path,
        cause.refined(&member.bytes, &member.path),
    ))
}

impl Set {
    /// `wanted` chooses by its file's name among an archive's programs.
    pub fn of(members: Vec<Member>, path: &Path, wanted: Option<&str>) -> Result<Set, LoadError> {
        let mut members = sifted(members, path)?;
        let is_disk = |member: &Member| matches!(Image::parse(&member.bytes), Ok(Image::Disk(_)));
        let is_wanted = |member: &Member| {
            !is_disk(member) && wanted.is_some_and(|wanted| member.is_called(wanted))
        };
        let main = members.remove(members.iter().position(is_wanted).unwrap_or(0));
        members.retain(|member| !member.is_packed || is_disk(member));
        let disks = members.into_iter().map(as_disk).collect::<Result<_, _>>()?;
        Set { main, disks }.checked()
    }

    /// Adds the disks of another file.
    pub fn with(mut self, path: &Path) -> Result<Set, LoadError> {
        for member in sifted(bundle::open(path)?, path)? {
            self.disks.push(as_disk(member)?);
        }
        self.checked()
    }

    fn checked(self) -> Result<Set, LoadError> {
        match self.disks.get(usize::from(MOST_DISKS) - 1) {
            Some((member, _)) => Err(LoadError::refused(&member.path, Refusal::TooManyDisks)),
            None => Ok(self),
        }
    }
}

impl Member {
    /// Whether it was in a zip under this name, with or without its ending.
    pub fn is_called(&self, wanted: &str) -> bool {
        let names = [self.path.file_name(), self.path.file_stem()];
        self.is_packed
            && names
                .iter()
                .flatten()
                .any(|name| name.eq_ignore_ascii_case(wanted.trim()))
    }
}
