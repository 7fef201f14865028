// The three ways to play. Each turns the swaps made so far into what the reader sees:
// the board, the swaps that are ringed on it, a score, a note on the last swap, and whether it is won.

import { say } from "../../api/web/dom.js";

export const MODES = {
  swaps(tiles, swaps, count) {
    const score = say("match3_game_found", { found: swaps.length, count });
    return { board: tiles.start, ringed: swaps, score, won: swaps.length === count };
  },

  best(tiles, swaps, most) {
    const tries = swaps.map((swap) => tiles.cascade(tiles.start, swap));
    const winner = tries.find(({ removed }) => removed === most);
    const score = say("match3_game_most", { count: Math.max(0, ...tries.map(({ removed }) => removed)) });
    if (winner) return { board: winner.board, ringed: [], score, won: true };
    const note = say("match3_game_fewer", { count: tries.at(-1)?.removed });
    return { board: tiles.start, ringed: swaps, score, note, won: false };
  },

  clear(tiles, swaps, allowed) {
    const board = swaps.reduce((before, swap) => tiles.cascade(before, swap).board, tiles.start);
    const won = board.every((tile) => tile === null);
    const over = !won && (swaps.length === allowed || !tiles.hasSwap(board));
    const score = say("match3_game_left", { count: allowed - swaps.length });
    return { board, ringed: [], score, note: over && say("match3_game_stuck"), over, won };
  },
};
