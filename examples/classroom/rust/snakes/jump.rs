//! In Java: `Salto`.

/// The numbers of two squares: the ends of a snake, of a ladder or of the whole path.
#[derive(Clone, Copy)]
pub struct Jump {
    pub from: usize,
    pub to: usize,
}
