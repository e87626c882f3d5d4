//! The characters that are never taken as they come, in a name, a file or a typed line.

/// Whether `c` could command a terminal, break a line, or turn the text after it around.
pub(crate) fn is_dangerous(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether `c` shows nothing and means nothing. Pasting text and joining files bring these along.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
}
