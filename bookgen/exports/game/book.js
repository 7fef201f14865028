// The book's data.

import { $ } from "../../puzzles/api/web/dom.js";

export const book = JSON.parse($("book").textContent);

/** The script, the rules and the shared data of a puzzle's section. */
export const gameOf = (puzzle) => book.games[book.sections[puzzle.section].game];

const unpacked = [];

/** Answers are compressed in packs, and a pack is opened when one of its puzzles first needs a hint. */
export async function answerTo(puzzle) {
  const index = book.puzzles.indexOf(puzzle);
  const pack = Math.floor(index / book.pack);
  unpacked[pack] ??= unpack(book.answers[pack]);
  return (await unpacked[pack])[index % book.pack];
}

function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}
