// Play: every game by pointing, and all that goes with a game in progress.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { cell, click, drag, flag, go, hasCell, push, saved, says } from "../board.js";
import { serve } from "../hosts.js";
import { assertAccessible, folder, json, newPage, PHONE, press, program } from "../support.js";
import { IS_SITE, visit } from "../workbench.js";

const PEOPLE = "first=human&second=human";
const CHESS = `#/play?game=chess&${PEOPLE}`;
const stored = (name) => readFileSync(new URL(`../../stored/${name}`, import.meta.url), "utf8");
const turns = (page) => page.locator(".turns button").allInnerTexts();

test("every game on the first screen is played by clicking what is lit", async () => {
  const page = await visit();
  const names = json("list").games.map(({ name }) => name);
  const hasStart = (name) => spawnSync(program, ["perft", "0", "--game", name]).status === 0;
  for (const name of names.filter(hasStart)) {
    await page.locator(`.tiles a[href$="game=${name}"]`).click();
    await page.getByRole("button", { name: "Start" }).waitFor();
    for (const menu of await page.locator("select:visible:has([value=human])").all()) {
      await menu.selectOption("human");
    }
    await push(page, "Start");
    await page.locator("[data-cell].open, .move-buttons button").first().click();
    if (await page.locator(".chosen").count()) await page.locator(".target").first().click();
    await page.locator(".turns button").waitFor();
    assert.equal((await turns(page)).length, 1, name);
    await go(page, "#/");
  }
});

test("a user's own game is played with no change to the page", { skip: IS_SITE }, async (t) => {
  const server = await serve(join(dirname(program), "examples", "hexapawn"));
  t.after(server.close);
  const page = await newPage({});
  await page.goto(`${server.address}#/play?game=hexapawn&${PEOPLE}`);
  await drag(page, "b1", "b2");
  await says(page, "Black to move");
  await click(page, "a3", "b2");
  await hasCell(page, "b2, Black pawn");
});

test("a move is made by clicks, by a drag, by typing and by the keyboard", async () => {
  const page = await visit(CHESS);
  await click(page, "f2");
  assert.equal(await page.locator(".target").count(), 2);
  await click(page, "f3");
  await says(page, "Black to move");
  await drag(page, "e7", "e5");
  await says(page, "White to move");
  await page.getByLabel("Type a move").fill("g4");
  await press(page, "Enter");
  await says(page, "Black to move");
  await cell(page, "a1").focus();
  for (const [key, times] of [
    ["ArrowUp", 7],
    ["ArrowRight", 3],
    ["Enter", 1],
    ["End", 1],
  ]) {
    await press(page, key, times);
  }
  await press(page, "ArrowDown", 4);
  await press(page, " ");
  await says(page, "Black wins by checkmate");
  assert.deepEqual(await turns(page), ["f3", "e5", "g4", "Qh4#"]);
  await assertAccessible(page);
});

test("an illegal move is explained, and changes nothing", async () => {
  const page = await visit(`${CHESS}&moves=e4 e5 Bc4 Nc6 Qh5`);
  await drag(page, "f7", "f6");
  await says(page, "the pawn on f7 is pinned to its king");
  // As a text, `e4` could have been read as a move.
  await click(page, "e4");
  await says(page, "that is White's pawn, and Black is to move");
  await page.getByLabel("Type a move").fill("<img src=x>");
  await press(page, "Enter");
  await page.getByRole("alert").getByText("<img src=x>").waitFor();
  assert.equal((await turns(page)).length, 5);

  await go(page, `#/play?game=connect4&${PEOPLE}&moves=444444`);
  await click(page, "d3");
  await says(page, "full");
  await click(page, "a6");
  await hasCell(page, "column 1, row 1, X disc");
});

test("a jump is made hop by hop, and a pass with a button", async () => {
  const page = await visit(`#/play?game=checkers&${PEOPLE}&position=B:W6,7,14,15,23:B2`);
  const square = (number) => page.getByRole("gridcell", { name: new RegExp(`^${number},`) });
  await square(2).dragTo(square(9), { steps: 3 });
  await square(9).dragTo(square(18), { steps: 3 });
  await square(27).click();
  await says(page, "Black plays 2x9x18x27");

  await go(page, `#/play?game=othello&${PEOPLE}&moves=f5 f6 d3 g5 h5 h4 f7 h6`);
  await push(page, "pass");
  await says(page, "White to move");
});

test("a finished game of chess is reviewed, until it is changed", async () => {
  const page = await visit(`${CHESS}&moves=e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7`);
  await push(page, "Review");
  const review = page.getByRole("region", { name: "Review" });
  await review.getByText(/accuracy .* 1 blunder/).waitFor();
  assert.equal((await turns(page))[5], "Nf6??");

  await review.locator(".chances").click({ position: { x: 2, y: 20 } });
  await hasCell(page, "e2, White pawn");
  while (!(await review.innerText()).includes("It allows 4.Qxf7#.")) {
    const before = page.url();
    await push(page, "Next fault");
    await page.waitForURL((url) => url.href !== before);
  }
  await hasCell(page, "f6, Black knight");
  await assertAccessible(page);
  assert.match(await saved(page, "Save the review"), /Nf6\s\$4\s\{Blunder/);

  await push(page, "Undo");
  await review.waitFor({ state: "hidden" });
  assert.equal((await turns(page))[5], "Nf6");
});

test("on a phone a piece is dragged by a finger, and the page does not scroll", async () => {
  const page = await visit(CHESS, { viewport: { width: 360, height: 500 }, hasTouch: true });
  const device = await page.context().newCDPSession(page);
  const touch = async (type, id) => {
    const { x, y, width, height } = id ? await cell(page, id).boundingBox() : {};
    const touchPoints = id ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", "e2");
  for (const id of ["e3", "e4"]) await touch("touchMove", id);
  await touch("touchEnd");
  await hasCell(page, "e4, White pawn");
  await says(page, "Black to move");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("on a phone a pawn is promoted by touch, and what it took is shown", async () => {
  const position = "r3k3/1P6/8/8/8/8/7P/4K3 w - - 0 1";
  const options = { viewport: PHONE, hasTouch: true, colorScheme: "dark" };
  const page = await visit(`${CHESS}&position=${position}`, options);
  await cell(page, "b7").tap();
  await cell(page, "a8").tap();
  await page.getByRole("button", { name: "White knight" }).tap();
  await hasCell(page, "a8, White knight");
  await page.locator(".near .tray").getByRole("img", { name: "Black rook" }).waitFor();
  await assertAccessible(page);
});

test("the computer replies, a hint has its reason, and a reload keeps what can be redone", async () => {
  const page = await visit("#/play?game=tictactoe&first=human&second=alphabeta&moves=a1 b2");
  await click(page, "a2");
  await says(page, "O plays a3");
  await push(page, "Hint");
  await says(page, "Try c1");
  await says(page, "It blocks");
  await push(page, "Undo");
  await hasCell(page, "a2, empty");
  await page.reload();
  await push(page, "Redo");
  await hasCell(page, "a3, O");
  assert.equal(flag(page, "moves"), "a1 b2 a2 a3");
});

test("two computers play a game out, and can be paused", async () => {
  const page = await visit("#/play?game=tictactoe&first=alphabeta&second=alphabeta&moves=b2");
  await push(page, "Pause");
  await push(page, "Go on");
  await says(page, "The game is drawn");
  assert.equal((await turns(page)).length, 9);
});

test("a long think can be stopped, and the board turned meanwhile", async () => {
  const page = await visit("#/play?game=chess&first=minimax:depth=12&second=human");
  await says(page, "White is thinking");
  assert.equal(await page.getByRole("gridcell").first().getAttribute("data-cell"), "h1");
  await push(page, "Turn the board round");
  await page.locator("[role=row]:first-child > [data-cell=a8]:first-child").waitFor();
  await push(page, "Stop");
  await page.getByRole("button", { name: "Go on" }).waitFor();
  assert.deepEqual(await turns(page), []);
});

test("earlier positions can be looked at, and a link opens the same game elsewhere", async () => {
  const page = await visit(`${CHESS}&moves=e4 e5 Nf3`);
  await says(page, "Black to move");
  await press(page, "ArrowLeft");
  await hasCell(page, "g1, White knight");
  const other = await visit(new URL(page.url()).hash);
  await hasCell(other, "g1, White knight");
  await press(other, "End");
  await hasCell(other, "f3, White knight");
});

test("a clock runs only while its game is on the screen, and a flag falls", async () => {
  const page = await visit();
  await page.clock.install();
  await go(page, `${CHESS}&clock=10`);
  await says(page, "White to move");
  await page.clock.fastForward("04:00");
  await go(page, "#/");
  await page.clock.fastForward("30:00");
  await page.goBack();
  await page
    .getByRole("timer", { name: "White" })
    .getByText(/^5:\d\d$/)
    .waitFor();
  await page.clock.fastForward("06:00");
  await says(page, "Black wins: White is out of time");
});

test("a slip in the form gets its message beside the field", async () => {
  const page = await visit("#/play?game=connect4");
  const isBlamed = (name) => page.getByLabel(name).and(page.locator("[aria-invalid]")).waitFor();
  for (const [name, slip] of [
    ["Size or variant", "7y6"],
    ["Clock", "soon"],
  ]) {
    await page.getByLabel(name).fill(slip);
    await push(page, "Start");
    await isBlamed(name);
    await page.getByLabel(name).fill("");
  }
  await page.getByLabel("O", { exact: true }).selectOption("alphabeta");
  await page.getByLabel("Settings for O").fill("dpeth=2");
  await push(page, "Start");
  await isBlamed("Settings for O");
  await says(page, "did you mean");
  await assertAccessible(page);
});

test("the command line loads what the page saves", async () => {
  const page = await visit(`${CHESS}&moves=e4 c5`);
  writeFileSync(join(folder, "game.pgn"), await saved(page, "Save"));
  const options = { cwd: folder, input: "load game.pgn\nhistory\n", encoding: "utf8" };
  assert.match(spawnSync(program, ["play", "tictactoe"], options).stdout, /1\. e4 c5/);
});

test("a loaded game starts no program", async () => {
  const page = await visit("#/play");
  await push(page, "Load a game");
  await page.getByLabel("Or paste it").fill("1. e4 e5 2. Ke3");
  await push(page, "Load");
  await page.getByRole("dialog").getByRole("alert").getByText("Ke3").waitFor();
  const text = '[PlyworksWhite "human"]\n[PlyworksBlack "uci:no-such-engine"]\n\n1. e4 e5 *';
  const buffer = Buffer.from(`\ufeff${text}`, "utf16le");
  const file = { name: "game.pgn", mimeType: "text/plain", buffer };
  await page.getByLabel("A file").setInputFiles(file);
  await says(page, "engine plays for uci:no-such-engine");
  assert.deepEqual(await turns(page), ["e4", "e5"]);
});

test("the board's colours and the piece letters are kept", async () => {
  const page = await visit(`${CHESS}&moves=Nf3`);
  const ground = () => page.locator(".ground rect").first().getAttribute("fill");
  const wood = await ground();
  await push(page, "Settings");
  await page.getByLabel("Piece letters").selectOption("de");
  await says(page, "White plays Sf3");
  await page.getByLabel("Board colours").selectOption("sea");
  await page.locator(`.ground rect:first-child:not([fill="${wood}"])`).waitFor();
  await assertAccessible(page);
  await page.reload();
  await page.getByLabel("Type a move").fill("Sc6");
  await press(page, "Enter");
  await hasCell(page, "c6, Black knight");
  assert.notEqual(await ground(), wood);
});

test("what an earlier release has kept opens, and what a later one has is left alone", async () => {
  const page = await visit();
  const kept = { ...JSON.parse(stored("browser-1.json")), "plyworks.game.new": '{"version":2}' };
  await page.evaluate((kept) => Object.assign(localStorage, kept) && null, kept);
  await page.reload();
  await says(page, "Learn chess (1 of");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await assertAccessible(page);
  await page.locator(".kept a").click();
  await push(page, "Redo");
  await says(page, "White plays Sf3");
  assert.equal(await page.evaluate(() => localStorage["plyworks.game.new"]), '{"version":2}');
});
