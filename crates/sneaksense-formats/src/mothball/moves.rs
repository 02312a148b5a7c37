//! The names of movements: a gait, then a state, then perhaps `45`.

use sneaksense_core::scene::{Key, Keys};
use sneaksense_core::search::taps::Direction;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Gait {
    pub moves: bool,
    pub sneaks: bool,
    pub sprints: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Ground,
    Air,
    Jump,
}

const WALK: Gait = Gait { moves: true, sneaks: false, sprints: false };
const SPRINT: Gait = Gait { sprints: true, ..WALK };
const STOP: Gait = Gait { moves: false, ..WALK };

/// Short name, long name, gait.
const GAITS: [(&str, &str, Gait); 6] = [
    ("w", "walk", WALK),
    ("s", "sprint", SPRINT),
    ("sn", "sneak", Gait { sneaks: true, ..WALK }),
    ("sns", "sneaksprint", Gait { sneaks: true, ..SPRINT }),
    ("st", "stop", STOP),
    ("snst", "sneakstop", Gait { sneaks: true, ..STOP }),
];

const STATES: [(&str, &str, State); 3] =
    [("", "", State::Ground), ("a", "air", State::Air), ("j", "jump", State::Jump)];

/// Jumps that change gait after a delay: short name, long name, the gait before, the gait after.
const DELAYED: [(&str, &str, Gait, Gait); 3] =
    [("wp", "walkpessi", STOP, WALK), ("sp", "sprintpessi", STOP, SPRINT), ("fmm", "forcemomentum", WALK, SPRINT)];

#[derive(Clone, Copy)]
pub(super) struct Movement {
    pub gait: Gait,
    pub state: State,
    /// The gait of a jump's first ticks, where it differs.
    pub delayed: Option<Gait>,
    pub diagonal: bool,
}

impl Movement {
    /// The movement with this name, in lower case.
    pub fn named(name: &str) -> Option<Self> {
        let plain = name.replacen("45", "", 1).replace("stopground", "stop");
        let diagonal = name.contains("45");
        let simple = GAITS.iter().find_map(|&(short, long, gait)| {
            let (short, long) = (plain.strip_prefix(short), plain.strip_prefix(long));
            let &(.., state) = STATES.iter().find(|state| short == Some(state.0) || long == Some(state.1))?;
            Some(Self { gait, state, delayed: None, diagonal })
        });
        let delayed = || {
            let &(.., first, gait) = DELAYED.iter().find(|jump| plain == jump.0 || plain == jump.1)?;
            Some(Self { gait, state: State::Jump, delayed: Some(first), diagonal })
        };
        simple.or_else(delayed).filter(|movement| movement.gait.moves || !diagonal)
    }
}

impl Gait {
    pub fn keys(self, direction: Direction, state: State) -> Keys {
        let held = [(self.sneaks, Key::Sneak), (self.sprints, Key::Sprint), (state == State::Jump, Key::Jump)];
        let moving = if self.moves { direction.keys() } else { Keys::NONE };
        held.into_iter().filter(|&(held, _)| held).fold(moving, |keys, (_, key)| keys.with(key))
    }

    pub fn short_name(self, state: State) -> String {
        let gait = GAITS.iter().find(|&&(.., gait)| gait == self).map_or("", |gait| gait.0);
        [gait, STATES[state as usize].0].concat()
    }
}
