//! The check for `e6_team.rs`.

#[cfg_attr(not(feature = "solutions"), path = "../e6_team.rs")]
#[cfg_attr(feature = "solutions", path = "../../solutions/e6_team.rs")]
mod answer;

use answer::Team;
use ludoteca::mines::{Action, Field, Level, Minesweeper};
use ludoteca::snakes::{self, Rules, Snakes, SnakesBoard};
use ludoteca::{Choice, Computer, FairDie, Game, Name, Person, Player, Position, Seed};

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn team<G: Game>(members: Vec<Box<dyn Player<G>>>) -> Box<dyn Player<G>> {
    Box::new(Team { name: name("Equipo"), members })
}

/// Has an idea for each of these columns, and then no more.
#[derive(Clone)]
struct Ideas(Name, Vec<usize>);

impl Player<Minesweeper> for Ideas {
    fn name(&self) -> &Name {
        &self.0
    }

    fn choose(&mut self, _: &Field) -> Choice<Action> {
        if self.1.is_empty() { Choice::Ask } else { open(self.1.remove(0)) }
    }
}

fn ideas(columns: &[usize]) -> Box<dyn Player<Minesweeper>> {
    Box::new(Ideas(name("Bot"), columns.to_vec()))
}

fn open(column: usize) -> Choice<Action> {
    Choice::Act(Action::Open(Position::new(0, column)))
}

#[test]
fn it_goes_by_its_own_name() {
    assert_eq!(team(vec![ideas(&[])]).name(), &name("Equipo"));
}

#[test]
fn the_first_member_with_an_idea_decides_and_the_rest_are_not_asked() {
    let field = Field::hidden(Level::Beginner.plan());
    let mut team = team(vec![ideas(&[]), team(vec![ideas(&[1, 2])]), ideas(&[3])]);
    for expected in [open(1), open(2), open(3), Choice::Ask] {
        assert_eq!(team.choose(&field), expected);
    }
}

#[test]
fn it_plays_the_other_game_too() {
    let die = Box::new(FairDie::new(Seed(1)));
    let game = Snakes::new(SnakesBoard::exercise(), Rules::default(), 2, die).unwrap();
    let mut team = team::<Snakes>(vec![Box::new(Computer(name("Bot")))]);
    assert_eq!(team.choose(game.view()), Choice::Act(snakes::Action::Roll));
}

#[test]
fn it_is_a_person_only_if_it_has_members_and_all_are_people() {
    let ana = || Box::new(Person(name("Ana")));
    assert!(team::<Minesweeper>(vec![ana(), ana()]).is_person());
    assert!(!team(vec![ana(), ideas(&[])]).is_person());
    assert!(!team::<Minesweeper>(vec![]).is_person());
}
