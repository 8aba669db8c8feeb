//! Works out how a run really ended, where its exit status does not tell.

use crate::check::text::Text;
use crate::check::{Completion, Expected, completion_of, crash, recognise};
use crate::process::{End, Run};

/// Corrects the `end` of a run. A crash that was only reported is still a crash, and a failure to
/// use an empty answer is only a question.
pub fn interpret(run: &mut Run, expected: Option<&Expected>) {
    if let End::Exited { .. } = run.end
        && let Some(death) = crash::death_reported_in(&run.output)
    {
        // A runtime or `make` survives the crash, reports it, and then exits normally.
        run.end = End::Died(death);
    }
    let Some(input) = run
        .last_input
        .filter(|it| it.reply_start <= run.output.len())
    else {
        return;
    };
    let (before, reply) = run.output.split_at(input.reply_start);
    let is_after_the_game = || {
        recognise::first_game(&mut Text::new(reply)).is_none()
            && completion_of(before, &End::Exited { is_success: true }, expected)
                == Completion::Finished
    };
    let has_died = matches!(run.end, End::Died(_));
    if has_died && input.is_an_empty_answer && is_after_the_game()
        || crash::is_about_an_empty_answer(reply)
    {
        run.output.truncate(input.reply_start);
        run.end = End::Asking;
    }
}
