//! The search as a whole: one number of taps after another, in slices of the caller's size.

use alloc::vec::Vec;

use super::leans::{Opening, openings};
use super::measure::measure;
use super::mixes::{Mix, Mixes, ROUNDING};
use super::order::{Ordered, Orderer};
use super::perform::{Stage, StartError};
use super::problem::{Answer, Problem};
use crate::scene::Scene;

/// The work of playing one tap, where looking at one mix is 1.
const WORK_OF_A_TAP: usize = 50;
/// After this many mixes that the scene does not allow, the target is most likely out of bounds.
const MOST_BLOCKED: u32 = 20_000;

/// Which answers are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    /// The search ends when it finds one more than this.
    pub most_answers: usize,
    /// Whether to use taps that do not move along the target's axes. They only pad shorter answers.
    pub idle_taps: bool,
}

impl Listing {
    /// All that enumeration would list.
    pub const fn every_answer(most_answers: usize) -> Self {
        Self { most_answers, idle_taps: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Complete,
    /// There are more answers than were wanted. Only those with fewer than [`Search::taps`] are complete.
    TooManyAnswers,
    /// Too many mixes were blocked. Only those with fewer than [`Search::taps`] were all tried.
    TooManyBlocked,
}

pub struct Search {
    problem: Problem,
    most_answers: usize,
    mixes: Mixes,
    orderer: Orderer,
    openings: Vec<Opening>,
    /// The number of taps being searched, and how many of the openings have begun with it.
    taps: u8,
    begun: usize,
    mixes_begun: f64,
    answers: Vec<Answer>,
    /// How many of the answers are in their final order.
    sorted: usize,
    blocked: u32,
    undecided: u32,
    ending: Option<Ending>,
}

impl Search {
    /// Measures the taps. The search begins at the scene's start, and ignores its inputs.
    pub fn new(scene: &Scene, mut problem: Problem, listing: Listing) -> Result<Self, StartError> {
        problem.most_taps = problem.most_taps.min(Problem::MOST_TAPS);
        let mut stage = Stage::new(scene)?;
        let mut moves = measure(scene, &mut stage, &problem);
        moves.retain(|measured| listing.idle_taps || measured.length() > ROUNDING);
        Ok(Self {
            problem,
            most_answers: listing.most_answers,
            mixes: Mixes::new(&moves, problem.most_taps, problem.target.tolerance),
            openings: openings(&mut stage, &problem),
            orderer: Orderer::new(stage, problem.target),
            taps: 0,
            begun: 0,
            mixes_begun: 0.0,
            answers: Vec::new(),
            sorted: 0,
            blocked: 0,
            undecided: 0,
            ending: None,
        })
    }

    /// Does about `work` units, each as much as looking at one mix. Returns how the search ended, once it has.
    pub fn advance(&mut self, work: usize) -> Option<Ending> {
        let mut done = 0;
        while self.ending.is_none() && done < work {
            let played = self.orderer.played;
            if let Some(mix) = self.mixes.hits.pop() {
                self.try_hit(mix);
            } else if self.mixes.is_walking() {
                done += self.mixes.walk(work - done);
            } else if let Some(mix) = self.mixes.near_miss.take() {
                self.order(mix);
            } else {
                done += self.begin_next();
            }
            done += 1 + (self.orderer.played - played) * WORK_OF_A_TAP;
        }
        self.ending
    }

    pub fn finish(&mut self) -> Ending {
        loop {
            if let Some(ending) = self.advance(1 << 24) {
                return ending;
            }
        }
    }

    /// The answers so far: fewest taps first, then widest margin. Later slices only add to them.
    pub fn answers(&self) -> &[Answer] {
        &self.answers[..self.sorted]
    }

    /// While there is no answer, the safe steps that came nearest. On open ground none come nearer.
    pub fn nearest_miss(&self) -> Option<&Answer> {
        self.orderer.nearest_miss.as_ref().filter(|_| self.answers.is_empty())
    }

    /// The number of taps that the search has got to.
    pub fn taps(&self) -> u8 {
        self.taps
    }

    /// The number of mixes in the whole problem.
    pub fn size(&self) -> f64 {
        let after = |opening: &Opening| -> f64 {
            let taps = opening.leans.len() as u8..=self.problem.most_taps;
            taps.map(|taps| self.mixes.count(taps - opening.leans.len() as u8)).sum()
        };
        self.openings.iter().map(after).sum()
    }

    /// The share of the mixes that have been looked at or ruled out, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.mixes_begun - self.mixes.count_unwalked()) / self.size()
    }

    /// The places other than the start that leans lead to.
    pub fn leaning_places(&self) -> usize {
        self.openings.len() - 1
    }

    /// The mixes that would hit the target on open ground, but have no order that does so in this scene.
    pub fn blocked(&self) -> u32 {
        self.blocked
    }

    /// The mixes that would hit the target on open ground, and had too many orders to try them all.
    pub fn undecided(&self) -> u32 {
        self.undecided
    }

    fn order(&mut self, mix: Mix) -> Ordered {
        self.orderer.order(&self.openings[self.begun - 1], self.mixes.parts(mix))
    }

    fn try_hit(&mut self, mix: Mix) {
        match self.order(mix) {
            Ordered::Works(answer) if self.problem.target.margin(answer.end) < 0.0 => {}
            Ordered::Works(_) if self.answers.len() == self.most_answers => self.end(Ending::TooManyAnswers),
            Ordered::Works(answer) => self.answers.push(answer),
            Ordered::NoOrder => self.blocked += 1,
            Ordered::Undecided => self.undecided += 1,
        }
        if self.blocked + self.undecided >= MOST_BLOCKED {
            self.end(Ending::TooManyBlocked);
        }
    }

    /// Begins the next opening, or the next number of taps. Returns the work that took.
    fn begin_next(&mut self) -> usize {
        let opening = self.openings.get(self.begun).filter(|opening| opening.leans.len() <= self.taps.into());
        if let Some(Opening { leans, player }) = opening {
            let taps = self.taps - leans.len() as u8;
            self.begun += 1;
            self.mixes_begun += self.mixes.count(taps);
            return self.mixes.begin(self.problem.target.offset_from(player.pos), taps);
        }
        if self.taps == self.problem.most_taps {
            self.end(Ending::Complete);
        } else {
            self.sort_latest();
            (self.taps, self.begun) = (self.taps + 1, 0);
        }
        0
    }

    fn end(&mut self, ending: Ending) {
        self.sort_latest();
        self.ending = Some(ending);
    }

    fn sort_latest(&mut self) {
        // Sorting plain numbers shares its code with the rest of the core. The bits of a positive f32 keep its order.
        let target = self.problem.target;
        let mut latest: Vec<Option<Answer>> = self.answers.drain(self.sorted..).map(Some).collect();
        let off = |answer: &Answer| (target.tolerance - target.margin(answer.end)) as f32;
        let key = |(answer, place): (&Answer, u64)| u64::from(off(answer).to_bits()) << 32 | place;
        let mut order: Vec<u64> = latest.iter().flatten().zip(0..).map(key).collect();
        order.sort_unstable();
        self.answers.extend(order.iter().filter_map(|&key| latest[key as u32 as usize].take()));
        self.sorted = self.answers.len();
    }
}
