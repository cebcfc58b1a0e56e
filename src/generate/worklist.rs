//! A generator's stack or list. It ends the generator when that must stop, and tells the inspector what it held.

use std::cell::{Cell, RefCell};

use super::lattice::{Neighbour, Neighbours};
use super::rng::SeededRng;
use crate::budget::Budget;
use crate::event::{BuildEvent, Observer};
use crate::grid::{Area, Grid, Size, TileId};
use crate::progress::Progress;

/// An entry, as the inspector shows it.
pub enum Listed {
    Tile(TileId),
    Area(Area),
}

impl From<Area> for Listed {
    fn from(area: Area) -> Self {
        Self::Area(area)
    }
}

/// What a lattice and its containers share.
pub struct Reporter<'a, O> {
    observer: &'a O,
    budget: Budget<'a>,
    progress: &'a Progress,
    /// The tiles settled so far, and about how many will be.
    settled: Cell<usize>,
    to_settle: usize,
    /// Where worklists leave what they still hold, if that is wanted.
    listing: Option<RefCell<Vec<Listed>>>,
}

impl<'a, O: Observer<BuildEvent>> Reporter<'a, O> {
    pub fn new(observer: &'a O, size: Size, stop_after: Option<u32>, progress: &'a Progress) -> Self {
        let budget = Budget::new(stop_after.unwrap_or(u32::MAX), progress);
        Self {
            observer,
            budget,
            progress,
            settled: 0.into(),
            to_settle: size.tiles() / 2,
            listing: stop_after.map(|_| RefCell::default()),
        }
    }

    #[inline(always)]
    pub fn report(&self, event: BuildEvent) {
        match event {
            BuildEvent::Step(..) => self.budget.count_step(),
            BuildEvent::Settle(..) => self.settled.update(|count| count + 1),
            BuildEvent::Merge { .. } => {}
        }
        self.observer.on(event);
    }

    pub fn into_listing(self, grid: &Grid) -> Vec<Area> {
        let area = |listed: Listed| match listed {
            Listed::Tile(tile) => Area::tile(grid.pos(tile)),
            Listed::Area(area) => area,
        };
        self.listing.unwrap_or_default().into_inner().into_iter().map(area).collect()
    }
}

impl<O> Reporter<'_, O> {
    /// False when the generator must stop.
    #[inline(always)]
    pub fn goes_on(&self) -> bool {
        if self.budget.is_check_due() {
            std::hint::cold_path();
            self.progress.reach_within_part(self.settled.get(), self.to_settle);
        }
        self.budget.allows_more()
    }
}

/// Whatever takes an item gives `None` when the generator must stop.
pub struct Worklist<'a, T: Into<Listed>, O> {
    pub(super) items: Vec<T>,
    pub(super) reporter: &'a Reporter<'a, O>,
}

impl<T: Into<Listed> + Copy, O> Worklist<'_, T, O> {
    #[inline]
    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    #[inline]
    pub fn top(&self) -> Option<T> {
        self.items.last().copied().filter(|_| self.reporter.goes_on())
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.reporter.goes_on().then(|| self.items.pop())?
    }

    #[inline]
    pub fn take_random(&mut self, rng: &mut SeededRng) -> Option<T> {
        self.reporter.goes_on().then(|| rng.take(&mut self.items))?
    }
}

impl<O> Worklist<'_, Neighbour, O> {
    #[inline(always)]
    pub fn push_all(&mut self, neighbours: Neighbours) {
        // Adding all four and cutting back is quicker than a loop of unpredictable length.
        let length = self.items.len() + neighbours.len();
        self.items.extend(neighbours.slots);
        self.items.truncate(length);
    }
}

impl<T: Into<Listed>, O> Drop for Worklist<'_, T, O> {
    fn drop(&mut self) {
        if let Some(listing) = &self.reporter.listing {
            listing.borrow_mut().extend(std::mem::take(&mut self.items).into_iter().rev().map(T::into));
        }
    }
}
