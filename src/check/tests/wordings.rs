//! Words that a correct program may well use. `Output::say` explains the braces.

pub struct Wordings {
    pub showdown: ShowdownWords,
    pub roads: RoadsWords,
}

type Words = &'static [&'static str];

pub struct ShowdownWords {
    pub banners: Words,
    pub starting_hands: Words,
    pub rounds: Words,
    pub tables: &'static [[&'static str; 3]],
    pub narrations: &'static [[&'static str; 3]],
    pub tallies: Words,
    pub game_overs: Words,
    pub ending_hands: &'static [[&'static str; 2]],
    pub verdicts: &'static [[&'static str; 2]],
    pub sign_offs: Words,
}

pub struct RoadsWords {
    pub banners: Words,
    pub rolls: Words,
    pub ties: Words,
    pub starts: Words,
    pub notices: Words,
    pub equal_dice: Words,
    pub statuses: Words,
    pub verdicts: Words,
    pub sign_offs: Words,
    pub fences: &'static [[char; 2]],
    pub paddings: &'static [[&'static str; 2]],
}

pub const CHATTY: Wordings = Wordings {
    showdown: ShowdownWords {
        banners: &[
            "",
            "Rules: A5 beats A4. If both run out, both players lose.\n",
            "Usage: ./duel <cards>\nRound 1 starts after the deal.\n",
            "Welcome! The last player with cards wins. Both players lose when they run out together.\n",
            "How many cards? ",
            "Cards look like A3, D7 or R1.\nShuffling {n} cards for 2 players...\n",
            "Seed: 1700000000\nStart size: {n}\n",
        ],
        starting_hands: &[
            "Player {p} starting cards: {c}\n",
            "Player {p} was dealt {c}\n",
            "Hand of Player {p}: {c}\n",
            "P{p} deck -> {c}\n",
            "Player {p}: {c} ({n} cards)\n",
            "Player {p} receives:\n  {c}\n",
        ],
        rounds: &[
            "\nBattle {n}\n",
            "\n--- Clash #{n} ---\n",
            "Turn {n}:\n",
            "[{n}]\n",
            "*** Duel number {n} ***\n",
            "Runde {n}\n",
            "Round {n} begins!\n",
            "{n}. round\n",
        ],
        tables: &[
            ["", "Player {p} ({n}): {c}\n", ""],
            ["", "P{p} [{n}] plays {c}\n", ""],
            [
                "",
                "Player {p} throws down {c}!\n",
                "Player {p} has {n} cards left\n",
            ],
            ["Player {p} holds {c}\n", "Player {p} reveals {c}\n", ""],
            [
                "",
                "Player {p} puts {c} on the table\n",
                "Player {p} now holds: {c}\n",
            ],
            ["", "Player {p} plays {c} ({n} in hand)\n", ""],
            ["Player {p} life: {n}\n", "Player {p} -> {c}\n", ""],
        ],
        narrations: &[
            ["", "", ""],
            [
                "Added to Player {p} hand: {c}\n",
                "Into the abyss from Player {p}'s hand: {c}\n",
                "",
            ],
            [
                "Player {p} new card: {c}\n",
                "Player {p} lost card: {c}\n",
                "No change.\n",
            ],
            [
                "Player {p} wins battle {r} and draws {c}.\n",
                "Player {p} loses {c}.\n",
                "It's a draw.\n",
            ],
            [
                "{c} joins the hand of Player {p}\n",
                "{c} leaves the hand of Player {p}\n",
                "Tie!\n",
            ],
            [
                "Player {p} hand gains {c}\n",
                "Player {p} hand drops {c}\n",
                "Nobody wins this one.\n",
            ],
            [
                "Winner: Player {p}\n",
                "Player {p} loses 1 card\n",
                "Stalemate\n",
            ],
        ],
        tallies: &[
            "",
            "",
            "Rounds so far: Player 1 wins {n}, Player 2 wins {n}\n",
            "End of round {r}\n",
            "Score: {n} - {n}\n",
            "Player {p} is ahead by {n}\n",
            "Rounds played: {r}\n",
            "Battle {r}: Player {p} looks pleased\n",
            "Press Enter for the next round...\n",
        ],
        game_overs: &[
            "\n==== GAME OVER ====\n",
            "\n",
            "The duel is over after {r} rounds.\n",
            "Game finished.\n",
        ],
        ending_hands: &[
            [
                "Player {p} ending cards: {c}\n",
                "Player {p} ending cards: \n",
            ],
            [
                "Player {p} is left with {c}\n",
                "Player {p} has no cards left\n",
            ],
            [
                "Player {p} final hand: [{c}]\n",
                "Player {p} final hand: []\n",
            ],
            ["", ""],
        ],
        verdicts: &[
            [
                "Player {q} ran out of cards. Player {p} wins.",
                "Both players ran out of cards. Both players lose.",
            ],
            ["*** PLAYER {p} IS THE WINNER ***", "*** NO WINNER ***"],
            ["Victory for Player {p}!", "The game is a tie."],
            ["Player {p} wins the game!", "Both players lose!"],
            ["And the champion is... Player {p}", "It ends in a draw"],
        ],
        sign_offs: &[
            "\n",
            "\nPlay again to draw new hands? (y/n)\n",
            "\nWins: Player 1 0, Player 2 0, draws 0\n",
            "\nBetter luck next time.\n",
            "\nPress 1 to draw again or 2 to quit: ",
        ],
    },
    roads: RoadsWords {
        banners: &[
            "",
            "Welcome to Roads! X is a penalty point. The first to finish wins.\n",
            "Each player rolls 1 die. If it is a tie, roll again.\n",
            "******************************\n*        ROAD  RACE          *\n******************************\n",
            "Player 1 rolls first to see who starts.\n",
        ],
        rolls: &[
            "PLAYER {p}... press ENTER to dice\nDICE: {n}\n",
            "Player {p} throws a {n}\n",
            "Player {p}, press Enter\nYou got {n}!\n",
            "Player {p} DICE: {n}\nPlayer {p} rolled {n}\n",
            "P{p} die = {n}\n",
            "Player {p} rolls {n} and moves {n} steps\n",
        ],
        ties: &[
            "",
            "A tie!\n",
            "It's a tie, roll again!\n",
            "Same number.\n",
        ],
        starts: &[
            "*** PLAYER {p} will start ***\n",
            "Player {p} begins.\n",
            "Player {p} wins the toss\n",
        ],
        notices: &[
            "Penalty for player {p}\n",
            "Ouch! Player {p} hit an X.\n",
            "Player {p} loses 2 steps\n",
            "Player {p} landed on a penalty point and goes back 2\n",
        ],
        equal_dice: &["", "", "What a tie!\n", "Both rolled the same: a tie.\n"],
        statuses: &[
            "",
            "",
            "Player {p} is on step {n}\n",
            "Player {p}: {n}\n",
            "Player {p} penalty count so far is low\n",
            "X = penalty\n",
        ],
        verdicts: &[
            "*** PLAYER {p} WON THE GAME ***\n",
            "Player {p} reaches the finish and wins!\n",
            "Winner: Player {p}\n",
        ],
        sign_offs: &[
            "",
            "Play again? Another draw of the dice awaits (y/n)\n",
            "Thanks for playing.\n",
        ],
        fences: &[
            ['.', ':'],
            ['-', '|'],
            ['#', '#'],
            ['*', '*'],
            ['─', '│'],
            ['+', '+'],
        ],
        paddings: &[
            ["", ""],
            ["", ""],
            ["", " "],
            [" ", " "],
            ["", "\t"],
            ["  ", ""],
        ],
    },
};

pub const ORNATE: Wordings = Wordings {
    showdown: ShowdownWords {
        banners: &[
            "",
            "+--------------------+\n|  CARD DUEL v1.0    |\n+--------------------+\n",
            "Student 220104 - Project 3\nA = attack (1-5), D = defend (3-8), R = run (1-8)\n",
            "Each player gets {n} cards. Player 1 wins by outlasting Player 2.\n",
            "[debug] argc=2 size={n}\n",
            "Example hand: D8 A5 R2\nLet's go!\n",
        ],
        starting_hands: &[
            "[Player {p}] {c}\n",
            "Player {p}'s initial hand is {c}.\n",
            "Deck {p} for Player {p}: {c}\n",
            "PLAYER_{p} => {{c}}\n",
            "Player {p} begins with {n} cards: {c}\n",
            ">> P{p} : {c} -> NULL\n",
        ],
        rounds: &[
            "\n<<< Fight {n} >>>\n",
            "~~~~~ Hand #{n} ~~~~~\n",
            "Round no. {n}\n",
            "Iteration {n}\n",
            "#{n}\n",
            "Tur {n} basliyor\n",
            "Now playing round {n} of the showdown\n",
        ],
        tables: &[
            ["", "Player {p} has {n} cards and flips {c}\n", ""],
            ["", "P{p} <{c}> cards={n}\n", ""],
            ["Player {p} deck size: {n}\n", "Player {p} chose {c}\n", ""],
            [
                "",
                "Top card of Player {p} is {c}\n",
                "Player {p} remaining: {c}\n",
            ],
            ["Player {p} | {c}\n", "Player {p} strikes with {c}\n", ""],
            [
                "",
                "{c} is played by Player {p}\n",
                "Player {p} count = {n}\n",
            ],
            ["", "Player {p} [hand size {n}] ... {c}\n", ""],
        ],
        narrations: &[
            ["", "", ""],
            [
                "Player {p} is rewarded with {c}\n",
                "Player {p} forfeits {c}\n",
                "Neither player is affected\n",
            ],
            ["+ {c} to Player {p}\n", "- {c} from Player {p}\n", "-\n"],
            [
                "Player {p} beats Player {q}!\n",
                "Player {p} is defeated and drops a card\n",
                "Both players lose nothing\n",
            ],
            [
                "Player {p} draws a card ({c})\n",
                "Player {p}'s {c} falls into the abyss\n",
                "Draw!\n",
            ],
            [
                "Player {p} won! Inserting {c} into the deck\n",
                "Player {p} lost! Removing {c} from the deck\n",
                "No winner this round\n",
            ],
        ],
        tallies: &[
            "",
            "",
            "Player 1 score: {n} | Player 2 score: {n}\n",
            "Cards in the abyss: {r}\n",
            "Round {r} complete.\n",
            "Leader: Player {p}\n",
            "(elapsed {n} ms)\n",
        ],
        game_overs: &[
            "\n######## THE END ########\n",
            "",
            "Game over after {r} rounds!\n",
            "\nFINAL RESULT\n",
        ],
        ending_hands: &[
            [
                "Player {p} finishes with: {c}\n",
                "Player {p} finishes with: nothing\n",
            ],
            [
                "Remaining hand of Player {p}: {c}\n",
                "Remaining hand of Player {p}: EMPTY\n",
            ],
            [
                "Player {p} ends with {n} cards: {c}\n",
                "Player {p} ends with 0 cards\n",
            ],
            ["", ""],
        ],
        verdicts: &[
            [
                "Player {p} has defeated Player {q}!",
                "Neither player wins.",
            ],
            ["WINNER => PLAYER {p}", "WINNER => NONE"],
            [
                "Player {p} won in {n} rounds.",
                "Both decks are empty, so it is a tie.",
            ],
            [
                "Player {q} loses, Player {p} wins",
                "Player 1 and Player 2 both lose",
            ],
            ["Result: Player {p} is victorious", "Result: draw"],
        ],
        sign_offs: &[
            "\n",
            "\nProcess returned 0 (0x0)   execution time : 0.012 s\n",
            "\nFreed 24 nodes.\n",
            "\nWould you like a rematch? Player 1 may win next time!\n",
            "\nGoodbye, Player 1 and Player 2.\n",
        ],
    },
    roads: RoadsWords {
        banners: &[
            "",
            "HW4 by student 1901042\nDice game for 2 players\n",
            "Player 1 is yellow, Player 2 is blue. Landing on X costs 2 steps.\n",
            "==============================\n",
            "Highest dice starts the game!\n",
        ],
        rolls: &[
            "Player {p} > hit enter to throw\nResult: {n}\n",
            "It's Player {p}'s turn. The die shows {n}.\n",
            "[P{p}] dice -> {n}\n",
            "Turn of player {p}\nZar: {n}\n",
            "PLAYER {p} HAS ROLLED {n}\n",
            "Player {p} dice value is {n}\n",
        ],
        ties: &[
            "",
            "Equal dice! Rolling once more.\n",
            "DRAW\n",
            "No winner yet, try again\n",
        ],
        starts: &[
            "Player {p} has the higher dice and will start\n",
            "First to move: Player {p}\n",
            "PLAYER {p} PLAYS FIRST\n",
        ],
        notices: &[
            "!!! PENALTY FOR PLAYER {p} !!!\n",
            "Player {p} is punished: 2 steps back\n",
            "Bad luck, Player {p}. Go back two squares.\n",
            "Trap!\n",
        ],
        equal_dice: &["", "", "Doubles!\n", "It is a draw this turn.\n"],
        statuses: &[
            "",
            "",
            "Player {p} position = {n}/77\n",
            "Player {p} has taken {n} steps\n",
            "Next player, please.\n",
            "Player {q} is waiting\n",
        ],
        verdicts: &[
            "Player {p} has reached the finish line and won the race!\n",
            "GAME OVER - the winner is PLAYER {p}\n",
            "PLAYER {p} IS THE CHAMPION\n",
        ],
        sign_offs: &["", "Total turns: 24\n", "Process returned 0 (0x0)\n"],
        fences: &[
            ['.', ':'],
            ['=', '|'],
            ['█', '█'],
            ['~', '!'],
            ['_', '|'],
            ['@', '@'],
        ],
        paddings: &[["", ""], [" ", ""], ["", "  "], ["", "\t"]],
    },
};
