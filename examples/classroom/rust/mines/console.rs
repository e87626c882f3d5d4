//! In Java: `Consola`. A class with only static methods becomes a module with functions.

use std::io::{self, Write};
use std::process;

/// Prints a line.
pub fn write(line: &str) {
    println!("{line}");
}

/// Returns the next line. If the input has ended, exits the program.
pub fn read_line() -> String {
    let mut line = String::new();
    match io::stdin().read_line(&mut line) {
        Ok(0) => process::exit(0),
        Ok(_) => line.trim().to_string(),
        Err(error) => {
            eprintln!("No se pudo leer la entrada: {error}");
            process::exit(1);
        }
    }
}

pub fn ask(question: &str) -> String {
    print!("{question} > ");
    io::stdout().flush().expect("no se pudo escribir en la pantalla");
    read_line()
}

/// Repeats the question until the answer is not empty.
pub fn ask_text(question: &str) -> String {
    let mut text = String::new();
    while text.is_empty() {
        text = ask(question);
    }
    text
}

/// Repeats the question until the answer is a number from `min` to `max`.
pub fn ask_number(question: &str, min: usize, max: usize) -> usize {
    loop {
        let numbers = numbers(&ask(question));
        if numbers.len() == 1 && numbers[0] >= min && numbers[0] <= max {
            return numbers[0];
        }
        write(&format!("Escribe un número del {min} al {max}."));
    }
}

/// Returns the numbers in a text such as `[03:09]`, or none if the text has anything else.
pub fn numbers(text: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    for piece in text.split(['<', '>', '[', ']', ':', ',', ' ']) {
        if let Ok(number) = piece.parse() {
            numbers.push(number);
        } else if !piece.is_empty() {
            return Vec::new();
        }
    }
    numbers
}
