// What the program needs of the page. src/app/platform/browser is the other half.

const MAX_FILE_BYTES = 64 << 20;
const WRITTEN = "written:";

const arrivals = [];
let wake = () => {};

function arrive(name, content) {
  arrivals.push([name, content]);
  wake();
}

function arriveText(name, text) {
  arrive(name, new TextEncoder().encode(text));
}

async function arriveFile(file) {
  if (file.size > MAX_FILE_BYTES) return arrive(file.name, "the file is over the limit of 64 MiB");
  arrive(file.name, await file.arrayBuffer().then((bytes) => new Uint8Array(bytes), () => "cannot be read"));
}

// The address loses the link, so that a reload brings back the visitor's work, and not the link again.
function followLink() {
  if (!/^#(scenario|lesson)=/.test(location.hash)) return;
  arriveText("The link", location.hash);
  history.replaceState(null, "", location.pathname + location.search);
}

export function start(onArrival) {
  wake = onArrival;
  addEventListener("hashchange", followLink);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length) arriveFile(event.dataTransfer.files[0]);
  }, true);
  addEventListener("paste", (event) => {
    const { files, types } = event.clipboardData;
    if (files.length && !types.includes("text/plain")) arriveFile(files[0]);
  }, true);
  // A clicker starts the show with F5. Ctrl+R still reloads.
  addEventListener("keydown", (event) => {
    const withCommand = event.ctrlKey || event.metaKey;
    if (withCommand ? ["e", "y"].includes(event.key) : ["F1", "F5"].includes(event.key)) event.preventDefault();
  }, true);
  followLink();
  return document.querySelector("canvas");
}

export function started() {
  document.querySelector("#notice").hidden = true;
  document.querySelector("canvas").focus();
}

export function fail(cause) {
  window.showNotice(`mazerace could not start: ${cause}`);
}

export function nextArrival() {
  return arrivals.shift();
}

export function pickFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files.length && arriveFile(input.files[0]);
  input.click();
}

export async function readClipboard() {
  try {
    arriveText("The clipboard", await navigator.clipboard.readText());
  } catch {
    arrive("The clipboard", "the browser does not let the menu read it: press Ctrl+V");
  }
}

export async function copyLink(fragment) {
  const link = location.href.split("#")[0] + fragment;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // A page without HTTPS may not write to the clipboard.
    prompt("Copy this link:", link);
  }
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function setFullscreen(isOn) {
  const change = isOn ? document.documentElement.requestFullscreen?.() : document.fullscreenElement && document.exitFullscreen();
  // Presenting works in the page too.
  change?.catch(() => {});
}

// Even looking at the storage throws where the visitor has turned it off.
function withStorage(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

export function readStored(key) {
  return withStorage((storage) => storage.getItem(key) ?? undefined);
}

export function writeStored(key, text) {
  return withStorage((storage) => {
    for (const [name, value] of [[key, text], [WRITTEN + key, Date.now()]]) {
      text === undefined ? storage.removeItem(name) : storage.setItem(name, value);
    }
    return true;
  }, false);
}

export function storedKeys() {
  return withStorage(Object.keys, []);
}

export function storedAt(key) {
  return Number(readStored(WRITTEN + key) ?? 0);
}
