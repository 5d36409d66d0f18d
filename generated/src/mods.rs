use ferric64_runtime::mods::{Call, Hooks, Mod, Next};

use crate::game::data::{Heading, actors};
use crate::game::hooks;

pub fn all() -> Vec<Mod> {
    let hooks = Hooks::new(()).replace(hooks::CALL_KIND, freeze_if_watched);
    vec![Mod::new("shy", "Enemies freeze while Dab looks", hooks)]
}

fn freeze_if_watched(_: &mut (), call: &mut Call) -> Next {
    let [dab, enemy] = [0, call.x()].map(|row| actors::row(row).unwrap());
    let is_to_the_right = enemy.x().get(call) > dab.x().get(call);
    if is_to_the_right != (dab.heading().get(call) == Heading::Right) {
        return Next::Original;
    }
    call.say("is watched, so freezes");
    Next::Return
}
