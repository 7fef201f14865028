// The time spent on the open puzzle. It runs only while the page is in view, and is shown only on request.

import { $ } from "../../puzzles/api/web/dom.js";
import { recall, remember, setting } from "./memory.js";

const nameOf = (puzzle) => `seconds:${puzzle.id}`;

export function showTime(puzzle) {
  const seconds = Number(recall(nameOf(puzzle))) || 0;
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => `${part | 0}`.padStart(2, "0"));
  const shown = setting("timer") === true;
  $("timer").ariaPressed = shown;
  $("time").textContent = shown ? parts.join(":").replace(/^(00:)?0?/, "") : "";
}

export function tick(puzzle) {
  if (document.hidden || document.querySelector("dialog[open]")) return;
  remember(nameOf(puzzle), (Number(recall(nameOf(puzzle))) || 0) + 1);
  showTime(puzzle);
}

export function resetTime(puzzle) {
  remember(nameOf(puzzle), 0);
}
