//! Roads in words and JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Board, Cell, Die, Move, Race, Road, Roads};
use crate::games::{Describe, Facts, History, Ink, Measure, Paint, Player, ScriptFacts};

impl Describe for Roads {
    const FACTS: Facts = Facts {
        name: "roads",
        title: "Roads",
        blurb: "A dice race on two roads. Is it fair? Find out.",
        rules: include_str!("../../../assets/rules/roads.txt"),
        turn: "turn",
        draw: "a draw",
        hand: None,
        script: ScriptFacts {
            key: "rolls",
            placeholder: "DICE",
            help: "The next dice, the roll-off first, as in '4 4 2 5'",
        },
        measures: &[
            Measure { key: "turns", label: "turns" },
            Measure { key: "player1_penalties", label: "Player 1 penalties" },
            Measure { key: "player2_penalties", label: "Player 2 penalties" },
        ],
    };

    const USUAL_RULES: &str = "the standard board";

    fn recap(made: &Move) -> String {
        let result = match (made.is_penalised(), made.finishes) {
            (true, _) => " onto a penalty point",
            (_, true) => " and finished",
            _ => "",
        };
        format!("{} rolled {}{result}", made.player, made.die)
    }

    fn write_transcript(history: &History<Self>, out: &mut dyn Write, paint: Paint) -> io::Result<()> {
        let board = &history.setup.game.board;
        writeln!(out, "Welcome to Roads.\n")?;
        for &dice in &history.opening {
            let result = Player::with_higher(dice)
                .map_or("A tie: both roll again.".into(), |player| format!("{player} starts."));
            writeln!(out, "Player 1 rolls {}. Player 2 rolls {}. {result}", dice[0], dice[1])?;
        }
        write_board(out, board, history.state(0), paint)?;
        for (turn, made) in history.turns() {
            writeln!(
                out,
                "Turn {turn}: {} rolls {} and {}.",
                made.player,
                made.die,
                made.result(&board.roads[made.player])
            )?;
            write_board(out, board, history.state(turn), paint)?;
        }
        history.outcome.winner().map_or(Ok(()), |winner| writeln!(out, "{winner} wins."))
    }

    fn opening_json(history: &History<Self>) -> Value {
        let roll_off: Vec<_> = history.opening.iter().map(|dice| dice.map(Die::pips)).collect();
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
    /// Continues "Player 1 rolls 6 and".
    fn result(&self, road: &Road) -> String {
        let (landed, to) = (road.cell(self.landed), road.cell(self.to));
        if self.finishes {
            "reaches the finish line".into()
        } else if self.is_penalised() {
            format!("lands on the penalty point {landed}: {} steps back to {to}", self.landed - self.to)
        } else {
            format!("moves to {to}")
        }
    }
}

fn write_board(out: &mut dyn Write, board: &Board, race: &Race, paint: Paint) -> io::Result<()> {
    let mut rows: Vec<Vec<String>> = (0..board.rows)
        .map(|row| (0..board.columns).map(|column| fence(board, Cell { row, column }).into()).collect())
        .collect();
    let mut mark = |cell: Cell, ink, symbol| rows[usize::from(cell.row)][usize::from(cell.column)] = paint(ink, symbol);
    for player in Player::BOTH {
        let road = &board.roads[player];
        for step in (0..road.finish).filter(|&step| road.is_penalty(step)) {
            mark(road.cell(step), Ink::Penalty, 'X');
        }
        mark(road.cell(road.finish), Ink::Finish, '_');
        mark(road.cell(race.steps[player]), Ink::Token(player), char::from(b'0' + player.number()));
    }
    rows.iter().try_for_each(|row| writeln!(out, "{}", row.concat()))?;
    writeln!(out)
}

fn fence(board: &Board, cell: Cell) -> char {
    match board.depth(cell) {
        depth if !board.fences().contains(&depth) => ' ',
        depth if cell.row == depth || cell.row == board.rows - 1 - depth => '.',
        _ => ':',
    }
}
