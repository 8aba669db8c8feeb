//! War in words and JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::card::write_hand;
use super::{
    Battle, Card, HouseRules, MOST_BATTLES, Pickup, Rank, Reshuffle, Short, Spoils, Table, War,
};
use crate::games::factor::from_a_lead_of;
use crate::games::{
    Describe, Endless, Factor, FactorSource, Facts, History, Measure, Outcome, Passage, Player,
    Preset, Recap, ScriptFacts, Tally, sentence,
};
use crate::text::{counted, plural, thousands};

impl Describe for War {
    const FACTS: Facts = Facts {
        name: "war",
        title: "War",
        blurb: "The higher card takes both. A tie means war.",
        rules: include_str!("../../../assets/rules/war.txt"),
        turn: "battle",
        draw: "a draw",
        has_shuffled_odds: true,
        hand: Some("AH 10C QS"),
        script: ScriptFacts {
            key: "coins",
            placeholder: "FLIPS",
            help: "The next coin flips, as in HTTH",
        },
        measures: &[
            Measure {
                key: "battles",
                owner: None,
                label: "battles",
            },
            Measure {
                key: "single_wars",
                owner: None,
                label: "single wars",
            },
            Measure {
                key: "double_wars",
                owner: None,
                label: "double wars",
            },
            Measure {
                key: "other_wars",
                owner: None,
                label: "other wars",
            },
        ],
        factors: &[
            Factor {
                key: "aces",
                help: || sentence!("{}'s aces", Player::One),
                source: FactorSource::Deal(0),
                names: &[],
                condition: |aces| format!("With {}", counted(aces.unsigned_abs().into(), "ace")),
            },
            Factor {
                key: "strength",
                help: || sentence!("{}'s ranks added up, less {}'s", Player::One, Player::Two),
                source: FactorSource::Deal(1),
                names: &[],
                condition: |lead| match lead {
                    0 => "With hands of about equal strength".into(),
                    ..0 => format!("With a hand about {} weaker", -lead),
                    _ => format!("With a hand about {lead} stronger"),
                },
            },
            Factor {
                key: "lead",
                help: || {
                    sentence!(
                        "{}'s lead after 50 battles, to the nearest 10 cards",
                        Player::One
                    )
                },
                source: FactorSource::LeadAfter(50),
                names: &[],
                condition: |lead| {
                    from_a_lead_of(lead, "about level", |gap| format!("about {gap} cards"))
                },
            },
            Factor::STREAK,
        ],
    };

    fn presets() -> Vec<Preset<HouseRules>> {
        let usual = HouseRules::default();
        let pile = HouseRules {
            pickup: Pickup::Pile,
            ..usual
        };
        vec![
            Preset::new(
                "side pile",
                "Won cards wait in a pile, as most people play it",
                pile,
            ),
            Preset::new(
                "kitchen table",
                "A side pile, jokers, and a last card to fight with",
                HouseRules {
                    jokers: 2,
                    short: Short::LastCard,
                    ..pile
                },
            ),
            Preset::new(
                "short game",
                "Huge wars end a game in about 50 battles",
                HouseRules { down: 10, ..usual },
            ),
        ]
    }

    fn recap(battle: &Battle) -> Recap {
        let Some(Spoils { winner, .. }) = battle.spoils else {
            return Recap::of_both("the cards ran out in a war".into());
        };
        let captured: Vec<Rank> = battle.laid_by(winner.other()).map(Card::rank).collect();
        let best = captured.iter().copied().max().unwrap_or(Rank::ACE);
        let copies = captured.iter().filter(|&&rank| rank == best).count();
        let prize = if copies > 1 && best >= Rank::ACE {
            counted(copies as u64, best.name())
        } else {
            format!("{} {}", best.article(), best.name())
        };
        match battle.wars.len() {
            0 => Recap::of(winner, &format!("took {prize}")),
            ties => Recap::of(winner, &format!("won {prize} in a {}", war_name(ties))),
        }
    }

    fn why_endless(reason: Endless) -> String {
        match reason {
            Endless::Repeats { turn } => {
                format!(
                    "The hands are as they were before battle {}: this game never ends.",
                    thousands(turn as u64)
                )
            }
            Endless::TooLong => "A game that is still going by now counts as endless.".into(),
        }
    }

    fn write_remarks(tally: &Tally, out: &mut dyn Write) -> io::Result<()> {
        let [_, single, double, other] = tally.measures.map(u64::from);
        write!(
            out,
            " {single} War{}, {double} double War{}",
            plural(single),
            plural(double)
        )?;
        if other > 0 {
            write!(out, ", {other} other War{}", plural(other))?;
        }
        write!(out, ".")
    }

    fn write_opening(_: &History<Self>, out: &mut Passage) {
        out.heading("Welcome to War.\n");
        out.say("Dealing the cards.");
    }

    fn write_turn(history: &History<Self>, turn: usize, battle: &Battle, out: &mut Passage) {
        out.heading(format!("\nBattle {turn}"));
        write_battle(out, battle, history.setup.game.rules);
    }

    fn write_ending(history: &History<Self>, out: &mut Passage) {
        match (history.endless, history.outcome) {
            (Some(Endless::Repeats { turn }), _) => {
                out.say(format!(
                    "\nThe hands are as they were before battle {turn}: this game never ends."
                ));
            }
            (Some(Endless::TooLong), _) => {
                out.say(format!("\nStopped after {MOST_BATTLES} battles."))
            }
            (None, Outcome::Win(winner)) => {
                let last = history.last_turn();
                if history
                    .event(last)
                    .is_some_and(|battle| battle.spoils.is_some())
                {
                    out.heading(format!("\nBattle {}", last + 1));
                }
                out.say(sentence!(
                    "   {} is out of cards\n   {} wins.",
                    winner.other(),
                    winner
                ));
            }
            (None, _) => {
                let who = match history.state(history.last_turn()).alone_without_cards() {
                    Some(player) => sentence!("{} is", player),
                    None => "Both players are".into(),
                };
                out.say(sentence!("   {} out of cards\n   The game is a draw.", who));
            }
        }
    }

    fn opening_json(history: &History<Self>) -> Value {
        let [first, second] = history.state(0).hands.each_ref().map(write_hand);
        json!({ "hand1": first, "hand2": second })
    }

    fn event_json(&self, battle: &Battle, after: &Table) -> Value {
        let names = |cards: &[Card]| cards.iter().map(Card::to_string).collect::<Vec<_>>();
        let wars = battle.wars.iter().map(|war| {
            let down = war.down.each_ref().map(|cards| names(cards));
            let played = war.up.map(|up| names(&up));
            json!({ "down": down, "played": played })
        });
        let spoils = battle.spoils.as_ref();
        let coin = spoils.and_then(|spoils| spoils.coin);
        let mut fields = json!({
            "played": names(&battle.first_up),
            "wars": wars.collect::<Value>(),
            "winner": spoils.map(|spoils| spoils.winner.number()),
            "coin": coin.map(|coin| coin.to_string()),
            "pickup": names(spoils.map_or(&[], |spoils| &spoils.cards)),
            "held": after.held(),
        });
        if self.rules.pickup == Pickup::Pile {
            let cards = |reshuffle: Option<Reshuffle>| reshuffle.map(|reshuffle| reshuffle.cards);
            fields["piles"] = json!(after.side_piles.each_ref().map(Vec::len));
            fields["reshuffled"] = json!(battle.reshuffles.map(cards));
        }
        fields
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

fn write_battle(out: &mut Passage, battle: &Battle, rules: HouseRules) {
    let mut teller = BattleTeller {
        out,
        battle,
        laid: [0; 2],
    };
    teller.turn_up(battle.first_up);
    for war in &battle.wars {
        teller.out.say("   WAR!");
        teller.put_down(&war.down);
        if let Some(cards) = war.up {
            teller.turn_up(cards);
        }
    }
    if let Some(Spoils { winner, cards, .. }) = &battle.spoils {
        let names: Vec<_> = cards.iter().map(|card| card.name()).collect();
        let order = names.join("\n         then the ");
        let place = match rules.pickup {
            Pickup::Pile => "on their pile",
            _ => "in their hand",
        };
        out.say(sentence!("      {} wins.", winner));
        out.say(sentence!(
            "      {} places the {} {}.",
            winner,
            order,
            place
        ));
    }
}

/// Describes each card as it is laid, and a shuffle just before the card that made it necessary.
struct BattleTeller<'a> {
    out: &'a mut Passage,
    battle: &'a Battle,
    /// How many of each player's cards have been described so far.
    laid: [u8; 2],
}

impl BattleTeller<'_> {
    fn turn_up(&mut self, cards: [Card; 2]) {
        for player in Player::BOTH {
            self.lay(
                player,
                "   ",
                &format!("plays {}", with_article(cards[player])),
            );
        }
    }

    fn put_down(&mut self, cards: &[Vec<Card>; 2]) {
        for player in Player::BOTH {
            for &card in &cards[player] {
                let deed = format!("puts {} in the battle", with_article(card));
                self.lay(player, "      ", &deed);
            }
        }
    }

    fn lay(&mut self, player: Player, indent: &str, deed: &str) {
        if let Some(Reshuffle { after, cards }) = self.battle.reshuffles[player]
            && after == self.laid[player]
        {
            let cards = counted(cards.into(), "card");
            self.out.say(sentence!(
                "{}{} shuffles their pile of {}",
                indent,
                player,
                cards
            ));
        }
        self.laid[player] += 1;
        self.out.say(sentence!("{}{} {}", indent, player, deed));
    }
}

fn with_article(card: Card) -> String {
    format!("{} {}", card.rank().article(), card.name())
}
