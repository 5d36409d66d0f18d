//! The port's names with no port, for the commands that look into a file.

use ferric64_inspect::atlas::Chart;
use ferric64_runtime::Program;

use crate::code::MOST_TRANSLATED;
use crate::names::Names;
use crate::profile::{Hints, Profile};
use crate::{Options, Progress, discover, ir, layout, port, routines_within_limits, timed, trial};

/// The names that [`recompile`](crate::recompile) gives with these options. It writes no code.
pub fn survey(program: &Program, options: &Options, progress: &mut dyn FnMut(Progress)) -> Chart {
    let given = options.profile.as_ref().filter(|own| !own.has_only_hints());
    let candidates = given.map_or(Profile::shipped(), std::slice::from_ref);
    let (mut code, recognised, _) = trial::run(program, candidates, options, progress);
    let profile = given.or(recognised);
    let names = Names::new(profile, &options.symbols);
    let named = names.routine_entries();
    let hints = Hints::of(profile.into_iter().chain(&options.profile));
    code.keep_busiest(MOST_TRANSLATED);
    discover::extend(&mut code, &hints, &named);

    let routines = routines_within_limits(&mut code, &named);
    let lifted = ir::passes::plain(&code, &names);
    let parts = [timed::parts(&routines), port::parts(&lifted)];
    let titles = layout::titles(parts.iter().map(Vec::as_slice), &names);
    port::chart(&port::Source {
        code: &code,
        program: &lifted,
        parts: &parts[1],
        titles: &titles,
        names: &names,
        profile,
        listing: false,
    })
}
