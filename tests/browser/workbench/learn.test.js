// Learn: exercises on the board, and progress that is kept.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { click, drag, flag, go, hasCell, push, saved, says } from "../board.js";
import { assertAccessible, folder, json, PHONE, press } from "../support.js";
import { visit } from "../workbench.js";

test("a wrong move is played out, a right one is kept, and a game is untouched", async () => {
  const page = await visit("#/play?game=chess&first=human&second=human&moves=d4");
  await says(page, "Black to move");
  await go(page, "#/learn?lesson=rook");
  await drag(page, "d4", "e5");
  await says(page, "A rook moves in straight lines");
  await drag(page, "d4", "d6");
  await hasCell(page, "d6, White rook");
  await push(page, "Try again");
  // The lesson shows the rook as chosen already.
  await click(page, "d7");
  await says(page, "Well done");
  await assertAccessible(page);
  await press(page, "Enter");
  await says(page, "cannot turn a corner");

  await go(page, "#/learn");
  await page.reload();
  await says(page, "1 of 82 exercises solved");
  assert.deepEqual([flag(page, "lesson"), flag(page, "exercise")], ["rook", "2"]);
  await push(page, "Your progress");
  writeFileSync(join(folder, "progress.toml"), await saved(page, "Save it as a file"));
  const { lessons } = json("learn", "--list", "--progress", "progress.toml");
  assert.equal(lessons.find(({ id }) => id === "rook").solved, 1);

  await go(page, "#/");
  await page.locator(".kept a").click();
  await hasCell(page, "d4, White pawn");
});

test("hints lead to the answer, and a reload keeps the moves of an exercise", async () => {
  const page = await visit("#/learn?lesson=rook&exercise=2");
  const hints = page.locator(".tone-hint");
  for (let before = ""; !before.includes("this happens"); before = await hints.innerText()) {
    await push(page, "Hint");
    await (before ? hints.filter({ hasNotText: before }) : hints).waitFor();
  }
  const move = await hints.locator("code").innerText();
  await drag(page, move.slice(0, 2), move.slice(2));
  await hasCell(page, `${move.slice(2)}, White rook`);
  await page.reload();
  await hasCell(page, `${move.slice(2)}, White rook`);
  await push(page, "Take the move back");
  await hasCell(page, `${move.slice(0, 2)}, White rook`);
});

test("on a phone a question is answered with a button", async () => {
  const page = await visit("#/learn?lesson=mate", { viewport: PHONE, colorScheme: "dark" });
  await push(page, "checkmate");
  await says(page, "Not quite");
  await assertAccessible(page);
  await push(page, "check");
  await says(page, "Right!");
});

test("progress that cannot be read is left as it is", async () => {
  const page = await visit();
  await page.evaluate(() => localStorage.setItem("plyworks.progress", "format = 99"));
  await go(page, "#/learn?lesson=rook");
  await says(page, "It is left as it is");
  await click(page, "d7");
  await says(page, "Well done");
  assert.equal(await page.evaluate(() => localStorage["plyworks.progress"]), "format = 99");
});
