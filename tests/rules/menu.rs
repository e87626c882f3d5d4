//! `GameMenu`, in a host that only takes notes.

use ludoteca::{GameMenu, Leave, MenuEntry, MenuHost};

#[derive(Default)]
struct Host {
    choices: Vec<usize>,
    offered: Vec<String>,
    started: String,
}

impl MenuHost for Host {
    fn choose(&mut self, labels: &[String]) -> Result<usize, Leave> {
        let choice = self.choices.get(self.offered.len()).copied();
        self.offered.push(labels.join(" "));
        choice.ok_or(Leave)
    }
}

/// Its label shows how many entries have been started.
struct Entry(char, Result<(), Leave>);

impl MenuEntry<Host> for Entry {
    fn label(&self, host: &Host) -> String {
        format!("{}{}", self.0, host.started.len())
    }

    fn start(&mut self, host: &mut Host) -> Result<(), Leave> {
        host.started.push(self.0);
        self.1
    }
}

fn run(choices: &[usize]) -> Host {
    let mut menu = GameMenu::new(Host { choices: choices.into(), ..Host::default() });
    menu.push(Entry('b', Ok(())));
    menu.insert(0, Entry('a', Ok(())));
    menu.insert(99, Entry('q', Err(Leave)));
    menu.run();
    std::mem::take(menu.host_mut())
}

#[test]
fn the_menu_starts_what_is_chosen_and_comes_back_with_fresh_labels() {
    let host = run(&[1, 0]);
    assert_eq!(host.started, "ba");
    assert_eq!(host.offered, ["a0 b0 q0", "a1 b1 q1", "a2 b2 q2"]);
}

#[test]
fn leaving_from_inside_an_entry_leaves_the_menu() {
    assert_eq!(run(&[2, 0]).started, "q");
}

#[test]
fn a_choice_that_is_not_on_the_menu_starts_nothing() {
    assert_eq!(run(&[3]).started, "");
}
