//! `GameMenu`, with games that only take notes.

use ludoteca::GameMenu;

/// Makes `choices` in a menu of two games. Returns the games played, and the titles shown each time.
fn choose(choices: &[usize]) -> (String, Vec<String>) {
    let mut menu = GameMenu::new(String::new());
    for name in ['a', 'b'] {
        // The title shows how many games have been played.
        menu.add(move |played| format!("{name}{}", played.len()), move |played| played.push(name));
    }
    let mut choices = choices.iter().copied();
    let mut shown = Vec::new();
    menu.show(|_, titles| {
        shown.push(titles.join(" "));
        choices.next()
    });
    (menu.app_mut().clone(), shown)
}

#[test]
fn the_menu_plays_what_is_chosen_and_comes_back_with_fresh_titles() {
    let (played, shown) = choose(&[1, 0]);
    assert_eq!(played, "ba");
    assert_eq!(shown, ["a0 b0", "a1 b1", "a2 b2"]);
}

#[test]
fn a_choice_that_is_not_on_the_menu_plays_nothing_and_is_asked_for_again() {
    assert_eq!(choose(&[2, 0]).0, "a");
}
