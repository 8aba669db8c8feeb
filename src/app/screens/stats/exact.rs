//! The exact figures of a tab's rules, which for given hands take a search in the background.

use crate::games::{AnySetup, ExactFigures};
use crate::study::{Finding, Job};

#[derive(Debug)]
pub enum Exact {
    Sought(AnySetup),
    /// `None` if there are none.
    Known(Option<ExactFigures>),
}

impl Exact {
    pub(super) fn of(setup: &AnySetup) -> Self {
        match setup.given_hands() {
            Some(_) => Self::Sought(setup.clone()),
            None => Self::Known(setup.exact_figures()),
        }
    }

    pub fn figures(&self) -> Option<ExactFigures> {
        match self {
            Self::Sought(_) => None,
            Self::Known(figures) => *figures,
        }
    }

    pub(super) fn next_job(&self) -> Option<Job> {
        match self {
            Self::Sought(setup) => Some(Job::ExactFigures(setup.clone())),
            Self::Known(_) => None,
        }
    }

    pub(super) fn record(&mut self, finding: &Finding) {
        if let (Self::Sought(sought), Finding::ExactFigures(setup, figures)) = (&*self, finding)
            && *sought == **setup
        {
            *self = Self::Known(*figures);
        }
    }
}
