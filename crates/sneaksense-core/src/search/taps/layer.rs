//! The stored half of the meet in the middle: every mix of one number of short taps, filed by where it ends.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

/// The most pairs of taps that a layer can count.
pub(super) const MOST_STORED_PAIRS: usize = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub shift: [f64; 2],
    pub counts: [i8; MOST_STORED_PAIRS],
}

/// Entries in a grid of about as many cells, row after row.
pub(super) struct Layer {
    axes: [Axis; 2],
    /// Where each cell's entries begin, and where the last cell's end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Axis {
    least: f64,
    most: f64,
    cells: usize,
    cells_per_block: f64,
}

impl Axis {
    fn cell(&self, at: f64) -> usize {
        (((at - self.least) * self.cells_per_block) as usize).min(self.cells - 1)
    }

    fn cells_within(&self, middle: f64, window: f64) -> Option<RangeInclusive<usize>> {
        let (low, high) = (middle - window, middle + window);
        (high >= self.least && low <= self.most).then(|| self.cell(low)..=self.cell(high))
    }
}

impl Layer {
    pub fn new(unfiled: &[Entry]) -> Self {
        let bounds = [0, 1].map(|axis| {
            let along = unfiled.iter().map(|entry| entry.shift[axis]);
            along.fold((f64::MAX, f64::MIN), |(least, most), at| (least.min(at), most.max(at)))
        });
        let spread = bounds.map(|(least, most)| most - least > 1e-9);
        let side = if spread == [true, true] { unfiled.len().isqrt() } else { unfiled.len() };
        let axes = [0, 1].map(|axis| {
            let (least, most) = bounds[axis];
            let (cells, width) = if spread[axis] { (side, most - least) } else { (1, 1.0) };
            Axis { least, most, cells, cells_per_block: cells as f64 / width }
        });

        let cell = |entry: &Entry| axes[1].cell(entry.shift[1]) * axes[0].cells + axes[0].cell(entry.shift[0]);
        let mut starts = vec![0_u32; axes[0].cells * axes[1].cells + 1];
        unfiled.iter().for_each(|entry| starts[cell(entry)] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut entries = vec![Entry::default(); unfiled.len()];
        for entry in unfiled {
            let start = &mut starts[cell(entry)];
            *start -= 1;
            entries[*start as usize] = *entry;
        }
        Self { axes, starts, entries }
    }

    /// Visits the entries that may lie within `window` of `goal` on both axes.
    pub fn near(&self, goal: [f64; 2], window: f64, mut visit: impl FnMut(&Entry)) {
        let Some(columns) = self.axes[0].cells_within(goal[0], window) else { return };
        let Some(rows) = self.axes[1].cells_within(goal[1], window) else { return };
        for row in rows {
            let start = |column| self.starts[row * self.axes[0].cells + column] as usize;
            self.entries[start(*columns.start())..start(*columns.end() + 1)].iter().for_each(&mut visit);
        }
    }
}
