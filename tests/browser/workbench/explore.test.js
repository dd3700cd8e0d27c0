// Explore: values on the board, lines, and positions that are pasted or set up by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, click, drag, flag, hasCell, push, says } from "../board.js";
import { assertAccessible, json, PHONE } from "../support.js";
import { visit } from "../workbench.js";

test("each square has the value that the command line proves for it", async () => {
  const page = await visit("#/explore?game=tictactoe&moves=a1 b1");
  await says(page, "all proven");
  const solved = json("solve", "tictactoe", "--moves=a1 b1", "--all-moves", "--goal=fastest");
  assert.equal(solved.all_moves.length, 7);
  for (const { move, outcome, plies } of solved.all_moves) {
    const label = outcome === "draw" ? "D" : outcome[0].toUpperCase() + plies;
    assert.equal(await cell(page, move).innerText(), label);
  }
  await assertAccessible(page);
});

test("a move goes on from the position on the board, and Back takes it back", async () => {
  const page = await visit("#/explore?game=tictactoe&moves=b2 a1 c3&ply=1");
  await click(page, "a2");
  await says(page, "O plays a2");
  assert.equal(flag(page, "moves"), "b2 a2");
  await page.locator(".lines .badge.win").first().waitFor();
  await page.goBack();
  await hasCell(page, "a2, empty");
  assert.equal(flag(page, "moves"), "b2 a1 c3");
});

test("a pasted position is searched until it is stopped, and a line can be played", async () => {
  const page = await visit("#/explore?game=chess", { viewport: PHONE });
  await says(page, "For White");
  await page.getByLabel("Moves from there").fill("Ra9");
  await page.getByLabel("Position").fill("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  await push(page, "Show");
  await page.getByLabel("Moves from there").and(page.locator("[aria-invalid]")).waitFor();
  await page.getByLabel("Moves from there").fill("");
  await push(page, "Show");
  await hasCell(page, "a1, White rook, W1: Ra8# wins at once");
  await push(page, "Stop");
  await page.getByRole("button", { name: "Search longer" }).waitFor();
  await assertAccessible(page);
  await push(page, "Ra8# wins at once");
  await says(page, "White wins by checkmate");
});

test("a position is set up by hand, and what is wrong with it is said", async () => {
  const page = await visit("#/explore?game=chess");
  await page.getByRole("link", { name: "Set up by hand" }).click();
  await push(page, "Clear");
  await click(page, "e1");
  await page.getByRole("alert").getByText(/king/).waitFor();
  await push(page, "Black king");
  await click(page, "e7");
  await hasCell(page, "e7, Black king");
  await drag(page, "e7", "e8");
  await push(page, "White rook");
  await click(page, "h1");
  await page.getByLabel("To move").selectOption("Black");
  await says(page, "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
  await page.reload();
  await hasCell(page, "h1, White rook");
  await assertAccessible(page);
  await page.getByRole("link", { name: "Explore it" }).click();
  await says(page, "For Black");
});

test("setting up by hand keeps the side to move", async () => {
  const page = await visit("#/explore?game=checkers&moves=11-15&edit=true");
  await says(page, /^W:W21/);
  assert.equal(await page.getByLabel("To move").inputValue(), "second");
});
