//! The check for `e3_errors.rs`.

#[cfg_attr(not(feature = "solutions"), path = "../e3_errors.rs")]
#[cfg_attr(feature = "solutions", path = "../../solutions/e3_errors.rs")]
mod answer;

use answer::{JumpError, parse_jump, parse_jumps};
use ludoteca::snakes::Jump;

#[test]
fn good_jumps_are_still_read() {
    assert_eq!(parse_jumps("31-3|8 - 39"), Ok(vec![Jump::snake(31, 3), Jump::ladder(8, 39)]));
}

#[test]
fn a_jump_needs_a_dash() {
    assert_eq!(parse_jump("31 3"), Err(JumpError::NoDash));
}

#[test]
fn a_bad_number_is_quoted_without_its_spaces() {
    assert_eq!(parse_jump("3l-3"), Err(JumpError::NotANumber("3l".to_owned())));
    assert_eq!(parse_jump("8 - 99999"), Err(JumpError::NotANumber("99999".to_owned())));
}

#[test]
fn a_jump_must_go_somewhere() {
    assert_eq!(parse_jump("7-7"), Err(JumpError::GoesNowhere(7)));
}

#[test]
fn a_line_fails_with_its_first_error() {
    assert_eq!(parse_jumps("31-3|7-7|oops"), Err(JumpError::GoesNowhere(7)));
}
