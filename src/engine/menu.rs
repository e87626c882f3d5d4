//! The menu in which the user chooses a game.

/// The main menu: a list of games, and the loop that plays the one that the user chooses.
///
/// The type parameter `Shared` is whatever the games share, such as a console and a ranking. The
/// menu owns it, and lends it to one game at a time.
///
/// ```
/// use ludoteca::GameMenu;
///
/// // Here the games share only a list of what has been played. The first closure of each game
/// // returns its title, and the second plays it.
/// let mut menu = GameMenu::new(Vec::new());
/// menu.add(|_| "Chess".to_owned(), |played| played.push("chess"));
/// menu.add(|_| "Go".to_owned(), |played| played.push("go"));
///
/// // A real program would print the titles and read a number.
/// let mut choices = [1, 0].into_iter();
/// menu.show(|_played, _titles| choices.next());
/// assert_eq!(*menu.app_mut(), ["go", "chess"]);
/// ```
///
/// With the feature `app`, `GameMenu::standard` returns the menu of `cargo run`, `register` adds
/// a game to it, and `run` shows it on the console.
///
/// In Java: `Menu`.
pub struct GameMenu<Shared> {
    app: Shared,
    games: Vec<Entry<Shared>>,
}

/// One game of the menu. Its fields are closures, like a `Function` and a `Consumer` in Java. They
/// hide the game's type, so one `Vec` can hold different games. Unlike an `Fn`, an `FnMut` may
/// change the variables that it has captured.
struct Entry<Shared> {
    title: Box<dyn Fn(&Shared) -> String>,
    play: Box<dyn FnMut(&mut Shared)>,
}

impl<Shared> GameMenu<Shared> {
    /// Creates a menu with no games.
    pub fn new(app: Shared) -> Self {
        Self { app, games: Vec::new() }
    }

    /// Returns what the games share.
    pub fn app_mut(&mut self) -> &mut Shared {
        &mut self.app
    }

    /// Adds a game at the end. The callback `title` returns its name, and `play` plays it.
    pub fn add(
        &mut self,
        title: impl Fn(&Shared) -> String + 'static,
        play: impl FnMut(&mut Shared) + 'static,
    ) {
        self.games.push(Entry { title: Box::new(title), play: Box::new(play) });
    }

    /// Plays one game after another, until the user quits.
    ///
    /// The callback `choose` shows the titles, and returns the index of the one that the user
    /// chooses, or `None` to quit. An index that is not on the menu is asked for again.
    pub fn show(&mut self, mut choose: impl FnMut(&mut Shared, &[String]) -> Option<usize>) {
        loop {
            // The titles are read each time, because the language may have changed.
            let titles = self.titles();
            let Some(index) = choose(&mut self.app, &titles) else { return };
            if let Some(game) = self.games.get_mut(index) {
                (game.play)(&mut self.app);
            }
        }
    }

    fn titles(&self) -> Vec<String> {
        let mut titles = Vec::new();
        for game in &self.games {
            titles.push((game.title)(&self.app));
        }
        titles
    }
}
