//! `--by` and `--vary`: the two ways of splitting a run into groups.

use serde_json::Value;

use crate::cli::Failure;
use crate::cli::args::{MOST_VALUES, StatsArgs};
use crate::games::{AnySetup, Kind, Setting, SettingValue};
use crate::study::{Batch, Detail, PlayedGame, Summary, Variation};
use crate::text::{self, BadItem, thousands};

/// The games to play, and then those played.
pub enum Run {
    Whole(Batch),
    /// With the factor's place among the game's.
    ByFactor(Batch, usize),
    Varied(Variation),
}

pub struct Row<'a> {
    pub name: String,
    pub json: Value,
    pub summary: &'a Summary,
}

/// The place of `wanted` among `keys`.
fn find(wanted: &str, keys: &[&str], what: &str, kind: Kind) -> Result<usize, BadItem> {
    let key = wanted.trim().trim_start_matches('-');
    if let Some(place) = keys.iter().position(|own| own.eq_ignore_ascii_case(key)) {
        return Ok(place);
    }
    let game = kind.facts().name;
    let problem = format!("is not {what} of {game}: use {}", keys.join(", "));
    Err(BadItem::new(wanted, problem))
}

/// Reads `1,3` and `10..16`, with both ends included, in any mixture.
fn read_values(setting: &Setting, list: &str) -> Result<Vec<SettingValue>, BadItem> {
    let mut values = Vec::new();
    for item in text::items(list) {
        let (first, last) = item.split_once("..").unwrap_or((item, item));
        let range = setting.read(first)?..=setting.read(last.trim_start_matches('='))?;
        if range.is_empty() {
            return Err(BadItem::new(
                item,
                "runs backwards: put the lower end first",
            ));
        }
        for value in setting
            .values()
            .into_iter()
            .filter(|value| range.contains(value))
        {
            if values.contains(&value) {
                return Err(BadItem::new(&setting.write(value), "is there twice"));
            }
            values.push(value);
        }
    }
    if !(1..=MOST_VALUES).contains(&values.len()) {
        return Err(BadItem::new(
            list,
            format!(
                "has {} values: give 1 to {MOST_VALUES}",
                thousands(values.len() as u64)
            ),
        ));
    }
    Ok(values)
}

impl Run {
    pub fn asked_for(args: &StatsArgs, setup: AnySetup) -> Result<Self, Failure> {
        let kind = setup.kind();
        match (&args.by, &args.vary) {
            (None, None) => Ok(Self::Whole(Batch::new(setup, args.games, Detail::Plain))),
            (Some(_), Some(_)) => Err(Failure::BadInput(
                "--by does not apply with --vary: use one at a time".into(),
            )),
            (Some(factor), None) => {
                let factor = find(factor, &kind.facts().factor_keys(), "a factor", kind)
                    .map_err(|item| Failure::in_option("by", item))?;
                Ok(Self::ByFactor(
                    Batch::new(setup, args.games, Detail::ByFactor(factor)),
                    factor,
                ))
            }
            (None, Some(text)) => {
                Self::varied(args, &setup, text).map_err(|item| Failure::in_option("vary", item))
            }
        }
    }

    fn varied(args: &StatsArgs, setup: &AnySetup, text: &str) -> Result<Self, BadItem> {
        let (key, list) = match text.split_once('=') {
            Some((key, list)) => (key, Some(list)),
            None => (text, None),
        };
        let settings = setup.kind().settings();
        let keys: Vec<_> = settings.iter().map(|setting| setting.key).collect();
        let setting = settings[find(key, &keys, "an option", setup.kind())?];
        if args.game.is_given(setting) {
            return Err(BadItem::new(
                key,
                format!("is also set by --{}: leave that out", setting.key),
            ));
        }
        if setup.value_of(setting).is_none() {
            return Err(BadItem::new(key, "does not apply with --hand1 and --hand2"));
        }
        let values = match list {
            Some(list) => read_values(setting, list)?,
            None => setting.values_to_compare(),
        };
        Ok(Self::Varied(Variation::new(
            setup, setting, &values, args.games,
        )))
    }

    pub fn setup(&self) -> &AnySetup {
        match self {
            Self::Whole(batch) | Self::ByFactor(batch, _) => &batch.setup,
            Self::Varied(variation) => &variation.base,
        }
    }

    pub fn batches(&self) -> Vec<&Batch> {
        match self {
            Self::Whole(batch) | Self::ByFactor(batch, _) => vec![batch],
            Self::Varied(variation) => variation.batches().collect(),
        }
    }

    pub fn batch_mut(&mut self, index: usize) -> &mut Batch {
        match self {
            Self::Whole(batch) | Self::ByFactor(batch, _) => batch,
            Self::Varied(variation) => &mut variation.rows[index].1,
        }
    }

    /// The games played and the games wanted, in all.
    pub fn progress(&self) -> (u64, u64) {
        let batches = self.batches();
        let played = batches.iter().map(|batch| batch.summary.games()).sum();
        let wanted = batches.iter().map(|batch| batch.games).sum();
        (played, wanted)
    }

    pub fn summary(&self) -> Summary {
        match self {
            Self::Whole(batch) | Self::ByFactor(batch, _) => batch.summary.clone(),
            Self::Varied(variation) => variation.pooled(),
        }
    }

    /// The factor or the option, if the run has groups.
    pub fn key(&self) -> Option<&'static str> {
        match self {
            Self::Whole(_) => None,
            Self::ByFactor(batch, factor) => Some(batch.setup.facts().factors[*factor].key),
            Self::Varied(variation) => Some(variation.setting.key),
        }
    }

    /// The group of a game from the batch at `index`.
    pub fn group_of(&self, index: usize, game: &PlayedGame) -> Option<String> {
        match self {
            Self::Whole(_) => None,
            Self::ByFactor(batch, factor) => {
                Some(batch.setup.facts().factors[*factor].write(game.factors[*factor]))
            }
            Self::Varied(variation) => Some(variation.setting.write(variation.rows[index].0)),
        }
    }

    /// The groups that have any game, in order.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        match self {
            Self::Whole(_) => {}
            Self::ByFactor(batch, place) => {
                let factor = &batch.setup.facts().factors[*place];
                for (value, group) in batch.extras.groups[*place].iter() {
                    rows.push(Row {
                        name: factor.write(value),
                        json: factor.json(value),
                        summary: &group.summary,
                    });
                }
            }
            Self::Varied(variation) => {
                for (value, batch) in &variation.rows {
                    rows.push(Row {
                        name: variation.setting.write(*value),
                        json: variation.setting.json(*value),
                        summary: &batch.summary,
                    });
                }
            }
        }
        rows.retain(|row| row.summary.games() > 0);
        rows
    }
}
