//! Showdown in words and JSON.

use serde_json::{Value, json};

use super::{Card, Clash, DuelRules, Fate, Hand, Round, Showdown};
use crate::games::factor::from_a_lead_of;
use crate::games::{
    Describe, Factor, FactorSource, Facts, History, LuckItem, Measure, Passage, Player, Preset,
    Recap, ScriptFacts, Sentence, sentence,
};
use crate::text::{counted, plural};

impl Describe for Showdown {
    const FACTS: Facts = Facts {
        name: "showdown",
        title: "Showdown",
        blurb: "A quick duel of attack, defend and run cards.",
        rules: include_str!("../../../assets/rules/showdown.txt"),
        turn: "round",
        draw: "both lose",
        has_shuffled_odds: false,
        hand: Some("D7 A4 R6"),
        script: ScriptFacts {
            key: "draws",
            placeholder: "CARDS",
            help: "The next cards drawn, as in 'A4 D3'",
        },
        measures: &[Measure {
            key: "rounds",
            owner: None,
            label: "rounds",
        }],
        factors: &[
            Factor {
                key: "defends",
                help: || sentence!("{}'s defend cards, less {}'s", Player::One, Player::Two),
                source: FactorSource::Deal(0),
                names: &[],
                condition: |lead| with_lead(lead, "defend card"),
            },
            Factor {
                key: "runs",
                help: || sentence!("{}'s run cards, less {}'s", Player::One, Player::Two),
                source: FactorSource::Deal(1),
                names: &[],
                condition: |lead| with_lead(lead, "run card"),
            },
            Factor {
                key: "lead",
                help: || sentence!("{}'s lead in cards after 4 rounds", Player::One),
                source: FactorSource::LeadAfter(4),
                names: &[],
                condition: |lead| from_a_lead_of(lead, "level", |gap| counted(gap, "card")),
            },
            Factor::STREAK,
        ],
    };

    fn presets() -> Vec<Preset<DuelRules>> {
        let dealing = |cards| DuelRules {
            cards,
            ..DuelRules::default()
        };
        vec![
            Preset::new(
                "short game",
                "Five cards each, and over in a few rounds",
                dealing(5),
            ),
            Preset::new(
                "long game",
                "Forty cards each, so that the draws matter more",
                dealing(40),
            ),
        ]
    }

    fn remark_on_hand(list: &str) -> Option<String> {
        let written = Card::read_script(list).ok()?;
        if Hand::new(&written).cards().eq(written) {
            return None;
        }
        Some("was sorted, with the highest value in front".into())
    }

    /// Describes the card drawn, if there is one, since that is a round's only luck.
    fn recap(round: &Round) -> Recap {
        for player in Player::BOTH {
            if let Fate::Drew { card, .. } = round.fates[player] {
                return Recap::of(player, &format!("drew {card}"));
            }
        }
        Recap::of_both(format!("{} met {}", round.played[0], round.played[1]))
    }

    fn write_opening(history: &History<Self>, out: &mut Passage) {
        out.heading("============= PLAYER 1 V PLAYER 2 SHOWDOWN ============");
        let hands = history.state(0);
        let [first, second] = hands.each_ref().map(|hand| hand.len() as u64);
        if first == second {
            out.say(format!("Start size: {first} card{}", plural(first)));
        } else {
            out.say(format!("Start size: {first} and {second} cards"));
        }
        write_hands(out, "starting", hands);
    }

    fn write_turn(history: &History<Self>, turn: usize, round: &Round, out: &mut Passage) {
        out.heading(format!("\n----- ROUND {turn} -----"));
        for player in Player::BOTH {
            let held = history.state(turn - 1)[player].len();
            out.say(sentence!("{} ({}): {}", player, held, round.played[player]));
        }
        out.say(narrate(round));
    }

    fn write_ending(history: &History<Self>, out: &mut Passage) {
        out.heading("\n============ GAME OVER =============\n");
        write_hands(out, "ending", history.state(history.last_turn()));
        match history.outcome.winner() {
            Some(winner) => out.say(sentence!(
                "\n{} ran out of cards. {} wins.",
                winner.other(),
                winner
            )),
            None => out.say("\nBoth players ran out of cards. Both players lose."),
        }
        out.heading("The end.");
    }

    fn opening_json(history: &History<Self>) -> Value {
        let [first, second] = history.state(0);
        json!({ "hand1": first.to_string(), "hand2": second.to_string() })
    }

    fn event_json(&self, round: &Round, after: &[Hand; 2]) -> Value {
        let drew = round.fates.map(|fate| match fate {
            Fate::Drew { card, .. } => Some(card.to_string()),
            _ => None,
        });
        let lost = round.fates.map(|fate| match fate {
            Fate::Lost(card) => Some(card.to_string()),
            _ => None,
        });
        json!({
            "played": round.played.map(|card| card.to_string()),
            "winner": round.clash.victor().map(Player::number),
            "drew": drew,
            "lost": lost,
            "held": after.each_ref().map(Hand::len),
        })
    }
}

fn with_lead(lead: i16, noun: &str) -> String {
    let gap = lead.unsigned_abs();
    let ending = plural(lead.unsigned_abs().into());
    match lead {
        0 => format!("With as many {noun}s"),
        ..0 => format!("With {gap} {noun}{ending} fewer"),
        _ => format!("With {gap} {noun}{ending} more"),
    }
}

fn write_hands(out: &mut Passage, when: &str, hands: &[Hand; 2]) {
    for player in Player::BOTH {
        let cards = format!("cards: {}", hands[player]);
        out.say(sentence!("{} {} {}", player, when, cards.trim_end()));
    }
}

fn narrate(round: &Round) -> Sentence {
    let meets = |first: Player| {
        let [mine, theirs] =
            [first, first.other()].map(|player| round.played[player].action.name());
        sentence!("{} {}s and {} {}s.", first, mine, first.other(), theirs)
    };
    let loses =
        |victor: Player| sentence!("{} loses their next card into the abyss.", victor.other());
    match round.clash {
        Clash::HigherAttack(victor) => {
            sentence!(
                "Both players ATTACK.\n{} wins and gets a new card. {}",
                victor,
                loses(victor)
            )
        }
        Clash::EqualAttacks => "Both players ATTACK.\nIt is a tie. Nothing happens.".into(),
        Clash::AttackBreaksThrough(victor) => sentence!(
            "{}\n{} wins. {} gets a new card.",
            meets(victor),
            victor,
            victor
        ),
        Clash::DefenceHolds(victor) => {
            let attacker = victor.other();
            sentence!(
                "{}\n{} loses and {} survives.\n{}",
                meets(attacker),
                attacker,
                victor,
                loses(victor)
            )
        }
        Clash::AttackOnRunner(victor) => sentence!("{}\n{}", meets(victor), loses(victor)),
        Clash::BothDefend => "Both players DEFEND.\nNothing happens.".into(),
        Clash::DefenceOnRunner(victor) => sentence!(
            "{}\n{} gets a new card. {}",
            meets(victor),
            victor,
            loses(victor)
        ),
        Clash::BothRun => {
            "Both players RUN.\nBoth players lose their next cards into the abyss.".into()
        }
    }
}
