//! What the readers say of any file, and which sentence tells each problem.

use super::foreign::Foreign;
use super::report::Doubt;
use super::{Notice, Problem, Remark};
use crate::shell::text::{Lang, Localized, count, messages, printable};
use crate::snakes::Square;

// Any file.
messages! {
    file_line(line: u32, text: &str) {
        es: "línea {line}: «{text}»",
        en: "line {line}: '{text}'",
    }
    file_more_faults(more: usize) {
        es: "y {} más" [count(more, "error", "errores")],
        en: "and {}" [count(more, "more fault", "more faults")],
    }
    file_title_skipped(line: u32, text: &str) {
        es: "se omite la línea {line}, que parece un título: «{text}»",
        en: "skipped line {line}, which looks like a title: '{text}'",
    }
    file_text_around() {
        es: "desde aquí se omite el texto que rodea lo dibujado",
        en: "from here, the text around what is drawn is skipped",
    }
    file_comment_skipped() {
        es: "lo que sigue a # se omite como comentario, aunque podría ser un dato",
        en: "what follows the # is skipped as a comment, though it could be data",
    }
    file_is_link() {
        es: "es un enlace, y no se abre; copia en un archivo de texto lo que muestra la página",
        en: "this is a link, which is not opened; copy what the page shows into a text file",
    }
    file_is_tatham() {
        es: "es una partida de los puzles de Simon Tatham, que no se lee; escribe sus filas de celdas",
        en: "this is a game ID or a save of Simon Tatham's puzzles, which is not read; \
             write out its rows of cells",
    }
    file_is_record() {
        es: "es el registro de una partida; ábrelo con «ludoteca replay» o «ludoteca resume»",
        en: "this is the record of a game; open it with 'ludoteca replay' or 'ludoteca resume'",
    }
    file_is_markup() {
        es: "es una página web o un documento con formato; guárdalo como texto (.txt o .csv)",
        en: "this is a web page or a formatted document; save it as plain text (.txt or .csv)",
    }
    file_is_json() {
        es: "este JSON es de otro programa o de otra cosa, o está dañado; \
             solo se lee el que escribe «show --json»: dale esa forma, o usa texto",
        en: "this JSON is of another program or another thing, or is damaged; \
             only what 'show --json' prints is read: give it that form, or use plain text",
    }
}

// The built-in boards and maps.
messages! {
    about_exercise_board() {
        es: "el del ejercicio, de 64 casillas",
        en: "the exercise's own, of 64 squares",
    }
    about_classic_board() {
        es: "el de toda la vida, de 100 casillas",
        en: "the traditional one, of 100 squares",
    }
    about_kids_board() {
        es: "para los más pequeños, de 24 casillas",
        en: "for small children, of 24 squares",
    }
    about_exercise_map() {
        es: "10×10, como el ejemplo del ejercicio: empieza por [03:09]",
        en: "10×10, like the exercise's example: begin at [03:09]",
    }
    about_first_map() {
        es: "5×5, para aprender: empieza por [01:05]",
        en: "5×5, to learn on: begin at [01:05]",
    }
    about_islands_map() {
        es: "9×12, islas en mar abierto: empieza por [05:06]",
        en: "9×12, islands in an open sea: begin at [05:06]",
    }
    about_heart_map() {
        es: "9×11, con un dibujo escondido: empieza por [01:01]",
        en: "9×11, with a hidden picture: begin at [01:01]",
    }
}

impl Localized for Notice {
    fn text(&self, lang: Lang) -> String {
        format!("{}: {}", printable(&self.file), self.remark.text(lang))
    }
}

impl Localized for Remark {
    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::Doubt(line, ref text, doubt) => doubt.about(line, &printable(text), lang),
            Self::Counted(start, goal) => lang.board_file_counted(start, goal),
            Self::EmptyCells(size) => lang.map_file_empty_cells(size),
            Self::HiddenSigns => lang.position_file_hidden_signs(),
            Self::ColumnFirst => lang.board_file_column_first(),
            Self::Swapped { snakes, ladders } => lang.board_file_swapped(snakes, ladders),
            Self::SeveralMaps(maps) => lang.map_file_several(maps),
            Self::JoinedBlocks(blocks) => lang.map_file_joined(blocks),
            Self::SeveralPositions(positions) => lang.position_file_several(positions),
            Self::JoinedPosition(blocks) => lang.position_file_joined(blocks),
        }
    }
}

impl Doubt {
    fn about(self, line: u32, text: &str, lang: Lang) -> String {
        let role = match self {
            Self::Title => return lang.file_title_skipped(line, text),
            Self::TextAround => lang.file_text_around(),
            Self::Comment => lang.file_comment_skipped(),
            Self::Label => lang.board_file_label(),
            Self::Ends => lang.board_file_ends(),
            Self::LikeEnds => lang.board_file_like_ends(),
            Self::Counts => lang.board_file_counts(),
            Self::Direction => lang.board_file_direction(),
            Self::Pairs => lang.board_file_pairs(),
            Self::Header => lang.map_file_header(),
            Self::Numbering => lang.map_file_numbering(),
            Self::Loss => lang.map_file_loss(),
            Self::Mine(cell) => lang.map_file_mine(&cell.to_string()),
            Self::Unnumbered(at) => lang.map_file_unnumbered(at),
            Self::Players => lang.board_file_players(),
        };
        format!("{}: {role}", lang.file_line(line, text))
    }
}

impl Localized for Problem {
    fn text(&self, lang: Lang) -> String {
        let shown = |cell: char| printable(&cell.to_string());
        match *self {
            Self::Special(ref problem) => problem.text(lang),
            Self::Foreign(Foreign::Link) => lang.file_is_link(),
            Self::Foreign(Foreign::Tatham) => lang.file_is_tatham(),
            Self::Foreign(Foreign::Record) => lang.file_is_record(),
            Self::Foreign(Foreign::Markup) => lang.file_is_markup(),
            Self::Foreign(Foreign::Json) => lang.file_is_json(),
            Self::NotTheEnds(start, goal) => lang.board_file_not_the_ends(start, goal),
            Self::SeveralBoards => lang.board_file_several(),
            Self::OnlyADrawing => lang.board_file_only_a_drawing(),
            Self::CountExpected => lang.board_file_count_expected(),
            Self::WrongCount { stated, found } => lang.board_file_wrong_count(stated, found),
            Self::NoBoard => lang.board_file_empty(),
            Self::TooLongForABoard => lang.board_file_too_long(Square::MAX),
            Self::EndsMissing => lang.board_file_ends_missing(),
            Self::EndsCount(found) => lang.board_file_ends_count(found),
            Self::NotASquare => lang.board_file_not_a_square(),
            Self::NotAPosition => lang.board_file_not_a_position(),
            Self::OffTheGrid => lang.board_file_off_the_grid(),
            Self::NoSuchSquare => lang.board_file_no_such_square(Square::MAX),
            Self::Unpaired(square) => lang.board_file_unpaired(square),
            Self::Board(ref fault) => fault.text(lang),
            Self::NoMines => lang.map_file_no_mines(),
            Self::NoMap => lang.map_file_empty(),
            Self::SeveralMaps(maps) => lang.map_file_wants_one(maps),
            Self::PositionHeader => lang.map_file_position_header(),
            Self::InProgress(at, cell) => lang.map_file_in_progress(at, &shown(cell)),
            Self::NotACell(at, cell) => lang.map_file_not_a_cell(at, &shown(cell)),
            Self::NotARow => lang.map_file_not_a_row(),
            Self::Ragged { row, found, expected } => lang.map_file_ragged(row, found, expected),
            Self::WrongSize { stated, found } => lang.map_file_wrong_size(stated, found),
            Self::WrongMines { stated, found } => lang.map_file_wrong_mines(stated, found),
            Self::ColumnNumbers => lang.map_file_column_numbers(),
            Self::RowNumber(expected) => lang.map_file_row_number(expected),
            Self::Map(error) => error.text(lang),
            Self::NoPosition => lang.position_file_empty(),
            Self::MinesNeeded => lang.position_file_mines_needed(),
            Self::MinesDiffer { stated, given } => lang.position_file_mines_differ(stated, given),
            Self::NotATile(at, cell) => lang.position_file_not_a_tile(at, &shown(cell)),
            Self::ShowsMine(at, cell) => lang.position_file_shows_mine(at, &shown(cell)),
            Self::OutsidePosition => lang.position_file_outside(),
        }
    }
}
