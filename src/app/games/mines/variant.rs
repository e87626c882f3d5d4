//! Minesweeper with cells or neighbours from another crate.

use crate::app::files::special::read_special_maps;
use crate::app::files::{FileError, Loaded, Source, read_map, read_maps, several_maps};
use crate::app::text::{Lang, in_both_languages};
use crate::engine::{Board, Position, Seed};
use crate::mines::{
    CustomCell, Field, MapError, MapPlan, MineBoard, MineMatrix, Reveal, Start, VariantRules,
};

/// A custom version of Minesweeper. Add it to the menu with
/// [`register_mines`](crate::GameMenu::register_mines).
///
/// Hints, odds and no-guess maps support only the exercise's game. In a variant, they say that they
/// do not apply.
pub trait MinesVariant: 'static {
    /// One word that names the game in commands, records and the ranking. It must never change.
    const ID: &'static str;

    /// Returns the game's name.
    fn title(lang: Lang) -> String;

    /// Returns the text that explains the rules.
    fn rules(lang: Lang) -> String;

    /// Returns the custom cells to hide at random on a map of `plan`.
    ///
    /// A cell whose shown effect is [`Reveal::Explode`] replaces a mine, and any other cell replaces a
    /// number. Cells that do not fit are left out. Files and records store each cell's
    /// [`saved_name`](CustomCell::saved_name), so that name must not change.
    fn cells(_plan: MapPlan) -> Vec<Box<dyn CustomCell>> {
        Vec::new()
    }

    /// Returns `cells` in a custom board, which decides the [neighbours](Board::neighbours) of each
    /// cell. The default is the eight cells around it.
    fn board(cells: MineMatrix) -> impl Board<Effect = Reveal> {
        DefaultBoard(cells)
    }

    /// Returns how far to the right the `row` is drawn, in half cells. Rows count from 0.
    ///
    /// With `row % 2`, each cell touches six others, like a hexagon. This changes only the drawing:
    /// [`board`](Self::board) decides the neighbours.
    fn row_offset(_row: usize) -> usize {
        0
    }

    /// Returns a short text to show beside the player's score, such as "2 keys". Read the counters
    /// with [`Field::count`].
    fn player_text(_field: &Field, _lang: Lang) -> Option<String> {
        None
    }
}

struct DefaultBoard(MineMatrix);

impl Board for DefaultBoard {
    type Effect = Reveal;

    fn cells(&self) -> &MineMatrix {
        &self.0
    }
}

/// A [`MinesVariant`] as a value, which the menu, the commands and the records use. The built-in
/// game is the variant [`EXERCISE`](Self::EXERCISE).
#[derive(Clone, Copy, Default)]
pub(super) struct Variant(pub(super) Option<VariantRules>);

impl Variant {
    pub(super) const EXERCISE: Self = Self(None);

    pub(super) fn of<V: MinesVariant>() -> Self {
        Self(Some(VariantRules {
            cells: V::cells,
            board: |cells| MineBoard::from_board(&V::board(cells)),
            row_offset: V::row_offset,
            player_text: |field| {
                in_both_languages(|lang| V::player_text(field, lang).unwrap_or_default())
            },
            explanation: || in_both_languages(V::rules),
        }))
    }

    /// Returns `true` if the solver applies: hints, odds, no-guess maps, the review and training.
    pub(super) fn has_solver(self) -> bool {
        self.0.is_none()
    }

    /// Returns a random map, for a game whose first move opens `first`.
    pub(super) fn random_map(
        self,
        plan: MapPlan,
        start: Start,
        first: Position,
        seed: Seed,
    ) -> Result<MineBoard, MapError> {
        match self.0 {
            Some(rules) => rules.random_map(plan, start, first, seed),
            None => Ok(MineBoard::random(plan, start, first, seed)),
        }
    }

    /// Parses every map in `source`. A variant also reads the exercise's maps, and counts their
    /// numbers again.
    pub(super) fn read_maps(self, source: &Source) -> Result<Loaded<Vec<MineBoard>>, FileError> {
        let Some(rules) = self.0 else { return read_maps(source) };
        let (parsed, notices) = match read_special_maps(source, rules.cells)? {
            Some(maps) => (maps.value, maps.notices),
            None => {
                let maps = read_maps(source)?;
                (maps.value.into_iter().map(|map| (map, Vec::new())).collect(), maps.notices)
            }
        };
        let mut maps = Vec::new();
        for (mines, custom) in parsed {
            let map = rules.map_of(mines.cells().clone(), custom);
            maps.push(map.map_err(|error| FileError::new(source.name(), error))?);
        }
        Ok(Loaded { value: maps, notices })
    }

    /// Parses a `source` that has exactly one map.
    pub(super) fn read_map(self, source: &Source) -> Result<Loaded<MineBoard>, FileError> {
        if self.0.is_none() {
            return read_map(source);
        }
        let Loaded { value: mut maps, notices } = self.read_maps(source)?;
        if maps.len() != 1 {
            return Err(several_maps(source, maps.len()));
        }
        Ok(Loaded { value: maps.remove(0), notices })
    }
}

/// How far to the right each row of a map is drawn, in half cells. The default moves no row.
#[derive(Clone, Debug, Default)]
pub(super) struct RowOffsets(Vec<usize>);

impl RowOffsets {
    /// Returns the offsets of `variant`, for a map with this many `rows`.
    pub(super) fn of(variant: Variant, rows: usize) -> Self {
        let Some(rules) = variant.0 else { return Self::default() };
        // The limit is enough for a rhombus, and keeps a mistake from drawing an endless line.
        Self((0..rows).map(|row| (rules.row_offset)(row).min(rows)).collect())
    }

    /// Returns the offset of `row` in screen columns, for cells that are `cell_width` columns wide.
    pub(super) fn columns(&self, row: usize, cell_width: usize) -> usize {
        self.0.get(row).map_or(0, |half_cells| half_cells * cell_width / 2)
    }

    /// Returns the largest offset, in half cells.
    pub(super) fn largest(&self) -> usize {
        self.0.iter().copied().max().unwrap_or(0)
    }
}
