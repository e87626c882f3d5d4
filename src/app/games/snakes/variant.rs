//! Snakes and Ladders with cells or a board from another crate.

use crate::app::files::special::named_squares;
use crate::app::files::{FileError, Loaded, Source, read_board_with_cells};
use crate::app::text::{Lang, in_both_languages};
use crate::engine::{Die, Face, Seat, Seed};
use crate::snakes::{
    BoardFaults, CustomSquare, Race, Rules, SnakesBoard, Square, Turn, VariantRules,
};

/// A custom version of Snakes and Ladders. Add it to the menu with
/// [`register_snakes`](crate::GameMenu::register_snakes).
pub trait SnakesVariant: 'static {
    /// One word that names the game in commands, records and the ranking. It must never change.
    const ID: &'static str;

    /// Returns the game's name.
    fn title(lang: Lang) -> String;

    /// Returns the text that explains the rules.
    fn rules(lang: Lang) -> String;

    /// Returns the default board.
    ///
    /// Files and records store each cell's [`saved_name`](CustomSquare::saved_name), so that name must not
    /// change.
    fn board() -> Result<SnakesBoard, BoardFaults>;

    /// Returns the default rules: how the game finishes, and what a six does.
    fn usual_rules() -> Rules {
        Rules::default()
    }

    /// Returns the custom cells that a board file may name, besides those on the default board.
    fn more_cells() -> Vec<Box<dyn CustomSquare>> {
        Vec::new()
    }

    /// Returns the variant's own die, such as a loaded one. With the default, `None`, the die is
    /// fair.
    ///
    /// The same `seed` must give the same rolls. The option `--dice` replaces this die. A variant
    /// with its own die has no odds, because the program cannot know how likely each face is.
    fn die(_seed: Seed) -> Option<Box<dyn Die>> {
        None
    }

    /// Returns how many squares the token walks. The default is the number that the die shows.
    ///
    /// The die shows `turn.face`. To use more dice, call [`Turn::request_rolls`] and return `None`.
    /// The walk is then decided by [`steps_after_rolls`](Self::steps_after_rolls). With `Some(0)`,
    /// the token stays. Like a [`CustomSquare`], this function must do the same thing each time.
    ///
    /// The rules about sixes look only at the first die, so a game with two usually switches them
    /// off in [`usual_rules`](Self::usual_rules).
    fn steps(turn: &mut Turn) -> Option<u8> {
        Some(turn.face.pips())
    }

    /// Like [`steps`](Self::steps), once the player has rolled the extra `faces` that it requested.
    /// The default is the sum of all the dice.
    fn steps_after_rolls(turn: &mut Turn, faces: &[Face]) -> Option<u8> {
        let mut steps = turn.face.pips();
        for face in faces {
            steps = steps.saturating_add(face.pips());
        }
        Some(steps)
    }

    /// Like [`steps`](Self::steps), once the player has given the `answer` to a question that it
    /// [asked](Turn::ask). The default is the number that the die shows.
    fn steps_after_answer(turn: &mut Turn, _answer: usize) -> Option<u8> {
        Some(turn.face.pips())
    }

    /// Runs after every move, on any board, once the token has stopped and if nobody has won.
    ///
    /// It can use every method of [`Turn`] except `ask` and `request_rolls`.
    fn after_move(_turn: &mut Turn) {}

    /// Returns a short text to show beside the player in `seat`, such as "3 coins". Read the
    /// player's counters with [`Race::count`].
    fn player_text(_race: &Race, _seat: Seat, _lang: Lang) -> Option<String> {
        None
    }

    /// Returns the cell to draw on `square` at this moment. With the default, `None`, the board's
    /// own cell is drawn.
    ///
    /// Use it for a square that changes during the game. The symbol, the legend and the shown effect
    /// of the returned cell are drawn, but that cell never acts: the board's own cell still does.
    fn drawn_cell(_race: &Race, _square: Square) -> Option<Box<dyn CustomSquare>> {
        None
    }
}

/// A [`SnakesVariant`] as a value, which the menu, the commands and the records use. The built-in
/// game is the variant [`EXERCISE`](Self::EXERCISE).
#[derive(Clone, Copy)]
pub(super) struct Variant {
    board: fn() -> Result<SnakesBoard, BoardFaults>,
    more_cells: fn() -> Vec<Box<dyn CustomSquare>>,
    pub(super) usual_rules: fn() -> Rules,
    /// The part that a game in progress needs. Every board of this variant carries it.
    rules: Option<VariantRules>,
    /// Whether the program can create boards. Such a board would have none of a variant's cells.
    pub(super) can_create_boards: bool,
}

impl Variant {
    pub(super) const EXERCISE: Self = Self {
        board: || Ok(SnakesBoard::exercise()),
        more_cells: Vec::new,
        usual_rules: Rules::default,
        rules: None,
        can_create_boards: true,
    };

    pub(super) fn of<V: SnakesVariant>() -> Self {
        let rules = VariantRules {
            steps: V::steps,
            steps_after_rolls: V::steps_after_rolls,
            steps_after_answer: V::steps_after_answer,
            after_move: V::after_move,
            die: V::die,
            player_text: |race, seat| {
                in_both_languages(|lang| V::player_text(race, seat, lang).unwrap_or_default())
            },
            drawn_cell: V::drawn_cell,
            explanation: || in_both_languages(V::rules),
        };
        Self {
            board: V::board,
            more_cells: V::more_cells,
            usual_rules: V::usual_rules,
            rules: Some(rules),
            can_create_boards: false,
        }
    }

    /// Returns the variant's own die, if it has one.
    pub(super) fn die(self, seed: Seed) -> Option<Box<dyn Die>> {
        (self.rules?.die)(seed)
    }

    pub(super) fn has_die(self) -> bool {
        self.die(Seed(0)).is_some()
    }

    /// Returns `board` with this variant's rules, so that play and the odds both use them.
    pub(super) fn applied_to(self, mut board: SnakesBoard) -> SnakesBoard {
        board.custom.variant_rules = self.rules;
        board
    }

    pub(super) fn default_board(self) -> Result<SnakesBoard, BoardFaults> {
        Ok(self.applied_to((self.board)()?))
    }

    /// Returns the custom squares that a file or a record may name.
    pub(super) fn known_squares(self) -> Vec<Box<dyn CustomSquare>> {
        let mut known = Vec::new();
        if let Ok(board) = (self.board)() {
            for (_, custom) in named_squares(&board) {
                known.push(custom);
            }
        }
        known.extend((self.more_cells)());
        known
    }

    /// Parses a board file of any format.
    pub(super) fn read_board(
        self,
        source: &Source,
        rules: Rules,
    ) -> Result<Loaded<SnakesBoard>, FileError> {
        let loaded = read_board_with_cells(source, rules, &self.known_squares())?;
        Ok(Loaded { value: self.applied_to(loaded.value), notices: loaded.notices })
    }
}
