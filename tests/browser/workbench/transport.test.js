// What the page may count on, whichever transport it has.

import assert from "node:assert/strict";
import { test } from "node:test";
import { json } from "../support.js";
import { visit } from "../workbench.js";

/**
 * Runs a function in the page, with `ask` and a request that never ends.
 * @param {(ask: Function, endless: object) => unknown} use
 */
async function inPage(use) {
  const page = await visit("#/");
  const endless = JSON.stringify({ game: "chess", algorithm: "minimax", depth: 20 });
  const script = `import("./transport.js").then(({ ask }) => (${use})(ask, ${endless}))`;
  return page.evaluate(script);
}

test("it answers as the command line does, with many requests at once", async () => {
  const answers = await inPage((ask) => {
    const request = { game: "tictactoe", moves: "b2 a1", algorithm: "alphabeta" };
    return Promise.all(Array.from({ length: 12 }, () => ask("solve", request)));
  });
  const expected = json("solve", "tictactoe", "--moves", "b2 a1", "--algorithm", "alphabeta");
  for (const answer of answers)
    assert.deepEqual({ ...answer, seconds: 0 }, { ...expected, seconds: 0 });
});

test("each depth comes before the answer, and a warning comes too", async () => {
  const [depths, warnings] = await inPage(async (ask) => {
    const [depths, warnings] = [[], []];
    const onPartial = ({ depth }) => depths.push(depth);
    await ask("analyze", { game: "chess", depth: 3, hash: 1 }, { onPartial });
    const request = { game: "tree", position: "[1,2]", cut: "gt", fail: "hard" };
    await ask("trace", request, { onWarning: (text) => warnings.push(text) });
    return [depths, warnings];
  });
  assert.deepEqual(depths, [1, 2, 3]);
  assert.match(warnings[0], /loses pruning/);
});

test("bad input, a file and too much memory each get a message", async () => {
  const messages = await inPage((ask) =>
    Promise.all(
      [
        ask("solve", { game: "tictactoe", moves: "b2 b2" }),
        ask("play", { game: "chess", second: "engine:book=none.bin" }),
        ask("solve", { game: "tictactoe", hash: 257 }),
      ].map((answer) => answer.catch((error) => error.message)),
    ),
  );
  const causes = [/b2/, /open a file/, /at most 256/];
  for (const [place, cause] of causes.entries()) assert.match(messages[place], cause);
});

test("long work reports progress, holds up no other, and frees its turn when stopped", async () => {
  const rounds = await inPage(async (ask, endless) => {
    const rounds = [];
    // More than either transport runs at once.
    for (let round = 0; round < 9; round++) {
      const stop = new AbortController();
      const { promise: progress, resolve } = Promise.withResolvers();
      const onProgress = ({ done }) => done > 0 && resolve();
      const ending = ask("solve", endless, { signal: stop.signal, onProgress }).catch(
        (e) => e.name,
      );
      await progress;
      const { score } = await ask("solve", { game: "tree", position: "[1,2]" });
      stop.abort();
      rounds.push(`${score} ${await ending}`);
    }
    return rounds;
  });
  assert.deepEqual(rounds, Array(9).fill("2 AbortError"));
});

test("requests that are stopped while they wait leave no trace", async () => {
  const endings = await inPage(async (ask, endless) => {
    const signal = AbortSignal.timeout(500);
    const all = Array.from({ length: 12 }, () => ask("solve", endless, { signal }));
    const names = await Promise.all(all.map((answer) => answer.catch((error) => error.name)));
    return [...new Set(names), (await ask("solve", { game: "tree", position: "[1,2]" })).score];
  });
  assert.deepEqual(endings, ["TimeoutError", 2]);
});

test("the deepest searches fit the stack, and the solver needs no thread", async () => {
  const found = await inPage(async (ask) => {
    const chain = `${"[".repeat(200)}7${"]".repeat(200)}`;
    return [
      (await ask("trace", { game: "tree", position: chain })).score,
      (await ask("solve", { game: "knight:30x30", algorithm: "ordered", hash: 1 })).outcome,
      (await ask("solve", { game: "connect4:4x4", hash: 1 })).outcome,
    ];
  });
  assert.deepEqual(found, [7, "win", "draw"]);
});

test("every game answers with each of its algorithms", async () => {
  const failures = await inPage(async (ask) => {
    const failures = [];
    for (const { name, algorithms } of (await ask("list")).games) {
      const position = { tree: "[[1,2],[3,4]]", graph: "romania" }[name];
      for (const algorithm of algorithms) {
        const request = { game: name, position, algorithm, nodes: 50, time: "20ms", hash: 1 };
        const signal = AbortSignal.timeout(1000);
        // A refusal is an answer too. A trap, as from a thread or a clock, is not.
        const message = await ask("solve", request, { signal }).then(
          () => "",
          (error) => error.message,
        );
        if (/has failed/.test(message)) failures.push(`${name}, ${algorithm}: ${message}`);
      }
    }
    return failures;
  });
  assert.deepEqual(failures, []);
});
