// The rules of match-3. A tile is known by the cell that it started in, and a board has a tile or null in each cell.

import { range } from "../../api/web/dom.js";

export const sameSwap = (one, other) => one[0] === other[0] && one[1] === other[1];

export class Tiles {
  constructor(rows) {
    this.rows = rows.length;
    this.columns = rows[0].length;
    this.letters = rows.join("");
    this.start = [...this.letters].map((letter, cell) => (letter === "." ? null : cell));
  }

  areNeighbours(one, other) {
    const apart = Math.abs(one - other);
    return apart === this.columns || (apart === 1 && Math.max(one, other) % this.columns > 0);
  }

  /** The tiles that are in a line of three or more. */
  lines(board) {
    const found = new Set();
    for (const cell of board.keys()) {
      for (const step of cell % this.columns < this.columns - 2 ? [1, this.columns] : [this.columns]) {
        const three = [board[cell], board[cell + step], board[cell + 2 * step]];
        const letters = three.map((tile) => this.letters[tile]);
        if (letters[0] && letters.every((each) => each === letters[0])) for (const tile of three) found.add(tile);
      }
    }
    return found;
  }

  swapped(board, [one, other]) {
    return board.map((tile, cell) => (cell === one ? board[other] : cell === other ? board[one] : tile));
  }

  fallen(board, gone) {
    const next = board.map(() => null);
    for (const column of range(this.columns)) {
      const cells = range(this.rows).map((row) => row * this.columns + column);
      const kept = cells.map((cell) => board[cell]).filter((tile) => tile !== null && !gone.has(tile));
      while (kept.length) next[cells.pop()] = kept.pop();
    }
    return next;
  }

  /** The waves that follow a swap, how many tiles they remove, and the board that they leave. Null if illegal. */
  cascade(before, swap) {
    if (!this.areNeighbours(...swap) || !swap.every((cell) => Number.isInteger(before[cell]))) return null;
    const waves = [];
    let board = this.swapped(before, swap);
    for (let vanishing = this.lines(board); vanishing.size; vanishing = this.lines(board)) {
      waves.push({ board, vanishing });
      board = this.fallen(board, vanishing);
    }
    const removed = waves.reduce((total, wave) => total + wave.vanishing.size, 0);
    return removed ? { waves, removed, board } : null;
  }

  hasSwap(board) {
    return board.some((_, cell) => [1, this.columns].some((step) => this.cascade(board, [cell, cell + step])));
  }
}
