// Plays shared pages in real Chromium, and replays their run codes on the native engine.
//
// PACMAZE names the program, and CHROMIUM the browser, unless that is `chromium` on the path. With
// SCREENSHOTS set to a folder, pictures of the page are saved there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PROGRAM = resolve(ROOT, process.env.PACMAZE ?? "target/debug/pacmaze");
const FOLDER = mkdtempSync(join(tmpdir(), "pacmaze-"));
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
/** @type {Record<string, string>} */
const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", ".": "Space" };
/** @type {Record<string, string>} */
const LETTERS = { U: "w", D: "s", L: "a", R: "d", ".": "." };
/** @type {Record<string, number[]>} */
const SWIPES = { U: [0, -60], D: [0, 60], L: [-60, 0], R: [60, 0] };

/** @type {import("playwright-core").Browser} */
let browser;

before(async () => {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
  const found = onPath.find((path) => statSync(path, { throwIfNoEntry: false }));
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? found });
});

after(async () => {
  await browser.close();
  rmSync(FOLDER, { recursive: true });
});

/** @param {string[]} words */
function pacmaze(...words) {
  return execFileSync(PROGRAM, words, { cwd: ROOT, encoding: "utf8", stdio: "pipe" });
}

/** @param {string[]} words */
function json(...words) {
  return JSON.parse(pacmaze(...words, "--format", "json"));
}

/**
 * Shares some maps, and opens the page. The test fails if the page makes a request or has an error.
 * @param {import("node:test").TestContext} context
 * @param {string[]} words
 * @param {import("playwright-core").BrowserContextOptions} device
 */
async function open(context, words, device) {
  const file = join(mkdtempSync(join(FOLDER, "page-")), "game.html");
  pacmaze("share", ...words, "-o", file);
  const page = await browser.newPage(device);
  /** @type {string[]} */
  const problems = [];
  const address = pathToFileURL(file).href;
  page.on("request", (request) => request.url() === address || problems.push(request.url()));
  page.on("pageerror", (error) => problems.push(String(error)));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(address);
  await page.locator("#start").waitFor();
  return page;
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function screenshot(page, name) {
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }
}

/** @param {string} moves Such as "3L2U". */
function spelledOut(moves) {
  return moves.replace(/(\d+)(\D)/g, (_, count, letter) => letter.repeat(Number(count)));
}

/** @param {Page} page */
async function runCode(page) {
  await page.locator("#end-panel").waitFor({ timeout: 90_000 });
  return (await page.locator("#run-code").textContent()) ?? "";
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function figure(page, name) {
  const text = await page.locator(`#figures div:has(dt:text-is("${name}")) dd`).textContent();
  return Number(text?.replaceAll(",", ""));
}

/**
 * @param {Page} page
 * @param {string} letter
 */
async function swipe(page, letter) {
  const session = await page.context().newCDPSession(page);
  const [across, down] = SWIPES[letter];
  const at = (/** @type {number} */ share) => [{ x: 180 + across * share, y: 330 + down * share }];
  // They are sent together, since a finger that rests would repeat its direction.
  await Promise.all([
    session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) }),
    session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(1) }),
    session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  ]);
  await session.detach();
}

test("the solver's keys win a set of puzzles, with an undo on the way", async (context) => {
  const page = await open(context, ["maps/puzzles"], DESKTOP);
  await screenshot(page, "desktop-puzzle-title");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowUp");
  assert.equal(await figure(page, "Turn"), 1);
  await page.keyboard.press("u");
  let steps = 0;
  for (const [index, { moves }] of json("solve", "maps/puzzles").entries()) {
    await screenshot(page, `desktop-puzzle-${index + 1}`);
    for (const letter of spelledOut(moves)) {
      await page.keyboard.press((index % 2 ? LETTERS : ARROWS)[letter]);
      steps += 1;
    }
  }
  const code = await runCode(page);
  await screenshot(page, "desktop-puzzle-won");
  assert.equal(await page.locator("#outcome").textContent(), "You win!");
  const end = json("play", "maps/puzzles", "--run", code);
  assert.deepEqual([end.status, end.step], ["won", steps]);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.locator("#copy").click();
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), code);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("a game in real time replays to the same end, and leaves a best score", async (context) => {
  const words = ["maps/classic/level1.txt", "--lives", "2", "--level", "5"];
  const page = await open(context, words, DESKTOP);
  await screenshot(page, "desktop-title");
  await page.keyboard.press("Enter");
  await screenshot(page, "desktop-ready");
  for (const letter of "LU") {
    const score = await figure(page, "Score");
    await page.keyboard.press(ARROWS[letter]);
    while ((await figure(page, "Score")) < score + 30 && (await page.isHidden("#end-panel")));
  }
  await screenshot(page, "desktop-playing");
  const code = await runCode(page);
  await screenshot(page, "desktop-lost");

  const [end, score] = [json("play", ...words, "--run", code), await figure(page, "Score")];
  assert.deepEqual([end.status, end.score], ["lost", score]);
  assert.ok(score > 0);
  assert.deepEqual(await page.evaluate(() => Object.values(localStorage)), [String(score)]);
  const report = json("playtest", ...words, "--runs", code.replace(/.{40}/g, "$&\n"));
  assert.deepEqual([report.games, report.deaths_per_game], [1, 2]);
});

test("swipes win a puzzle on a phone", async (context) => {
  const map = "maps/puzzles/1-hook.txt";
  const page = await open(context, [map], PHONE);
  await screenshot(page, "phone-puzzle-title");
  await page.touchscreen.tap(180, 100);
  await page.locator("#undo").waitFor();
  const { moves, steps } = json("solve", map);
  for (const letter of spelledOut(moves)) {
    if (letter === ".") await page.locator("#wait").tap();
    else await swipe(page, letter);
  }
  const end = json("play", map, "--run", await runCode(page));
  await screenshot(page, "phone-puzzle-won");
  assert.deepEqual([end.status, end.step], ["won", steps]);
});

test("the arcade maze fits a phone, and a hidden tab pauses it", async (context) => {
  const words = ["maps/extended.txt", "--rules", "classic"];
  const page = await open(context, words, PHONE);
  await screenshot(page, "phone-title");
  await page.locator("#start").tap();
  await swipe(page, "R");
  while ((await figure(page, "Score")) < 50);
  await screenshot(page, "phone-playing");
  for (const id of ["#board", "#pause", "#figures"]) {
    const box = await page.locator(id).boundingBox();
    assert.ok(box && box.x >= 0 && box.x + box.width <= 375 && box.y + box.height <= 667, id);
  }

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.locator("#pause-panel").waitFor();
  await screenshot(page, "phone-paused");
  const score = await figure(page, "Score");
  await page.locator("#end").tap();
  const end = json("play", ...words, "--run", await runCode(page));
  assert.deepEqual([end.status, end.score, end.pacman.facing], ["playing", score, "right"]);
});

test("every button fits a narrow phone, and the maze fills one on its side", async (context) => {
  const page = await open(context, [], PHONE);
  await page.locator("#start").tap();
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await screenshot(page, `phone-${width}`);
    for (const id of ["#lives", "#wait", "#undo", "#pause"]) {
      const box = await page.locator(id).boundingBox();
      assert.ok(box && box.x >= 0 && box.x + box.width <= width, `${id} at ${width}`);
      assert.ok(box.y + box.height <= height, `${id} at ${width}`);
    }
  }
  const board = await page.locator("#board").boundingBox();
  assert.ok(board && board.height > 360 && board.width > 500);
});

test("names stay text", async (context) => {
  const name = `<img src=x onerror=alert(1)> "'&amp; @engine@ <!--`;
  const map = join(FOLDER, `${name}.txt`);
  writeFileSync(map, "WWWWWWW\nWP...GW\nWWWWWWW\n");
  const page = await open(context, [map], DESKTOP);
  assert.equal(await page.locator("#title").textContent(), name);
  assert.equal(await page.title(), name);
  assert.equal(await page.locator("img").count(), 0);
});
