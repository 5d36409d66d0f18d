//! A 6502 assembler for the bundled game, the KERNAL and the tests: customasm with our own rules.
//!
//! ```
//! let assembly = xtask::assemble(r#"
//!     BORDER = $d020              ; a constant
//!     #addr $fb                   ; variables take addresses but emit nothing
//!     pointer: #res 2
//!     #addr $1000                 ; the origin; a later #addr pads with zeros
//!     start:
//!         lda #<text              ; `<` and `>` apply to the whole expression after them
//!         sta pointer             ; the zero page is used wherever it fits...
//!         lda #>text
//!         sta.w pointer + 1       ; ...unless `.w` forces an absolute address
//!     .again:                     ; local to `start`; elsewhere it is `start.again`
//!         lda (pointer),y
//!         asl                     ; or `asl a`
//!         sta BORDER
//!         bne .again
//!         jmp $                   ; `$` is this instruction's address
//!     text:
//!         #d "hi"                 ; ASCII
//!         #d8 1, -1, %101, start[7:0], start[15:8]
//!         word start, $1234       ; little-endian, up to eight a line
//!         fill 3, $ea             ; a count and a byte
//!         pad $1040, $ff          ; that byte up to an address
//!         #align 8 * 256          ; in bits
//! "#)?;
//! assert_eq!(assembly.origin, 0x1000);
//! assert_eq!(assembly.symbols["start.again"], 0x1009);
//! assert_eq!(assembly.bytes.len(), 0x40);
//! # anyhow::Ok(())
//! ```
//!
//! A line holds one statement, which labels may precede. `#include`, `#if`, `#assert`, `#fn` and
//! `#bankdef` are [customasm's](https://github.com/hlorenzi/customasm/wiki).
//!
//! The undocumented instructions are `slo rla sre rra sax lax dcp isc anc alr arr ane lxa sbx sha
//! shx shy tas las jam`, and `nop` with an operand. Where several opcodes do the same, the
//! documented or else the lowest one is emitted; write the others with `#d8`.

mod rules;

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail};
use customasm::util::{FileServer, FileServerMock, FileServerReal, SymbolKind};
use customasm::{asm, diagn};

use rules::RULES;

const RULES_FILE: &str = "<6502 rules>";

/// The memory from the first byte emitted to the last, and the names in the source.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Assembly {
    pub origin: u16,
    pub bytes: Vec<u8>,
    /// Labels, and those constants that fit 16 bits.
    pub symbols: BTreeMap<String, u16>,
    /// Labels alone.
    pub labels: BTreeMap<String, u16>,
    /// The stretches of `bytes` that statements emitted, and no `#addr` skipped.
    pub emitted: Vec<Range<usize>>,
}

impl Assembly {
    /// The bytes of a PRG file.
    pub fn to_prg(&self) -> Vec<u8> {
        [&self.origin.to_le_bytes()[..], &self.bytes].concat()
    }
}

/// Assembles a source that includes no files.
pub fn assemble(source: &str) -> Result<Assembly> {
    assemble_sources("source", [("source", source)])
}

/// Assembles a file, and those that it includes by paths relative to itself.
pub fn assemble_file(path: &Path) -> Result<Assembly> {
    let mut files = FileServerReal::new();
    files.add(RULES_FILE, RULES.as_str());
    run(&mut files, &path.to_string_lossy())
}

/// Assembles `main`, one of some named sources that may include each other.
pub(crate) fn assemble_sources<'a>(
    main: &str,
    sources: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<Assembly> {
    let mut files = FileServerMock::new();
    files.add(RULES_FILE, RULES.as_str());
    for (name, text) in sources {
        files.add(name, text);
    }
    run(&mut files, main)
}

fn run(files: &mut dyn FileServer, main: &str) -> Result<Assembly> {
    let mut report = diagn::Report::new();
    let options = asm::AssemblyOptions::new();
    let result = asm::assemble(&mut report, &options, files, &[RULES_FILE, main]);
    let (Some(output), Some(decls), Some(defs), false) =
        (result.output, result.decls, result.defs, result.error)
    else {
        let mut message = Vec::new();
        report.print_all(&mut message, files, false);
        bail!("{}", String::from_utf8_lossy(&message).trim_end());
    };

    let emitted = || {
        let spans = output.spans.iter().filter(|span| span.size > 0);
        spans.filter_map(|span| Some((span, span.offset?)))
    };
    let (first, start) = emitted()
        .min_by_key(|&(_, offset)| offset)
        .with_context(|| format!("{main} emits no bytes"))?;
    let end = output
        .len()
        .min(emitted().fold(start, |end, (span, offset)| end.max(offset + span.size)));
    let origin = (first.addr.maybe_into::<usize>())
        .filter(|origin| origin + (end - start) / 8 <= 0x1_0000)
        .with_context(|| format!("{main} reaches past $FFFF"))? as u16;
    let byte_at = |offset| {
        (0..8).fold(0, |byte, i| {
            byte << 1 | u8::from(output.read_bit(offset + i))
        })
    };
    let bytes = (start..end).step_by(8).map(byte_at).collect();

    let emitted = emitted()
        .map(|(span, offset)| (offset - start) / 8..(offset + span.size - start) / 8)
        .collect();

    let (mut symbols, mut labels) = (BTreeMap::new(), BTreeMap::new());
    decls
        .symbols
        .format(&decls, &defs, &mut |_, decl, name, value| {
            if let Some(value) = value.maybe_into::<u16>() {
                symbols.insert(name.to_owned(), value);
                if matches!(decl.kind, SymbolKind::Label) {
                    labels.insert(name.to_owned(), value);
                }
            }
        });
    Ok(Assembly {
        origin,
        bytes,
        symbols,
        labels,
        emitted,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_addressing_mode_and_directive_is_encoded() {
        let cases: &[(&str, &[u8])] = &[
            ("lda #$10", &[0xA9, 0x10]),
            ("LDA #-1", &[0xA9, 0xFF]),
            ("lda #(1 + 2) * 3", &[0xA9, 9]),
            ("lda #<$12ff + 1", &[0xA9, 0]),
            ("lda #>$12ff + 1", &[0xA9, 0x13]),
            ("lda $10", &[0xA5, 0x10]),
            ("lda.w $10", &[0xAD, 0x10, 0]),
            ("lda.w $10,x", &[0xBD, 0x10, 0]),
            ("lda $10, x", &[0xB5, 0x10]),
            ("lda $10,y", &[0xB9, 0x10, 0]),
            ("ldx $10,y", &[0xB6, 0x10]),
            ("lda ($fb),y", &[0xB1, 0xFB]),
            ("lda ($fb,x)", &[0xA1, 0xFB]),
            ("jmp ($0314)", &[0x6C, 0x14, 3]),
            ("jmp $10", &[0x4C, 0x10, 0]),
            ("ror\nror a", &[0x6A, 0x6A]),
            ("a_label: inc a_label", &[0xEE, 0, 0x10]),
            (
                "bne $\nbeq later\nnop\nlater:",
                &[0xD0, 0xFE, 0xF0, 1, 0xEA],
            ),
            ("lda later\nlater = 5", &[0xA5, 5]),
            (
                "sbc #1\nnop #1\nnop $1234,x",
                &[0xE9, 1, 0x80, 1, 0x1C, 0x34, 0x12],
            ),
            (
                "dcp ($10),y\nshx $1234,y\njam",
                &[0xD3, 0x10, 0x9E, 0x34, 0x12, 2],
            ),
            ("word 1, end\nend:", &[1, 0, 4, 0x10]),
            ("fill 2, 7\npad $1003, 9\npad $1003, 1", &[7, 7, 9]),
            ("nop\n#addr $1002\nnop\n#res 9", &[0xEA, 0, 0xEA]),
        ];
        for (source, bytes) in cases {
            let assembly = assemble(&format!("#addr $1000\n{source}")).expect(source);
            assert_eq!(
                (assembly.origin, &assembly.bytes[..]),
                (0x1000, *bytes),
                "{source}"
            );
        }
    }

    #[test]
    fn constants_are_symbols_but_not_labels() {
        let assembly = assemble("N = 3\n#addr 2\nv: #res 1\n#addr $800\ngo: rts").unwrap();
        assert_eq!(Vec::from_iter(assembly.symbols.keys()), ["N", "go", "v"]);
        assert_eq!(Vec::from_iter(assembly.labels.keys()), ["go", "v"]);
        assert_eq!(assembly.to_prg(), [0, 8, 0x60]);
    }

    #[test]
    fn errors_name_the_cause() {
        for (source, cause) in [
            ("nop\nsta #1", "source:2"),
            ("jmp nowhere", "unknown symbol `nowhere`"),
            ("bne $ + 130", "branch is out of reach"),
            ("lda #256", "out of range"),
            ("nop\npad 0, 0", "already past"),
            ("#addr $ffff\nlda #0", "past $FFFF"),
            ("; nothing", "no bytes"),
        ] {
            let error = assemble(source).unwrap_err().to_string();
            assert!(error.contains(cause), "{source}: {error}");
        }
    }
}
