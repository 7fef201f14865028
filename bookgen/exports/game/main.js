// The shell: moving between puzzles, and the buttons and keys that every kind shares.

import { $, say } from "../../puzzles/api/web/dom.js";
import { book, gameOf } from "./book.js";
import { showHelp } from "./help.js";
import { showList } from "./list.js";
import { isSolved, recall, remember, setting } from "./memory.js";
import { Session } from "./session.js";
import { showTime, tick } from "./timer.js";

let players, session;

const beside = (step) => book.puzzles[book.puzzles.indexOf(session.level) + step];

function open(level) {
  if (!level) return;
  session?.close();
  document.querySelector("dialog[open]")?.close();
  session = new Session(level, players[gameOf(level).kind]);
  remember("current", level.id);
  const { title } = book.sections[level.section];
  const named = title.toLowerCase().includes(level.label.toLowerCase()) ? title : `${level.label} · ${title}`;
  $("name").textContent = say("game_puzzle", { number: level.number });
  $("label").textContent = [level.date, level.stars ? level.label : named].filter(Boolean).join(" · ");
  $("stars").textContent = "★".repeat(level.stars);
  $("previous").disabled = !beside(-1);
  $("next").disabled = !beside(1);
  document.body.dataset.kind = gameOf(level).kind;
  session.open();
  session.tally();
  session.player.focus();
}

const actions = {
  previous: () => open(beside(-1)),
  next: () => open(beside(1)),
  choose: () => showList(session.level, open),
  onward() {
    const unsolved = book.puzzles.filter((each) => !isSolved(each));
    open(unsolved.find((each) => each.number > session.number) ?? unsolved[0]);
  },
  undo: () => session.move(() => session.progress.undo()),
  redo: () => session.move(() => session.progress.redo()),
  restart: () => session.restart(),
  hint: () => session.hasAnswer && session.nextHint(),
  more: () => session.nextHint(),
  dismiss: () => session.dismiss(),
  "how-to": () => showHelp(session.game, session.player),
  timer() {
    setting("timer", !setting("timer"));
    showTime(session.level);
  },
};

function onKey(event) {
  if (document.querySelector("dialog[open]") || event.altKey) return;
  const { key, shiftKey } = event;
  const command = event.ctrlKey || event.metaKey;
  const action = command
    ? { Z: shiftKey ? "redo" : "undo", Y: "redo" }[key.toUpperCase()]
    : { PageUp: "previous", PageDown: "next", "?": "hint", Escape: "dismiss" }[key];
  const taken = !command && session.player.key(event);
  if (!taken) actions[action]?.();
  if (taken || action) event.preventDefault();
}

/** A link such as book.html#12 is followed once and then dropped, so that a reload or a bookmark resumes. */
function resume() {
  const linked = book.puzzles.find((each) => `#${each.number}` === location.hash);
  if (linked) history.replaceState(null, "", location.href.split("#")[0]);
  const current = recall("current");
  open(linked ?? book.puzzles.find((each) => each.id === current) ?? book.puzzles[0]);
}

/** `classes` has the player of each kind in the book. */
export function start(classes) {
  players = classes;
  resume();
  for (const [id, action] of Object.entries(actions)) $(id).addEventListener("click", action);
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  }
  $("help").addEventListener("close", () => session.player.focus());
  // The focus stays on the board while the mouse works the buttons.
  addEventListener("mousedown", (event) => {
    if (event.target.closest("button") && !event.target.closest("dialog, #stage")) event.preventDefault();
  });
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, () => document.body.classList.toggle("keyboard", type === "keydown"));
  }
  addEventListener("keydown", onKey);
  addEventListener("hashchange", resume);
  addEventListener("storage", ({ key }) => {
    if (key?.includes(":seconds:")) return;
    session.sync();
    session.tally();
  });
  // A tab that was asleep has missed those events.
  for (const type of ["pageshow", "focus"]) addEventListener(type, () => session.sync());
  setInterval(() => session.progress.won || tick(session.level), 1000);
}
