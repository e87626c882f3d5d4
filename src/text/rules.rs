//! The rules screens.

messages! {
    snakes_rules() {
        es: "La casilla 1 está abajo a la izquierda, y las filas suben en zigzag. $ marca la cabeza de una \
             serpiente y # el inicio de una escalera; la narración dice adónde llevan.\n\
             1. Juegan de 2 a 64, con nombres distintos, por turnos y con un dado. Todos parten de la salida.\n\
             2. Quien cae en # sube por la escalera, y quien cae en $ baja hasta la cola. Si allí empieza \
             otro salto, lo toma también. Las fichas no se estorban.\n\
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
             there, it is taken too. Tokens never get in each other's way.\n\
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
    mines_rules() {
        es: "Abre todas las celdas sin mina. Se nombran por fila y columna, desde 1: «3 9» o «[03:09]».\n\
             1. X es una celda tapada. Un número dice cuántas minas hay en sus ocho vecinas.\n\
             2. O no tiene minas alrededor, y abre toda su zona, diagonales incluidas, hasta los números que la rodean.\n\
             3. Abrir una mina pierde. Ganas cuando solo quedan minas tapadas.\n\
             4. Las minas se colocan al azar en la primera apertura, que no se puede deshacer. Normalmente \
             dejan libres esa celda y sus vecinas; en Opciones puedes proteger solo la celda, o nada. Un mapa \
             cargado se juega tal cual.\n\
             5. «f 3 9» pone o quita una bandera, F. Es solo una nota: no hace falta para ganar, y la celda no se \
             abre mientras la tenga.\n\
             6. Abrir un número con tantas banderas alrededor como su valor abre sus otras vecinas. Si una bandera \
             está mal, pierdes.\n\
             El reloj corre desde la primera apertura. No cuentan para el ranking las partidas con deshacer, pistas \
             o probabilidades. Los mejores tiempos son de mapas al azar de los tres niveles, sin semilla.",
        en: "Open every cell that has no mine. Cells go by row and column, from 1: '3 9' or '[03:09]'.\n\
             1. X is a hidden cell. A number tells how many mines its eight neighbours hold.\n\
             2. O has no mine around it, and opens its whole region, diagonals included, up to the numbers around it.\n\
             3. Opening a mine loses. You win when only mines are still hidden.\n\
             4. The mines are laid at random at the first opening, which cannot be undone. They usually keep clear \
             of that cell and its neighbours; under Options you can protect only the cell, or nothing. A loaded \
             map is played as it is.\n\
             5. 'f 3 9' puts a flag, F, or takes it off. It is only a note: winning needs none, and its cell will not \
             open while it is there.\n\
             6. Opening a number with as many flags around it as its value opens its other neighbours. If a flag \
             is wrong, you lose.\n\
             The clock runs from the first opening. Games with an undo, a hint or a look at the odds do not count \
             for the ranking. Best times come from random maps of the three levels, with no seed.",
    }
}
