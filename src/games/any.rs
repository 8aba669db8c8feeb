//! The three games behind one type, for code that learns only at run time which is being played.

use std::ops::Range;

use super::roads::Roads;
use super::showdown::Showdown;
use super::war::War;
use super::{
    DealValues, Describe, ExactFigures, Factor, FactorSource, Facts, Fairness, ForMatches, ForOdds,
    ForStatistics, ForWatching, Game, History, Luck, Odds, Outcome, Pacing, Player, Precision,
    Preset, Recap, Rules, Samples, Sentence, Setting, SettingValue, Setup, Tally,
};

/// Evaluates one expression for whichever game an [`AnySetup`] or an [`AnyHistory`] holds.
macro_rules! each_game {
    ($any:ident, $value:expr, $inner:ident => $body:expr) => {
        match $value {
            $any::Showdown($inner) => $body,
            $any::War($inner) => $body,
            $any::Roads($inner) => $body,
        }
    };
}
pub(crate) use each_game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Showdown,
    War,
    Roads,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Showdown, Self::War, Self::Roads];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|kind| kind.facts().name.eq_ignore_ascii_case(name))
    }

    pub fn facts(self) -> &'static Facts {
        match self {
            Self::Showdown => &Showdown::FACTS,
            Self::War => &War::FACTS,
            Self::Roads => &Roads::FACTS,
        }
    }

    pub fn settings(self) -> Vec<&'static Setting> {
        self.setup(0)
            .settings()
            .into_iter()
            .map(|(setting, _)| setting)
            .collect()
    }

    /// The named sets of rules, starting with the usual rules. Each has a value for every setting,
    /// in order.
    pub fn presets(self) -> Vec<Preset<Vec<SettingValue>>> {
        fn presets<G: Describe>(_: Setup<G>) -> Vec<Preset<Vec<SettingValue>>> {
            let usual = G::Rules::default().values();
            let mut all = vec![Preset::new("classic", "The usual rules", usual)];
            for preset in G::presets() {
                all.push(Preset::new(
                    preset.name,
                    preset.meaning,
                    preset.rules.values(),
                ));
            }
            all
        }
        each_game!(AnySetup, self.setup(0), setup => presets(setup))
    }

    /// The game of `seed` under the default rules.
    pub fn setup(self, seed: u64) -> AnySetup {
        match self {
            Self::Showdown => AnySetup::Showdown(Setup::new(Showdown::default(), seed)),
            Self::War => AnySetup::War(Setup::new(War::default(), seed)),
            Self::Roads => AnySetup::Roads(Setup::new(Roads::default(), seed)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnySetup {
    Showdown(Setup<Showdown>),
    War(Setup<War>),
    Roads(Setup<Roads>),
}

impl AnySetup {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Showdown(_) => Kind::Showdown,
            Self::War(_) => Kind::War,
            Self::Roads(_) => Kind::Roads,
        }
    }

    pub fn play(self) -> AnyHistory {
        match self {
            Self::Showdown(setup) => AnyHistory::Showdown(History::play(setup)),
            Self::War(setup) => AnyHistory::War(History::play(setup)),
            Self::Roads(setup) => AnyHistory::Roads(History::play(setup)),
        }
    }

    pub fn facts(&self) -> &'static Facts {
        self.kind().facts()
    }

    pub fn seed(&self) -> u64 {
        each_game!(Self, self, setup => setup.seed)
    }

    /// The same rules and hands with another seed. Any script is dropped.
    pub fn with_seed(&self, seed: u64) -> Self {
        let mut other = self.clone();
        each_game!(Self, &mut other, setup => {
            setup.seed = seed;
            setup.script.clear();
        });
        other
    }

    /// See [`Setup::pick_seed`].
    pub fn with_picked_seed(mut self, seeds: impl FnMut() -> u64) -> Self {
        each_game!(Self, &mut self, setup => setup.pick_seed(seeds));
        self
    }

    pub fn given_hands(&self) -> Option<[String; 2]> {
        each_game!(Self, self, setup => setup.game.given_hands())
    }

    pub fn without_hands(mut self) -> Self {
        each_game!(Self, &mut self, setup => setup.game = setup.game.without_hands());
        self
    }

    /// See [`Setup::settings`].
    pub fn settings(&self) -> Vec<(&'static Setting, Option<SettingValue>)> {
        each_game!(Self, self, setup => setup.settings())
    }

    pub fn value_of(&self, setting: &Setting) -> Option<SettingValue> {
        let mut settings = self.settings().into_iter();
        let (_, value) = settings.find(|(own, _)| own.key == setting.key)?;
        value
    }

    pub fn with_setting(&self, setting: &Setting, value: SettingValue) -> Self {
        let mut other = self.clone();
        each_game!(Self, &mut other, setup => setup.set(setting, value));
        other
    }

    /// The same game with a value for each of its settings, in order.
    pub fn with_values(&self, values: &[SettingValue]) -> Self {
        let mut other = self.clone();
        for (setting, &value) in self.kind().settings().into_iter().zip(values) {
            other = other.with_setting(setting, value);
        }
        other
    }

    pub fn has_same_rules(&self, other: &Self) -> bool {
        self.with_seed(0) == other.with_seed(0)
    }

    /// See [`Setup::changed_rules`].
    pub fn changed_rules(&self) -> String {
        each_game!(Self, self, setup => setup.changed_rules())
    }

    pub fn rules_in_brief(&self) -> String {
        self.rules_in_brief_without(None)
    }

    pub fn rules_in_brief_without(&self, setting: Option<&Setting>) -> String {
        each_game!(Self, self, setup => setup.rules_in_brief(setting))
    }

    pub fn options_json(&self) -> serde_json::Value {
        each_game!(Self, self, setup => setup.options_json())
    }

    /// See [`ForOdds::odds_of_the_rules`].
    pub fn odds_of_the_rules(&self) -> Option<Odds> {
        each_game!(Self, self, setup => setup.game.odds_of_the_rules())
    }

    /// The same game under its first preset that gives both players the same chance.
    pub fn made_fair(&self) -> Option<Self> {
        let is_fair = |setup: &Self| {
            let odds = setup.odds_of_the_rules();
            odds.is_some_and(|odds| odds.fairness() == Fairness::Fair)
        };
        let presets = self.kind().presets().into_iter();
        presets
            .map(|preset| self.with_values(&preset.rules))
            .find(is_fair)
    }

    /// See [`ForOdds::exact_figures`].
    pub fn exact_figures(&self) -> Option<ExactFigures> {
        each_game!(Self, self, setup => setup.game.exact_figures())
    }

    /// The exact figures of the games in which `factor` has `value`, if they are known.
    pub fn exact_figures_given(&self, factor: &Factor, value: i16) -> Option<ExactFigures> {
        match factor.source {
            FactorSource::Deal(index) => {
                each_game!(Self, self, setup => setup.game.exact_figures_given(index, value))
            }
            FactorSource::LeadAfter(_) => None,
            // Earlier games have no effect on this one.
            FactorSource::Streak => self.exact_figures(),
        }
    }

    /// See [`ForOdds::is_even_handed`].
    pub fn is_even_handed(&self) -> bool {
        each_game!(Self, self, setup => setup.game.is_even_handed())
    }

    /// The hands that `seed` deals under these rules, if the game has any.
    pub fn hands_dealt(&self, seed: u64) -> Option<[String; 2]> {
        fn hands_dealt<G: ForStatistics>(game: &G, seed: u64) -> Option<[String; 2]> {
            let (start, _) = game.start(&mut Luck::new(seed, &[]));
            G::write_hands(&start)
        }
        each_game!(Self, self, setup => hands_dealt(&setup.game, seed))
    }

    /// See [`ForStatistics::lead_after`].
    pub fn lead_after(&self, turn: usize, seed: u64) -> Option<i16> {
        each_game!(Self, self, setup => setup.game.lead_after(turn, seed))
    }

    /// The figures of the game that `seed` gives under these rules.
    pub fn tally(&self, seed: u64) -> Tally {
        each_game!(Self, self, setup => setup.game.tally(seed))
    }

    pub fn tally_with_deal(&self, seed: u64) -> (Tally, DealValues) {
        each_game!(Self, self, setup => setup.game.tally_with_deal(seed))
    }

    /// The command that opens this game.
    pub fn watch_command(&self) -> String {
        self.command("watch")
    }

    /// The command called `name`, with the flags that choose this game.
    pub fn command(&self, name: &str) -> String {
        let mut command = format!("railbird {name} {}", self.facts().name);
        for flag in each_game!(Self, self, setup => setup.flags()) {
            command += &format!(" {flag}");
        }
        command
    }
}

#[derive(Debug, PartialEq)]
pub enum AnyHistory {
    Showdown(History<Showdown>),
    War(History<War>),
    Roads(History<Roads>),
}

impl AnyHistory {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Showdown(_) => Kind::Showdown,
            Self::War(_) => Kind::War,
            Self::Roads(_) => Kind::Roads,
        }
    }

    pub fn facts(&self) -> &'static Facts {
        self.kind().facts()
    }

    pub fn setup(&self) -> AnySetup {
        match self {
            Self::Showdown(history) => AnySetup::Showdown(history.setup.clone()),
            Self::War(history) => AnySetup::War(history.setup.clone()),
            Self::Roads(history) => AnySetup::Roads(history.setup.clone()),
        }
    }

    pub fn last_turn(&self) -> usize {
        each_game!(Self, self, history => history.last_turn())
    }

    pub fn outcome(&self) -> Outcome {
        each_game!(Self, self, history => history.outcome)
    }

    /// Why the game never ends. `None` if it does end.
    pub fn why_endless(&self) -> Option<String> {
        fn why<G: Describe>(history: &History<G>) -> Option<String> {
            history.endless.map(G::why_endless)
        }
        each_game!(Self, self, history => why(history))
    }

    /// The figures of the whole game.
    pub fn tally(&self) -> Tally {
        each_game!(Self, self, history => history.tally())
    }

    pub fn pacing(&self) -> Pacing {
        fn pacing<G: ForWatching>(_: &History<G>) -> Pacing {
            G::PACING
        }
        each_game!(Self, self, history => pacing(history))
    }

    /// See [`ForWatching::why_it_ended`].
    pub fn why_it_ended(&self) -> Sentence {
        each_game!(Self, self, history => ForWatching::why_it_ended(history))
    }

    /// See [`ForWatching::feat`].
    pub fn feat(&self) -> Option<Sentence> {
        each_game!(Self, self, history => ForWatching::feat(history))
    }

    /// See [`ForWatching::is_photo_finish`].
    pub fn is_photo_finish(&self) -> bool {
        each_game!(Self, self, history => ForWatching::is_photo_finish(history))
    }

    /// See [`ForWatching::drama`].
    pub fn drama(&self, turn: usize) -> u32 {
        fn drama<G: ForWatching>(history: &History<G>, turn: usize) -> u32 {
            history.event(turn).map_or(0, G::drama)
        }
        each_game!(Self, self, history => drama(history, turn))
    }

    /// See [`ForWatching::cliffhangers`].
    pub fn cliffhangers(&self, turn: usize) -> usize {
        fn cliffhangers<G: ForWatching>(history: &History<G>, turn: usize) -> usize {
            history.event(turn).map_or(0, G::cliffhangers)
        }
        each_game!(Self, self, history => cliffhangers(history, turn))
    }

    /// See [`ForWatching::could_end`].
    pub fn could_end(&self, turn: usize) -> bool {
        each_game!(Self, self, history => ForWatching::could_end(history, turn))
    }

    /// See [`ForWatching::commentary`].
    pub fn commentary(&self, turn: usize) -> Vec<Sentence> {
        each_game!(Self, self, history => ForWatching::commentary(history, turn))
    }

    /// See [`ForWatching::summary`].
    pub fn summary(&self, from: usize, turn: usize) -> Vec<Sentence> {
        each_game!(Self, self, history => ForWatching::summary(history, from, turn))
    }

    /// See [`Describe::recap`].
    pub fn recap(&self, turn: usize) -> Recap {
        fn recap<G: Describe>(history: &History<G>, turn: usize) -> Recap {
            history.event(turn).map(G::recap).unwrap_or_default()
        }
        each_game!(Self, self, history => recap(history, turn))
    }

    /// See [`ForMatches::advantages`].
    pub fn advantages(&self, turn: usize, player: Player) -> Vec<String> {
        each_game!(Self, self, history => history.setup.game.advantages(history.state(turn), player))
    }

    /// See [`ForOdds::exact_odds`].
    pub fn exact_odds(&self, turn: usize) -> Option<Odds> {
        if turn == self.last_turn() {
            return Some(Odds::certain(self.outcome()));
        }
        each_game!(Self, self, history => history.setup.game.exact_odds(history.state(turn)))
    }

    /// See [`ForOdds::odds_in_order`].
    pub fn odds_in_order(&self, turn: usize) -> Option<Odds> {
        if turn == self.last_turn() {
            let certain = Odds::certain(self.outcome());
            return self.facts().has_shuffled_odds.then_some(certain);
        }
        each_game!(Self, self, history => history.setup.game.odds_in_order(history.state(turn)))
    }

    /// Plays on from `turn` once for each seed.
    pub fn sample(&self, turn: usize, seeds: Range<u64>) -> Samples {
        let mut samples = Samples::default();
        each_game!(Self, self, history => {
            let mut play_out = history.setup.game.sampler(history.state(turn));
            for seed in seeds {
                samples.add(&play_out(seed));
            }
        });
        samples
    }

    /// See [`ForOdds::SAMPLED_TURNS`].
    pub fn sampled_turns(&self) -> u64 {
        fn sampled_turns<G: ForOdds>(_: &History<G>) -> u64 {
            G::SAMPLED_TURNS
        }
        each_game!(Self, self, history => sampled_turns(history))
    }

    pub fn odds(&self, turn: usize, precision: Precision) -> Odds {
        each_game!(Self, self, history => history.odds(turn, precision))
    }
}
