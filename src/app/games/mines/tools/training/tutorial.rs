//! The lessons for somebody who has never played.

use super::exercise::{Exercise, Goal, Lesson};
use super::{Course, train};
use crate::app::analysis::mines::{Drill, Logic};
use crate::app::console::{App, Edition};
use crate::app::games::mines::play::{ask_name_if_unknown, play_one};
use crate::app::games::mines::record::MapSource;
use crate::app::games::mines::variant::Variant;
use crate::app::text::{Lang, count, messages};
use crate::engine::{Leave, Matrix, Name, Position, Size};
use crate::mines::{Level, Tile};

/// Runs the tutorial. It then offers `player` a game that the lessons are enough for.
pub(crate) fn run_tutorial(app: &mut App, player: Option<Name>) -> Result<(), Leave> {
    let lang = app.lang();
    train(app, Course::tutorial(lessons(lang)))?;
    if app.wants_json() || !app.console.confirm(&lang.play_a_first_game(), true)? {
        return Ok(());
    }
    let player = ask_name_if_unknown(app, player)?;
    let map = MapSource::NoGuess(Level::Beginner.plan(), Some(Logic::Easy));
    app.with_rematches(|app| {
        play_one(app, &Edition::default(), Variant::EXERCISE, &map, player.clone())
    })
}

/// Returns the lessons in order. In their maps, `.` is open, `x` is hidden, `*` is a hidden mine
/// and `F` is a flagged mine.
fn lessons(lang: Lang) -> Vec<Exercise> {
    let lessons = [
        (lang.lesson_number(), Goal::Mine, "....../...*../....../......"),
        (lang.lesson_has_its_mine(), Goal::SafeCell, "*xF.../xx..../xx..../xx*..."),
        (lang.lesson_just_enough(), Goal::Mine, "xx*.../*x*.../xx..../x*...."),
        (lang.lesson_both_rules(), Goal::SafeCell, "x*xxxx/xxxx*./*xx.../xx*..."),
        (lang.lesson_larger(), Goal::SafeCell, "xx*xxx/x*xx**/xx*.../x*x..."),
        (lang.lesson_pattern(), Goal::SafeCell, "x*xx*/*xx*x/...../....."),
        (lang.lesson_on_your_own(), Goal::SafeCell, "..x*x/..*xx/..xx*/..xxx/..*x*/..x*x"),
        (lang.lesson_chord(), Goal::Chord, "xx*xx*/xFxx*x/....../......"),
    ];
    lessons.into_iter().filter_map(|(text, goal, map)| lesson(text, goal, map)).collect()
}

fn lesson(text: String, goal: Goal, map: &str) -> Option<Exercise> {
    let map: Vec<_> = map.split('/').collect();
    let size = Size::new(map.len(), map.first()?.len());
    let cell = |at: Position| map[at.row].as_bytes()[at.col];
    let is_mine = Matrix::from_fn(size, |at| matches!(cell(at), b'*' | b'F'));
    let drill = Drill::from_mines(&is_mine, |at| cell(at) == b'.')?;
    let tile = |at| if cell(at) == b'F' { Tile::Flagged } else { drill.field.tiles()[at] };
    let tiles = Matrix::from_fn(size, tile);
    Some(Exercise { drill, goal, tiles, lesson: Some(Lesson { text, is_mine }) })
}

messages! {
    lesson_number() {
        es: "Algunas celdas ocultas esconden una mina. Ganas si abres todas las demás, y pierdes si abres una mina.\n\
             Un número dice cuántas minas hay en las ocho celdas que lo rodean, diagonales incluidas. Aquí cada 1 toca una sola celda oculta, así que su mina tiene que estar ahí.\n\
             Marca la mina con una bandera.",
        en: "Some hidden cells hold a mine. You win by opening all the others, and you lose if you open a mine.\n\
             A number tells how many mines are in the eight cells around it, diagonals included. Here each 1 touches a single hidden cell, so its mine has to be there.\n\
             Mark the mine with a flag.",
    }
    lesson_has_its_mine() {
        es: "Un número que ya tiene todas sus minas no admite más, así que sus otras vecinas son seguras.\n\
             El 1 de [02:03], que es la fila 2 y la columna 3, ya toca la mina de la bandera F.\n\
             Abre otra de sus vecinas ocultas.",
        en: "A number that has all its mines can take no more, so its other neighbours are safe.\n\
             The 1 at [02:03], which is row 2 and column 3, already touches the mine under the flag F.\n\
             Open another of its hidden neighbours.",
    }
    lesson_just_enough() {
        es: "Con números mayores pasa lo mismo. Si un 2 solo toca dos celdas ocultas, las dos son minas.\n\
             Busca un número así, y pon una bandera en una de sus minas.",
        en: "Larger numbers work the same way. If a 2 touches only two hidden cells, both are mines.\n\
             Find such a number, and put a flag on one of its mines.",
    }
    lesson_both_rules() {
        es: "Casi todo el juego son esas dos reglas, por turnos. Primero busca un número que delate una mina. Luego busca otro al que esa mina deje completo.\n\
             Abre una celda segura. Las banderas son solo notas: ponlas si te ayudan.",
        en: "Most of the game is those two rules, in turn. First find a number that gives a mine away. Then find another number which that mine completes.\n\
             Open a safe cell. Flags are only notes: put some if they help you.",
    }
    lesson_larger() {
        es: "Otra vez, con dos minas. Empieza por el número que toca menos celdas ocultas.\n\
             Abre una celda segura.",
        en: "Once more, with two mines. Begin with the number that touches the fewest hidden cells.\n\
             Open a safe cell.",
    }
    lesson_pattern() {
        es: "Aquí ningún número basta por sí solo, así que compara dos. El 1 de [03:01] tiene su mina en una de sus dos vecinas ocultas. El 1 de [03:02] también toca esas dos, así que su mina es la misma, y su tercera vecina es segura.\n\
             Este es el patrón 1-1. Abre esa celda.",
        en: "Here no number is enough alone, so compare two. The 1 at [03:01] has its mine in one of its two hidden neighbours. The 1 at [03:02] touches both of those too, so its mine is the same one, and its third neighbour is safe.\n\
             This is the 1-1 pattern. Open that cell.",
    }
    lesson_on_your_own() {
        es: "Ahora tú. El patrón 1-1 vale en cualquier dirección, y suele empezar en un borde.\n\
             Abre una celda segura.",
        en: "Now on your own. The 1-1 pattern works in any direction, and often begins at an edge.\n\
             Open a safe cell.",
    }
    lesson_chord() {
        es: "Por último, un atajo. Si un número ya tiene todas sus banderas, ábrelo otra vez: se abren de golpe sus demás vecinas. Pero cuidado: si una bandera está mal puesta, pierdes.\n\
             El 1 de [03:02] ya tiene su bandera. Abre ese 1.",
        en: "Last, a shortcut, which players call a chord. If a number has all its flags, open it again: its other neighbours open at once. But take care: if a flag is wrong, you lose.\n\
             The 1 at [03:02] already has its flag. Open that 1.",
    }
    chord_opened(at: Position, cells: usize) {
        es: "¡Bien! El número de {at} abrió {} de una vez." [count(cells, "celda", "celdas")],
        en: "Right! The number at {at} opened {} in one move." [count(cells, "cell", "cells")],
    }
    not_a_chord() {
        es: "Esta vez usa el atajo: abre un número que ya tenga su bandera al lado, como el 1 de [03:02].",
        en: "This time use the shortcut: open a number that has its flag beside it, such as the 1 at [03:02].",
    }
    play_a_first_game() {
        es: "¿Juegas ahora una partida fácil, sin adivinar?",
        en: "Play an easy game now, with no guessing?",
    }
    tutorial_done() {
        es: "¡Ya sabes jugar! En una partida normal:\n\
             - La primera celda que abres es segura, y un cero abre toda su zona.\n\
             - Abrir un número que ya tiene todas sus banderas abre sus demás vecinas.\n\
             - A veces ninguna celda es segura, y hay que adivinar. Perder así no es un error tuyo. Con los «mapas sin adivinar» del menú no pasa nunca.\n\
             - Puedes pedir una pista cuando quieras.",
        en: "Now you can play! In an ordinary game:\n\
             - The first cell that you open is safe, and a zero opens its whole region.\n\
             - Opening a number that has all its flags opens its other neighbours.\n\
             - Sometimes no cell is certainly safe, and you have to guess. Losing that way is not your mistake. It never happens with the menu's 'no-guess maps'.\n\
             - You can ask for a hint at any time.",
    }
}
