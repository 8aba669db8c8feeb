//! The name of a match's caller, or of a side in a game.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::games::Player;
use crate::text::{self, BadItem};

pub const MOST_CALLERS: usize = 4;
pub const NAME_COLUMNS: usize = 12;

/// The most characters in a name. It leaves room for accents and other marks that take no column.
pub const NAME_CHARACTERS: usize = 4 * NAME_COLUMNS;

/// The caller who always calls the true odds.
pub const THE_BIRD: &str = "the bird";

/// The characters that separate names. East Asian keyboards type the last two for a comma.
pub(super) const COMMAS: [char; 3] = [',', '，', '、'];

/// A name that is safe to show in a terminal, and short enough to fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The name of a caller who has not given one.
    pub fn you() -> Self {
        Self("you".into())
    }

    /// The name of a side that has not been given one.
    pub fn of(player: Player) -> Self {
        Self(player.to_string())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Reads the name of one more caller, besides the `others`.
    pub fn read(text: &str, others: &[Self]) -> Result<Self, BadItem> {
        let spaced = text.replace(|c: char| c.is_whitespace() && text::is_printable(c), " ");
        let name = spaced.trim();
        let refuse = |problem: &str| Err(BadItem::new(name, problem));
        let is_same = |other: &str| other.to_lowercase() == name.to_lowercase();
        if !name.chars().all(text::is_printable) {
            return refuse("is not plain text");
        }
        if name.contains(COMMAS) {
            return refuse("has a comma, which separates one name from the next");
        }
        if name.width() == 0 {
            return refuse("is an empty name: everyone needs one");
        }
        if others.len() >= MOST_CALLERS {
            return refuse("would be a fifth caller: a match has at most four");
        }
        if name.width() > NAME_COLUMNS || name.chars().count() > NAME_CHARACTERS {
            return refuse(&format!(
                "is too long: a name has at most {NAME_COLUMNS} columns"
            ));
        }
        if is_same(THE_BIRD) {
            return refuse("is taken: the bird plays too");
        }
        if others.iter().any(|other| is_same(other.as_str())) {
            return refuse("is there twice: everyone needs their own name");
        }
        Ok(Self(name.into()))
    }

    /// Reads a list of names with commas between them.
    pub fn read_list(list: &str) -> Result<Vec<Self>, BadItem> {
        let mut names = Vec::new();
        for text in list.split(COMMAS) {
            names.push(Self::read(text, &names)?);
        }
        Ok(names)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_up_to_twelve_columns_of_any_script() {
        let names = Name::read_list(" Zoë ,漢字漢字漢字,علی\u{200c}رضا,Twelve chars").unwrap();
        assert_eq!(
            names
                .iter()
                .map(|name| name.as_str().width())
                .collect::<Vec<_>>(),
            [3, 12, 6, 12]
        );
        let refusals = [
            ("a,,b", "empty"),
            ("\u{301}", "empty"),
            ("Zoë,ZOË", "twice"),
            ("The Bird", "taken"),
            ("a,b,c,d,e", "fifth"),
            ("漢字漢字漢字x", "12 columns"),
            ("\x1b[2J", "plain text"),
        ];
        for (list, cause) in refusals {
            assert!(
                Name::read_list(list)
                    .unwrap_err()
                    .to_string()
                    .contains(cause),
                "{list}"
            );
        }
    }
}
