//! Other programs get what their own manuals say.

use std::process::Command;

use crate::sandbox::{BROKEN, CLEAN, PROGRAM, Sandbox};

#[test]
fn a_diff_applies_in_patch_and_in_git() {
    let lower = CLEAN.to_lowercase();
    let utf16 = |text: &str| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()
    };
    let files: [(&str, Vec<u8>, Vec<u8>); 6] = [
        ("top.txt", lower.clone().into(), CLEAN.into()),
        ("my maps/a b.txt", lower.trim_end().into(), CLEAN.trim_end().into()),
        ("maps/\"é\t.txt", CLEAN.replace('P', "P\u{200e}").into(), CLEAN.into()),
        ("maps/cr.txt", lower.replace('\n', "\r").into(), CLEAN.replace('\n', "\r").into()),
        ("maps/1252.txt", b"WWWWWWW\nWP\x85GW\nWWWWWWW\n".into(), CLEAN.into()),
        ("maps/utf16.txt", utf16(&lower), utf16(CLEAN)),
    ];
    for tool in ["patch -p0", "patch -p1", "git apply"] {
        let sandbox = Sandbox::with(&[]);
        files.iter().for_each(|(name, before, _)| sandbox.write(name, before));
        let program = tool.split(' ').next().unwrap();
        if Command::new(program).arg("--version").output().is_err() {
            eprintln!("skipped: {program} is not installed");
            continue;
        }
        let script = format!("\"$0\" lint --diff \"$PWD\" | {tool}");
        let ran =
            Command::new("sh").args(["-c", &script, PROGRAM]).current_dir(sandbox.root()).output();
        for (name, _, after) in &files {
            assert_eq!(
                &std::fs::read(sandbox.path(name)).unwrap(),
                after,
                "{tool}, {name}: {ran:?}"
            );
        }
    }
}

#[test]
fn the_script_for_zsh_takes_the_first_word_for_the_subcommand() {
    let script = Sandbox::with(&[]).run("completions zsh").out;
    let top_level = script.split("case $state in").next().unwrap();
    assert!(script.contains("case $line[1] in") && !top_level.contains("::file"));
    assert!(script.contains("; _files"), "a map can still be completed in its place");
}

#[test]
fn colour_can_be_forced_and_no_color_beats_that() {
    let sandbox = Sandbox::with(&[("a.txt", BROKEN)]);
    assert!(sandbox.run("CLICOLOR_FORCE=1 lint").out.contains("\x1b["));
    for environment in ["CLICOLOR_FORCE=0", "CLICOLOR_FORCE=1 NO_COLOR=1"] {
        assert!(!sandbox.run(&format!("{environment} lint")).out.contains('\x1b'));
    }
}
