//! What one roll does. Play and the odds both come here, so each rule is stated once.

use std::mem::take;

use super::{Effects, Happening, Players, Rolled, SnakesBoard, Square, State, Token, Turn};
use crate::engine::{Board, Face};

/// What a roll past the final square does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finish {
    /// It wins.
    #[default]
    Reach,
    /// The token stays, and the turn passes.
    Exact,
    /// The token walks the excess back.
    Bounce,
}

impl Finish {
    /// Every way to finish.
    pub const ALL: [Self; 3] = [Self::Reach, Self::Exact, Self::Bounce];
}

/// The rules that the players agree on before they start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// What a roll past the final square does.
    pub finish: Finish,
    /// Whether a six rolls again, and three in a row lock the token on the start square.
    pub sixes: bool,
}

/// The exercise's own rules.
impl Default for Rules {
    fn default() -> Self {
        Self { finish: Finish::Reach, sixes: true }
    }
}

impl Rules {
    /// Moves `token` by one roll of `face`, as if nobody else were playing.
    pub fn step(self, board: &SnakesBoard, token: Token, face: Face) -> Rolled {
        self.alone(board, (token, Effects::default()), face).0
    }

    /// As [`step`](Self::step), for a token with what cells have left on it.
    pub(crate) fn alone(self, board: &SnakesBoard, state: State, face: Face) -> (Rolled, State) {
        // A second token stands by, because a cell may count on there being one.
        let mut players = Players::new(vec![state.0, Token::on(board.start())]);
        players.effects[0] = state.1;
        (self.roll(board, &mut players, face), (players.tokens[0], players.effects.swap_remove(0)))
    }

    /// Plays one roll of `face` for the player in turn.
    pub(super) fn roll(self, board: &SnakesBoard, players: &mut Players, face: Face) -> Rolled {
        let (token, happenings, said) = (players.tokens[players.turn], Vec::new(), Vec::new());
        let rolled = Rolled { token, happenings, rolls_again: false, said, is_shared: false };
        let mut turn = Turn { board, face, players, rolled, has_landed: false };
        if turn.effects().turns_lost > 0 {
            turn.effects().turns_lost -= u8::from(turn.effects().turns_lost != Turn::FOREVER);
            turn.rolled.happenings.push(Happening::LostTurn);
        } else if let Some(answers) = &mut turn.effects().answers {
            answers.push(face);
            turn.has_landed = true;
        } else {
            self.walk(&mut turn);
        }
        let_cells_act(&mut turn);
        pass_the_die(turn)
    }

    /// What the die alone does to the token.
    fn walk(self, turn: &mut Turn) {
        let (start, goal) = (turn.board.start(), turn.board.goal().0);
        let token = &mut turn.players.tokens[turn.players.turn];
        let six = self.sixes && turn.face == Face::SIX;
        if token.locked && !six {
            return turn.rolled.happenings.push(Happening::StayedLocked);
        }
        if six && token.sixes >= 2 {
            *token = Token { locked: true, ..Token::on(start) };
            return turn.rolled.happenings.push(Happening::Locked);
        }
        turn.rolled.happenings.extend(token.locked.then_some(Happening::Unlocked));
        // A locked token's six starts a new run, so it can be locked again this turn.
        *token = Token { sixes: if six { token.sixes + 1 } else { 0 }, ..Token::on(token.square) };

        let target = token.square.0.saturating_add(turn.face.pips().into());
        match self.finish {
            Finish::Exact if target > goal => {
                let needed = goal.saturating_sub(token.square.0);
                token.sixes = 0;
                turn.rolled.happenings.push(Happening::Overshot(needed));
            }
            Finish::Bounce if target > goal => {
                let square = Square(goal.saturating_sub(target - goal)).max(start);
                turn.land(square, Happening::Bounced(square));
            }
            _ => turn.land(Square(target.min(goal)), Happening::Walked(Square(target.min(goal)))),
        }
    }
}

/// Lets the cell under the token act, then the one that it leads to, and so on.
fn let_cells_act(turn: &mut Turn) {
    // Longer than any chain of snakes and ladders can be, and more rolls than any cell needs.
    const MOST_CELLS: u16 = 2 * Square::MAX.0;
    const MOST_ROLLS: usize = 20;
    for _ in 0..MOST_CELLS {
        let landed = take(&mut turn.has_landed).then(|| turn.square());
        let Some(at) = landed.and_then(|square| turn.board.position(square)) else { return };
        turn.board.cells()[at].act(turn);
        let asked = take(&mut turn.effects().rolls_asked);
        let answers = turn.effects().answers.take().unwrap_or_default();
        if asked > MOST_ROLLS {
            break;
        } else if asked > answers.len() {
            return turn.effects().answers = Some(answers);
        }
    }
    turn.rolled.happenings = vec![Happening::Endless];
}

/// Settles who rolls next, or who has won.
fn pass_the_die(Turn { board, players, rolled, .. }: Turn) -> Rolled {
    let (seat, goal) = (players.turn, board.goal());
    let winner = players.tokens.iter().position(|token| token.square == goal);
    let chosen = winner.or(players.next.take());
    let (token, effects) = (&mut players.tokens[seat], &mut players.effects[seat]);
    // A cell that waits for a roll gets it first. Any other that was earned comes afterwards.
    let earned = effects.answers.is_some() || take(&mut effects.rolls_again) || token.sixes > 0;
    let rolls_again = earned && effects.turns_lost == 0 && chosen.is_none();
    token.sixes = if rolls_again || winner.is_some() { token.sixes } else { 0 };
    let rolled = Rolled { token: *token, rolls_again, ..rolled };
    players.turn = chosen.unwrap_or(if rolls_again { seat } else { players.after(seat) });
    rolled
}
