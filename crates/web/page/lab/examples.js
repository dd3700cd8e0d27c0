// Something to begin with, for what is typed in whole and has no usual start.

/** @typedef {{label: string, help: string, examples: Record<string, Record<string, string>>}} Typed */

/** By game. The first example is shown at once. @type {Record<string, Typed>} */
export const TYPED = {
  tree: {
    label: "Tree",
    help: "Brackets hold a node's children. Edit it, and the picture follows.",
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
};
