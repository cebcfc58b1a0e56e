//! Figures are decoded or parsed, and checked for what they show.

use mazerace::export::{Animation, Figure, Kind, Span, Style};
use mazerace::grid::{Moves, Pos, Size, Tile};
use mazerace::picture::{Labels, Look, Palette, Replay, Rgb};
use mazerace::progress::Progress;
use mazerace::scenario::{Scenario, Time};
use resvg::{tiny_skia, usvg};

use crate::support::*;
use crate::{scenarios::reopened, textbook};

#[derive(PartialEq)]
struct Image {
    width: usize,
    pixels: Vec<Rgb>,
}

impl Image {
    fn new(width: usize, rgba: &[u8]) -> Self {
        Self { width, pixels: rgba.chunks(4).map(|pixel| Rgb([pixel[0], pixel[1], pixel[2]])).collect() }
    }

    fn of_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut rgba).unwrap().width;
        Self::new(width as usize, &rgba)
    }

    /// Without its text.
    fn of_svg(svg: &str) -> Self {
        let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).unwrap();
        let mut pixmap = tiny_skia::Pixmap::new(tree.size().width() as u32, tree.size().height() as u32).unwrap();
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
        Self::new(pixmap.width() as usize, pixmap.data())
    }

    fn at(&self, [x, y]: [usize; 2]) -> Rgb {
        self.pixels[y * self.width + x]
    }

    fn count(&self, colour: Rgb) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }
}

fn svg(replay: &Replay, figure: &Figure) -> String {
    String::from_utf8(exported(replay, Kind::Svg, figure)).unwrap()
}

pub fn texts(svg: &str) -> Vec<String> {
    let document = usvg::roxmltree::Document::parse(svg).unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .map(|node| node.text().unwrap_or_default().to_owned())
        .collect()
}

/// The top-left corner of each maze.
fn origins(svg: &str) -> Vec<[usize; 2]> {
    let origin = |rest: &str| [0, 1].map(|axis| rest.split([' ', ')']).nth(axis).unwrap().parse().unwrap());
    svg.split("translate(").skip(1).map(origin).collect()
}

#[test]
fn png_and_svg_show_every_tile_as_the_textbook_has_it() {
    let scenario = with_panes(
        Scenario { size: Size::new(15, 9), mud: 25.0, loops: 20.0, ..Scenario::new(4) },
        &["bfs", "random:dijkstra"],
    );
    let (replay, palette) = (replay(&scenario), Palette::LIGHT);
    let figure = Figure { time: Time::Solve(20), tile_px: Some(30), ..Figure::default() };
    let svg = svg(&replay, &figure);
    for image in [Image::of_png(&exported(&replay, Kind::Png, &figure)), Image::of_svg(&svg)] {
        for (pane, [left, top]) in origins(&svg).into_iter().enumerate() {
            let maze = &replay.race.maze_of(pane).maze;
            let real = &textbook::search(&scenario.solver(pane), maze)[20];
            for pos in scenario.size.area().positions().filter(|pos| !maze.ends().contains(pos)) {
                let expected = match (maze.grid.at(pos), real.expanded.contains(&pos)) {
                    _ if real.frontier.contains(&pos) => palette.frontier,
                    (Tile::MUD, true) => palette.expanded_mud,
                    (_, true) => palette.expanded,
                    (Tile::MUD, false) => palette.mud,
                    (Tile::WALL, false) => palette.wall,
                    (_, false) => palette.floor,
                };
                assert_eq!(
                    image.at([left + 30 * pos.x as usize + 7, top + 30 * pos.y as usize + 7]),
                    expected,
                    "pane {pane} at {pos:?}"
                );
            }
        }
    }
}

#[test]
fn a_figure_names_the_algorithms_and_gives_counters_seed_and_legend() {
    let replay = replay(&Scenario::showcase());
    let all = svg(&replay, &Figure::default());
    let words = texts(&all).join("|");
    for expected in [
        "32 % longer|A|Kruskal · Depth-first search|Steps|240|Memory|240|Path length|100|Stack|101",
        "A* Euclidean",
        "Wall|Expanded|Frontier or stack",
        "Seed 745 · 41×25 tiles · loops 10 %",
    ] {
        assert!(words.contains(expected), "{expected} is not in {words}");
    }
    assert!(all.len() < 30_000, "runs of tiles are merged");
    let one = texts(&svg(&replay, &Figure { only: Some(1), time: Time::Solve(9), ..Figure::default() })).join("|");
    assert!(
        one.contains("B|Kruskal · Breadth-first search|Steps|9|Memory|10|Path length|…")
            && !one.contains("Depth")
            && one.ends_with("step 9"),
        "{one}"
    );
}

#[test]
fn a_lopsided_maze_is_drawn_the_right_way_up_with_its_path() {
    let maze = corner_to_corner(grid(&[".#...#.", ".#.#.#.", "...#..."]), Moves::Four);
    let replay = replay(&scenario_of(&maze, &["bfs"]));
    let figure = Figure { tile_px: Some(60), ..Figure::default() };
    let (image, [left, top]) =
        (Image::of_png(&exported(&replay, Kind::Png, &figure)), origins(&svg(&replay, &figure))[0]);
    let symbol = |x: usize, y: usize| match image.at([left + 60 * x + 30, top + 60 * y + 30]) {
        colour if colour == Palette::LIGHT.wall => '#',
        colour if colour == Palette::LIGHT.path => '*',
        _ => '.',
    };
    assert_eq!([0, 1, 2].map(|y| (0..7).map(|x| symbol(x, y)).collect::<String>()), [".#***#.", "*#*#*#.", "***#**."]);
}

#[test]
fn a_title_stays_text_in_any_script() {
    let replay = replay(&Scenario::showcase());
    let titled = |title: &str| Figure { title: title.into(), tile_px: Some(10), ..Figure::default() };
    assert!(texts(&svg(&replay, &titled("</text><b> & 迷宫\u{1}"))).contains(&"</text><b> & 迷宫 ".to_owned()));
    let long = "A long title that goes on and on. ".repeat(5);
    assert!(texts(&svg(&replay, &titled(&long))).concat().starts_with(&long));

    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_system_fonts();
    if fonts.faces().any(|face| face.post_script_name.contains("CJK")) {
        // Missing glyphs would all be the same box.
        let [maze, search] = ["迷宫", "搜索"].map(|title| Image::of_png(&exported(&replay, Kind::Png, &titled(title))));
        assert!(maze != search);
    }
}

#[test]
fn print_is_grey_and_a_worksheet_gives_nothing_away() {
    let replay = replay(&Scenario { notes: "The answer is 76.".into(), ..Scenario::showcase() });
    let style = |style| Figure {
        style,
        contents: true,
        look: Look { labels: Labels::Order, ..Look::default() },
        ..Figure::default()
    };
    let print = Image::of_png(&exported(&replay, Kind::Png, &style(Style::Print)));
    assert!(print.pixels.iter().all(|Rgb([red, green, blue])| red == green && green == blue));

    let sheet = svg(&replay, &style(Style::Worksheet));
    let words = texts(&sheet).concat();
    assert!(words.starts_with("WallStartGoalRules: neighbours N E S W · ties to the newest"), "{words}");
    assert!(words.ends_with("top leftSeed 745 · 41×25 tiles · loops 10 % · 4-way moves"), "{words}");
    let others = crate::support::replay(&with_panes(Scenario::showcase(), &["greedy"; 4]));
    let marks = |svg: &str| ["<polyline", "<circle", "<rect"].map(|tag| svg.matches(tag).count());
    assert_eq!(marks(&sheet), marks(&svg(&others, &style(Style::Worksheet))), "nothing depends on the search");
    let carried = reopened(&exported(&replay, Kind::Png, &style(Style::Worksheet)));
    assert_eq!(carried, Scenario { time: Time::Solve(0), ..Scenario::showcase() });
    assert!(texts(&svg(&replay, &Figure { coordinates: true, ..style(Style::Worksheet) })).contains(&"40".to_owned()));
}

#[test]
fn thin_walls_are_lines_in_the_same_places() {
    let replay = replay(&with_panes(Scenario { size: Size::new(11, 11), ..Scenario::new(1) }, &["bfs"]));
    let figure = Figure {
        style: Style::Worksheet,
        tile_px: Some(32),
        look: Look { thin_walls: true, ..Look::default() },
        ..Figure::default()
    };
    let (svg, maze) = (svg(&replay, &figure), &replay.race.mazes[0].maze);
    let [left, top] = origins(&svg)[0];
    for image in [Image::of_png(&exported(&replay, Kind::Png, &figure)), Image::of_svg(&svg)] {
        let is_dark = |pos: Pos, dx: usize| {
            image.at([left + 32 * pos.x as usize + dx, top + 32 * pos.y as usize + 16]) == Palette::PRINT.ink
        };
        for pos in Size::new(11, 11).area().positions().filter(|pos| !maze.ends().contains(pos)) {
            assert_eq!(is_dark(pos, 16), maze.grid.at(pos) == Tile::WALL);
            assert!(pos.x % 2 == 1 || pos.y % 2 == 0 || !is_dark(pos, 8), "an upright wall is 8 of the 32 pixels wide");
        }
    }
}

#[test]
fn a_figure_can_show_the_inspectors_numbers() {
    let replay = replay(&scenario_of(&corner_to_corner(grid(&[".~", ".."]), Moves::Four), &["astar"]));
    let look = Look { labels: Labels::Costs, ..Look::default() };
    let words =
        texts(&svg(&replay, &Figure { look, contents: true, time: Time::Solve(1), ..Figure::default() })).join("|");
    assert!(words.starts_with("0|2|2|5|1|6|1|1|2|"), "{words}");
    assert!(words.contains("Priority queue, next first|g|h|f|(0, 1)|1|1|2|(1, 0)|5|1|6"), "{words}");
}

/// Each frame as it shows, with its delay.
fn frames(bytes: &[u8]) -> Vec<(Image, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(bytes).unwrap();
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut shown = vec![0; 4 * width * height];
    let show = |frame: gif::Frame| {
        shown
            .chunks_mut(4)
            .zip(frame.buffer.chunks(4))
            .filter(|(_, new)| new[3] > 0)
            .for_each(|(old, new)| old.copy_from_slice(new));
        (Image::new(width, &shown), frame.delay)
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

#[test]
fn a_gif_plays_for_its_duration_and_holds_the_finished_race() {
    let (replay, palette) = (replay(&with_panes(Scenario::showcase(), &["dfs:bfs"])), Palette::LIGHT);
    let figure = |span| Figure { animation: Animation { span, seconds: 1.5 }, tile_px: Some(11), ..Figure::default() };
    let solving = frames(&exported(&replay, Kind::Gif, &figure(Span::Solving)));
    let ((last, hold), playing) = solving.split_last().unwrap();
    assert_eq!((playing.iter().map(|frame| frame.1).sum::<u16>(), *hold), (150, 300));
    assert!(
        playing
            .windows(2)
            .all(|pair| pair[0].0.count(palette.expanded) < pair[1].0.count(palette.expanded) && pair[0].1 >= 2)
    );
    let counters = |image: &Image| image.pixels[image.pixels.len() - 85 * image.width..].to_vec();
    assert!(counters(&playing[3].0) != counters(&playing[4].0), "the counters are live");

    let still = Image::of_png(&exported(&replay, Kind::Png, &figure(Span::Solving)));
    let flat = [palette.wall, palette.expanded, palette.frontier, palette.path];
    assert!(still.pixels.iter().zip(&last.pixels).all(|(exact, shown)| !flat.contains(exact) || exact == shown));

    let [generation, both] =
        [Span::Generation, Span::Both].map(|span| frames(&exported(&replay, Kind::Gif, &figure(span))));
    assert!(
        generation[0].0.count(palette.wall) > 1020 * 121
            && generation.iter().all(|frame| frame.0.count(palette.expanded) < 300)
    );
    assert!(both[0].0.count(palette.wall) > 1020 * 121 && both.last().unwrap().0.count(palette.expanded) > 10_000);
}

#[test]
fn the_default_gif_stays_under_two_megabytes() {
    assert!(exported(&replay(&Scenario::new(1)), Kind::Gif, &Figure::default()).len() < 2_000_000);
}

#[test]
fn a_shrunken_preview_has_no_stripes() {
    let scenario = with_panes(Scenario { size: mazerace::grid::Size::new(601, 601), ..Scenario::new(2) }, &["bfs"]);
    let figure = Figure { style: Style::Worksheet, tile_px: Some(1), ..Figure::default() };
    let sheet = figure.sheet(&replay(&scenario), Kind::Png, &Progress::default()).unwrap();
    for scale in [0.19, 0.48, 0.9] {
        let pixels = sheet.pixels(scale, &Progress::default()).unwrap();
        let [columns, rows] = [pixels.width, pixels.height].map(|side| side as usize / 4..3 * side as usize / 4);
        let red = |x: usize, y: usize| usize::from(pixels.rgba[4 * (y * pixels.width as usize + x)]);
        let means: Vec<usize> =
            rows.map(|y| columns.clone().map(|x| red(x, y)).sum::<usize>() / columns.len()).collect();
        assert!(means.iter().max().unwrap() - means.iter().min().unwrap() < 40, "at {scale}: {means:?}");
    }
}

#[test]
fn the_longest_title_stays_inside_the_margins() {
    let replay = replay(&with_panes(Scenario::showcase(), &["bfs"]));
    for word in ["W", "M@ ", "ЩЖ", "i", "0", "a WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"] {
        let figure = Figure { title: word.chars().cycle().take(200).collect(), ..Figure::default() };
        let image = Image::of_png(&exported(&replay, Kind::Png, &figure));
        let margin = image.pixels.chunks(image.width).flat_map(|row| &row[image.width - 30..]);
        assert!(margin.into_iter().all(|&pixel| pixel == Palette::LIGHT.paper), "{word}");
    }
}

/// The limits are those of Pillow and of libxml2.
#[test]
fn figures_of_large_mazes_come_in_pieces_that_other_programs_accept() {
    let large = with_panes(Scenario { size: Size::new(1025, 1025), ..Scenario::new(1) }, &["dfs:dfs"]);
    let scenario = scenario_of(&race(&large).mazes[0].maze, &["dfs"]);
    let (replay, figure) = (replay(&scenario), Figure { tile_px: Some(4), ..Figure::default() });
    assert!(svg(&replay, &figure).split('"').all(|attribute| attribute.len() < 200_000));

    let png = exported(&replay, Kind::Png, &Figure::default());
    let reader = png::Decoder::new(std::io::Cursor::new(&png)).read_info().unwrap();
    assert!(reader.info().utf8_text.iter().all(|chunk| chunk.get_text().unwrap().len() < 1 << 20));
    assert!(reopened(&png) == scenario);
}

#[test]
fn a_png_shows_its_progress_and_stops_when_cancelled_midway() {
    /// Cancels when the first pixels arrive.
    struct Impatient<'a>(&'a Progress, usize);
    impl std::io::Write for Impatient<'_> {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.1 += bytes.len();
            if self.1 > 20_000 {
                self.0.cancel();
            }
            Ok(bytes.len())
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let (replay, progress) = (replay(&Scenario { size: Size::new(801, 801), ..Scenario::new(1) }), Progress::default());
    let out = &mut Impatient(&progress, 0);
    assert!(mazerace::export::write_race(out, Kind::Png, &replay, &Figure::default(), &progress).is_err());
    assert!((0.5..0.95).contains(&progress.fraction()), "{}", progress.fraction());
}
