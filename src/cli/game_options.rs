//! The options that choose one game, which every game command shares.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args};

use super::{Failure, note};
use crate::app::SHORT_SEEDS;
use crate::games::roads::Roads;
use crate::games::showdown::{self, Showdown};
use crate::games::war::{self, HouseRules, Pickup, Short, War};
use crate::games::{AnySetup, Describe, Kind, LuckItem, Setup};
use crate::text::{self, BadItem};

#[derive(Debug, Args)]
pub struct GameOptions {
    /// The game to play
    #[arg(value_name = "GAME", value_parser = one_of(&Kind::ALL, |kind| kind.facts().name), ignore_case = true)]
    kind: Kind,

    /// The same seed always gives the same game: 0 to 2^64 - 1 [default: a random one]
    #[arg(long, value_name = "N", value_parser = |text: &str| text::count(text, 0..=u64::MAX), allow_hyphen_values = true)]
    seed: Option<u64>,

    /// Showdown: cards in each starting hand, 1 to 1,000 [default: 12]
    #[arg(long, value_name = "N", value_parser = showdown::read_hand_size, allow_hyphen_values = true, help_heading = "Rules")]
    cards: Option<usize>,
    /// War: cards laid face down in a war, 0 to 10 [default: 3]
    #[arg(long, value_name = "N", value_parser = war::read_down, allow_hyphen_values = true, help_heading = "Rules")]
    down: Option<u8>,
    /// War: what a player with too few cards for a war does [default: lose]
    #[arg(long, value_name = "RULE", value_parser = one_of(&Short::ALL, Short::name), ignore_case = true, help_heading = "Rules")]
    short: Option<Short>,
    /// War: the order in which won cards go under the hand [default: coin]
    #[arg(long, value_name = "RULE", value_parser = one_of(&Pickup::ALL, Pickup::name), ignore_case = true, help_heading = "Rules")]
    pickup: Option<Pickup>,

    /// Showdown, War: Player 1's cards, front first, as in 'D7 A4 R6' or 'AH 10C QS'
    #[arg(long, value_name = "CARDS", help_heading = "Your own cards and luck")]
    hand1: Option<String>,
    /// Showdown, War: Player 2's cards
    #[arg(long, value_name = "CARDS", help_heading = "Your own cards and luck")]
    hand2: Option<String>,
    /// Showdown: the next cards drawn, as in 'A4 D3'
    #[arg(long, value_name = "CARDS", help_heading = "Your own cards and luck")]
    draws: Option<String>,
    /// War: the next coin flips, as in HTTH
    #[arg(long, value_name = "FLIPS", help_heading = "Your own cards and luck")]
    coins: Option<String>,
    /// Roads: the next dice, the roll-off first, as in '4 4 2 5'
    #[arg(long, value_name = "DICE", allow_negative_numbers = true, help_heading = "Your own cards and luck")]
    rolls: Option<String>,
}

/// A parser for the names of `values`, which also lists them for help and completion.
fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |text| {
        values.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&text)).ok_or("unknown name")
    })
}

fn refuse<T>(message: String) -> Result<T, Failure> {
    Err(Failure::BadInput(message))
}

impl GameOptions {
    /// `stats` takes no script, but parses them so that it can say why.
    pub fn hide_scripts(arg: Arg) -> Arg {
        let is_script = Kind::ALL.iter().any(|kind| arg.get_id() == kind.facts().script);
        arg.hide(is_script)
    }

    pub fn refuse_script(&self) -> Result<(), Failure> {
        let name = self.kind.facts().script;
        self.script().map_or(Ok(()), |_| {
            refuse(format!("--{name} does not apply to stats, where every game has its own seed's luck"))
        })
    }

    /// Tells stderr the seed, unless the user chose it.
    pub fn announce_seed(&self, setup: &AnySetup) {
        if self.seed.is_none() {
            note(format_args!("seed {}", setup.seed()));
        }
    }

    pub fn setup(&self) -> Result<AnySetup, Failure> {
        self.refuse_other_games_options()?;
        Ok(match self.kind {
            Kind::Showdown => AnySetup::Showdown(self.with_luck(self.showdown()?)?),
            Kind::War => AnySetup::War(self.war()?),
            Kind::Roads => AnySetup::Roads(self.with_luck(Roads)?),
        })
    }

    fn refuse_other_games_options(&self) -> Result<(), Failure> {
        use Kind::{Roads, Showdown, War};
        let options: [(&str, bool, &[Kind]); 9] = [
            ("cards", self.cards.is_some(), &[Showdown]),
            ("down", self.down.is_some(), &[War]),
            ("short", self.short.is_some(), &[War]),
            ("pickup", self.pickup.is_some(), &[War]),
            ("hand1", self.hand1.is_some(), &[Showdown, War]),
            ("hand2", self.hand2.is_some(), &[Showdown, War]),
            ("draws", self.draws.is_some(), &[Showdown]),
            ("coins", self.coins.is_some(), &[War]),
            ("rolls", self.rolls.is_some(), &[Roads]),
        ];
        let misplaced = options.into_iter().find(|(_, given, games)| *given && !games.contains(&self.kind));
        misplaced.map_or(Ok(()), |(name, _, games)| {
            let games: Vec<_> = games.iter().map(|kind| kind.facts().name).collect();
            refuse(format!("--{name} does not apply to {}, only to {}", self.kind.facts().name, games.join(" and ")))
        })
    }

    fn showdown(&self) -> Result<Showdown, Failure> {
        match (self.hands(|list, _| list.parse())?, self.cards) {
            (Some(_), Some(_)) => {
                refuse("--cards does not apply with --hand1 and --hand2: give a number of cards or the hands".into())
            }
            (Some(hands), None) => Ok(Showdown::Given(hands)),
            (None, cards) => Ok(Showdown::Dealt { cards: cards.unwrap_or(showdown::USUAL_CARDS) }),
        }
    }

    fn war(&self) -> Result<Setup<War>, Failure> {
        let usual = HouseRules::default();
        let rules = HouseRules {
            down: self.down.unwrap_or(usual.down),
            short: self.short.unwrap_or(usual.short),
            pickup: self.pickup.unwrap_or(usual.pickup),
        };
        let hands = self.hands(|list, first| war::read_hand(list, first.map_or(&[], Vec::as_slice)))?;
        let setup = self.with_luck(War { rules, hands })?;
        if rules.pickup != Pickup::Coin && !setup.script.is_empty() {
            return refuse(format!(
                "--coins does not apply with --pickup {}, only with --pickup coin",
                rules.pickup.name()
            ));
        }
        Ok(setup)
    }

    /// Reading the second hand, `read` is also shown the first.
    fn hands<H>(&self, read: impl Fn(&str, Option<&H>) -> Result<H, BadItem>) -> Result<Option<[H; 2]>, Failure> {
        match (&self.hand1, &self.hand2) {
            (None, None) => Ok(None),
            (Some(_), None) => refuse("--hand1 needs --hand2: give both hands or neither".into()),
            (None, Some(_)) => refuse("--hand2 needs --hand1: give both hands or neither".into()),
            (Some(first), Some(second)) => {
                let first = read(first, None).map_err(|item| Failure::in_option("hand1", item))?;
                let second = read(second, Some(&first)).map_err(|item| Failure::in_option("hand2", item))?;
                Ok(Some([first, second]))
            }
        }
    }

    fn script(&self) -> Option<&str> {
        match self.kind {
            Kind::Showdown => self.draws.as_deref(),
            Kind::War => self.coins.as_deref(),
            Kind::Roads => self.rolls.as_deref(),
        }
    }

    fn with_luck<G: Describe>(&self, game: G) -> Result<Setup<G>, Failure> {
        let script = LuckItem::read_script(self.script().unwrap_or_default())
            .map_err(|item| Failure::in_option(G::FACTS.script, item))?;
        Ok(Setup { game, seed: self.seed.unwrap_or_else(|| rand::random_range(0..SHORT_SEEDS)), script })
    }
}
