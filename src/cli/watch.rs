//! The full-screen commands: the menu, `railbird watch` and `railbird call`.

use std::io::{self, IsTerminal};
use std::time::Instant;

use super::args::{CallArgs, LookArgs, WatchArgs};
use super::{Failure, environment, to_stdout};
use crate::app::{App, CallsMismatch, Match, MatchPlan, Motion, Name, WatchOptions};
use crate::terminal::{self, Exit};
use crate::text::counted;
use crate::ui::{Charset, Colours, Theme};

pub fn menu(look: LookArgs) -> Result<(), Failure> {
    show(new_app(look), look, "war")
}

pub fn game(args: WatchArgs, look: LookArgs) -> Result<(), Failure> {
    let setup = args.game.setup_to_watch()?;
    let look = args.look.or(look);
    let name = setup.facts().name;
    let mut app = new_app(look);
    let options = WatchOptions {
        turn: args.turn,
        speed: args.speed,
        autoplay: args.auto,
        shows_odds: args.odds,
        sides: args.names.unwrap_or_default(),
    };
    app.open_game(setup, options);
    show(app, look, name)
}

pub fn call(args: CallArgs, look: LookArgs) -> Result<(), Failure> {
    let names = match &args.names {
        Some(list) => Name::read_list(list).map_err(|item| Failure::in_option("names", item))?,
        None => vec![Name::you()],
    };
    args.game
        .refuse_own_luck("a match, which deals its own games")?;
    let plan = MatchPlan {
        seed: args.game.seed_or_new(),
        games: args.games as usize,
        rules: args.game.setup_if_named("")?,
    };
    let look = args.look.or(look);
    let first = plan.search(0).rules;
    let mut the_match = Match::new(plan, names).begun().ok_or_else(|| {
        let wanted = "odds from 10% to 90% and a draw under 10%";
        Failure::BadInput(format!(
            "no moment to call was found with {}: a match needs {wanted}",
            first.rules_in_brief()
        ))
    })?;
    if let Some(saved) = &args.calls {
        the_match = the_match.resumed(saved).map_err(mismatch_failure)?;
    }
    let mut app = new_app(look);
    app.open_match(the_match);
    show(app, look, first.facts().name)
}

fn mismatch_failure(mismatch: CallsMismatch) -> Failure {
    let (found, wanted, flag) = match mismatch {
        CallsMismatch::Callers { saved, named } => {
            (counted(saved as u64, "caller"), named, "--names")
        }
        CallsMismatch::Games { saved, planned } => {
            (counted(saved as u64, "game"), planned, "--games")
        }
    };
    Failure::BadInput(format!(
        "--calls is for {found}, but this match has {wanted}: check {flag}, and that the command was copied whole"
    ))
}

fn new_app(look: LookArgs) -> App {
    let motion = if look.no_motion {
        Motion::Off
    } else {
        Motion::On
    };
    App::new(rand::random(), motion, Instant::now())
}

fn show(mut app: App, look: LookArgs, game: &str) -> Result<(), Failure> {
    let no_terminal = |why: &str| {
        Failure::BadInput(format!(
            "{why}; to read a game as text, use: railbird print {game}"
        ))
    };
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(no_terminal("the full screen needs a terminal"));
    }
    if environment::is_dumb() {
        return Err(no_terminal("TERM=dumb cannot show a full screen"));
    }
    let charset = if look.ascii || !environment::has_unicode() {
        Charset::Ascii
    } else {
        Charset::Unicode
    };
    let colours = if !environment::has_colour() {
        Colours::None
    } else if environment::has_few_colours() {
        Colours::Basic
    } else {
        Colours::Full
    };
    let theme = Theme::new(charset, colours);
    let exit = terminal::run(&mut app, theme);
    // These lines are the saved game, so they are printed however the screen ended.
    let saved = to_stdout(|out| {
        app.exit_lines()
            .iter()
            .try_for_each(|line| writeln!(out, "{line}"))
    });
    match exit {
        Ok(Exit::Quit) => saved,
        Ok(Exit::Signal(signal)) => Err(Failure::Signal(signal)),
        Err(error) => Err(Failure::System(error.to_string())),
    }
}
