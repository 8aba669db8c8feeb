//! One game as JSON, with a line for each field and each turn.

use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use crate::cli::json::{self, fields};
use crate::games::{Describe, Endless, History, LuckItem};

pub fn write<G: Describe>(history: &History<G>, out: &mut dyn Write) -> io::Result<()> {
    json::write(out, &GameJson(history), 1)
}

struct GameJson<'a, G: Describe>(&'a History<G>);

/// A game's events, which are turned into JSON one at a time so that a long game takes little
/// memory.
struct Events<'a, G: Describe>(&'a History<G>);

impl<G: Describe> Serialize for GameJson<'_, G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(history) = self;
        let repeats = match history.endless {
            Some(Endless::Repeats { turn }) => Some(turn),
            _ => None,
        };
        let head = fields([
            json!({
                "game": G::FACTS.name,
                "seed": history.setup.seed,
                "options": history.setup.options_json(),
            }),
            G::opening_json(history),
            json!({ G::FACTS.script.key: LuckItem::write_script(&history.full_script()) }),
            json!({
                "outcome": history.outcome.key(),
                "turns": history.last_turn(),
                "repeats": repeats,
            }),
        ]);
        let mut object = serializer.serialize_map(None)?;
        for (name, value) in head {
            object.serialize_entry(&name, &value)?;
        }
        object.serialize_entry("events", &Events(history))?;
        object.end()
    }
}

impl<G: Describe> Serialize for Events<'_, G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(history) = self;
        serializer.collect_seq(history.turns().map(|(turn, event)| {
            fields([
                json!({ "turn": turn }),
                history.setup.game.event_json(event, history.state(turn)),
            ])
        }))
    }
}
