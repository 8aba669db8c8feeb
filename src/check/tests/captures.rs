//! Output as it really reaches a marker: cut off at either end, wrapped, looping, or of another
//! dialog.

use super::printed::{checked_as, printed};
use super::{checked, story};
use crate::check::rule::Rule;
use crate::check::{Report, Verdict};
use crate::games::Kind;

fn games(kind: Kind, seeds: std::ops::RangeInclusive<u64>) -> String {
    seeds.map(|seed| printed(&kind.setup(seed))).collect()
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("tests/outputs/{name}.txt")).unwrap()
}

fn broken(report: &Report) -> Vec<(Rule, u64)> {
    report
        .broken_rules
        .iter()
        .map(|it| (it.rule, it.games))
        .collect()
}

#[test]
fn a_game_whose_start_has_scrolled_away_is_never_a_fault() {
    let samples = [
        "showdown-plain",
        "showdown-hands",
        "showdown-chatty",
        "showdown-with-the-card-played",
        "roads-pairs",
        "roads-inline",
        "roads-turns",
        "war-dialog",
    ];
    let texts = samples
        .map(sample)
        .into_iter()
        .chain([Kind::Showdown, Kind::Roads].map(|kind| games(kind, 1..=1)));
    for whole in texts {
        let lines: Vec<_> = whole.split_inclusive('\n').collect();
        for lost in (1..lines.len()).filter(|&lost| lost < 60 || lost + 25 > lines.len()) {
            let rest = lines[lost..].concat();
            assert_eq!(
                broken(&checked(&rest, None)),
                [],
                "{lost}: {}",
                story(&rest, &checked(&rest, None))
            );
            let text = rest + "\n" + &whole;
            let report = checked(&text, None);
            assert_eq!(
                report.verdict(),
                Verdict::Ok,
                "{lost}: {}",
                story(&text, &report)
            );
        }
    }
}

#[test]
fn wrapping_at_any_width_changes_nothing() {
    let text = sample("showdown-hands");
    let deal = sample("showdown-wrapped")
        .replace("A\n5", "A5")
        .replace("D\n5", "D5");
    for (text, width) in [40, 60, 80]
        .into_iter()
        .flat_map(|width| [(&text, width), (&deal, width)])
    {
        let rows = text.lines().flat_map(|line| line.as_bytes().chunks(width));
        let wrapped: Vec<u8> = rows.flat_map(|row| [row, b"\n"].concat()).collect();
        let report = checked(&wrapped, None);
        assert_eq!(
            broken(&report),
            broken(&checked(text, None)),
            "{width}: {}",
            story(&wrapped, &report)
        );
        assert!(
            report.unread.is_empty(),
            "{width}: {}",
            story(&wrapped, &report)
        );
    }
}

#[test]
fn a_loop_keeps_the_games_before_it_and_shows_what_repeats() {
    let endless_rounds: String = (1..100_000)
        .map(|round| {
            format!("----- ROUND {round} -----\nPlayer 1 (2): D4\nPlayer 2 (2): D4\nWaiting\n")
        })
        .collect();
    let text = games(Kind::Showdown, 1..=3)
        + "Player 1 starting cards: D4 D4\nPlayer 2 starting cards: D4 D4\n"
        + &endless_rounds
        + "and more";
    let report = checked(text, None);
    let looping = report
        .broken_rules
        .iter()
        .find(|it| it.rule == Rule::EndlessLoop)
        .unwrap();
    assert_eq!(
        (
            report.games,
            report.verdict(),
            looping.examples[0].fault.game
        ),
        (4, Verdict::Broken, 4)
    );
    assert_eq!(looping.examples[0].evidence.len(), 4);
    assert!(
        looping.examples[0]
            .evidence
            .iter()
            .any(|quote| quote.text == "Waiting")
    );
}

#[test]
fn a_crash_counts_once_however_many_notices_tell_of_it() {
    let double_free = "free(): double free detected in tcache 2\nAborted (core dumped)\n";
    let cut_short: String = sample("showdown-plain")
        .split_inclusive('\n')
        .take(20)
        .collect();
    let text = [
        &sample("showdown-plain"),
        double_free,
        "Bus error\n",
        &cut_short,
        "Segmentation fault\n",
    ]
    .concat();
    let report = checked(&text, None);
    assert_eq!((report.games, broken(&report)), (4, vec![(Rule::Crash, 3)]));
    let nothing_else = checked("Segmentation fault\n".repeat(2), None);
    assert_eq!(
        (nothing_else.verdict(), broken(&nothing_else)),
        (Verdict::Broken, vec![(Rule::Crash, 2)])
    );
}

#[test]
fn another_dialog_of_war_is_unreadable_even_when_war_is_expected() {
    let dialogs = [
        "Welcome to War!\nRound 1\nPlayer 1 plays Ace of Spades\nPlayer 2 plays 4 of Clubs\nPlayer 1 wins the round\n",
        "P1: K, P2: 4\nPlayer 1 wins\nP1: 3, P2: 9\nPlayer 2 wins\n",
        "Player 1 wins\n",
        "Battle 1\nPlayer 1 plays 9 of Clubs\nPlayer 2 plays 2 of Clubs\nPlayer 1 wins\nBattle 2\nPlayer 1 plays 8 of Clubs\nPlayer 2 plays 3 of Clubs\nPlayer 1 wins\nBattle 3\n",
    ];
    for dialog in dialogs {
        let report = checked_as(&Kind::War.setup(0), dialog);
        assert_eq!(
            (report.verdict(), broken(&report)),
            (Verdict::Unreadable, vec![]),
            "{dialog}"
        );
    }
}

#[test]
fn cards_out_of_range_do_not_skew_the_mix_but_legal_cards_are_missed() {
    // Every attack is three too high, and each game stops after its deal.
    let deals: String = games(Kind::Showdown, 1..=200)
        .lines()
        .filter(|line| line.contains("starting"))
        .map(|line| {
            let line = ["5", "4", "3"]
                .iter()
                .zip(["8", "7", "6"])
                .fold(line.to_string(), |line, (low, high)| {
                    line.replace(&format!("A{low}"), &format!("A{high}"))
                });
            if line.starts_with("Player 2") {
                line + "\nRound 1\n"
            } else {
                line + "\n"
            }
        })
        .collect();
    let report = checked(&deals, None);
    assert!(
        broken(&report)
            .iter()
            .any(|&(rule, _)| rule == Rule::CardRange)
    );
    assert!(
        matches!(&report.luck.findings[..], [only] if only.starts_with("A3 never comes")),
        "{:?}",
        report.luck
    );
}

#[test]
fn an_objection_to_every_first_round_in_unknown_words_is_a_misreading() {
    let game = |verb: &str| {
        format!(
            "Player 1: D8 D4 D3\nPlayer 2: D7 D5 D3\nRound 1\nPlayer 1 {verb} A2\nPlayer 2 {verb} A1\nRound 2\n"
        )
    };
    assert_eq!(
        checked(game("dreams of").repeat(3), None).verdict(),
        Verdict::Unreadable
    );
    assert_eq!(
        checked(game("plays").repeat(3), None).verdict(),
        Verdict::Broken
    );
}

#[test]
fn identical_games_are_counted_and_an_unread_program_has_no_luck() {
    let report = checked(games(Kind::Roads, 1..=2).repeat(30), None);
    assert_eq!(
        (
            report.games,
            report.distinct_games,
            report.plays_only_one_game()
        ),
        (60, 2, false)
    );
    assert!(checked(games(Kind::War, 1..=1).repeat(3), None).plays_only_one_game());
    let unread = checked(
        sample("showdown-forty-no-d8").replacen(
            "Player 1 ran out of cards. Player 2 wins.",
            "Kazanan: 2",
            1,
        ),
        None,
    );
    assert!(
        unread.verdict() == Verdict::Unreadable
            && unread.luck.findings.is_empty()
            && !unread.luck.is_tested
    );
}

#[test]
fn words_about_the_end_that_open_every_round_do_not_end_the_game() {
    let reminded = |line: &str| {
        if line.contains("ROUND") {
            format!("{line}The game is over when a hand is empty.\n")
        } else {
            line.into()
        }
    };
    let plain = sample("showdown-plain");
    let text: String = plain.split_inclusive('\n').map(reminded).collect();
    assert_ne!(text, plain);
    let report = checked(&text, None);
    assert_eq!(report.verdict(), Verdict::Ok, "{}", story(&text, &report));
}
