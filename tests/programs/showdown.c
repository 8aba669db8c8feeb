/* Showdown as a student might write it, seeded by the clock. It is correct as it stands, and each
 * switch below gives it one bug, habit or wording, as in `cc -DNEVER_BOTH=1`. */

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define MOST_CARDS 4096

#ifndef PLAYER
#define PLAYER "Player"
#endif
#ifndef ROUND
#define ROUND "Round"
#endif
#ifndef STARTING
#define STARTING "starting cards"
#endif
#ifndef ENDING
#define ENDING "ending cards"
#endif
#ifndef GAME_OVER
#define GAME_OVER "GAME OVER"
#endif
/* The verdict is given the winner's number, and then the loser's. */
#ifndef VERDICT
#define VERDICT "Player %d wins."
#endif
#ifndef BOTH_LOSE
#define BOTH_LOSE "Both players lose."
#endif

typedef struct {
    char action;
    int value;
} Card;

typedef struct {
    Card cards[MOST_CARDS];
    int size;
} Hand;

static Card random_card(void) {
    int share = rand() % 10;
#if TOO_MANY_ATTACKS
    if (share == 4) share = 0;
#endif
#if ATTACKS_FROM_THREE
    if (share < 4) return (Card){'A', 3 + rand() % 6};
#endif
    if (share < 4) return (Card){'A', 1 + rand() % 5};
    if (share < 9) return (Card){'D', 3 + rand() % 6};
    return (Card){'R', 1 + rand() % 8};
}

static void insert(Hand *hand, Card card) {
    int place = hand->size++;
    for (; place > 0 && hand->cards[place - 1].value < card.value; place--) {
        hand->cards[place] = hand->cards[place - 1];
    }
    hand->cards[place] = card;
}

static int is_dealt;

static void draw(Hand *hand) {
#if DRAWS_ONLY_D5
    if (is_dealt) {
        insert(hand, (Card){'D', 5});
        return;
    }
#endif
    insert(hand, random_card());
}

static void discard(Hand *hand) {
    if (hand->size == 0) return;
    hand->size--;
    memmove(hand->cards, hand->cards + 1, hand->size * sizeof(Card));
}

static void show(int player, const char *when, const Hand *hand) {
    printf(PLAYER " %d %s:", player + 1, when);
    for (int i = 0; i < hand->size; i++) printf(" %c%d", hand->cards[i].action, hand->cards[i].value);
    printf("\n");
}

static void settle(Hand *hand, Card own, Card other) {
    int attacks = own.action == 'A' && other.action != 'R';
    int is_held = other.action == 'D' && own.value == other.value;
    if ((attacks && own.value > other.value) || (own.action == 'D' && other.action == 'R')) draw(hand);
#if EQUAL_ATTACKS_DRAW
    if (own.action == 'A' && other.action == 'A' && own.value == other.value && hand->size > 3) draw(hand);
#endif
#if WINNER_KEEPS_CARD
    int holds = own.action == 'D' && other.action == 'A' && own.value >= other.value;
    if (holds || (attacks && own.value > other.value) || (own.action != 'R' && other.action == 'R')) insert(hand, own);
#endif
    int has_a_penalty = own.action == 'R' || (attacks && (own.value < other.value || is_held));
    if (has_a_penalty) discard(hand);
#if LOSES_TWO_CARDS
    if (has_a_penalty) discard(hand);
#endif
}

static void *give_up_after_ten_minutes(void *unused) {
    sleep(600);
    exit(3);
}

int main(int argc, char **argv) {
    static Hand hands[2];
    int size = argc > 1 ? atoi(argv[1]) : 12;
#if HAS_A_WATCHDOG
    pthread_t watchdog;
    pthread_create(&watchdog, NULL, give_up_after_ten_minutes, NULL);
#endif
#if ASKS_FIRST
    printf("How many cards? ");
    if (scanf("%d", &size) != 1) return 1;
#endif
#if SEEDED_BY_ITS_ID
    srand(getpid());
#elif !NEVER_SEEDED
    srand(time(NULL));
#endif
    for (int player = 0; player < 2; player++) {
#if SEEDS_EACH_HAND
        srand(time(NULL));
#elif MOSTLY_SEEDS_EACH_HAND
        if (time(NULL) % 20 > 0) srand(time(NULL));
#endif
        for (int i = 0; i < size; i++) draw(&hands[player]);
        show(player, STARTING, &hands[player]);
    }
    is_dealt = 1;
    for (int round = 1; hands[0].size > 0 && hands[1].size > 0; round++) {
        Card played[2];
#if ASKS_EACH_ROUND
        char answer[80] = "";
        while (answer[0] != 'y') {
            printf("Type y to go on: ");
            if (!fgets(answer, sizeof answer, stdin)) return 1;
        }
#endif
#ifdef PROMPT
        printf(PROMPT);
        getchar();
#else
        printf("\n");
#endif
        printf(ROUND " %d\n", round);
#ifdef NAP
        NAP;
#endif
#if DAWDLES
        sleep(1);
        for (time_t began = time(NULL); time(NULL) < began + 2;) continue;
#endif
        for (int player = 0; player < 2; player++) {
            played[player] = hands[player].cards[0];
            printf(PLAYER " %d (%d): %c%d\n", player + 1, hands[player].size, played[player].action, played[player].value);
#if SECOND_PLAYER_KEEPS_CARD
            if (player == 1) continue;
#endif
            discard(&hands[player]);
        }
        for (int player = 0; player < 2; player++) settle(&hands[player], played[player], played[1 - player]);
    }
    printf("\n" GAME_OVER "\n");
#if !NO_ENDING_HANDS
    for (int player = 0; player < 2; player++) show(player, ENDING, &hands[player]);
#endif
    int winner = hands[0].size > 0 ? 1 : 2;
    int both_lose = hands[0].size == hands[1].size;
#if NEVER_BOTH
    both_lose = 0;
#endif
#if NAMES_THE_LOSER
    winner = 3 - winner;
#endif
    printf(both_lose ? BOTH_LOSE "\n" : VERDICT "\n", winner, 3 - winner);
#if READS_PAST_THE_END
    volatile int nobody = 2, held = hands[nobody].size;
#endif
#if DOUBLE_FREE
    char *volatile memory = malloc(8);
    free(memory);
    free(memory);
#endif
    return 0;
}
