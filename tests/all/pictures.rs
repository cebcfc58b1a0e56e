use mazerace::grid::{Area, Pos, Size};
use mazerace::picture::{Look, Palette, Placement, Rgb};
use mazerace::scenario::{Scenario, Time};
use proptest::prelude::*;

use crate::support::*;

/// CIE lightness, after mixing the linear channels with these weights.
fn lightness(Rgb(channels): Rgb, weights: [f64; 3]) -> f64 {
    let linear = |value: f64| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
    let luminance: f64 =
        channels.into_iter().zip(weights).map(|(channel, weight)| weight * linear(f64::from(channel) / 255.0)).sum();
    if luminance > 0.008856 { 116.0 * luminance.cbrt() - 16.0 } else { 903.3 * luminance }
}

#[test]
fn all_states_stay_distinct_in_greyscale_and_with_deuteranopia() {
    // The second is the luminance of Viénot, Brettel and Mollon's simulation of a deuteranope.
    for weights in [[0.2126, 0.7152, 0.0722], [0.2700, 0.6578, 0.0722]] {
        for palette in [Palette::LIGHT, Palette::DARK, Palette::PRINT] {
            let states = [
                palette.floor,
                palette.wall,
                palette.mud,
                palette.expanded,
                palette.expanded_mud,
                palette.frontier,
                palette.path,
            ];
            let mut levels = states.map(|colour| lightness(colour, weights));
            levels.sort_by(f64::total_cmp);
            assert!(levels.windows(2).all(|pair| pair[1] - pair[0] > 6.0), "{levels:?}");
        }
    }
}

#[test]
fn zoomed_out_the_path_stays_whole_and_panning_changes_no_colour() {
    let size = Size::new(601, 601);
    let replay = replay(&with_panes(Scenario { size, ..Scenario::new(2) }, &["bfs"]));
    let picture = replay.picture(0, Time::END);
    for tile in [2.0, 0.9, 0.3, 0.05] {
        let placement = Placement::new([0.0; 2], tile, size, false);
        let raster = |area| picture.raster(&placement, area, Look::default(), &Palette::LIGHT);
        let (whole, part) = (raster(size.area()), Area::spanning(Pos::new(133, 71), Pos::new(300, 402)));
        assert!(picture.path().unwrap().tiles.iter().all(|&pos| whole.at(pos) == Palette::LIGHT.path));
        let panned = raster(part);
        assert!(part.positions().all(|pos| panned.at(pos) == whole.at(pos)));
        assert!(whole.colours.len() as f32 <= (601.0 * tile + 1.0).powi(2), "no more blocks than pixels");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_point_hits_the_tile_drawn_under_it(tile in 0.3..60_f32, thin: bool, x in 0..41_u32, y in 0..25_u32, across in 0.05..0.95_f32) {
        let placement = Placement::new([-17.0, 33.5], tile, Size::new(41, 25), thin);
        let (corner, size) = placement.bounds(Area::tile(Pos::new(x, y)));
        prop_assert_eq!(placement.nearest_tile([corner[0] + across * size[0], corner[1] + across * size[1]]), Pos::new(x, y));
    }

    #[test]
    fn a_stroke_has_no_gaps(ends in prop::array::uniform4(0..60_u32)) {
        let (from, to) = (Pos::new(ends[0], ends[1]), Pos::new(ends[2], ends[3]));
        let line = from.line_to(to);
        prop_assert_eq!((line[0], line[line.len() - 1]), (from, to));
        prop_assert!(line.windows(2).all(|pair| pair[0].x.abs_diff(pair[1].x) + pair[0].y.abs_diff(pair[1].y) == 1));
    }
}
