// What is remembered about the book. Each puzzle has a record of its own, so a tab writes only to the open one.

import { book } from "./book.js";

/** Keeps the game going where the browser refuses storage or has none left. */
const unsaved = new Map();

const keyOf = (name) => `${book.key}:${name}`;

export function recall(name) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(keyOf(name)));
  } catch {
    return null;
  }
}

/** Returns whether the browser kept it. */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(keyOf(name), text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, text);
    return false;
  }
}

export const isSolved = (puzzle) => recall(puzzle.id)?.solved === true;

/** A record from before `history` was kept is there because a move was made. */
export function isStarted(puzzle) {
  const record = recall(puzzle.id);
  return Boolean(record) && record.history?.started !== false;
}

/** A choice of the reader's that lasts across puzzles. With a value, sets it. */
export function setting(name, value) {
  if (value !== undefined) remember(`setting:${name}`, value);
  return recall(`setting:${name}`);
}
