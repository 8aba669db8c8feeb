//! `--by` and `--vary`: the two ways of splitting a run into groups.

use serde_json::Value;

use crate::cli::Failure;
use crate::cli::args::StatsArgs;
use crate::games::{AnySetup, Kind, Setting, SettingValue};
use crate::study::{Batch, Detail, PlayedGame, Summary, Variation};
use crate::text::{self, BadItem, thousands};

const MOST_VALUES: usize = 100;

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

pub fn by_help() -> String {
    let factors = |kind: Kind| {
        format!(
            "{} in {}",
            factor_keys(kind).join(" or "),
            kind.facts().title
        )
    };
    format!(
        "Group the games by what was known before the first turn: {}",
        Kind::ALL.map(factors).join("; ")
    )
}

pub fn vary_help() -> String {
    format!(
        "Play the same seeds under several values of one rule: all or a sensible few, or up to {MOST_VALUES} as in OPTION=1,3 or OPTION=10..16"
    )
}

fn factor_keys(kind: Kind) -> Vec<&'static str> {
    kind.facts()
        .factors
        .iter()
        .map(|factor| factor.key)
        .collect()
}

/// The place of `wanted` among `keys`.
fn find(wanted: &str, keys: &[&str], what: &str, kind: Kind) -> Result<usize, BadItem> {
    let place = keys
        .iter()
        .position(|key| key.eq_ignore_ascii_case(wanted.trim().trim_start_matches('-')));
    place.ok_or_else(|| {
        BadItem::new(
            wanted,
            format!(
                "is not {what} of {}: use {}",
                kind.facts().name,
                keys.join(", ")
            ),
        )
    })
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
                let factor = find(factor, &factor_keys(kind), "a factor", kind)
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
        let (key, list) = text
            .split_once('=')
            .map_or((text, None), |(key, list)| (key, Some(list)));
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
        let values = list.map_or_else(
            || Ok(setting.values_to_compare()),
            |list| read_values(setting, list),
        )?;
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
        self.batches()
            .iter()
            .fold((0, 0), |(played, wanted), batch| {
                (played + batch.summary.games(), wanted + batch.games)
            })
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
        match self {
            Self::Whole(_) => Vec::new(),
            Self::ByFactor(batch, place) => {
                let factor = &batch.setup.facts().factors[*place];
                let groups = batch.extras.groups[*place].iter();
                groups
                    .map(|(value, it)| Row {
                        name: factor.write(value),
                        json: factor.json(value),
                        summary: &it.summary,
                    })
                    .collect()
            }
            Self::Varied(Variation { setting, rows, .. }) => {
                let played = rows.iter().filter(|(_, batch)| batch.summary.games() > 0);
                played
                    .map(|(value, it)| Row {
                        name: setting.write(*value),
                        json: setting.json(*value),
                        summary: &it.summary,
                    })
                    .collect()
            }
        }
    }
}
