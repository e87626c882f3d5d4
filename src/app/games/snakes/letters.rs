//! The letter that stands for each player's token.

use unicode_normalization::UnicodeNormalization;

use crate::engine::{Name, Seat};

/// One letter for each possible player. Digits would look like square numbers.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzαβγδεζηθλμπσ";

/// Returns a different letter for each token. It comes from the player's name, where possible:
/// Mamá, Sofía and Mateo are M, S and T.
pub(crate) fn token_letters(names: &[Name]) -> Vec<char> {
    let mut choices: Vec<Vec<char>> = names.iter().map(letters_in).collect();
    let initials: Vec<Option<char>> = choices.iter().map(|own| own.first().copied()).collect();
    for (seat, name) in names.iter().enumerate() {
        // No letter of their names tells "Jugador 1" from "Jugador 2", so they are A and B.
        let is_numbered = name.as_str().ends_with(|last: char| last.is_ascii_digit());
        let shares_initial = initials.iter().filter(|&&other| other == initials[seat]).count() > 1;
        if is_numbered && shares_initial {
            choices[seat].clear();
        }
    }

    // Each round serves everybody before the next begins, so nobody loses their own initial to
    // another player's second choice.
    let mut letters = vec![None; names.len()];
    give_letters(&mut letters, |seat| choices[seat].iter().copied().take(1).collect());
    give_letters(&mut letters, |seat| choices[seat].clone());
    give_letters(&mut letters, |_| LETTERS.chars().collect());
    letters.into_iter().flatten().collect()
}

/// Gives each seat that has no letter the first of its `choices` that is still free.
fn give_letters(letters: &mut [Option<char>], choices: impl Fn(Seat) -> Vec<char>) {
    for seat in 0..letters.len() {
        if letters[seat].is_none() {
            letters[seat] = choices(seat).into_iter().find(|&c| !letters.contains(&Some(c)));
        }
    }
}

/// Returns the capital letters that could stand for `name`, best first: the initial of each word,
/// then the consonants, and then the vowels.
fn letters_in(name: &Name) -> Vec<char> {
    // Latin, Greek and Cyrillic capitals are one column wide, and are written from left to right.
    let is_usable = |c: &char| c.is_uppercase() && *c <= 'Я';
    // `nfkd` separates a letter from its accent, so the initial of Ángel is A.
    let capitals = name.as_str().nfkd().collect::<String>().to_uppercase();

    let mut letters = Vec::new();
    for word in capitals.split([' ', '-']) {
        letters.extend(word.chars().find(is_usable));
    }
    let (vowels, consonants): (Vec<char>, Vec<char>) =
        capitals.chars().filter(is_usable).partition(|&c| "AEIOU".contains(c));
    letters.extend(consonants);
    letters.extend(vowels);
    letters
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn letters_of(names: &str) -> String {
        let names: Vec<Name> = names.split(',').map(|name| name.parse().unwrap()).collect();
        token_letters(&names).into_iter().collect()
    }

    #[test]
    fn a_letter_comes_from_the_name() {
        assert_eq!(letters_of("Ángel,ñoño,Luis"), "ANL");
        assert_eq!(letters_of("Mamá,Sofía,Mateo"), "MST");
        assert_eq!(letters_of("Ana Belén,Ana María,Ana"), "AMN");
        assert_eq!(letters_of("Иван,Ｅｖａ,🐍 Leo"), "ИEL");
    }

    #[test]
    fn an_initial_is_not_lost_to_a_second_choice() {
        assert_eq!(letters_of("Mamá,Mateo,Teo"), "MAT");
    }

    #[test]
    fn a_name_with_no_letter_of_its_own_gets_a_free_one() {
        assert_eq!(letters_of("Jugador 1,Jugador 2"), "AB");
        assert_eq!(letters_of("Luis,Bot 1"), "LB");
        assert_eq!(letters_of("Ana,Bot 1,Bot 2"), "ABC");
        assert_eq!(letters_of("美咲,🐍,Ana"), "BCA");
    }

    #[test]
    fn sixty_four_players_get_different_letters() {
        let names: Vec<_> = (0..64).map(|number| format!("{number} Ana")).collect();
        assert_eq!(letters_of(&names.join(",")).chars().collect::<BTreeSet<_>>().len(), 64);
    }
}
