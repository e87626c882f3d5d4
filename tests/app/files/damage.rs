//! A good file, damaged as people do, gives the same value, a notice or a refusal.
//!
//! Only damage that leaves a trace is tried: one square typed for another makes a good file.

use ludoteca::files::{FileError, Loaded, Positions, write_board, write_map};
use ludoteca::mines::{MapPlan, MineBoard, Start};
use ludoteca::snakes::{BoardPlan, Jump, JumpKind, Rules, SnakesBoard, Square};
use ludoteca::{Position, Seed, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::files::properties::config;
use crate::files::{load_board, load_maps, picture, sketch, summary};

#[derive(Clone, Copy, Debug)]
enum Damage {
    AddLine(&'static str),
    OpenLine(&'static str),
    CloseLine(&'static str),
    /// A value is a number in a board, and a cell in a grid.
    ReplaceValue(&'static str),
    PrefixValue(&'static str),
    RepeatValue,
    JoinLines,
    SplitLine,
    PasteTwice,
    // For boards only.
    DropFirstLine,
    SwapLines,
    SwapValues,
}

fn any_damage(is_board: bool) -> impl Strategy<Value = (Damage, Index)> {
    let lines = ["", ",,,", "Tablero de 0 a 100", "Nivel 2", "Total,3,4", "# 2024", "2", "fin"];
    let mut all =
        vec![Damage::RepeatValue, Damage::JoinLines, Damage::SplitLine, Damage::PasteTwice];
    all.extend(lines.map(Damage::AddLine));
    all.extend(["#", "# ", "1. ", "\t", ",", "\"", "Fila 1: "].map(Damage::OpenLine));
    all.extend([",", ",,", ".", " # 1", " (3)", "\"", "q"].map(Damage::CloseLine));
    all.extend(
        ["", " ", "q", "l", "#", "#N/A", "#¡REF!", "?", "-", "n/a"].map(Damage::ReplaceValue),
    );
    all.extend(["#", "$", "-", "q"].map(Damage::PrefixValue));
    if is_board {
        all.extend([Damage::DropFirstLine, Damage::SwapLines, Damage::SwapValues]);
        all.extend(["2,3", "0,100"].map(Damage::AddLine));
    }
    (select(all), any::<Index>())
}

fn damaged(text: &str, (damage, place): (Damage, Index), is_board: bool) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let line = place.index(lines.len());
    let is_value = |c: char| c.is_ascii_digit() || !is_board && "MO*.XHF".contains(c);
    let starts = text.match_indices(is_value).map(|(at, _)| at);
    let values: Vec<_> = starts
        .filter(|&at| !is_board || !text[..at].ends_with(is_value))
        .map(|at| {
            at..if is_board { at + text[at..].find(|c| !is_value(c)).unwrap() } else { at + 1 }
        })
        .collect();
    let value = place.get(&values).clone();
    let (before, old, after) = (&text[..value.start], &text[value.clone()], &text[value.end..]);
    match damage {
        Damage::AddLine(new) => lines.insert(place.index(lines.len() + 1), new.into()),
        Damage::OpenLine(new) => lines[line].insert_str(0, new),
        Damage::CloseLine(new) => lines[line].push_str(new),
        Damage::ReplaceValue(new) => return format!("{before}{new}{after}"),
        Damage::PrefixValue(new) => return format!("{before}{new}{old}{after}"),
        Damage::RepeatValue => return format!("{before}{old} {old}{after}"),
        Damage::SplitLine => return format!("{before}\n{old}{after}"),
        Damage::PasteTwice => return format!("{text}\n{text}"),
        Damage::JoinLines => return format!("{before}{old}{}", after.replacen('\n', " ", 1)),
        Damage::DropFirstLine => drop(lines.remove(0)),
        Damage::SwapLines => lines.swap(line, line.saturating_sub(1)),
        Damage::SwapValues => {
            let [a, b] = place.get(values.as_chunks().0).clone();
            return [
                &text[..a.start],
                &text[b.clone()],
                &text[a.end..b.start],
                &text[a],
                &text[b.end..],
            ]
            .concat();
        }
    }
    lines.join("\n") + "\n"
}

/// What was read without a word, if anything was.
fn in_silence<T>(read: Result<Loaded<T>, FileError>) -> Option<T> {
    read.ok().filter(|loaded| loaded.notices.is_empty()).map(|loaded| loaded.value)
}

fn any_board() -> impl Strategy<Value = SnakesBoard> {
    let pairs = vec((2..64u16, 2..64u16), 1..7);
    (select(vec![64, 100]), pairs).prop_filter_map(
        "the jumps must make a board",
        |(goal, pairs)| {
            let jump = |(a, b)| if b < a { Jump::snake(a, b) } else { Jump::ladder(a, b) };
            let jumps = pairs.into_iter().map(jump).collect();
            let board =
                SnakesBoard::new(&BoardPlan { start: Square(1), goal: Square(goal), jumps });
            board.ok().filter(|board| Rules::default().check(board).is_ok())
        },
    )
}

fn written_board(board: &SnakesBoard, style: usize) -> String {
    let (goal, jumps) = (board.goal(), board.plan().jumps);
    let [snakes, ladders] = [JumpKind::Snake, JumpKind::Ladder].map(|kind| {
        let jumps = jumps.iter().filter(|jump| jump.kind == kind);
        jumps.map(|jump| format!("{},{}", jump.from, jump.to)).collect::<Vec<_>>()
    });
    let [s, l] = [snakes, ladders].map(|pairs| pairs.join(["|", "|", " ", "\n", ","][style]));
    match style {
        0 => write_board(board),
        1 | 4 => format!("1,{goal}\n{s}\n{l}\n"),
        2 => format!("Inicio: 1, Fin: {goal}\nSerpientes: {s}\nEscaleras: {l}\n")
            .replace(",", " -> "),
        _ => format!("Inicio,Fin\n1,{goal}\nCabeza,Cola\n{s}\nPie,Cima\n{l}\n"),
    }
}

fn any_map() -> impl Strategy<Value = MineBoard> {
    (3..6usize, 3..6usize, 2..5usize, any::<u64>()).prop_map(|(rows, cols, mines, seed)| {
        let plan = MapPlan::new(Size::new(rows, cols), mines).unwrap();
        MineBoard::random(plan, Start::Any, Position::new(0, 0), Seed(seed))
    })
}

/// `rows`, which are like `M1O`, in one of the forms that maps and positions share.
fn written_grid(rows: &str, style: usize) -> String {
    let each = |write: &dyn Fn(usize, Vec<String>) -> String| -> String {
        let cells = |row: &str| row.chars().map(String::from).collect();
        rows.lines().zip(1..).map(|(row, number)| write(number, cells(row)) + "\n").collect()
    };
    let cols = 1..=rows.find('\n').unwrap();
    match style {
        0 => rows.to_owned(),
        1 => each(&|_, cells| cells.join(" ")),
        2 => each(&|_, cells| cells.join(",").replace('O', "")),
        3 => format!(
            "[{}]\n",
            each(&|_, cells| format!("[{}]", cells.join(", "))).trim().replace('\n', ", ")
        ),
        _ => {
            let top: String = cols.map(|col| format!(" {col:02}")).collect();
            format!(
                " -{top}\n{}",
                each(&|number, cells| format!("{number:02}  {}", cells.join("  ")))
            )
        }
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    #[ignore = "slow: .ci/run runs it"]
    fn a_damaged_board_is_never_another_in_silence(
        board in any_board(),
        style in 0..5usize,
        damage in any_damage(true),
    ) {
        let good = written_board(&board, style);
        prop_assert_eq!(crate::files::board(&good), summary(&board));
        let text = damaged(&good, damage, true);
        // These make a good file: a position turned round, or one more ladder among the ladders.
        let is_good = style == 0 && matches!(damage.0, Damage::SwapValues)
            || matches!(damage.0, Damage::AddLine("2,3")) && (style > 1 || text.trim_end().ends_with("\n2,3"));
        if let Some(read) = in_silence(load_board(&text)).filter(|_| !is_good) {
            prop_assert_eq!(summary(&read), summary(&board), "{}", text);
        }
    }

    #[test]
    fn a_damaged_map_is_never_another_in_silence(
        map in any_map(),
        style in 0..7usize,
        damage in any_damage(false),
    ) {
        let rows = write_map(&map);
        let bare = rows.replace(|c| c != 'M' && c != '\n', ".").replace('M', "*");
        let size = map.plan().size();
        let good = match style {
            5 => bare,
            6 => format!("{} {}\n{bare}0 0\n", size.rows, size.cols),
            _ => written_grid(&rows, style),
        };
        prop_assert_eq!(crate::files::maps(&good), picture(&map), "{}", good);
        let text = damaged(&good, damage, false);
        if let Some(read) = in_silence(load_maps(&text)) {
            prop_assert_eq!(Vec::from_iter(read.iter().map(picture)), [picture(&map)], "{}", text);
        }
    }

    #[test]
    fn a_damaged_position_is_never_another_in_silence(
        map in any_map(),
        style in 0..6usize,
        damage in any_damage(false),
    ) {
        let rows = write_map(&map).replace(['M', '2'], "X");
        let (size, mines) = (map.plan().size(), map.plan().mines());
        let good = match style {
            5 => format!("{}x{}x{mines}\n{}", size.cols, size.rows, rows.replace('X', "H").replace('O', "0")),
            _ => written_grid(&rows, style),
        };
        // A last column that is all empty may only be a separator after each row.
        prop_assume!(style != 2 || !rows.lines().all(|row| row.ends_with('O')));
        let expected = format!("{}:{mines}", rows.trim().replace('\n', "/"));
        prop_assert_eq!(&crate::files::positions(&good, Some(mines)), &expected, "{}", good);
        // `?` and `#` are hidden cells, and an empty cell of a sheet is a zero.
        let is_good = match damage.0 {
            Damage::ReplaceValue("?" | "#") => true,
            Damage::ReplaceValue("" | " ") => matches!(style, 2 | 3),
            Damage::OpenLine("#" | "# ") | Damage::CloseLine(" (3)") => style == 2,
            _ => false,
        };
        let text = damaged(&good, damage, false);
        let mut positions = Positions::new("f.txt", text.as_bytes(), Some(mines));
        let read: Option<Vec<_>> = positions.by_ref().map(in_silence).collect();
        for field in read.filter(|_| !is_good && positions.finish().is_empty()).unwrap_or_default() {
            prop_assert_eq!(&sketch(&field), &expected, "{}", text);
        }
    }
}
