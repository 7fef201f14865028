// One puzzle's state, with undo and redo, kept in step with its saved record and so with other tabs.
//
// A record is the state's own fields, with `solved` and `history` beside them.

import { isSolved, recall, remember } from "./memory.js";

/** How many moves each way outlast the page. Storage is small, so a won game keeps none. */
const MOVES_SAVED = 10;

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const isObject = (value) => typeof value === "object" && value !== null;

export class Progress {
  constructor(puzzle, player) {
    Object.assign(this, { puzzle, player, start: player.restore({}) });
    this.sync();
  }

  /** Takes up whatever another tab has saved. Returns whether there was any. */
  sync() {
    const record = recall(this.puzzle.id);
    if (this.state && same(record, this.record)) return false;
    const restored = (list) =>
      (Array.isArray(list) ? list : []).filter(isObject).map((each) => this.player.restore(each));
    this.record = record;
    this.state = restored([record])[0] ?? this.start;
    this.past = restored(record?.history?.past);
    this.future = restored(record?.history?.future);
    /** What the last Restart wiped, which Undo can reach however many moves follow. */
    [this.wiped] = restored([record?.history?.wiped]);
    if (this.wiped && !this.past.some((each) => same(each, this.wiped))) this.past.unshift(this.wiped);
    return true;
  }

  get won() {
    return this.player.won(this.state);
  }

  get started() {
    return !same(this.state, this.start);
  }

  /** Each of these returns whether the state changed. */
  commit(state) {
    if (same(state, this.state)) return false;
    this.past.push(this.state);
    this.future = [];
    return this.become(state);
  }

  restart() {
    if (this.started) this.wiped = this.state;
    return this.commit(this.start);
  }

  undo() {
    if (!this.past.length) return false;
    if (same(this.past.at(-1), this.wiped)) this.wiped = undefined;
    this.future.push(this.state);
    return this.become(this.past.pop());
  }

  redo() {
    if (!this.future.length) return false;
    if (same(this.future.at(-1), this.start)) this.wiped = this.state;
    this.past.push(this.state);
    return this.become(this.future.pop());
  }

  become(state) {
    this.state = state;
    const { won, started, wiped } = this;
    const solved = won || (!this.player.selfMarked && isSolved(this.puzzle));
    const [past, future] = [this.past, this.future].map((list) => list.slice(-MOVES_SAVED));
    const save = (history) => remember(this.puzzle.id, { ...state, solved, history });
    // Where room is short, the puzzle matters more than its moves.
    this.saved = won ? save({ started }) : save({ started, wiped, past, future }) || save({ started, wiped });
    this.record = recall(this.puzzle.id);
    return true;
  }
}
