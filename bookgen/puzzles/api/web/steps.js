// Hints for a grid of cells, from the recorded steps of one solve.
//
// The first recorded placement that the reader lacks is sound on the reader's board, which by then has
// every digit that the solver had.

import { bit, digitsOf } from "./cells.js";
import { say } from "./dom.js";

export function gridHints(cells, state, { solution, steps, techniques }) {
  const right = digitsOf(solution);
  const wrong = cells.all.filter((cell) => state.digits[cell] && state.digits[cell] !== right[cell]);
  if (wrong.length) {
    const erased = wrong.reduce((next, cell) => cells.enter(next, cell, 0), state);
    return [
      { text: say("game_hint_wrong", { count: wrong.length }), wrong },
      { label: say("game_erase"), state: erased },
    ];
  }
  const solve = steps.map(([technique, text, lit, placement, struck]) => {
    return { title: techniques[technique][0], lesson: techniques[technique][1], text, lit, placement, struck };
  });
  const next = solve.findIndex(({ placement }) => placement && !state.digits[placement[0]]);
  const cell = solve[next]?.placement[0] ?? cells.all.find((each) => !state.digits[each]);
  const place = { label: say("game_hint_place"), state: cells.enter(state, cell, right[cell]) };
  if (next < 0) return [{ text: say("game_hint_none"), lit: [cell], target: cell }, place];

  const stages = [];
  const struck = [];
  for (const step of [...preparations(cells, state, solve.slice(0, next), cell, right[cell]), solve[next]]) {
    const { title, lesson, lit } = step;
    if (title !== stages.at(-1)?.title) stages.push({ title, text: lesson, lit, struck: [...struck] });
    struck.push(...step.struck);
    const text = step.text.charAt(0).toUpperCase() + step.text.slice(1);
    stages.push({ title, text, lit, struck: [...struck], target: step.placement?.[0] });
  }
  return [...stages, place];
}

/** Of the earlier steps that only remove candidates, those that the reader still needs for this placement. */
function preparations(cells, { digits, marks }, earlier, cell, digit) {
  const isOpen = ([at, candidate]) => !digits[at] && !(cells.seen(digits, at) & bit(candidate));
  const isNews = ([at, candidate]) => !marks[at] || marks[at] & bit(candidate);
  const bearsOn = ([at, candidate]) => at === cell || (candidate === digit && cells.peers[cell].has(at));
  const lastPlaced = earlier.findLastIndex((step) => step.placement);
  return earlier.filter(({ placement, struck }, index) => {
    const left = struck.filter((each) => isOpen(each) && isNews(each));
    return !placement && (index > lastPlaced ? left.length : left.some(bearsOn));
  });
}
