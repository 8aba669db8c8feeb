//! Turns a command's flags into a game, or into an error that says why they do not fit together.

use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::game_flags::{self, keys_of, script_keys};
use super::{Failure, note};
use crate::app::SHORT_SEEDS;
use crate::games::{
    AnySetup, Describe, HAND_KEYS, Kind, LuckItem, Setting, SettingValue, Setup, each_game,
};

#[derive(Debug)]
pub struct GameOptions {
    matches: ArgMatches,
}

impl Args for GameOptions {
    fn augment_args(command: Command) -> Command {
        command.args(game_flags::all())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self {
            matches: matches.clone(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.matches = matches.clone();
        Ok(())
    }
}

fn short_seed() -> u64 {
    rand::random_range(0..SHORT_SEEDS)
}

fn refuse<T>(message: String) -> Result<T, Failure> {
    Err(Failure::BadInput(message))
}

impl GameOptions {
    pub fn refuse_luck_to_check(&self) -> Result<(), Failure> {
        self.refuse_any(
            ["seed"].into_iter().chain(script_keys()),
            "check, where the luck is the program's own",
        )
    }

    pub fn refuse_own_luck(&self, place: &str) -> Result<(), Failure> {
        self.refuse_any(HAND_KEYS.into_iter().chain(script_keys()), place)
    }

    fn refuse_any(
        &self,
        keys: impl IntoIterator<Item = &'static str>,
        place: &str,
    ) -> Result<(), Failure> {
        match self.first_given(keys) {
            Some(key) => refuse(format!("--{key} does not apply to {place}")),
            None => Ok(()),
        }
    }

    fn first_given(&self, keys: impl IntoIterator<Item = &'static str>) -> Option<&'static str> {
        keys.into_iter().find(|key| self.matches.contains_id(key))
    }

    /// The game and its rules, for a command where they may be left out. `flag` is what must be
    /// typed before the game's name.
    pub fn setup_if_named(&self, flag: &str) -> Result<Option<AnySetup>, Failure> {
        if self.matches.contains_id("game") {
            return self.setup().map(Some);
        }
        for kind in Kind::ALL {
            if let Some(key) = self.first_given(keys_of(kind)) {
                let game = kind.facts().name;
                return refuse(format!(
                    "--{key} applies only if the game is named, as {flag}{game}"
                ));
            }
        }
        Ok(None)
    }

    pub fn seed_or_new(&self) -> u64 {
        self.seed().unwrap_or_else(short_seed)
    }

    pub fn refuse_script(&self) -> Result<(), Failure> {
        self.refuse_any(
            [self.kind().facts().script.key],
            "stats, where every game has its own seed's luck",
        )
    }

    /// Prints the seed to stderr, unless the user chose it.
    pub fn announce_seed(&self, setup: &AnySetup) {
        if self.seed().is_none() {
            note(format_args!("seed {}", setup.seed()));
        }
    }

    /// Prints a note to stderr if the given hands had to be changed, such as by sorting.
    pub fn remark_on_hands<G: Describe>(&self, _setup: &Setup<G>) {
        for key in HAND_KEYS {
            if let Some(remark) = self.text(key).and_then(G::remark_on_hand) {
                note(format_args!("railbird: --{key} {remark}"));
            }
        }
    }

    pub fn setup(&self) -> Result<AnySetup, Failure> {
        self.refuse_other_games_options()?;
        let mut setup = self.kind().setup(self.seed_or_new());
        for (setting, value) in self.settings() {
            setup = setup.with_setting(setting, value);
        }
        each_game!(AnySetup, &mut setup, setup => self.give_hands(setup))?;
        each_game!(AnySetup, &mut setup, setup => self.give_script(setup))?;
        Ok(setup)
    }

    /// The game to watch. If railbird picks the seed, it picks one whose deal does not decide the
    /// game.
    pub fn setup_to_watch(&self) -> Result<AnySetup, Failure> {
        let setup = self.setup()?;
        match self.seed() {
            Some(_) => Ok(setup),
            None => Ok(setup.with_picked_seed(short_seed)),
        }
    }

    pub fn has_seed(&self) -> bool {
        self.seed().is_some()
    }

    pub fn is_given(&self, setting: &Setting) -> bool {
        self.matches.contains_id(setting.key)
    }

    fn kind(&self) -> Kind {
        *self.matches.get_one("game").expect("the game was named")
    }

    fn seed(&self) -> Option<u64> {
        self.matches.get_one("seed").copied()
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.matches.get_one(key).map(String::as_str)
    }

    /// The game's settings that were given, with their values.
    fn settings(&self) -> impl Iterator<Item = (&'static Setting, SettingValue)> {
        self.kind()
            .settings()
            .into_iter()
            .filter_map(|setting| Some((setting, *self.matches.get_one(setting.key)?)))
    }

    fn refuse_other_games_options(&self) -> Result<(), Failure> {
        let own = keys_of(self.kind());
        let all = Kind::ALL.into_iter().flat_map(keys_of);
        let Some(key) = self.first_given(all.filter(|key| !own.contains(key))) else {
            return Ok(());
        };
        let owners = Kind::ALL
            .into_iter()
            .filter(|&kind| keys_of(kind).contains(&key));
        let owners: Vec<_> = owners.map(|kind| kind.facts().name).collect();
        let owners = owners.join(" and ");
        let game = self.kind().facts().name;
        refuse(format!(
            "--{key} does not apply to {game}, only to {owners}"
        ))
    }

    fn give_hands<G: Describe>(&self, setup: &mut Setup<G>) -> Result<(), Failure> {
        let lists = match HAND_KEYS.map(|key| self.text(key)) {
            [None, None] => return Ok(()),
            [Some(_), None] => {
                return refuse("--hand1 needs --hand2: give both hands or neither".into());
            }
            [None, Some(_)] => {
                return refuse("--hand2 needs --hand1: give both hands or neither".into());
            }
            [Some(first), Some(second)] => [first, second],
        };
        setup.game = setup
            .game
            .with_hands(lists)
            .map_err(|(player, item)| Failure::in_option(HAND_KEYS[player], item))?;
        for (
            Setting {
                key,
                shapes_the_deal,
                ..
            },
            _,
        ) in self.settings()
        {
            if *shapes_the_deal {
                let advice = format!("give a number of {key} or the hands");
                return refuse(format!(
                    "--{key} does not apply with --hand1 and --hand2: {advice}"
                ));
            }
        }
        Ok(())
    }

    fn give_script<G: Describe>(&self, setup: &mut Setup<G>) -> Result<(), Failure> {
        let key = G::FACTS.script.key;
        let script = LuckItem::read_script(self.text(key).unwrap_or_default());
        setup.script = script.map_err(|item| Failure::in_option(key, item))?;
        if !setup.script.is_empty()
            && let Some(objection) = setup.game.objection_to_script()
        {
            return refuse(format!("--{key} does not apply {objection}"));
        }
        Ok(())
    }
}
