/* Showdown as a student might write it, seeded by the clock. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MOST_CARDS 4096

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
    if (share < 4) return (Card){'A', 1 + rand() % 5};
    if (share < 9) return (Card){'D', 3 + rand() % 6};
    return (Card){'R', 1 + rand() % 8};
}

static void draw(Hand *hand) {
    Card card = random_card();
    int place = hand->size++;
    for (; place > 0 && hand->cards[place - 1].value < card.value; place--) {
        hand->cards[place] = hand->cards[place - 1];
    }
    hand->cards[place] = card;
}

static void discard(Hand *hand) {
    if (hand->size == 0) return;
    hand->size--;
    memmove(hand->cards, hand->cards + 1, hand->size * sizeof(Card));
}

static void show(int player, const char *when, const Hand *hand) {
    printf("Player %d %s cards:", player + 1, when);
    for (int i = 0; i < hand->size; i++) printf(" %c%d", hand->cards[i].action, hand->cards[i].value);
    printf("\n");
}

static void settle(Hand *hand, Card own, Card other) {
    int attacks = own.action == 'A' && other.action != 'R';
    int is_held = other.action == 'D' && own.value == other.value;
    if ((attacks && own.value > other.value) || (own.action == 'D' && other.action == 'R')) draw(hand);
    if (own.action == 'R' || (attacks && (own.value < other.value || is_held))) discard(hand);
}

int main(int argc, char **argv) {
    static Hand hands[2];
    int size = argc > 1 ? atoi(argv[1]) : 12;
    srand(time(NULL));
    for (int player = 0; player < 2; player++) {
        for (int i = 0; i < size; i++) draw(&hands[player]);
        show(player, "starting", &hands[player]);
    }
    for (int round = 1; hands[0].size > 0 && hands[1].size > 0; round++) {
        Card played[2];
        printf("\nRound %d\n", round);
        for (int player = 0; player < 2; player++) {
            played[player] = hands[player].cards[0];
            printf("Player %d (%d): %c%d\n", player + 1, hands[player].size, played[player].action, played[player].value);
            discard(&hands[player]);
        }
        for (int player = 0; player < 2; player++) settle(&hands[player], played[player], played[1 - player]);
    }
    printf("\nGAME OVER\n");
    for (int player = 0; player < 2; player++) show(player, "ending", &hands[player]);
    if (hands[0].size == hands[1].size) printf("Both players lose.\n");
    else printf("Player %d wins.\n", hands[0].size > 0 ? 1 : 2);
    return 0;
}
