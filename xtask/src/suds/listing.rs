//! Assembly source, written a line at a time.

use std::fmt::Display;

#[derive(Debug, Default)]
pub(super) struct Listing(String);

impl Listing {
    pub fn line(&mut self, line: impl Display) {
        self.0 += &format!("{line}\n");
    }

    pub fn label(&mut self, name: impl Display) {
        self.line(format_args!("{name}:"));
    }

    /// Defines `PREFIX_NAME`.
    pub fn constant(&mut self, prefix: &str, name: &str, value: impl Display) {
        self.line(format_args!("{prefix}_{} = {value}", name.to_uppercase()));
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        // One long literal assembles much faster than a list.
        for chunk in bytes.chunks(64) {
            let digits: String = chunk.iter().map(|byte| format!("{byte:02x}")).collect();
            self.line(format_args!("#d 0x{digits}"));
        }
    }

    pub fn table(&mut self, name: &str, bytes: &[u8]) {
        self.label(name);
        self.bytes(bytes);
    }

    pub fn into_text(self) -> String {
        self.0
    }
}
