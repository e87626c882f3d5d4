//! Snakes and Ladders on the whole screen.

use crate::assert_screen;
use crate::common::Sandbox;
use crate::console::pty::{CTRL_C, Pty};

const GAME: &str = "snakes play --screen --players Ana,Luis";

fn ready(sandbox: &Sandbox, args: &str) -> Pty {
    let mut pty = Pty::run(sandbox, args);
    pty.see("? ");
    pty
}

#[test]
fn both_boards_and_the_help_fit_80_by_24_in_both_languages() {
    for (lang, rolled, help) in [("en", "Ana rolls a", "continue"), ("es", "Ana saca", "seguir")] {
        for board in ["exercise", "classic"] {
            let sandbox = Sandbox::new();
            let mut pty =
                ready(&sandbox, &format!("{GAME} --board {board} --dice 4,1 --lang {lang}"));
            assert_screen!(
                format!("snakes-{board}@{lang}"),
                pty.press(" x").see(rolled).see(" n n").text()
            );
            if board == "classic" {
                assert_screen!(format!("snakes-help@{lang}"), pty.press("?").see(help).text());
            }
        }
    }
}

#[test]
fn a_token_walks_square_by_square_before_it_climbs() {
    let sandbox = Sandbox::new();
    sandbox.write("board", "1,64\n\n4,39\n");
    let mut pty = ready(&sandbox, &format!("{GAME} --board board --dice 3,1"));
    pty.press(" ").see("A ladder!");
    let square = |picture: &String| {
        let line = picture.lines().find(|line| line.contains(" A  Ana"))?;
        line.split_whitespace().last()?.parse::<u16>().ok()
    };
    let mut squares: Vec<_> = pty.pictures.iter().filter_map(square).collect();
    squares.dedup();
    assert_eq!(squares, [1, 2, 3, 4, 39]);
}

#[test]
fn a_token_slides_down_the_snake_that_is_drawn() {
    let sandbox = Sandbox::new();
    sandbox.write("board", "1,64\n30,4\n2,29\n");
    let mut pty = ready(&sandbox, &format!("{GAME} --board board --dice 1,2,1,1"));
    let before = pty.press(" x x").see("Luis rolls a 2").text();
    let before: Vec<Vec<char>> = before.lines().map(|line| line.chars().collect()).collect();
    let seen = pty.pictures.len();
    pty.press(" ").see("snake!");

    let mut places = Vec::new();
    for picture in &pty.pictures[seen..] {
        for (row, line) in picture.lines().enumerate() {
            if let Some((left, _)) = line.split_once("[A]") {
                places.push((row, left.chars().count() + 1));
            }
        }
    }
    places.dedup();
    // The first place is square 29, from which the token walks to the snake's head.
    assert!(places.len() > 8, "{places:?}");
    for &(row, col) in &places[1..] {
        let is_snake = |letter: &char| "▀▄█•".contains(*letter);
        assert!(before[row][col - 1..=col + 1].iter().any(is_snake), "{row}:{col}");
    }
}

#[test]
fn a_crowded_board_draws_only_what_the_next_roll_can_reach() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, &format!("{GAME} --board classic --dice 4,2,1"));
    let snakes = |pty: &mut Pty| pty.text().matches("••").count();
    // Only Ana, on 14, is near the snake on 16.
    assert_eq!(snakes(pty.press(" x").see("► L")), 0);
    assert_eq!(snakes(pty.press(" x").see("► A")), 1);
    assert_eq!(snakes(pty.resize(40, 120).see("q quit")), 10);
}

#[test]
fn any_key_skips_the_animation_and_the_computers_too_without_rolling() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, "snakes play --screen --players Ana --bots 2 --dice 5,4,3,2");
    pty.press("  ").see("rolls a 3").see("Space roll");
    assert!(
        !pty.pictures.iter().any(|picture| picture.contains('…') && picture.contains("rolls a 5"))
    );
    assert_eq!(sandbox.read("data/games/snakes-1.txt").matches("roll ").count(), 3);
    pty.press("u").see("out of the ranking. Go on?").press("y").see("3 moves");
}

#[test]
fn a_real_die_is_typed_for_people_and_for_the_computer() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, "snakes play --screen --players Ana --bots 1 --dice ask");
    pty.press("7 ").see("Type what the die").press("3x").see("Ana rolls a 3");
    assert_screen!("snakes-real-die", pty.press("2x").see("rolls a 2").see("1 2 3 4 5 6").text());
}

#[test]
fn a_real_die_typed_during_the_animation_counts() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, "snakes play --screen --players Ana,Luis --dice ask");
    pty.press("512x").see("Ana rolls a 2");
    assert!(sandbox.read("data/games/snakes-1.txt").ends_with("roll 5;\nroll 1;\nroll 2;\n"));
}

#[test]
fn auto_plays_to_the_end_and_leaves_the_result_in_sight() {
    let sandbox = Sandbox::new();
    sandbox.write("board", "1,8\n\n3,8\n");
    let mut pty = ready(&sandbox, &format!("{GAME} --board board --dice 1,2 --auto"));
    assert_screen!("snakes-won", pty.see("adds a win").assert_taken_over().text());
    assert!(pty.pictures.iter().any(|picture| picture.contains('♥')), "no confetti fell");
    assert!(pty.press("q").end().success());
}

#[test]
fn a_locked_token_is_marked() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, &format!("{GAME} --dice 6,6,6,1"));
    assert_screen!("snakes-locked", pty.press(" x x x").see("locked on 1").text());
}

#[test]
fn a_crowd_shows_whoever_is_in_turn() {
    let sandbox = Sandbox::new();
    let names = "Ana,李小龍,Maximiliano-de-todos-los-Santos";
    let mut pty =
        ready(&sandbox, &format!("snakes play --screen --players {names} --bots 61 --seed 1"));
    assert_screen!("snakes-crowd", pty.press(" x").see("Ana rolls a").text());
}

#[test]
fn in_a_large_game_the_chances_come_without_a_key_and_ctrl_c_cuts_skipped_turns_short() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", "1,1024\n900,2\n3,800\n");
    let mut pty = ready(&sandbox, "snakes play --screen --board board.txt --players Ana --bots 63");
    assert!(pty.see("%").press(&format!(" x{CTRL_C}")).end().success());
    assert!(sandbox.read("data/games/snakes-1.txt").matches("roll").count() < 64);
}

#[test]
fn a_game_that_will_practically_never_end_is_played_only_after_a_yes() {
    let sandbox = Sandbox::new();
    let snakes = (2..60).filter(|square| square % 6 != 1).map(|square| format!("{square},1"));
    sandbox.write("board.txt", format!("1,60\n{}\n", Vec::from_iter(snakes).join("|")));
    let args = "snakes play --screen --board board.txt --no-sixes";
    assert!(Pty::run(&sandbox, args).see("Play anyway?").press("n\n").end().success());
    assert!(!sandbox.path("data").exists());
    Pty::run(&sandbox, args).see("Play anyway?").press("\n").see("Space roll");
}
