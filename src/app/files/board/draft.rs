//! Turning the statements of a board file into the start, the final square and the jumps.

use super::statement::{Entry, Notation, Statement, Word};
use crate::app::files::lines::{Line, MAX_TITLES, Notice, file_error};
use crate::app::io::FileError;
use crate::app::text::{Lang, Localized};
use crate::snakes::{BoardFault, BoardPlan, Jump, JumpKind, Square};

/// A board that has been parsed, but not yet checked against the rules.
pub(super) struct Draft<'a> {
    pub plan: BoardPlan,
    /// The line with the start and the final square.
    pub first_line: Line<'a>,
    /// The text of each jump of the plan, for the errors to quote.
    jump_texts: Vec<Line<'a>>,
    /// The errors for squares that are off the board or have no partner, by line number.
    errors: Vec<(u32, FileError)>,
    /// The notices that may explain why the board is refused, which an error therefore includes.
    pub hints: Vec<Notice>,
    pub notices: Vec<Notice>,
}

/// A line of jumps. Each has the kind that its direction gives, until `kind` is applied.
struct JumpLine<'a> {
    line: Line<'a>,
    /// The kind that the latest label named, if it named exactly one.
    kind: Option<JumpKind>,
    is_labelled: bool,
    jumps: Vec<(Jump, Line<'a>)>,
}

impl JumpLine<'_> {
    fn has(&self, kind: JumpKind) -> bool {
        self.jumps.iter().any(|(jump, _)| jump.kind == kind)
    }
}

/// Returns a snake if the jump goes down, and otherwise a ladder.
fn by_direction(from: Square, to: Square) -> Jump {
    Jump { kind: if to < from { JumpKind::Snake } else { JumpKind::Ladder }, from, to }
}

impl<'a> Draft<'a> {
    pub fn new(start: Square, goal: Square, first_line: Line<'a>) -> Self {
        Self {
            plan: BoardPlan { start, goal, jumps: Vec::new() },
            first_line,
            jump_texts: Vec::new(),
            errors: Vec::new(),
            hints: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn add_jump(&mut self, jump: Jump, text: Line<'a>) {
        self.plan.jumps.push(jump);
        self.jump_texts.push(text);
    }

    /// Reads the lines of a board in `file`.
    ///
    /// `has_header` says that the header of Ludoteca's own format has shown the file to be a board.
    pub fn read(file: &str, lines: &[Line<'a>], has_header: bool) -> Result<Self, FileError> {
        let mut notices = Vec::new();
        let mut all = Vec::new();
        for &line in lines {
            let statement = Statement::parse(line, &mut notices);
            if !statement.is_empty() {
                all.push(statement);
            }
        }
        let top = all.first().ok_or_else(|| file_error(file, Lang::file_is_empty))?;
        let is_title_at = |&index: &usize| is_title(&all[index], all.get(index + 1));
        let title_count = (0..all.len().min(MAX_TITLES)).take_while(is_title_at).count();
        let (titles, body) = all.split_at(title_count);
        let first = body.first().ok_or_else(|| top.line.error(Lang::not_the_ends))?;

        let mut draft = if body.len() > 1 && single_count(first).is_some() {
            read_counted(body)?
        } else if let Some(draft) = read_in_best_notation(body, has_header)? {
            draft
        } else if has_header {
            return Err(first.line.error(|lang| lang.line_expected("board 1-30")));
        } else {
            return Err(explain_first_line(titles, body));
        };
        let mut hints = Vec::new();
        for title in titles {
            // A row of column names, such as `Start,End`, needs no notice.
            if !is_about_ends(title) || !title.numbers.is_empty() {
                title.line.note(&mut hints, Lang::title_skipped);
            }
        }
        draft.hints.splice(..0, hints);
        draft.notices.extend(notices);
        Ok(draft)
    }

    /// Returns the entries of `statement`, and keeps an error for each that is off the board.
    fn entries(
        &mut self,
        statement: &Statement,
        notation: Notation,
    ) -> Result<Vec<Entry>, FileError> {
        let entries = statement.entries(notation)?;
        let cause = match notation {
            Notation::Numbers => Lang::square_past_limit,
            _ => Lang::position_off_the_board,
        };
        for (_, span) in entries.iter().filter(|(square, _)| square.is_none()) {
            self.errors.push((statement.line.number, statement.quote(span.clone()).error(cause)));
        }
        if statement.has_doubtful_label {
            statement.line.note(&mut self.notices, Lang::label_skipped);
        }
        Ok(entries)
    }

    /// Reads the lines below the ends, or returns an error for the first that is not understood.
    fn read_jumps(
        &mut self,
        body: &[Statement<'a>],
        notation: Notation,
        is_sheet: bool,
    ) -> Result<(), FileError> {
        let mut lines = Vec::new();
        let mut kind = None;
        for statement in body {
            let (line, is_labelled) = (statement.line, statement.mentions_jumps());
            // A line without a label continues under the previous label.
            if is_labelled || statement.has(Word::Unknown) {
                kind = statement.kind();
            }
            let entries = self.entries(statement, notation)?;
            let is_odd = entries.len() % 2 == 1;
            let is_prose = entries.is_empty()
                && !line.text.contains([':', ']'])
                && statement.words.iter().all(|&word| word == Word::Unknown);
            if is_prose || (statement.has(Word::Unknown) && !is_labelled && is_odd) {
                return Err(line.error(Lang::not_a_square));
            }
            if statement.has(Word::Board) && !is_labelled && entries.len() == 2 {
                return Err(line.error(Lang::several_boards));
            }
            if !entries.is_empty() {
                let jumps = self.pair_up(statement, entries);
                lines.push(JumpLine { line, kind, is_labelled, jumps });
            }
        }

        self.refuse_second_board(&lines)?;
        if begins_with_counts(&lines) {
            lines.remove(0).line.note(&mut self.notices, Lang::read_as_counts);
        } else if !is_sheet && body.iter().all(|statement| statement.words.is_empty()) {
            set_kinds_by_line(&mut lines);
        }
        if let Some(unknown) = lines.iter().find(|line| line.kind.is_none()) {
            unknown.line.note(&mut self.notices, Lang::direction_decides);
        }
        for JumpLine { kind, jumps, .. } in lines {
            for (jump, text) in jumps {
                self.add_jump(Jump { kind: kind.unwrap_or(jump.kind), ..jump }, text);
            }
        }
        Ok(())
    }

    /// Takes the entries of a line two at a time, and keeps an error for one without a partner.
    fn pair_up(
        &mut self,
        statement: &Statement<'a>,
        mut entries: Vec<Entry>,
    ) -> Vec<(Jump, Line<'a>)> {
        // A bar or an empty cell inside a pair shows where a partner is missing.
        let is_broken = |pair: &[Entry]| {
            let [(_, first), (_, second)] = pair else { return true };
            let between = &statement.line.text[first.end..second.start];
            ["|", ",,", ";;", "\t\t"].iter().any(|bar| between.contains(bar))
        };
        match entries.chunks(2).position(is_broken) {
            Some(pair) if entries.len() % 2 == 1 => {
                if let (Some(square), span) = entries.remove(2 * pair) {
                    let error = statement.quote(span).error(|lang| lang.unpaired_square(square));
                    self.errors.push((statement.line.number, error));
                }
            }
            Some(_) => statement.line.note(&mut self.notices, Lang::read_in_pairs),
            None => {}
        }
        let mut jumps = Vec::new();
        for pair in entries.chunks(2) {
            if let [(Some(from), first), (Some(to), second)] = pair {
                jumps.push((by_direction(*from, *to), statement.quote(first.start..second.end)));
            }
        }
        jumps
    }

    /// Returns an error if a line, such as `1,64`, is the ends of a second board and not a ladder.
    fn refuse_second_board(&mut self, lines: &[JumpLine]) -> Result<(), FileError> {
        let first_snake = lines.iter().position(|line| line.has(JumpKind::Snake));
        let last_snake = lines.iter().rposition(|line| line.has(JumpKind::Snake));
        for (index, JumpLine { line, kind, is_labelled, jumps }) in lines.iter().enumerate() {
            let [(Jump { from, to, .. }, _)] = jumps[..] else { continue };
            if from > Square(1) || *is_labelled {
                continue;
            }
            let repeats_ends = (from, to) == (self.plan.start, self.plan.goal);
            let is_between_snakes =
                first_snake.is_some_and(|first| first < index) && last_snake > Some(index);
            let follows_blank_line = index > 0 && line.gap > lines[index - 1].line.gap;
            // A whole board has two lines of jumps.
            let follows_whole_board =
                index == 2 && (lines.len() == 5 || (lines.len() == 4 && lines[3].is_labelled));
            if repeats_ends || (is_between_snakes && (follows_blank_line || follows_whole_board)) {
                return Err(line.error(Lang::several_boards));
            }
            if kind.is_some() && (follows_blank_line || is_between_snakes) {
                line.note(&mut self.notices, Lang::read_as_a_ladder);
            }
        }
        Ok(())
    }

    /// Returns how many mistakes the user would have to fix. Two swapped lines count as one.
    fn mistakes(&self) -> usize {
        let repeats = if self.swapped_lines().is_some() { self.plan.jumps.len() - 1 } else { 0 };
        self.errors.len() + self.plan.faults().len() - repeats
    }

    /// Returns a notice if every snake goes up and every ladder goes down.
    fn swapped_lines(&self) -> Option<Notice> {
        let jumps = &self.plan.jumps;
        let other_kind = jumps.iter().position(|jump| jump.kind != jumps[0].kind)?;
        let is_backwards =
            |jump: &Jump| jump.from != jump.to && *jump != by_direction(jump.from, jump.to);
        let (first, second) = (self.jump_texts[0], self.jump_texts[other_kind]);
        let notice =
            Notice::new(first.file, |lang| lang.lines_look_swapped(first.number, second.number));
        jumps.iter().all(is_backwards).then_some(notice)
    }

    /// Returns an error unless the squares and the jumps obey the rules for boards.
    pub fn check(&self) -> Result<(), FileError> {
        if self.mistakes() == 0 { Ok(()) } else { Err(self.error(&self.plan.faults())) }
    }

    /// Returns an error that lists the earlier errors and `faults`, and then the hints.
    pub fn error(&self, faults: &[BoardFault]) -> FileError {
        const MAX_LISTED: usize = 200;
        let mut errors = self.errors.clone();
        for fault in faults.iter().take(MAX_LISTED) {
            let cause = self.cause_of(fault);
            errors.push((cause.number, cause.error(|lang| fault.text(lang))));
        }
        errors.sort_by_key(|&(number, _)| number);
        errors.truncate(MAX_LISTED);
        let unlisted = self.errors.len() + faults.len() - errors.len();
        let more = Notice::new(self.first_line.file, |lang| lang.more_faults(unlisted));
        let mut hints = if unlisted > 0 { vec![more] } else { Vec::new() };
        hints.extend(self.hints.clone());
        hints.extend(self.swapped_lines());
        FileError::from_message(|lang| {
            let errors = errors.iter().map(|(_, error)| error.text(lang));
            errors.chain(hints.iter().map(|hint| hint.text(lang))).collect::<Vec<_>>().join("\n")
        })
    }

    /// Returns the text of the jump that caused `fault`, or else the first line.
    fn cause_of(&self, fault: &BoardFault) -> Line<'a> {
        let mut jumps = self.plan.jumps.iter().zip(&self.jump_texts);
        let found = match fault {
            BoardFault::WrongWay(wrong)
            | BoardFault::FromStart(wrong)
            | BoardFault::FromGoal(wrong)
            | BoardFault::Outside(wrong) => jumps.find(|&(jump, _)| jump == wrong),
            BoardFault::SameSquare(_, second) => jumps.rfind(|&(jump, _)| jump == second),
            BoardFault::Loop(chain) => jumps.rfind(|(jump, _)| chain.contains(jump)),
            // The first of the snakes that block the way out of the trap.
            BoardFault::Trap(squares) => jumps
                .filter(|(jump, _)| {
                    jump.kind == JumpKind::Snake && squares.last() < Some(&jump.from)
                })
                .min_by_key(|(jump, _)| jump.from),
            _ => None,
        };
        found.map_or(self.first_line, |(_, &text)| text)
    }
}

/// Returns `true` for `Start: 1` or `Inicio,Fin`, whose words can only be about the ends.
fn is_about_ends(line: &Statement) -> bool {
    line.junk.is_none() && line.words.iter().all(|word| matches!(word, Word::Ends | Word::Filler))
}

/// Returns `true` if `line` says that its squares are jumps, and so cannot be the ends.
fn labels_jumps(line: &Statement) -> bool {
    line.kind().is_some() && !line.has(Word::Board)
}

/// Returns `true` if `line` is a title, given that all the lines above it are titles.
fn is_title(line: &Statement, next: Option<&Statement>) -> bool {
    if line.words.is_empty() && line.junk.is_none() {
        return false;
    }
    let below = next.filter(|next| !labels_jumps(next)).and_then(Statement::squares);
    match (line.squares().as_deref(), below.as_deref()) {
        // With `Tablero de 0 a 100` above `1,100`, the real ends are on the second line.
        (Some(&[start, goal]), Some(&[start_below @ Square(0 | 1), goal_below])) => {
            let is_labelled = line.has(Word::Ends) || labels_jumps(line);
            !is_labelled && (start_below <= start || goal_below >= goal)
        }
        (Some([_, _]), _) => !is_about_ends(line) && next.and_then(single_count).is_some(),
        // `Start: 1` and `End: 64` may have a line each.
        (Some([_]), _) if is_about_ends(line) => false,
        (_, Some([Square(0 | 1), _])) => true,
        // `1,64,note` is not a title, but a first line with a mistake in it.
        _ if !line.numbers.is_empty() && (line.words.is_empty() || line.has(Word::Ends)) => false,
        _ => !labels_jumps(line) || line.has(Word::Unknown),
    }
}

/// Reads the usual form. Positions are `<column,row>` only if that gives fewer mistakes.
fn read_in_best_notation<'a>(
    lines: &[Statement<'a>],
    has_header: bool,
) -> Result<Option<Draft<'a>>, FileError> {
    let notation = lines[0].notation();
    let usual = read_listed(lines, notation, has_header)?;
    if notation == Notation::RowFirst
        && let Ok(Some(mut other)) = read_listed(lines, Notation::ColumnFirst, has_header)
        && other.mistakes() < usual.as_ref().map_or(1, Draft::mistakes)
    {
        other.hints.push(Notice::new(lines[0].line.file, Lang::read_column_first));
        return Ok(Some(other));
    }
    Ok(usual)
}

/// Reads the usual form: the start and the final square, and then lines of jumps.
///
/// Returns `Ok(None)` if the first line does not seem to have the start and the final square.
fn read_listed<'a>(
    lines: &[Statement<'a>],
    notation: Notation,
    has_header: bool,
) -> Result<Option<Draft<'a>>, FileError> {
    let (first, mut body) = (&lines[0], &lines[1..]);
    let mut draft = Draft::new(Square(0), Square::MAX, first.line);
    let mut ends = draft.entries(first, notation).unwrap_or_default();
    if ends.len() == 1
        && !first.words.is_empty()
        && let Some(second) = body.split_off_first()
    {
        ends.extend(draft.entries(second, notation).unwrap_or_default());
    }
    let [(start, _), (goal, _)] = ends[..] else { return Ok(None) };
    if labels_jumps(first) {
        return Ok(None);
    }
    // If an end is off the board, the jumps can still be checked against each other.
    let (start, goal) = (start.unwrap_or(Square(0)), goal.unwrap_or(Square::MAX));
    draft.plan = BoardPlan { start, goal, jumps: Vec::new() };
    // In a spreadsheet such as `Inicio,1,Fin,64`, the order of the rows does not give their kind.
    let after_word = first.line.text.trim_start_matches(|c: char| c.is_alphabetic() || c == '"');
    let is_sheet = first.has(Word::Ends) && after_word.starts_with([',', ';', '\t']);
    let outcome = draft.read_jumps(body, notation, is_sheet);

    // Two bare numbers may instead be the first of a list of jumps, or another program's header.
    if !has_header && !first.has(Word::Ends) {
        let jumps = &draft.plan.jumps;
        let beyond = jumps.iter().filter(|jump| jump.from.max(jump.to) > start.max(goal)).count();
        let does_not_fit = outcome.is_err() || beyond > 0 || (goal < start && !jumps.is_empty());
        let most_do_not_fit = beyond > 1 && beyond * 2 > jumps.len();
        if most_do_not_fit || (start.min(goal) > Square(1) && does_not_fit) {
            return Ok(None);
        }
        // A file in the exercise's own syntax is trusted if it has all three lines.
        let has_both_kinds = jumps.iter().any(|jump| jump.kind != jumps[0].kind);
        let is_trusted =
            !first.words.is_empty() || (notation != Notation::Numbers && has_both_kinds);
        if start > Square(1) && !is_trusted {
            first.line.note(&mut draft.notices, Lang::read_as_the_ends);
        }
    }
    outcome.map(|()| Some(draft))
}

/// Applies the exercise's layout: line 2 has the snakes and line 3 the ladders. Either may be blank.
fn set_kinds_by_line(lines: &mut [JumpLine]) {
    use JumpKind::{Ladder, Snake};
    match lines {
        [snakes, ladders] => {
            snakes.kind = Some(Snake);
            ladders.kind = Some(Ladder);
        }
        [only] if only.line.gap == 0 && !only.has(Ladder) => only.kind = Some(Snake),
        [only] if only.line.gap > 0 && !only.has(Snake) => only.kind = Some(Ladder),
        _ => {}
    }
}

/// Returns `true` if the first of three lines only says how many jumps the other two have.
fn begins_with_counts(lines: &[JumpLine]) -> bool {
    let [counts, second, third] = lines else { return false };
    let [(Jump { from, to, .. }, _)] = counts.jumps[..] else { return false };
    let stated = (usize::from(from.0), usize::from(to.0));
    let (second, third) = (second.jumps.len(), third.jumps.len());
    !counts.is_labelled && (stated == (second, third) || stated == (third, second))
}

/// Returns the error for a file whose first line does not have the start and the final square.
///
/// A plain list of jumps needs only one more line. But in another program's format, that line would
/// turn a header into a false ladder. So the advice is tested before it is given.
fn explain_first_line(titles: &[Statement], lines: &[Statement]) -> FileError {
    // A title with a number, such as `ROWS=4`, may be part of another program's header.
    if let Some(title) = titles.iter().find(|title| !title.numbers.is_empty()) {
        return title.line.error(Lang::not_the_ends);
    }
    let (first, notation) = (&lines[0], lines[0].notation());
    let suggestions: &[_] = match notation {
        Notation::Numbers => &[("1,100", 1, 100), ("0,100", 0, 100)],
        _ => &[("<7,0>,<0,0>", 1, 64)],
    };
    for &(ends, start, goal) in suggestions {
        let mut draft = Draft::new(Square(start), Square(goal), first.line);
        let is_valid = draft.read_jumps(lines, notation, false).is_ok() && draft.mistakes() == 0;
        if is_valid && !draft.plan.jumps.is_empty() && are_written_alike(lines) {
            return first.line.error(|lang| lang.ends_missing(ends));
        }
    }
    // Only a board begins with a position, or with square 0 or 1.
    let squares = first.squares().filter(|_| first.words.is_empty()).unwrap_or_default();
    let is_board = notation != Notation::Numbers || matches!(squares[..], [Square(0 | 1), ..]);
    if is_board && squares.len() % 2 == 1 {
        return first.line.error(|lang| lang.odd_count_of_ends(squares.len()));
    }
    first.line.error(Lang::not_the_ends)
}

/// Returns `true` if the first of `lines` is written like the jumps below it, and not as a header.
fn are_written_alike(lines: &[Statement]) -> bool {
    let first_sign =
        |line: &Statement| line.line.text.chars().find(|&c| !c.is_numeric() && c != ' ');
    let stands_apart = match lines {
        [first, second, third, ..] => {
            let counts = [first, second, third].map(|line| line.numbers.len());
            second.line.gap > third.line.gap || (counts[0] != counts[1] && counts[1] == counts[2])
        }
        _ => false,
    };
    let have_same_sign = lines.iter().all(|line| first_sign(line) == first_sign(&lines[0]));
    !lines[0].has(Word::Ends) && (lines[0].kind().is_some() || (have_same_sign && !stands_apart))
}

/// Returns the numbers on a line that has nothing else.
fn counts(line: &Statement) -> Option<Vec<usize>> {
    if !line.words.is_empty() || line.junk.is_some() {
        return None;
    }
    line.numbers.iter().map(|&(number, _)| number.try_into().ok()).collect()
}

fn single_count(line: &Statement) -> Option<usize> {
    match counts(line)?[..] {
        [count] => Some(count),
        _ => None,
    }
}

/// Reads the form of interview exercises and online judges: a count and that many jumps, twice, and
/// perhaps the players. It does not give the start or the final square.
fn read_counted<'a>(lines: &[Statement<'a>]) -> Result<Draft<'a>, FileError> {
    let first = lines[0].line;
    let are_players = |rest: &[Statement]| rest.iter().filter_map(counts).all(|all| all.len() < 2);
    // An online judge first gives the number of boards, and its squares begin at 1.
    let (mut draft, players) =
        match (read_two_groups(lines, Square(0)), read_two_groups(&lines[1..], Square(1))) {
            (Some((draft, rest)), _) if are_players(rest) => (draft, rest),
            (_, Some((_, rest))) if !are_players(rest) => {
                return Err(first.error(Lang::several_boards));
            }
            (_, Some(judged)) if single_count(&lines[0]) == Some(1) => judged,
            _ => return Err(first.error(Lang::counts_do_not_fit)),
        };
    let BoardPlan { start, goal, .. } = draft.plan;
    draft.hints.push(Notice::new(first.file, |lang| lang.counted_board(start, goal)));
    if let Some(players) = players.first() {
        players.line.note(&mut draft.notices, Lang::players_skipped);
    }
    Ok(draft)
}

/// Reads two counted groups of jumps, and returns them with the lines that follow.
fn read_two_groups<'a, 'b>(
    mut lines: &'b [Statement<'a>],
    start: Square,
) -> Option<(Draft<'a>, &'b [Statement<'a>])> {
    let heading = lines.split_off_first()?;
    let mut draft = Draft::new(start, Square(100), heading.line);
    // Both counts may share the first line.
    let heading_counts = counts(heading).filter(|counts| counts.len() <= 2)?;
    for group in 0..2 {
        let mut missing = match heading_counts.get(group) {
            Some(&count) => count,
            None => single_count(lines.split_off_first()?)?,
        };
        // Either kind may come first, so the first jump of a group sets its kind.
        let mut kind = None;
        while missing > 0 {
            let next = lines.split_off_first()?;
            let squares = next.squares()?;
            let (pairs, []) = squares.as_chunks() else { return None };
            missing = missing.checked_sub(pairs.len())?;
            for &[from, to] in pairs {
                let kind = *kind.get_or_insert(by_direction(from, to).kind);
                draft.add_jump(Jump { kind, from, to }, next.line);
            }
        }
    }
    Some((draft, lines))
}
