//! Finds the signs that a game is over: a closing banner, a claim, or an empty hand.

use std::ops::Range;
use std::sync::LazyLock;

use super::clause::Clause;
use crate::check::claim;
use crate::check::cues::{Cues, Gap, has_stem, is_one_of, words_in};
use crate::check::text::{Place, Seen, Text};

static BANNER: LazyLock<Cues<()>> = LazyLock::new(|| {
    let banner = r"(?:game|duel|match) [_-]? (?:is|has| )*(?:over|end|finish)|end of (?:the )?game|final results?|[=\#*-] the end";
    Cues::new(Gap::WithinALine, [((), banner)])
});

pub fn banner_in(text: &Text, places: Range<Place>) -> Option<Place> {
    let passage = text.between(places.clone());
    let ((), span) = BANNER.find(passage, 0..passage.len())?;
    Some(places.start + span.start)
}

pub fn has_a_claim(text: &Text, places: Range<Place>) -> bool {
    banner_in(text, places.clone()).is_some()
        || claim::all_in(text.between(places)).next().is_some()
}

/// Whether a label with no cards is followed by nothing, or by a word for nothing.
pub fn is_nothing_listed(text: &Text, label: &Seen<Clause>) -> bool {
    let clause = text.between(label.at..label.fact.end);
    let listed = clause.rsplit(':').next().unwrap_or_default();
    words_in(listed).all(|word| {
        has_stem(word, &["empty", "none", "null"]) || is_one_of(word, &["no", "cards", "left"])
    })
}
