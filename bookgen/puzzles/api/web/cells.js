// The rules of filling cells with digits. Nothing here knows the page or the solution.
//
// A state has three lists, by cell. `digits` has 0 for an empty cell. `marks` has the pencil marks as a mask,
// with bit 0 for the digit 1. `swept` has the marks that a neighbour's digit took, which return if it goes.

const DIGITS = "123456789ABCDEFG";

export const bit = (digit) => (digit ? 1 << (digit - 1) : 0);
export const digitsOf = (text) => [...text].map((each) => DIGITS.indexOf(each) + 1);

const sum = (digits) => digits.reduce((total, digit) => total + digit, 0);
const product = (digits) => digits.reduce((total, digit) => total * digit, 1);
const replaced = (list, index, value) => list.map((each, at) => (at === index ? value : each));

/** Whether the digits so far, with `empty` cells to come, already break a rule. */
const BREAKS = {
  "+": (digits, target, empty) => (empty ? sum(digits) + empty > target : sum(digits) !== target),
  "*": (digits, target, empty) => (empty ? target % product(digits) > 0 : product(digits) !== target),
  "-": (digits, target, empty) => !empty && 2 * Math.max(...digits) - sum(digits) !== target,
  "/": (digits, target, empty) => !empty && Math.max(...digits) ** 2 !== target * product(digits),
  "=": (digits, target, empty) => !empty && digits[0] !== target,
  "<": (digits) => digits.some((digit, index) => digit <= digits[index - 1]),
};

export class Cells {
  constructor(board, { givens, groups = [], rules = [] }) {
    this.size = board.digits;
    this.givens = digitsOf(givens);
    this.all = [...this.givens.keys()].filter((cell) => this.givens[cell] || givens[cell] === ".");
    this.rules = rules.map(([op, cells, target, label, name, distinct]) => {
      return { op, cells, target, label, name, distinct };
    });
    const cages = this.rules.filter((rule) => rule.distinct).map((rule) => rule.cells);
    this.groups = [...board.groups, ...groups, ...cages];
    /** For each cell, those that may not hold the same digit, and itself. */
    this.peers = this.givens.map((_, cell) => new Set([cell]));
    for (const group of this.groups) {
      for (const cell of group) for (const peer of group) this.peers[cell].add(peer);
    }
  }

  restore({ digits, marks, swept }) {
    const recall = (list, most) =>
      this.givens.map((_, cell) => (list?.[cell] > 0 && list[cell] <= most ? list[cell] | 0 : 0));
    const open = new Set(this.all);
    return {
      digits: recall(digits, this.size).map((digit, cell) => this.givens[cell] || (open.has(cell) ? digit : 0)),
      marks: recall(marks, 2 ** this.size - 1),
      swept: recall(swept, 2 ** this.size - 1),
    };
  }

  /** The digits in a cell's peers, as a mask. */
  seen(digits, cell) {
    let mask = 0;
    for (const peer of this.peers[cell]) if (peer !== cell) mask |= bit(digits[peer]);
    return mask;
  }

  /** A digit of 0 empties the cell, and uncovers its pencil marks. */
  enter(state, cell, digit) {
    if (this.givens[cell]) return state;
    const digits = replaced(state.digits, cell, digit);
    const [marks, swept] = [[...state.marks], [...state.swept]];
    const taken = bit(digit) & ~this.seen(digits, cell);
    const entered = digits.map((each, at) => (this.givens[at] ? 0 : each));
    for (const peer of this.peers[cell]) {
      const pencilled = marks[peer] | swept[peer];
      swept[peer] = (swept[peer] | (marks[peer] & taken)) & this.seen(entered, peer);
      marks[peer] = pencilled & ~swept[peer];
    }
    return { digits, marks, swept };
  }

  mark(state, cell, digit) {
    if (state.digits[cell]) return state;
    const marks = replaced(state.marks, cell, state.marks[cell] ^ bit(digit));
    return { ...state, marks, swept: replaced(state.swept, cell, state.swept[cell] & ~bit(digit)) };
  }

  erase(state, cell) {
    if (state.digits[cell]) return this.enter(state, cell, 0);
    return { ...state, marks: replaced(state.marks, cell, 0), swept: replaced(state.swept, cell, 0) };
  }

  broken({ digits }) {
    return this.rules.filter(({ op, cells, target }) => {
      const written = cells.map((cell) => digits[cell]).filter(Boolean);
      return BREAKS[op](written, target, cells.length - written.length);
    });
  }

  conflicts(state) {
    const { digits } = state;
    const repeats = this.all.filter((cell) => bit(digits[cell]) & this.seen(digits, cell));
    return new Set([...repeats, ...this.broken(state).flatMap((rule) => rule.cells.filter((at) => digits[at]))]);
  }

  /** A puzzle has one solution, so a full grid that breaks no rule is that solution. */
  won(state) {
    return this.all.every((cell) => state.digits[cell]) && !this.conflicts(state).size;
  }
}
