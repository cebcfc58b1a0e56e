use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::scenarios::reopened;
use crate::support::mazerace;

/// With a lopsided matrix that has no outer wall, and one that has no path.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("wide.txt"), "0 1 0 0 0 1 0\n0 1 0 1 0 1 0\n0 0 0 1 0 0 0\n").unwrap();
    fs::write(folder.path().join("shut.txt"), "01\n10\n").unwrap();
    folder
}

#[test]
fn json_has_the_documented_fields() {
    let ran = mazerace(
        folder().path(),
        "run wide.txt --seed 18446744073709551615 --pane bfs --pane astar=2*dx --goal 2,2 --format json",
    );
    let mut result = ran.json();
    assert_eq!([&result["seed"], &result["seed_text"]], [&json!(u64::MAX), &json!("18446744073709551615")]);
    assert!(result["panes"][0]["solve_ms"].take().is_f64());
    let expected = json!({
        "pane": "A", "generator": "file", "solver": "bfs", "width": 7, "height": 3, "start": [0, 0], "goal": [2, 2],
        "found": true, "stopped": false, "rules": "", "steps": 5, "generated": 5, "peak_frontier": 1, "memory": 5, "path_length": 4, "cost": 4.0,
        "optimal_cost": 4.0, "path": [[0, 0], [0, 1], [0, 2], [1, 2], [2, 2]], "generate_ms": 0.0, "solve_ms": null
    });
    assert_eq!(result["panes"][0], expected);
    assert_eq!(
        result["panes"][1]["heuristic"],
        json!({"admissible": false, "consistent": false, "counterexample": [0, 2]})
    );
    assert_eq!(result["panes"][1]["reopened"], 0);
    assert_eq!(ran.err, "Read as a digit matrix: 7×3 tiles, wall is 1, start (0, 0), goal (2, 2).\n");
}

#[test]
fn no_path_is_a_result_in_every_format() {
    let folder = folder();
    let run = |format| mazerace(folder.path(), &format!("run shut.txt --moves 8 --seed 4 --format {format}"));
    let pane = &run("json").json()["panes"][2];
    assert_eq!([&pane["solver"], &pane["found"], &pane["path"]], [&json!("astar-octile"), &json!(false), &json!([])]);
    assert!(["path_length", "cost", "optimal_cost"].iter().all(|key| pane[key].is_null()));
    assert!(run("table").out.starts_with("2×2 tiles") && run("table").out.matches("no path").count() == 4);
    assert!(run("markdown").out.contains("| A | file | dfs | 1 | 1 | 1 | 1 | – | – |"));
    assert!(run("csv").out.lines().nth(1).unwrap().starts_with("4,A,file,dfs,2,2,false,1,1,1,,,,"));
}

#[test]
fn files_come_back_as_they_went_out() {
    let folder = folder();
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    assert!(!mazerace(folder.path(), "run wide.txt --out copy.txt").err.contains("leaves out"));
    assert_eq!(read("copy.txt"), read("wide.txt"));

    let first = mazerace(
        folder.path(),
        "run --size 20x10 --mud 30 --random-ends --step 12 --title Hi --out a.png --out a.toml --out copy.txt --format json",
    );
    assert!(
        first.err.contains("20×10 is rounded up to 21×11") && first.err.contains("leaves out the mud"),
        "{}",
        first.err
    );
    assert_eq!(reopened(&read("a.png")), reopened(&read("a.toml")));
    let again = mazerace(folder.path(), "run a.png --out b.png --format json");
    assert_eq!(again.json()["panes"][3]["path"], first.json()["panes"][3]["path"]);
    assert!(read("b.png") == read("a.png"));
    assert_eq!(
        mazerace(folder.path(), "run a.toml --moves 8 --format json").json()["panes"][2]["solver"],
        "astar-octile"
    );
}

#[test]
fn the_trace_has_a_row_for_each_step() {
    let folder = folder();
    fs::write(folder.path().join("mud.toml"), "version = 1\n[maze]\nrows = '''\nS~\n.G\n'''").unwrap();
    assert!(mazerace(folder.path(), "run mud.toml --pane bfs --pane astar-euclidean --trace steps.csv").is_ok);
    let expected = "pane,step,x,y,g,h,f,frontier\nA,1,0,0,0,,,2\nA,2,1,0,5,,,2\nA,3,0,1,1,,,1\nA,4,1,1,6,,,0\n\
                    B,1,0,0,0,1.414,1.414,2\nB,2,0,1,1,1,2,2\nB,3,1,1,2,0,2,1\n";
    assert_eq!(fs::read_to_string(folder.path().join("steps.csv")).unwrap(), expected);
}

#[test]
fn a_sweeps_row_equals_run_on_that_seed() {
    let (folder, options) =
        (folder(), "--loops 15 --mud 10 --size 15 --pane prim:greedy --pane dfs:astar --format csv");
    let untimed = |arguments: String| {
        let rows = mazerace(folder.path(), &arguments).out;
        rows.lines().skip(1).map(|row| row.split(',').take(13).collect::<Vec<_>>().join(",")).collect::<Vec<_>>()
    };
    let sweep = untimed(format!("sweep --seeds 3..7 {options}"));
    assert_eq!((sweep.len(), &sweep[8..]), (10, &untimed(format!("run --seed 7 {options}"))[..]));
    let rows = mazerace(folder.path(), "sweep --seeds 1..2 --size 9 --size 11 --start 2,2 --format json").json();
    assert_eq!((rows.as_array().unwrap().len(), &rows[15]["width"]), (16, &json!(11)));
    assert_eq!(rows[15]["seed_text"], "2");
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let folder = folder();
    let cases = [
        ("run missing.txt", "missing.txt: cannot be read"),
        ("run --size 3", "5 to 4,097"),
        ("run --size 4099", "5 to 4,097"),
        ("run --size 9 --size 11", "only sweep"),
        ("run --loops -1", "0 to 100"),
        ("run --moves 6", "4 or 8"),
        ("run --pane bsf", "\"bsf\" is not a solver"),
        ("run --pane growing-tree:bfs", "\"growing-tree\" is not a generator"),
        ("run --pane bfs --pane bfs --pane bfs --pane bfs --pane bfs", "one to four"),
        ("run --pane astar=dx-5", "negative at tile"),
        ("run --start 2,2", "--start 2,2 is a wall"),
        ("run --goal 41,1", "--goal 41,1 is outside"),
        ("run wide.txt --start 1,0 --goal 1,1", "--legend 0=wall"),
        ("run --lesson nope", "not a lesson"),
        ("run --out x.jpg", ".png"),
        ("run --out nowhere/x.png", "cannot write nowhere/x.png"),
        ("run --size 4001 --tile-px 50", "over the limit of 16,384"),
        ("run --pane bfs --only C", "no pane C"),
        ("run --style worksheet --out x.gif", "nothing to animate"),
        ("run wide.txt --trace ./wide.txt", "would destroy the input"),
        ("run wide.txt --out wide.txt", "would destroy the input"),
        ("run --trace ./left.png", "are the same file"),
        ("run --out - --trace -", "are the same file"),
        ("run --out first.png --out new.png/", "names a folder"),
        ("sweep --start 9999,9999", "9999,9999 is outside the 41×25 maze"),
        ("sweep --size 9 --size 41 --goal 39,39", "outside the 9×9 maze"),
        ("sweep --seeds 9..1", "comes before"),
        ("sweep --pane astar=30-dx", "negative at tile"),
    ];
    for (arguments, cause) in cases {
        let ran = mazerace(folder.path(), &format!("{arguments} --out left.png"));
        assert!(!ran.is_ok && ran.out.is_empty() && ran.err.contains(cause), "{arguments}: {}", ran.err);
        assert_eq!(
            (ran.err.matches("error:").count(), folder.path().read_dir().unwrap().count()),
            (1, 2),
            "{arguments}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_window_points_to_run() {
    let ran = mazerace(folder().path(), "");
    assert!(!ran.is_ok && ran.err.contains("there is no display") && ran.err.contains("mazerace run"));
}

#[test]
fn list_help_and_version_answer() {
    let folder = folder();
    let list = mazerace(folder.path(), "list").out;
    let names: Vec<&str> = list.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert!(["division", "astar-octile", "greedy", "no-path"].iter().all(|name| names.contains(name)));
    assert!(mazerace(folder.path(), "--help").out.contains("Examples:"));
    assert_eq!(mazerace(folder.path(), "--version").out.trim(), concat!("mazerace ", env!("CARGO_PKG_VERSION")));
    assert!(mazerace(folder.path(), "run --moves 8").err.contains("random"));
}

#[test]
fn a_seed_shows_only_where_it_matters_so_one_command_writes_one_figure() {
    let folder = folder();
    let [first, second] = ["a.png", "b.png"].map(|name| {
        assert!(!mazerace(folder.path(), &format!("run wide.txt --out {name}")).out.contains("Seed"));
        fs::read(folder.path().join(name)).unwrap()
    });
    assert!(first == second);
    assert!(mazerace(folder.path(), "run wide.txt --mud 20").out.starts_with("Seed "));
}

#[test]
fn only_a_scenario_may_be_saved_over_itself() {
    let folder = folder();
    let run = |arguments: &str| mazerace(folder.path(), arguments).is_ok;
    assert!(
        run("run --lesson mud --out s.png --out s.toml")
            && run("run s.png --out s.png")
            && run("run s.toml --out s.toml")
    );
    fs::copy(folder.path().join("wide.txt"), folder.path().join("m.csv")).unwrap();
    fs::hard_link(folder.path().join("m.csv"), folder.path().join("twin.csv")).unwrap();
    for arguments in
        ["sweep s.png --out s.png", "sweep m.csv --out twin.csv", "run s.png --style worksheet --out s.png"]
    {
        assert!(mazerace(folder.path(), arguments).err.contains("would destroy the input"), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn streams_are_written_to_directly_and_an_interrupt_leaves_nothing() {
    let folder = folder();
    let shell = |script: &str| {
        let mut shell = std::process::Command::new("bash");
        let output = shell.current_dir(&folder).args(["-c", script, env!("CARGO_BIN_EXE_mazerace")]).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let trace = "pane,step,x,y,g,h,f,frontier\nA,1,0,0,0,,,0\n";
    for target in ["/dev/stdout >> log", "- >> log", "log >> log", "/dev/fd/3 3>> log >&2", ">(cat >> log) >&2; wait"] {
        let script = format!("echo old > log; $0 run shut.txt --pane bfs --trace {target}; cat log");
        assert_eq!(shell(&script), format!("old\n{trace}"), "{target}");
    }
    assert_eq!(shell("$0 run nofile 2>/dev/full; echo $?"), "1\n");
    let interrupted = "env --default-signal $0 run --duration 120 --out slow.gif & until [ -s .mazerace* ]; do sleep 0.01; done; \
                       kill -INT $!; wait $!; echo $?; ls -A";
    assert_eq!(shell(interrupted), "130\nlog\nshut.txt\nwide.txt\n");
}
