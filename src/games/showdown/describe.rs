//! Showdown in words and JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Clash, Fate, Hand, Round, Showdown};
use crate::games::{Describe, Facts, History, Measure, Paint, Player, ScriptFacts};
use crate::text::plural;

impl Describe for Showdown {
    const FACTS: Facts = Facts {
        name: "showdown",
        title: "Showdown",
        blurb: "A quick duel of attack, defend and run cards.",
        rules: include_str!("../../../assets/rules/showdown.txt"),
        turn: "round",
        draw: "both lose",
        hand: Some("D7 A4 R6"),
        script: ScriptFacts { key: "draws", placeholder: "CARDS", help: "The next cards drawn, as in 'A4 D3'" },
        measures: &[Measure { key: "rounds", label: "rounds" }],
    };

    fn recap(round: &Round) -> String {
        let Some(victor) = round.clash.victor() else {
            return format!("{} met {}", round.played[0], round.played[1]);
        };
        let beaten = format!("{victor}'s {} beat {}", round.played[victor], round.played[victor.other()]);
        match (round.fates[victor], round.fates[victor.other()]) {
            (Fate::Drew { card, .. }, _) => format!("{beaten} and drew {card}"),
            (_, Fate::Lost(card)) => format!("{beaten}, and {card} fell"),
            _ => beaten,
        }
    }

    fn write_transcript(history: &History<Self>, out: &mut dyn Write, _: Paint) -> io::Result<()> {
        writeln!(out, "============= PLAYER 1 V PLAYER 2 SHOWDOWN ============")?;
        match history.state(0).each_ref().map(|hand| hand.len() as u64) {
            [first, second] if first == second => writeln!(out, "Start size: {first} card{}", plural(first))?,
            [first, second] => writeln!(out, "Start size: {first} and {second} cards")?,
        }
        write_hands(out, "starting", history.state(0))?;
        for (turn, round) in history.turns() {
            writeln!(out, "\n----- ROUND {turn} -----")?;
            for player in Player::BOTH {
                writeln!(out, "{player} ({}): {}", history.state(turn - 1)[player].len(), round.played[player])?;
            }
            writeln!(out, "{}", narrate(round))?;
        }
        writeln!(out, "\n============ GAME OVER =============\n")?;
        write_hands(out, "ending", history.state(history.last_turn()))?;
        match history.outcome.winner() {
            Some(winner) => writeln!(out, "\n{} ran out of cards. {winner} wins.", winner.other())?,
            None => writeln!(out, "\nBoth players ran out of cards. Both players lose.")?,
        }
        writeln!(out, "The end.")
    }

    fn opening_json(history: &History<Self>) -> Value {
        let [first, second] = history.state(0);
        json!({ "hand1": first.to_string(), "hand2": second.to_string() })
    }

    fn event_json(&self, round: &Round, after: &[Hand; 2]) -> Value {
        json!({
            "played": round.played.map(|card| card.to_string()),
            "winner": round.clash.victor().map(Player::number),
            "drew": round.fates.map(|fate| if let Fate::Drew { card, .. } = fate { Some(card.to_string()) } else { None }),
            "lost": round.fates.map(|fate| if let Fate::Lost(card) = fate { Some(card.to_string()) } else { None }),
            "held": after.each_ref().map(Hand::len),
        })
    }
}

fn write_hands(out: &mut dyn Write, when: &str, hands: &[Hand; 2]) -> io::Result<()> {
    Player::BOTH
        .into_iter()
        .try_for_each(|player| writeln!(out, "{}", format!("{player} {when} cards: {}", hands[player]).trim_end()))
}

fn narrate(round: &Round) -> String {
    let meets = |first: Player| {
        let [mine, theirs] = [first, first.other()].map(|player| round.played[player].action.name());
        format!("{first} {mine}s and {} {theirs}s.", first.other())
    };
    let loses = |victor: Player| format!("{} loses their next card into the abyss.", victor.other());
    match round.clash {
        Clash::HigherAttack(victor) => {
            format!("Both players ATTACK.\n{victor} wins and gets a new card. {}", loses(victor))
        }
        Clash::EqualAttacks => "Both players ATTACK.\nIt is a tie. Nothing happens.".into(),
        Clash::AttackBreaksThrough(victor) => format!("{}\n{victor} wins. {victor} gets a new card.", meets(victor)),
        Clash::DefenceHolds(victor) => {
            let attacker = victor.other();
            format!("{}\n{attacker} loses and {victor} survives.\n{}", meets(attacker), loses(victor))
        }
        Clash::AttackOnRunner(victor) => format!("{}\n{}", meets(victor), loses(victor)),
        Clash::BothDefend => "Both players DEFEND.\nNothing happens.".into(),
        Clash::DefenceOnRunner(victor) => format!("{}\n{victor} gets a new card. {}", meets(victor), loses(victor)),
        Clash::BothRun => "Both players RUN.\nBoth players lose their next cards into the abyss.".into(),
    }
}
