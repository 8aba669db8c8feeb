//! For each rule, a small output that breaks it and no other.

use strum::IntoEnumIterator;

use super::printed::{checked_as, printed};
use super::{checked, story};
use crate::check::rule::Rule;
use crate::check::{Report, Verdict};
use crate::games::showdown::{Hand, Showdown};
use crate::games::{AnySetup, Kind, Setup};

macro_rules! sample {
    ($name:literal) => {
        include_str!(concat!("../../../tests/outputs/", $name, ".txt"))
    };
}

/// Writes a game of Showdown. Each round is given as its two cards and the sizes of the hands
/// before it, like "A4 3 D5 3".
fn showdown(hands: [&str; 2], rounds: &[&str], ending: &str) -> String {
    let mut text = format!(
        "Player 1 starting cards: {}\nPlayer 2 starting cards: {}\n",
        hands[0], hands[1]
    );
    for (number, round) in (1..).zip(rounds) {
        let parts: Vec<_> = round.split(' ').collect();
        text += &format!(
            "Round {number}\nPlayer 1 ({}): {}\nPlayer 2 ({}): {}\n",
            parts[1], parts[0], parts[3], parts[2]
        );
    }
    text + ending
}

/// Writes a game in which two cards meet, and leave hands of the given sizes out of five. Only
/// defend cards remain after that.
fn meeting(cards: [&str; 2], sizes: [usize; 2]) -> String {
    let hands = cards.map(|card| format!("{card} D3 D3 D3 D3"));
    let mut rounds = vec![format!("{} 5 {} 5", cards[0], cards[1])];
    rounds.extend(
        (0..sizes[0].min(sizes[1]))
            .map(|past| format!("D3 {} D3 {}", sizes[0] - past, sizes[1] - past)),
    );
    let verdict = ["Player 2 wins", "Both players lose", "Player 1 wins"]
        [(sizes[0].cmp(&sizes[1]) as i8 + 1) as usize];
    let rounds: Vec<&str> = rounds.iter().map(String::as_str).collect();
    showdown(
        [&hands[0], &hands[1]],
        &rounds,
        &format!("GAME OVER\n{verdict}\n"),
    )
}

fn changed(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "{from}");
    text.replacen(from, to, 1)
}

fn fixture(rule: Rule) -> String {
    let duel = |ending| showdown(["D8 D4", "D7 A3"], &["D8 2 D7 2", "D4 1 A3 1"], ending);
    let won = meeting(["A5", "D4"], [5, 4]);
    let race = sample!("roads-turns");
    let war = sample!("war-dialog");
    let first_turn = "Player 1, press enter to rollDice : 5\n";
    match rule {
        Rule::Crash => won + "Segmentation fault (core dumped)\n",
        Rule::StopsEarly => showdown(["D8 D4", "D7 A3"], &["D8 2 D7 2"], ""),
        Rule::EndlessLoop => showdown(
            ["D8 D4", "D7 A3"],
            &["D8 2 D7 2"],
            &"Thinking...\n".repeat(500),
        ),
        Rule::Hangs => {
            unreachable!("only running a program shows it, as the tests of `capture` do")
        }
        Rule::EndsEarly => showdown(
            ["D8 D4", "D7 A3"],
            &["D8 2 D7 2"],
            "GAME OVER\nPlayer 1 wins\n",
        ),
        Rule::GoesOn => sample!("roads-must-pass-the-line").into(),
        Rule::WrongWinner => changed(&won, "Player 1 wins", "Player 2 wins"),
        Rule::NoSuchPlayer => changed(&won, "Player 1 wins", "Player 0 wins"),
        Rule::Numbering => changed(&won, "Round 5", "Round 6"),

        Rule::DealSize => format!("Start size: 4\n{won}"),
        Rule::GivenDeal => won,
        Rule::CardRange => meeting(["A6", "D4"], [5, 4]),
        Rule::Unsorted => showdown(
            ["D4 D8", "D7 D3"],
            &["D4 2 D7 2", "D8 1 D3 1"],
            "Both players lose\n",
        ),
        Rule::WrongCards => changed(&duel("Both players lose\n"), "(1): D4", "(1): D5"),
        Rule::CardNotLost => meeting(["A4", "D5"], [4, 4]),
        Rule::CardNotDrawn => meeting(["A5", "D4"], [4, 4]),
        Rule::UnequalAttacks => meeting(["A5", "A4"], [3, 5]),
        Rule::EqualAttacks => meeting(["A4", "A4"], [5, 3]),
        Rule::AttackAndDefence => meeting(["A4", "D4"], [5, 4]),
        Rule::AttackAndRun => meeting(["A4", "R4"], [5, 3]),
        Rule::TwoDefences => meeting(["D5", "D4"], [5, 4]),
        Rule::DefenceAndRun => meeting(["D4", "R4"], [3, 5]),
        Rule::TwoRuns => meeting(["R5", "R4"], [5, 3]),
        Rule::BothLose => duel("GAME OVER\nPlayer 1 wins\n"),

        Rule::DieRange => changed(race, "Dice : 5", "Dice : 7"),
        Rule::Starter => sample!("roads-lower-starts").into(),
        Rule::HeadStart => changed(
            race,
            first_turn,
            &format!("Player 1 begins 3 steps along\n{first_turn}"),
        ),
        Rule::TurnOrder => changed(
            &changed(race, "atsin: Dice : 3", "atsin: Dice : 6"),
            "Player 1 will",
            "Player 2 will",
        ),
        Rule::TieRolledAgain => {
            let tie = "Player 1, press enter to rollDice : 4\nPlayer 2, press enter to rollDice : 4\nA tie!\n";
            // The sample's own equal dice are removed, since this program would have rolled them
            // again.
            changed(
                &race_without_ties(),
                "Player 1, press",
                &format!("{tie}Player 1, press"),
            )
        }
        Rule::PenaltyPoints => sample!("roads-misplaced-x").into(),
        Rule::FinishLine => race.replace(
            ": : :                    : : :",
            ":_: :                    : : :",
        ),
        Rule::PieceDrawn => changed(race, ": :2  ", ": :   "),
        Rule::WrongStep => sample!("roads-corner").into(),
        Rule::Setback => sample!("roads-no-penalty").into(),
        Rule::PenaltyNotice => sample!("roads-silent-penalty").into(),

        Rule::OneDeck => changed(war, "plays a King of Clubs", "plays a Six of Spades"),
        Rule::CardOrder => changed(
            war,
            "places the Seven of Spades\n         then the Six",
            "places the Six of Spades\n         then the Seven",
        ),
        Rule::HigherRank => sample!("war-aces-low").into(),
        Rule::WarCards => sample!("war-two-down").into(),
        Rule::Pickup => changed(war, "then the Six of Spades", "then the Seven of Spades"),
        Rule::SidePile => changed(war, "in their hand", "on their pile"),
        Rule::Dialog => changed(war, "Player 1 wins.", ""),
    }
}

/// A race of railbird's own in which no turn has equal dice, with a prompt in place of each
/// account.
fn race_without_ties() -> String {
    let has_no_tie = |text: &String| {
        let dice: Vec<_> = text
            .lines()
            .filter(|line| line.starts_with("Turn"))
            .map(|line| line.split(' ').nth(5))
            .collect();
        text.contains("Player 1 starts") && dice.chunks(2).all(|pair| pair.first() != pair.get(1))
    };
    let text = (1..)
        .map(|seed| printed(&Kind::Roads.setup(seed)))
        .find(has_no_tie)
        .unwrap();
    let reworded = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        ["Turn", _, _, player, _, pips, _, verb, ..] => {
            let notice = if verb == "lands" { "Penalty!\n" } else { "" };
            format!("Player {player}, press enter to rollDice : {pips}\n{notice}")
        }
        _ => format!("{line}\n"),
    };
    text.lines().map(reworded).collect()
}

fn report_for(rule: Rule, text: &str) -> Report {
    if rule != Rule::GivenDeal {
        return checked(text, None);
    }
    let hand = Hand::new(&["D8", "D3", "D3", "D3", "D3"].map(|card| card.parse().unwrap()));
    let game = Showdown {
        hands: Some([hand.clone(), hand]),
        ..Showdown::default()
    };
    checked_as(&AnySetup::Showdown(Setup::new(game, 0)), text)
}

#[test]
fn each_rule_has_an_output_that_breaks_it_alone() {
    let mut wrong = Vec::new();
    for rule in Rule::iter().filter(|&rule| rule != Rule::Hangs) {
        let text = fixture(rule);
        let report = report_for(rule, &text);
        let broken: Vec<_> = report.broken_rules.iter().map(|it| it.rule).collect();
        if (report.verdict(), &broken[..]) != (Verdict::Broken, &[rule]) {
            wrong.push(format!(
                "{rule:?} gives {broken:?}: {}",
                story(&text, &report)
            ));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_manual_lists_every_code() {
    let manual = include_str!("../../../docs/check.md");
    let (_, codes) = manual.split_once("## The rules' codes").unwrap();
    for rule in Rule::iter() {
        assert!(codes.contains(&format!("`{}`", rule.code())), "{rule:?}");
    }
}
