//! Creates and reads maps, for the built-in game and for its variants.

use rand::seq::SliceRandom;

use super::variant::{MinesVariant, is_standard};
use crate::app::files::special::read_special_maps;
use crate::app::files::{FileError, Loaded, Problem, Source, read_map, read_maps};
use crate::engine::{Board, Position, Seed};
use crate::mines::{
    CustomCell, MapError, MapPlan, MineBoard, MineCell, MineMatrix, Reveal, Start, blank_map,
    scatter_mines,
};

/// Returns the map that has these `cells`, and the neighbours of the variant `V`.
pub(super) fn map_of<V: MinesVariant>(
    cells: MineMatrix,
    custom: Vec<(Position, Box<dyn CustomCell>)>,
) -> Result<MineBoard, MapError> {
    MineBoard::from_board(&V::board(cells))?.with_custom_cells(custom)
}

/// Returns a random map, for a game whose first move opens `first`.
pub(super) fn random_map<V: MinesVariant>(
    plan: MapPlan,
    start: Start,
    first: Position,
    seed: Seed,
) -> Result<MineBoard, MapError> {
    if is_standard::<V>() {
        return Ok(MineBoard::random(plan, start, first, seed));
    }
    let size = plan.size();
    let mut first_and_neighbours = map_of::<V>(blank_map(size), Vec::new())?.neighbours(first);
    first_and_neighbours.push(first);
    let has_room = plan.mines() + first_and_neighbours.len() <= size.area();
    let protected = match start {
        Start::Opening if has_room => first_and_neighbours,
        Start::Opening | Start::Safe => vec![first],
        Start::Any => Vec::new(),
    };

    let mut generator = seed.generator();
    let is_mine = scatter_mines(size, plan.mines(), &protected, &mut generator);
    let mut places: Vec<_> = size.positions().filter(|at| !protected.contains(at)).collect();
    places.shuffle(&mut generator);
    let (mut mines, mut safe): (Vec<_>, Vec<_>) = places.into_iter().partition(|&at| is_mine[at]);

    let mut matrix = blank_map(size);
    for &at in &mines {
        matrix[at] = Box::new(MineCell);
    }
    // A custom cell that explodes replaces a mine, so the number of mines does not change.
    let mut custom = Vec::new();
    for cell in V::cells(plan) {
        let places = if cell.shown_effect() == Reveal::Explode { &mut mines } else { &mut safe };
        if let Some(at) = places.pop() {
            custom.push((at, cell));
        }
    }
    map_of::<V>(matrix, custom)
}

/// Parses every map in `source`. A variant also reads the exercise's maps, and counts their numbers
/// again.
pub(super) fn read_maps_of<V: MinesVariant>(
    source: &Source,
) -> Result<Loaded<Vec<MineBoard>>, FileError> {
    let (matrices, notices) = match read_special_maps(source, V::cells)? {
        Some(maps) => (maps.value, maps.notices),
        None => {
            let maps = read_maps(source)?;
            (maps.value.into_iter().map(|map| (map, Vec::new())).collect(), maps.notices)
        }
    };
    let mut maps = Vec::new();
    for (mines, custom) in matrices {
        maps.push(
            map_of::<V>(mines.cells().clone(), custom)
                .map_err(|error| FileError::new(source.name(), error))?,
        );
    }
    Ok(Loaded { value: maps, notices })
}

/// Parses a `source` that has exactly one map.
pub(super) fn read_map_of<V: MinesVariant>(
    source: &Source,
) -> Result<Loaded<MineBoard>, FileError> {
    if is_standard::<V>() {
        return read_map(source);
    }
    let Loaded { value: mut maps, notices } = read_maps_of::<V>(source)?;
    if maps.len() != 1 {
        return Err(FileError::new(source.name(), Problem::SeveralMaps(maps.len())));
    }
    Ok(Loaded { value: maps.remove(0), notices })
}
