//! Decides what to type when a program asks for a line, as a person would from what they see.

/// The same question must come back this many times before Enter counts as refused.
const REFUSALS: usize = 2;

/// A reply with a number in it may be a die that shows the same face again, and a program that says
/// nothing may just read several lines. So such replies must come more often.
const DOUBTFUL_REFUSALS: usize = 8;

/// A longer reply than this many bytes is more of the game, and no refusal.
const LONGEST_REFUSAL: usize = 2_000;

/// This many requests are enough to tell whether the prompts can be seen.
const FIRST_REQUESTS: usize = 8;

pub struct Typist<'a> {
    /// The user's `--input`.
    answer: Option<&'a str>,
    /// The prompts at which Enter was refused, without their numbers.
    questions: Vec<Vec<u8>>,
    /// What the program printed after the last line, and how many times in a row it has done so.
    last_reply: Vec<u8>,
    same_replies: usize,
    last_prompt: Vec<u8>,
    requests: usize,
    /// How many requests came with nothing printed since the last line.
    silent_requests: usize,
    /// Whether the program has printed something before most of its first few requests.
    sees_the_prompts: bool,
}

impl<'a> Typist<'a> {
    pub fn new(answer: Option<&'a str>) -> Self {
        Self {
            answer,
            questions: Vec::new(),
            last_reply: Vec::new(),
            same_replies: 0,
            last_prompt: Vec::new(),
            requests: 0,
            silent_requests: 0,
            sees_the_prompts: true,
        }
    }

    /// The line to type, without its line ending. `reply` is all that the program has printed since
    /// the last line.
    pub fn next_line(&mut self, reply: &[u8]) -> &'a str {
        self.requests += 1;
        self.silent_requests += usize::from(reply.is_empty());
        if self.requests <= FIRST_REQUESTS {
            self.sees_the_prompts = 2 * self.silent_requests <= self.requests;
        }
        let Some(answer) = self.answer else { return "" };

        let reply = reply.trim_ascii();
        let prompt = reply
            .rsplit(|&byte| byte == b'\n')
            .next()
            .unwrap_or_default();
        let before_the_prompt = &reply[..reply.len() - prompt.len()];
        if !prompt.is_empty() {
            self.last_prompt = prompt
                .iter()
                .copied()
                .filter(|byte| !byte.is_ascii_digit())
                .collect();
        }
        let is_same = reply == self.last_reply && reply.len() <= LONGEST_REFUSAL;
        self.same_replies = if is_same { self.same_replies + 1 } else { 1 };
        self.last_reply = reply.to_vec();

        let has_numbers = before_the_prompt.iter().any(u8::is_ascii_digit);
        let refusals = if has_numbers || reply.is_empty() {
            DOUBTFUL_REFUSALS
        } else {
            REFUSALS
        };
        let mut is_a_question = self.questions.contains(&self.last_prompt);
        if self.same_replies >= refusals && !is_a_question {
            self.questions.push(self.last_prompt.clone());
            is_a_question = true;
        }
        if self.requests == 1 || is_a_question {
            answer
        } else {
            ""
        }
    }

    /// Whether the prompts are in view when the program asks. They are not if its output goes
    /// through a pipe, which delivers it in large pieces that an echo would cut in mid-line.
    pub fn sees_the_prompts(&self) -> bool {
        self.sees_the_prompts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(replies: &[&str]) -> String {
        let mut typist = Typist::new(Some("y"));
        let lines = replies
            .iter()
            .map(|reply| typist.next_line(reply.as_bytes()));
        lines
            .map(|line| if line.is_empty() { "-" } else { line })
            .collect()
    }

    #[test]
    fn the_answer_is_given_again_once_enter_has_been_refused() {
        let replies = [
            "Deal\nGo on? ",
            "Round 1\nGo on? ",
            "Go on? ",
            "Go on? ",
            "Round 2\nGo on? ",
            "Press Enter. ",
        ];
        assert_eq!(typed(&replies), "y--yy-");
    }

    #[test]
    fn a_die_that_repeats_is_no_refusal() {
        assert_eq!(typed(&["DICE: 4\nPress Enter. "; 6]), "y-----");
    }
}
