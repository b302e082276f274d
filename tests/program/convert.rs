use crate::sandbox::{CLEAN, Sandbox};

#[test]
fn maps_go_out_by_extension_and_come_back_by_content() {
    let sandbox = Sandbox::with(&[("map.txt", CLEAN)]);
    assert_eq!(sandbox.run("convert map.txt -o map.lay").status, 0);
    assert_eq!(sandbox.run("convert map.lay").out, CLEAN);
    assert_eq!(
        sandbox.pipe("convert -", sandbox.run("convert map.lay --to jpacman").out).out,
        CLEAN
    );
    sandbox.run("convert map.txt -o map.dat").fails(0, "padded");
    assert_eq!(sandbox.run("convert map.dat").out.lines().count(), 29);
    sandbox.run("convert map.txt -o map.PNG");
    assert!(std::fs::read(sandbox.path("map.PNG")).unwrap().starts_with(b"\x89PNG"));
    assert!(sandbox.run("convert map.txt --to svg").out.starts_with("<svg"));
    sandbox.run("convert map.txt -o map.lay").fails(2, "--force");
}

#[test]
fn imports_take_any_encoding_and_a_legend() {
    let sandbox = Sandbox::with(&[("art.txt", "=======\n=@---G=\n=======\n")]);
    sandbox.write(
        "board",
        "\u{feff}\r\n#######\r\n#P. .G#\r\n#######"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    let ran = sandbox.run("convert board");
    ran.fails(0, "laid pills on 1 cell");
    assert_eq!(ran.out, CLEAN);
    assert_eq!(sandbox.run("convert art.txt --legend -=_,==W,@=P").out, CLEAN);
}

#[test]
fn a_malformed_file_writes_nothing_and_an_unfinished_one_is_written() {
    let sandbox =
        Sandbox::with(&[("bad", "#######\n#P.x.G#\n#######\n"), ("bare", "#####\n#..G#\n#####\n")]);
    sandbox.run("convert bad -o out.txt").fails(1, "bad:2:4");
    assert!(!sandbox.path("out.txt").exists());
    sandbox.run("convert bare -o out.txt").fails(1, "missing-pacman");
    assert_eq!(sandbox.read("out.txt"), "WWWWW\nW..GW\nWWWWW\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    Sandbox::with(&[("map.txt", CLEAN)])
        .run("convert map.txt -o /dev/full")
        .fails(2, "no space left");
}
