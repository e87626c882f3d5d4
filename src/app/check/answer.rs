//! Reading a program's answer: the lines of its output that begin with `@`.

/// Returns the lines that begin with `@`, without the `@` and with one space between their words.
pub(super) fn answer_lines(output: &str) -> Vec<String> {
    output
        .trim_start_matches('\u{feff}')
        .lines()
        .filter_map(|line| line.strip_prefix('@'))
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect()
}
