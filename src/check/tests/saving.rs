//! The ways in which a program's output reaches a marker.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Saving {
    Clean,
    Notepad,
    PowerShell,
    WithCursorCodes,
    WithStrayBytes,
    Shouted,
    FromADocument,
    JoinedBySpaces,
    RunTogether,
}

impl Saving {
    pub const KEEPING_THE_LINES: [Self; 7] = [
        Self::Clean,
        Self::Notepad,
        Self::PowerShell,
        Self::WithCursorCodes,
        Self::WithStrayBytes,
        Self::Shouted,
        Self::FromADocument,
    ];
    pub const LOSING_THE_LINES: [Self; 2] = [Self::JoinedBySpaces, Self::RunTogether];

    pub fn of(self, text: &str) -> Vec<u8> {
        match self {
            Self::Clean => text.into(),
            Self::Notepad => format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
            Self::PowerShell => format!("\u{feff}{}", text.replace('\n', "\r\n"))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
            Self::WithCursorCodes => text.replace('\n', "\x1b[K\n\x1b[?25l\x1b[1;1H").into(),
            Self::WithStrayBytes => text
                .split('\n')
                .map(str::as_bytes)
                .collect::<Vec<_>>()
                .join(&b"\xe7\n\xff"[..]),
            Self::Shouted => text
                .to_ascii_uppercase()
                .replace("[0;31M", "[0;31m")
                .replace("[0M", "[0m")
                .into(),
            Self::FromADocument => text
                .replace('-', "–")
                .replace("...", "…")
                .replace('\'', "’")
                .replace("  ", "\u{a0} ")
                .into(),
            Self::JoinedBySpaces => text.replace('\n', " ").into(),
            Self::RunTogether => text.replace('\n', "").into(),
        }
    }
}
