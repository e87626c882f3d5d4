//! Make a team of players a player itself, of any game.
//! Haz que un equipo de jugadores sea a su vez un jugador, de cualquier juego.

use ludoteca::{Choice, Game, Name, Player};

#[derive(Clone)]
pub struct Team<G: Game> {
    pub name: Name,
    pub members: Vec<Box<dyn Player<G>>>,
}

impl<G: Game> Player<G> for Team<G> {
    fn name(&self) -> &Name {
        &self.name
    }

    fn choose(&mut self, view: &G::View) -> Choice<G::Action> {
        for member in &mut self.members {
            if let Choice::Act(action) = member.choose(view) {
                return Choice::Act(action);
            }
        }
        Choice::Ask
    }

    fn is_person(&self) -> bool {
        !self.members.is_empty() && self.members.iter().all(|member| member.is_person())
    }
}
