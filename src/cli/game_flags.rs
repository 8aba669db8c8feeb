//! The flags that choose one game. They are built from what each game declares, so nothing here
//! names a rule.

use clap::Arg;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::check::LEFT_TO_THE_PROGRAM;
use crate::games::{Allowed, HAND_KEYS, Kind, Setting, SettingValue};
use crate::text::{self, uncapitalised};

const RULES: &str = "Rules";
const OWN_LUCK: &str = "Your own cards and luck";

/// Every flag that chooses a game, in the order of the help.
pub fn all() -> Vec<Arg> {
    let mut flags = vec![game(), seed()];
    for kind in Kind::ALL {
        for (setting, default) in kind.setup(0).settings() {
            flags.push(rule(setting, default));
        }
    }
    flags.extend(hands());
    flags.extend(Kind::ALL.map(script));
    flags
}

/// The flags that apply to a game, besides the seed.
pub fn keys_of(kind: Kind) -> Vec<&'static str> {
    let mut keys: Vec<_> = kind.settings().iter().map(|setting| setting.key).collect();
    if kind.facts().hand.is_some() {
        keys.extend(HAND_KEYS);
    }
    keys.push(kind.facts().script.key);
    keys
}

pub fn script_keys() -> [&'static str; Kind::ALL.len()] {
    Kind::ALL.map(|kind| kind.facts().script.key)
}

pub fn for_statistics(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "seed" => arg.help(
            "The first game's seed, 0 to 2^64 - 1 [default: a random one]. Each later game takes the next seed, so runs from nearby seeds share nearly all their games. Use --runs for runs that share none",
        ),
        _ => hide_scripts(arg),
    }
}

/// Hides the script flags from a command that takes none. It still parses them, so that it can
/// explain why it refuses them.
fn hide_scripts(arg: Arg) -> Arg {
    let is_script = script_keys().contains(&arg.get_id().as_str());
    arg.hide(is_script)
}

/// Adapts a flag for `call`, where the game is optional. Hands and scripts are parsed only to
/// explain why they are refused.
pub fn for_a_match(arg: Arg) -> Arg {
    let is_own_luck = arg.get_help_heading() == Some(OWN_LUCK);
    match arg.get_id().as_str() {
        "game" => arg
            .required(false)
            .help("The only game to call [default: all three in turn]"),
        "seed" => arg.help(
            "The same seed always gives the same match: 0 to 2^64 - 1 [default: a random one]",
        ),
        _ => arg.hide(is_own_luck),
    }
}

/// Adapts a flag for `check`, which takes files where other commands take the game. A seed and
/// scripts are parsed only to explain why they are refused.
pub fn for_a_check(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "game" => arg
            .long("game")
            .required(false)
            .help("The game. It must be named if any of its rules are given [default: recognised from the output]"),
        "seed" => arg.hide(true),
        key => match LEFT_TO_THE_PROGRAM.iter().find(|setting| setting.key == key) {
            Some(setting) => {
                let meaning = meaning_of(setting);
                arg.help(format!("{meaning} [default: whatever the program uses]"))
            }
            None => hide_scripts(arg),
        },
    }
}

fn option(key: &'static str, placeholder: &'static str, help: impl Into<String>) -> Arg {
    Arg::new(key)
        .long(key)
        .value_name(placeholder)
        .help(help.into())
}

fn game() -> Arg {
    let names = PossibleValuesParser::new(Kind::ALL.map(|kind| kind.facts().name));
    let kind_named = |name: String| Kind::named(&name).ok_or("unknown game");
    Arg::new("game")
        .value_name("GAME")
        .value_parser(names.try_map(kind_named))
        .help("The game to play")
        .ignore_case(true)
        .required(true)
}

fn seed() -> Arg {
    let help = "The same seed always gives the same game: 0 to 2^64 - 1 [default: a random one]";
    option("seed", "N", help)
        .value_parser(|text: &str| text::count(text, 0..=u64::MAX))
        .allow_hyphen_values(true)
}

/// The help for a rule's flag, without its default.
fn meaning_of(setting: &Setting) -> String {
    let kinds = Kind::ALL.into_iter();
    let titles: Vec<_> = kinds
        .filter(|&kind| keys_of(kind).contains(&setting.key))
        .map(|kind| kind.facts().title)
        .collect();
    let meaning = format!("{}: {}", titles.join(", "), uncapitalised(setting.help));
    match setting.allowed {
        Allowed::Numbers { .. } => format!("{meaning}, {}", setting.allowed_in_words()),
        Allowed::Choices(_) => meaning,
    }
}

fn rule(setting: &'static Setting, default: Option<SettingValue>) -> Arg {
    let meaning = meaning_of(setting);
    let help = match default {
        Some(value) => format!("{meaning} [default: {}]", setting.write(value)),
        None => meaning,
    };
    let arg = match setting.allowed {
        Allowed::Numbers { .. } => option(setting.key, "N", help)
            .value_parser(move |text: &str| setting.read(text))
            .allow_hyphen_values(true),
        Allowed::Choices(choices) => {
            let names = PossibleValuesParser::new(choices.iter().map(|choice| choice.name));
            option(setting.key, "RULE", help)
                .value_parser(names.try_map(move |name| setting.read(&name)))
                .ignore_case(true)
        }
    };
    arg.help_heading(RULES)
}

fn hands() -> [Arg; 2] {
    let mut titles = Vec::new();
    let mut examples = Vec::new();
    for facts in Kind::ALL.map(Kind::facts) {
        if let Some(hand) = facts.hand {
            titles.push(facts.title);
            examples.push(format!("'{hand}'"));
        }
    }
    let titles = titles.join(", ");
    let examples = examples.join(" or ");
    let first = format!("{titles}: Player 1's cards, front first, as in {examples}");
    let second = format!("{titles}: Player 2's cards");
    [
        option(HAND_KEYS[0], "CARDS", first).help_heading(OWN_LUCK),
        option(HAND_KEYS[1], "CARDS", second).help_heading(OWN_LUCK),
    ]
}

fn script(kind: Kind) -> Arg {
    let script = &kind.facts().script;
    let help = format!("{}: {}", kind.facts().title, uncapitalised(script.help));
    option(script.key, script.placeholder, help)
        .allow_negative_numbers(true)
        .help_heading(OWN_LUCK)
}
