//! Tests of the help, the completion scripts and the man page.

use super::{finish, folder, railbird, stdout};

#[test]
fn help_completions_and_the_man_page_know_the_same_options() {
    let help = ["watch --help", "stats --help"].map(stdout).concat();
    let flags = help
        .lines()
        .filter_map(|line| line.trim_start().strip_prefix("--")?.split(' ').next());
    let words: Vec<_> = flags.chain(["player1-first", "last-card"]).collect();
    assert!(words.len() > 20, "{words:?}");
    for args in [
        "man",
        "completions bash",
        "completions zsh",
        "completions fish",
    ] {
        let text = stdout(args).replace(r"\-", "-");
        assert_eq!(
            words.iter().find(|word| !text.contains(*word)),
            None,
            "{args}"
        );
    }
}

#[test]
fn the_examples_that_print_all_run() {
    let help = ["--help", "print --help", "stats --help", "odds --help"]
        .map(stdout)
        .concat();
    let examples = help
        .lines()
        .filter_map(|line| line.strip_prefix("  railbird ")?.split("  ").next());
    let printing: Vec<_> = examples
        .filter(|args| !args.is_empty() && !args.starts_with("watch") && !args.starts_with("call"))
        .collect();
    assert!(printing.len() >= 6);
    let folder = folder(
        "examples",
        &[("games.txt", stdout("print roads").as_bytes())],
    );
    for args in printing {
        let ran = finish(railbird(&args.replace("1e6", "1e3")).current_dir(&folder));
        assert!(
            ran.status == Some(0) && !ran.stdout.is_empty(),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn fish_is_told_the_games() {
    let script = stdout("completions fish");
    for command in ["watch", "print", "stats", "odds"] {
        let offers_games = |line: &str| {
            line.contains(&format!("subcommand {command};"))
                && line.ends_with("-a \"showdown war roads\"")
        };
        assert!(script.lines().any(offers_games), "{command}");
    }
}

#[test]
fn the_man_page_has_each_commands_examples_and_each_options_value() {
    let page = stdout("man").replace(r"\-", "-").replace(r"\(aq", "'");
    for command in [
        "watch",
        "print",
        "stats",
        "odds",
        "check",
        "completions",
        "man",
    ] {
        let help = stdout(&format!("{command} --help"));
        assert!(page.contains(help.lines().last().unwrap()), "{command}");
    }
    let seeds: Vec<_> = page.split(r"\fB--seed\fR").skip(1).collect();
    assert!(!seeds.is_empty() && seeds.iter().all(|rest| rest.starts_with(r" \fI<N>")));
}

#[cfg(unix)]
#[test]
fn completion_offers_paths_and_the_values_of_by_and_vary() {
    let home = folder(
        "completion",
        &[("script", stdout("completions bash").as_bytes())],
    );
    let offered = |words: &str| {
        let call = r#"COMP_CWORD=$(($# - 1)); COMP_WORDS=("$@"); _railbird railbird "${@: -1}" "${@: -2:1}""#;
        let script =
            format!("set -- railbird {words} ''; . ./script; {call}; echo ${{COMPREPLY[*]}}");
        finish(
            std::process::Command::new("bash")
                .args(["-c", &script])
                .current_dir(&home),
        )
        .stdout
    };
    // With nothing offered, bash completes a path.
    assert_eq!(offered("check").trim(), "");
    assert!(offered("check --format").contains("csv"));
    assert!(
        offered("stats war --by").contains("aces")
            && offered("stats war --vary").contains("pickup")
    );
}

#[test]
fn the_help_of_check_gives_no_default_that_it_does_not_apply() {
    let words = |args| Vec::from_iter(stdout(args).split_whitespace().map(String::from)).join(" ");
    let [check, print] = ["check --help", "print --help"].map(words);
    for default in ["[default: 12]", "[default: lose]"] {
        assert!(
            print.contains(default) && !check.contains(default),
            "{check}"
        );
    }
    assert!(check.contains("[default: 3]"), "{check}");
}
