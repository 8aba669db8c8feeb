//! The beats of a battle: when each card is laid and turned, and what may be said meanwhile.

use crate::app::{Progress, Timing};
use crate::games::Player;
use crate::games::war::{Battle, Card};

/// The shares of a war at which "WAR!" is called, the laying starts and ends, and the last card is turned.
const CALLED: f32 = 0.2;
const LAYING: f32 = 0.33;
const LAID: f32 = 0.65;
const TURNING: f32 = 0.87;

/// One step of a battle, which both players take together if they can.
#[derive(Clone, Copy, Debug)]
pub enum Laid {
    Up([Card; 2]),
    /// Which of the players had a card to lay.
    Down([bool; 2]),
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub laid: Laid,
    /// From the pile to its place.
    pub slide: Progress,
    pub flip: Progress,
}

/// How far a battle has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    FirstCards,
    /// The cards that led to a war, counted from 0, can be seen.
    Tie {
        war: usize,
    },
    War {
        war: usize,
    },
    Result,
}

#[derive(Clone, Copy)]
pub struct Beats<'a> {
    pub battle: &'a Battle,
    pub timing: Timing,
}

impl Beats<'_> {
    fn opening(self) -> Progress {
        self.timing.turn.phase(0.0, Timing::HOLD)
    }

    fn war(self, index: usize) -> Progress {
        self.timing.suspense.part(index, self.battle.wars.len())
    }

    /// The cards won travel to their winner.
    pub fn collection(self) -> Progress {
        self.timing.turn.phase(Timing::HOLD, 1.0)
    }

    pub fn now(self) -> Beat {
        if !self.opening().is_done() {
            return Beat::FirstCards;
        }
        match (0..self.battle.wars.len()).find(|&war| !self.war(war).is_done()) {
            Some(war) if self.war(war).phase(0.0, CALLED).is_done() => Beat::War { war },
            Some(war) => Beat::Tie { war },
            None => Beat::Result,
        }
    }

    /// How far a player's side pile has got on its way to being their hand, if it has set out.
    pub fn reshuffle(self, player: Player) -> Option<Progress> {
        let cards_before = self.battle.reshuffles[player]?.after;
        let mut own_steps = self.steps();
        own_steps.retain(|step| match step.laid {
            Laid::Up(_) => true,
            Laid::Down(has_laid) => has_laid[player],
        });
        match own_steps.get(usize::from(cards_before)) {
            Some(step) => Some(step.slide),
            None => self.collection().has_begun().then_some(Progress::DONE),
        }
    }

    /// The steps that have begun, and none that is still to come.
    pub fn steps(self) -> Vec<Step> {
        let opening = self.opening();
        let mut steps = vec![Step {
            laid: Laid::Up(self.battle.first_up),
            slide: opening.phase(0.0, 0.6),
            flip: opening,
        }];
        for (index, war) in self.battle.wars.iter().enumerate() {
            let counts = war.down.each_ref().map(Vec::len);
            let down = (0..counts[0].max(counts[1]))
                .map(|index| Laid::Down(counts.map(|count| index < count)));
            let cards: Vec<Laid> = down.chain(war.up.map(Laid::Up)).collect();
            let laying = self.war(index).phase(LAYING, LAID);
            let flip = self.war(index).phase(TURNING, 1.0);
            for (place, &laid) in cards.iter().enumerate() {
                let slide = laying.part(place, cards.len());
                steps.push(Step { laid, slide, flip });
            }
        }
        steps.retain(|step| step.slide.has_begun());
        steps
    }
}
