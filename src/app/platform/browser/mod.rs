//! A web page: a canvas, downloads and local storage. `web/page.js` is the other half.

mod jobs;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Context, IconData};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_time::SystemTime;

pub use jobs::{run_apart, spawn, wait};

use super::Arrival;
use crate::error::Error;

/// Some stages of a larger maze would hold the page up for too long.
pub const MAX_SIDE: u32 = 1025;
/// A PDF is compressed in one piece.
pub const MAX_PDF_TILES: usize = 250_000;
pub const CAN_QUIT: bool = false;

#[wasm_bindgen(module = "/web/page.js")]
extern "C" {
    /// Gives the canvas. `wake` is called whenever something arrives.
    fn start(wake: JsValue) -> JsValue;
    fn started();
    fn fail(cause: &str);
    #[wasm_bindgen(js_name = setFullscreen)]
    fn fullscreen(is_on: bool);
    #[wasm_bindgen(js_name = readClipboard)]
    fn read_clipboard();
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_address(fragment: &str);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    /// A name, and the bytes or the reason why there are none.
    #[wasm_bindgen(js_name = nextArrival)]
    fn next_arrival() -> Option<Array>;
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = readStored)]
    fn read_item(key: &str) -> Option<String>;
    /// With no text, removes it. Says whether that worked.
    #[wasm_bindgen(js_name = writeStored)]
    fn write_item(key: &str, text: Option<String>) -> bool;
    #[wasm_bindgen(js_name = storedKeys)]
    fn keys() -> Vec<String>;
    /// In milliseconds since 1970.
    #[wasm_bindgen(js_name = storedAt)]
    fn written_at(key: &str) -> f64;
}

thread_local! {
    static CONTEXT: std::cell::OnceCell<Context> = const { std::cell::OnceCell::new() };
}

/// Returns at once, and the page goes on.
pub fn run<A: eframe::App + 'static>(_: IconData, app: impl FnOnce(&Context) -> A + 'static) -> Result<(), Error> {
    crate::progress::pause_with(jobs::pause);
    let wake =
        Closure::<dyn Fn()>::new(|| CONTEXT.with(|ctx| ctx.get().into_iter().for_each(Context::request_repaint)));
    let canvas = start(wake.into_js_value()).unchecked_into();
    js_sys::futures::spawn_local(async move {
        let create: eframe::AppCreator = Box::new(|creation| {
            CONTEXT.with(|ctx| _ = ctx.set(creation.egui_ctx.clone()));
            Ok(Box::new(app(&creation.egui_ctx)))
        });
        match eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), create).await {
            Ok(()) => started(),
            Err(error) => fail(&format!("{error:?}")),
        }
    });
    Ok(())
}

/// The page sizes the canvas.
pub fn fit_to_screen(_: &Context) {}

pub fn set_fullscreen(_: &Context, is_on: bool) {
    fullscreen(is_on);
}

pub fn request_paste(_: &Context) {
    read_clipboard();
}

/// Gives the words for the user.
pub fn copy_link(_: &Context, fragment: &str) -> &'static str {
    copy_address(fragment);
    "Copied the link."
}

pub fn take_arrival(ctx: &Context) -> Option<Arrival> {
    let arrival = next_arrival()?;
    // There may be another.
    ctx.request_repaint();
    let bytes = arrival.get(1).dyn_into::<Uint8Array>().map(|bytes| bytes.to_vec());
    Some(Arrival::Bytes(
        arrival.get(0).as_string()?,
        bytes.map_err(|cause| Error::new(cause.as_string().unwrap_or_default())),
    ))
}

/// Whether it has begun to ask for a file, which will arrive later.
pub fn ask_to_open() -> bool {
    pick_file();
    true
}

/// A download needs only a name.
pub fn file_dialog(_: &Path, name: Option<&Path>) -> Option<PathBuf> {
    name.map(Path::to_owned)
}

pub fn save(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    let mut bytes = Vec::new();
    write(&mut bytes).map_err(Error::new)?;
    download(&path.to_string_lossy(), &bytes);
    Ok(())
}

/// Stored files are items of local storage, whose keys look like paths.
pub fn storage_folder() -> Option<PathBuf> {
    Some("mazerace".into())
}

pub fn read_stored(path: &Path) -> Result<Vec<u8>, Error> {
    read_item(&path.to_string_lossy()).map(String::into_bytes).ok_or_else(|| Error::new("it is no longer stored"))
}

pub fn write_stored(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let is_written = write_item(&path.to_string_lossy(), Some(String::from_utf8_lossy(bytes).into()));
    is_written.then_some(()).ok_or_else(|| Error::new("the browser's storage is full, or turned off"))
}

pub fn remove_stored(path: &Path) {
    write_item(&path.to_string_lossy(), None);
}

/// Each with when it was written.
pub fn list_stored(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let entry =
        |key: String| (PathBuf::from(&key), SystemTime::UNIX_EPOCH + Duration::from_millis(written_at(&key) as u64));
    keys().into_iter().filter(|key| Path::new(key).parent() == Some(folder)).map(entry).collect()
}
