//! Many games at once: batches and their summaries, and the odds through one game.

mod averages;
mod batch;
mod distribution;
mod forecast;
mod groups;
mod heat;
mod interval;
mod job;
mod runs;
mod scoring;
mod significance;
mod story;
mod story_search;
mod summary;
mod trail;
mod truth;
mod variation;
pub mod verdicts;

pub use averages::{AVERAGED_GAMES, Averages};
pub use batch::{Batch, Detail, MOST_GAMES, PlayedGame};
pub use distribution::{Distribution, End, Histogram};
pub use forecast::{Forecast, Interest, StoryInterest};
pub use groups::Group;
pub use heat::Heat;
pub use interval::{ROUGH_BELOW, Share, decimals_for};
pub use job::{Finding, Job};
pub use runs::{MOST_RUNS, Runs};
pub use scoring::{Call, Judged, Scorecard, points, whole};
pub use significance::test_of_fairness;
pub use story::{KeyMoments, LengthRank, Low, Swing};
pub use summary::{Summary, Wins};
pub use truth::{Truth, TruthSearch};
pub use variation::{Variation, fairest};
