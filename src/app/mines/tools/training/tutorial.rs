//! The lessons for somebody who has never played.

use super::exercise::{Exercise, Goal, Lesson};
use crate::analysis::mines::Drill;
use crate::engine::{Matrix, Position, Size};
use crate::mines::Tile;
use crate::shell::text::Lang;

/// In a map, `.` is open, `x` is hidden, `*` is a hidden mine and `F` is a mine with its flag.
pub(super) fn lessons(lang: Lang) -> Vec<Exercise> {
    let lessons = [
        (lang.lesson_number(), Goal::Mine, "....../...*../....../......"),
        (lang.lesson_has_its_mine(), Goal::SafeCell, "*xF.../xx..../xx..../xx*..."),
        (lang.lesson_just_enough(), Goal::Mine, "xx*.../*x*.../xx..../x*...."),
        (lang.lesson_both_rules(), Goal::SafeCell, "x*xxxx/xxxx*./*xx.../xx*..."),
        (lang.lesson_larger(), Goal::SafeCell, "xx*xxx/x*xx**/xx*.../x*x..."),
        (lang.lesson_pattern(), Goal::SafeCell, "x*xx*/*xx*x/...../....."),
        (lang.lesson_on_your_own(), Goal::SafeCell, "..x*x/..*xx/..xx*/..xxx/..*x*/..x*x"),
    ];
    lessons.into_iter().filter_map(|(text, goal, map)| lesson(text, goal, map)).collect()
}

fn lesson(text: String, goal: Goal, map: &str) -> Option<Exercise> {
    let map: Vec<_> = map.split('/').collect();
    let size = Size::new(map.len(), map.first()?.len());
    let cell = |at: Position| map[at.row].as_bytes()[at.col];
    let is_mine = Matrix::from_fn(size, |at| matches!(cell(at), b'*' | b'F'));
    let drill = Drill::on(&is_mine, |at| cell(at) == b'.')?;
    let tile = |at| if cell(at) == b'F' { Tile::Flagged } else { drill.field.tiles()[at] };
    let tiles = Matrix::from_fn(size, tile);
    Some(Exercise { drill, goal, tiles, lesson: Some(Lesson { text, is_mine }) })
}
