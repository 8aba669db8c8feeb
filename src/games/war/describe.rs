//! War in words and JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::card::write_hand;
use super::{Battle, Card, MOST_BATTLES, Rank, Spoils, Table, War};
use crate::games::{Describe, Endless, Facts, History, Measure, Outcome, Passage, Player, ScriptFacts, Tally};
use crate::text::{counted, plural, thousands};

impl Describe for War {
    const FACTS: Facts = Facts {
        name: "war",
        title: "War",
        blurb: "The higher card takes both, and a tie means war.",
        rules: include_str!("../../../assets/rules/war.txt"),
        turn: "battle",
        draw: "a draw",
        hand: Some("AH 10C QS"),
        script: ScriptFacts { key: "coins", placeholder: "FLIPS", help: "The next coin flips, as in HTTH" },
        measures: &[
            Measure { key: "battles", label: "battles" },
            Measure { key: "single_wars", label: "single wars" },
            Measure { key: "double_wars", label: "double wars" },
            Measure { key: "other_wars", label: "other wars" },
        ],
    };

    fn recap(battle: &Battle) -> String {
        let Some(Spoils { winner, .. }) = battle.spoils else {
            return "the cards ran out in a war".into();
        };
        let captured: Vec<Rank> = battle.pile(winner.other()).map(Card::rank).collect();
        let best = captured.iter().copied().max().unwrap_or(Rank::ACE);
        let prize = match captured.iter().filter(|&&rank| rank == best).count() {
            count if count > 1 && best == Rank::ACE => counted(count as u64, best.name()),
            _ => format!("{} {}", best.article(), best.name()),
        };
        match battle.wars.len() {
            0 => format!("{winner} took {prize}"),
            ties => format!("{winner} won {prize} in a {}", war_name(ties)),
        }
    }

    fn why_endless(reason: Endless) -> String {
        match reason {
            Endless::Repeats { turn } => {
                format!("The hands are as they were before battle {}: this game never ends.", thousands(turn as u64))
            }
            Endless::TooLong => "A game that is still going by now counts as endless.".into(),
        }
    }

    fn write_remarks(tally: &Tally, out: &mut dyn Write) -> io::Result<()> {
        let [_, single, double, other] = tally.measures.map(u64::from);
        write!(out, " {single} War{}, {double} double War{}", plural(single), plural(double))?;
        if other > 0 {
            write!(out, ", {other} other War{}", plural(other))?;
        }
        write!(out, ".")
    }

    fn write_opening(_: &History<Self>, out: &mut Passage) {
        out.heading("Welcome to War.\n");
        out.say("Dealing the cards.");
    }

    fn write_turn(_: &History<Self>, turn: usize, battle: &Battle, out: &mut Passage) {
        out.heading(format!("\nBattle {turn}"));
        write_battle(out, battle);
    }

    fn write_ending(history: &History<Self>, out: &mut Passage) {
        match (history.endless, history.outcome) {
            (Some(Endless::Repeats { turn }), _) => {
                out.say(format!("\nThe hands are as they were before battle {turn}: this game never ends."));
            }
            (Some(Endless::TooLong), _) => out.say(format!("\nStopped after {MOST_BATTLES} battles.")),
            (None, Outcome::Win(winner)) => {
                let last = history.last_turn();
                if history.event(last).is_some_and(|battle| battle.spoils.is_some()) {
                    out.heading(format!("\nBattle {}", last + 1));
                }
                out.say(format!("   {} is out of cards\n   {winner} wins.", winner.other()));
            }
            (None, _) => out.say("   Both players are out of cards\n   The game is a draw."),
        }
    }

    fn opening_json(history: &History<Self>) -> Value {
        let [first, second] = history.state(0).hands.each_ref().map(write_hand);
        json!({ "hand1": first, "hand2": second })
    }

    fn event_json(&self, battle: &Battle, after: &Table) -> Value {
        let names = |cards: &[Card]| cards.iter().map(Card::to_string).collect::<Vec<_>>();
        let wars = battle.wars.iter().map(|war| {
            json!({ "down": war.down.each_ref().map(|cards| names(cards)), "played": war.up.map(|up| names(&up)) })
        });
        let spoils = battle.spoils.as_ref();
        json!({
            "played": names(&battle.first_up),
            "wars": wars.collect::<Value>(),
            "winner": spoils.map(|spoils| spoils.winner.number()),
            "coin": spoils.and_then(|spoils| spoils.coin).map(|coin| coin.to_string()),
            "pickup": names(spoils.map_or(&[], |spoils| &spoils.cards)),
            "held": after.held(),
        })
    }
}

/// What a battle with this many ties is called.
pub fn war_name(ties: usize) -> String {
    match ties {
        0 | 1 => "war".into(),
        2 => "double war".into(),
        3 => "triple war".into(),
        _ => format!("{ties}-fold war"),
    }
}

fn write_battle(out: &mut Passage, battle: &Battle) {
    let a_card = |card: Card| format!("{} {}", card.rank().article(), card.name());
    let write_up = |out: &mut Passage, up: [Card; 2]| {
        Player::BOTH.into_iter().for_each(|player| out.say(format!("   {player} plays {}", a_card(up[player]))));
    };
    write_up(out, battle.first_up);
    for war in &battle.wars {
        out.say("   WAR!");
        for player in Player::BOTH {
            for &card in &war.down[player] {
                out.say(format!("      {player} puts {} in the battle", a_card(card)));
            }
        }
        if let Some(up) = war.up {
            write_up(out, up);
        }
    }
    if let Some(Spoils { winner, cards, .. }) = &battle.spoils {
        let order = cards.iter().map(|card| card.name()).collect::<Vec<_>>().join("\n         then the ");
        out.say(format!("      {winner} wins.\n      {winner} places the {order} in their hand."));
    }
}
