//! Decides whether a game passes, is broken or could not be read. This is the only place where an
//! objection becomes a fault.

use super::referee::{Certainty, Doubt, Objection};

#[derive(Debug)]
pub enum Ruling {
    Passed,
    Broken(Vec<Objection>),
    Unread(Doubt),
}

/// Decides on one game. It passes only if there are no objections, and no doubts about anything
/// essential.
pub fn admit(mut objections: Vec<Objection>, doubts: Vec<Doubt>) -> Ruling {
    let first_excuse = objections.first().and_then(|first| excuse(first, &doubts));
    keep_those_that_stand(&mut objections, &doubts);
    if !objections.is_empty() {
        return Ruling::Broken(objections);
    }
    let doubt = first_excuse.or_else(|| doubts.iter().find(|doubt| doubt.is_essential));
    doubt.map_or(Ruling::Passed, |doubt| Ruling::Unread(doubt.clone()))
}

/// Keeps the objections that no doubt could excuse. Once one is dropped, so are all later ones,
/// because they depend on it.
pub fn keep_those_that_stand(objections: &mut Vec<Objection>, doubts: &[Doubt]) {
    let standing = objections
        .iter()
        .take_while(|objection| excuse(objection, doubts).is_none())
        .count();
    objections.truncate(standing);
}

fn excuse<'a>(objection: &Objection, doubts: &'a [Doubt]) -> Option<&'a Doubt> {
    doubts
        .iter()
        .find(|doubt| doubt.excuses.contains(&objection.at))
}

/// Whether most games have an objection in their first turn that rests only on a guess at what the
/// lines mean. A misread layout explains that more often than a bug does, so such objections are
/// withdrawn.
pub fn is_a_misreading(first_certainties: impl Iterator<Item = Certainty>, games: u64) -> bool {
    let inferred = first_certainties
        .filter(|&certainty| certainty == Certainty::Inferred)
        .count();
    2 * inferred as u64 > games
}

/// Whether the games that were checked are all that there are.
#[derive(Clone, Copy, PartialEq)]
pub enum Sampling {
    /// They are saved output, and there are no others.
    AllThereIs,
    /// They are a few of the games that the program can play.
    SomeOfMany,
}

/// Whether most of a program's games cannot be read. Its layout is then not understood, so the
/// objections to its other games prove nothing about the rules.
pub fn is_mostly_unread(unread_games: u64, games: u64, sampling: Sampling) -> bool {
    let unread = unread_games as f64;
    // A small sample may have few unreadable games by chance. Allowing for two standard deviations
    // keeps fewer games from making an accusation likelier.
    let allowance = match sampling {
        Sampling::AllThereIs => 0.0,
        Sampling::SomeOfMany => 2.0 * unread.sqrt(),
    };
    2.0 * (unread + allowance) > games as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::rule::Rule;

    fn ruling(objections: &[usize], doubts: Vec<Doubt>) -> String {
        let objections = objections
            .iter()
            .map(|&at| Objection::new(Rule::Unsorted, at, ""))
            .collect();
        match admit(objections, doubts) {
            Ruling::Passed => "passed".into(),
            Ruling::Broken(faults) => {
                format!("{:?}", faults.iter().map(|it| it.at).collect::<Vec<_>>())
            }
            Ruling::Unread(doubt) => format!("unread at {}", doubt.at),
        }
    }

    #[test]
    fn a_doubt_excuses_the_objections_near_it_and_all_after_those() {
        let aside = || vec![Doubt::aside(10, "", 10..20)];
        assert_eq!(ruling(&[], aside()), "passed");
        assert_eq!(ruling(&[5, 25], aside()), "[5, 25]");
        assert_eq!(ruling(&[5, 15, 25], aside()), "[5]");
        assert_eq!(ruling(&[15, 25], aside()), "unread at 10");
        assert_eq!(ruling(&[], vec![Doubt::essential(10, "")]), "unread at 10");
    }
}
