//! `--by`, `--vary` and `--runs`: the three ways of splitting a run into groups.

use serde_json::Value;

use crate::cli::Failure;
use crate::cli::args::{MOST_VALUES, StatsArgs};
use crate::games::{AnySetup, ExactFigures, Facts, Kind, Setting, SettingValue};
use crate::study::{Batch, Detail, PlayedGame, Runs, Summary, Variation};
use crate::text::{self, BadItem, thousands};

/// The games to play, and their results once they have been played.
pub enum Run {
    Whole(Batch),
    /// The number is the factor's index among the game's factors.
    ByFactor(Batch, usize),
    Varied(Variation),
    Repeated(Runs),
}

pub struct GroupFigures<'a> {
    pub name: String,
    pub json: Value,
    pub summary: &'a Summary,
    pub exact: Option<ExactFigures>,
    /// The group's first seed. It is set only under `--runs`, where each group has its own seeds.
    pub first_seed: Option<u64>,
}

/// The index of `wanted` in `keys`.
pub fn find(wanted: &str, keys: &[&str], what: &str, kind: Kind) -> Result<usize, BadItem> {
    let key = wanted.trim().trim_start_matches('-');
    if let Some(place) = keys.iter().position(|own| own.eq_ignore_ascii_case(key)) {
        return Ok(place);
    }
    let game = kind.facts().name;
    let problem = format!("is not {what} of {game}: use {}", keys.join(", "));
    Err(BadItem::new(wanted, problem))
}

/// A game's value of the factor at `index`, for the CSV. It is empty if the game has none.
pub fn factor_cell(facts: &Facts, index: usize, game: &PlayedGame) -> String {
    game.factors[index]
        .map(|value| facts.factors[index].write(value))
        .unwrap_or_default()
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
    /// Makes the run that the arguments ask for. `factors` holds the indexes of the factors that
    /// each game's line needs.
    pub fn asked_for(
        args: &StatsArgs,
        setup: AnySetup,
        mut factors: Vec<usize>,
    ) -> Result<Self, Failure> {
        let ways = [
            ("--by", args.by.is_some()),
            ("--vary", args.vary.is_some()),
            ("--runs", args.runs.is_some()),
        ];
        let mut given = ways.into_iter().filter(|&(_, is_given)| is_given);
        if let (Some((one, _)), Some((other, _))) = (given.next(), given.next()) {
            let message = format!("{one} does not apply with {other}: use one at a time");
            return Err(Failure::BadInput(message));
        }

        let kind = setup.kind();
        let games = args.games;
        if let Some(factor) = &args.by {
            let factor = find(factor, &kind.facts().factor_keys(), "a factor", kind)
                .map_err(|item| Failure::in_option("by", item))?;
            factors.push(factor);
            let batch = Batch::new(setup, games, Detail::of_factors(&factors));
            return Ok(Self::ByFactor(batch, factor));
        }
        let detail = Detail::of_factors(&factors);
        if let Some(text) = &args.vary {
            Self::varied(args, &setup, text, detail)
                .map_err(|item| Failure::in_option("vary", item))
        } else if let Some(runs) = args.runs {
            Ok(Self::Repeated(Runs::new(&setup, runs, games, detail)))
        } else {
            Ok(Self::Whole(Batch::new(setup, games, detail)))
        }
    }

    fn varied(
        args: &StatsArgs,
        setup: &AnySetup,
        text: &str,
        detail: Detail,
    ) -> Result<Self, BadItem> {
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
            setup, setting, &values, args.games, detail,
        )))
    }

    pub fn setup(&self) -> &AnySetup {
        match self {
            Self::Whole(batch) | Self::ByFactor(batch, _) => &batch.setup,
            Self::Varied(variation) => &variation.base,
            Self::Repeated(runs) => runs.setup(),
        }
    }

    pub fn batches(&self) -> Vec<&Batch> {
        match self {
            Self::Whole(batch) | Self::ByFactor(batch, _) => vec![batch],
            Self::Varied(variation) => variation.batches().collect(),
            Self::Repeated(runs) => runs.batches.iter().collect(),
        }
    }

    pub fn batch(&self, index: usize) -> &Batch {
        match self {
            Self::Whole(batch) | Self::ByFactor(batch, _) => batch,
            Self::Varied(variation) => &variation.rows[index].1,
            Self::Repeated(runs) => &runs.batches[index],
        }
    }

    pub fn batch_mut(&mut self, index: usize) -> &mut Batch {
        match self {
            Self::Whole(batch) | Self::ByFactor(batch, _) => batch,
            Self::Varied(variation) => &mut variation.rows[index].1,
            Self::Repeated(runs) => &mut runs.batches[index],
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
        Summary::of_all(self.batches())
    }

    /// The exact figures, if they are known. Games pooled over different rules have none.
    pub fn exact(&self) -> Option<ExactFigures> {
        match self {
            Self::Varied(_) => None,
            _ => self.setup().exact_figures(),
        }
    }

    /// The name of the column that identifies a group. `None` if there are no groups.
    pub fn key(&self) -> Option<&'static str> {
        match self {
            Self::Whole(_) => None,
            Self::ByFactor(batch, factor) => Some(batch.setup.facts().factors[*factor].key),
            Self::Varied(variation) => Some(variation.setting.key),
            Self::Repeated(_) => Some("run"),
        }
    }

    /// The group of a game from the batch at `index`.
    pub fn group_of(&self, index: usize, game: &PlayedGame) -> Option<String> {
        match self {
            Self::Whole(_) => None,
            Self::ByFactor(batch, factor) => Some(factor_cell(batch.setup.facts(), *factor, game)),
            Self::Varied(variation) => Some(variation.setting.write(variation.rows[index].0)),
            Self::Repeated(_) => Some((index + 1).to_string()),
        }
    }

    /// The groups that have any game, in order.
    pub fn rows(&self) -> Vec<GroupFigures<'_>> {
        let mut rows = Vec::new();
        match self {
            Self::Whole(_) => {}
            Self::ByFactor(batch, place) => {
                let factor = &batch.setup.facts().factors[*place];
                for (value, group) in batch.extras.groups[*place].iter() {
                    rows.push(GroupFigures {
                        name: factor.write(value),
                        json: factor.json(value),
                        summary: &group.summary,
                        exact: batch.setup.exact_figures_given(factor, value),
                        first_seed: None,
                    });
                }
            }
            Self::Varied(variation) => {
                for (value, batch) in &variation.rows {
                    rows.push(GroupFigures {
                        name: variation.setting.write(*value),
                        json: variation.setting.json(*value),
                        summary: &batch.summary,
                        exact: batch.setup.exact_figures(),
                        first_seed: None,
                    });
                }
            }
            Self::Repeated(runs) => {
                let exact = self.exact();
                for (number, batch) in (1..).zip(&runs.batches) {
                    rows.push(GroupFigures {
                        name: format!("{number}"),
                        json: Value::from(number),
                        summary: &batch.summary,
                        exact,
                        first_seed: Some(batch.setup.seed()),
                    });
                }
            }
        }
        rows.retain(|row| row.summary.games() > 0);
        rows
    }
}
