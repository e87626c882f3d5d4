//! The `ludoteca` program.

fn main() {}
