//! Builds the C programs in `tests/programs`, and has railbird mark them.

use std::path::PathBuf;
use std::process::Command;
use std::thread;

use serde_json::Value;

use crate::{Ran, finish, folder, railbird};

/// One of the programs, built in a folder of its own.
pub struct Program(pub PathBuf);

impl Program {
    /// `switches` has semicolons between macros and options of the compiler.
    pub fn built(game: &str, switches: &str) -> Self {
        let name: String = switches
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .collect();
        let home = folder(&format!("{game}-{name}"), &[("notes", b"")]);
        let mut compiler = Command::new("cc");
        compiler
            .args(["-w", "-pthread", &format!("tests/programs/{game}.c"), "-o"])
            .arg(home.join("game"));
        for switch in switches.split(';').filter(|switch| !switch.is_empty()) {
            compiler.arg(if switch.starts_with('-') {
                switch.into()
            } else {
                format!("-D{switch}")
            });
        }
        let built = crate::finish(&mut compiler);
        assert_eq!(built.status, Some(0), "{}", built.stderr);
        Self(home)
    }

    pub fn checked(&self, args: &str) -> Ran {
        finish(railbird(&format!("check {args}")).current_dir(&self.0))
    }

    pub fn report(&self, args: &str) -> Value {
        report_in(&self.checked(&format!("{args} --format json")))
    }
}

pub fn report_in(ran: &Ran) -> Value {
    serde_json::from_str::<Value>(&ran.stdout).unwrap()["programs"][0].take()
}

pub fn report_on(game: &str, switches: &str) -> Value {
    Program::built(game, switches).report("--run ./game")
}

/// Checks a faulty program on a third of the usual games. That is quicker, and makes its fault
/// harder to find.
pub fn short_report_on(game: &str, switches: &str) -> Value {
    Program::built(game, switches).report("--run ./game --games 100")
}

/// The verdict, and then the code of each broken rule.
pub fn mark(report: &Value) -> String {
    let codes = report["broken_rules"]
        .as_array()
        .unwrap()
        .iter()
        .map(|rule| &rule["code"]);
    let mut words: Vec<&str> = codes.map(|code| code.as_str().unwrap()).collect();
    words.sort();
    words.insert(0, report["verdict"].as_str().unwrap());
    words.join(" ")
}

/// Checks the programs side by side, since one check keeps only one core busy.
pub fn assert_marks(game: &str, cases: &[(&str, &str)]) {
    thread::scope(|scope| {
        for &(switches, expected) in cases {
            scope.spawn(move || {
                let report = match expected {
                    "ok" => report_on(game, switches),
                    _ => short_report_on(game, switches),
                };
                assert_eq!(
                    mark(&report),
                    expected,
                    "{switches}: {} {}",
                    report["broken_rules"],
                    report["unreadable"][0]
                );
            });
        }
    });
}

pub fn says(report: &Value, field: &str, words: &str) -> bool {
    report[field].to_string().contains(words)
}
