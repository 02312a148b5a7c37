//! Fills in a fall map a slice at a time, coarsely first, so that the page never waits for it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use sneaksense_core::explain::{Fall, Outcome};
use sneaksense_core::scene::Scene;
use sneaksense_core::search::fall_map::FallMap;
use yew::prelude::*;

pub const SIDE: u32 = 256;
const SLICE_MS: f64 = 24.0;
/// Reading the clock costs about as much as a tick.
const TICKS_BETWEEN_LOOKS: u64 = 4000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Held,
    Stayed,
    WalkedOff,
    ShiftGlitch,
    OtherFall,
    Blocked,
}

impl Verdict {
    pub const ALL: [Self; 6] =
        [Self::Held, Self::Stayed, Self::WalkedOff, Self::ShiftGlitch, Self::OtherFall, Self::Blocked];

    fn of(outcome: Option<Outcome>) -> Self {
        match outcome {
            None => Self::Blocked,
            Some(Outcome::Stayed) => Self::Stayed,
            Some(Outcome::Held(_) | Outcome::Hanging(_)) => Self::Held,
            Some(Outcome::Fell(_, Fall::WalkedOff)) => Self::WalkedOff,
            Some(Outcome::Fell(_, Fall::ShiftGlitch)) => Self::ShiftGlitch,
            Some(Outcome::Fell(..)) => Self::OtherFall,
        }
    }
}

pub struct MapJob {
    map: RefCell<FallMap>,
    ticks: u64,
    /// Row by row. A row that is not done yet shows the nearest done row above it.
    pub verdicts: RefCell<Vec<Option<Verdict>>>,
    /// How many runs have ended in each verdict.
    pub counts: Cell<[u32; Verdict::ALL.len()]>,
    next_slice: RefCell<Option<Timeout>>,
}

impl MapJob {
    pub fn new(map: FallMap, ticks: u64) -> Self {
        let verdicts = RefCell::new(vec![None; (SIDE * SIDE) as usize]);
        Self { map: RefCell::new(map), ticks, verdicts, counts: Cell::default(), next_slice: RefCell::default() }
    }

    pub fn done(&self) -> u32 {
        self.counts.get().iter().sum()
    }

    pub fn is_running(&self) -> bool {
        self.next_slice.borrow().is_some()
    }

    pub fn scene(&self, cell: [u32; 2]) -> Scene {
        self.map.borrow().scene(cell)
    }

    pub fn cancel(&self) {
        self.next_slice.take();
    }

    /// Goes on until the map is whole, cancelled or dropped, calling `on_progress` after each slice.
    pub fn resume(self: &Rc<Self>, on_progress: Callback<()>) {
        let job = Rc::downgrade(self);
        let slice = move || {
            let Some(job) = job.upgrade() else { return };
            job.work();
            job.resume(on_progress.clone());
            on_progress.emit(());
        };
        self.next_slice.replace((self.done() < SIDE * SIDE).then(|| Timeout::new(0, slice)));
    }

    fn work(&self) {
        let deadline = js_sys::Date::now() + SLICE_MS;
        let (mut map, mut verdicts, mut counts) =
            (self.map.borrow_mut(), self.verdicts.borrow_mut(), self.counts.get());
        let between_looks = (TICKS_BETWEEN_LOOKS / (self.ticks + 5)).max(1) as u32;
        for number in self.done()..SIDE * SIDE {
            // Counting rows with their bits reversed halves the gaps again and again.
            let (column, row) = (number % SIDE, (number / SIDE).reverse_bits() >> (32 - SIDE.ilog2()));
            let verdict = Verdict::of(map.outcome([column, row]));
            counts[verdict as usize] += 1;
            for row in row..row + (1 << (row | SIDE).trailing_zeros()) {
                verdicts[(row * SIDE + column) as usize] = Some(verdict);
            }
            if number % between_looks == 0 && js_sys::Date::now() > deadline {
                break;
            }
        }
        self.counts.set(counts);
    }
}
