//! Roads as a spectator sees it: its pace, its highlights and what is said of its turns.

use std::time::Duration;

use super::die::FACES;
use super::rules::USUAL_SETBACK;
use super::{Move, Race, Roads};
use crate::games::{ForWatching, History, Pacing, Player, Sentence, sentence};
use crate::text::{counted, counted_in_prose};

impl ForWatching for Roads {
    const PACING: Pacing = Pacing {
        ordinary_turn: Duration::from_millis(550),
        tense_turn: Duration::from_millis(2000),
        cliffhanger: Duration::from_millis(600),
        quickest_animated: Duration::from_millis(300),
        longest_stretch: 1,
        longest_hurried_stretch: 6,
    };

    fn could_end(history: &History<Self>, turn: usize) -> bool {
        let race = history.state(turn - 1);
        history.setup.game.steps_to_go(race, race.next) <= FACES
    }

    /// Says only what has changed, and what the next roll needs if it could win.
    fn commentary(history: &History<Self>, turn: usize) -> Vec<Sentence> {
        let Some(made) = history.event(turn) else {
            return vec![who_starts(history)];
        };
        if made.finishes {
            return vec![sentence!("{} is home!", made.player)];
        }
        let news = if made.is_penalised() {
            Some(sentence!("{} hits an X.", made.player))
        } else {
            change_of_lead(history, turn).or_else(|| milestone(history, made))
        };
        let need = history.roll_needed(turn);
        news.into_iter().chain(need).collect()
    }

    fn summary(history: &History<Self>, _from: usize, turn: usize) -> Vec<Sentence> {
        if turn == history.last_turn() {
            return Self::commentary(history, turn);
        }
        if let Some(need) = history.roll_needed(turn) {
            return vec![need];
        }
        let Some(leader) = leader(history, turn) else {
            return vec!["Neck and neck.".into()];
        };
        let [first, second] = steps_to_go(history, turn);
        let gap = counted(first.abs_diff(second).into(), "step");
        vec![sentence!("{} leads by {}.", leader, gap)]
    }

    fn drama(made: &Move) -> u32 {
        made.is_penalised().into()
    }

    fn cliffhangers(made: &Move) -> usize {
        made.is_penalised().into()
    }

    fn why_it_ended(history: &History<Self>) -> Sentence {
        // The winner has just moved, so the loser would be next.
        let race = history.last_state();
        let to_go = history.setup.game.steps_to_go(race, race.next);
        let steps = counted_in_prose(to_go.into(), "step");
        sentence!("{} was {} from the line.", race.next, steps)
    }

    fn feat(history: &History<Self>) -> Option<Sentence> {
        /// A comeback is from at least this far behind, which is as much as two sixes.
        const COMEBACK_STEPS: u8 = 12;

        if Self::is_photo_finish(history) {
            return Some("A photo finish!".into());
        }
        let roads = &history.setup.game;
        let winner = history.outcome.winner()?;
        let deficit = |race: &Race| {
            roads
                .steps_to_go(race, winner)
                .saturating_sub(roads.steps_to_go(race, winner.other()))
        };
        let worst = history.states().map(deficit).max()?;
        // A longer road is no setback, and harsh penalties make large swings ordinary.
        let ordinary =
            deficit(history.state(0)) + roads.rules.setback.saturating_sub(USUAL_SETBACK);
        (worst >= ordinary + COMEBACK_STEPS)
            .then(|| sentence!("{} came back from {} steps behind.", winner, worst))
    }

    fn is_photo_finish(history: &History<Self>) -> bool {
        let to_go = |loser| history.setup.game.steps_to_go(history.last_state(), loser);
        let winner = history.outcome.winner();
        winner.is_some_and(|winner| to_go(winner.other()) == 1)
    }
}

impl History<Roads> {
    /// Says what the next player must roll after `turn` to win. `None` if no roll would do.
    pub fn roll_needed(&self, turn: usize) -> Option<Sentence> {
        let next = self.state(turn).next;
        match steps_to_go(self, turn)[next] {
            1 => Some(sentence!("Any roll takes\n{} home.", next)),
            FACES => Some(sentence!("{} needs a {}.", next, FACES)),
            least @ ..FACES => Some(sentence!("{} needs\na {} or more.", next, least)),
            _ => None,
        }
    }
}

fn steps_to_go(history: &History<Roads>, turn: usize) -> [u8; 2] {
    Player::BOTH.map(|player| history.setup.game.steps_to_go(history.state(turn), player))
}

/// The player with fewer steps to go after `turn`. `None` if they are level.
fn leader(history: &History<Roads>, turn: usize) -> Option<Player> {
    Player::with_higher(steps_to_go(history, turn)).map(Player::other)
}

fn who_starts(history: &History<Roads>) -> Sentence {
    let starter = history.state(0).next;
    let Some((dice, ties)) = history.opening.split_last() else {
        return sentence!("{} starts.", starter);
    };
    let after = match ties.len() {
        0 => String::new(),
        1 => ", after a tie".into(),
        ties => format!(", after {ties} ties"),
    };
    let [high, low] = [dice[starter], dice[starter.other()]];
    sentence!(
        "Roll-off{}:\n{} beats {}, so\n{} starts.",
        after,
        high,
        low,
        starter
    )
}

/// Says so if the move of `turn`, which met no penalty, caught up with the other player.
fn change_of_lead(history: &History<Roads>, turn: usize) -> Option<Sentence> {
    let mover = history.state(turn - 1).next;
    if leader(history, turn - 1) == Some(mover) {
        return None;
    }
    match leader(history, turn) {
        None => Some(sentence!("{}\ndraws level.", mover)),
        Some(leader) if leader == mover => Some(sentence!("{}\ntakes the lead.", mover)),
        Some(_) => None,
    }
}

/// Says so if a move passed the road's last penalty point, or its middle.
fn milestone(history: &History<Roads>, made: &Move) -> Option<Sentence> {
    let road = history.setup.game.road(made.player);
    let has_passed = |step: u8| made.from <= step && step < made.to;
    let last_penalty = (0..road.finish).rfind(|&step| road.is_penalty(step));
    if last_penalty.is_some_and(has_passed) {
        return Some(sentence!("{}\nclears the last X.", made.player));
    }
    has_passed(road.finish / 2).then(|| sentence!("{}\npasses halfway.", made.player))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::properties::{check, roads_setups};
    use crate::games::roads::Die;

    #[test]
    fn all_that_is_said_of_a_race_is_true() {
        check(roads_setups(), |setup| {
            let roads = setup.game;
            let history = History::play(setup);
            for (turn, made) in history.turns() {
                let said = Sentence::joined(Roads::commentary(&history, turn), " ")
                    .to_string()
                    .replace('\n', " ");
                let says = |words: &str| said.contains(&format!("{} {words}", made.player));
                let lead_after = |turn| {
                    let to_go = steps_to_go(&history, turn).map(i32::from);
                    to_go[made.player.other()] - to_go[made.player]
                };
                let is_plain = !made.finishes && !made.is_penalised();
                let [before, after] = [turn - 1, turn].map(lead_after);
                assert_eq!(says("takes the lead"), is_plain && before <= 0 && after > 0);
                assert_eq!(says("draws level"), is_plain && after == 0);
                assert_eq!(says("hits an X"), made.is_penalised());

                let road = roads.road(made.player);
                let is_clear = (made.to..road.finish).all(|step| !road.is_penalty(step));
                assert!(!says("clears") || is_clear);
                assert!(!says("passes halfway") || 2 * made.to > road.finish);

                let next = made.player.other();
                let from = history.state(turn).steps[next];
                let wins = |&die: &Die| !made.finishes && roads.make_move(next, from, die).finishes;
                match Die::faces().find(wins).map(Die::pips) {
                    None => assert!(!said.contains("needs") && !said.contains("Any"), "{said}"),
                    Some(1) => assert!(said.contains("Any roll"), "{said}"),
                    Some(least) => assert!(said.contains(&format!("a {least}")), "{said}"),
                }
            }
        });
    }
}
