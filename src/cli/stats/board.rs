//! `stats roads --board`: where the racers may be after some rolls each.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::lengths::bar;
use crate::cli::args::TableFormat;
use crate::cli::table::{self, Column};
use crate::cli::{Failure, json, to_stdout};
use crate::games::roads::{Cell, Roads, Whereabouts};
use crate::games::{AnySetup, Player};
use crate::study::Heat;
use crate::text::{counted, percent_of};

/// The list of steps leaves out those at either end that are less likely than this.
const WORTH_LISTING: f64 = 0.0005;

/// One step of one road.
struct StepChance {
    player: Player,
    step: u8,
    cell: Cell,
    chance: f64,
}

pub fn run(setup: &AnySetup, rolls: u32, format: TableFormat) -> Result<(), Failure> {
    let AnySetup::Roads(roads) = setup else {
        return Err(Failure::BadInput("--board applies only to roads".into()));
    };
    let game = &roads.game;
    let places = Player::BOTH.map(|player| places(game, player, rolls));
    to_stdout(|out| match format {
        TableFormat::Text => {
            let own_rolls = counted(rolls.into(), "roll");
            let rules = setup.rules_in_brief();
            writeln!(
                out,
                "Roads: where each racer stands after {own_rolls} of their own, with {rules}."
            )?;
            for player in Player::BOTH {
                let likeliest = game.whereabouts(player, rolls).likeliest_in_words();
                writeln!(out, "{player}'s likeliest place: {likeliest}.")?;
            }
            write_map(out, game, &places)?;
            places
                .iter()
                .try_for_each(|road| write_list(out, game, road))
        }
        TableFormat::Csv => write_csv(out, &places),
        TableFormat::Json => json::write(out, &to_json(setup, rolls, &places), 1),
    })
}

fn places(game: &Roads, player: Player, rolls: u32) -> Vec<StepChance> {
    let Whereabouts { chances } = game.whereabouts(player, rolls);
    let place = |(step, chance)| StepChance {
        player,
        step,
        cell: game.road(player).cell(step),
        chance,
    };
    (0..).zip(chances).map(place).collect()
}

fn write_csv(out: &mut dyn Write, places: &[Vec<StepChance>; 2]) -> io::Result<()> {
    writeln!(out, "player,step,row,column,chance")?;
    for StepChance {
        player,
        step,
        cell,
        chance,
    } in places.iter().flatten()
    {
        // Write it as JSON does, with an exponent instead of a long run of zeros.
        let chance = Value::from(*chance);
        writeln!(
            out,
            "{},{step},{},{},{chance}",
            player.number(),
            cell.row,
            cell.column
        )?;
    }
    Ok(())
}

fn to_json(setup: &AnySetup, rolls: u32, places: &[Vec<StepChance>; 2]) -> Value {
    let place_json = |place: &StepChance| {
        json!({
            "player": place.player.number(),
            "step": place.step,
            "row": place.cell.row,
            "column": place.cell.column,
            "chance": place.chance,
        })
    };
    json!({
        "game": setup.facts().name,
        "rolls": rolls,
        "options": setup.options_json(),
        "board": places.iter().flatten().map(place_json).collect::<Value>(),
    })
}

/// Draws the board with two letters for each cell. Player 1's road runs around Player 2's.
fn write_map(out: &mut dyn Write, game: &Roads, places: &[Vec<StepChance>; 2]) -> io::Result<()> {
    let board = game.board();
    let mut rows = vec![vec!["  ".to_owned(); board.columns.into()]; board.rows.into()];
    for place in places.iter().flatten() {
        let heat = Heat::of(place.chance);
        let letters = if game.road(place.player).is_penalty(place.step) && heat <= Heat::Faint {
            "X ".into()
        } else {
            heat.letter().to_string().repeat(2)
        };
        rows[usize::from(place.cell.row)][usize::from(place.cell.column)] = letters;
    }
    for row in rows {
        writeln!(out, "{}", row.concat().trim_end())?;
    }
    for heat in [Heat::Impossible].into_iter().chain(Heat::POSSIBLE) {
        write!(out, "  {0}{0} {1}", heat.letter(), heat.label())?;
    }
    writeln!(
        out,
        "\nPlayer 1 has the outer road. Both run clockwise from the top left."
    )
}

fn write_list(out: &mut dyn Write, game: &Roads, places: &[StepChance]) -> io::Result<()> {
    let player = places[0].player;
    let road = game.road(player);
    let is_listed = |place: &StepChance| place.chance >= WORTH_LISTING;
    let first = places.iter().position(is_listed).unwrap_or(0);
    let last = places.iter().rposition(is_listed).unwrap_or(0);
    let likeliest = places.iter().map(|place| place.chance).fold(0.0, f64::max);

    let heading = ["step", "cell", "", "chance", ""].map(String::from);
    let mut rows = vec![heading.to_vec()];
    for place in &places[first..=last] {
        let others = places.iter().filter(|other| other.step != place.step);
        let note = match place.step {
            step if step == road.finish => "finish",
            step if road.is_penalty(step) => "X",
            _ => "",
        };
        rows.push(vec![
            place.step.to_string(),
            place.cell.to_string(),
            note.into(),
            percent_of(place.chance, others.map(|other| other.chance).sum()),
            bar(place.chance, likeliest),
        ]);
    }
    writeln!(out, "\n{player}")?;
    let columns = [
        Column::RIGHT,
        Column::RIGHT,
        Column::LEFT,
        Column::RIGHT,
        Column::LEFT,
    ];
    table::write_bare(out, &columns, rows)
}
