//! The contrast between two of the terminal's 256 colours, as the Web Content Accessibility
//! Guidelines (WCAG) define it.

/// The least contrast that text should have.
pub const MIN_CONTRAST: f64 = 4.5;

/// Returns WCAG's relative luminance of one of the terminal's 256 colours.
fn luminance(colour: u8) -> f64 {
    assert!(colour >= 16, "colour {colour} depends on the terminal's theme");
    let channels = if colour >= 232 {
        [8 + 10 * (colour - 232); 3]
    } else {
        let index = usize::from(colour - 16);
        [index / 36, index / 6 % 6, index % 6].map(|level| [0, 95, 135, 175, 215, 255][level])
    };
    let [red, green, blue] = channels.map(|channel| {
        let value = f64::from(channel) / 255.0;
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

pub fn contrast(first: u8, second: u8) -> f64 {
    let ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    ratio.max(1.0 / ratio)
}
