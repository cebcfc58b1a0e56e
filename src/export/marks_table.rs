//! The marks of printed runs, as a table, CSV or JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::{Table, table::rows_csv};
use crate::error::Error;
use crate::solve::{Marking, PrintedRun, Rule, Solver};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Marked {
    pub file: String,
    pub legal: bool,
    /// `None` for a file that cannot be read.
    pub steps: Option<usize>,
    pub first_wrong_step: Option<u32>,
    pub reason: String,
    /// That reproduce a legal run.
    pub rules: Option<String>,
    /// Another solver, of which a wrong run is a legal one.
    pub legal_as: Option<String>,
    pub axes: Option<String>,
    pub counts_from: Option<i32>,
}

impl Marked {
    pub fn new(run: &PrintedRun, marking: &Marking) -> Self {
        Self {
            file: run.name.clone(),
            legal: marking.fault.is_none(),
            steps: Some(run.steps.len()),
            first_wrong_step: marking.fault.as_ref().map(|fault| fault.step),
            reason: marking.reason(),
            rules: marking.rules.clone(),
            legal_as: marking.other_solver.as_ref().map(Solver::name),
            axes: Some(Rule::Axes(marking.numbering.axes).value()),
            counts_from: Some(marking.numbering.first),
        }
    }

    pub fn unreadable(file: &str, error: &Error) -> Self {
        Self { file: Error::new(file).to_string(), reason: format!("Not read: {error}."), ..Self::default() }
    }
}

pub fn marks_table(marks: &[Marked], solver: &Solver) -> Table {
    let row = |mark: &Marked| {
        let result = if mark.legal {
            "legal"
        } else if mark.steps.is_some() {
            "wrong"
        } else {
            "unreadable"
        };
        let [steps, wrong] = [mark.steps, mark.first_wrong_step.map(|step| step as usize)]
            .map(|count| count.map_or("–".into(), |count| count.to_string()));
        vec![mark.file.clone(), result.into(), steps, wrong, mark.reason.clone()]
    };
    Table {
        caption: format!(
            "{}: {} of {} legal",
            solver.label(),
            marks.iter().filter(|mark| mark.legal).count(),
            marks.len()
        ),
        header: ["File", "Result", "Steps", "First wrong step", "Reason"].map(String::from).into(),
        rows: marks.iter().map(row).collect(),
        numbers: 2..4,
        notes: Vec::new(),
    }
}

pub fn marks_csv(out: &mut dyn Write, marks: &[Marked]) -> io::Result<()> {
    // A spreadsheet would take these for the beginning of a formula.
    let quote = |file: &str| if file.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    rows_csv(
        out,
        &Vec::from_iter(
            marks.iter().map(|mark| Marked { file: format!("{}{}", quote(&mark.file), mark.file), ..mark.clone() }),
        ),
    )
}

pub fn marks_json(out: &mut dyn Write, marks: &[Marked]) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &serde_json::json!({ "runs": marks }))?;
    writeln!(out)
}
