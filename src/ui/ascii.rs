//! What stands in for each symbol on a terminal that has only ASCII.

/// The symbols that are spelt as words. A longer sequence comes before its parts, so that it is
/// replaced first.
const WORDS: [(&str, &str); 10] = [
    ("↑↓←→", "arrows"),
    ("↑↓", "up/down"),
    ("←→", "left/right"),
    ("↑", "up"),
    ("↓", "down"),
    ("←", "left"),
    ("→", "right"),
    ("±", "+/-"),
    ("χ²", "chi2"),
    ("…", "..."),
];

pub fn spell(text: &str) -> String {
    WORDS.iter().fold(text.to_owned(), |text, (symbol, word)| {
        text.replace(symbol, word)
    })
}

/// The ASCII character to draw in place of `symbol`. `None` for one that railbird never draws
/// itself.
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
        '▼' => 'v',
        '★' | '◆' => '*',
        '┿' | '┼' => '+',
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
