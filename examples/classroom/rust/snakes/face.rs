//! In Java: `Cara`.

/// A face of the die.
#[derive(Clone, Copy)]
pub struct Face {
    pips: usize,
}

impl Face {
    pub fn new(pips: usize) -> Result<Self, String> {
        if !(1..=6).contains(&pips) {
            return Err(format!("Un dado no tiene la cara {pips}."));
        }
        Ok(Self { pips })
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(pips) => Self::new(pips),
            Err(_) => Err(format!("'{text}' no es un número.")),
        }
    }

    pub fn pips(self) -> usize {
        self.pips
    }

    pub fn is_six(self) -> bool {
        self.pips == 6
    }
}
