//! The exact odds of Snakes and Ladders, and the designer of boards.

#![allow(clippy::unwrap_used)]

mod figures;
mod support;
