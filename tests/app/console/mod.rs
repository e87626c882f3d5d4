//! The full-screen view, played in a real pseudo-terminal.

#![cfg(unix)]

mod choosing;
mod contrast;
mod drawing;
mod hand;
mod input;
mod memory;
mod menus;
mod mines;
mod other_program;
mod paging;
mod pty;
mod records;
mod repeats;
mod restoring;
mod review;
mod snakes;
mod training;
mod wcag;
mod wrapper;

/// The clock is the one thing that differs between runs.
const CLOCKS: [(&str, &str); 3] = [
    (r"\d\d:\d\d( *\n)", "mm:ss$1"),
    (r"(Time|Tiempo): \d+[.,]\d\d s", "$1: N s"),
    (r"3BV/s: \S+", "3BV/s: N."),
];

/// Locks a picture of the screen.
#[macro_export]
macro_rules! assert_screen {
    ($name:expr, $picture:expr) => {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            let picture = $crate::common::mask(&$picture, &$crate::console::CLOCKS);
            insta::assert_snapshot!($name.to_string(), picture)
        })
    };
}
