//! The menu from which games start.

use super::Leave;

/// What a [`GameMenu`] needs from the program around it.
pub trait MenuHost {
    /// Shows `labels` and returns the index of the one chosen.
    fn choose(&mut self, labels: &[String]) -> Result<usize, Leave>;

    /// Called once, ahead of the menu. An `Err` means that the menu is not to be shown.
    fn before_menu(&mut self) -> Result<(), Leave> {
        Ok(())
    }
}

/// One line of a [`GameMenu`].
///
/// No game's types appear here, which is what lets entries for different games share a `Vec`.
pub trait MenuEntry<Host> {
    /// The text of the line. It is asked for each time, because the language can change.
    fn label(&self, host: &Host) -> String;

    /// Does what the line offers, and comes back to the menu.
    fn start(&mut self, host: &mut Host) -> Result<(), Leave>;
}

/// The main menu: boxed entries, each of which starts a game or changes a setting.
///
/// [`GameMenu::standard`] is the one that `cargo run` shows, and [`GameMenu::register`] adds a
/// game to it.
///
/// In Java: `App`, `Consola`, `menu`.
pub struct GameMenu<Host> {
    host: Host,
    entries: Vec<Box<dyn MenuEntry<Host>>>,
}

impl<Host: MenuHost> GameMenu<Host> {
    /// A menu with no entries yet.
    pub fn new(host: Host) -> Self {
        Self { host, entries: Vec::new() }
    }

    /// The program around the menu.
    pub fn host_mut(&mut self) -> &mut Host {
        &mut self.host
    }

    pub(crate) fn into_host(self) -> Host {
        self.host
    }

    /// Puts `entry` at `index`, or last if the menu is shorter than that.
    pub fn insert(&mut self, index: usize, entry: impl MenuEntry<Host> + 'static) {
        self.entries.insert(index.min(self.entries.len()), Box::new(entry));
    }

    /// Puts `entry` last.
    pub fn push(&mut self, entry: impl MenuEntry<Host> + 'static) {
        self.entries.push(Box::new(entry));
    }

    /// Offers the entries again and again, until the people leave.
    pub fn run(&mut self) {
        if self.host.before_menu().is_ok() {
            while self.offer().is_ok() {}
        }
    }

    fn offer(&mut self) -> Result<(), Leave> {
        let labels: Vec<_> = self.entries.iter().map(|entry| entry.label(&self.host)).collect();
        let chosen = self.host.choose(&labels)?;
        self.entries.get_mut(chosen).ok_or(Leave)?.start(&mut self.host)
    }
}
