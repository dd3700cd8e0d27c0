// What the program says about a board. Nothing in it is particular to a game.

/**
 * @typedef {object} Cell
 * @property {string} id
 * @property {string | null} name What the players call it.
 * @property {string | null} figure What stands on it, in words.
 * @property {string | null} owner
 * @property {"last" | "chosen" | "target" | "winning" | "check" | null} mark
 *
 * @typedef {object} Drawing
 * @property {number} width In squares.
 * @property {string} picture
 * @property {Cell[]} cells Row by row, from the top left.
 * @property {string[]} left
 * @property {string[]} top
 * @property {string[]} bottom
 *
 * @typedef {object} Move
 * @property {string} code
 * @property {string} name
 * @property {string[][]} steps For each time that one points, the cells that will do.
 * @property {string | null} at The cell on which it shows.
 * @property {number | null} piece Which of the view's pieces then stands there.
 *
 * @typedef {{name: string, picture: string}} Piece
 *
 * @typedef {object} View
 * @property {Drawing | null} board
 * @property {Move[]} moves
 * @property {Piece[]} pieces
 * @property {string} to_move
 * @property {string} text
 *
 * @typedef {object} Side
 * @property {string} name
 * @property {string} player
 * @property {boolean} is_human
 * @property {Piece | null} emblem
 * @property {Piece[]} captured
 * @property {number | null} lead
 * @property {number | null} seconds
 *
 * @typedef {object} State The answer of `play`.
 * @property {string} saved
 * @property {string} extension
 * @property {Record<string, string>} start
 * @property {string[]} history
 * @property {[number, string[][]][]} turns
 * @property {Side[]} sides
 * @property {number | null} mover
 * @property {string | null} result
 * @property {string[]} can
 * @property {{code: string, name: string, reason: string} | null} hint
 * @property {import("../play/review.js").Review | null} review
 * @property {number} ply
 * @property {View} view
 * @property {string | null} last_move
 * @property {string | null} news
 */

export {};
