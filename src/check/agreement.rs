//! Learns what a program's own words mean, in any language, by comparing many of its games.
//!
//! The rules tell us who won, who started and who was given a penalty. If a line is printed when
//! Player 1 wins and at no other time, it must be the program's way of saying that Player 1 wins. A
//! game that has this line although Player 2 won is then at fault.

use rustc_hash::{FxHashMap, FxHashSet};

use super::cues::numbers_in;
use super::referee::{Certainty, Remark, Topic};
use super::rule::Rule;
use super::template::Template;
use super::text::{Quote, Text};
use crate::games::Player;

/// Nothing is learnt from fewer remarks than this.
const FEWEST_REMARKS: u32 = 5;

/// A line is taken to refer to a player if it appears in this share of the remarks about them.
const USUALLY: f64 = 0.75;
/// At this share, there is no doubt about whom a line refers to.
const NEARLY_ALWAYS: f64 = 0.95;

/// These limits keep junk from filling the memory.
const MOST_LINES_IN_A_REMARK: usize = 30;
const MOST_CLUES: usize = 5_000;

impl Topic {
    /// How many remarks each player must have had before a game can be accused. Penalties need
    /// more, because a turn is full of dice that look like player numbers, so a few can match a
    /// line by chance.
    fn fewest_to_accuse(self) -> u32 {
        match self {
            Self::Verdict | Self::Starter => 3,
            Self::Penalty => 15,
        }
    }
}

/// A feature of a line that can be counted across games: either its words alone, or its words
/// together with a 1 or 2 that could name a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Clue {
    template: Template,
    /// The index of the number within the line, and the player who has that number.
    naming: Option<(usize, Player)>,
}

/// A remark that has been read, and no longer needs the text.
pub struct Heard {
    pub topic: Topic,
    truth: Option<Player>,
    certainty: Certainty,
    lines: Vec<HeardLine>,
}

struct HeardLine {
    clues: Vec<Clue>,
    quote: Quote,
    is_contradicted: bool,
}

/// Whether a remark matches what the program says in the same situation in its other games.
pub enum Opinion {
    Agrees,
    Departs(Departure),
    Unknown,
}

/// A remark that names the wrong player.
pub struct Departure {
    pub rule: Rule,
    pub message: String,
    pub quote: Quote,
    pub certainty: Certainty,
}

/// How many remarks or clues there were for Player 1, for Player 2 and for nobody.
type Counts = [u32; 3];

fn index_of(truth: Option<Player>) -> usize {
    truth.map_or(2, |player| player as usize)
}

/// The counts of remarks and clues on one topic.
#[derive(Default)]
struct TopicCounts {
    remarks: Counts,
    clues: FxHashMap<Clue, Counts>,
}

/// What has been learnt about a program's words from all of its games so far.
#[derive(Default)]
pub struct Agreement {
    topics: [TopicCounts; 3],
}

impl Agreement {
    /// How many remarks on `topic` have been counted.
    pub fn heard_so_far(&self, topic: Topic) -> u32 {
        self.topics[topic as usize].remarks.iter().sum()
    }

    /// Reads a remark, and learns from it.
    pub fn hear(&mut self, remark: &Remark, text: &Text) -> Heard {
        let heard = Heard::read(remark, text);
        let counts = &mut self.topics[remark.topic as usize];
        counts.remarks[index_of(remark.truth)] += 1;
        for clue in heard.clues().collect::<FxHashSet<_>>() {
            if counts.clues.len() < MOST_CLUES || counts.clues.contains_key(&clue) {
                counts.clues.entry(clue).or_default()[index_of(remark.truth)] += 1;
            }
        }
        heard
    }

    /// Whether a verdict passes only because its words come with the same winner in every game.
    /// Words with no player's number in them could just as well name the loser.
    pub fn is_only_consistent(&self, heard: &Heard) -> bool {
        let (Topic::Verdict, Some(winner)) = (heard.topic, heard.truth) else {
            return false;
        };
        let counts = &self.topics[heard.topic as usize];
        let names_the_winner =
            |clue: Clue| clue.naming.is_some() && counts.speaks_for(clue, winner, heard.topic);
        matches!(self.opinion_of(heard), Opinion::Agrees) && !heard.clues().any(names_the_winner)
    }

    /// Whether there have been enough remarks on `topic`, about both players, to learn from.
    pub fn can_compare(&self, topic: Topic) -> bool {
        let [first, second, _] = self.topics[topic as usize].remarks;
        first.min(second) > 0 && first + second >= FEWEST_REMARKS
    }

    pub fn opinion_of(&self, heard: &Heard) -> Opinion {
        if !self.can_compare(heard.topic) {
            return Opinion::Unknown;
        }
        let counts = &self.topics[heard.topic as usize];
        match heard.truth {
            Some(player) => counts.opinion_about(player, heard),
            None => counts.opinion_about_nobody(heard),
        }
    }
}

impl TopicCounts {
    fn share(&self, clue: Clue, player: Player) -> f64 {
        let count = self
            .clues
            .get(&clue)
            .map_or(0, |counts| counts[player as usize]);
        f64::from(count) / f64::from(self.remarks[player as usize])
    }

    /// Whether a clue refers to `player`. It must usually appear in their remarks, seldom in any
    /// others, and not have the other player's number in it.
    fn speaks_for(&self, clue: Clue, player: Player, topic: Topic) -> bool {
        let Some(counts) = self.clues.get(&clue) else {
            return false;
        };
        let otherwise = |counts: &Counts| f64::from(counts[player.other() as usize] + counts[2]);
        // Most turns have no penalty. A line that is printed in even a few per cent of those is
        // therefore too common to be a penalty notice.
        let seldom = 1.0
            - if topic == Topic::Penalty {
                NEARLY_ALWAYS
            } else {
                USUALLY
            };
        let names_the_other = |other: &Clue| other.naming.is_some_and(|(_, named)| named != player);
        self.share(clue, player) >= USUALLY
            && self.share(clue, player.other()) <= 1.0 - USUALLY
            && otherwise(counts) <= seldom * otherwise(&self.remarks)
            && !names_the_other(&clue)
            && (clue.naming.is_some()
                || !self.clues.keys().any(|other| {
                    other.template == clue.template
                        && names_the_other(other)
                        && self.share(*other, player) >= USUALLY
                }))
    }

    fn opinion_about(&self, player: Player, heard: &Heard) -> Opinion {
        let other = player.other();
        let speaking_for = |side| {
            heard
                .clues()
                .filter(move |&clue| self.speaks_for(clue, side, heard.topic))
        };
        let has_own = |template| speaking_for(player).any(|own| own.template == template);
        // A line that names the right player only most of the time may be about something else,
        // such as who leads. So it does not count against a game in which another line names the
        // right player.
        let is_telling = |clue: &Clue| {
            speaking_for(player).next().is_none()
                || self.share(*clue, other) >= NEARLY_ALWAYS && !has_own(clue.template)
        };
        if let Some(clue) = speaking_for(other).find(is_telling) {
            return self.departure(heard, clue, other);
        }
        let mut trusted = heard
            .lines
            .iter()
            .filter(|line| !line.is_contradicted)
            .flat_map(|line| &line.clues);
        if trusted.any(|&clue| self.speaks_for(clue, player, heard.topic)) {
            Opinion::Agrees
        } else {
            Opinion::Unknown
        }
    }

    fn opinion_about_nobody(&self, heard: &Heard) -> Opinion {
        let is_said_in_full = |player| {
            let mut clues = self
                .clues
                .keys()
                .copied()
                .filter(|&clue| self.speaks_for(clue, player, heard.topic));
            let first = heard
                .clues()
                .find(|&clue| self.speaks_for(clue, player, heard.topic))?;
            clues
                .all(|clue| heard.clues().any(|own| own == clue))
                .then_some(first)
        };
        let is_only_for_nobody = |clue| {
            self.clues
                .get(&clue)
                .is_some_and(|counts| counts[0] + counts[1] == 0)
        };
        match Player::BOTH.map(is_said_in_full) {
            [Some(clue), None] => self.departure(heard, clue, Player::One),
            [None, Some(clue)] => self.departure(heard, clue, Player::Two),
            [Some(_), Some(_)] => Opinion::Agrees,
            [None, None] if heard.clues().any(is_only_for_nobody) => Opinion::Agrees,
            [None, None] => Opinion::Unknown,
        }
    }

    /// Makes the objection for a line that has `clue`, which normally means `named`, although the
    /// truth is otherwise.
    fn departure(&self, heard: &Heard, clue: Clue, named: Player) -> Opinion {
        let line = heard.lines.iter().find(|line| line.clues.contains(&clue));
        let evidence = self.clues[&clue][named as usize].min(self.remarks[named.other() as usize]);
        let Some(line) = line.filter(|_| evidence >= heard.topic.fewest_to_accuse()) else {
            return Opinion::Unknown;
        };
        let (rule, deed) = match (heard.topic, heard.truth) {
            (Topic::Verdict, None) => (Rule::BothLose, "wins"),
            (Topic::Verdict, Some(_)) => (Rule::WrongWinner, "wins"),
            (Topic::Starter, _) => (Rule::Starter, "starts"),
            (Topic::Penalty, _) => (Rule::PenaltyNotice, "gets a penalty"),
        };
        let doer = heard
            .truth
            .map_or("Nobody".into(), |player| player.to_string());
        Opinion::Departs(Departure {
            rule,
            message: format!(
                "{doer} {deed} here, but this is what the program says when {named} {deed}."
            ),
            quote: line.quote.clone(),
            certainty: heard.certainty,
        })
    }
}

impl Heard {
    fn read(remark: &Remark, text: &Text) -> Self {
        let narration = text.between(remark.narration.clone()).lines();
        let narrated: FxHashSet<Clue> = narration.filter_map(|line| clues_in(line).pop()).collect();
        let mut lines = Vec::new();
        for places in &remark.places {
            let mut start = places.start;
            for line in text.between(places.clone()).split_inclusive('\n') {
                let span = start..start + line.len();
                start = span.end;
                let clues = clues_in(line);
                if clues.last().is_some_and(|words| !narrated.contains(words))
                    && lines.len() < MOST_LINES_IN_A_REMARK
                {
                    lines.push(HeardLine {
                        clues,
                        quote: text.quote(span.start),
                        is_contradicted: remark.contradiction.is_some_and(|at| span.contains(&at)),
                    });
                }
            }
        }
        Self {
            topic: remark.topic,
            truth: remark.truth,
            certainty: remark.certainty,
            lines,
        }
    }

    fn clues(&self) -> impl Iterator<Item = Clue> {
        self.lines
            .iter()
            .flat_map(|line| line.clues.iter().copied())
    }
}

/// The clues in a line. The last one is its words alone. A line that is blank or shows cards has
/// none.
fn clues_in(line: &str) -> Vec<Clue> {
    let mut template = Template::default();
    let mut numbers = Vec::new();
    for token in line
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|token| !token.is_empty())
    {
        if matches!(
            token.as_bytes(),
            [b'A' | b'D' | b'R' | b'a' | b'd' | b'r', b'0'..=b'9']
        ) {
            return Vec::new();
        }
        let token = token.to_lowercase();
        if token == "one" || token == "two" {
            numbers.push(if token == "one" { 1 } else { 2 });
        } else {
            numbers.extend(numbers_in(&token));
            token
                .trim_end_matches('s')
                .chars()
                .filter(|symbol| symbol.is_alphabetic())
                .for_each(|letter| template.add(letter));
        }
    }
    if template.is_blank() && numbers.is_empty() {
        return Vec::new();
    }
    let namings = numbers
        .into_iter()
        .enumerate()
        .filter_map(|(index, number)| {
            let player = *Player::BOTH.get(number.checked_sub(1)?)?;
            Some(Some((index, player)))
        });
    namings
        .chain([None])
        .map(|naming| Clue { template, naming })
        .collect()
}
