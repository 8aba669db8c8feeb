//! What the table says during autoplay can be read, and agrees with its picture.

use ratatui::layout::Rect;

use super::*;
use crate::app::{FRAME, Motion, SMALLEST, Shown};
use crate::games::war::{HouseRules, Pickup, Rank, War};
use crate::games::{AnyHistory, AnySetup, Kind, Player, Setup, samples};

fn table_text(driver: &mut Driver, size: Size) -> String {
    let frame = text(&draw(driver, size, RICH));
    let table = driver.watch().view.table;
    let rows = frame.lines().skip(table.y.into()).take(table.height.into());
    let cut = |row: &str| row.chars().take(table.right().into()).collect::<String>() + "\n";
    rows.map(cut).collect()
}

#[test]
fn each_sentence_is_whole_on_the_screen_for_its_time() {
    for kind in Kind::ALL {
        for (seed, size, motion) in [
            (7, USUAL, Motion::On),
            (8, SMALLEST, Motion::On),
            (9, USUAL, Motion::Off),
        ] {
            let mut driver = Driver::autoplaying(kind.setup(seed), 0, "", motion);
            let mut said = Vec::new();
            while !driver.watch().has_ended() {
                let sentences = driver.game_on_show().commentary();
                let table = table_text(&mut driver, size);
                assert!(!table.contains("Press"), "{table}");
                for sentence in &sentences {
                    let words = sentence.to_string();
                    assert!(
                        words.lines().all(|line| table.contains(line)),
                        "{words}\n{table}"
                    );
                }
                said.push((driver.turn(), sentences));
                driver.wait(2 * FRAME.as_millis() as u64);
            }
            let mut runs = said
                .chunk_by(|one, next| one == next)
                .filter(|run| !run[0].1.is_empty());
            assert!(
                runs.clone()
                    .all(|run| run.len() as u32 * 2 * FRAME.as_millis() as u32 >= 680)
            );
            let last = runs.next_back().unwrap()[0].0;
            assert_eq!(last, driver.turn(), "the last turn is explained");
        }
    }
}

#[test]
fn between_its_wars_every_card_lies_on_its_owners_side() {
    let with = |rules| AnySetup::War(Setup::new(War { rules, hands: None }, 3));
    let usual = HouseRules::default();
    let games = [
        with(usual),
        with(HouseRules {
            jokers: 2,
            pickup: Pickup::Pile,
            ..usual
        }),
        samples::war("AC 2C 5C 9C KC 3C 4C", "3D KD 4D 2D 5D AD 9D", "", usual),
    ];
    for setup in games {
        let AnyHistory::War(history) = setup.clone().play() else {
            unreachable!()
        };
        let mut driver = Driver::autoplaying(setup, 0, "", Motion::Off);
        let mut stretches = 0;
        while !driver.wait(700).watch().has_ended() {
            if driver.game_on_show().shown() == Shown::Turn {
                continue;
            }
            stretches += 1;
            let frame = draw(&mut driver, USUAL, RICH);
            let table = driver.watch().view.table;
            let width = table.width / 2;
            for (player, x) in Player::BOTH
                .into_iter()
                .zip([table.x, table.right() - width])
            {
                let half = Rect { x, width, ..table };
                let shown: String = half
                    .positions()
                    .map(|place| frame[place].symbol())
                    .collect();
                let held = history.state(driver.turn());
                assert_eq!(
                    shown.matches("JK").count(),
                    held.count_of(player, Rank::JOKER)
                );
                for card in Rank::all().flat_map(Rank::cards) {
                    let Some(suit) = card.suit() else { continue };
                    let name = format!("{}{}", card.rank().symbol(), suit.symbol());
                    assert_eq!(
                        shown.contains(&name),
                        held.cards_of(player).any(|it| it == card)
                    );
                }
            }
        }
        assert!(stretches > 0);
    }
}
