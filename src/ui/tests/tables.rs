//! What the three tables show, and that it agrees with the game.

use ratatui::buffer::Cell;
use ratatui::layout::{Margin, Rect};

use super::*;
use crate::app::{Motion, SMALLEST};
use crate::games::properties::{check, war_setups};
use crate::games::roads::{RaceRules, Roads};
use crate::games::showdown::Showdown;
use crate::games::war::{Rank, War};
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
    let moments = ["Turn 5", "BACK 2", "hits an X."].map(first);
    assert_eq!(first("66 to go"), first("hits an X."));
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
    for (size, cells) in [
        (SMALLEST, 4 + 6),
        (USUAL, 4 + 6),
        (Size::new(100, 30), 10 + 14),
        (CLASSROOM, 10 + 14),
        (LARGEST, 18 + 24),
    ] {
        for seed in 0..20 {
            let mut driver = Driver::watching(Kind::Roads.setup(seed), 0);
            for keys in ["x", "end", "left", "left"] {
                let shown = draw(driver.press(keys), size, RICH);
                assert_eq!(chequers(&shown), cells, "{}", text(&shown));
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
        height(calling.press("1 enter end")),
    ];
    assert_eq!(heights, [24; 4]);
}

#[test]
fn each_tower_shows_its_hand_with_the_next_card_on_top() {
    for seed in 0..10 {
        let history = History::play(Setup::new(Showdown::default(), seed));
        for (turn, hands) in history.states().enumerate() {
            let shown = text(&draw(
                &mut Driver::watching(Kind::Showdown.setup(seed), turn),
                USUAL,
                COLOURLESS,
            ));
            let towers = [5, 51].map(|x| {
                let codes = shown
                    .lines()
                    .take(19)
                    .skip(2)
                    .map(|line| line.chars().skip(x).take(2).collect::<String>());
                codes
                    .filter(|code| !code.trim().is_empty())
                    .collect::<Vec<_>>()
                    .join(" ")
            });
            assert_eq!(towers, hands.each_ref().map(ToString::to_string), "{shown}");
        }
    }
}

#[test]
fn showdowns_last_cards_stay_on_the_table_beside_the_result() {
    let mut driver = Driver::watching(samples::showdown("A5 A4", "A2", "D4"), 0);
    for size in [SMALLEST, USUAL, CLASSROOM, LARGEST] {
        let shown = text(&draw(driver.press("space").wait(5_000), size, RICH));
        for words in ["ATTACK 5", "ATTACK 2", "Player 2 ran out of cards."] {
            assert!(shown.contains(words), "{shown}");
        }
    }
}

#[test]
fn a_war_says_so_exactly_when_it_takes_an_ace() {
    let mut captures = 0;
    for seed in 0..10 {
        let history = History::play(Setup::new(War::default(), seed));
        for (turn, battle) in history
            .turns()
            .take(history.last_turn() - 1)
            .filter(|(_, battle)| !battle.wars.is_empty())
        {
            let winner = battle.spoils.as_ref().unwrap().winner;
            let aces = battle
                .laid_by(winner.other())
                .filter(|card| card.rank() == Rank::ACE)
                .count();
            let shown = screen(&mut Driver::watching(Kind::War.setup(seed), turn));
            let news = match aces {
                0 => "with".into(),
                1 => "with an ace!".into(),
                _ => format!("with {aces} aces!"),
            };
            assert_eq!(shown.contains(&news), aces > 0, "{shown}");
            captures += aces;
        }
    }
    assert!(captures > 10);
}

#[test]
fn both_pawns_are_whole_at_the_start_and_the_finish() {
    for size in [SMALLEST, USUAL, Size::new(100, 30), CLASSROOM, LARGEST] {
        // The area of Player 1's colour around the pawn, in half cells.
        let pawn_area = |driver: &mut Driver| {
            let shown = draw(driver, size, RICH);
            let table = driver.watch().view.table;
            let fill = RICH.player(Player::One).fill;
            let number = table
                .positions()
                .find(|&place| {
                    shown[place].symbol() == "1"
                        && shown[place].bg == fill
                        && shown[(place.x - 1, place.y)].fg == fill
                })
                .unwrap();
            let reach = if size.height < 30 {
                Margin::new(1, 1)
            } else if size == LARGEST {
                Margin::new(3, 3)
            } else {
                Margin::new(2, 2)
            };
            let around = Rect::from((number, Size::new(1, 1)))
                .outer(reach)
                .intersection(table);
            let halves = |cell: &Cell| match cell.symbol() {
                "▀" | "▄" => usize::from(cell.fg == fill) + usize::from(cell.bg == fill),
                _ => 2 * usize::from(cell.bg == fill),
            };
            around
                .positions()
                .map(|place| halves(&shown[place]))
                .sum::<usize>()
        };
        let at_step = |head_start| {
            let rules = RaceRules {
                head_start,
                ..RaceRules::default()
            };
            Driver::watching(AnySetup::Roads(Setup::new(Roads::new(rules), 1)), 0)
        };
        let whole = pawn_area(&mut at_step(8));
        assert_eq!(pawn_area(&mut at_step(0)), whole, "{size}");
        // In this race, Player 1 is one step from the line after the last turn.
        let is_close = |&seed: &u64| {
            History::play(Setup::new(Roads::default(), seed))
                .last_state()
                .steps[0]
                == 76
        };
        let close_race = Kind::Roads.setup((0..).find(is_close).unwrap());
        assert_eq!(
            pawn_area(&mut Driver::watching(close_race, usize::MAX)),
            whole,
            "{size}"
        );
    }
}
