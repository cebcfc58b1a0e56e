//! A loop-erased walk at any step, replayed from the nearest keyframe.

use super::build_log::unpack;
use crate::event::BuildAction;
use crate::grid::TileId;

/// Replaying so many steps takes under a millisecond.
const KEYFRAME_SPACING: usize = 1 << 17;

#[derive(Debug, Default)]
pub struct Walks(Vec<Vec<u32>>);

impl Walks {
    pub fn new(actions: &[u32]) -> Self {
        let mut keyframes = vec![Vec::new()];
        for stretch in actions.chunks_exact(KEYFRAME_SPACING) {
            keyframes.push(replay(keyframes[keyframes.len() - 1].clone(), stretch));
        }
        Self(keyframes)
    }

    /// Its cells after these actions, which the others were made from or began with.
    pub fn after(&self, actions: &[u32]) -> Vec<TileId> {
        let keyframe = actions.len() / KEYFRAME_SPACING;
        let walk = replay(self.0[keyframe].clone(), &actions[keyframe * KEYFRAME_SPACING..]);
        walk.into_iter().map(|cell| cell as TileId).collect()
    }
}

fn replay(mut walk: Vec<u32>, actions: &[u32]) -> Vec<u32> {
    for (action, cell) in actions.iter().copied().map(unpack) {
        match action {
            BuildAction::Erase => while walk.pop_if(|last| *last != cell as u32).is_some() {},
            BuildAction::Carve => walk.clear(),
            _ => walk.push(cell as u32),
        }
    }
    walk
}
