//! Roads in words and JSON.

use serde_json::{Value, json};

use super::{Board, Cell, Die, First, Move, Race, RaceRules, Road, Roads};
use crate::games::factor::from_a_lead_of;
use crate::games::{
    Describe, Factor, FactorSource, Facts, History, Ink, Measure, Passage, Player, Preset, Recap,
    ScriptFacts, sentence,
};
use crate::text::counted;

const PENALTY_POINT: char = 'X';
const FINISH_LINE: char = '_';

impl Describe for Roads {
    const FACTS: Facts = Facts {
        name: "roads",
        title: "Roads",
        blurb: "A dice race on two roads. Is it fair? Find out.",
        rules: include_str!("../../../assets/rules/roads.txt"),
        turn: "turn",
        draw: "a draw",
        has_shuffled_odds: false,
        hand: None,
        script: ScriptFacts {
            key: "rolls",
            placeholder: "DICE",
            help: "The next dice, the roll-off first, as in '4 4 2 5'",
        },
        measures: &[
            Measure {
                key: "turns",
                owner: None,
                label: "turns",
            },
            Measure {
                key: "player1_penalties",
                owner: Some(Player::One),
                label: "penalties",
            },
            Measure {
                key: "player2_penalties",
                owner: Some(Player::Two),
                label: "penalties",
            },
        ],
        factors: &[
            Factor {
                key: "starter",
                help: || "Who moves first".into(),
                source: FactorSource::Deal(0),
                names: &["player1", "player2"],
                condition: |starter| {
                    if starter == 0 {
                        "Moving first"
                    } else {
                        "Moving second"
                    }
                    .into()
                },
            },
            Factor {
                key: "lead",
                help: || {
                    sentence!(
                        "{}'s lead after 20 turns, to the nearest 5 steps",
                        Player::One
                    )
                },
                source: FactorSource::LeadAfter(20),
                names: &[],
                condition: |lead| {
                    from_a_lead_of(lead, "about level", |gap| format!("about {gap} steps"))
                },
            },
            Factor::STREAK,
        ],
    };

    const USUAL_RULES: &str = "the standard board";

    fn presets() -> Vec<Preset<RaceRules>> {
        let usual = RaceRules::default();
        vec![
            Preset::new(
                "fair race",
                "With no penalties, 16 steps make the roads equal",
                RaceRules {
                    head_start: 16,
                    setback: 0,
                    ..usual
                },
            ),
            Preset::new(
                "head start",
                "A head start that nearly makes up for the longer road",
                RaceRules {
                    head_start: 13,
                    ..usual
                },
            ),
            Preset::new(
                "harsh penalties",
                "Penalties so harsh that the short road is hardly better",
                RaceRules {
                    setback: 10,
                    first: First::Player1,
                    ..usual
                },
            ),
        ]
    }

    fn recap(made: &Move) -> Recap {
        let result = if made.is_penalised() {
            " onto a penalty point"
        } else if made.finishes {
            " and finished"
        } else {
            ""
        };
        Recap::of(made.player, &format!("rolled {}{result}", made.die))
    }

    fn remark_on_opening(history: &History<Self>) -> Option<String> {
        if history.opening.is_empty() {
            return None;
        }
        let starter = history.state(0).next;
        Some(format!("{starter} won the roll-off, and moves first."))
    }

    fn write_opening(history: &History<Self>, out: &mut Passage) {
        out.heading("Welcome to Roads.\n");
        for &[first, second] in &history.opening {
            let result = match Player::with_higher([first, second]) {
                Some(starter) => sentence!("{} starts.", starter),
                None => "A tie: both roll again.".into(),
            };
            out.say(sentence!(
                "{} rolls {}. {} rolls {}. {}",
                Player::One,
                first,
                Player::Two,
                second,
                result
            ));
        }
        let rules = history.setup.game.rules;
        if let Some(starter) = rules.first.player() {
            out.say(sentence!("{} starts.", starter));
        }
        if rules.head_start > 0 {
            let steps = counted(rules.head_start.into(), "step");
            out.say(sentence!(
                "{} begins {} along the road.",
                Player::One,
                steps
            ));
        }
        write_board(out, &history.setup.game.board, history.state(0));
    }

    fn write_turn(history: &History<Self>, turn: usize, made: &Move, out: &mut Passage) {
        let board = &history.setup.game.board;
        let result = made.result(&board.roads[made.player]);
        out.say(sentence!(
            "Turn {}: {} rolls {} and {}.",
            turn,
            made.player,
            made.die,
            result
        ));
        write_board(out, board, history.state(turn));
    }

    fn write_ending(history: &History<Self>, out: &mut Passage) {
        out.say(sentence!("{}.", Self::FACTS.heading(history.outcome)));
    }

    fn ink(symbol: char) -> Option<Ink> {
        match symbol {
            PENALTY_POINT => Some(Ink::Penalty),
            FINISH_LINE => Some(Ink::Finish),
            _ => Player::BOTH
                .into_iter()
                .find(|&player| token(player) == symbol)
                .map(Ink::Token),
        }
    }

    fn opening_json(history: &History<Self>) -> Value {
        let roll_off: Vec<_> = history
            .opening
            .iter()
            .map(|dice| dice.map(Die::pips))
            .collect();
        json!({ "roll_off": roll_off, "starts": history.state(0).next.number() })
    }

    fn event_json(&self, made: &Move, after: &Race) -> Value {
        let road = self.road(made.player);
        let place = |step| [road.cell(step).row, road.cell(step).column];
        json!({
            "player": made.player.number(),
            "roll": made.die.pips(),
            "landed": place(made.landed),
            "penalty": made.is_penalised(),
            "position": place(made.to),
            "steps": after.steps,
        })
    }
}

impl Move {
    /// The result of a move, in words that can follow "Player 1 rolls 6 and".
    pub fn result(&self, road: &Road) -> String {
        let landed = road.cell(self.landed);
        let to = road.cell(self.to);
        if self.finishes {
            "reaches the finish line".into()
        } else if self.is_penalised() {
            let steps = counted((self.landed - self.to).into(), "step");
            format!("lands on the penalty point {landed}: {steps} back to {to}")
        } else {
            format!("moves to {to}")
        }
    }
}

fn token(player: Player) -> char {
    char::from(b'0' + player.number())
}

fn write_board(out: &mut Passage, board: &Board, race: &Race) {
    let fences = |row| (0..board.columns).map(move |column| fence(board, Cell { row, column }));
    let mut rows: Vec<Vec<char>> = (0..board.rows).map(|row| fences(row).collect()).collect();
    let mut mark =
        |cell: Cell, symbol| rows[usize::from(cell.row)][usize::from(cell.column)] = symbol;
    for player in Player::BOTH {
        let road = &board.roads[player];
        for cell in road.penalty_points() {
            mark(cell, PENALTY_POINT);
        }
        mark(road.cell(road.finish), FINISH_LINE);
        mark(road.cell(race.steps[player]), token(player));
    }
    for row in rows {
        out.picture(String::from_iter(row));
    }
    out.heading("");
}

fn fence(board: &Board, cell: Cell) -> char {
    let depth = board.depth(cell);
    if !board.fences().contains(&depth) {
        return ' ';
    }
    let is_level = cell.row == depth || cell.row == board.rows - 1 - depth;
    if is_level { '.' } else { ':' }
}
