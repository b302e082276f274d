//! Our output works in other programs, such as `patch`, git and the shells.

mod locked_folder;

use std::process::{Command, Output};

use crate::sandbox::{BROKEN, CLEAN, PROGRAM, Sandbox, assert_contains, assert_lacks, utf16};

/// Names and contents that are hard to put in a diff: each file's name, its bytes, and its bytes
/// once it is fixed.
fn awkward_files() -> [(&'static str, Vec<u8>, Vec<u8>); 6] {
    let lower = CLEAN.to_lowercase();
    let with_direction_mark = CLEAN.replace('P', "P\u{200e}");
    let with_windows_1252_ellipsis = b"WWWWWWW\nWP\x85GW\nWWWWWWW\n";
    [
        ("top.txt", lower.clone().into(), CLEAN.into()),
        ("my maps/a b.txt", lower.trim_end().into(), CLEAN.trim_end().into()),
        ("maps/\"é\t.txt", with_direction_mark.into(), CLEAN.into()),
        ("maps/cr.txt", lower.replace('\n', "\r").into(), CLEAN.replace('\n', "\r").into()),
        ("maps/1252.txt", with_windows_1252_ellipsis.into(), CLEAN.into()),
        ("maps/utf16.txt", utf16(&lower, u16::to_le_bytes), utf16(CLEAN, u16::to_le_bytes)),
    ]
}

fn run_script(sandbox: &Sandbox, script: &str) -> Output {
    let mut shell = Command::new("sh");
    shell.current_dir(sandbox.root()).env("PACMAZE", PROGRAM);
    shell.args(["-c", script]).output().unwrap()
}

#[test]
fn a_diff_applies_in_patch_and_in_git() {
    for (program, arguments) in [("patch", "-p0"), ("patch", "-p1"), ("git", "apply")] {
        if Command::new(program).arg("--version").output().is_err() {
            eprintln!("skipped: {program} is not installed");
            continue;
        }
        let sandbox = Sandbox::empty();
        for (name, before, _) in awkward_files() {
            sandbox.write(name, before);
        }

        let script = format!(r#""$PACMAZE" lint --diff "$PWD" | {program} {arguments}"#);
        let output = run_script(&sandbox, &script);

        for (name, _, after) in awkward_files() {
            assert_eq!(sandbox.read_bytes(name), after, "{name} after `{script}`: {output:?}");
        }
    }
}

#[test]
fn the_script_for_zsh_takes_the_first_word_for_the_subcommand() {
    let script = Sandbox::empty().run("completions zsh").stdout;
    let top_level = script.split("case $state in").next().unwrap();
    assert_contains(&script, "case $line[1] in");
    assert_lacks(top_level, "::file");
    assert!(script.contains("; _files"), "a map can still be completed in its place");
}

#[test]
fn colour_can_be_forced_and_no_color_beats_that() {
    let sandbox = Sandbox::with_map(BROKEN);
    sandbox.run("CLICOLOR_FORCE=1 lint").prints("\x1b[");
    for environment in ["CLICOLOR_FORCE=0", "CLICOLOR_FORCE=1 NO_COLOR=1"] {
        let report = sandbox.run(&format!("{environment} lint")).stdout;
        assert!(!report.contains('\x1b'), "there is colour with {environment}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let commands = ["explain", "completions bash", "generate --seed 1", "play --moves 9L --trace"];
    for arguments in commands {
        let mut program = Command::new(PROGRAM);
        program.args(arguments.split(' ')).stdout(writer.try_clone().unwrap());
        let output = program.output().unwrap();
        assert_eq!(output.status.code(), Some(0), "{arguments}");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments}");
    }
}
