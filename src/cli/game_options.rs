//! The options that choose one game, which every game command shares. They are built from what
//! each game declares, so nothing here names a rule.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::{Failure, note};
use crate::app::SHORT_SEEDS;
use crate::games::{
    Allowed, AnySetup, Describe, HAND_KEYS, Kind, LuckItem, Setting, SettingValue, Setup, each_game,
};
use crate::text::{self, uncapitalised};

const RULES: &str = "Rules";
const OWN_LUCK: &str = "Your own cards and luck";

#[derive(Debug)]
pub struct GameOptions {
    matches: ArgMatches,
}

impl Args for GameOptions {
    fn augment_args(command: Command) -> Command {
        let names = PossibleValuesParser::new(Kind::ALL.map(|kind| kind.facts().name));
        let kind_named = |name: String| Kind::named(&name).ok_or("unknown game");
        let game = Arg::new("game")
            .value_name("GAME")
            .value_parser(names.try_map(kind_named));
        let seed = option(
            "seed",
            "N",
            "The same seed always gives the same game: 0 to 2^64 - 1 [default: a random one]",
        );
        command
            .arg(
                game.help("The game to play")
                    .ignore_case(true)
                    .required(true),
            )
            .arg(
                seed.value_parser(|text: &str| text::count(text, 0..=u64::MAX))
                    .allow_hyphen_values(true),
            )
            .args(Kind::ALL.into_iter().flat_map(setting_args))
            .args(hand_args())
            .args(Kind::ALL.map(script_arg))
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
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}

fn option(key: &'static str, placeholder: &'static str, help: impl Into<String>) -> Arg {
    Arg::new(key)
        .long(key)
        .value_name(placeholder)
        .help(help.into())
}

fn setting_args(kind: Kind) -> impl Iterator<Item = Arg> {
    kind.setup(0)
        .settings()
        .into_iter()
        .map(move |(setting, default)| {
            let help = format!("{}: {}", kind.facts().title, uncapitalised(setting.help));
            let default = default
                .map(|value| format!("[default: {}]", setting.write(value)))
                .unwrap_or_default();
            let arg = match setting.allowed {
                Allowed::Numbers { .. } => option(
                    setting.key,
                    "N",
                    format!("{help}, {} {default}", setting.allowed_in_words()),
                )
                .value_parser(move |text: &str| setting.read(text))
                .allow_hyphen_values(true),
                Allowed::Choices(choices) => {
                    let names = PossibleValuesParser::new(
                        choices.iter().map(|choice| PossibleValue::new(choice.name)),
                    );
                    option(setting.key, "RULE", format!("{help} {default}"))
                        .value_parser(names.try_map(move |name| setting.read(&name)))
                        .ignore_case(true)
                }
            };
            arg.help_heading(RULES)
        })
}

fn hand_args() -> [Arg; 2] {
    let with_hands = Kind::ALL
        .map(Kind::facts)
        .into_iter()
        .filter_map(|it| Some((it.title, format!("'{}'", it.hand?))));
    let (titles, examples): (Vec<_>, Vec<_>) = with_hands.unzip();
    let titles = titles.join(", ");
    let examples = examples.join(" or ");
    let first = option(
        HAND_KEYS[0],
        "CARDS",
        format!("{titles}: Player 1's cards, front first, as in {examples}"),
    );
    [
        first,
        option(HAND_KEYS[1], "CARDS", format!("{titles}: Player 2's cards")),
    ]
    .map(|arg| arg.help_heading(OWN_LUCK))
}

fn script_arg(kind: Kind) -> Arg {
    let script = &kind.facts().script;
    option(
        script.key,
        script.placeholder,
        format!("{}: {}", kind.facts().title, uncapitalised(script.help)),
    )
    .allow_negative_numbers(true)
    .help_heading(OWN_LUCK)
}

/// The flags that apply to a game, besides the seed.
fn keys_of(kind: Kind) -> Vec<&'static str> {
    let hands = HAND_KEYS
        .into_iter()
        .filter(|_| kind.facts().hand.is_some());
    kind.settings()
        .iter()
        .map(|setting| setting.key)
        .chain(hands)
        .chain([kind.facts().script.key])
        .collect()
}

fn script_keys() -> [&'static str; Kind::ALL.len()] {
    Kind::ALL.map(|kind| kind.facts().script.key)
}

fn short_seed() -> u64 {
    rand::random_range(0..SHORT_SEEDS)
}

fn refuse<T>(message: String) -> Result<T, Failure> {
    Err(Failure::BadInput(message))
}

impl GameOptions {
    /// `stats` takes no script, but parses them so that it can say why.
    pub fn hide_scripts(arg: Arg) -> Arg {
        let is_script = script_keys().contains(&arg.get_id().as_str());
        arg.hide(is_script)
    }

    /// A match needs no game, and parses hands and scripts only to say why it takes none.
    pub fn for_a_match(arg: Arg) -> Arg {
        match arg.get_id().as_str() {
            "game" => arg
                .required(false)
                .help("The only game to call [default: all three in turn]"),
            "seed" => arg.help(
                "The same seed always gives the same match: 0 to 2^64 - 1 [default: a random one]",
            ),
            _ => {
                let is_own_luck = arg.get_help_heading() == Some(OWN_LUCK);
                arg.hide(is_own_luck)
            }
        }
    }

    /// A check has files where the others have the game. It parses a seed and scripts only to say why it takes none.
    pub fn for_a_check(arg: Arg) -> Arg {
        match arg.get_id().as_str() {
            "game" => arg
                .long("game")
                .required(false)
                .help("The game, which its options need [default: told from the text]"),
            "seed" => arg.hide(true),
            _ => Self::hide_scripts(arg),
        }
    }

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
        let given = keys.into_iter().find(|key| self.matches.contains_id(key));
        given.map_or(Ok(()), |key| {
            refuse(format!("--{key} does not apply to {place}"))
        })
    }

    /// For a command where the game may be left out, and its rules with it. `flag` is what comes before its name.
    pub fn setup_if_named(&self, flag: &str) -> Result<Option<AnySetup>, Failure> {
        if self.matches.contains_id("game") {
            return self.setup().map(Some);
        }
        let given = |kind| {
            keys_of(kind)
                .into_iter()
                .find(|key| self.matches.contains_id(key))
                .map(|key| (key, kind))
        };
        Kind::ALL
            .into_iter()
            .find_map(given)
            .map_or(Ok(None), |(key, kind): (_, Kind)| {
                refuse(format!(
                    "--{key} applies only if the game is named, as {flag}{}",
                    kind.facts().name
                ))
            })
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

    /// Tells stderr the seed, unless the user chose it.
    pub fn announce_seed(&self, setup: &AnySetup) {
        if self.seed().is_none() {
            note(format_args!("seed {}", setup.seed()));
        }
    }

    /// Tells stderr of anything that was done to the hands given.
    pub fn remark_on_hands<G: Describe>(&self, _setup: &Setup<G>) {
        for key in HAND_KEYS {
            self.text(key)
                .and_then(G::remark_on_hand)
                .into_iter()
                .for_each(|remark| note(format_args!("railbird: --{key} {remark}")));
        }
    }

    pub fn setup(&self) -> Result<AnySetup, Failure> {
        self.refuse_other_games_options()?;
        let mut setup = self.kind().setup(self.seed_or_new());
        for (setting, value) in self.settings() {
            setup = setup.with_setting(setting, value);
        }
        each_game!(AnySetup, &mut setup, setup => self.give_hands(setup).and_then(|()| self.give_script(setup)))?;
        Ok(setup)
    }

    /// A seed that railbird picks for watching leaves the game open.
    pub fn setup_to_watch(&self) -> Result<AnySetup, Failure> {
        self.setup().map(|setup| {
            if self.seed().is_some() {
                setup
            } else {
                setup.with_picked_seed(short_seed)
            }
        })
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

    /// Those of the game's settings that were given.
    fn settings(&self) -> impl Iterator<Item = (&'static Setting, SettingValue)> {
        self.kind()
            .settings()
            .into_iter()
            .filter_map(|setting| Some((setting, *self.matches.get_one(setting.key)?)))
    }

    fn refuse_other_games_options(&self) -> Result<(), Failure> {
        let name = self.kind().facts().name;
        let own = keys_of(self.kind());
        let mut given = Kind::ALL
            .into_iter()
            .flat_map(keys_of)
            .filter(|key| self.matches.contains_id(key));
        given.find(|key| !own.contains(key)).map_or(Ok(()), |key| {
            let games = Kind::ALL
                .into_iter()
                .filter(|&kind| keys_of(kind).contains(&key));
            let games: Vec<_> = games.map(|kind| kind.facts().name).collect();
            refuse(format!(
                "--{key} does not apply to {name}, only to {}",
                games.join(" and ")
            ))
        })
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
        self.settings().find(|(setting, _)| setting.shapes_the_deal).map_or(Ok(()), |(Setting { key, .. }, _)| {
            refuse(format!("--{key} does not apply with --hand1 and --hand2: give a number of {key} or the hands"))
        })
    }

    fn give_script<G: Describe>(&self, setup: &mut Setup<G>) -> Result<(), Failure> {
        let key = G::FACTS.script.key;
        let script = LuckItem::read_script(self.text(key).unwrap_or_default());
        setup.script = script.map_err(|item| Failure::in_option(key, item))?;
        let objection = setup
            .game
            .objection_to_script()
            .filter(|_| !setup.script.is_empty());
        objection.map_or(Ok(()), |objection| {
            refuse(format!("--{key} does not apply {objection}"))
        })
    }
}
