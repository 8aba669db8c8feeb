//! Every rule that a program can be found to break.

use strum::IntoStaticStr;

use crate::games::showdown::Clash;

/// A rule that a program can break. Its code in reports is its name in kebab case, so a variant
/// must never be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    // These apply to every game.
    Crash,
    StopsEarly,
    EndlessLoop,
    Hangs,
    EndsEarly,
    GoesOn,
    WrongWinner,
    NoSuchPlayer,
    Numbering,
    // These apply to Showdown.
    DealSize,
    GivenDeal,
    CardRange,
    Unsorted,
    WrongCards,
    CardNotLost,
    CardNotDrawn,
    UnequalAttacks,
    EqualAttacks,
    AttackAndDefence,
    AttackAndRun,
    TwoDefences,
    DefenceAndRun,
    TwoRuns,
    BothLose,
    // These apply to Roads.
    DieRange,
    Starter,
    HeadStart,
    TurnOrder,
    TieRolledAgain,
    PenaltyPoints,
    FinishLine,
    PieceDrawn,
    WrongStep,
    Setback,
    PenaltyNotice,
    // These apply to War.
    OneDeck,
    CardOrder,
    HigherRank,
    WarCards,
    Pickup,
    SidePile,
    Dialog,
}

impl Rule {
    pub fn code(self) -> &'static str {
        self.into()
    }

    pub fn sentence(self) -> &'static str {
        match self {
            Self::Crash => "A program runs to its end without crashing.",
            Self::StopsEarly => "A game goes on to its verdict.",
            Self::EndlessLoop => "A program comes to an end.",
            Self::Hangs => "A program does not fall silent in mid-run.",
            Self::EndsEarly => {
                "A game ends only when a player has run out of cards, or reached the finish line."
            }
            Self::GoesOn => {
                "A game ends as soon as a player has run out of cards, or reached or passed the finish line."
            }
            Self::WrongWinner => {
                "The winner is the player who still has cards, or the first to the finish line."
            }
            Self::NoSuchPlayer => "The players are Player 1 and Player 2.",
            Self::Numbering => "Rounds, turns and battles are numbered in order.",

            Self::DealSize => "Both players are dealt the number of cards that was asked for.",
            Self::GivenDeal => "The deal is the one that the options give.",
            Self::CardRange => {
                "Attacks go from 1 to 5, defences from 3 to 8, and runs from 1 to 8."
            }
            Self::Unsorted => {
                "Hands stay sorted with the highest value in front, and the front card is the one played or lost."
            }
            Self::WrongCards => {
                "A hand changes only by the front card played, and a front card lost or a card drawn into its place."
            }
            Self::CardNotLost => {
                "A runner, and an attacker who is beaten or held off, lose their next card."
            }
            Self::CardNotDrawn => {
                "An attacker with the higher value, and a defender against a runner, draw a card."
            }
            Self::UnequalAttacks => {
                "Of two attacks the higher draws a card, and the lower loses one."
            }
            Self::EqualAttacks => "Equal attacks change nothing.",
            Self::AttackAndDefence => {
                "An attacker above the defence draws a card, any other loses one, and the defender does neither."
            }
            Self::AttackAndRun => {
                "Against an attack a runner loses a card, and the attacker draws none."
            }
            Self::TwoDefences => "Two defences change nothing.",
            Self::DefenceAndRun => {
                "Against a defence a runner loses a card, and the defender draws one."
            }
            Self::TwoRuns => "Two runners each lose a card.",
            Self::BothLose => "If neither player has a card after a round, both lose.",

            Self::DieRange => "A die shows 1 to 6.",
            Self::Starter => {
                "The higher roll starts and a tie is rolled again, unless --first names the starter."
            }
            Self::HeadStart => "The head start is the one that --head-start gives.",
            Self::TurnOrder => {
                "The players take turns, and the winner of the roll-off moves first."
            }
            Self::TieRolledAgain => {
                "Only the roll-off is rolled again, and in the race equal dice both move."
            }
            Self::PenaltyPoints => {
                "Each penalty point is drawn as an X in its cell, unless a piece is on it."
            }
            Self::FinishLine => "Each finish line is drawn in the last cell of its road.",
            Self::PieceDrawn => "Each piece is drawn once on every board.",
            Self::WrongStep => {
                "A piece moves as many steps as its die shows, round the corners too."
            }
            Self::Setback => {
                "Ending a move on a penalty point sends a player back along their road."
            }
            Self::PenaltyNotice => "The program says when a player gets a penalty, and only then.",

            Self::OneDeck => "Each player is dealt half of one deck, which has each card once.",
            Self::CardOrder => {
                "Cards are played from the top of the hand, and come back in the order in which they went under it."
            }
            Self::HigherRank => {
                "The higher rank wins, aces are high, suits do not matter, and equal ranks start a war."
            }
            Self::WarCards => {
                "In a war each player lays three cards face down, or as many as --down gives, and turns up one more."
            }
            Self::Pickup => {
                "The winner picks up all the cards laid, each player's in the order laid unless --pickup gives another."
            }
            Self::SidePile => {
                "Only with --pickup pile, won cards wait in a pile that is shuffled when the hand runs out."
            }
            Self::Dialog => {
                "A battle is told in order: its number, the cards laid, the winner and the pickup."
            }
        }
    }

    /// Whether a run that breaks this rule did not get properly to the end of its game.
    pub fn is_about_ending_too_soon(self) -> bool {
        use Rule::*;
        matches!(self, Crash | StopsEarly | EndlessLoop | Hangs | EndsEarly)
    }

    /// Whether one whole board is enough to show that this rule is broken, whatever follows it.
    pub fn is_about_one_picture(self) -> bool {
        matches!(self, Self::PenaltyPoints | Self::FinishLine)
    }

    /// The rule that decides this meeting of two cards in Showdown.
    pub fn of_meeting(clash: Clash) -> Self {
        match clash {
            Clash::HigherAttack(_) => Self::UnequalAttacks,
            Clash::EqualAttacks => Self::EqualAttacks,
            Clash::AttackBreaksThrough(_) | Clash::DefenceHolds(_) => Self::AttackAndDefence,
            Clash::AttackOnRunner(_) => Self::AttackAndRun,
            Clash::BothDefend => Self::TwoDefences,
            Clash::DefenceOnRunner(_) => Self::DefenceAndRun,
            Clash::BothRun => Self::TwoRuns,
        }
    }

    /// Whether breaking this rule leaves a player with the wrong cards or on the wrong step, so
    /// that other rules seem to be broken too.
    pub fn has_later_symptoms(self) -> bool {
        use Rule::*;
        matches!(
            self,
            Unsorted
                | CardNotLost
                | CardNotDrawn
                | UnequalAttacks
                | EqualAttacks
                | AttackAndDefence
                | AttackAndRun
                | TwoDefences
                | DefenceAndRun
                | TwoRuns
                | WrongStep
        )
    }
}
