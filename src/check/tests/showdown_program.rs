//! Showdown as a student might write it, in any of many layouts.

use super::program::{Output, Program, pick};
use super::wordings::Wordings;
use crate::games::Chance;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    Unsorted,
    AttacksToSix,
    LoserKeepsTheNextCard,
    TieGoesToPlayer1,
    DrawsAndLoses,
    BothLosingIsAWin,
    WrongWinner,
}

impl Bug {
    fn miscounts(self) -> bool {
        matches!(
            self,
            Self::LoserKeepsTheNextCard | Self::TieGoesToPlayer1 | Self::DrawsAndLoses
        )
    }
}

type Card = (char, u64);

#[derive(Debug)]
pub struct ShowdownProgram {
    bug: Option<Bug>,
    size: usize,
    /// Where a new card goes among those of equal value, as a share of them.
    among_equals: usize,
    is_lower_case: bool,
    banner: &'static str,
    starting_hand: &'static str,
    separator: &'static str,
    round: &'static str,
    /// The lines for the hands before the cards are played, for the cards played, and for the hands
    /// afterwards.
    table: [&'static str; 3],
    /// The lines for drawing a card, for losing one, and for neither player doing either.
    narration: [&'static str; 3],
    game_over: &'static str,
    /// The lines for the winner's ending hand and for a loser's.
    ending_hands: [&'static str; 2],
    /// The lines for a win and for both players losing.
    verdicts: [&'static str; 2],
    sign_off: &'static str,
    /// A line that ends each round.
    tally: &'static str,
}

const BANNERS: &[&str] = &[
    "",
    "=== PLAYER 1 V PLAYER 2 SHOWDOWN ===\nStart size: {n} cards\n",
    "Welcome to Showdown!\n\n",
    "Enter the number of cards: \n",
    "Dealing {n} cards each...\n",
];
const STARTING_HANDS: &[&str] = &[
    "Player {p} starting cards: {c}\n",
    "Player{p} starting hand: [{c}]\n",
    "P{p}: {c}\n",
    "Player {p}'s deck:\n{c}\n",
    "Starting cards for Player {p}: {c}\n",
    "PLAYER {p} STARTING CARDS : {c} \n",
    "Player {p} hand ({n}): {c}\n",
];
const ROUNDS: &[&str] = &[
    "\n----- ROUND {n} -----\n",
    "\nROUND: {n}\n",
    "Round {n}\n",
    "\n== Round #{n} ==\n",
    "-----\nround {n}:\n",
];
const TABLES: &[[&str; 3]] = &[
    ["", "Player {p} ({n}): {c}\n", ""],
    ["", "Player{p}({n}):{c}\n", ""],
    ["", "P{p} [{n} cards]: {c}\t", ""],
    ["", "Player {p} ({n} cards left) plays {c}\n", ""],
    ["Player {p} Cards: {c}\n", "Player {p}: {c}\t", ""],
    ["Player {p} hand: {c}\n", "Player {p} plays {c}.\n", ""],
    ["Player {p} has {n} cards\n", "Player {p} card: {c}\n", ""],
    ["", "Player {p} played: {c}\n", "Player {p} hand: {c}\n"],
];
const NARRATIONS: &[[&str; 3]] = &[
    ["", "", ""],
    [
        "Player {p} wins the round and takes a card.\n",
        "Player {p} loses a card.\n",
        "",
    ],
    [
        "Player {p} wins and gets a new card\n",
        "Player {p} loses their next card into the abyss\n",
        "Nothing happens\n",
    ],
    ["Player {p} WINS!\n", "Player {p} loses!\n", "It's a tie!\n"],
    [
        "Player {p} draws {c}\n",
        "Player {p} discards {c}\n",
        "Draw.\n",
    ],
    [
        "Player {p} survives and picks up a card.\n",
        "Player {p} is wounded.\n",
        "Both players stand their ground.\n",
    ],
];
const GAME_OVERS: &[&str] = &[
    "\n==== GAME OVER ====\n",
    "GAME OVER\n",
    "\nThe game has ended.\n",
    "\n",
];
const ENDING_HANDS: &[[&str; 2]] = &[
    ["", ""],
    [
        "Player {p} ending cards: {c}\n",
        "Player {p} ending cards: \n",
    ],
    [
        "Player {p} final hand: {c}\n",
        "Player {p} final hand: (empty)\n",
    ],
    ["Cards left over: {c}\n", ""],
    ["Player {p} remaining cards: {c}\n", ""],
];
const VERDICTS: &[[&str; 2]] = &[
    [
        "Player {q} ran out of cards. Player {p} wins.",
        "Both players ran out of cards. Both players lose.",
    ],
    ["PLAYER {p} WINS!", "BOTH PLAYERS LOSE!"],
    ["The winner is Player {p}", "Nobody wins"],
    ["Winner: Player{p}", "Tie game"],
    ["Player {p} has won the game!", "It is a draw!"],
    [
        "Player {q} is out of cards!\nPlayer {p} is the winner!",
        "Both players are out of cards!\nNo winner.",
    ],
    [
        "Player {p} survives and wins the showdown!",
        "Everyone loses!",
    ],
    ["Congratulations, Player {p}!", "DRAW"],
];
const SIGN_OFFS: &[&str] = &[
    "",
    "\n",
    "\nThe end.\n",
    "\nThanks for playing!\n",
    "\nPress any key to continue . . . ",
];

impl Program for ShowdownProgram {
    type Bug = Bug;

    const BUGS: &[Bug] = &[
        Bug::Unsorted,
        Bug::AttacksToSix,
        Bug::LoserKeepsTheNextCard,
        Bug::TieGoesToPlayer1,
        Bug::DrawsAndLoses,
        Bug::BothLosingIsAWin,
        Bug::WrongWinner,
    ];

    const VERDICT_BUGS: &[Bug] = &[Bug::WrongWinner, Bug::BothLosingIsAWin];

    fn written_by(author: &mut Chance, bug: Option<Bug>) -> Self {
        Self {
            bug,
            size: pick(author, &[1, 2, 3, 5, 12, 12, 30]),
            among_equals: pick(author, &[0, 1, 2]),
            is_lower_case: author.below(8) == 0,
            banner: pick(author, BANNERS),
            starting_hand: pick(author, STARTING_HANDS),
            separator: pick(author, &[" ", " ", ", ", ",", " | ", " -> "]),
            round: pick(author, ROUNDS),
            // Hands shown after the cards are played may be from before any is lost, which hides
            // such a slip.
            table: pick(
                author,
                &TABLES[..TABLES.len() - usize::from(bug.is_some_and(Bug::miscounts))],
            ),
            narration: pick(author, NARRATIONS),
            game_over: pick(author, GAME_OVERS),
            // Without the ending hands, a slip in the last round might not show.
            ending_hands: pick(
                author,
                &ENDING_HANDS[usize::from(bug.is_some_and(Bug::miscounts))..],
            ),
            verdicts: pick(author, VERDICTS),
            sign_off: pick(author, SIGN_OFFS),
            tally: "",
        }
    }

    fn reworded(self, author: &mut Chance, words: &Wordings) -> Self {
        let words = &words.showdown;
        Self {
            size: pick(author, &[3, 5, 12, 12, 12, 30]),
            banner: pick(author, words.banners),
            starting_hand: pick(author, words.starting_hands),
            round: pick(author, words.rounds),
            table: pick(author, words.tables),
            narration: pick(author, words.narrations),
            tally: pick(author, words.tallies),
            game_over: pick(author, words.game_overs),
            // The last choice has no ending hands, and without them a slip in the last round might
            // not show.
            ending_hands: pick(
                author,
                &words.ending_hands[..words.ending_hands.len()
                    - usize::from(self.bug.is_some_and(Bug::miscounts))],
            ),
            verdicts: pick(author, words.verdicts),
            sign_off: pick(author, words.sign_offs),
            ..self
        }
    }

    fn run(&self, luck: &mut Chance, out: &mut Output) {
        out.say(self.banner, 0, self.size, "");
        let mut hands = [0, 1].map(|player| {
            out.begin_turn();
            let mut hand = Vec::new();
            for _ in 0..self.size {
                self.draw(&mut hand, luck);
            }
            if out.slips(self.bug == Some(Bug::Unsorted) && hand[0].1 > hand[self.size - 1].1) {
                hand.reverse();
            }
            let five = hand.iter().position(|&card| card == ('A', 5));
            if out.slips(self.bug == Some(Bug::AttacksToSix) && five.is_some()) {
                hand[five.unwrap()].1 = 6;
            }
            out.say(self.starting_hand, player, self.size, &self.list(&hand));
            hand
        });
        for round in 1.. {
            out.begin_turn();
            out.round = round;
            out.say(self.round, 0, round, "");
            self.play_round(&mut hands, luck, out);
            out.say(self.tally, round % 2, round / 2, "");
            if hands.iter().any(Vec::is_empty) {
                break;
            }
        }
        self.end(&hands, out);
    }
}

impl ShowdownProgram {
    fn draw(&self, hand: &mut Vec<Card>, luck: &mut Chance) -> Card {
        let card = match luck.below(10) {
            0 => ('R', 1 + luck.below(8)),
            1..=4 => ('A', 1 + luck.below(5)),
            _ => ('D', 3 + luck.below(6)),
        };
        let [higher, no_lower] =
            [1, 0].map(|step| hand.iter().filter(|other| other.1 >= card.1 + step).count());
        hand.insert(higher + (no_lower - higher) * self.among_equals / 2, card);
        card
    }

    fn list(&self, cards: &[Card]) -> String {
        let list = cards
            .iter()
            .map(|(action, value)| format!("{action}{value}"))
            .collect::<Vec<_>>()
            .join(self.separator);
        if self.is_lower_case {
            list.to_lowercase()
        } else {
            list
        }
    }

    fn show(&self, template: &str, hands: &[Vec<Card>; 2], out: &mut Output) {
        (0..2).for_each(|player| {
            out.say(
                template,
                player,
                hands[player].len(),
                &self.list(&hands[player]),
            )
        });
    }

    fn play_round(&self, hands: &mut [Vec<Card>; 2], luck: &mut Chance, out: &mut Output) {
        self.show(self.table[0], hands, out);
        let played = [0, 1].map(|player| {
            out.say(
                self.table[1],
                player,
                hands[player].len(),
                &self.list(&hands[player][..1]),
            );
            hands[player].remove(0)
        });
        if self.table[1].ends_with('\t') {
            out.text += "\n";
        }
        let mut is_quiet = true;
        for (player, hand) in hands.iter_mut().enumerate() {
            let ((own, mine), (other, theirs)) = (played[player], played[1 - player]);
            let draws = own == 'A' && other != 'R' && mine > theirs || (own, other) == ('D', 'R');
            let loses =
                own == 'R' || own == 'A' && other != 'R' && mine < theirs + u64::from(other == 'D');
            // A slip in the last round may change nothing that is shown.
            let mut slips =
                |bug, chance: bool| out.slips(self.bug == Some(bug) && chance && hand.len() > 1);
            let is_tie = own == 'A' && played[0] == played[1];
            let draws = draws || slips(Bug::TieGoesToPlayer1, is_tie && player == 0);
            let loses = loses && !slips(Bug::LoserKeepsTheNextCard, true)
                || slips(Bug::DrawsAndLoses, draws);
            if draws {
                let card = self.draw(hand, luck);
                out.say(self.narration[0], player, 0, &self.list(&[card]));
            }
            if loses && !hand.is_empty() {
                out.say(self.narration[1], player, 0, &self.list(&[hand.remove(0)]));
            }
            is_quiet &= !draws && !loses;
        }
        out.say(if is_quiet { self.narration[2] } else { "" }, 0, 0, "");
        self.show(self.table[2], hands, out);
    }

    fn end(&self, hands: &[Vec<Card>; 2], out: &mut Output) {
        out.begin_turn();
        out.say(self.game_over, 0, 0, "");
        for (player, hand) in hands.iter().enumerate() {
            out.say(
                self.ending_hands[usize::from(hand.is_empty())],
                player,
                hand.len(),
                &self.list(hand),
            );
        }
        let winner = match hands.iter().position(|hand| !hand.is_empty()) {
            None if out.slips(self.bug == Some(Bug::BothLosingIsAWin)) => Some(1),
            Some(winner) if out.slips(self.bug == Some(Bug::WrongWinner)) => Some(1 - winner),
            winner => winner,
        };
        out.say(
            self.verdicts[usize::from(winner.is_none())],
            winner.unwrap_or(0),
            0,
            "",
        );
        out.text += self.sign_off;
    }
}
