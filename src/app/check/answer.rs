//! Reading a program's answer: the lines of its output that begin with `@`.

use anstream::adapter::strip_str;

/// Returns the lines that begin with `@`, without the `@` and with one space between their words.
pub(super) fn answer_lines(output: &str) -> Vec<String> {
    let mut answer = Vec::new();
    for line in output.lines().filter(|line| line.contains('@')) {
        if let Some(text) = visible_text(line).strip_prefix('@') {
            answer.push(text.split_whitespace().collect::<Vec<_>>().join(" "));
        }
    }
    answer
}

/// Returns the first line that seems to have an answer after other text, as in `Roll: @ Ana 4`.
/// That happens when a program prints a prompt with no line break.
pub(super) fn line_with_prompt(output: &str) -> Option<String> {
    let lines = output.lines().filter(|line| line.contains('@') && !line.starts_with('@'));
    lines.map(visible_text).find(|line| {
        let Some((prompt, answer)) = line.split_once('@') else { return false };
        // An e-mail address or a drawing may have an `@` too.
        let has_only_words = answer.chars().all(|it| it.is_ascii_alphanumeric() || it == ' ');
        !prompt.is_empty() && answer.contains(' ') && has_only_words
    })
}

/// Returns `line` without its indentation, and without the codes that set a colour or clear the
/// screen.
fn visible_text(line: &str) -> String {
    let text = strip_str(line).to_string();
    text.trim_start_matches('\u{feff}').trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_a_cleared_screen_and_indentation_are_ignored() {
        for line in [
            "\u{feff}@ Ana 4",
            " \t @Ana   4 \r",
            "\x1b[1;32m@ Ana\x1b[0m \x1b[38;5;9m4\x1b[m",
            "\x1b[H\x1b[2J\x1b[3J  @ Ana 4",
            "\x1bc@ Ana 4",
            "\x0c@ Ana 4",
            "\x1b]0;an unfinished title\n@ Ana 4",
        ] {
            assert_eq!(answer_lines(line), ["Ana 4"], "{line:?}");
            assert_eq!(line_with_prompt(line), None, "{line:?}");
        }
    }

    #[test]
    fn a_prompt_before_an_answer_is_noticed_and_other_uses_of_the_sign_are_not() {
        for line in ["Pulsa Enter...@ Ana 4", "Jugada: @ X 1 O", "> @ won"] {
            assert_eq!(line_with_prompt(&format!("Hola\n{line}\n")).as_deref(), Some(line));
            assert!(answer_lines(line).is_empty());
        }
        assert_eq!(line_with_prompt("By ana@uni.es\nana@clase\n| 7 @ | 8 |\nToken: @\n"), None);
    }
}
