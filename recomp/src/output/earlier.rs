//! What a crate takes over from the one that is already in its folder.

use super::manifest::Manifest;
use super::{Crate, DEMO, Folder, IGNORED, MANIFEST, Name, OutputError, PROFILES_DEMO};

impl Folder {
    /// What the binary is called now.
    pub fn binary_name(&self) -> Result<Option<Name>, OutputError> {
        let manifest = self.read(MANIFEST)?;
        Ok(manifest.and_then(|bytes| Manifest::parse(&bytes)?.binary_name()))
    }
}

impl Crate {
    pub(super) fn take_over_from(&mut self, folder: &Folder) -> Result<(), OutputError> {
        self.take_over_manifest(folder)?;
        self.take_over_ignored(folder)?;
        self.take_over_demo(folder)?;
        self.take_over_names(&folder.path_of(""))?;
        self.take_over_edits(&folder.path_of(""))
    }

    /// The package keeps its first name, since any file of the user's may use it.
    fn take_over_manifest(&mut self, folder: &Folder) -> Result<(), OutputError> {
        let found = folder.read(MANIFEST)?.unwrap_or_default();
        let Some(mut manifest) = Manifest::parse(&found) else {
            return Ok(());
        };
        if let Some(package) = manifest.package() {
            self.add_templates(&package);
        }
        if !folder.wrote(MANIFEST, &found) {
            let ours = &self.files[MANIFEST].bytes;
            let has_changed = !folder.wrote(MANIFEST, ours);
            let ours = Manifest::parse(ours).filter(|_| has_changed);
            let changed = manifest.bring_up_to(ours.as_ref(), &self.name);
            self.merge(MANIFEST, changed.map_or(found, String::into_bytes));
        }
        Ok(())
    }

    /// A pattern that the user has deleted is not put back.
    fn take_over_ignored(&mut self, folder: &Folder) -> Result<(), OutputError> {
        let ours = &self.files[IGNORED].bytes;
        let Some(mut found) = folder.read_edited(IGNORED)? else {
            return Ok(());
        };
        if !folder.wrote(IGNORED, ours) {
            for pattern in ours.split_inclusive(|&byte| byte == b'\n') {
                let mut lines = found.split(|&byte| byte == b'\n');
                if !lines.any(|line| line.trim_ascii() == pattern.trim_ascii()) {
                    found.extend(
                        found
                            .last()
                            .is_some_and(|&byte| byte != b'\n')
                            .then_some(b'\n'),
                    );
                    found.extend(pattern);
                }
            }
        }
        self.merge(IGNORED, found);
        Ok(())
    }

    /// A demo that the user gave or wrote stays until they give another.
    fn take_over_demo(&mut self, folder: &Folder) -> Result<(), OutputError> {
        let (Some(ours), Some(found)) = (self.files.get_mut(DEMO), folder.read(DEMO)?) else {
            return Ok(());
        };
        let is_edited = !folder.wrote(DEMO, &found);
        let was_given = !found.is_empty() && !found.starts_with(PROFILES_DEMO.as_bytes());
        match self.has_users_demo {
            false if is_edited => ours.merged = Some(found),
            false if was_given => ours.bytes = found,
            _ => {}
        }
        Ok(())
    }
}
