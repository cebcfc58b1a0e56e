//! Mazes as people draw and plot them.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, imageops};
use mazerace::grid::{Maze, Moves};
use mazerace::progress::Progress;
use mazerace::solve::cheapest_path;

use super::*;

fn png(picture: &RgbImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// With walls and corridors of so many pixels.
fn drawn(rows: &[String], wall: u32, corridor: u32) -> RgbImage {
    let pitch = wall + corridor;
    let [width, height] = [rows[0].len(), rows.len()].map(|tiles| tiles as u32 / 2 * pitch + wall);
    let tile = |pixel: u32| (2 * (pixel / pitch) + u32::from(pixel % pitch >= wall)) as usize;
    RgbImage::from_fn(width, height, |x, y| Rgb([if is_wall(rows, tile(x), tile(y)) { 0 } else { 255 }; 3]))
}

/// How many walls meet the outer one.
fn joints(rows: &[String]) -> usize {
    let inner = Size::new(rows[0].len() as u32, rows.len() as u32).inner().ring();
    inner.iter().filter(|pos| is_wall(rows, pos.x as usize, pos.y as usize)).count()
}

/// Why it is refused, and the maze that the window's preview offers all the same.
fn refused(picture: &RgbImage) -> (String, Vec<String>) {
    let Ok(Opened::Maze(imported)) = import::read_bytes(&png(picture), &Given::default()) else { panic!() };
    (imported.sure_maze().unwrap_err().to_string(), rows(&imported.maze.unwrap().grid))
}

/// With paper of so many pixels between them.
fn side_by_side(left: &RgbImage, gap: u32, right: &RgbImage) -> RgbImage {
    let mut both = RgbImage::from_pixel(left.width() + gap + right.width() + 20, left.height() + 20, Rgb([255; 3]));
    imageops::replace(&mut both, left, 10, 10);
    imageops::replace(&mut both, right, (10 + left.width() + gap).into(), 10);
    both
}

/// With corridors of 16 pixels, and an outer wall of a width of its own.
fn bordered(rows: &[String], wall: u32, border: u32) -> RgbImage {
    let side = |tiles: usize| 2 * border + tiles as u32 / 2 * (16 + wall) - wall;
    let tile = |pixel: u32, tiles: usize| match pixel.checked_sub(border) {
        Some(at) => ((2 * (at / (16 + wall)) + 1 + u32::from(at % (16 + wall) >= 16)) as usize).min(tiles - 1),
        None => 0,
    };
    RgbImage::from_fn(side(rows[0].len()), side(rows.len()), |x, y| {
        Rgb([if is_wall(rows, tile(x, rows[0].len()), tile(y, rows.len())) { 0 } else { 255 }; 3])
    })
}

#[test]
fn a_solution_in_changing_colours_marks_no_ends() {
    let rows = ["#c#######", "#cbb#...#", "#.#b#.#.#", "#.#bbbb.#", "#.####m##", "#...#.mm#", "#######m#"];
    let colour = |x: u32, y: u32| match rows[y as usize / 8].as_bytes()[x as usize / 8] {
        b'#' => [0; 3],
        b'c' => [0, 255, 255],
        b'b' => [0, 0, 255],
        b'm' => [255, 0, 255],
        _ => [255; 3],
    };
    let (_, ends) = read(&png(&RgbImage::from_fn(72, 56, |x, y| Rgb(colour(x, y))))).unwrap();
    assert_eq!(ends, [Pos::new(1, 0), Pos::new(7, 6)]);
}

#[test]
fn tiles_of_a_few_pixels_fit_no_other_pitch() {
    for rows in (8..=25).map(|cells| generated(cells.into(), Generator::Kruskal, cells, cells)) {
        for (wall, corridor) in [(2, 2), (3, 3), (1, 3), (2, 3)] {
            let outcome = read(&png(&drawn(&rows, wall, corridor)));
            assert_eq!(outcome.map(|maze| maze.0).as_ref(), Ok(&rows), "{wall} and {corridor} px");
        }
        for hundredths in [120, 150, 183, 212, 235, 264, 288, 297, 344, 393] {
            let side = rows.len() as u32 * hundredths / 100;
            let resized = imageops::resize(&drawn(&rows, 1, 1), side, side, imageops::FilterType::Nearest);
            assert_eq!(read(&png(&resized)).map(|maze| maze.0).as_ref(), Ok(&rows), "{hundredths} %");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_sharp_enlargement_by_any_fraction_gives_the_maze(rows in any_rows(), hundredths in 110..400_u32) {
        let small = drawn(&rows, 1, 1);
        let [width, height] = [small.width(), small.height()].map(|side| side * hundredths / 100);
        let resized = imageops::resize(&small, width, height, imageops::FilterType::Nearest);
        prop_assert_eq!(read(&png(&resized)).map(|maze| maze.0), Ok(rows));
    }

    #[test]
    fn a_blurred_enlargement_gives_no_other_maze(rows in any_rows(), corridor in 1..4_u32, tenths in 30..120_u32) {
        let small = drawn(&rows, 1, corridor);
        let [width, height] = [small.width(), small.height()].map(|side| side * tenths / 10);
        match read(&png(&imageops::resize(&small, width, height, imageops::FilterType::Lanczos3))) {
            Ok(maze) => prop_assert_eq!(maze.0, rows),
            Err(refusal) => prop_assert!(refusal.contains("use a sharp original"), "{}", refusal),
        }
    }

    #[test]
    fn a_picture_gives_the_maze_at_any_scale(rows in any_rows(), tenths in 50..200_u32, format in prop::sample::select(&[ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp][..])) {
        let (width, height) = (rows[0].len() as u32, rows.len() as u32);
        let colours = [[40; 3], [255; 3], [0, 200, 0], [230, 0, 0]];
        let sharp = RgbImage::from_fn(8 * width, 8 * height, |x, y| Rgb(colours[kind_at(&rows, Pos::new(x / 8, y / 8))]));
        let resized = imageops::resize(&sharp, width * tenths / 10, height * tenths / 10, imageops::FilterType::Triangle);
        let mut bytes = Cursor::new(Vec::new());
        resized.write_to(&mut bytes, format).unwrap();
        match read(bytes.get_ref()) {
            // The artefacts of JPEG can hide the lattice of a small maze. They must never give another maze.
            Err(refusal) => prop_assert!(format == ImageFormat::Jpeg && width * height < 200, "{}", refusal),
            Ok(maze) => prop_assert_eq!(maze, (rows.clone(), marked_ends(&rows))),
        }
    }

    #[test]
    fn lines_on_dark_paper_or_inside_axes_give_the_maze(rows in any_rows(), pitch in 14..30_u32, is_dark: bool, margin in 9..33_u32, stretch in 1..3_u32) {
        let (width, height) = (rows[0].len() as u32 / 2 * pitch + 2, rows.len() as u32 / 2 * pitch * stretch + 2);
        let tile = |pixel: u32, pitch: u32| (2 * (pixel / pitch) + u32::from(pixel % pitch >= 2)) as usize;
        let picture = RgbImage::from_fn(width + 2 * margin, height + 2 * margin, |x, y| {
            let is_axis = !is_dark && x.min(y).min(width + 2 * margin - 1 - x).min(height + 2 * margin - 1 - y) == 2;
            let (x, y) = (x.wrapping_sub(margin), y.wrapping_sub(margin));
            let is_line = is_axis || x < width && y < height && is_wall(&rows, tile(x, pitch), tile(y, pitch * stretch));
            Rgb([if is_line == is_dark { 255 } else { 0 }; 3])
        });
        prop_assert_eq!(read(&png(&picture)).map(|maze| maze.0), Ok(rows));
    }

    #[test]
    fn lines_that_run_off_the_picture_have_its_edge_for_a_wall(rows in any_rows(), wall in 1..4_u32, corridor in 9..30_u32, is_dark: bool) {
        let whole = drawn(&rows, wall, corridor);
        // No side, the right and the bottom, or all four, where a single line that reaches the edge would be a way in.
        for lost in 0..=joints(&rows).min(2) as u32 {
            let (before, both) = (lost / 2 * wall, lost * wall);
            let mut picture = imageops::crop_imm(&whole, before, before, whole.width() - both, whole.height() - both).to_image();
            if is_dark {
                imageops::invert(&mut picture);
            }
            prop_assert_eq!(read(&png(&picture)).map(|maze| maze.0), Ok(rows.clone()), "{} lost", lost);
        }
    }

    #[test]
    fn a_drawing_that_overflows_its_canvas_keeps_no_margin(rows in any_rows(), wall in 1..4_u32, corridor in 12..30_u32, margin in 3..40_u32, is_bottom_lost: bool) {
        let whole = drawn(&rows, wall, corridor);
        let (width, height) = (whole.width() - wall, whole.height() - wall * u32::from(is_bottom_lost));
        let mut canvas = RgbImage::from_pixel(margin + width, margin + height, Rgb([255; 3]));
        imageops::replace(&mut canvas, &whole, margin.into(), margin.into());
        prop_assert_eq!(read(&png(&canvas)).map(|maze| maze.0), Ok(rows));
    }

    #[test]
    fn thin_corridors_between_wide_walls_are_no_lines(mut rows in any_rows(), wall in 6..20_u32, corridor in 1..4_u32, is_wall_white: bool, gaps in 1..3_usize) {
        for (x, y) in [(1, 0), (rows[0].len() - 2, rows.len() - 1)].into_iter().take(gaps) {
            rows[y].replace_range(x..=x, ".");
        }
        let mut picture = drawn(&rows, wall, corridor);
        if is_wall_white {
            imageops::invert(&mut picture);
        }
        match read(&png(&picture)) {
            Err(doubt) => prop_assert!(is_wall_white && gaps == 1 && doubt.contains("may be the wall"), "{}", doubt),
            Ok(maze) => prop_assert_eq!(maze.0, rows),
        }
    }

    #[test]
    fn pale_grid_lines_give_a_field_its_tiles(walls in prop::collection::vec(prop::bool::weighted(0.05), 140), shade in 160..236_u8, line in 1..6_u32, pitch in 15..30_u32, margin in 0..2_u32) {
        let is_wall = |x: u32, y: u32| (walls[(y * 14 + x) as usize] || [x, y] == [5, 4]) && x + y > 0 && x + y < 22;
        // With paper around it, a field has its last lines too.
        let (width, height) = (14 * pitch + margin * line, 10 * pitch + margin * line);
        let picture = RgbImage::from_fn(width + 2 * margin * pitch, height + 2 * margin * pitch, |x, y| {
            let (x, y) = (x.wrapping_sub(margin * pitch), y.wrapping_sub(margin * pitch));
            Rgb([match (x, y) {
                _ if x >= width || y >= height => 255,
                _ if x % pitch < line || y % pitch < line => shade,
                _ => if is_wall(x / pitch, y / pitch) { 0 } else { 255 },
            }; 3])
        });
        let row = |y: u32| (0..14).map(|x| if is_wall(x, y) { '#' } else { '.' }).collect::<String>();
        prop_assert_eq!(read(&png(&picture)).map(|maze| maze.0), Ok((0..10).map(row).collect()));
    }

    #[test]
    fn a_letter_in_a_tile_is_found_and_the_preview_has_the_maze(rows in any_rows(), side in 20..40_u32) {
        let mut picture = drawn(&rows, side, side);
        let stroke = RgbImage::new(side / 2, 3);
        for y in [side / 4, side / 2] {
            imageops::replace(&mut picture, &stroke, (3 * side + side / 4).into(), (side + y).into());
        }
        let (refusal, preview) = refused(&picture);
        prop_assert!(refusal.contains("at 1 of them, first in column 4, row 2"), "{}", refusal);
        prop_assert_eq!(preview, rows);
    }

    #[test]
    fn two_mazes_side_by_side_are_refused_and_the_preview_has_the_first(rows in any_rows(), side in 4..20_u32, gap in 1..4_u32) {
        let maze = drawn(&rows, side, side);
        let (refusal, preview) = refused(&side_by_side(&maze, gap * side, &imageops::rotate180(&maze)));
        prop_assert!(refusal.contains("two mazes"), "{}", refusal);
        prop_assert_eq!(preview, rows);
    }

    #[test]
    fn a_colour_bar_is_left_out(rows in any_rows(), side in 16..30_u32) {
        let maze = drawn(&rows, side, side);
        let shade = |x: u32, y: u32| if x.is_multiple_of(11) { 0 } else { (255 * y / maze.height()) as u8 };
        let bar = RgbImage::from_fn(12, maze.height(), |x, y| Rgb([shade(x, y); 3]));
        prop_assert_eq!(read(&png(&side_by_side(&maze, side, &bar))).map(|maze| maze.0), Ok(rows));
    }

    #[test]
    fn white_walls_on_white_paper_keep_their_outer_wall(rows in any_rows(), side in 5..20_u32) {
        let (width, height) = (rows[0].len() as u32, rows.len() as u32);
        let plot = RgbImage::from_fn(width * side + 33, height * side + 33, |x, y| {
            let (x, y) = (x.wrapping_sub(20) / side, y.wrapping_sub(20) / side);
            Rgb([if x >= width || y >= height || is_wall(&rows, x as usize, y as usize) { 255 } else { 0 }; 3])
        });
        // Where only two walls meet the outer one, the corridors look like a black maze with two gaps.
        match read(&png(&plot)) {
            Err(doubt) => prop_assert!(joints(&rows) <= 2 && doubt.contains("--legend white=wall"), "{}", doubt),
            Ok(maze) => prop_assert_eq!(maze.0, rows),
        }
    }

    #[test]
    fn obstacles_on_bare_paper_are_refused_for_that(walls in prop::collection::vec(prop::bool::weighted(0.3), 96), side in 15..40_u32) {
        let plot = RgbImage::from_fn(12 * side + 20, 8 * side + 20, |x, y| {
            let (x, y) = (x.wrapping_sub(10) / side, y.wrapping_sub(10) / side);
            Rgb([if x < 12 && y < 8 && walls[(y * 12 + x) as usize] { 0 } else { 255 }; 3])
        });
        let refusal = read(&png(&plot)).unwrap_err();
        prop_assert!(refusal.starts_with("no wall or frame shows"), "{}", refusal);
    }

    #[test]
    fn a_plot_gives_the_tiles_inside_its_frame(walls in prop::collection::vec(prop::bool::weighted(0.3), 96), side in 15..40_u32, has_grid: bool, has_ticks: bool) {
        const MARGIN: u32 = 30;
        let (width, height) = (12 * side, 8 * side);
        let is_wall = |x: u32, y: u32| (walls[(y * 12 + x) as usize] || x == y + 2) && x + y > 0 && x + y < 18;
        let plot = RgbImage::from_fn(width + 2 * MARGIN, height + 2 * MARGIN, |x, y| {
            let (x, y) = (x.wrapping_sub(MARGIN), y.wrapping_sub(MARGIN));
            let is_dark = if x > width || y > height {
                has_ticks && x < width && x % side == side / 2 && (height..height + 5).contains(&y)
            } else {
                x % width == 0 || y % height == 0 || has_grid && (x % side == 0 || y % side == 0) || is_wall(x / side, y / side)
            };
            Rgb([if is_dark { 0 } else { 255 }; 3])
        });
        let row = |y: u32| (0..12).map(|x| if is_wall(x, y) { '#' } else { '.' }).collect::<String>();
        prop_assert_eq!(read(&png(&plot)).map(|maze| maze.0), Ok((0..8).map(row).collect()));
    }

    #[test]
    fn thin_walls_that_stop_short_of_their_corners_leave_no_gaps(rows in any_rows(), pitch in 8..20_u32) {
        let tile = |pixel: u32| (2 * (pixel / pitch) + u32::from(!pixel.is_multiple_of(pitch))) as usize;
        let picture = RgbImage::from_fn(rows[0].len() as u32 / 2 * pitch + 1, rows.len() as u32 / 2 * pitch + 1, |x, y| {
            let (x, y) = (tile(x), tile(y));
            let is_bare_post = x % 2 + y % 2 == 0 && !is_wall(&rows, x + 1, y) && !is_wall(&rows, x, y + 1);
            Rgb([if is_wall(&rows, x, y) && !is_bare_post { 0 } else { 255 }; 3])
        });
        prop_assert_eq!(read(&png(&picture)).map(|maze| maze.0), Ok(rows));
    }

    #[test]
    fn dots_and_grid_lines_in_the_middles_of_a_plots_tiles_keep_the_maze(rows in any_rows(), half in 15..25_u32, has_grid: bool) {
        let (width, height) = (rows[0].len() as u32 * 2 * half, rows.len() as u32 * 2 * half);
        let plot = RgbImage::from_fn(width + 50, height + 50, |x, y| {
            let (x, y) = (x.wrapping_sub(25), y.wrapping_sub(25));
            let off_centre = [x, y].map(|at| (at % (2 * half)).abs_diff(half));
            let kind = if x < width && y < height { kind_at(&rows, Pos::new(x / (2 * half), y / (2 * half))) } else { 4 };
            Rgb(match kind {
                2 | 3 if off_centre[0].max(off_centre[1]) < 4 => [[0, 200, 0], [230, 0, 0]][kind - 2],
                0..4 if has_grid && off_centre.contains(&0) => [176; 3],
                0 => [0; 3],
                _ => [255; 3],
            })
        });
        prop_assert_eq!(read(&png(&plot)), Ok((rows.clone(), marked_ends(&rows))));
    }

    #[test]
    fn a_plot_in_four_colours_keeps_its_outer_wall_and_its_ends(rows in any_rows(), side in 15..40_u32) {
        let (width, height) = (rows[0].len() as u32 * side, rows.len() as u32 * side);
        let plot = RgbImage::from_fn(width + 51, height + 51, |x, y| {
            let (x, y) = (x.wrapping_sub(25), y.wrapping_sub(25));
            Rgb(match (x, y) {
                _ if x > width || y > height => [255; 3],
                _ if x % width == 0 || y % height == 0 => [0; 3],
                _ => [[49, 104, 142], [68, 1, 84], [53, 183, 121], [253, 231, 36]][kind_at(&rows, Pos::new(x / side, y / side))],
            })
        });
        prop_assert_eq!(read(&png(&plot)), Ok((rows.clone(), marked_ends(&rows))));
    }

    #[test]
    fn the_outer_wall_may_have_any_width(rows in any_rows(), wall in prop::sample::select(&[2, 16][..]), border in 6..28_u32) {
        prop_assert_eq!(read(&png(&bordered(&rows, wall, border))).map(|maze| maze.0), Ok(rows));
    }

    #[test]
    fn an_outer_wall_that_is_most_of_the_picture_gives_no_other_maze(rows in any_rows(), border in 22..56_u32) {
        match read(&png(&bordered(&rows, 2, border))) {
            Err(doubt) => prop_assert!(doubt.contains("may be the wall"), "{}", doubt),
            Ok(maze) => prop_assert_eq!(maze.0, rows),
        }
    }

    #[test]
    fn cs50s_colours_have_a_red_start_and_three_floors(rows in any_rows()) {
        let floors = [[237, 240, 252], [220, 235, 113], [212, 97, 85]];
        let picture = RgbImage::from_fn(50 * rows[0].len() as u32, 50 * rows.len() as u32, |x, y| {
            let colours = [[40; 3], floors[(x / 100 + y / 150) as usize % 3], [255, 0, 0], [0, 171, 28]];
            let is_inside = [x, y].iter().all(|at| (2..49).contains(&(at % 50)));
            Rgb(if is_inside { colours[kind_at(&rows, Pos::new(x / 50, y / 50))] } else { [0; 3] })
        });
        prop_assert_eq!(read(&png(&picture)), Ok((rows.clone(), marked_ends(&rows))));
    }
}

#[test]
fn a_plot_in_two_colours_on_white_paper_gives_its_maze_or_asks_for_the_wall() {
    let plot = |rows: &[&str], has_solution: bool| {
        let plot = RgbImage::from_fn(240, 200, |x, y| {
            let (x, y) = (x.wrapping_sub(30), y.wrapping_sub(30));
            Rgb(match (x, y) {
                (181.., _) | (_, 141..) => [255; 3],
                (0 | 180, _) | (_, 0 | 140) => [0; 3],
                _ if rows[y as usize / 20].as_bytes()[x as usize / 20] == b'#' => [253, 231, 36],
                (29 | 30, ..70) if has_solution => [255, 0, 0],
                _ => [68, 1, 84],
            })
        });
        read(&png(&plot)).map(|maze| maze.0)
    };
    let walled = ["#.#######", "#.#.....#", "#.#.###.#", "#...#.#.#", "#####.#.#", "#.......#", "#######.#"];
    assert_eq!(plot(&walled, false).unwrap(), walled);
    assert_eq!(plot(&walled, true).unwrap(), walled);
    let field = ["..#......", "....#..#.", ".#.......", "...#.##..", "#......#.", "..#.#....", ".....#..."];
    let doubt = plot(&field, false).unwrap_err();
    assert!(doubt.contains("--legend yellow=wall") && doubt.contains("--legend purple=wall"), "{doubt}");
}

#[test]
fn a_picture_with_no_lattice_is_refused_but_its_preview_keeps_thin_walls_whole() {
    let is_on_ring = |x: u32, y: u32| (f64::from(x) - 450.0).hypot(f64::from(y) - 450.0) as u32 == 400;
    let picture = RgbImage::from_fn(900, 900, |x, y| Rgb([if is_on_ring(x, y) { 0 } else { 255 }; 3]));
    let Ok(Opened::Maze(imported)) = import::read_bytes(&png(&picture), &Given::default()) else { panic!() };
    assert!(imported.sure_maze().unwrap_err().to_string().contains("no square grid"));
    let grid = imported.maze.unwrap().grid.clone();
    assert_eq!(grid.size(), Size::new(300, 300));
    let way =
        |to: Pos| cheapest_path(&Maze::new(grid.clone(), [Pos::new(150, 150), to], Moves::Four), &Progress::default());
    assert!(way(Pos::new(150, 20)).is_some() && way(Pos::new(0, 0)).is_none());
}

#[test]
fn of_two_coloured_marks_the_start_is_green_or_else_in_doubt() {
    let ends = |upper: [u8; 3], lower: [u8; 3]| {
        let picture = RgbImage::from_fn(5, 5, |x, y| match (x, y) {
            (1, 1) => Rgb(upper),
            (3, 3) => Rgb(lower),
            (0 | 4, _) | (_, 0 | 4) | (2, 2) => Rgb([0; 3]),
            _ => Rgb([255; 3]),
        });
        read(&png(&picture)).map(|maze| maze.1)
    };
    let (red, green, blue, top, bottom) = ([230, 0, 0], [0, 200, 0], [0, 0, 230], Pos::new(1, 1), Pos::new(3, 3));
    assert_eq!(ends(red, green), Ok([bottom, top]));
    assert_eq!(ends(green, blue), Ok([top, bottom]));
    for doubt in [ends(red, blue), ends(blue, red)].map(Result::unwrap_err) {
        assert!(doubt.contains("--legend red=start") && doubt.contains("--legend blue=start"), "{doubt}");
    }
}

#[test]
fn black_beside_two_strong_colours_is_not_called_red() {
    let picture = RgbImage::from_fn(120, 120, |x, y| match (x / 10, y / 10) {
        (3, 3) => Rgb([0; 3]),
        (x, y) => Rgb([[250, 220, 40], [40, 120, 250]][usize::from((x + 2 * y) % 3 == 0)]),
    });
    let Ok(Opened::Maze(imported)) = import::read_bytes(&png(&picture), &Given::default()) else { panic!() };
    assert_eq!(imported.table.symbols[2].name, "black");
}

#[test]
fn grid_lines_may_be_fainter_along_one_axis() {
    let rows = [".....", "####.", ".....", ".####", ".....", "####.", "....."];
    let picture = RgbImage::from_fn(150, 210, |x, y| {
        let is_line = |at: u32| (at + 1) % 30 < 2;
        Rgb(match rows[y as usize / 30].as_bytes()[x as usize / 30] {
            b'#' => [128; 3],
            _ if is_line(x) => [186; 3],
            _ if is_line(y) => [200; 3],
            _ => [255; 3],
        })
    });
    assert_eq!(read(&png(&picture)).unwrap().0, rows);
}

#[test]
fn a_maze_of_single_pixels_is_not_taken_for_one_of_larger_tiles() {
    // Cells that no passage reaches make every third pixel look like a tile.
    let row = |y: u32| {
        (0..21).map(|x| if x % 2 == 1 && y % 2 == 1 || y == 1 && (1..20).contains(&x) { '.' } else { '#' }).collect()
    };
    let rows: Vec<String> = (0..21).map(row).collect();
    let picture =
        RgbImage::from_fn(21, 21, |x, y| Rgb([if is_wall(&rows, x as usize, y as usize) { 0 } else { 255 }; 3]));
    let Ok(Opened::Maze(imported)) = import::read_bytes(&png(&picture), &Given::default()) else { panic!() };
    assert_eq!(imported.table.size, Size::new(21, 21));
}

#[test]
fn two_rooms_or_blocks_in_a_field_are_no_two_mazes() {
    for inside in ["#", "."] {
        let room = |y: usize| if y % 6 == 1 { "#".repeat(7) } else { format!("#{}#", inside.repeat(5)) };
        let row = |y: usize| if y.is_multiple_of(8) { ".".repeat(17) } else { format!(".{0}.{0}.", room(y)) };
        let rows = Vec::from_iter((0..9).map(row).chain([".".repeat(17), "#.#..#.##.#.#..#.".into()]));
        assert_eq!(read(&png(&drawn(&rows, 6, 6))).map(|maze| maze.0), Ok(rows));
    }
}

#[test]
fn a_sparse_field_keeps_its_tiles() {
    let lone = ["...#...", ".......", ".......", ".......", "......."];
    let few = ["........#.#", "...#...#...", "......#....", ".#.........", ".....#.#..#", "..#...#.#.."];
    let boxed = [".........", "..#####..", "..#...#..", "..##.##..", ".........", ".........", "........."];
    let cut = [".........", "#########", ".........", ".........", ".........", "........."];
    for (rows, side) in [
        (&lone[..], 5),
        (&boxed[..], 4),
        (&cut[..], 3),
        (&few[..], 2),
        (&["......", ".#....", ".#....", "....#."][..], 2),
    ] {
        let shade =
            |x: u32, y: u32| if rows[(y / side) as usize].as_bytes()[(x / side) as usize] == b'#' { 0 } else { 255 };
        let picture =
            RgbImage::from_fn(rows[0].len() as u32 * side, rows.len() as u32 * side, |x, y| Rgb([shade(x, y); 3]));
        assert_eq!(read(&png(&picture)).unwrap().0, rows);
    }
}

#[test]
fn grid_lines_give_the_tiles_of_a_field_with_few_walls() {
    let is_wall = |x: u32, y: u32| x == 9 && (4..20).contains(&y) || x == 22 && y > 10;
    let rows =
        Vec::from_iter((0..30).map(|y| String::from_iter((0..30).map(|x| if is_wall(x, y) { '#' } else { '.' }))));
    // Pixels of line and of tile, and the colours of lines and walls.
    for (line, tile, lines, walls) in [(1, 15, [128; 3], [0; 3]), (5, 20, [0; 3], [0; 3]), (5, 20, [0; 3], [0, 0, 160])]
    {
        let (pitch, side) = (line + tile, 30 * (line + tile) + if line == 1 { 0 } else { line });
        let picture = RgbImage::from_fn(side, side, |x, y| match is_wall(x / pitch, y / pitch) {
            _ if x % pitch < line || y % pitch < line => Rgb(lines),
            true => Rgb(walls),
            false => Rgb([255; 3]),
        });
        let given = Given {
            legend: Vec::from_iter((walls != [0; 3]).then(|| "blue=wall".parse().unwrap())),
            ..Given::default()
        };
        let Ok(Opened::Maze(imported)) = import::read_bytes(&png(&picture), &given) else { panic!() };
        assert_eq!(imported.sure_maze().map(|maze| super::rows(&maze.grid)).unwrap(), rows, "{line} px, {walls:?}");
    }
}

#[test]
fn wide_grid_lines_with_no_last_one_lose_no_row() {
    let is_wall = |x: u32, y: u32| (x + 3 * y) % 7 == 4;
    let rows =
        Vec::from_iter((0..10).map(|y| String::from_iter((0..12).map(|x| if is_wall(x, y) { '#' } else { '.' }))));
    for pitch in [18, 20, 22, 25, 27] {
        let is_dark = |x: u32, y: u32| x % pitch < 5 || y % pitch < 5 || is_wall(x / pitch, y / pitch);
        let picture = RgbImage::from_fn(12 * pitch, 10 * pitch, |x, y| Rgb([if is_dark(x, y) { 0 } else { 255 }; 3]));
        assert_eq!(read(&png(&picture)).map(|maze| maze.0).as_ref(), Ok(&rows), "{pitch} px");
    }
}

#[test]
fn thick_walls_that_all_run_right_across_are_no_grid_lines() {
    let rows = ["#.#####", "#.....#", "#######", "#.....#", "#####.#"].map(String::from);
    assert_eq!(read(&png(&drawn(&rows, 3, 6))).unwrap().0, rows);
}

#[test]
fn a_side_that_no_wall_meets_is_lost_like_the_others() {
    let rows = [
        "###########",
        "#.........#",
        "#.###.#####",
        "#.#...#...#",
        "#.#.###.#.#",
        "#.#.....#.#",
        "#.#######.#",
        "#...#...#.#",
        "###########",
    ]
    .map(String::from);
    let whole = drawn(&rows, 2, 20);
    let picture = imageops::crop_imm(&whole, 2, 2, whole.width() - 4, whole.height() - 4).to_image();
    assert_eq!(read(&png(&picture)).unwrap().0, rows);
}

#[test]
fn corridors_that_all_but_go_round_are_no_white_walls() {
    let rows = "######### #.......# #.#####.# #.#.....# #.#.###.# #.#.#.#.# #.###.#.# #.....#.# #########";
    let rows = Vec::from_iter(rows.split(' ').map(String::from));
    for picture in [bordered(&rows, 2, 24), drawn(&rows, 12, 12)] {
        assert_eq!(read(&png(&picture)).map(|maze| maze.0).as_ref(), Ok(&rows));
    }
}

#[test]
fn thin_walls_on_squared_paper_are_no_grid_lines() {
    let rows = generated(3, Generator::Kruskal, 8, 8);
    let rows = Vec::from_iter(rows.iter().enumerate().map(|(y, row)| {
        // Few enough walls that every line is mostly grey.
        let is_kept = |x: usize| x.is_multiple_of(16) || y.is_multiple_of(16) || x.max(y) <= 4;
        String::from_iter(row.chars().enumerate().map(|(x, tile)| if is_kept(x) { tile } else { '.' }))
    }));
    let mut picture = drawn(&rows, 1, 19);
    for (x, y, pixel) in picture.enumerate_pixels_mut().filter(|(.., pixel)| pixel.0 == [255; 3]) {
        pixel.0 = match (x % 20, y % 20) {
            (0, _) | (_, 0) => [220; 3],
            _ if y / 20 == 5 && x / 20 < 3 => [[0, 200, 0], [255, 255, 0], [230, 0, 0]][x as usize / 20],
            _ => [255; 3],
        };
    }
    let Ok(Opened::Maze(imported)) = import::read_bytes(&png(&picture), &Given::default()) else { panic!() };
    assert_eq!(imported.table.size, Size::new(17, 17));
}

#[test]
fn a_small_maze_with_one_wall_at_its_edge_may_be_a_white_one_with_one_gap() {
    let rows = [".......", ".#####.", ".#.....", ".#.####", ".#...#.", ".#####.", "......."].map(String::from);
    assert!(read(&png(&drawn(&rows, 6, 6))).unwrap_err().contains("--legend black=wall"));
}

#[test]
fn two_obstacles_make_no_lattice_of_their_own() {
    let rows = ".......... .......... .#####.... .......... .......... ......#... ......#... ......#... ......#... ......#... ......#...";
    let rows = Vec::from_iter(rows.split(' ').map(String::from));
    let picture =
        RgbImage::from_fn(
            40,
            44,
            |x, y| Rgb([if is_wall(&rows, x as usize / 4, y as usize / 4) { 0 } else { 255 }; 3]),
        );
    assert_eq!(read(&png(&picture)).unwrap().0, rows);
}
