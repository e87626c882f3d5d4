//! Records that each version of the format wrote. These files must never be edited.

use std::fs;

use serde_json::json;

use crate::common::{Sandbox, paths_in};

#[test]
fn every_released_record_still_replays() {
    let records: Vec<_> = paths_in("tests/fixtures/records").iter().flat_map(paths_in).collect();
    for path in &records {
        let sandbox = Sandbox::new();
        sandbox.write("game.txt", fs::read(path).unwrap());
        let replay = |flags| {
            let ran = sandbox.run(&format!("replay game.txt {flags}"), "");
            assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
            ran.stdout
        };
        let replays = ["--lang es", "--lang en", "--json"].map(replay).join("\n");
        let version = path.parent().unwrap().file_name().unwrap().display();
        let name = format!("{version}-{}", path.file_stem().unwrap().display());
        insta::assert_snapshot!(name, replays);
        assert_eq!(fs::read(sandbox.path("game.txt")).unwrap(), fs::read(path).unwrap());
        assert!(!sandbox.path("data").exists(), "a replay stores nothing");
    }
}

#[test]
fn saved_names_that_could_not_be_typed_in_now_still_open() {
    let names = ["Ana", "Ana\u{200D}", "\u{3164}", "\u{2060}"];
    let sandbox = Sandbox::new();
    let players = names.map(|name| format!("player {name}\n")).concat();
    let options = "finish reach\nsixes true\ndice fair\nboard 1-16\nsnakes\nladders\n";
    let moves = "roll 1;\n".repeat(4);
    sandbox.write(
        "game.txt",
        format!("ludoteca record 1\ngame snakes\nseed 1\n{players}{options}moves\n{moves}"),
    );
    let rolls = sandbox.run("replay game.txt --json", "").json();
    assert_eq!(Vec::from_iter(rolls.iter().map(|roll| &roll["player"])), names);

    let players = json!([0, 1, 2].map(|seat| json!({"name": names[seat], "wins": 9})));
    let ranking = json!({"version": 1, "games": {"snakes": {"players": players}}});
    sandbox.write("data/ranking.json", ranking.to_string());
    assert_eq!(
        sandbox.run("scores --json", "").json()[0]["snakes"],
        json!([{"name": "Ana", "wins": 18}, {"name": names[2], "wins": 9}])
    );
    assert!(sandbox.run("resume game.txt --json", "").json().last().unwrap()["winner"].is_string());
}
