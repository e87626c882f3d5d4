//! The store, tried in folders of its own.

use std::fs;
use std::thread;
use std::time::Duration;

use tempfile::{TempDir, tempdir};

use super::{Settings, Store, StoreError, Stored, Win};
use crate::app::text::{Lang, Localized};
use crate::engine::Name;

const RANKING_V1: &str = include_str!("../../../tests/fixtures/store/ranking-v1.json");
const SETTINGS_V1: &str = include_str!("../../../tests/fixtures/store/settings-v1.json");
const MISTAKES_V1: &str = include_str!("../../../tests/fixtures/store/mistakes-v1.json");

struct Home {
    folder: TempDir,
    store: Store,
}

impl Home {
    fn new() -> Self {
        let folder = tempdir().unwrap();
        Self { store: Store::at(folder.path().into()), folder }
    }

    fn with(file: &str, content: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        fs::write(home.folder.path().join(file), content).unwrap();
        home
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap()
    }

    fn win(&self, winners: &[&str]) {
        for winner in winners {
            self.store.add_win("snakes", &name(winner), None).unwrap();
        }
    }

    fn win_in(&self, winner: &str, level: &str, milliseconds: u64) -> Win {
        let timed = Some((level, Duration::from_millis(milliseconds)));
        self.store.add_win("mines", &name(winner), timed).unwrap().value
    }

    fn top(&self, game: &str) -> Vec<String> {
        let top = self.store.ranking().value.top(game);
        top.iter().map(|standing| format!("{} {}", standing.name, standing.wins)).collect()
    }

    fn times(&self, level: &str) -> Vec<String> {
        let times = self.store.ranking().value.best_times("mines", level);
        times.iter().map(|best| format!("{} {}", best.name, best.time.as_millis())).collect()
    }
}

impl Store {
    fn add_win(
        &self,
        game: &str,
        name: &Name,
        timed: Option<(&str, Duration)>,
    ) -> Result<Stored<Win>, StoreError> {
        self.prepare_win(game, name, timed)?.commit()
    }
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

#[test]
fn reading_a_folder_that_is_not_there_finds_nothing_and_creates_nothing() {
    let parent = tempdir().unwrap();
    let store = Store::at(parent.path().join("new"));
    let (ranking, settings) = (store.ranking(), store.settings());
    assert_eq!(ranking.value.top("snakes"), []);
    assert_eq!(ranking.value.best_times("mines", "expert"), []);
    assert_eq!(settings.value, Settings::default());
    assert!(ranking.warnings.is_empty() && settings.warnings.is_empty());
    assert!(!store.folder().unwrap().exists());
}

#[test]
fn each_game_has_its_own_top_three() {
    let home = Home::new();
    home.win(&["Ana", "Luis", "Eva", "Pau", "Pau"]);
    home.store.add_win("../noughts", &name("Eva"), None).unwrap();
    assert_eq!(home.top("snakes"), ["Pau 2", "Ana 1", "Luis 1"]);
    assert_eq!(home.top("../noughts"), ["Eva 1"]);
    home.win(&["Eva"]);
    assert_eq!(home.top("snakes"), ["Pau 2", "Eva 2", "Ana 1"]);
}

#[test]
fn a_tie_goes_to_whoever_reached_that_count_first() {
    let home = Home::new();
    home.win(&["Ana", "Luis", "Luis", "Ana"]);
    assert_eq!(home.top("snakes"), ["Luis 2", "Ana 2"]);
}

#[test]
fn spellings_of_a_name_are_one_player_shown_as_first_spelled() {
    let home = Home::new();
    home.win_in("José", "beginner", 9);
    home.win_in(" JOSE\u{301} ", "beginner", 8);
    assert_eq!(home.top("mines"), ["José 2"]);
    assert_eq!(home.times("beginner"), ["José 8", "José 9"]);
}

#[test]
fn each_level_keeps_three_times_and_only_a_faster_one_is_the_best() {
    let home = Home::new();
    let wins = [("Ana", 50), ("Luis", 50), ("Eva", 70), ("Pau", 40), ("Eva", 60)];
    let best = wins.map(|(winner, time)| home.win_in(winner, "beginner", time).place);
    assert_eq!(best, [Some(1), Some(2), Some(3), Some(1), None]);
    assert_eq!(home.win_in("Eva", "expert", 900).place, Some(1));
    assert_eq!(home.store.add_win("mines", &name("Eva"), None).unwrap().value.place, None);
    assert_eq!(home.times("beginner"), ["Pau 40", "Ana 50", "Luis 50"]);
}

#[test]
fn fifty_games_ending_at_once_count_fifty_wins() {
    let home = Home::new();
    thread::scope(|scope| {
        for _ in 0..50 {
            scope.spawn(|| {
                home.win(&["Ana"]);
                assert!(home.store.ranking().warnings.is_empty());
            });
        }
    });
    assert_eq!(home.top("snakes"), ["Ana 50"]);
}

#[test]
fn version_1_is_what_is_written() {
    let home = Home::new();
    home.win(&["Ana", "Luis", "Ana"]);
    home.win_in("Íñigo", "beginner", 41_250);
    let chosen = Settings {
        lang: Some(Lang::En),
        full_screen: Some(true),
        player: Some(name("Íñigo")),
        ..Settings::default()
    };
    home.store.change_settings(|settings| *settings = chosen.clone()).unwrap();
    assert_eq!(home.read("ranking.json"), RANKING_V1);
    assert_eq!(home.read("settings.json"), SETTINGS_V1);
    assert_eq!(Home::with("settings.json", SETTINGS_V1).store.settings().value, chosen);
}

#[test]
fn version_1_is_read_however_an_editor_saved_it() {
    let windows = format!("\u{FEFF}{}", RANKING_V1.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ansi = encoding_rs::WINDOWS_1252.encode(RANKING_V1).0.into_owned();
    for bytes in [RANKING_V1.into(), windows.into_bytes(), utf16, ansi] {
        let home = Home::with("ranking.json", bytes);
        assert_eq!(home.top("snakes"), ["Ana 2", "Luis 1"]);
        assert_eq!(home.times("beginner"), ["Íñigo 41250"]);
    }
}

#[test]
fn a_damaged_ranking_is_reported_and_then_kept_aside() {
    let edits =
        [("players", "playrs"), ("version", "v"), ("\"games\": {", "\"games\": {\"x\": 1,")];
    let edited = edits.map(|(old, new)| RANKING_V1.replace(old, new));
    for damaged in ["", "[]", &RANKING_V1[..60]].into_iter().chain(edited.iter().map(|s| &**s)) {
        let home = Home::with("ranking.json", damaged);
        let read = home.store.ranking();
        assert!(matches!(read.warnings[..], [StoreError::Damaged { .. }]), "{damaged}");
        assert_eq!(read.value.top("snakes"), []);
        assert_eq!(fs::read_dir(&home.folder).unwrap().count(), 1);

        let added = home.store.add_win("snakes", &name("Eva"), None).unwrap();
        assert!(added.warnings[0].text(Lang::Es).contains("ranking.damaged-1.json"));
        assert_eq!(home.read("ranking.damaged-1.json"), damaged);
        assert_eq!(home.top("snakes"), ["Eva 1"]);
    }
}

#[test]
fn a_wrong_value_is_reported_with_its_entry_and_cause_and_costs_nothing_else() {
    for (old, new, entry, cause) in [
        (": 2", ": -2", r#"{"name":"Ana","wins":-2} of snakes.players"#, "'wins' must be a whole"),
        (": 2", r#": "2""#, r#"{"name":"Ana","wins":"2"}"#, "without a sign or quotes"),
        (r#""Ana""#, "7", r#"{"name":7,"wins":2}"#, "It lacks 'name'"),
        ("Ana", r"\u001b[2J", r#"{"name":"\u001b[2J","wins":2}"#, "control"),
    ] {
        let home = Home::with("ranking.json", RANKING_V1.replace(old, new));
        assert_eq!(home.top("snakes"), ["Luis 1"]);
        home.win(&["Eva"]);
        assert_eq!(home.top("snakes"), ["Luis 1", "Eva 1"]);
        let warning = home.store.ranking().warnings[0].to_string();
        assert!(warning.contains(entry) && warning.contains(cause), "{warning}");
    }
}

#[test]
fn a_wrong_time_stays_in_the_file_while_better_ones_come() {
    let home = Home::with("ranking.json", RANKING_V1.replace("41250", "41.25"));
    (1..=4).for_each(|time| _ = home.win_in("Ana", "beginner", time));
    assert_eq!(home.times("beginner"), ["Ana 1", "Ana 2", "Ana 3"]);
    let warning = home.store.ranking().warnings[0].text(Lang::Es);
    assert!(
        warning.contains("41.25") && warning.contains("mines.best_times.beginner"),
        "{warning}"
    );
}

#[test]
fn a_list_that_is_none_is_reported_with_its_line_and_cause() {
    let home = Home::with(
        "ranking.json",
        "{\"version\": 1, \"games\": {\"snakes\":\n{\"players\": 3}\n}}",
    );
    let warning = home.store.ranking().warnings[0].to_string();
    assert!(warning.contains("(line 2)") && warning.contains("integer `3`"), "{warning}");
}

#[test]
fn names_edited_into_one_are_merged() {
    let home = Home::with("ranking.json", RANKING_V1.replace("Luis", " ANA"));
    assert_eq!(home.top("snakes"), ["Ana 3"]);
    home.win(&["ana"]);
    assert_eq!(home.top("snakes"), ["Ana 4"]);
}

#[test]
fn unknown_keys_of_the_ranking_survive_a_save_at_every_level() {
    let noted =
        ["\"games\"", "\"players\"", "\"name\""].iter().fold(RANKING_V1.to_owned(), |text, key| {
            text.replace(key, &format!("\"note\": [1], {key}"))
        });
    let home = Home::with("ranking.json", &noted);
    home.win(&["Ana"]);
    home.win_in("Íñigo", "beginner", 9);
    assert_eq!(home.read("ranking.json").matches("note").count(), noted.matches("note").count());
    assert_eq!(home.read("ranking.json").matches("version").count(), 1);
    assert_eq!(home.top("snakes"), ["Ana 3", "Luis 1"]);
}

#[test]
fn a_wrong_mistake_is_reported_and_kept_and_spoils_no_other() {
    let parse = |text: &str, _| text.starts_with('1').then(|| text.to_owned());
    for (old, new, cause) in [
        (r#""Luis""#, r#""""#, "empty"),
        (r#""Luis""#, "7", "It lacks 'name'"),
        (r#""1 H1HHH""#, "null", "It lacks 'position'"),
        (r#""Luis", "position": "1"#, r#""Íñigo", "note": 1, "position": "x"#, r#""note":1"#),
    ] {
        let home = Home::with("mistakes.json", MISTAKES_V1.replace(old, new));
        home.store.add_mistakes("mines", &name("íñigo"), vec!["1 1HH".into()]).unwrap();
        let read = home.store.mistakes("mines", &name("Íñigo"), parse);
        assert_eq!(read.value, ["1 1HH", "1 HHH1H"]);
        let [warning] = &read.warnings[..] else { panic!("{:?}", read.warnings) };
        assert!(warning.to_string().contains(cause), "{warning}");
    }
}

#[test]
fn a_wrong_name_in_the_settings_is_reported_and_kept_and_spoils_no_other_setting() {
    let home = Home::with("settings.json", SETTINGS_V1.replace("Íñigo", r"A\tna"));
    home.store.change_settings(|settings| settings.full_screen = Some(false)).unwrap();
    let read = home.store.settings();
    assert_eq!((read.value.lang, read.value.player), (Some(Lang::En), None));
    assert!(read.warnings[0].to_string().contains("control"), "{:?}", read.warnings);
}

#[test]
fn a_slip_in_editing_is_reported_with_its_line() {
    let home = Home::with("settings.json", SETTINGS_V1.replace("true", "yes"));
    assert!(home.store.settings().warnings[0].to_string().contains("settings.json (line 4)"));
    let home = Home::with("settings.json", r#"{"version": 1,}"#);
    assert!(home.store.settings().warnings[0].to_string().contains("not valid JSON"));
}

#[test]
fn a_second_damaged_file_does_not_overwrite_the_first() {
    let home = Home::with("ranking.json", "first");
    home.win(&["Ana"]);
    fs::write(home.folder.path().join("ranking.json"), "second").unwrap();
    home.win(&["Ana"]);
    assert_eq!(home.read("ranking.damaged-1.json"), "first");
    assert_eq!(home.read("ranking.damaged-2.json"), "second");
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    let newer = r#"{"games": "anything", "version": 2}"#;
    let home = Home::with("ranking.json", newer);
    assert!(matches!(home.store.ranking().warnings[..], [StoreError::Newer { version: 2, .. }]));
    let added = home.store.add_win("snakes", &name("Ana"), None);
    assert!(matches!(added, Err(StoreError::Newer { .. })));
    assert_eq!(home.read("ranking.json"), newer);
}

#[test]
fn what_a_game_remembers_is_added_to_a_file_that_had_none() {
    let home = Home::with("settings.json", SETTINGS_V1);
    let games = [("noughts".to_owned(), [("size".to_owned(), "4".to_owned())].into())];
    home.store.change_settings(|settings| settings.games.extend(games.clone())).unwrap();
    let settings = home.store.settings().value;
    assert_eq!((settings.games, settings.lang), (games.into(), Some(Lang::En)));
}

#[test]
fn settings_that_this_version_does_not_know_survive_a_change() {
    let home = Home::with("settings.json", r#"{"version": 1, "lang": "es", "theme": [1]}"#);
    home.store.change_settings(|settings| settings.full_screen = Some(true)).unwrap();
    let saved: serde_json::Value = serde_json::from_str(&home.read("settings.json")).unwrap();
    assert_eq!(saved["theme"], serde_json::json!([1]));
    let expected =
        Settings { lang: Some(Lang::Es), full_screen: Some(true), ..Settings::default() };
    assert_eq!(home.store.settings().value, expected);
}

#[test]
fn a_folder_that_cannot_be_written_names_the_file_and_the_cause() {
    let home = Home::with("taken", "");
    let store = Store::at(home.folder.path().join("taken"));
    let error = store.add_win("snakes", &name("Ana"), None).unwrap_err();
    assert!(error.text(Lang::En).ends_with("ranking.json: part of the path is not a folder."));
    assert!(error.text(Lang::Es).starts_with("No se pudo guardar "));
}

#[test]
fn a_file_that_cannot_be_read_is_not_replaced() {
    let home = Home::with("ranking.json", vec![b' '; (16 << 20) + 1]);
    let error = home.store.add_win("snakes", &name("Ana"), None).unwrap_err();
    assert!(error.to_string().ends_with("the limit is 16 MiB."), "{error}");
    assert_eq!(home.read("ranking.json").len(), (16 << 20) + 1);
}

#[test]
fn with_no_home_folder_every_operation_says_so() {
    let store = Store { folder: None };
    assert!(matches!(store.ranking().warnings[..], [StoreError::NoFolder]));
    assert!(matches!(store.change_settings(|_| ()), Err(StoreError::NoFolder)));
}
