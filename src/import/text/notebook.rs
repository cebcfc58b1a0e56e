//! The code in a Jupyter notebook.

use serde_json::Value;

use crate::error::Error;

pub fn recognises(text: &str) -> bool {
    text.starts_with('{') && text.contains("\"cell_type\"") && text.contains("\"source\"")
}

pub fn code(text: &str) -> Result<String, Error> {
    let notebook: Value =
        serde_json::from_str(text).map_err(|error| Error::new(format!("the notebook is damaged: {error}")))?;
    let cells = notebook["cells"].as_array().into_iter().flatten().filter(|cell| cell["cell_type"] == "code");
    // A source is one string, or a list of them.
    let source = |cell: &Value| {
        let parts = cell["source"].as_array().map_or(std::slice::from_ref(&cell["source"]), Vec::as_slice);
        parts.iter().filter_map(Value::as_str).chain(["\n"]).collect::<String>()
    };
    Ok(cells.map(source).collect())
}
