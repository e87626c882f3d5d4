//! A student's Snakes and Ladders, written without the engine. It is right except for one slip.

/// What the student's program does wrong.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effect {
    StepsFurther,
    SkipsJump,
    /// After a roll past the goal, takes the jump on which the token rests.
    JumpsAgain,
    EndsTurn,
    RollsAgain,
    Stays,
    Overshoots,
    SkipsPenalty,
    Penalises,
    KeepsSixes,
    ForgetsSixes,
    Locks,
    Frees,
    StaysLocked,
    Captures,
    MissesWin,
    Wins,
    NamesAnotherWinner,
    PlaysOn,
    PrintsNothing,
    /// Settles one open point the other way. The value is a bit of the reading.
    Flips(u8),
}

/// A mistake: its name, what goes wrong, and when.
pub(super) type Slip = (&'static str, Effect, fn(&Moment) -> bool);

pub(super) const THIRD_SIX_ROLLS_AGAIN: u8 = 1;
pub(super) const FREEING_SIX_STAYS: u8 = 2;
pub(super) const FREEING_SIX_ENDS_TURN: u8 = 4;
pub(super) const FREEING_SIX_IS_NOT_COUNTED: u8 = 8;
pub(super) const OVERSHOOT_ROLLS_AGAIN: u8 = 16;
pub(super) const STOPS_AFTER_LADDER: u8 = 32;
pub(super) const STOPS_AFTER_SNAKE: u8 = 64;

#[derive(Clone, Copy, Default)]
pub(super) struct Token {
    pub(super) square: usize,
    pub(super) sixes: usize,
    pub(super) locked: bool,
    pub(super) times_locked: usize,
    pub(super) turns_locked: usize,
    pub(super) overshoots: usize,
    pub(super) jumps_taken: usize,
    pub(super) last_faces: [usize; 2],
}

#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) from: usize,
    pub(super) to: usize,
    /// Its place in its line of the input.
    pub(super) index: usize,
    pub(super) uses: usize,
}

/// All that is known just before a roll.
pub(super) struct Moment {
    pub(super) start: usize,
    pub(super) goal: usize,
    pub(super) exact: bool,
    pub(super) tokens: Vec<Token>,
    pub(super) seat: usize,
    pub(super) token: Token,
    pub(super) face: usize,
    pub(super) target: usize,
    /// The jump that begins on the target.
    pub(super) jump: Option<Jump>,
    pub(super) rolls_made: usize,
    pub(super) dice_left: usize,
}

fn jumps(line: &str) -> Vec<Jump> {
    let digits: Vec<_> = line.chars().filter_map(|it| it.to_digit(10)).collect();
    let square = |row, col| ((7 - row) * 8 + if row % 2 == 1 { col + 1 } else { 8 - col }) as usize;
    let jump = |(index, it): (usize, &[u32])| Jump {
        from: square(it[0], it[1]),
        to: square(it[2], it[3]),
        index,
        uses: 0,
    };
    digits.chunks(4).enumerate().map(jump).collect()
}

/// Returns the program's output. Each bit of `reading` settles one open point unlike the core.
pub(super) fn play(input: &str, reading: u8, slip: Option<&Slip>) -> String {
    let input: Vec<_> = input.lines().collect();
    assert!(!input[1].is_empty() && !input[2].is_empty(), "the handout promises both kinds");
    let Jump { from: start, to: goal, .. } = jumps(input[0])[0];
    let mut jumps = [jumps(input[1]), jumps(input[2])].concat();
    let exact = input[3] == "exact";
    let names: Vec<_> = input[4].split(',').collect();
    let dice: Vec<usize> = input[5].split(',').map(|it| it.parse().unwrap()).collect();

    let mut tokens = vec![Token { square: start, ..Token::default() }; names.len()];
    let mut seat = 0;
    let mut output = String::new();
    for (rolls_made, &face) in dice.iter().enumerate() {
        let mut token = tokens[seat];
        let target = token.square + face;
        let moment = Moment {
            start,
            goal,
            exact,
            tokens: tokens.clone(),
            seat,
            token,
            face,
            target,
            jump: jumps.iter().copied().find(|jump| jump.from == target),
            rolls_made,
            dice_left: dice.len() - rolls_made - 1,
        };
        let effect = slip.filter(|(_, _, when)| when(&moment)).map(|&(_, effect, _)| effect);
        let does = |it| effect == Some(it);
        let reads = |point| (reading & point != 0) != does(Effect::Flips(point));

        let mut moves = !does(Effect::Stays);
        let mut again = face == 6;
        let mut keeps_sixes = does(Effect::KeepsSixes);
        if face == 6 && !token.locked {
            token.sixes += 1;
        }
        if token.locked {
            let is_freed = (face == 6 && !does(Effect::StaysLocked)) || does(Effect::Frees);
            token.locked = !is_freed;
            token.turns_locked += 1;
            token.sixes = usize::from(is_freed && !reads(FREEING_SIX_IS_NOT_COUNTED));
            moves &= is_freed && !reads(FREEING_SIX_STAYS);
            again &= is_freed && !reads(FREEING_SIX_ENDS_TURN);
            keeps_sixes = true;
        } else if (token.sixes == 3 && !does(Effect::SkipsPenalty)) || does(Effect::Penalises) {
            token = Token { square: start, sixes: 0, locked: true, turns_locked: 0, ..token };
            token.times_locked += 1;
            moves = false;
            again = reads(THIRD_SIX_ROLLS_AGAIN);
        }

        if moves && exact && target > goal && !does(Effect::Overshoots) {
            token.overshoots += 1;
            again &= reads(OVERSHOOT_ROLLS_AGAIN);
            if does(Effect::JumpsAgain)
                && let Some(jump) = jumps.iter().find(|jump| jump.from == token.square)
            {
                token.square = jump.to;
            }
        } else if moves {
            token.square = goal.min(target + usize::from(does(Effect::StepsFurther)));
            while let Some(jump) = jumps.iter_mut().find(|jump| jump.from == token.square) {
                if does(Effect::SkipsJump) {
                    break;
                }
                token.square = jump.to;
                token.jumps_taken += 1;
                jump.uses += 1;
                if reads(if jump.to > jump.from { STOPS_AFTER_LADDER } else { STOPS_AFTER_SNAKE }) {
                    break;
                }
            }
        }

        again = (again && !does(Effect::EndsTurn)) || does(Effect::RollsAgain);
        if (!again && !keeps_sixes) || does(Effect::ForgetsSixes) {
            token.sixes = 0;
        }
        token.locked |= does(Effect::Locks);
        token.last_faces = [token.last_faces[1], face];
        for other in &mut tokens {
            if does(Effect::Captures) && other.square == token.square {
                other.square = start;
            }
        }
        tokens[seat] = token;

        if !does(Effect::PrintsNothing) {
            output += &format!("@ {} {}\n", names[seat], token.square);
        }
        if (token.square == goal && !does(Effect::MissesWin)) || does(Effect::Wins) {
            let winner = (seat + usize::from(does(Effect::NamesAnotherWinner))) % names.len();
            output += &format!("@ winner {}\n", names[winner]);
            if !does(Effect::PlaysOn) {
                break;
            }
        }
        if !again {
            seat = (seat + 1) % names.len();
        }
    }
    output
}
