//! The game's narration, rules and refusals, and whatever else several of its parts say.

use crate::app::analysis::OddsError;
use crate::app::text::{Lang, Localized, count, english_errors, messages};
use crate::engine::{Cell, Face, Size};
use crate::snakes::{Finish, Landing, Refusal, Rules, Square};

// Before a game
messages! {
    game_is_endless(turns: &str) {
        es: "Atención: esta partida no terminará prácticamente nunca. Con este tablero y estas reglas, una ficha necesita {turns} turnos de media.",
        en: "Warning: this game will practically never end. On this board and by these rules, a token needs {turns} turns on average.",
    }
    countless() { es: "incontables", en: "countless", }
}

// The rules
messages! {
    snakes_rules() {
        es: "La casilla 1 está abajo a la izquierda, y las filas suben en zigzag. $ marca la cabeza de una \
             serpiente y # el inicio de una escalera; la narración dice adónde llevan.\n\
             1. Juegan de 2 a 64, con nombres distintos, por turnos y con un dado. Todos parten de la salida.\n\
             2. Quien cae en # sube por la escalera, y quien cae en $ baja hasta la cola. Si allí empieza \
             otro salto, lo toma también. Las fichas pueden compartir casilla.\n\
             3. Un 6 avanza y vuelve a tirar, también después de un salto.\n\
             4. El tercer 6 seguido no avanza, aunque fuera a ganar: termina el turno y manda la ficha \
             a la salida, bloqueada.\n\
             5. Una ficha bloqueada pierde el turno hasta que saca un 6. Con ese 6 avanza, vuelve a tirar \
             y empieza una nueva racha.\n\
             6. Gana la primera ficha que se detiene en la meta, por el dado o por una escalera.\n\
             7. Pasarse de la meta depende del final elegido: gana (lo normal); o la ficha se queda y \
             pierde el turno, incluso con un 6; o rebota lo que sobra, nunca más atrás de la salida, y sigue \
             las reglas 2 y 3.\n\
             Las reglas 3 a 5 se pueden quitar en Opciones. Al ranking van las victorias de personas, \
             si nadie deshizo una jugada.",
        en: "Square 1 is bottom left, and the rows zigzag upward. $ marks a snake's head and # a ladder's \
             start; the narration says where they lead.\n\
             1. From 2 to 64 players, with different names, take turns with one die. All begin on the start square.\n\
             2. Landing on # climbs the ladder, and landing on $ slides to the tail. If another jump begins \
             there, it is taken too. Tokens can share a square.\n\
             3. A 6 moves and rolls again, after a jump too.\n\
             4. The third 6 in a row moves nothing, even where it would win: it ends the turn and sends the \
             token to the start, locked.\n\
             5. A locked token loses its turn until it rolls a 6. That 6 moves it, rolls again and begins \
             a new run.\n\
             6. The first token to rest on the goal wins, by the die or by a ladder.\n\
             7. Going past the goal depends on the finish chosen: it wins (the usual rule); or the token stays \
             and the turn passes, even with a 6; or it bounces back by the excess, never below the start, and follows \
             rules 2 and 3.\n\
             Rules 3 to 5 can be switched off under Options. The ranking counts people's wins, in games \
             with no undo.",
    }
}

// Narration
messages! {
    snakes_title() { es: "Serpientes y Escaleras", en: "Snakes and Ladders", }
    finish_and_sixes(finish: &str, sixes: bool) {
        es: "Final: {finish}.{}" [if sixes { "" } else { " El 6 es un número más." }],
        en: "Finish: {finish}.{}" [if sixes { "" } else { " A 6 is just a number." }],
    }
    goal_legend(goal: Square) { es: "meta: {goal}", en: "goal: {goal}", }
    press_enter_to_roll() { es: "Pulsa Enter para tirar el dado:", en: "Press Enter to roll the die:", }
    ask_real_die() { es: "Tira el dado. ¿Qué salió? (1-6):", en: "Roll the die. What does it show? (1-6):", }
    rolls(name: &str, face: Face) { es: "{name} saca un {face}.", en: "{name} rolls a {face}.", }
    enters(to: Square) { es: "Entra y avanza hasta la casilla {to}.", en: "Enters the board at square {to}.", }
    walks(from: Square, to: Square) { es: "Avanza de la casilla {from} a la {to}.", en: "Moves from square {from} to {to}.", }
    bounces(to: Square) {
        es: "Se pasa de la meta y rebota hasta la casilla {to}.",
        en: "Overshoots the goal and bounces back to square {to}.",
    }
    overshoots(needed: u16, on: Square) {
        es: "Necesita un {needed} exacto, así que se queda en la casilla {on}.",
        en: "Needs exactly {needed}, so stays on square {on}.",
    }
    slides(to: Square) { es: "¡Una serpiente! Baja hasta la casilla {to}.", en: "A snake! Slides down to square {to}.", }
    climbs(to: Square) { es: "¡Una escalera! Sube hasta la casilla {to}.", en: "A ladder! Climbs up to square {to}.", }
    is_locked(start: Square) {
        es: "¡Tres seises seguidos! Su ficha vuelve a la casilla {start} y queda bloqueada hasta que saque un 6.",
        en: "Three sixes in a row! The token goes back to square {start}, locked until it rolls a 6.",
    }
    stays_locked() { es: "Su ficha sigue bloqueada: necesita un 6.", en: "The token stays locked: it needs a 6.", }
    is_unlocked() { es: "¡Su ficha se desbloquea!", en: "The token is unlocked!", }
    rolls_again() { es: "Vuelve a tirar.", en: "Rolls again.", }
    luck_needs_no_hint() {
        es: "Aquí no hay nada que decidir: todo depende del dado. «probabilidades» dice quién va mejor.",
        en: "There is nothing to decide here: it is all down to the die. 'odds' tells who is ahead.",
    }
    snakes_help() {
        es: "- Enter: tira el dado. Con un dado de verdad, escribe lo que salió.\n\
             - probabilidades: dice qué probabilidad de ganar tiene cada jugador; no afecta al ranking.",
        en: "- Enter: rolls the die. With a real die, type what it shows.\n\
             - odds: tells each player's chance of winning; it does not affect the ranking.",
    }
}

// Menu
messages! {
    create_board_entry() { es: "Crear un tablero", en: "Create a board", }
    type_a_script() {
        es: "Escribe números del 1 al 6 separados por comas, como 3,6,2.",
        en: "Type numbers from 1 to 6 with commas between them, such as 3,6,2.",
    }
}

// Creating a board
messages! {
    crowded_board() {
        es: "Aviso: hay tan poco sitio que los saltos pueden compartir casilla o quedarse en su fila.",
        en: "Notice: there is so little room that jumps may share a square or stay in their row.",
    }
}

// The report
messages! {
    expected_length(mean: f64) {
        es: "Una ficha tarda {} turnos de media." [Lang::Es.figure(mean)],
        en: "One token takes {} turns on average." [Lang::En.figure(mean)],
    }
    chances_from_here() { es: "Probabilidad de ganar desde aquí:", en: "Chance of winning from here:", }
}

// What cannot be had
messages! {
    games_too_long_to_count() {
        es: "las partidas en este tablero terminan, pero pueden durar más de 10^300 turnos, \
             y eso ya no cabe en los números de la computadora",
        en: "games on this board do end, but can last more than 10^300 turns, \
             which is more than the computer's numbers can hold",
    }
    odds_out_of_reach() {
        es: "las partidas en este tablero son demasiado largas para calcular con exactitud quién gana",
        en: "games on this board are too long to work out exactly who wins",
    }
}

// Variants
messages! {
    grid_is(size: Size) { es: "Cuadrícula: {}×{}." [size.rows, size.cols], en: "Grid: {}×{}." [size.rows, size.cols], }
    board_ends(start: Square, goal: Square) { es: "De la casilla {start} a la {goal}.", en: "From square {start} to square {goal}.", }
    own_path() { es: "Recorrido propio.", en: "A path of its own.", }
    special_squares(squares: &str) { es: "Casillas especiales: {squares}.", en: "Special squares: {squares}.", }
    goes_to(to: Square) { es: "Va a la casilla {to}.", en: "Goes to square {to}.", }
    other_goes_to(name: &str, to: Square) { es: "{name} va a la casilla {to}.", en: "{name} goes to square {to}.", }
    is_freed(name: &str) { es: "{name} queda libre.", en: "{name} is free.", }
    is_held(name: &str) { es: "{name} no juega hasta que alguien libere su ficha.", en: "{name} sits out until somebody frees their token.", }
    will_lose_turns(name: &str, turns: u8) {
        es: "{name} perderá {}." [count(turns, "turno", "turnos")],
        en: "{name} will lose {}." [count(turns, "turn", "turns")],
    }
    loses_this_turn(name: &str) { es: "{name} pierde este turno.", en: "{name} loses this turn.", }
    token_is_held() { es: "ficha retenida", en: "held", }
    everybody_is_held() {
        es: "Todas las fichas están retenidas, y nadie puede liberarlas: la partida termina en empate.",
        en: "Every token is held, and nobody can free one: the game is a draw.",
    }
    chain_never_ends() {
        es: "Una casilla lleva a otra sin fin, así que la partida no puede seguir: el tablero está mal hecho.",
        en: "One square leads to another without end, so the game cannot go on: the board is faulty.",
    }
    ask_answer(answers: usize) { es: "Tu respuesta (1-{answers}):", en: "Your answer (1-{answers}):", }
    answers(name: &str, answer: &str) { es: "{name} responde «{answer}».", en: "{name} answers '{answer}'.", }
    bad_question() {
        es: "Una pregunta no tiene respuestas, o after_move pidió una respuesta o una tirada, así que la partida no puede seguir.",
        en: "A question has no answers, or after_move asked for an answer or a roll, so the game cannot go on.",
    }
    players_choose() {
        es: "las probabilidades no se pueden calcular aquí, porque la partida depende de lo que respondan los jugadores",
        en: "the odds do not apply here, because the game depends on the players' answers",
    }
    die_is_custom() {
        es: "las probabilidades no se pueden calcular aquí, porque este juego tiene su propio dado, que puede estar cargado",
        en: "the odds do not apply here, because this game has its own die, which may be loaded",
    }
    tokens_interact() {
        es: "las probabilidades no se pueden calcular aquí, porque una casilla usa otras fichas, el orden de juego o un contador compartido",
        en: "the odds do not apply here, because a cell uses other tokens, the order of play or a shared counter",
    }
    too_many_states() {
        es: "las probabilidades no se pueden calcular aquí, porque las casillas guardan demasiadas cuentas distintas",
        en: "the odds do not apply here, because the cells keep too many different counts",
    }
    nondeterministic_cell(square: Square) {
        es: "la casilla {square} no hace siempre lo mismo; para tener azar, debe pedir una tirada del dado",
        en: "square {square} does not do the same each time; for chance, it must ask for a roll of the die",
    }
    variant_left_out(id: &str, cause: &str) {
        es: "El juego «{id}» no se ofrece, porque su tablero no es válido: {cause}",
        en: "The game '{id}' is not offered, because its board is not valid: {cause}",
    }
    about_own_board() { es: "Escribe el tablero del juego, para cambiarlo", en: "Print the game's own board, as a file to change", }
}

impl Lang {
    pub(crate) fn rules_in_force(self, rules: Rules) -> String {
        self.finish_and_sixes(&rules.finish.text(self), rules.sixes)
    }

    pub(crate) fn token_place(self, square: Square, locked: bool) -> String {
        let place = match square {
            Square(0) => self.pick("fuera del tablero", "off the board").to_owned(),
            _ => square.to_string(),
        };
        if locked { place + self.pick(", ficha bloqueada", ", locked") } else { place }
    }

    /// What the legend calls a cell that has no name of its own.
    pub(crate) fn cell_name(self, cell: &dyn Cell<Effect = Landing>) -> Option<String> {
        let is_invisible = cell.symbol().is_whitespace();
        let (spanish, english) = match cell.activate() {
            _ if is_invisible => return None,
            Landing::Slide(_) => ("cabeza de serpiente", "snake's head"),
            Landing::Climb(_) => ("inicio de escalera", "ladder's start"),
            Landing::RollAgain => ("vuelve a tirar", "roll again"),
            Landing::Rest => ("casilla especial", "special square"),
        };
        Some(self.pick(spanish, english).to_owned())
    }
}

impl Localized for Finish {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Reach => {
                lang.pick("basta con llegar a la meta o pasarse", "reach the goal, or go past it")
            }
            Self::Exact => lang.pick("hace falta el número exacto", "the exact number is needed"),
            Self::Bounce => lang.pick("quien se pasa, rebota", "going past bounces back"),
        }
        .to_owned()
    }
}

impl Localized for Refusal {
    fn text(&self, lang: Lang) -> String {
        match (lang, self) {
            // The core has the English messages.
            (Lang::En, _) => self.to_string(),
            (Lang::Es, Self::FaceNeeded) => "Escribe lo que salió en el dado, del 1 al 6.".into(),
            (Lang::Es, Self::FaceNotAllowed) => {
                "Pulsa Enter sin escribir nada para tirar, o escribe «ayuda».".into()
            }
            (Lang::Es, Self::RanOut) => {
                "Se acabaron las tiradas preparadas: la partida queda sin terminar.".into()
            }
            (Lang::Es, Self::NoQuestion) => "No hay ninguna pregunta que responder.".into(),
            (Lang::Es, Self::GameOver) => lang.game_is_over(),
            (Lang::Es, Self::AnswerNeeded(last)) => {
                format!("Escribe el número de una respuesta, del 1 al {last}.")
            }
        }
    }
}

impl Localized for OddsError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Board(fault) => fault.text(lang),
            Self::TokensInteract => lang.tokens_interact(),
            Self::TooManyStates => lang.too_many_states(),
            Self::Unsteady(square) => lang.nondeterministic_cell(*square),
            Self::PlayersChoose => lang.players_choose(),
            Self::CustomDie => lang.die_is_custom(),
            Self::TooLong => lang.games_too_long_to_count(),
            Self::OutOfReach => lang.odds_out_of_reach(),
        }
    }
}

english_errors!(OddsError);
