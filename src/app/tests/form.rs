//! Tests of the options form.

use super::*;

#[test]
fn the_form_applies_good_values_and_holds_on_to_bad_ones() {
    let mut driver = war();
    driver.press("] o 1 e 3 tab 1 1 tab right tab left enter");
    assert_eq!(driver.form().focused().label(), "Face down");
    driver.press("backspace enter");
    let expected =
        "railbird watch war --seed 1000 --down 1 --short last-card --pickup player1-first --turn 0";
    assert_eq!(replay_line(&driver), expected);

    assert_eq!(driver.press("o").send(Input::Key(key("q"))), None);
    assert_eq!(replay_line(driver.press("esc")), expected);
}

#[test]
fn given_hands_last_until_the_number_of_cards_changes() {
    let mut driver = Driver::watching(samples::showdown("A5", "A2 A1", ""), 0);
    assert_eq!(
        replay_line(driver.press("o 9 enter")),
        "railbird watch showdown --seed 9 --hand1 A5 --hand2 'A2 A1' --turn 0"
    );
    assert_eq!(
        replay_line(driver.press("o tab 3 enter")),
        "railbird watch showdown --seed 9 --cards 3 --turn 0"
    );
}

#[test]
fn the_seed_is_edited_like_any_text() {
    let edits = [
        ("1 2 4 5 left left 3", 12345),
        ("left 1", 17),
        ("backspace 8", 8),
        ("delete 9", 9),
        ("1 2 3 home delete end 4", 234),
        ("1 2 3 left ctrl-u 5", 5),
        ("1 2 home right 0 tab backtab 6", 6),
    ];
    for (keys, seed) in edits {
        assert_eq!(
            war()
                .press("o")
                .press(keys)
                .press("enter")
                .playback()
                .history()
                .setup()
                .seed(),
            seed,
            "{keys}"
        );
    }
}

#[test]
fn arrows_change_a_number_and_stop_at_its_ends() {
    for (keys, down) in [
        ("right", "4"),
        ("left left left left", "0"),
        ("9 right right", "10"),
        ("9 9 left", "10"),
    ] {
        let line = replay_line(war().press("o tab").press(keys).press("enter"));
        assert_eq!(
            line,
            format!("railbird watch war --seed 7 --down {down} --turn 0")
        );
    }
}

#[test]
fn a_preset_fills_in_the_rules_and_is_recognised() {
    let mut driver = Driver::watching(Kind::Roads.setup(7), 0);
    let preset = |driver: &mut Driver| driver.form().preset().map(|preset| preset.name);
    assert_eq!(preset(driver.press("o")), Some("classic"));
    assert_eq!(preset(driver.press("tab 1 3")), Some("head start"));
    assert_eq!(preset(driver.press("right")), None);
    assert_eq!(preset(driver.press("up up right right")), Some("fair race"));
    assert_eq!(
        replay_line(driver.press("enter")),
        "railbird watch roads --seed 7 --head-start 16 --setback 0 --turn 0"
    );

    for kind in Kind::ALL {
        let mut driver = Driver::watching(kind.setup(7), 0);
        driver.press("o up");
        assert!(kind.presets().len() > 2);
        for expected in kind.presets().iter().rev() {
            assert_eq!(preset(driver.press("left")), Some(expected.name));
        }
    }
}

#[test]
fn the_forms_chances_follow_the_arrows() {
    let mut driver = Driver::watching(Kind::Roads.setup(7), 0);
    let mut chance = |keys| {
        driver
            .press(keys)
            .form()
            .odds()
            .map(|odds| odds.brief(crate::games::Outcome::ALL[0]))
    };
    assert_eq!(
        ["o", "tab 1 2 right", "x"].map(&mut chance),
        [Some("13.1%".into()), Some("48.7%".into()), None]
    );
}

#[test]
fn an_overlong_seed_is_refused_and_not_cut_short() {
    let mut driver = war();
    let largest = "18,446,744,073,709,551,615";
    driver.press("o").send(Input::Paste(format!("{largest}0")));
    let form = driver.form();
    assert!(form.problem(form.focused()).is_some());
    assert!(replay_line(driver.press("backspace enter")).contains(&u64::MAX.to_string()));
}

#[test]
fn naming_the_sides_keeps_the_place_and_the_replay_line_has_the_names() {
    let mut driver = war();
    driver.press("] o up up up Z o ë enter");
    assert_eq!(
        replay_line(&driver),
        "railbird watch war --seed 7 --turn 16 --names 'Zoë,Player 2'"
    );
    for (keys, cause) in [
        ("z o ë", "twice"),
        ("a , b", "comma"),
        ("a b c d e f g h i j k l m", "12 columns"),
    ] {
        let form = driver.press("o up up").press(keys).press("enter").form();
        assert!(
            form.problem(form.focused())
                .unwrap()
                .to_string()
                .contains(cause)
        );
        driver.press("esc");
    }
    assert!(!replay_line(driver.press("o up up up ctrl-u enter")).contains("--names"));
}

#[test]
fn an_alt_chord_neither_closes_the_form_nor_types() {
    let mut driver = war();
    driver.press("o 1 alt-b 2 alt-q enter");
    assert_eq!(
        replay_line(&driver),
        "railbird watch war --seed 12 --turn 0"
    );
}
