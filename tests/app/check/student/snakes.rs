//! Snakes and Ladders without the engine, right but for the student's habits.

use super::{Habits, hang};

const EXERCISE: [&str; 3] = [
    "<7,0>,<0,0>",
    "<4,1>,<7,2>|<2,7>,<5,5>|<1,2>,<7,4>|<0,4>,<2,5>",
    "<7,7>,<3,6>|<6,4>,<3,5>|<4,0>,<2,1>|<2,4>,<0,3>",
];

#[derive(Clone, Copy)]
struct Token {
    square: u32,
    sixes: u32,
    locked: bool,
}

fn pairs(line: &str, habits: &Habits) -> Vec<(u32, u32)> {
    let digits: Vec<_> = line.chars().filter_map(|letter| letter.to_digit(10)).collect();
    let square = |row: u32, col: u32| {
        let is_rightwards = row % 2 == 1 || habits.has("no-zigzag");
        (7 - row) * 8 + if is_rightwards { col + 1 } else { 8 - col }
    };
    let pairs = digits.chunks(4).map(|it| (square(it[0], it[1]), square(it[2], it[3])));
    pairs
        .take(if habits.has("first-jump-only") {
            1
        } else if habits.has("four-jumps-at-most") {
            4
        } else {
            64
        })
        .collect()
}

fn jumps(kind: &str, line: &str, habits: &Habits) -> Vec<(u32, u32, bool)> {
    let has = |habit: &str| habits.has(&format!("{kind}-{habit}"));
    let mut jumps = Vec::new();
    for (from, to) in pairs(line, habits).into_iter().filter(|_| !has("ignored")) {
        let to = if has("off-by-one") { to + 1 } else { to };
        jumps.push(if has("backwards") {
            (to, from, false)
        } else {
            (from, to, has("in-passing"))
        });
        if has("both-ways") {
            jumps.push((to, from, false));
        }
    }
    jumps
}

pub fn play(input: &[&str], habits: &Habits) -> Vec<String> {
    let has = |habit| habits.has(habit);
    let board = if has("built-in-board") { &EXERCISE } else { &input[..3] };
    let (start, goal) = pairs(board[0], habits)[0];
    let start = if has("start-always-1") { 1 } else { start - u32::from(has("starts-on-0")) };
    let goal = if has("goal-always-64") { 64 } else { goal };
    let jumps = [jumps("snakes", board[1], habits), jumps("ladders", board[2], habits)].concat();
    let is_exact = input[3] == "exact" && !has("never-exact") || has("always-exact");
    let jumps = if is_exact && has("no-jumps-under-exact") { Vec::new() } else { jumps };
    let mut names: Vec<_> = input[4].split(',').collect();
    if has("two-players-only") {
        names.truncate(2);
    } else if has("sorts-names") {
        names.sort();
    }

    let mut tokens = vec![Token { square: start, sixes: 0, locked: false }; names.len()];
    let (mut turn, mut lines) = (usize::from(has("second-begins")), Vec::new());
    for roll in input[5].split(',').map(|pips| pips.parse::<u32>().unwrap()) {
        assert!(lines.len() < 69 || !has("crashes-on-roll-70"));
        let mut token = tokens[turn];
        if roll == 6 {
            token.sixes += 1;
        } else if !has("sixes-add-up") && !has("shared-sixes") {
            token.sixes = 0;
        }
        let limit = if has("second-six-penalised") {
            2
        } else {
            3 + u32::from(has("fourth-six-penalised"))
        };
        let mut again =
            roll == 6 && !has("no-extra-roll") && !(has("one-extra-roll") && token.sixes > 1);
        again |= roll == 1 && has("one-rolls-again");
        let mut moves = !(roll == 6 && has("six-does-not-move"));

        if token.locked {
            if has("hangs-when-locked") {
                hang();
            }
            let frees = roll == 6 && !has("never-freed") || roll == 5 && has("five-frees");
            token.locked = !frees && !has("locked-one-turn") || frees && has("locked-for-good");
            moves = frees && !has("freeing-six-stays");
            again = frees && !has("freeing-six-ends-turn") || has("locked-rolls-until-six");
            token.sixes = u32::from(again && roll == 6);
        } else if token.sixes == limit && !has("no-three-sixes") {
            if has("penalty-to-1") {
                token.square = 1;
            } else if has("penalty-undoes-turn") {
                token.square -= 12;
            } else if !has("penalty-stays") {
                token.square = start;
            }
            token.sixes = if has("one-count-for-all") { limit - 1 } else { 0 };
            token.locked = !has("no-lock");
            (moves, again) = (false, has("third-six-rolls-again"));
            tokens.iter_mut().for_each(|other| other.locked |= has("locks-everybody"));
        }

        let from = if has("forgets-square") { start } else { token.square };
        let target = from + roll + u32::from(has("one-too-far"));
        let blocked = target > goal + u32::from(has("exact-allows-one"))
            || target == goal && has("exact-never-arrives");
        if moves && is_exact && blocked {
            token.square = if has("bounces") { 2 * goal - target } else { from };
            again = has("overshoot-keeps-turn");
            token.sixes = 0;
        } else if moves {
            token.square = target.min(goal);
            let leads_on = |&&(at, _, in_passing): &&(u32, u32, bool)| {
                at == target || in_passing && (from + 1..target).contains(&at)
            };
            if let Some(jump) =
                jumps.iter().find(leads_on).filter(|_| roll != 6 || !has("no-jump-on-six"))
            {
                token.square = jump.1;
            }
        }
        tokens[turn] = token;
        for other in &mut tokens {
            other.square = if has("shared-token") { token.square } else { other.square };
            let is_shared = has("shared-sixes") || has("one-count-for-all");
            other.sixes = if is_shared { token.sixes } else { other.sixes };
            other.locked &= roll != 6 || token.locked || !has("any-six-frees");
        }

        let name = names[(turn + usize::from(has("names-the-next"))) % names.len()];
        lines.push(format!("{name} {}", token.square));
        let arrived = token.square + u32::from(has("wins-on-63")) >= goal;
        let is_missed = has("never-wins")
            || has("must-pass-goal") && target == goal
            || has("no-win-by-ladder") && target < goal;
        if arrived && !is_missed {
            assert!(!has("crashes-on-goal"));
            lines
                .push(format!("winner {}", names[if has("first-always-wins") { 0 } else { turn }]));
            if !has("plays-on") {
                return lines;
            }
        }
        if !again && !has("never-passes-turn") {
            turn = (turn + 1) % names.len();
            if tokens[turn].locked && has("locked-never-rolls") {
                turn = (turn + 1) % names.len();
            }
        }
    }
    if has("winner-when-dice-end") {
        lines.push(format!("winner {}", names[0]));
    }
    lines
}
