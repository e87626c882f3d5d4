//! What holds for any board, any map and any bytes.

use ludoteca::files::{Positions, Source, read_board, read_maps, write_board, write_map};
use ludoteca::mines::{MapPlan, MineBoard, Start};
use ludoteca::snakes::{BoardPlan, Jump, Rules, SnakesBoard, Square};
use ludoteca::{Lang, Position, Seed, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::files::{load_board, maps, picture, said};

fn any_board() -> impl Strategy<Value = SnakesBoard> {
    let goal = prop_oneof![4..=66u16, 4..=1024u16];
    (0..3u16, goal, vec((0..1024u16, 0..1024u16), 0..8)).prop_filter_map(
        "the jumps must make a board",
        |(start, goal, pairs)| {
            let jump = |(a, b): (u16, u16)| {
                let (from, to) =
                    (start + 1 + a % (goal - start - 1), start + b % (goal - start + 1));
                if to < from { Jump::snake(from, to) } else { Jump::ladder(from, to) }
            };
            let jumps = pairs.into_iter().map(jump).collect();
            let plan = BoardPlan { start: Square(start), goal: Square(goal), jumps };
            SnakesBoard::new(&plan).ok().filter(|board| Rules::default().check(board).is_ok())
        },
    )
}

/// Maps of one size and one number of mines. Small ones are the easiest to mistake.
fn any_batch() -> impl Strategy<Value = Vec<MineBoard>> {
    (1..7usize, 1..7usize, 0..8usize, vec(any::<u64>(), 1..5)).prop_filter_map(
        "the mines must fit",
        |(rows, cols, mines, seeds)| {
            let plan = MapPlan::new(Size::new(rows, cols), mines).ok()?;
            let map = |seed| MineBoard::random(plan, Start::Any, Position::new(0, 0), Seed(seed));
            Some(seeds.into_iter().map(map).collect())
        },
    )
}

/// Pieces of real files, which get further into a reader than random bytes do.
fn any_jumble() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "\n~\n~\n~\n\n~ ~,~|~-~->~<~>~(~)~:~#~//~.~0~1~2~7~64~99999999999999999999~M~O~*~X~\
        é~−~a~<7,0>~0 0~2 2\n~1 1\n~ - 01 02\n~- 0\n1\n~01 ~Board:\n~Width: 2\nHeight: 1\n~Snakes~\
        2x1x1\n~x~H~F~\r~1 2 3~[[~]]~,,~\"~{\"map\":[~12%~Field #1:~?";
    vec(select(pieces.split('~').collect::<Vec<_>>()), 0..24).prop_map(|v| v.concat().into_bytes())
}

pub fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    #[ignore = "slow: .ci/run runs it"]
    fn a_board_survives_saving_and_loading(board in any_board()) {
        let loaded = load_board(&write_board(&board))?;
        prop_assert_eq!(loaded.value.plan(), board.plan());
        // A first line such as `2,65` might be a ladder, in a file that lacks its ends.
        prop_assert!(loaded.notices.is_empty() || board.start() > Square(1));
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    #[ignore = "slow: .ci/run runs it"]
    fn a_batch_of_maps_survives_saving_and_loading(batch in any_batch()) {
        let text = batch.iter().map(write_map).collect::<Vec<_>>().join("\n");
        prop_assert_eq!(maps(&text), batch.iter().map(picture).collect::<Vec<_>>().join(" + "));
    }

    #[test]
    #[ignore = "slow: .ci/run runs it"]
    fn spacing_and_a_header_do_not_change_a_map(
        batch in any_batch(),
        between_cells in select(vec!["", " ", ",", "\t"]),
        between_rows in select(vec!["\n", "\r\n", "\n\n"]),
        has_header: bool,
    ) {
        let (expected, size) = (picture(&batch[0]), batch[0].plan().size());
        let spaced = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between_cells);
        let rows = expected.split('/').map(spaced).collect::<Vec<_>>().join(between_rows);
        // A first row such as `2 2` may happen to be a true header, and then it is taken for one.
        let reads_as_header = spaced(&format!("{}2", size.rows - 1)) + between_rows;
        prop_assume!(has_header || size.cols != 2 || !rows.starts_with(&reads_as_header));
        let text = if has_header { format!("{} {}\n{rows}\n0 0", size.rows, size.cols) } else { rows };
        prop_assert_eq!(maps(&text), expected, "{}", text);
    }

    #[test]
    #[ignore = "slow: .ci/run runs it"]
    fn any_bytes_are_read_or_refused_with_a_printable_cause(
        bytes in prop_oneof![1 => vec(any::<u8>(), 0..64), 9 => any_jumble()],
    ) {
        let source = Source::from_bytes("f.txt", &bytes);
        let board = source.clone().and_then(|source| read_board(&source, Rules::default()));
        let maps = source.and_then(|source| read_maps(&source));
        for (refused, text) in [(board.is_err(), said(board, Lang::Es)), (maps.is_err(), said(maps, Lang::En))] {
            prop_assert!(!refused || text.starts_with("f.txt"));
            prop_assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
        }
        for position in Positions::new("f.txt", &bytes[..], Some(1)) {
            let (refused, text) = (position.is_err(), said(position, Lang::En));
prop_assert!(!refused || text.starts_with("f.txt"));
prop_assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
        }
    }
}
