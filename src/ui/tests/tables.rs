//! What the three tables show, and that it agrees with the game.

use super::*;
use crate::app::{Motion, SMALLEST};
use crate::games::properties::{check, war_setups};
use crate::games::war::War;
use crate::games::{AnySetup, History, Kind, Player, Setup, samples};
use crate::ui::LARGEST;

const CLASSROOM: Size = Size::new(120, 36);

#[test]
fn wars_deck_has_a_strip_for_every_card_that_each_side_holds() {
    let history = History::play(Setup::new(War::default(), 7));
    for turn in (0..history.last_turn()).step_by(7) {
        let shown = text(&draw(
            &mut Driver::watching(Kind::War.setup(7), turn),
            USUAL,
            COLOURLESS,
        ));
        let deck = shown.lines().nth(21).unwrap();
        assert_eq!(
            ['▉', '░'].map(|strip| deck.matches(strip).count()),
            history.state(turn).held(),
            "{shown}"
        );
    }
}

#[test]
fn wars_caption_tells_who_took_the_cards_and_who_shuffled_under_any_rules() {
    check((war_setups(), 1..20usize), |(setup, turn)| {
        let history = History::play(setup.clone());
        let Some(battle) = history.event(turn).filter(|_| turn < history.last_turn()) else {
            return;
        };
        let spoils = battle.spoils.as_ref().unwrap();
        let shown = text(&draw(
            &mut Driver::watching(AnySetup::War(setup.clone()), turn),
            SMALLEST,
            RICH,
        ));
        assert!(
            shown.contains(&format!("{} takes {}", spoils.winner, spoils.cards.len())),
            "{shown}"
        );

        let (_, table) = shown.split_once("Battles").unwrap();
        for player in Player::BOTH {
            let is_told =
                table.contains(&format!("{player} shuffled")) || table.contains("Both shuffled");
            assert_eq!(is_told, battle.reshuffles[player].is_some(), "{shown}");
        }
    });
}

#[test]
fn on_the_smallest_screen_war_has_a_log_and_l_gives_every_game_its_sentences() {
    let shown = text(&draw(
        &mut Driver::watching(Kind::War.setup(7), 31),
        SMALLEST,
        COLOURLESS,
    ));
    assert!(shown.contains("31 J♦ ★ 5♠"), "{shown}");
    for (kind, words) in [
        (Kind::War, "Queen"),
        (Kind::Roads, "steps on"),
        (Kind::Showdown, "DEFEND."),
    ] {
        let mut driver = Driver::watching(kind.setup(7), 1);
        let [brief, wordy] = ["x", "l"].map(|key| text(&draw(driver.press(key), SMALLEST, RICH)));
        assert!(
            wordy.matches(words).count() > brief.matches(words).count(),
            "{wordy}"
        );
    }
}

#[test]
fn a_penalty_is_told_in_the_order_in_which_it_happens() {
    let mut driver = Driver::opening(Kind::Roads.setup(3), 4, Motion::On);
    driver.press("space");
    let frames: Vec<_> = (0..70)
        .map(|_| text(&draw(driver.wait(30), USUAL, ASCII)))
        .collect();
    let first = |words| {
        frames
            .iter()
            .position(|frame| frame.contains(words))
            .unwrap()
    };
    let moments = ["rolls 4.", "rolls 4 onto an X.", "BACK 2", "66 to go"].map(first);
    assert!(
        moments.windows(2).all(|pair| pair[0] + 5 < pair[1]),
        "{moments:?}"
    );

    let wordy = text(&draw(driver.press("l"), LARGEST, RICH));
    assert!(
        wordy.contains("rolls 4, lands on an X") && !wordy.contains('('),
        "{wordy}"
    );
}

#[test]
fn no_pawn_ever_covers_a_flag() {
    let chequers = |buffer: &Buffer| {
        buffer
            .content
            .iter()
            .filter(|cell| {
                [cell.fg, cell.bg] == [RICH.palette.pigments.white, RICH.palette.pigments.black]
            })
            .count()
    };
    for (size, cells) in [(SMALLEST, 4), (USUAL, 4), (CLASSROOM, 10), (LARGEST, 18)] {
        for seed in 0..20 {
            let mut driver = Driver::watching(Kind::Roads.setup(seed), 0);
            for keys in ["x", "end", "left", "left"] {
                let shown = draw(driver.press(keys), size, RICH);
                assert_eq!(chequers(&shown), 2 * cells, "{}", text(&shown));
            }
        }
    }
}

#[test]
fn in_a_classroom_roads_board_is_as_large_at_the_end_and_in_a_match() {
    let height = |driver: &mut Driver| {
        let shown = text(&draw(driver, CLASSROOM, RICH));
        let is_road = |line: &&str| line.chars().take(90).any(|symbol| symbol == 'X');
        let rows: Vec<_> = (0..)
            .zip(shown.lines())
            .filter(|(_, line)| is_road(line))
            .collect();
        rows[rows.len() - 1].0 - rows[0].0
    };
    let mut watching = Driver::watching(Kind::Roads.setup(7), 1);
    let mut calling = Driver::calling(Some(Kind::Roads.setup(0)), 1, "you", Motion::Off);
    let heights = [
        height(&mut watching),
        height(watching.press("end")),
        height(&mut calling),
        height(calling.press("enter end")),
    ];
    assert_eq!(heights, [24; 4]);
}

#[test]
fn showdown_accounts_for_every_card() {
    let mut driver = Driver::watching(samples::showdown("A5 A4 R1", "A2 A1 A1 A1", "D4"), 1);
    let first = screen(&mut driver);
    for words in [
        "The cards are discarded.",
        "0 discarded",
        "abyss: 1",
        "A5★ +D4",
        "3 left  2 left",
    ] {
        assert!(first.contains(words), "{words}\n{first}");
    }
    assert!(screen(driver.press("end")).contains("4 discarded"));
    assert!(screen(driver.press("?")).contains("discarded."));
}

#[test]
fn showdowns_labels_stand_clear_of_their_cards() {
    let mut driver = Driver::watching(Kind::Showdown.setup(7), 4);
    for size in [SMALLEST, USUAL, LARGEST] {
        let shown = text(&draw(&mut driver, size, COLOURLESS));
        for label in ["lost", "new!"] {
            let line = shown.lines().find(|line| line.contains(label)).unwrap();
            let inside_the_table = line.split('│').nth(1).unwrap();
            assert_eq!(inside_the_table.trim(), label, "{shown}");
        }
    }
}
