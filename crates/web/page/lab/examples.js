// Something to begin with, for what is typed in whole and has no usual start.

/** @typedef {{label: string, help: string, rows: number, examples: Record<string, Record<string, string>>}} Typed */

/** By game. The first example is shown at once. @type {Record<string, Typed>} */
export const TYPED = {
  tree: {
    label: "Tree",
    help: "Brackets hold a node's children. Edit it, and the picture follows.",
    rows: 3,
    examples: {
      Textbook: { position: "[[3,12,8],[2,4,6],[14,5,2]]" },
      "A deep cutoff": { position: "[5,[[[3,9],[2,8]],7]]" },
      "Four plies": {
        position: "[[[[8,2],[4,13]],[[20,2],[1,8]]],[[[10,19],[9,2]],[[2,18],[19,17]]]]",
      },
      Chance: {
        position: "[[0.9:[2,3], 0.1:[3,5]], [0.9:[1,4], 0.1:[4,6]]]",
        layers: "max,chance,min",
      },
      "Three players": {
        position: "[[[(1,2,6),(4,2,3)],[(6,1,2),(7,4,1)]],[[(5,1,1),(1,5,2)],[(7,7,1),(5,4,5)]]]",
        players: "3",
      },
      "An unknown leaf": { position: "[[3,12,8],[x,6]]", unknown: "x" },
    },
  },
  graph: {
    label: "Graph",
    help: "An edge a line, with `-` or `->` and its cost. `h(A) = 3` is an estimate.",
    rows: 8,
    examples: {
      Small: {
        position:
          "start: S\ngoal: G\nS - A 2; S - B 5\nA - B 1; A - C 6\nB - C 2; B - G 9\nC - G 3\nh(S) = 7; h(A) = 5\nh(B) = 4; h(C) = 3; h(G) = 0",
      },
      Romania: { position: "romania" },
      Inconsistent: {
        position:
          "start: S\ngoal: G\nS -> A 1; S -> B 1\nA -> C 1; B -> C 2\nC -> G 3\nh(S) = 2; h(A) = 4\nh(B) = 1; h(C) = 1; h(G) = 0",
      },
    },
  },
  sliding: {
    label: "Tiles",
    help: "Rows from the top, with 0 for the gap.",
    rows: 3,
    examples: {
      Short: { position: "0 4 2\n8 1 3\n5 7 6" },
      "31 moves": { position: "8 6 7\n2 5 4\n3 0 1" },
    },
  },
};
