//! The manual's examples work.

use std::fs;

use crate::scenarios::reopened;
use crate::support::{mazerace, race};

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn the_lab_page_works_from_the_pasted_matrix_to_the_figure() {
    let (page, folder) = (include_str!("../../docs/lab.md"), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("maze.txt"), blocks(page, "python").next().unwrap()).unwrap();
    fs::write(folder.path().join("mine.txt"), blocks(page, "console").next().unwrap()).unwrap();
    let mut printed = String::new();
    for command in blocks(page, "sh").collect::<String>().lines() {
        let ran = mazerace(folder.path(), command.strip_prefix("mazerace ").unwrap());
        assert!(ran.status == Some(command.contains(" check ").into()), "{command}: {}", ran.err);
        printed += &(ran.err + &ran.out);
    }
    printed += &fs::read_to_string(folder.path().join("steps.csv")).unwrap();
    // Times differ from run to run, so the page cuts its lines short with an ellipsis.
    let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let shown: Vec<&str> = blocks(page, "text").flat_map(str::lines).collect();
    assert!(shown.len() > 10);
    for line in shown {
        assert!(
            squeezed(&printed).contains(&squeezed(line.trim_end_matches('…'))),
            "the program no longer prints: {line}\n{printed}"
        );
    }
    assert!(["maze.png", "plots.png", "rows.csv", "summary.md"].iter().all(|name| folder.path().join(name).exists()));
}

#[test]
fn the_example_scenarios_open() {
    let pages = [include_str!("../../docs/formats.md"), include_str!("../../docs/teaching.md")];
    let examples: Vec<&str> = pages.into_iter().flat_map(|page| blocks(page, "toml")).collect();
    assert_eq!(examples.len(), 2);
    assert!(examples.iter().all(|example| race(&reopened(example.as_bytes())).runs[0].outcome.path().is_some()));
}
