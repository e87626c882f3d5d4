//! The main menu.

use super::Leave;

/// The program that shows a [`GameMenu`]. The menu does its input and output through this trait.
pub trait MenuHost {
    /// Shows `labels`, and returns the index of the label that the user chooses.
    fn choose(&mut self, labels: &[String]) -> Result<usize, Leave>;

    /// Runs once, before the menu is shown. If it returns an `Err`, the menu is not shown.
    fn before_menu(&mut self) -> Result<(), Leave> {
        Ok(())
    }

    /// Runs once, when the menu ends.
    fn after_menu(&mut self) {}
}

/// One option of a [`GameMenu`].
///
/// This trait mentions no game's types, so one `Vec` can hold the entries of different games.
pub trait MenuEntry<Host> {
    /// Returns the text of the option. The menu calls this each time, because the language can
    /// change.
    fn label(&self, host: &Host) -> String;

    /// Runs the option. `Ok` goes back to the menu, and `Err` quits.
    fn start(&mut self, host: &mut Host) -> Result<(), Leave>;
}

/// The main menu: a list of entries, each of which starts a game or changes a setting.
///
/// With the feature `app`, `GameMenu::standard` returns the menu that `cargo run` shows, and
/// `GameMenu::register` adds a game to it.
///
/// In Java: `App`, `Consola`, `menu`.
pub struct GameMenu<Host> {
    host: Host,
    entries: Vec<Box<dyn MenuEntry<Host>>>,
}

impl<Host: MenuHost> GameMenu<Host> {
    /// Creates a menu with no entries.
    pub fn new(host: Host) -> Self {
        Self { host, entries: Vec::new() }
    }

    /// Returns the program that shows the menu.
    pub fn host_mut(&mut self) -> &mut Host {
        &mut self.host
    }

    #[cfg(feature = "app")]
    pub(crate) fn into_host(self) -> Host {
        self.host
    }

    /// Inserts `entry` at `index`, or at the end if `index` is past the end.
    pub fn insert(&mut self, index: usize, entry: impl MenuEntry<Host> + 'static) {
        let index = index.min(self.entries.len());
        self.entries.insert(index, Box::new(entry));
    }

    /// Adds `entry` at the end.
    pub fn push(&mut self, entry: impl MenuEntry<Host> + 'static) {
        self.entries.push(Box::new(entry));
    }

    /// Shows the menu and runs the chosen entry, in a loop, until the user quits.
    pub fn run(&mut self) {
        let mut result = self.host.before_menu();
        while result.is_ok() {
            result = self.run_once();
        }
        self.host.after_menu();
    }

    fn run_once(&mut self) -> Result<(), Leave> {
        let mut labels = Vec::new();
        for entry in &self.entries {
            labels.push(entry.label(&self.host));
        }
        let index = self.host.choose(&labels)?;
        match self.entries.get_mut(index) {
            Some(entry) => entry.start(&mut self.host),
            None => Err(Leave),
        }
    }
}
