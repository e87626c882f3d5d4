//! What a player may be called.

use ludoteca::{Name, NameError};
use proptest::prelude::*;

use crate::support::seeded;

fn name(text: &str) -> Result<Name, NameError> {
    text.parse()
}

#[test]
fn case_spacing_and_the_encoding_of_accents_make_no_other_player() {
    for (a, b) in [("Ana", " ANA "), ("José", "jose\u{301}"), ("A B", "a  b"), ("Groß", "GROSS")]
    {
        assert_eq!(name(a).unwrap(), name(b).unwrap());
    }
    assert_ne!(name("Peña"), name("Pena"));
}

#[test]
fn what_cannot_be_seen_makes_no_name_and_no_other_player() {
    for blank in "\u{200D}\u{2060}\u{FE0F}\u{3164}\u{200C}\u{34F}\u{2800}\u{E0041}".chars() {
        assert_eq!(name(&format!("{blank} {blank}")), Err(NameError::Empty), "{blank:?}");
        for text in [format!("Jo{blank}sé"), format!("Jose{blank}\u{301}"), format!("José {blank}")]
        {
            assert_eq!(name(&text), name("José"), "{text:?}");
        }
    }
    assert_eq!(name("\u{301}"), Err(NameError::Empty));
}

#[test]
fn an_emoji_keeps_its_joiner() {
    assert_eq!(name("👩\u{200D}💻").unwrap().as_str(), "👩\u{200D}💻");
}

#[test]
fn a_name_keeps_its_spelling_with_tidy_spaces() {
    assert_eq!(name("  maría   JOSÉ\r\n").unwrap().as_str(), "maría JOSÉ");
}

#[test]
fn a_name_has_from_1_to_40_characters_however_many_bytes() {
    assert_eq!(name(" \t"), Err(NameError::Empty));
    assert!(name(&"e\u{301}".repeat(40)).is_ok());
    assert_eq!(name(&"a".repeat(41)), Err(NameError::TooLong));
}

#[test]
fn a_name_cannot_command_a_terminal_or_break_a_line() {
    for text in ["\u{1b}[2J", "a\nb", "a\0", "a\u{9b}", "a\u{202e}b"] {
        assert_eq!(name(text), Err(NameError::Control), "{text:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    /// Otherwise a name could be saved in the ranking, and then count as damage.
    #[test]
    fn a_name_read_back_from_its_text_is_spelled_the_same(text in "\\PC{1,12}") {
        prop_assume!(name(&text).is_ok());
        let spelled = name(&text).unwrap().to_string();
        prop_assert_eq!(name(&spelled).unwrap().to_string(), spelled);
    }
}
