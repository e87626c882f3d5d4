//! What a class is really set to add to Snakes and Ladders, written from outside the crate.

use std::sync::atomic::{AtomicU16, Ordering};

use insta::assert_snapshot;
use ludoteca::analysis::{OddsError, SnakesOdds, win_chances};
use ludoteca::files::{Source, read_board, write_board};
use ludoteca::snakes::{Action, BoardFault, BoardPlan, Jump, Landing, Rules, Snakes, SnakesBoard};
use ludoteca::snakes::{
    CustomMove, CustomSnakes, CustomSquare, PlainSquare, Square, StartError, Turn,
};
use ludoteca::{
    Board, Cell, Face, FairDie, Game, Lang, Matrix, Person, Player, Position, ScriptedDie,
};
use ludoteca::{Seed, Session, Size, SnakeHead, Status, Step, Words};

use crate::examples::transcript;

/// A cell that does whatever its function does, so that each test need write only that.
#[derive(Clone, Debug)]
struct Does(fn(&mut Turn));

impl CustomSquare for Does {
    fn symbol(&self) -> char {
        '@'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("sorpresa", "surprise"))
    }

    fn act(&self, turn: &mut Turn) {
        self.0(turn);
    }
}

/// Squares 1 to 30, on five rows of six, with a snake from 20 to 10.
fn track() -> SnakesBoard {
    let plan = BoardPlan { start: Square(1), goal: Square(30), jumps: vec![Jump::snake(20, 10)] };
    SnakesBoard::on_grid(&plan, Size::new(5, 6)).unwrap()
}

/// The track, with a cell that does `what` on square 4.
fn with(what: fn(&mut Turn)) -> SnakesBoard {
    track().with_custom_square(Square(4), Does(what)).unwrap()
}

fn seated(board: SnakesBoard, rolls: &[u8]) -> Session<CustomSnakes> {
    let die = ScriptedDie::new(rolls.iter().map(|&pips| Face::new(pips).unwrap()))
        .then(FairDie::new(Seed(1)));
    let person =
        |name: &str| Box::new(Person(name.parse().unwrap())) as Box<dyn Player<CustomSnakes>>;
    Session::new(
        CustomSnakes::new(board, Rules::default(), 3, Box::new(die)).unwrap(),
        ["Ana", "Luis", "Eva"].map(person).into(),
    )
}

/// Plays `rolls` between three, and checks that undoing each one brings back all there was.
fn after(board: SnakesBoard, rolls: &[u8]) -> CustomSnakes {
    let mut session = seated(board, rolls);
    for _ in rolls {
        let (before, roll) =
            (format!("{:?}", session.game()), session.game().fix_chance(Action::Roll));
        session.take(&Step::Move(roll.unwrap())).unwrap();
        let mut undone = session.clone();
        assert_eq!(undone.take(&Step::Undo).is_ok(), !session.game().status().is_over());
        assert!(session.game().status().is_over() || format!("{:?}", undone.game()) == before);
    }
    session.game().clone()
}

/// Where the tokens are, and how the game stands.
fn standing(game: &CustomSnakes) -> ([u16; 3], Status) {
    ([0, 1, 2].map(|seat| game.view().tokens()[seat].square.0), game.status())
}

fn lose_a_turn(turn: &mut Turn) {
    turn.say("¡{player} se duerme!", "{player} falls asleep!");
    turn.lose_turns(1);
}

fn swap_with_the_leader(turn: &mut Turn) {
    let squares = turn.tokens().into_iter().map(|token| token.square);
    if let Some((leader, ahead)) = squares.enumerate().max_by_key(|&(_, square)| square) {
        turn.place(leader, turn.square());
        turn.move_to(ahead);
    }
}

/// Two rolls choose among 24 squares.
#[derive(Clone, Debug)]
struct Teleport;

impl CustomSquare for Teleport {
    fn symbol(&self) -> char {
        '@'
    }

    fn act(&self, turn: &mut Turn) {
        turn.say("¡Un teletransporte!", "A teleport!");
        turn.request_rolls(2);
    }

    fn on_rolls(&self, turn: &mut Turn, faces: &[Face]) {
        turn.move_to(Square(u16::from((faces[0].pips() - 1) % 4 * 6 + faces[1].pips())));
    }
}

fn with_a_teleport() -> SnakesBoard {
    track().with_custom_square(Square(4), Teleport).unwrap()
}

/// A snake that a shield stops, once.
#[derive(Clone, Debug)]
struct Wary(SnakeHead);

impl CustomSquare for Wary {
    fn shown_effect(&self) -> Landing {
        self.0.activate()
    }

    fn symbol(&self) -> char {
        self.0.symbol()
    }

    fn act(&self, turn: &mut Turn) {
        if std::mem::take(turn.count("shield")) == 0 {
            turn.apply(self.0.activate());
        }
    }
}

fn with_a_shield() -> SnakesBoard {
    with(|turn| *turn.count("shield") = 1)
        .with_custom_square(Square(7), Wary(SnakeHead { tail: Square(2) }))
        .unwrap()
}

#[test]
fn a_lost_turn_is_skipped_without_a_roll_and_ends_the_run_of_sixes() {
    assert_eq!(standing(&after(with(lose_a_turn), &[3, 1, 1])), ([4, 2, 2], Status::Turn(1)));
    assert_eq!(after(with(lose_a_turn), &[3, 1, 1, 1, 1]).status(), Status::Turn(0));
    let after_a_six =
        after(track().with_custom_square(Square(7), Does(lose_a_turn)).unwrap(), &[6]);
    assert_eq!((after_a_six.view().tokens()[0].sixes, after_a_six.status()), (0, Status::Turn(1)));
}

#[test]
fn a_cell_swaps_with_the_leader() {
    assert_eq!(standing(&after(with(swap_with_the_leader), &[5, 3])), ([4, 6, 1], Status::Turn(2)));
}

#[test]
fn a_cell_sends_another_token_home_or_to_the_goal_where_it_wins() {
    let home = with(|turn| turn.place(0, turn.board.start()));
    assert_eq!(standing(&after(home, &[5, 3])), ([1, 4, 1], Status::Turn(2)));
    assert_eq!(
        standing(&after(with(|turn| turn.place(2, Square(99))), &[3])),
        ([4, 1, 30], Status::Won(2))
    );
}

#[test]
fn a_cell_chooses_who_plays_next_or_turns_the_order_around() {
    assert_eq!(after(with(|turn| turn.play_next(2)), &[3]).status(), Status::Turn(2));
    assert_eq!(after(with(|turn| turn.reverse_order()), &[3, 1]).status(), Status::Turn(1));
}

#[test]
fn a_teleport_takes_its_chance_from_the_die() {
    assert_eq!(standing(&after(with_a_teleport(), &[3, 2])), ([4, 1, 1], Status::Turn(0)));
    assert_eq!(standing(&after(with_a_teleport(), &[3, 2, 6])), ([12, 1, 1], Status::Turn(1)));
}

#[test]
fn a_shield_stops_one_snake_for_whoever_picked_it_up() {
    assert_eq!(standing(&after(with_a_shield(), &[3, 2, 1, 3, 4])).0, [7, 2, 2]);
}

#[test]
fn a_trap_fires_once_for_everybody() {
    let trap = with(|turn| {
        if std::mem::replace(turn.shared_count("fired"), 1) == 0 {
            turn.move_to(Square(2));
        }
    });
    assert_eq!(standing(&after(trap, &[3, 3])).0, [2, 4, 1]);
}

#[test]
fn a_game_in_which_every_token_is_held_for_good_is_a_draw() {
    let pit = with(|turn| {
        let seat = turn.seat();
        turn.hold(seat, Turn::FOREVER);
    });
    assert_eq!(after(pit, &[3, 3, 3]).status(), Status::Drawn);
}

#[test]
fn an_endless_chain_is_refused_at_the_start_or_else_stops_the_game() {
    let start = CustomSnakes::new(
        with(|turn| turn.jump_to(Square(4))),
        Rules::default(),
        2,
        Box::new(FairDie::new(Seed(1))),
    );
    assert_eq!(start.unwrap_err(), StartError::Board(BoardFault::Endless(Square(4))));

    // This one depends on the other tokens, so only playing can find it out.
    let board = with(|turn| {
        let ana = turn.tokens()[0].square;
        turn.jump_to(ana);
    });
    assert_eq!(after(board.clone(), &[3]).status(), Status::Stalled);
    assert!(played(board, Lang::En, &[3]).contains("without end"));
}

fn played(board: SnakesBoard, lang: Lang, rolls: &[u8]) -> String {
    let folder = tempfile::tempdir().unwrap();
    transcript(lang, folder.path(), &"\n".repeat(rolls.len()), |mut app| {
        app.play(&mut seated(board, rolls));
    })
}

/// As a student would write it first: with no more than an answer and a symbol.
#[derive(Clone, Debug)]
struct Portal(u16);

impl Cell for Portal {
    type Effect = Landing;

    fn activate(&self) -> Landing {
        Landing::Climb(Square(self.0))
    }

    fn symbol(&self) -> char {
        '&'
    }
}

#[test]
fn new_cells_are_drawn_and_told_in_their_own_words_on_five_rows_of_six() {
    let board = with(lose_a_turn).with_cell(Square(3), Portal(20)).unwrap();
    assert_snapshot!("new_cells_en", played(board.clone(), Lang::En, &[3, 2, 1]));
    assert!(
        played(board, Lang::Es, &[3])
            .replace('\n', " ")
            .contains("¡Ana se duerme! Ana perderá 1 turno.")
    );
}

#[test]
fn a_portal_counts_as_a_ladder_and_is_never_dropped_from_a_file() {
    let board = track().with_cell(Square(3), Portal(15)).unwrap();
    let saved = write_board(&board);
    assert!(
        saved.contains("\nladders 3-15\n") && saved.ends_with("\ncells 3=portal-15\n"),
        "{saved}"
    );
    let refusal =
        read_board(&Source::from_bytes("saved", saved.as_bytes()).unwrap(), Rules::default());
    assert!(refusal.unwrap_err().to_string().contains("belongs to a variant"));
}

#[test]
fn a_path_that_repeats_a_position_or_passes_a_cell_by_is_refused() {
    struct Crooked(Matrix<Box<dyn Cell<Effect = Landing>>>, [usize; 3]);

    impl Board for Crooked {
        type Effect = Landing;

        fn cells(&self) -> &Matrix<Box<dyn Cell<Effect = Landing>>> {
            &self.0
        }

        fn path(&self) -> Vec<Position> {
            self.1.map(|col| Position::new(0, col)).into()
        }
    }

    let mut cells: Matrix<Box<dyn Cell<Effect = Landing>>> =
        Matrix::filled(Size::new(1, 4), Box::new(PlainSquare));
    cells[Position::new(0, 1)] = Box::new(SnakeHead { tail: Square(1) });
    let faults = |path| SnakesBoard::from_board(&Crooked(cells.clone(), path), Square(1)).err();
    assert_eq!(faults([0, 1, 3]), None);
    for path in [[0, 1, 0], [0, 1, 4], [0, 2, 3]] {
        assert_eq!(faults(path).unwrap().0, [BoardFault::BadPath]);
    }
}

#[test]
fn a_lost_turn_adds_to_the_mean_as_often_as_it_is_landed_on() {
    let rules = Rules { sixes: false, ..Rules::default() };
    let [plain, sleepy] =
        [track(), with(lose_a_turn)].map(|board| SnakesOdds::of(&board, rules).unwrap());
    assert!((sleepy.mean_turns() - plain.mean_turns() - plain.visits(Square(4))).abs() < 1e-12);
}

#[test]
fn the_chances_of_winning_agree_with_play_for_cells_that_touch_only_their_own_token() {
    const GAMES: u32 = 4000;
    let board = with_a_shield().with_custom_square(Square(9), Teleport).unwrap();
    let board = board.with_custom_square(Square(5), Does(|turn| turn.lose_turns(3))).unwrap();
    // Ana has a shield, Luis has turns to lose, and Eva has a six and a snake behind her.
    let game = after(board, &[3, 4, 6, 2, 1]);
    let mut die = FairDie::new(Seed(7));
    let mut wins = [0_u32; 3];
    for _ in 0..GAMES {
        let mut game = game.clone();
        while let (Status::Turn(_), ludoteca::Throw::Shows(face)) =
            (game.status(), ludoteca::Die::roll(&mut die))
        {
            game.apply(&CustomMove::Roll(face)).unwrap();
        }
        wins[game.view().turn()] += 1;
    }
    for (wins, chance) in wins.into_iter().zip(win_chances(game.view()).unwrap()) {
        // Over three standard deviations.
        assert!((f64::from(wins) / f64::from(GAMES) - chance).abs() < 0.025, "{wins} for {chance}");
    }
}

#[test]
fn the_odds_say_why_where_they_do_not_apply() {
    static CALLS: AtomicU16 = AtomicU16::new(0);
    let why = |what| {
        let board = track().with_custom_square(Square(12), Does(what)).unwrap();
        SnakesOdds::of(&board, Rules::default()).err().unwrap()
    };
    assert_eq!(why(swap_with_the_leader), OddsError::TokensInteract);
    assert_eq!(why(|turn| *turn.count("coins") += 1), OddsError::TooManyStates);
    let at_random =
        |turn: &mut Turn| turn.move_to(Square(CALLS.fetch_add(1, Ordering::Relaxed) % 20));
    assert_eq!(why(at_random), OddsError::Unsteady(Square(12)));
}

#[test]
fn the_exercises_game_refuses_a_board_whose_squares_it_would_not_run() {
    let game = Snakes::new(with(lose_a_turn), Rules::default(), 2, Box::new(FairDie::new(Seed(1))));
    assert_eq!(game.unwrap_err(), StartError::CustomSquares);
}

#[test]
fn a_question_and_its_answers_name_any_player() {
    let board = with(|turn| {
        let answers = (1..3).map(|seat| Words::new(turn.name(seat), turn.name(seat))).collect();
        turn.ask(Words::new("¿Quién, {player}?", "Who goes back, {player}? {other}"), answers);
    });
    let shown = played(board, Lang::En, &[3]);
    assert!(shown.contains("Who goes back, Ana? {other}\n1. Luis\n2. Eva\n"), "{shown}");
}
