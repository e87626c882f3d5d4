//! What is said around the drawings.

use crate::shell::text::messages;

messages! {
    map_difficulty(bbbv: usize, openings: usize) {
        es: "3BV: {bbbv}. Aperturas: {openings}.",
        en: "3BV: {bbbv}. Openings: {openings}.",
    }
    end_figures(time: &str, solved: usize, bbbv: usize, speed: &str, clicks: usize, efficiency: &str) {
        es: "Tiempo: {time}. 3BV: {solved}/{bbbv}. Clics: {clicks}. Eficiencia: {efficiency}%. 3BV/s: {speed}.",
        en: "Time: {time}. 3BV: {solved}/{bbbv}. Clicks: {clicks}. Efficiency: {efficiency}%. 3BV/s: {speed}.",
    }
    marked_better() { es: "mejor jugada", en: "a better move", }
    marked_mistake() { es: "tu jugada", en: "your move", }
    loss_legend() {
        es: "* mina que explotó   M mina   F bandera correcta   ! bandera equivocada",
        en: "* mine that went off   M mine   F right flag   ! wrong flag",
    }
    marked_cell() { es: "la celda", en: "the cell", }
    marked_clues() { es: "números que mirar", en: "numbers to read", }
    marked_mines() { es: "minas", en: "mines", }
    odds_legend(safe: char, shades: &str, mine: char) {
        es: "Riesgo:  {safe} segura   {shades}{mine} mina",
        en: "Risk:  {safe} safe   {shades}{mine} mine",
    }
    odds_are_estimated() {
        es: "Es una estimación: la posición es demasiado enredada para contarla. Solo las celdas seguras y las minas son ciertas.",
        en: "This is an estimate: the position is too tangled to count. Only the safe cells and the mines are certain.",
    }
    risk_at(risk: &str, cells: &str) { es: "{risk} en {cells}", en: "{risk} at {cells}", }
    lowest_risks(risks: &str) {
        es: "Lo más bajo junto a los números: {risks}.",
        en: "Lowest beside the numbers: {risks}.",
    }
}
