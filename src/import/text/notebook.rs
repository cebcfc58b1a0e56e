//! The code in a Jupyter notebook.

use serde_json::Value;

/// `None` for any other text.
pub fn code(text: &str) -> Option<String> {
    let text = Some(text).filter(|text| text.starts_with('{') && text.contains("\"cell_type\""))?;
    let notebook: Value = serde_json::from_str(text).ok()?;
    let cells = notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code");
    // A source is one string, or a list of them.
    let source = |cell: &Value| {
        let parts = cell["source"].as_array().map_or(std::slice::from_ref(&cell["source"]), Vec::as_slice);
        parts.iter().filter_map(Value::as_str).chain(["\n"]).collect::<String>()
    };
    Some(cells.map(source).collect())
}
