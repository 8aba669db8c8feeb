//! Works out how a run really ended, where its exit status does not tell.

use crate::check::crash::CrashNotice;
use crate::check::recognise::shows_a_game;
use crate::check::text::visible_text;
use crate::check::{Completion, Expected, completion_of, crash, cues};
use crate::process::{Death, End, LineKind, Run};

/// Corrects the `end` of a run. A crash that was only reported is still a crash, and a failure to
/// use an empty answer is only a question.
pub fn interpret(run: &mut Run, expected: Option<&Expected>) {
    let notice = match run.end {
        End::Exited { .. } | End::Died(_) => crash::first_notice_in(&run.output),
        _ => None,
    };
    if let End::Exited { .. } = run.end
        && let Some(notice) = &notice
    {
        // A runtime or `make` survives the crash, reports it, and then exits normally.
        run.end = End::Died(Death(notice.cause.into()));
    }
    let question_end = end_of_a_refused_prompt(run, expected)
        .or_else(|| end_of_a_last_question(run, notice, expected));
    if let Some(end) = question_end {
        run.output.truncate(end);
        run.end = End::Asking;
    }
}

/// Where the prompt ends, if the program failed because it could not use Enter as an answer there.
fn end_of_a_refused_prompt(run: &Run, expected: Option<&Expected>) -> Option<usize> {
    let input = run.last_input?;
    let (before, reply) = run.output.split_at_checked(input.reply_start)?;
    let has_died_of_enter = matches!(run.end, End::Died(_))
        && input.kind == LineKind::EmptyAnswer
        && !shows_a_game(reply);
    // During a game, Enter only lets the program go on, so a crash after it is the program's own.
    let is_outside_the_game = || {
        if shows_a_game(before) {
            is_finished(before, expected)
        } else {
            let (_, prompt) = split_at_the_last_line(before);
            visible_text(prompt).contains('?')
        }
    };
    (has_died_of_enter && is_outside_the_game() || crash::is_about_an_empty_answer(reply))
        .then_some(input.reply_start)
}

/// Where the question ends, if the program died just after asking one at the end of its game. It
/// may have read an Enter without being seen to, such as one that was typed while it slept.
fn end_of_a_last_question(
    run: &Run,
    notice: Option<CrashNotice>,
    expected: Option<&Expected>,
) -> Option<usize> {
    let End::Died(_) = run.end else { return None };
    let end = notice
        .as_ref()
        .map_or(run.output.len(), |notice| notice.span.start);
    let (before, last_line) = split_at_the_last_line(&run.output[..end]);
    // Some escape sequences have a question mark in them.
    let text = visible_text(last_line);
    let leaves_the_cursor_waiting = cues::has_words(&text)
        && !last_line.contains(&b'\n')
        && !notice.is_some_and(|notice| notice.may_have_a_prefix());
    let is_a_question = text.contains('?') || leaves_the_cursor_waiting;
    let has_had_an_answer = run
        .last_input
        .is_some_and(|input| input.kind == LineKind::Answer && input.reply_start > before.len());
    (is_a_question && !has_had_an_answer && is_finished(before, expected)).then_some(end)
}

/// Splits `output` where its last line that is not blank begins.
fn split_at_the_last_line(output: &[u8]) -> (&[u8], &[u8]) {
    let printed = output.trim_ascii_end();
    let line_break = printed.iter().rposition(|&byte| byte == b'\n');
    output.split_at(line_break.map_or(0, |index| index + 1))
}

fn is_finished(output: &[u8], expected: Option<&Expected>) -> bool {
    completion_of(output, &End::Exited { is_success: true }, expected) == Completion::Finished
}
