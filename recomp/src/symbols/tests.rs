use super::*;

/// Checks a file as it is, and as other systems save it.
#[track_caller]
fn check(text: &str, expected: &[(&str, u16)]) {
    let forms = [
        text.to_owned(),
        format!("\u{FEFF}{}", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        text.replace('\n', " \n\n").replace(' ', "\t"),
    ];
    for form in forms {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, &form).unwrap();
        let labels = Symbols::load(file.path()).unwrap().labels;
        let labels = Vec::from_iter(labels.iter().map(|(name, at)| (name.as_str(), *at)));
        assert_eq!(labels, expected, "{form:?}");
    }
}

#[test]
fn vice() {
    let text = "al C:080d .x\nbreak 080d\nal 8:0500 .drive\nAL c:$C000 y\n\
            add_label 10 .z\nal C:12345 .big\nal C:fffffffb .minus\ncond 1 if A == 3\n";
    check(text, &[("x", 0x080D), ("y", 0xC000), ("z", 0x10)]);
}

#[test]
fn ld65() {
    let text = "al 000E66 .y\nal 000002 .__BSS_SIZE__\nal 000840 ._main\nal 000842 .@1\n";
    check(text, &[("y", 0x0E66), ("_main", 0x0840), ("@1", 0x0842)]);
}

#[test]
fn acme() {
    let text = "\tstart\t= $2860\t; unused\n!addr\tscreen\t= $400\n\twide+2\t= $00fb\n\
            \tpi\t= 3.14\n\tminus\t= $fffffffb\n\tal\t= $10\n";
    let expected = [
        ("start", 0x2860),
        ("screen", 0x400),
        ("wide", 0xFB),
        ("al", 0x10),
    ];
    check(text, &expected);
}

#[test]
fn tass() {
    let text = "start := 2061\nlong_name= $814\ntext = \"a;b\"\nlist = [1,2]\nflag = true\n\
            minus = -5\nt.s:15:1: block.inner = $810\nal dbb .a:_b\n";
    let expected = [
        ("start", 2061),
        ("long_name", 0x814),
        ("block.inner", 0x810),
        ("a:_b", 0xDBB),
    ];
    check(text, &expected);
}

#[test]
fn kick_assembler() {
    let text = ".label x=$61\n.label irq=$900 {\n  .label loop=$902\n}\n\
            .namespace music {\n  .label play=$1003 // once a frame\n}\n.const n=3\n.label y=$62\n";
    let expected = [
        ("x", 0x61),
        ("irq", 0x900),
        ("irq.loop", 0x902),
        ("music.play", 0x1003),
        ("y", 0x62),
    ];
    check(text, &expected);
}

#[test]
fn equates_in_any_spelling() {
    let text = "* = $0801\nONE equ $081b\ntwo: EQU 0C000h\nthree .equ 0x10 ; three\n\
            four =$0400; unused\nfive = %101\n.export six := &FFD2\nal equ 7\n";
    let expected = [
        ("ONE", 0x81B),
        ("two", 0xC000),
        ("three", 0x10),
        ("four", 0x400),
        ("five", 5),
        ("six", 0xFFD2),
        ("al", 7),
    ];
    check(text, &expected);
}

#[test]
fn dasm() {
    let text = "--- Symbol List (sorted by symbol)\n1.wait   1000    (R )\nface   2000  \n\
            BIG   12345\nTEXT   4142   str   \"AB\"\n--- End of Symbol List.\n";
    check(text, &[("1.wait", 0x1000), ("face", 0x2000)]);
}

#[test]
fn other_tables() {
    let expected = [("face", 0xC000), ("irq", 0x0900)];
    for text in [
        "face, 0xc000, 0, 0x0000\nirq, 0x0900, 1, 0x0000\n",
        "$c000 .face\n$0900 .irq\n",
        "[labels]\n00:c000 face\n00:0900 irq\n",
        "; mine\nface: $C000\nirq: $900 ; each frame\n",
        "face c000\nirq 0900\n",
    ] {
        check(text, &expected);
    }
}

#[test]
fn debug_and_map_files() {
    let text = "version major=2,minor=0\nseg id=0,name=\"CODE\",start=0x000801\n\
            scope id=0,name=\"\",mod=0\nscope id=1,name=\"draw\",parent=0\n\
            sym id=0,name=\"SPEED\",scope=0,val=0x2,type=equ\n\
            sym id=1,name=\"next\",scope=1,val=0x80A,seg=0,type=lab\n\
            sym id=2,name=\"far\",scope=0,type=imp,exp=1\n";
    check(text, &[("draw.next", 0x80A), ("SPEED", 2)]);
    let text = "Segment list:\nCODE  000801  000812\n\nExports list by name:\n------\n\
            __BSS_RUN__  000900 RLA    _main  000840 RLA\nsp  000002 RLZ\n\n\
            Exports list by value:\n------\nsp  000002 RLZ\n";
    check(text, &[("_main", 0x840), ("sp", 2)]);
    let text = "<C64debugger version=\"1.0\">\n $0810,$0811,1,4\n\
            <Labels values=\"SEGMENT,ADDRESS,NAME\">\n Default,$0810,go,1,3\n </Labels>\n\
            <Breakpoints>\n Default,$0812,stop\n";
    check(text, &[("go", 0x810)]);
}

#[test]
fn any_encoding() {
    let utf_16 = "\u{FEFF}; \u{E9}\nx = 1"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    for bytes in [b"; \xE9\nx = 1".to_vec(), utf_16.collect()] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        assert_eq!(
            Symbols::load(file.path()).unwrap().labels,
            [("x".to_owned(), 1)]
        );
    }
}

#[test]
fn other_files_are_refused() {
    for (bytes, cause) in [
        (&b""[..], "no labels"),
        (b"lda #1\nrts\n", "no labels"),
        (b"\x01\x08\xA9\xFF", "no labels"),
        (b"lda #1\nsta $d020\nldx count\nbne loop\n", "no labels"),
        (
            b"start 2061\n",
            "the addresses may be decimal or hexadecimal",
        ),
        (
            b"al 10 .x\nal C:08zd .y\n",
            "line 2: expected `al ADDRESS .NAME`",
        ),
        (b"al 10 .x\r\n\r\nal C:08", "line 3: expected"),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        let message = Symbols::load(file.path()).unwrap_err().to_string();
        let start = format!("{}: {cause}", file.path().display());
        assert!(message.starts_with(&start), "{message}");
    }
}
