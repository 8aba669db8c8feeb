//! The facts of one game, read from its clauses by the program's layout.

use std::ops::Range;

use super::boundary::start_size_in;
use super::clause::Clause;
use super::end_signs;
use super::layout::OutputLayout;
use super::outline::{MOST_IN_A_ROUND, Outline, RoundOutline};
use super::written::{Written, are_the_same_cards};
use crate::check::leftover::Greeting;
use crate::check::referee::{Doubt, GameText};
use crate::check::text::{Place, Seen};
use crate::games::Player;

pub struct Transcript<'a> {
    pub start_size: Option<Seen<usize>>,
    pub deal: [&'a Seen<Clause>; 2],
    pub rounds: Vec<Round<'a>>,
    /// The text from the last card played to the end of the game.
    pub ending: Range<Place>,
    /// Where a closing banner or an ending hand is. Before that, "Player 1 wins" may be only about
    /// the round.
    pub end_mark: Option<Place>,
    /// The last clause that was understood.
    pub last: Range<Place>,
    pub doubts: Vec<Doubt>,
    pub greeting: &'a Greeting,
    /// Whether the deal and the first round name their players, in words that say what the cards
    /// are.
    pub is_opening_clear: bool,
}

pub struct Round<'a> {
    pub number: usize,
    pub places: Range<Place>,
    pub plays: [Option<Seen<Written>>; 2],
    pub glimpses: Vec<Glimpse<'a>>,
}

/// One place where the program shows a hand, or only its size.
pub struct Glimpse<'a> {
    pub at: Place,
    /// Whose hand it is. A hand without a name can only be the winner's.
    pub owner: Option<Player>,
    pub size: usize,
    pub cards: Option<&'a [Written]>,
    pub position: PlaceInRound,
}

/// Where in a round something is printed.
#[derive(Clone, Copy, PartialEq)]
pub enum PlaceInRound {
    /// It is printed before the card that its owner plays, or on the same line.
    Early,
    Late,
    AfterTheGame,
}

impl Round<'_> {
    pub fn cards_played(&self) -> Option<[Seen<Written>; 2]> {
        Some([self.plays[0]?, self.plays[1]?])
    }
}

impl<'a> Transcript<'a> {
    pub fn read(
        game: &GameText<'a, Clause>,
        outline: &Outline<'a>,
        deal: [&'a Seen<Clause>; 2],
        layout: &'a OutputLayout,
    ) -> Self {
        let start_size = outline.opening.iter().find_map(|it| {
            Some(Seen {
                at: it.at,
                fact: start_size_in(&it.fact)?,
            })
        });
        let last_hand = deal[usize::from(deal[1].at > deal[0].at)];
        let mut transcript = Self {
            start_size,
            deal,
            rounds: Vec::new(),
            ending: last_hand.fact.end..game.places.end,
            end_mark: None,
            last: last_hand.at..last_hand.fact.end,
            doubts: Vec::new(),
            greeting: &layout.greeting,
            is_opening_clear: deal
                .iter()
                .all(|hand| hand.fact.owner.is_some() && !hand.fact.label.tells_a_story),
        };
        transcript.doubt_the_opening(game, outline, layout);
        for (index, round) in outline.rounds.iter().enumerate() {
            let next = outline.rounds.get(index + 1).map(|next| next.clauses[0].at);
            let mut reader = RoundReader {
                round: Round {
                    number: round.number,
                    places: round.clauses[0].at..next.unwrap_or(game.places.end),
                    plays: [None; 2],
                    glimpses: Vec::new(),
                },
                players: [None; 2],
                is_last: next.is_none(),
                transcript: &mut transcript,
                layout,
                game,
            };
            reader.read(round);
            let round = reader.round;
            transcript.rounds.push(round);
        }
        transcript
    }

    /// Records doubts about the deal. A player's other cards before the first round may be part of
    /// it, and so may whatever follows a list that breaks off.
    fn doubt_the_opening(
        &mut self,
        game: &GameText<Clause>,
        outline: &Outline,
        layout: &OutputLayout,
    ) {
        let first_hand = self.deal[0].at.min(self.deal[1].at);
        let third_round = outline
            .rounds
            .get(2)
            .map_or(Place::MAX, |round| round.clauses[0].at);
        let is_dealt = |clause: &Clause| {
            self.deal
                .iter()
                .any(|hand| are_the_same_cards(&hand.fact.cards, &clause.cards))
        };
        let is_unexplained = |it: &&Seen<Clause>| {
            let may_be_a_hand =
                it.fact.owner.is_some() || it.at > first_hand && it.fact.template.is_blank();
            it.fact.has_cards() && may_be_a_hand && !is_dealt(&it.fact)
        };
        let looked_for = "each starting hand as one list of cards";
        if let Some(clause) = outline.opening.iter().find(is_unexplained) {
            // If they use the same words as a round, the headings were misread, and nothing else
            // can be trusted.
            let until = if layout.landmarks.is_seen_in_mid_game(&clause.fact) {
                Place::MAX
            } else {
                third_round
            };
            self.doubts
                .push(Doubt::aside(clause.at, looked_for, 0..until));
        }
        for hand in self.deal {
            let after = game.text.between(hand.fact.end..game.places.end);
            if after.trim_start_matches([' ', ',']).starts_with("...") {
                self.doubts
                    .push(Doubt::aside(hand.at, looked_for, 0..Place::MAX));
            }
        }
    }
}

struct RoundReader<'a, 'b> {
    round: Round<'a>,
    /// The clause in which each player's card was found.
    players: [Option<&'a Clause>; 2],
    is_last: bool,
    transcript: &'b mut Transcript<'a>,
    layout: &'b OutputLayout,
    game: &'b GameText<'a, Clause>,
}

impl<'a> RoundReader<'a, '_> {
    fn read(&mut self, outline: &RoundOutline<'a>) {
        self.understand(&outline.clauses[0]);
        for seen in outline.clauses.iter().take(MOST_IN_A_ROUND) {
            let clause = &seen.fact;
            if self.is_after_the_game(seen) {
                self.take_ending_hand(seen);
                continue;
            }
            if let (Some(owner), Some(size)) = (clause.owner, self.layout.size_in(clause)) {
                self.glimpse(seen, size, None, self.position_for(owner));
            }
            match (clause.owner, &clause.cards[..]) {
                (_, []) => {}
                (Some(owner), cards) if self.layout.shows_a_hand(clause) => {
                    {
                        // A template that appears only in the last round belongs to the ending.
                        let is_of_the_ending = self.is_last
                            && self.round.cards_played().is_some()
                            && !self.transcript.rounds.is_empty()
                            && !self.layout.landmarks.is_seen_in_mid_game(clause);
                        let position = if is_of_the_ending {
                            PlaceInRound::AfterTheGame
                        } else {
                            self.position_for(owner)
                        };
                        self.glimpse(seen, cards.len(), Some(cards), position)
                    }
                }
                (owner, &[card]) => self.take_single(seen, owner, card),
                (None, &[first, second])
                    if self.round.plays == [None; 2] && self.layout.may_show_both_plays(clause) =>
                {
                    self.play(seen, Player::One, first);
                    self.play(seen, Player::Two, second);
                }
                _ => {}
            }
        }

        if self.is_last {
            let banner = end_signs::banner_in(self.game.text, self.transcript.ending.clone());
            self.transcript.end_mark = [self.transcript.end_mark, banner]
                .into_iter()
                .flatten()
                .min();
        }
        self.doubt_a_missing_card(outline);
    }

    fn position_for(&self, owner: Player) -> PlaceInRound {
        if self.round.plays[owner].is_none() {
            PlaceInRound::Early
        } else {
            PlaceInRound::Late
        }
    }

    fn understand(&mut self, clause: &Seen<Clause>) {
        self.transcript.last = clause.at..clause.fact.end;
    }

    fn glimpse(
        &mut self,
        seen: &Seen<Clause>,
        size: usize,
        cards: Option<&'a [Written]>,
        position: PlaceInRound,
    ) {
        self.round.glimpses.push(Glimpse {
            at: seen.at,
            owner: seen.fact.owner,
            size,
            cards,
            position,
        });
        self.understand(seen);
    }

    fn is_after_the_game(&self, seen: &Seen<Clause>) -> bool {
        let clause = &seen.fact;
        let is_closing = self.round.cards_played().is_some()
            || self.round.plays == [None; 2] && !self.transcript.rounds.is_empty();
        if !self.is_last || !is_closing {
            return false;
        }
        let is_called_so = clause.label.is_ending
            || clause.owner.is_none() && clause.label.names_a_hand() && clause.has_cards();
        self.transcript.end_mark.is_some()
            || is_called_so
                && !clause.label.tells_a_story
                && !self.layout.landmarks.is_seen_in_mid_game(clause)
            || self.follows_a_closing_banner(seen)
    }

    /// Whether words such as "Game over" come just before `seen`. They do not count if they stand
    /// before the round's cards and the previous round had them too, since they then state a rule.
    fn follows_a_closing_banner(&self, seen: &Seen<Clause>) -> bool {
        let has_a_banner = |places| end_signs::banner_in(self.game.text, places).is_some();
        let is_a_reminder = || {
            let previous = self.transcript.rounds.last();
            self.round.plays == [None; 2]
                && previous.is_some_and(|round| {
                    has_a_banner(round.places.start..self.transcript.last.start)
                })
        };
        has_a_banner(self.transcript.last.end..seen.at) && !is_a_reminder()
    }

    fn take_ending_hand(&mut self, seen: &'a Seen<Clause>) {
        let clause = &seen.fact;
        self.transcript.end_mark.get_or_insert(seen.at);
        let is_a_hand = match (clause.owner, clause.cards.len()) {
            (Some(_), 0) => {
                clause.label.names_a_hand()
                    && clause.number.unwrap_or(0) == 0
                    && end_signs::is_nothing_listed(self.game.text, seen)
            }
            (Some(_), 1) => {
                clause.label.could_be_of_a_hand()
                    && (clause.label.is_of_a_hand || !clause.label.is_ending)
            }
            (Some(_), _) => self.layout.shows_a_hand(clause),
            (None, 0) => false,
            (None, _) => clause.label.names_a_hand(),
        };
        let is_shown_already = self
            .round
            .glimpses
            .iter()
            .any(|it| it.position == PlaceInRound::AfterTheGame && it.owner == clause.owner);
        if is_a_hand && !is_shown_already {
            self.glimpse(
                seen,
                clause.cards.len(),
                Some(&clause.cards),
                PlaceInRound::AfterTheGame,
            );
        }
    }

    /// Handles a clause with one card. A player's first such card in a round is the one played, and
    /// later ones are narration.
    fn take_single(&mut self, seen: &'a Seen<Clause>, owner: Option<Player>, card: Written) {
        let to_play = Player::BOTH
            .into_iter()
            .find(|&player| self.round.plays[player].is_none());
        let Some(player) = owner.or(to_play) else {
            return;
        };
        match (self.round.plays[player], self.players[player]) {
            (None, _) => self.play(seen, player, card),
            // Another card in the same words may be the next round's, under a heading that was
            // missed.
            (Some(play), Some(first))
                if first.template == seen.fact.template && play.fact != card =>
            {
                let excuses = self.round.places.start..Place::MAX;
                self.transcript.doubts.push(Doubt::aside(
                    seen.at,
                    "the number of the next round",
                    excuses,
                ));
            }
            _ => {}
        }
    }

    fn play(&mut self, seen: &'a Seen<Clause>, player: Player, card: Written) {
        self.round.plays[player] = Some(Seen {
            at: seen.at,
            fact: card,
        });
        self.players[player] = Some(&seen.fact);
        self.transcript.ending.start = seen.fact.end;
        self.understand(seen);
        if self.transcript.rounds.is_empty() {
            self.transcript.is_opening_clear &=
                seen.fact.owner.is_some() && !seen.fact.label.tells_a_story;
        }
    }

    /// Records a doubt if a round lacks a card. Only the last round may, because it was cut short
    /// or came after the game was over.
    fn doubt_a_missing_card(&mut self, outline: &RoundOutline) {
        let Some(silent) = Player::BOTH
            .into_iter()
            .find(|&player| self.round.plays[player].is_none())
        else {
            return;
        };
        let has_unread_cards = outline
            .clauses
            .iter()
            .any(|it| it.at > self.transcript.last.start && it.fact.has_cards());
        let at = self.round.places.start;
        let looked_for = format!("the card that {silent} plays in this round");
        if !self.is_last {
            self.transcript
                .doubts
                .push(Doubt::essential(at, looked_for));
        } else if has_unread_cards
            || self.transcript.rounds.is_empty()
                && end_signs::has_a_claim(
                    self.game.text,
                    self.transcript.last.end..self.game.places.end,
                )
        {
            self.transcript
                .doubts
                .push(Doubt::aside(at, looked_for, at..Place::MAX));
        }
    }
}
