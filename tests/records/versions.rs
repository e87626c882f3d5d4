//! Records that each version of the format wrote. These files must never be edited.

use std::fs;

use crate::common::Sandbox;

#[test]
fn every_released_record_still_replays() {
    insta::glob!("../fixtures/records", "*/*.txt", |path| {
        let sandbox = Sandbox::new();
        sandbox.write("game.txt", fs::read(path).unwrap());
        let replay = |flags| {
            let ran = sandbox.run(&format!("replay game.txt {flags}"), "");
            assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
            ran.stdout
        };
        insta::assert_snapshot!(["--lang es", "--lang en", "--json"].map(replay).join("\n"));
        assert_eq!(fs::read(sandbox.path("game.txt")).unwrap(), fs::read(path).unwrap());
        assert!(!sandbox.path("data").exists(), "a replay stores nothing");
    });
}
