//! Each file in `tests/cases` is a command and then its exact output.

use std::fs;

#[test]
fn every_case_is_reproduced_exactly() {
    let files: Vec<_> = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases"))
        .unwrap()
        .collect();
    assert!(files.len() >= 14);
    for file in files {
        let case = fs::read_to_string(file.unwrap().path()).unwrap();
        let (command, expected) = case.split_once('\n').unwrap();
        assert_eq!(
            super::stdout(command.strip_prefix("$ railbird ").unwrap()),
            expected,
            "{command}"
        );
    }
}
