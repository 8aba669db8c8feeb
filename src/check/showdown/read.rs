//! Reads one game of Showdown by what its words mean, whatever the layout.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::label::Label;
use super::leftover::Leftover;
use super::transcript::{Ending, List, Round, Transcript, Written};
use crate::check::claim::{ASIDES, Claim, WORDINGS, Wording, is_close_behind};
use crate::check::source::cues::{Cues, Gap, has_words, last_number_in, player_in};
use crate::check::source::{Found, Offset, Seen, Source};
use crate::games::Player;

#[derive(Clone, Copy, PartialEq)]
enum Cue {
    Aside,
    Narration,
    Claim(Wording),
    StartSize,
    Round,
    GameOver,
    Player,
    Cards,
}

static CUES: LazyLock<Cues<Cue>> = LazyLock::new(|| {
    let narration = [
        r"<P> (?:has )?(?:wins|won|loses|lost) (?:the|this|that) (?:round|turn|clash|exchange|hand)",
        r"(?:<P>|both (?:players?)?) (?:has|have| )*los(?:es?|t) (?:(?:their|his|her|its|the) )?(?:next|top|an? |one|1|cards?)\b",
        r"\b(?:get|take|draw|gain|receive)s?\x20+(?:an?|one|1|another|new|extra| )*card|nothing happens",
    ];
    let facts = [
        (
            Cue::Aside,
            r"<P> (?:v|vs|versus|and)\.? <P>|\b(?:a1-a5|d3-d8|r1-r8)",
        ),
        (Cue::StartSize, r"start(?:ing)? size [:=]? \d+"),
        (
            Cue::Round,
            r"(?:round|\bturn) (?:number|no\.?|[:=\#(\[-]| )*\d+|\b\d+(?:st|nd|rd|th) round",
        ),
        (
            Cue::GameOver,
            r"game [_-]? (?:is|has| )*(?:over|end|finish)|end of (?:the )?game|final results?",
        ),
        (Cue::Player, "<P>"),
        // In mid-word, as where two lines were run together, it takes two cards to be sure of one.
        (
            Cue::Cards,
            r#"(?:\b[adr]|(?-i:[ADR]\d[\x20,]+[ADR]))-?\d+(?:[\x20,;|<>()\[\]'"-]{0,6}(?:[adr]-?\d+|[b-oq-z]\d\b))*"#,
        ),
    ];
    let claims = WORDINGS.map(|(wording, pattern)| (Cue::Claim(wording), pattern));
    let (narration, asides) = (
        narration.map(|it| (Cue::Narration, it)),
        ASIDES.map(|it| (Cue::Aside, it)),
    );
    Cues::new(
        Gap::WithinALine,
        narration
            .into_iter()
            .chain(asides)
            .chain(claims)
            .chain(facts),
    )
});

/// Stops at the place where the next game begins.
type Step = ControlFlow<Offset>;

pub fn read(source: &mut Source) -> Option<Transcript> {
    let mut reader = Reader::default();
    while let Some(found) = source.find(&CUES) {
        if let Step::Break(next_game) = reader.take(&found, source) {
            source.seek(next_game);
            break;
        }
    }
    reader.finish(source)
}

#[derive(Default)]
struct Reader {
    told: Transcript,
    /// The player just named, whose cards may follow.
    subject: Option<(Player, Found<Cue>)>,
    /// Where the last two lists since a round's number or cards begin. They may be the next game's starting hands.
    recent_lists: [Option<Offset>; 2],
    /// Where the last list ends, if a next line may carry it on.
    open_list: Option<Offset>,
    /// The end of the last card played, or of the last phrase understood since.
    last_word: Offset,
}

impl Reader {
    fn take(&mut self, found: &Found<Cue>, source: &Source) -> Step {
        let (at, phrase, subject) = (
            found.span.start,
            source.text(&found.span),
            self.subject.take(),
        );
        if let Some((player, name)) = subject.clone().filter(|_| found.cue != Cue::Cards) {
            self.take_label_alone(player, name.span.start, source.text(&found.passed));
        }
        match found.cue {
            Cue::Aside => {}
            Cue::Narration if self.told.ending.mark.is_some() => {}
            Cue::Narration => {
                self.told.ending.claims.clear();
                self.last_word = found.span.end;
            }
            Cue::Claim(wording) => self.take_claim(wording, found, source),
            Cue::StartSize if self.has_begun() => return Step::Break(at),
            Cue::StartSize => {
                (self.told.start_size, self.told.last) = (
                    Some(Seen {
                        at,
                        fact: last_number_in(phrase),
                    }),
                    at,
                )
            }
            Cue::Round => return self.take_round(found, source),
            Cue::GameOver => {
                self.mark_the_end(at);
                self.last_word = found.span.end;
            }
            Cue::Player => self.subject = player_in(phrase).map(|player| (player, found.clone())),
            Cue::Cards => return self.take_cards(subject, found, source),
        }
        Step::Continue(())
    }

    fn has_begun(&self) -> bool {
        let is_hand = |list: &List| list.owner.is_some();
        !self.told.rounds.is_empty() || self.told.dealt.iter().flatten().any(is_hand)
    }

    fn mark_the_end(&mut self, at: Offset) {
        if !self.told.rounds.is_empty() {
            self.told.ending.mark.get_or_insert(at);
            self.told.last = at;
        }
    }

    fn take_claim(&mut self, wording: Wording, found: &Found<Cue>, source: &Source) {
        let Ending {
            mark,
            claims,
            is_settled,
            ..
        } = &mut self.told.ending;
        if !*is_settled || is_close_behind(source.text(&(self.last_word..found.span.start))) {
            let claim = wording.read(source.text(&found.span));
            *is_settled |= mark.is_some() && claim.is_some_and(Claim::is_decisive);
            claims.extend(claim.map(|fact| Seen {
                at: found.span.start,
                fact,
            }));
            self.last_word = found.span.end;
        }
    }

    fn take_round(&mut self, found: &Found<Cue>, source: &Source) -> Step {
        let (at, number) = (found.span.start, last_number_in(source.text(&found.span)));
        if let Some(current) = self.told.rounds.last() {
            let passed = source.text(&found.passed);
            let begins_a_line = passed
                .rsplit_once('\n')
                .is_some_and(|(_, start)| !has_words(start));
            let is_heading = begins_a_line
                && !has_words(
                    source
                        .ahead()
                        .split('\n')
                        .next()
                        .unwrap_or_default()
                        .get(..9)
                        .unwrap_or(""),
                );
            let has_ended = self.told.ending.mark.is_some();
            // Two hands after a played round, and round 1 again: only narration could look like that.
            let follows_a_deal = current.is_played()
                && self.recent_lists[0].is_some()
                && !self.told.ending.claims.is_empty();
            let is_new =
                is_heading || has_ended || follows_a_deal && !passed.trim_end().ends_with(" of");
            let starts_again =
                number <= 1 && (number < current.number || number == current.number && is_new);
            match self.recent_lists {
                [Some(hands), _] if starts_again => return Step::Break(hands),
                _ if starts_again && has_ended && is_heading => return Step::Break(at),
                // Narration may name the round that it tells of.
                _ if has_ended
                    || number == current.number && !(is_heading && current.is_played()) =>
                {
                    return Step::Continue(());
                }
                _ => {}
            }
        }
        self.told.rounds.push(Round {
            at,
            number,
            ..Round::default()
        });
        (self.recent_lists, self.told.last) = ([None; 2], at);
        Step::Continue(())
    }

    /// "Player 1 has 7 cards", or an empty hand.
    fn take_label_alone(&mut self, player: Player, at: Offset, passed: &str) {
        let line = passed.split('\n').next().unwrap_or_default();
        let Some(round) = self
            .told
            .rounds
            .last_mut()
            .filter(|it| !it.is_played() || line.contains(':'))
        else {
            return;
        };
        let label = Label::read(line);
        let is_at_the_end = label.is_ending || self.told.ending.mark.is_some();
        match label.size {
            _ if !label.is_of_a_hand || label.tells_a_story => {}
            Some(fact) if round.plays[player].is_none() => {
                round.sizes[player] = Some(Seen { at, fact })
            }
            None | Some(0) if is_at_the_end && line.contains(':') => {
                round.after.push(List {
                    at,
                    owner: Some(player),
                    cards: Vec::new(),
                    is_ending_hand: true,
                });
                self.mark_the_end(at);
            }
            _ => {}
        }
    }

    fn take_cards(
        &mut self,
        subject: Option<(Player, Found<Cue>)>,
        found: &Found<Cue>,
        source: &Source,
    ) -> Step {
        let (passed, cards) = (
            source.text(&found.passed),
            Written::all_in(source.text(&found.span)),
        );
        let open_list = self.open_list.take();
        if open_list == Some(found.passed.start) && is_a_line_of_cards(passed, source.ahead()) {
            self.last_list()
                .into_iter()
                .for_each(|list| list.cards.extend(&cards));
            self.open_list = Some(found.span.end);
            return Step::Continue(());
        }
        let (mut subject, mut passed_from) = (subject, found.passed.start);
        if let Some(((player, name), first)) = subject
            .clone()
            .zip(Label::empty_hand_before_another(passed))
        {
            self.take_label_alone(player, name.span.start, first);
            (subject, passed_from) = (None, passed_from + first.len());
        }
        let passed = source.text(&(passed_from..found.passed.end));
        let (owner, at, label) = match subject {
            Some((player, name))
                if !passed
                    .trim_end_matches(|it: char| !it.is_alphabetic())
                    .contains(['\n', '!']) =>
            {
                let label = Label::read(passed);
                // "Starting cards for Player 1:".
                let lead = source
                    .text(&name.passed)
                    .rsplit(['\n', '!', '.'])
                    .next()
                    .unwrap_or_default();
                let is_led = !has_words(passed)
                    && (lead.trim_end().ends_with(" for") || lead.trim_end().ends_with(" of"));
                (
                    Some(player),
                    name.span.start,
                    if is_led { Label::read(lead) } else { label },
                )
            }
            _ => {
                let line = passed
                    .trim_end()
                    .rsplit(['\n', '!', '.'])
                    .next()
                    .unwrap_or_default();
                let at = passed_from + passed.trim_end().len() - line.len();
                (
                    None,
                    if line.is_empty() {
                        found.span.start
                    } else {
                        at
                    },
                    Label::read(line),
                )
            }
        };
        let is_ending_hand =
            label.is_ending && !label.tells_a_story || self.told.ending.mark.is_some();
        let list = List {
            at,
            owner,
            cards,
            is_ending_hand,
        };
        let is_kept = match self.told.rounds.last() {
            None => self
                .take_starting_hand(list, &label)
                .map_continue(|()| true)?,
            Some(_) if label.is_starting && owner.is_some() && self.told.dealt[0].is_some() => {
                return Step::Break(at);
            }
            Some(round) if !round.is_played() && !is_ending_hand => {
                self.take_in_round(list, &label, found.span.end)
            }
            Some(_) => self.take_after_round(list, &label),
        };
        self.open_list = (is_kept && owner.is_some()).then_some(found.span.end);
        Step::Continue(())
    }

    fn last_list(&mut self) -> Option<&mut List> {
        match self.told.rounds.last_mut() {
            Some(round) => round.after.last_mut().or(round.before.last_mut()),
            None => self
                .told
                .dealt
                .iter_mut()
                .flatten()
                .max_by_key(|list| list.at),
        }
    }

    fn take_starting_hand(&mut self, list: List, label: &Label) -> Step {
        let is_whole =
            |list: &List| list.owner.is_some() && (list.cards.len() > 1 || label.is_starting);
        let sorted = |list: &List| {
            let mut cards = list.cards.clone();
            cards.sort();
            cards
        };
        let at = list.at;
        match (list.owner, &mut self.told.dealt) {
            // The same cards again are the hand once it is sorted. Others are a new deal, after a crash.
            (Some(Player::One), [Some(first), Some(_)])
                if is_whole(first) && sorted(first) != sorted(&list) =>
            {
                return Step::Break(at);
            }
            (Some(player), dealt) => dealt[player] = Some(list),
            (None, dealt) if list.cards.len() < 2 || dealt.iter().flatten().any(is_whole) => {
                return Step::Continue(());
            }
            (None, [first @ None, _]) => *first = Some(list),
            (None, [first, second]) => *first = second.replace(list).or(first.take()),
        }
        self.told.last = at;
        Step::Continue(())
    }

    /// Whether it was a hand, rather than the cards played.
    fn take_in_round(&mut self, mut list: List, label: &Label, end: Offset) -> bool {
        let Some(round) = self.told.rounds.last_mut() else {
            return false;
        };
        let (at, to_play) = (
            list.at,
            Player::BOTH
                .into_iter()
                .find(|&player| round.plays[player].is_none()),
        );
        let is_hand = match (list.owner, list.cards.len()) {
            (_, 1) => label.is_of_a_hand && label.size.is_none() && !label.is_of_a_play,
            (None, 2) => label.is_of_a_hand && !label.is_of_a_play,
            _ => true,
        };
        if is_hand {
            let shown = round
                .before
                .len()
                .max(usize::from(to_play == Some(Player::Two)));
            list.owner = list.owner.or(Player::BOTH
                .get(shown)
                .copied()
                .filter(|_| label.is_of_a_hand));
            self.recent_lists = [self.recent_lists[1], Some(at)];
            let is_kept = list.owner.is_some();
            round.before.extend(is_kept.then_some(list));
            self.told.last = if is_kept { at } else { self.told.last };
            return is_kept;
        }
        let first = list.owner.or(to_play).unwrap_or(Player::One);
        for (player, fact) in [first, first.other()].into_iter().zip(list.cards) {
            round.plays[player] = Some(Seen { at, fact });
        }
        if let Some(fact) = label.size.filter(|_| list.owner.is_some()) {
            round.sizes[first] = Some(Seen { at, fact });
        }
        (self.told.ending, self.told.last) = (Ending::default(), at);
        (self.recent_lists, self.last_word) = ([None; 2], end);
        false
    }

    /// Whether it was a hand, rather than narration.
    fn take_after_round(&mut self, list: List, label: &Label) -> bool {
        let at = list.at;
        let is_plain = !label.tells_a_story && !label.is_of_a_play;
        let is_hand = match list.owner {
            Some(_) => {
                list.is_ending_hand && !label.is_of_a_play
                    || is_plain && (label.is_of_a_hand || list.cards.len() > 2)
            }
            None => is_plain && (label.is_of_a_hand || label.is_ending),
        };
        if list.cards.len() > 1 || is_hand || is_plain && list.owner.is_some() {
            self.recent_lists = [self.recent_lists[1], Some(at)];
        }
        if let Some(round) = self.told.rounds.last_mut().filter(|_| is_hand) {
            let is_ending_hand = list.is_ending_hand;
            round.after.push(list);
            self.told.last = at;
            if is_ending_hand {
                self.mark_the_end(at);
            }
        }
        is_hand
    }

    fn finish(mut self, source: &Source) -> Option<Transcript> {
        if !self.has_begun() {
            return None;
        }
        if let Some((player, name)) = self.subject.take() {
            self.take_label_alone(
                player,
                name.span.start,
                source.text(&(name.span.end..source.cursor())),
            );
        }
        let (end, told) = (source.cursor(), &mut self.told);
        // What was taken for this game's may have turned out to open the next.
        if let Some(round) = told.rounds.last_mut().filter(|_| told.last >= end) {
            round.before.retain(|list| list.at < end);
            round.after.retain(|list| list.at < end);
            let (lists, plays) = (
                round.before.iter().chain(&round.after),
                round.plays.iter().flatten(),
            );
            told.last = lists
                .map(|list| list.at)
                .chain(plays.map(|play| play.at))
                .fold(round.at, Offset::max);
        }
        told.ending.claims.retain(|claim| claim.at < end);
        let start = self.last_word.max(told.last).min(end);
        let rest = Leftover {
            text: source.text(&(start..end)),
            is_in_mid_line: self.last_word >= told.last,
        };
        told.ending.unknown = rest
            .possible_verdict(told.ending.mark.is_some())
            .map(|index| start + index);
        Some(self.told)
    }
}

/// Whether the cards between these two texts have a line to themselves.
fn is_a_line_of_cards(before: &str, after: &str) -> bool {
    let is_sign = |symbol: char| symbol != '\n' && !symbol.is_alphanumeric();
    before.trim_matches(is_sign) == "\n" && after.trim_start_matches(is_sign).starts_with('\n')
}
