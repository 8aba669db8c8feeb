//! Letters made of pixels.

/// A pixel font. Its text has a line for each letter: the letter itself, and then its rows of
/// pixels with a space before each.
#[derive(Clone, Copy, Debug)]
pub struct Font(&'static str);

impl Font {
    /// Capitals and digits, five pixels high.
    pub const LETTERS: Self = Self(include_str!("../../../assets/art/letters.txt"));

    /// The ranks of playing cards, in bold and seven pixels high.
    pub const RANKS: Self = Self(include_str!("../../../assets/art/ranks.txt"));

    /// The rows of pixels of one line of text. `None` if the font lacks one of its letters.
    pub fn rows(self, text: &str) -> Option<Vec<String>> {
        let mut rows: Vec<String> = Vec::new();
        for letter in text.to_ascii_uppercase().chars() {
            let shape = self.0.lines().find_map(|line| line.strip_prefix(letter))?;
            for (index, pixels) in shape.split_whitespace().enumerate() {
                match rows.get_mut(index) {
                    Some(row) => *row += &format!(".{pixels}"),
                    None => rows.push(pixels.into()),
                }
            }
        }
        Some(rows)
    }
}
