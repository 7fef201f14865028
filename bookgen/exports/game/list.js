// The list of puzzles. Its buttons are made a run at a time, so a book of any length opens at once.

import { $, classes, element, say } from "../../puzzles/api/web/dom.js";
import { book } from "./book.js";
import { isSolved, isStarted } from "./memory.js";

const RUN_LENGTH = 100;

export function showList(current, choose) {
  // Sections that take turns, or come back each day, are listed as one.
  const byTitle = new Map();
  for (const puzzle of book.puzzles) {
    const { title } = book.sections[puzzle.section];
    if (!byTitle.has(title)) byTitle.set(title, []);
    byTitle.get(title).push(puzzle);
  }
  $("runs").replaceChildren();
  for (const [title, puzzles] of byTitle) {
    while (puzzles.length) $("runs").append(runNode(title, puzzles.splice(0, RUN_LENGTH), current, choose));
  }
  $("levels").showModal();
  $("runs").querySelector("[aria-current]").focus();
}

function runNode(title, run, current, choose) {
  const numbers = [...new Set([run[0].number, run.at(-1).number])].join("–");
  const tally = say("game_progress", { solved: run.filter(isSolved).length, count: run.length });
  const buttons = element("div");
  const fill = () => buttons.hasChildNodes() || buttons.append(...run.map((each) => button(each, current, choose)));
  const open = run.includes(current) || book.puzzles.length <= RUN_LENGTH;
  if (open) fill();
  const summary = element("summary", {}, `${title} (${numbers}) `, element("small", {}, tally));
  return element("details", { open, ontoggle: fill }, summary, buttons);
}

function button(puzzle, current, choose) {
  const name = say("game_puzzle", { number: puzzle.number });
  const solved = isSolved(puzzle);
  const started = !solved && isStarted(puzzle);
  const properties = {
    className: classes({ solved, started }),
    ariaLabel: solved || started ? say(solved ? "game_solved" : "game_started", { name }) : name,
    ariaCurrent: puzzle === current ? "true" : null,
    onclick: () => choose(puzzle),
  };
  return element("button", properties, puzzle.number);
}

$("runs").addEventListener("keydown", (event) => {
  const { key, target } = event;
  const stops = [...$("runs").querySelectorAll("summary, [open] button")];
  const at = stops.indexOf(target);
  const { left, top } = target.getBoundingClientRect();
  /** In the nearest line of these, the stop that is most nearly in line with the target. */
  const nearest = (candidates) => {
    const boxes = candidates.map((node) => [node, node.getBoundingClientRect()]).filter(([, box]) => box.top !== top);
    const line = boxes.filter(([, box]) => box.top === boxes[0][1].top);
    return line.sort(([, one], [, other]) => Math.abs(one.left - left) - Math.abs(other.left - left))[0]?.[0];
  };
  const moves = {
    ArrowLeft: () => stops[at - 1],
    ArrowRight: () => stops[at + 1],
    ArrowUp: () => nearest(stops.slice(0, at).reverse()),
    ArrowDown: () => nearest(stops.slice(at + 1)),
    Home: () => stops[0],
    End: () => stops.at(-1),
  };
  if (!(key in moves)) return;
  event.preventDefault();
  moves[key]()?.focus();
});
