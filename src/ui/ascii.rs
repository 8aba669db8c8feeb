//! What stands in for each symbol on a terminal that has only ASCII.

/// A longer sequence comes before its parts.
const WORDS: [(&str, &str); 9] = [
    ("↑↓←→", "arrows"),
    ("↑↓", "up/down"),
    ("←→", "left/right"),
    ("↑", "up"),
    ("↓", "down"),
    ("←", "left"),
    ("→", "right"),
    ("±", "+/-"),
    ("…", "..."),
];

pub fn spell(text: &str) -> String {
    WORDS.iter().fold(text.to_owned(), |text, (symbol, word)| {
        text.replace(symbol, word)
    })
}

/// `None` for what only the user can have typed.
pub fn stand_in(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '╌' | '·' | '–' => '-',
        '━' | '═' | '■' => '=',
        '│' | '║' | '╋' => '|',
        '├' => '[',
        '┤' => ']',
        '╎' | '░' | '▒' => ':',
        '└' | '╭' | '╮' | '╰' | '╯' | '╔' | '╗' | '╚' | '╝' => '+',
        '┃' | '┏' | '┓' | '┗' | '┛' | '█' | '▇' | '▆' | '▉' | '▪' | '▚' => {
            '#'
        }
        '▅' | '▄' | '●' | '▫' => 'o',
        '▃' | '▂' | '▁' | '•' => '.',
        '▲' => '^',
        '★' | '◆' => '*',
        '┿' => '+',
        '▶' | '›' => '>',
        '‹' => '<',
        '×' => 'x',
        '…' => '~',
        '♣' => 'C',
        '♦' => 'D',
        '♥' => 'H',
        '♠' => 'S',
        _ => return None,
    })
}
