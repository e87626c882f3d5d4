//! Every character on the screen has a contrast of 4.5:1 with its background, as WCAG asks of text.
//! A colour on the terminal's own background must have it on black and on white.

use std::collections::BTreeSet;

use vt100::Color;

use crate::common::Sandbox;
use crate::console::pty::{Pty, program};
use crate::console::wcag::{MIN_CONTRAST, contrast};

const BLACK: u8 = 16;
const WHITE: u8 = 231;

/// Checks what `pty` shows now. Blocks are skipped, because they are areas of colour and not text.
#[track_caller]
fn assert_legible(pty: &mut Pty) {
    let screen = pty.screen();
    let (rows, cols) = screen.size();
    let mut faint = BTreeSet::new();
    for (row, col) in (0..rows.get()).flat_map(|row| (0..cols.get()).map(move |col| (row, col))) {
        let cell = screen.cell(row, col).unwrap();
        if cell.contents().chars().all(|letter| matches!(letter, ' ' | '▀'..='▓')) {
            continue;
        }
        let pairs = match (cell.fgcolor(), cell.bgcolor()) {
            (Color::Idx(text), Color::Idx(background)) => vec![(text, background)],
            (Color::Idx(text), _) => vec![(text, BLACK), (text, WHITE)],
            (_, Color::Idx(background)) => vec![(BLACK, background), (WHITE, background)],
            _ => Vec::new(),
        };
        for (text, background) in pairs {
            let ratio = contrast(text, background);
            if ratio < MIN_CONTRAST {
                faint.insert(format!("{} is {text} on {background}: {ratio:.1}", cell.contents()));
            }
        }
    }
    assert!(faint.is_empty(), "{faint:#?}\n{}", pty.text());
}

#[test]
fn the_ratio_is_the_one_of_the_standard() {
    assert!((contrast(BLACK, WHITE) - 21.0).abs() < 1e-9);
    // #767676, the lightest grey that passes on white.
    assert!((contrast(243, WHITE) - 4.54).abs() < 0.005);
}

#[test]
fn snakes_and_ladders_is_legible() {
    for board in ["exercise", "classic", "kids"] {
        let sandbox = Sandbox::new();
        let args = format!("snakes play --screen --board {board} --players A,B,C,D,E,F --seed 1");
        let mut pty = Pty::in_colour(&sandbox, &args);
        assert_legible(pty.see("q quit").press(" x").see("A rolls a"));
        assert_legible(pty.resize(40, 120).see("q quit"));
    }
    let sandbox = Sandbox::new();
    sandbox.write("board", "1,8\n\n3,8\n");
    let mut pty = Pty::in_colour(&sandbox, "snakes play --screen --board board --dice 2 --auto");
    assert_legible(pty.see("♥"));
}

#[test]
fn minesweeper_is_legible_with_its_hints_and_odds() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::in_colour(&sandbox, "mines play --screen --level expert --seed 1");
    assert_legible(pty.see("q quit").press(" iyi").see("is safe"));
    assert_legible(pty.press("o").see("o to hide"));
    assert_legible(pty.press("?").see("Any key"));
}

#[test]
fn the_menu_and_the_boards_by_lines_are_legible() {
    let sandbox = Sandbox::new();
    // This map has every number up to 8.
    let map = "*********\n*.*.*.*.*\n*****.*..\n*.....*..\n*.*......\n*........\n";
    sandbox.write("map", map);
    for args in ["mines show map", "snakes show exercise"] {
        let mut pty = Pty::in_colour(&sandbox, args);
        assert!(pty.end().success(), "{}", pty.text());
        assert_legible(&mut pty);
    }
    sandbox.write("data/settings.json", r#"{"version":1,"full_screen":true}"#);
    assert_legible(Pty::in_colour(&sandbox, "").see("Minesweeper").assert_taken_over());
}

#[test]
fn with_16_colours_nothing_has_a_background_to_vanish_into() {
    for (args, keys, last) in [
        ("snakes play --screen --dice 1,1", "", "%"),
        ("mines play --screen --map exercise", "kkllll oy", "o to hide"),
        ("mines play --map exercise", "3 9\nf 1 1\n", "Mines left: 11"),
    ] {
        let sandbox = Sandbox::new();
        let mut command = program(&sandbox, args);
        command.env("TERM", "linux");
        command.env_remove("NO_COLOR");
        let mut pty = Pty::start(command);
        let screen = pty.see("uit").press(keys).see(last).screen();

        let mut colours = BTreeSet::new();
        for cell in (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col))) {
            assert_eq!(cell.bgcolor(), Color::Default, "{args}");
            if let Color::Idx(colour) = cell.fgcolor() {
                colours.insert(colour);
            }
        }
        // These are the bright colours, without grey and white.
        let are_bright = colours.iter().all(|colour| (9..=14).contains(colour));
        assert!(colours.len() > 1 && are_bright, "{args}: {colours:?}");
    }
}
