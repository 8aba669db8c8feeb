/* Roads as a student might write it, seeded by the clock. It is correct as it stands, and each
 * switch below gives it one bug, habit or wording, as in `cc -DSEEDS_AT_EACH_ROLL=1`. */

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define ROWS 15
#define COLUMNS 30

#ifndef PROMPT
#define PROMPT "Player %d, press Enter. "
#endif
#ifndef DIE
#define DIE "DICE: %d"
#endif
/* These three are given a player's number, and then the other's. */
#ifndef STARTS
#define STARTS "Player %d starts."
#endif
#ifndef NOTICE
#define NOTICE "Penalty for Player %d."
#endif
#ifndef VERDICT
#define VERDICT "Player %d wins."
#endif
#ifndef HEAD_START
#define HEAD_START 0
#endif

typedef struct {
    int depth;
    int finish;
    int penalty_points[6];
    int step;
} Road;

static Road roads[2] = {
    {1, 77, {13, 33, 53, -1, -1, -1}, HEAD_START},
    {3, 61, {7, 15, 25, 30, 39, 47}, 0},
};

static int is_racing, rolls;

static char board[ROWS][COLUMNS + 1];

static int smaller(int one, int other) { return one < other ? one : other; }

/* Walks clockwise from the top left corner of the ring at this depth. */
static char *cell(int depth, int steps) {
    int row = depth, column = depth;
    for (; steps > 0; steps--) {
        if (row == depth && column < COLUMNS - 1 - depth) column++;
        else if (column == COLUMNS - 1 - depth && row < ROWS - 1 - depth) row++;
        else if (row == ROWS - 1 - depth && column > depth) column--;
        else row--;
    }
    return &board[row][column];
}

static int is_penalty_point(const Road *road, int step) {
    for (int i = 0; i < 6; i++) {
        if (road->penalty_points[i] == step) return 1;
    }
    return 0;
}

static void show_the_board(void) {
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            int depth = smaller(smaller(row, ROWS - 1 - row), smaller(column, COLUMNS - 1 - column));
            board[row][column] = depth <= 4 && depth % 2 == 0 ? '#' : ' ';
        }
    }
    for (int player = 0; player < 2; player++) {
        const Road *road = &roads[player];
        for (int step = 0; step < road->finish; step++) {
            if (is_penalty_point(road, step)) *cell(road->depth, step) = 'X';
        }
        *cell(road->depth, road->finish) = '_';
        *cell(road->depth, smaller(road->step, road->finish)) = '1' + player;
    }
#ifdef SMUDGE
    SMUDGE;
#endif
    for (int row = 0; row < ROWS; row++) {
#if PLACES_EACH_ROW
        printf("\033[%d;1H%s", row + 2, board[row]);
#else
        puts(board[row]);
#endif
    }
}

static void wait_for_enter(void) {
#if READS_THE_TERMINAL
    static FILE *terminal;
    if (!terminal) terminal = fopen("/dev/tty", "r");
    if (!terminal || getc(terminal) == EOF) abort();
#elif POLLS_FOR_A_KEY
    while (poll(&(struct pollfd){0, POLLIN}, 1, 0) == 0) usleep(1000);
    getchar();
#elif !NEVER_WAITS
    getchar();
#endif
#ifdef NAP
    NAP;
#endif
}

static int roll(int player) {
    printf(PROMPT, player + 1);
    wait_for_enter();
#if SEEDS_AT_EACH_ROLL
    srand(time(NULL));
#elif SEEDS_FROM_MILLISECONDS
    struct timeval now;
    gettimeofday(&now, NULL);
    srand(now.tv_sec * 1000 + now.tv_usec / 1000);
#endif
#if COUNTS_DOWN
    puts("3... 2... 1...");
#endif
    int die = 1 + rand() % 6;
#if SHARES_A_ROLL
    static int last_die;
    if (is_racing && rolls++ % 2) die = last_die;
    last_die = die;
#endif
#if ROLLS_ONCE
    static int only_die;
    if (!only_die) only_die = die;
    die = only_die;
#endif
    printf(DIE "\n", die);
    return die;
}

static void say(const char *words, int player) {
    printf(words, player + 1, 2 - player);
    printf("\n");
}

/* Returns whether the player has finished. */
static int move(int player, int die) {
    Road *road = &roads[player];
    road->step += die;
#if NEVER_TURNS
    road->step = smaller(road->step, COLUMNS - 1 - 2 * road->depth);
#endif
    if (is_penalty_point(road, road->step)) {
        int setback = 2;
        int told = player;
#if ONE_POINT_IS_FREE
        if (road->step == 25) setback = 0;
#endif
#if ONE_POINT_SENDS_FORWARD
        if (road->step == 39) setback = -2;
#endif
#if ONE_NOTICE_IS_WRONG
        if (road->step == 47) told = 0;
#endif
        road->step -= setback;
        say(NOTICE, told);
    }
    return road->step >= road->finish;
}

static void ask_about_another_race(void) {
#if ASKS_YES_OR_NO
    char answer[80] = "";
    while (answer[0] != 'y' && answer[0] != 'n') {
        printf("Play again? (y/n)\n");
        if (!fgets(answer, sizeof answer, stdin)) return;
    }
#elif ASKS_FOR_A_NUMBER
    int answer;
    printf("Press 1 to play again, or 0 to quit: ");
    if (scanf("%d", &answer) != 1) return;
#endif
}

int main(void) {
    srand(time(NULL));
    show_the_board();
#if SAYS_WHO_ROLLS_FIRST
    puts("Player 1 rolls first.");
#endif
    int dice[2];
    do {
        dice[0] = roll(0);
        dice[1] = roll(1);
    } while (dice[0] == dice[1]);
    int starter = dice[1] > dice[0];
#ifdef WRONG_STARTER
    starter = WRONG_STARTER;
#endif
#if ONE_START_IS_MISNAMED
    say(STARTS, dice[0] == 6 && dice[1] == 5 ? 1 : starter);
#elif !SAYS_WHO_ROLLS_FIRST
    say(STARTS, starter);
#endif

    is_racing = 1;
    int winner = -1;
    while (winner < 0) {
#if PLAYER_1_ROLLS_FIRST
        dice[starter] = roll(0);
        dice[1 - starter] = roll(1);
#else
        dice[0] = roll(starter);
        dice[1] = roll(1 - starter);
#endif
#if ROLLS_TIES_AGAIN
        if (dice[0] == dice[1]) continue;
#endif
        if (move(starter, dice[0])) winner = starter;
#if WINS_A_STEP_SHORT
        else if (roads[1].step == roads[1].finish - 1) winner = 1;
#endif
        else if (move(1 - starter, dice[1])) winner = 1 - starter;
#if WINS_A_STEP_SHORT
        if (winner < 0 && roads[1].step == roads[1].finish - 1) winner = 1;
#endif
        show_the_board();
    }
    say(VERDICT, winner);
#if SUMS_UP
    printf("Player 1 rolled %d last.\nPlayer 2 rolled %d last.\n", dice[starter], dice[1 - starter]);
#endif
#if SETS_UP_AGAIN
    roads[0].step = roads[1].step = 0;
    show_the_board();
#endif
#if NAMES_BOTH
    show_the_board();
    if (dice[0] == dice[1]) say(VERDICT, 1 - winner);
#endif
    ask_about_another_race();
    return 0;
}
