//! Roads as a student might write it, in any of many layouts.

use super::program::{Output, Program, pick};
use super::wordings::Wordings;
use crate::games::Chance;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    MisplacedX,
    StepLostAtACorner,
    PieceHiddenByItsCorner,
    NoPenalty,
    SilentPenalty,
    MustPassTheLine,
    LowerStarts,
    WrongWinner,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    /// A board is drawn after each roll.
    OneAtATime,
    /// A board is drawn after every two rolls, and the race stops as soon as it is won.
    InPairs,
    /// Player 1 always rolls first, and both roll before either moves.
    BothRollFirst,
}

/// The moments at which a program may say something more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    BeforeTheRollOff,
    AfterATie,
    AfterTheRollOff,
    AtTheFirstMove,
    AtEachRound,
    AfterAPenalty,
    NearTheLine,
    BeforeTheVerdict,
}

impl Moment {
    pub const ALL: [Self; 8] = [
        Self::BeforeTheRollOff,
        Self::AfterATie,
        Self::AfterTheRollOff,
        Self::AtTheFirstMove,
        Self::AtEachRound,
        Self::AfterAPenalty,
        Self::NearTheLine,
        Self::BeforeTheVerdict,
    ];
}

#[derive(Debug)]
pub struct RoadsProgram {
    bug: Option<Bug>,
    order: Order,
    loser_moves_too: bool,
    draws_past_the_line: bool,
    has_opening_board: bool,
    has_verdict_first: bool,
    is_in_colour: bool,
    finish: char,
    roll: &'static str,
    tie: &'static str,
    starts: &'static str,
    notice: &'static str,
    verdict: &'static str,
    banner: &'static str,
    /// A line that is printed after each move, with the player's step.
    status: &'static str,
    /// A line that is printed after equal dice in the race.
    equal_dice: &'static str,
    sign_off: &'static str,
    /// A sentence that is always printed at one moment of the game.
    aside: Option<(Moment, &'static str)>,
    /// The signs for horizontal fences and for vertical ones.
    fences: [char; 2],
    /// What stands before and after each cell's sign.
    padding: [&'static str; 2],
}

const ROLLS: &[&str] = &[
    "PLAYER {p}... press ENTER to dice\nDICE: {n}\n",
    "Player {p}, press enter to rollDICE: {n}\n",
    "Player{p}...Your roll.Player{p}..{n}\n",
    "{p}. oyuncu zar atmak için bas: Dice : {n}\n",
    "Jugador {p}, pulsa intro\nDice : {n}\n",
    "Player {p} to start rolling, press enter\nDICE:\n{n}\n",
    "Player {p} rolled a {n}\n",
    "Player {p}'s turn. Hit enter.\n\nDice: {n}\n",
    "Игрок {p}, бросайте кубик DICE: {n}\n",
];
const TIES: &[&str] = &[
    "",
    "Same dice value... Please try again.\n",
    "It's a tie, roll again!\n",
    "Draw! Again.\n",
];
const STARTS: &[&str] = &[
    "*** PLAYER {p} will start the game ***\n",
    "Player{p} starts.\n",
    "Player {p} goes first\n",
    "Starting player: {p}\n",
    "Player {p} won the roll-off\n",
];
const NOTICES: &[&str] = &[
    "Penalty for player {p}\n",
    "Player{p} got a penalty!\n",
    "PENALTY: player {p} goes two steps back\n",
    "Penaltie for PLAYER {p}...\n",
    "penality {p}\n",
    "Penalty!\n",
    "Player {p} stepped on X, go back 2 steps\n",
    "{p}. oyuncu ceza aldı\n",
    "{p}\n",
];
const VERDICTS: &[&str] = &[
    "*** PLAYER {p} WON THE GAME ***\n",
    "Player{p} won!!",
    "Player {p} wins\n",
    "Player {p} crosses the line and wins\n",
    "Player {p} finished first!\n",
    "The winner is player {p}.",
    "Congratulations Player {p}, you win!\nGame over\n",
];

type Cell = (usize, usize);

/// For each player: how far in their road is, its finish, and its penalty points.
const ROADS: [(usize, usize, &[Cell]); 2] = [
    (1, 77, &[(1, 14), (7, 28), (13, 14)]),
    (
        3,
        61,
        &[(3, 10), (3, 18), (5, 26), (10, 26), (11, 18), (11, 10)],
    ),
];

/// The cells of a lap, clockwise from the top left.
fn ring(depth: usize) -> Vec<Cell> {
    let (bottom, right) = (14 - depth, 29 - depth);
    let top = (depth..right).map(|column| (depth, column));
    let down = (depth..bottom).map(|row| (row, right));
    let back = (depth + 1..=right).rev().map(|column| (bottom, column));
    top.chain(down)
        .chain(back)
        .chain((depth + 1..=bottom).rev().map(|row| (row, depth)))
        .collect()
}

impl Program for RoadsProgram {
    type Bug = Bug;

    const BUGS: &[Bug] = &[
        Bug::MisplacedX,
        Bug::StepLostAtACorner,
        Bug::PieceHiddenByItsCorner,
        Bug::NoPenalty,
        Bug::SilentPenalty,
        Bug::MustPassTheLine,
        Bug::LowerStarts,
        Bug::WrongWinner,
        Bug::Draw,
    ];

    const VERDICT_BUGS: &[Bug] = &[Bug::WrongWinner, Bug::Draw, Bug::MustPassTheLine];

    fn written_by(author: &mut Chance, bug: Option<Bug>) -> Self {
        let orders = [Order::OneAtATime, Order::InPairs, Order::BothRollFirst];
        let order = match (pick(author, &orders), bug) {
            // In this order, the wrong starter mostly shows in words alone, which prove nothing.
            (Order::BothRollFirst, Some(Bug::LowerStarts)) => Order::InPairs,
            (order, _) => order,
        };
        Self {
            bug,
            order,
            loser_moves_too: author.flip(),
            draws_past_the_line: author.flip(),
            has_opening_board: author.flip(),
            has_verdict_first: author.flip(),
            is_in_colour: author.flip(),
            finish: pick(author, &['_', '-']),
            roll: pick(author, ROLLS),
            tie: pick(author, TIES),
            starts: pick(author, STARTS),
            // A notice in unknown words might be either player's.
            notice: pick(
                author,
                if bug == Some(Bug::SilentPenalty) {
                    &NOTICES[..5]
                } else {
                    NOTICES
                },
            ),
            verdict: pick(author, VERDICTS),
            banner: "",
            status: "",
            equal_dice: "",
            sign_off: "",
            aside: None,
            fences: ['.', ':'],
            padding: ["", ""],
        }
    }

    fn reworded(self, author: &mut Chance, words: &Wordings) -> Self {
        let words = &words.roads;
        let is_silent = self.bug == Some(Bug::SilentPenalty);
        Self {
            banner: pick(author, words.banners),
            roll: pick(author, words.rolls),
            tie: pick(author, words.ties),
            starts: pick(author, words.starts),
            // Any rare words after a penalty may be its notice.
            notice: if is_silent {
                self.notice
            } else {
                pick(author, words.notices)
            },
            equal_dice: if is_silent {
                ""
            } else {
                pick(author, words.equal_dice)
            },
            status: pick(author, words.statuses),
            verdict: pick(author, words.verdicts),
            sign_off: pick(author, words.sign_offs),
            fences: pick(author, words.fences),
            padding: pick(author, words.paddings),
            ..self
        }
    }

    fn run(&self, luck: &mut Chance, out: &mut Output) {
        let mut roll = |player, out: &mut Output| {
            let pips = 1 + luck.below(6) as usize;
            out.say(self.roll, player, pips, "");
            pips
        };
        let mut steps = [0; 2];
        out.text += self.banner;
        out.begin_turn();
        if self.has_opening_board {
            self.draw(steps, out);
        }
        self.say_aside(Moment::BeforeTheRollOff, out);
        let starter = loop {
            match [0, 1].map(|player| roll(player, out)) {
                [first, second] if first == second => {
                    out.text += self.tie;
                    self.say_aside(Moment::AfterATie, out);
                }
                [first, second] => {
                    break usize::from(
                        (first < second) != out.slips(self.bug == Some(Bug::LowerStarts)),
                    );
                }
            }
        };
        self.say_aside(Moment::AfterTheRollOff, out);
        out.say(self.starts, starter, 0, "");
        let mut winner = None;
        while winner.is_none() {
            out.begin_turn();
            self.say_aside(Moment::AtEachRound, out);
            let rolled = (self.order == Order::BothRollFirst)
                .then(|| [0, 1].map(|player| roll(player, out)));
            if rolled.is_some_and(|[first, second]| first == second) {
                out.text += self.equal_dice;
            }
            for player in [starter, 1 - starter] {
                if winner.is_some() && !self.loser_moves_too {
                    break;
                }
                let pips = rolled.map_or_else(|| roll(player, out), |rolled| rolled[player]);
                if steps == [0, 0] {
                    self.say_aside(Moment::AtTheFirstMove, out);
                }
                let has_finished =
                    self.advance(player, &mut steps[player], pips, winner.is_none(), out);
                out.say(self.status, player, steps[player], "");
                winner = winner.or(has_finished.then_some(player));
                if self.order == Order::OneAtATime && player == starter && winner.is_none() {
                    self.draw(steps, out);
                }
            }
            if winner.is_none() || !self.has_verdict_first {
                self.draw(steps, out);
            }
        }
        let winner = winner.unwrap() ^ usize::from(out.slips(self.bug == Some(Bug::WrongWinner)));
        self.say_aside(Moment::BeforeTheVerdict, out);
        let is_a_draw = out.slips(self.bug == Some(Bug::Draw));
        out.say(
            if is_a_draw {
                "It is a draw!\n"
            } else {
                self.verdict
            },
            winner,
            0,
            "",
        );
        if self.has_verdict_first {
            self.draw(steps, out);
        }
        out.text += self.sign_off;
    }
}

impl RoadsProgram {
    /// The same program, with one more sentence in it.
    pub fn saying(self, moment: Moment, sentence: &'static str) -> Self {
        Self {
            aside: Some((moment, sentence)),
            ..self
        }
    }

    /// The same program, naming the starter and the winner in these words.
    pub fn announcing(self, starts: &'static str, verdict: &'static str) -> Self {
        Self {
            starts,
            verdict,
            ..self
        }
    }

    fn say_aside(&self, now: Moment, out: &mut Output) {
        if let Some((_, sentence)) = self.aside.filter(|&(moment, _)| moment == now) {
            out.text += sentence;
        }
    }

    /// Moves a player, and returns whether they have finished. The bug never strikes after the race
    /// is won, where it would be harmless.
    fn advance(
        &self,
        player: usize,
        step: &mut usize,
        pips: usize,
        is_open: bool,
        out: &mut Output,
    ) -> bool {
        let (depth, finish, points) = ROADS[player];
        let slips = |bug, chance: bool, out: &mut Output| {
            out.slips(self.bug == Some(bug) && chance && is_open)
        };
        let (corner, is_on_a_point) = (29 - 2 * depth, |step| {
            ring(depth).get(step).is_some_and(|it| points.contains(it))
        });
        let turns_a_corner =
            *step < corner && *step + pips > corner && !is_on_a_point(*step + pips);
        *step += pips - usize::from(slips(Bug::StepLostAtACorner, turns_a_corner, out));
        if is_on_a_point(*step) && !slips(Bug::NoPenalty, true, out) {
            *step -= 2;
            // In the last turn, any of the closing words might be the notice.
            let is_silent = slips(Bug::SilentPenalty, *step < 20, out);
            out.say(if is_silent { "" } else { self.notice }, player, 0, "");
            self.say_aside(Moment::AfterAPenalty, out);
        }
        if is_open && (finish - 6..finish).contains(step) {
            self.say_aside(Moment::NearTheLine, out);
        }
        *step >= finish && !slips(Bug::MustPassTheLine, *step == finish, out)
    }

    fn draw(&self, steps: [usize; 2], out: &mut Output) {
        let mut cells = [[' '; 30]; 15];
        for depth in [0, 2, 4] {
            let is_across = |row| row == depth || row == 14 - depth;
            ring(depth).into_iter().for_each(|(row, column)| {
                cells[row][column] = self.fences[usize::from(!is_across(row))]
            });
        }
        for (player, (depth, finish, points)) in ROADS.into_iter().enumerate() {
            let shift = usize::from(out.slips(self.bug == Some(Bug::MisplacedX) && player == 1));
            points.iter().for_each(|&(row, column)| {
                cells[row][column + shift * usize::from(row == 3)] = 'X'
            });
            cells[depth + 1][depth] = self.finish;
            let step = if self.draws_past_the_line {
                steps[player] % (finish + 1)
            } else {
                steps[player].min(finish)
            };
            if !out.slips(self.bug == Some(Bug::PieceHiddenByItsCorner) && step == 29 - 2 * depth) {
                let (row, column) = ring(depth)[step];
                cells[row][column] = ['1', '2'][player];
            }
        }
        let [before, after] = self.padding;
        for row in cells {
            for cell in row {
                out.text += &if self.is_in_colour && cell.is_ascii_alphanumeric() {
                    format!("{before}\x1b[0;31m{cell}\x1b[0m{after}")
                } else {
                    format!("{before}{cell}{after}")
                };
            }
            out.text.push('\n');
        }
    }
}
