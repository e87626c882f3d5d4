//! Reading just enough of a Java file to know its package, its classes and its `main` method.

use super::sources::Outline;

/// Returns the outline of the Java file with this `stem` and `text`.
pub(super) fn outline(stem: &str, text: &str) -> Outline {
    let tokens = tokens(text);
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let mut outline = Outline::default();
    // For each brace that is open, the name of its class, or `None` for any other block.
    let mut blocks: Vec<Option<&str>> = Vec::new();
    let mut next_class = None;
    for index in 0..words.len() {
        if let Some(name) = declared_class(&words[index..]) {
            next_class = Some(name);
            if blocks.is_empty() {
                outline.declares.insert(name.to_owned());
            }
        }
        match &words[index..] {
            ["package", rest @ ..] => {
                outline.package = rest.iter().copied().take_while(|&word| word != ";").collect();
            }
            ["{", ..] => blocks.push(next_class.take()),
            ["}", ..] => {
                blocks.pop();
            }
            ["void", "main", "(", ..] if outline.main.is_none() => {
                let classes: Vec<&str> = blocks.iter().flatten().copied().collect();
                // Since Java 25, a method outside any class is in a class named after the file.
                let class = if classes.is_empty() { stem.to_owned() } else { classes.join("$") };
                outline.main = match outline.package.as_str() {
                    "" => Some(class),
                    package => Some(format!("{package}.{class}")),
                };
            }
            _ => {}
        }
    }
    // A file that is too broken to declare a class is still compiled, so that its errors are shown.
    if outline.declares.is_empty() {
        outline.declares.insert(stem.to_owned());
    }
    outline.mentions = words.into_iter().map(String::from).collect();
    outline
}

/// Returns the name of the first public class in `text`, and the text with no other public class.
///
/// `java Main.java` accepts several public classes in a file of any name. The compiler accepts only
/// one, in a file that is named after it.
pub(super) fn with_one_public_class(text: &str) -> (Option<&str>, String) {
    let tokens = tokens(text);
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let mut first_class = None;
    let mut changed = text.to_owned();
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "{" => depth += 1,
            "}" => depth -= 1,
            "public" if depth == 0 && first_class.is_some() => {
                changed.replace_range(token.start..token.start + "public".len(), "      ");
            }
            "public" if depth == 0 => {
                let mut header = (index..words.len()).take_while(|&next| words[next] != "{");
                first_class = header.find_map(|next| declared_class(&words[next..]));
            }
            _ => {}
        }
    }
    (first_class, changed)
}

/// Returns the name of the class, interface, enum or record whose declaration `words` begin with.
fn declared_class<'a>(words: &[&'a str]) -> Option<&'a str> {
    match words {
        ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..] => {
            // In `Main.class.getName()`, what follows `class` is no name.
            name.starts_with(is_word_char).then_some(*name)
        }
        _ => None,
    }
}

/// A word or a punctuation mark.
struct Token<'a> {
    /// The index of its first byte in the file.
    start: usize,
    text: &'a str,
}

/// Splits `text` into tokens, and leaves out spaces, comments and quoted text.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        if let Some(after) = skip_comment_or_literal(rest) {
            rest = after;
            continue;
        }
        let length = if is_word_char(first) {
            rest.find(|c| !is_word_char(c)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        if !first.is_whitespace() {
            tokens.push(Token { start: text.len() - rest.len(), text: &rest[..length] });
        }
        rest = &rest[length..];
    }
    tokens
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// If `text` begins with a comment or a literal in quotes, returns the text that follows it.
fn skip_comment_or_literal(text: &str) -> Option<&str> {
    for (opening, closing) in [("//", "\n"), ("/*", "*/")] {
        if let Some(comment) = text.strip_prefix(opening) {
            return Some(comment.split_once(closing).map_or("", |(_, after)| after));
        }
    }
    let quote = ["\"\"\"", "\"", "'"].into_iter().find(|quote| text.starts_with(quote))?;
    let mut chars = text[quote.len()..].chars();
    while !chars.as_str().starts_with(quote) {
        // Only a text block may have several lines, so any other literal ends with its line.
        match chars.next() {
            Some('\\') => {
                chars.next();
            }
            Some('\n') if quote.len() == 1 => return Some(chars.as_str()),
            Some(_) => {}
            None => return Some(""),
        }
    }
    chars.as_str().strip_prefix(quote)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_found_however_it_is_declared() {
        for (text, main) in [
            ("class A {} class B { static public void main (String... a) {} }", Some("B")),
            (
                "/* package x; */ package es . uni; enum Año { X; void main() {} }",
                Some("es.uni.Año"),
            ),
            ("class A { static class B { void main(String[] a) {} } }", Some("A$B")),
            ("record A<T>(T t) { Object c = A.class; void main() {} }", Some("A")),
            (r#"class A { char c = '"', d = '}'; String s = "\"}"; void main() {} }"#, Some("A")),
            ("void main() {}", Some("File")),
            ("class A { // void main() {}\n String s = \"\"\"\n void main(\"\"\"; }", None),
            ("}}} class \" '\\", None),
        ] {
            assert_eq!(outline("File", text).main.as_deref(), main, "{text}");
        }
    }

    #[test]
    fn only_the_first_public_class_stays_public() {
        let text = "class Ñ {} public final class A { public int n; } public enum B {}";
        let changed = "class Ñ {} public final class A { public int n; }        enum B {}";
        assert_eq!(with_one_public_class(text), (Some("A"), changed.to_owned()));
    }
}
