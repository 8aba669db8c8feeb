//! Batches agree with reference figures, however they are cut into waves and parts.

use super::*;
use crate::games::war::{HouseRules, Pickup, Short, War};
use crate::games::{Kind, Setup};
use crate::study::{Distribution, Share, Wins};

fn finished(mut batch: Batch) -> Batch {
    while let Some(wave) = batch.next_wave() {
        batch.absorb(&wave.play(None));
    }
    assert_eq!(batch.summary.games(), batch.games);
    batch
}

fn run(setup: AnySetup, games: u64) -> Summary {
    finished(Batch::new(setup, games, Detail::SummaryOnly)).summary
}

/// Twice the 95% margin is nearly four standard errors.
fn assert_mean(measure: &Distribution, reference: f64) {
    let mean = measure.mean().unwrap();
    assert!(
        (mean - reference).abs() < 2.0 * measure.ci95().unwrap(),
        "{mean} against {reference}"
    );
}

#[test]
fn war_agrees_with_the_reference_figures() {
    let summary = run(Kind::War.setup(1), 200_000);
    for (measure, reference) in summary
        .measures
        .iter()
        .zip([237.91, 13.330, 0.7835, 0.0466])
    {
        assert_mean(measure, reference);
    }
    assert!((summary.lengths().sd().unwrap() - 192.8).abs() < 2.5);

    let rules = HouseRules {
        down: 3,
        short: Short::LastCard,
        pickup: Pickup::Shuffle,
        jokers: 0,
    };
    assert_mean(
        run(
            AnySetup::War(Setup::new(War { rules, hands: None }, 1)),
            200_000,
        )
        .lengths(),
        270.6,
    );
}

#[test]
fn wars_house_rules_agree_with_the_reference_figures() {
    let usual = HouseRules::default();
    let under = |rules| {
        run(
            AnySetup::War(Setup::new(War { rules, hands: None }, 1)),
            200_000,
        )
    };
    let pile = under(HouseRules {
        pickup: Pickup::Pile,
        ..usual
    });
    assert_mean(pile.lengths(), 233.5);
    assert!((pile.lengths().sd().unwrap() - 186.8).abs() < 2.5);
    assert_mean(
        under(HouseRules {
            pickup: Pickup::Pile,
            short: Short::LastCard,
            ..usual
        })
        .lengths(),
        267.4,
    );
    assert_mean(under(HouseRules { jokers: 2, ..usual }).lengths(), 273.4);
    let draws = under(HouseRules {
        short: Short::Draw,
        ..usual
    })
    .count(Outcome::Draw);
    assert!((draws as f64 / 200_000.0 - 0.526).abs() < 0.005, "{draws}");
}

#[test]
fn roads_agrees_with_the_reference_figures() {
    let summary = run(Kind::Roads.setup(1), 400_000);
    assert_mean(summary.lengths(), 37.19745);
    let Share { share, low, high } = summary.share(Outcome::ALL[0]).unwrap();
    assert!((share - 0.130_858_84).abs() < high - low, "{share}");
}

#[test]
fn wins_by_deal_agree_with_the_reference_figures() {
    for (kind, references) in [
        (Kind::War, [0.209, 0.351, 0.5, 0.649, 0.791].as_slice()),
        (Kind::Roads, &[0.1601, 0.1017]),
    ] {
        let batch = finished(Batch::new(kind.setup(1), 300_000, Detail::of_factors(&[0])));
        let groups: Vec<_> = batch.extras.groups[0].iter().collect();
        assert_eq!(groups.len(), references.len());
        for ((value, group), reference) in groups.into_iter().zip(references) {
            let Share { share, low, high } = group.summary.share(Outcome::ALL[0]).unwrap();
            assert!(
                (share - reference).abs() < high - low,
                "{kind:?} {value}: {share}"
            );
        }
    }
}

#[test]
fn the_trail_counts_the_wins_so_far_however_the_waves_fall() {
    let setup = Kind::Roads.setup(5);
    let batch = finished(Batch::new(setup.clone(), 5_001, Detail::Full));
    let is_won: Vec<bool> = (5..5_006)
        .map(|seed| setup.tally(seed).outcome == Outcome::ALL[0])
        .collect();
    let points: Vec<_> = batch.extras.trail.points().collect();
    assert!(
        (400..500).contains(&points.len())
            && points[0].games == 1
            && points[points.len() - 1].games == 5_001
    );
    for Wins { first, games, .. } in points {
        let wins = is_won[..games as usize]
            .iter()
            .filter(|&&is_won| is_won)
            .count();
        assert_eq!(first, wins as u64);
    }
    let mut in_steps = finished(Batch::new(setup, 77, Detail::Full));
    in_steps.resize(5_001);
    assert_eq!(finished(in_steps).extras, batch.extras);
}

#[test]
fn a_wave_from_other_rules_or_an_earlier_run_is_ignored() {
    let mut batch = Batch::new(Kind::War.setup(1), 1000, Detail::SummaryOnly);
    batch.absorb(
        &Batch::new(Kind::War.setup(2), 1000, Detail::SummaryOnly)
            .next_wave()
            .unwrap()
            .play(None),
    );
    assert_eq!(batch.summary.games(), 0);
    let first = batch.next_wave().unwrap().play(None);
    batch.absorb(&first);
    batch.absorb(&first);
    assert_eq!(batch.summary.games(), FIRST_WAVE);
}

#[test]
fn averages_are_of_games_in_a_row_and_narrow_with_the_root_of_their_size() {
    let setup = Kind::War.setup(3);
    let batch = finished(Batch::new(setup.clone(), 20_003, Detail::Full));
    let lengths: Vec<u32> = (3..20_006).map(|seed| setup.tally(seed).turns()).collect();
    for averages in &batch.averages {
        let mut expected = Distribution::default();
        for group in lengths.chunks_exact(averages.size as usize) {
            expected.add(group.iter().sum(), 0);
        }
        assert_eq!(averages.totals[0], expected);
        let size = f64::from(averages.size);
        let narrowing = batch.summary.lengths().sd().unwrap() / (expected.sd().unwrap() / size);
        assert!(
            (narrowing / size.sqrt() - 1.0).abs() < 0.15,
            "{narrowing} at {size}"
        );
    }
}

#[test]
fn a_losing_streak_makes_no_win_more_likely() {
    for kind in Kind::ALL {
        let streak = kind.facts().factors.len() - 1;
        let batch = finished(Batch::new(
            kind.setup(1),
            50_000,
            Detail::of_factors(&[streak]),
        ));
        let overall = batch.summary.share(Outcome::PLAYER_1_WINS).unwrap().share;
        assert_eq!(batch.extras.groups[streak].iter().count(), 6);
        for (losses, group) in batch.extras.groups[streak].iter() {
            let Share { share, low, high } = group.summary.share(Outcome::PLAYER_1_WINS).unwrap();
            assert!(
                (share - overall).abs() < high - low,
                "{kind:?} after {losses}: {share}"
            );
        }
    }
}
