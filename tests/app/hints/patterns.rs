//! The patterns that a hint names.

use ludoteca::analysis::{Hint, Pattern};
use ludoteca::files::{BuiltIn, read_map};
use ludoteca::mines::{Field, Minesweeper, Move, Tile};
use ludoteca::{Game, Lang, Localized, Matrix, Position, Size, Status};

/// The hints for a map in all four directions. `*` is a mine, `x` is hidden and `.` is open.
fn hints(map: &str) -> [Hint; 4] {
    let rows: Vec<_> = map.split('/').map(str::as_bytes).collect();
    let flat = Size::new(rows.len(), rows[0].len());
    [(false, false), (false, true), (true, false), (true, true)].map(|(is_upright, is_turned)| {
        let cell = |at: Position| {
            let (row, col) = if is_upright { (at.col, at.row) } else { (at.row, at.col) };
            if is_turned { rows[flat.rows - 1 - row][flat.cols - 1 - col] } else { rows[row][col] }
        };
        let size = if is_upright { Size::new(flat.cols, flat.rows) } else { flat };
        let tiles = Matrix::from_fn(size, |at| match cell(at) {
            b'.' => Tile::Open(size.neighbours(at).map(|near| u8::from(cell(near) == b'*')).sum()),
            _ => Tile::Hidden,
        });
        Hint::of(&Field::new(tiles, map.matches('*').count()).unwrap()).unwrap()
    })
}

#[test]
fn each_pattern_is_named_whichever_way_it_faces() {
    let cases = [
        ("*xx*x/.....", Pattern::OneOne),
        ("x*x**x*/.......", Pattern::OneTwo),
        ("*x*/...", Pattern::OneTwoOne),
        ("x*x*x/.....", Pattern::OneTwoOne),
        ("x**x/....", Pattern::OneTwoTwoOne),
        ("*xx**xx*/........", Pattern::OneTwoTwoOne),
    ];
    for (map, pattern) in cases {
        for hint in hints(map) {
            assert_eq!(hint.pattern(), Some(pattern), "{map}");
            for lang in [Lang::Es, Lang::En] {
                let text = hint.text(lang);
                assert!(text.contains(pattern.name()) && !text.contains("reduc"), "{text}");
            }
        }
    }
}

#[test]
fn a_reduced_pattern_names_the_mines_to_take_away() {
    let [hint, turned @ ..] = hints("*x*/.../.*./...");
    assert!(turned.iter().all(|hint| hint.pattern() == Some(Pattern::OneTwoOne)));
    let text = hint.text(Lang::En);
    assert!(text.contains("reduced 1-2-1") && text.contains("minus the mine at [03:02]"), "{text}");
}

#[test]
fn numbers_that_only_look_like_a_pattern_are_not_called_one() {
    // One number is enough; a 1-2-1 with hidden cells on both sides; two 1s that are not neighbours.
    for map in ["*.x/...", "*xxx*/x...x/xx*xx/x*xxx", ".*.x"] {
        for hint in hints(map) {
            assert_eq!(hint.pattern(), None, "{map}");
        }
    }
}

#[test]
fn the_first_hint_on_a_built_in_map_never_opens_a_mine() {
    for built_in in BuiltIn::maps() {
        let map = read_map(&built_in.source()).unwrap().value;
        let hint = Hint::in_game(&Minesweeper::on(map.clone())).unwrap();
        assert!(!map.explodes(hint.cell().unwrap()), "{}", built_in.name());
    }
}

#[test]
fn hints_alone_clear_the_learning_map() {
    let map = read_map(&BuiltIn::map("first").unwrap().source()).unwrap().value;
    let mut game = Minesweeper::on(map);
    while !game.status().is_over() {
        game.apply(&Move::Open(Hint::in_game(&game).unwrap().cell().unwrap())).unwrap();
    }
    assert_eq!(game.status(), Status::Won(0));
}
