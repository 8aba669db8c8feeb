//! Checks Roads, however the program lays out its output.
//!
//! `reader` finds possible statements in a line, and `layout` keeps the real ones. `boundary`
//! groups them into games. `roll_off` and `race` then check a game against the rules, once for each
//! `reading` of it.

mod between;
mod board;
mod boundary;
mod layout;
mod picture;
mod race;
mod reader;
mod reading;
mod roll_off;
mod runner;
mod statement;

use boundary::GameProgress;
use layout::OutputLayout;
use picture::Mark;
use reader::Reader;
use roll_off::RollOff;
use statement::{Fact, Roll, Statement};

use super::luck::{LuckTests, Possibility, Question, Sample};
use super::referee::{Certainty, DieHabit, Doubt, GameText, Judgement, Referee, read_sample};
use super::rule::Rule;
use super::text::{Line, Place, Seen};
use crate::games::roads::{Die, Roads};
use crate::games::{Game, Player};

/// If this many dice come with no board among them, they are more than a roll-off.
const DICE_OF_A_RACE: usize = 12;

pub struct RoadsReferee {
    game: Roads,
    reader: Reader,
    layout: OutputLayout,
    progress: GameProgress,
}

impl Referee for RoadsReferee {
    type Statement = Statement;

    const MOST_STATEMENTS: usize = 1_000_000;

    fn learn(&mut self, sample: &str) {
        let mut reader = Reader::default();
        self.layout = OutputLayout::learn(&read_sample(sample, |line, statements| {
            reader.read(line, self.game.board(), statements)
        }));
    }

    fn read(&mut self, line: Line, statements: &mut Vec<Seen<Statement>>) -> usize {
        let taken = self.reader.read(line, self.game.board(), statements);
        statements.retain(|statement| self.layout.admits(&statement.fact));
        taken
    }

    fn next_game(&mut self, statements: &[Seen<Statement>]) -> Option<usize> {
        self.progress.next_game(statements, &self.game)
    }

    fn plays_on_after(&self, place: Place, statements: &[Seen<Statement>]) -> bool {
        const SEVERAL: usize = 4;
        let recent = &statements[statements.partition_point(|it| it.at < place)..];
        // A program that repeats a question may redraw the board each time, so a board counts only
        // if a piece is in mid-race.
        let is_mid_race = |it: &&Seen<Statement>| {
            it.fact
                .picture()
                .is_some_and(|picture| !boundary::is_opening(picture, &self.game))
        };
        rolls(recent).count() >= SEVERAL || recent.iter().filter(is_mid_race).count() >= SEVERAL
    }

    fn habit_of_the_die(mut self, sample: &str) -> Option<DieHabit> {
        const TOO_MANY_IN_A_ROW: usize = 16;
        self.learn(sample);
        let mut statements = read_sample(sample, |line, statements| {
            self.reader.read(line, self.game.board(), statements)
        });
        statements.retain(|it| self.layout.admits(&it.fact));
        let dice: Vec<i32> = rolls(&statements).map(|roll| roll.pips).collect();
        let mut streaks = dice.chunk_by(|one, other| one == other);
        if streaks.any(|streak| streak.len() >= TOO_MANY_IN_A_ROW) {
            Some(DieHabit::Stuck)
        } else {
            Some(DieHabit::Changing)
        }
    }

    fn judge(&self, game: &GameText<Statement>) -> Option<Judgement> {
        let statements = game.statements;
        let first = statements
            .iter()
            .find(|it| it.fact.roll().is_some() || it.fact.is_a_board())?;
        // Dice alone after a race are a summary of it, and not the start of another.
        let has_only_dice = statements.iter().all(|it| {
            matches!(
                it.fact.fact,
                Fact::Roll(_) | Fact::Penalty(_) | Fact::Claim(..)
            )
        });
        if has_only_dice && game.places.start > 0 {
            return None;
        }
        let (mut roll_off, mut judgement) = reading::best_start(&self.game, game);
        if let Some(objection) = roll_off.objection.take() {
            let place = judgement
                .objections
                .partition_point(|earlier| earlier.at < objection.at);
            judgement.objections.insert(place, objection);
        }

        let first_move = statements[roll_off.end..]
            .iter()
            .position(|it| it.fact.roll().is_some())
            .unwrap_or(0);
        let first_board = statements[roll_off.end + first_move..]
            .iter()
            .find(|it| it.fact.is_a_board());
        let opening_end = first_board.map_or(Place::MAX, |board| board.fact.end);
        let is_about_the_opening = |rule| {
            matches!(
                rule,
                Rule::Starter | Rule::TurnOrder | Rule::WrongStep | Rule::Setback | Rule::EndsEarly
            )
        };
        let mut in_the_opening = judgement
            .objections
            .iter_mut()
            .filter(|it| it.at < opening_end && is_about_the_opening(it.rule))
            .peekable();
        // A file that begins with the opening board may have lost a roll-off that came before it. A
        // greeting before the board, or a roll-off after it, shows that nothing is lost.
        let is_greeted = super::cues::has_words(game.text.between(game.places.start..first.at));
        let opens_with_its_board = first
            .fact
            .picture()
            .is_some_and(|picture| boundary::is_opening(picture, &self.game))
            && (is_greeted || roll_off.end > 0);
        let is_only_an_ending = roll_off.starter.is_none() && game.places.end < game.text.end();
        if game.opens_the_file
            && !opens_with_its_board
            && !roll_off.is_whole
            && (in_the_opening.peek().is_some() || is_only_an_ending)
        {
            return Some(Judgement::without_its_start());
        }
        let is_opening_clear = roll_off.is_whole
            && rolls(statements)
                .take(DICE_OF_A_RACE)
                .all(|roll| roll.is_called_a_die);
        for objection in in_the_opening.filter(|it| !is_opening_clear && it.rule != Rule::Starter) {
            objection.certainty = Certainty::Inferred;
        }

        if let Some(doubt) = missing_part(game, &roll_off, first.at) {
            judgement.doubts.insert(0, doubt);
        }
        judgement.cases.extend(roll_off.cases());
        judgement.unchecked = self.unchecked(statements);
        judgement.sample = Some(self.sample(statements));
        Some(judgement)
    }

    fn luck_tests(&self, counts: &[u64], _: &[Rule]) -> LuckTests {
        let chance = 1.0 / Die::faces().count() as f64;
        let answer = |(die, seen)| Possibility {
            name: format!("face {die}"),
            chance,
            seen,
        };
        let answers = Die::faces()
            .zip(counts.iter().copied().chain(std::iter::repeat(0)))
            .map(answer)
            .collect();
        LuckTests {
            questions: vec![Question {
                items: "rolls",
                answers,
            }],
            ..LuckTests::default()
        }
    }
}

fn rolls(statements: &[Seen<Statement>]) -> impl Iterator<Item = &Roll> {
    statements.iter().filter_map(|it| it.fact.roll())
}

/// Makes a doubt if the dice, the boards or the roll-off were not found at all. They are probably
/// written in a way that railbird does not know.
fn missing_part(game: &GameText<Statement>, roll_off: &RollOff, first: Place) -> Option<Doubt> {
    let statements = game.statements;
    let boards = statements.iter().filter(|it| it.fact.is_a_board()).count();
    let dice_in_the_race = rolls(&statements[roll_off.end..]).count();
    let has_a_claim = statements[roll_off.end..]
        .iter()
        .any(|it| matches!(it.fact.fact, Fact::Claim(..)))
        && roll_off.starter.is_some();
    let starter = statements[..roll_off.end]
        .last()
        .filter(|it| it.fact.roll().is_none());
    let has_unread_numbers = |starter: &Seen<Statement>| {
        let opening = game.text.between(
            statements[..roll_off.end - 1]
                .last()
                .map_or(game.places.start, |it| it.fact.end)..starter.at,
        );
        opening.contains(['3', '4', '5', '6']) || super::cues::numbers_in(opening).count() >= 2
    };
    let first_die = statements.iter().find(|it| it.fact.roll().is_some());
    let has_unread_roll_off = roll_off.end == 0
        && roll_off.script.is_none()
        && first_die.is_some_and(|die| {
            let since = statements
                .iter()
                .take_while(|it| it.at < die.at)
                .last()
                .map_or(game.places.start, |it| it.fact.end);
            super::cues::numbers_in(game.text.between(since..die.at)).count() >= 3
        });
    let (at, looked_for) = if has_unread_roll_off {
        (first, "the dice that settle who starts, such as 'DICE: 4'")
    } else if boards >= 3 && dice_in_the_race == 0
        || boards >= 2 && rolls(statements).next().is_none()
    {
        (first, "dice between the boards, such as 'DICE: 4'")
    } else if boards == 0 && (dice_in_the_race >= DICE_OF_A_RACE || has_a_claim) {
        (first, "a board of 15 rows by 30 columns after the dice")
    } else if let Some(starter) = starter
        && roll_off.script.is_none()
        && rolls(&statements[..roll_off.end]).next().is_none()
        && has_unread_numbers(starter)
    {
        (
            starter.at,
            "the dice that settle who starts, such as 'DICE: 4'",
        )
    } else {
        return None;
    };
    Some(Doubt {
        excuses: 0..Place::MAX,
        ..Doubt::essential(at, looked_for)
    })
}

impl RoadsReferee {
    pub fn new(game: Roads) -> Self {
        Self {
            game,
            reader: Reader::default(),
            layout: OutputLayout::default(),
            progress: GameProgress::default(),
        }
    }

    fn sample(&self, statements: &[Seen<Statement>]) -> Sample {
        let dice: Vec<i32> = rolls(statements).map(|roll| roll.pips).collect();
        let counts = Die::faces().map(|face| {
            dice.iter()
                .filter(|&&pips| pips == i32::from(face.pips()))
                .count() as u64
        });
        let start = self.game.at_the_start(Player::One);
        let fewest_rolls = Player::BOTH.map(|player| {
            self.game
                .steps_to_go(&start, player)
                .div_ceil(Die::HIGHEST.pips())
        });
        Sample::new(
            &dice,
            fewest_rolls[0].min(fewest_rolls[1]).into(),
            counts.collect(),
        )
    }

    fn unchecked(&self, statements: &[Seen<Statement>]) -> Vec<&'static str> {
        let has = |test: fn(&Fact) -> bool| statements.iter().any(|it| test(&it.fact.fact));
        let has_accounts = rolls(statements).any(|roll| roll.account.is_some());
        let mut last_statements = statements
            .iter()
            .rev()
            .take_while(|it| it.fact.roll().is_none());
        let is_starter_named = has(|fact| matches!(fact, Fact::Starts(..)))
            || self.game.rules().first.player().is_some();
        let shows_the_finish = has(
            |fact| matches!(fact, Fact::Board(picture) if picture.cells_with(Mark::Finish).next().is_some()),
        );
        let gaps = [
            (
                !is_starter_named,
                "who is said to start, unless other games show which line says so",
            ),
            (
                rolls(statements).any(|roll| roll.player.is_none()),
                "whose each die is said to be, where no player is named in English",
            ),
            (
                !has_accounts
                    && has(|fact| matches!(fact, Fact::Penalty(notice) if notice.player.is_none())),
                "whom a penalty's notice is for, where it names no player",
            ),
            (
                !last_statements.any(|it| it.fact.is_a_board()),
                "the last move, which no board shows",
            ),
            (
                !shows_the_finish,
                "the finish lines, which cannot be told from the fences",
            ),
            (true, "the fences and the colours"),
        ];
        gaps.into_iter()
            .filter_map(|(is_gap, gap)| is_gap.then_some(gap))
            .collect()
    }
}
