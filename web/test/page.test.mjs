// Drives dist/ in headless Chromium, from a folder of a plain server. MAZERACE names the command line to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync, gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const dist = fileURLToPath(new URL("../../dist", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "mazerace-"));
const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

const server = createServer((request, response) => {
  const file = join(dist, request.url.replace("/course/week-3/", "") || "index.html");
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": types[extname(file)] }).end(readFileSync(file));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const home = `http://127.0.0.1:${server.address().port}/course/week-3/`;

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
after(() => browser.close().then(() => server.close()));

const link = (toml) => `#scenario=${deflateSync(`version = 2\n${toml}`).toString("base64url")}`;
const stored = (page) => page.evaluate(() => localStorage.getItem("mazerace/last.toml") ?? "");
const storedWith = (page, words) => page.waitForFunction((words) => localStorage.getItem("mazerace/last.toml")?.includes(words), words);
const frames = (page, count = 4) => page.evaluate(async (count) => { while (count--) await new Promise(requestAnimationFrame); }, count);

// A Chromebook's screen, less the browser's own bars.
async function visit(fragment, prepare = () => {}) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 657 }, hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  page.on("request", (request) => assert.ok(request.url().replace("blob:", "").startsWith(new URL(home).origin), request.url()));
  await page.addInitScript(prepare);
  await page.goto(home + fragment);
  return page;
}

async function open(fragment, words, prepare) {
  const page = await visit(fragment, prepare);
  await storedWith(page, words);
  await frames(page, 10);
  return page;
}

// Makes a job's clock race, so that it is suspended at every pause. It goes on without waiting for a frame.
function hurry() {
  const now = performance.now.bind(performance);
  let [takeTurn, isInJob, ahead] = [null, false, 0];
  performance.now = () => now() + (isInJob ? (ahead += 200) : 0);
  Object.defineProperty(MessagePort.prototype, "onmessage", { set: (turn) => (takeTurn = turn) });
  MessagePort.prototype.postMessage = () => queueMicrotask(() => { isInJob = true; takeTurn(); isInJob = false; });
}

async function click(page, ...places) {
  for (const [x, y] of places) {
    await page.mouse.move(x, y);
    await frames(page, 2);
    await page.mouse.click(x, y);
    await frames(page);
  }
}

async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const file = join(scratch, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

// Where the window has its controls at that size.
const FILE_MENU = [26, 21];
const COPY_LINK = [90, 310];
const COPY_CSV = [90, 364];
const SAVE = [82, 595];

const run = (...words) => execFileSync(process.env.MAZERACE, ["run", ...words, "--format", "csv"], { encoding: "utf8", stdio: "pipe" });
// Without the two times.
const counts = (csv) => csv.trim().split("\n").map((row) => row.split(",").toSpliced(13, 2).join());

async function copied(page, entry) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await click(page, FILE_MENU, entry);
  return page.evaluate(() => navigator.clipboard.readText());
}

test("it is at most 5 MB gzipped", () => {
  const files = readdirSync(dist, { recursive: true }).map((name) => join(dist, name)).filter((file) => statSync(file).isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  assert.ok(bytes <= 5e6, `${bytes} bytes`);
});

test("a link opens, plays and is drawn on, and its PNG has the same counts on the command line", async () => {
  const fragment = link('seed = 745\nloops = 10\nmud = 10\nstep = 3\npanes = ["jps", "idastar", "tremaux", "astar-euclidean"]');
  const page = await open(fragment, "step = 3", hurry);
  await page.keyboard.press("Space");
  await page.waitForFunction(() => !localStorage.getItem("mazerace/last.toml").includes("step ="), null, { timeout: 90_000 });
  await page.keyboard.press("w");
  await page.mouse.move(380, 170);
  await page.mouse.down();
  await frames(page);
  await page.mouse.move(470, 200, { steps: 4 });
  await frames(page);
  await page.mouse.up();
  await storedWith(page, "[drawn.kruskal]");
  await frames(page, 20);

  const table = counts(await copied(page, COPY_CSV));
  assert.deepEqual(counts(run(await copied(page, COPY_LINK))), table);
  await page.keyboard.press("Control+e");
  await frames(page, 10);
  const png = await downloaded(page, () => click(page, SAVE));
  assert.deepEqual(counts(run(png)), table);
  assert.notDeepEqual(counts(run(fragment)), table, "the drawing counts");

  const work = await stored(page);
  await page.reload();
  await page.waitForSelector("#notice", { state: "hidden" });
  await frames(page, 10);
  assert.equal(await stored(page), work);

  await page.goto(home + fragment.slice(0, -9));
  await frames(page, 20);
  assert.equal(await stored(page), work, "a cut-off link changes nothing");
  await page.goto(`${home}#lesson=ties`);
  await storedWith(page, "Ties matter");
  assert.ok(await page.evaluate(() => Object.entries(localStorage).some(([key, text]) => key.includes("set-aside") && text.includes("[drawn.kruskal]"))));
});

test("a maze opens by picker, drop and paste", async () => {
  const page = await open("", "seed = 745", hurry);
  const mazes = ["S.#\n..G", "S#.\n..G", "S..\n#.G"];
  writeFileSync(join(scratch, "maze.txt"), mazes[0]);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Control+o")]);
  await chooser.setFiles(join(scratch, "maze.txt"));
  await storedWith(page, "..#\n...");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "maze.txt"));
    return transfer;
  }, mazes[1]);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await storedWith(page, ".#.\n...");
  await page.evaluate((text) => navigator.clipboard.writeText(text), mazes[2]);
  await page.keyboard.press("Control+v");
  await storedWith(page, "...\n#..");
});

test("a finger draws, and two zoom", async () => {
  const page = await open(link('panes = ["field:bfs"]\nsize = [40, 24]\ndensity = 0'), "field:bfs");
  const session = await page.context().newCDPSession(page);
  async function swipe(from, to) {
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      const touchPoints = from.map((x, id) => ({ x: x + share * (to[id] - x), y: 300, id }));
      await session.send("Input.dispatchTouchEvent", { type: share ? "touchMove" : "touchStart", touchPoints });
      await frames(page);
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await frames(page, 10);
  }
  async function tilesInAStroke() {
    await page.keyboard.press("w");
    await swipe([500], [800]);
    await storedWith(page, "[drawn.field]");
    const walls = (await stored(page)).split("#").length - 1;
    await page.keyboard.press("Control+z");
    await page.keyboard.press("l");
    await frames(page, 10);
    return walls;
  }
  const before = await tilesInAStroke();
  await swipe([600, 700], [450, 850]);
  const zoomed = await tilesInAStroke();
  assert.ok(zoomed > 0 && zoomed < before / 2, `${before} tiles, then ${zoomed}`);
});

test("the largest race has the desktop's counts, and the page takes turns meanwhile", async () => {
  const fragment = link('size = [1025, 1025]\nloops = 5\nseed = 3\npanes = ["wilson:bfs", "iddfs", "astar=dx*dy/400", "jps"]');
  // Counts the turns that jobs give the page.
  const page = await open(fragment, "1025", () => {
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (...values) { window.turns = (window.turns ?? 0) + 1; post.apply(this, values); };
  });
  let table = "";
  for (let tries = 0; !table && tries < 200; tries++) {
    table = await copied(page, COPY_CSV);
    await page.keyboard.press("Escape");
  }
  assert.deepEqual(counts(table), counts(run(fragment)));
  assert.ok((await page.evaluate(() => window.turns)) > 20);
});

test("it says so where WebGL is missing", async () => {
  const page = await visit("", () => { HTMLCanvasElement.prototype.getContext = () => null; });
  assert.match(await page.textContent("#notice"), /needs WebGL/);
});
