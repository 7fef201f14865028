// The run of levels, and the player's keys, clicks and taps.

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

let puzzle, selected;
let play, view; // Null on a bonus page.

const numbered = (number) => book.puzzles[number - 1];
const isPressed = (id) => $(id).ariaPressed === "true";
const togglePressed = (id) => ($(id).ariaPressed = !isPressed(id));

function show(chosen) {
  puzzle = chosen;
  const { title, board, rules } = book.sections[puzzle.section];
  memory.set("current", puzzle.id);
  document.body.className = board ? "sudoku" : "bonus";
  $("name").textContent = say("puzzle", { number: puzzle.number });
  const bonusLabel = title.includes(puzzle.label) ? title : `${title} · ${puzzle.label}`;
  $("label").textContent = board ? puzzle.label : bonusLabel;
  $("stars").textContent = "★".repeat(puzzle.stars);
  $("previous").disabled = !numbered(puzzle.number - 1);
  $("next").disabled = !numbered(puzzle.number + 1);
  $("rules").replaceChildren(
    ...rules.flatMap(([title, ...paragraphs]) => [
      element("h3", {}, title),
      ...paragraphs.map((text) => element("p", {}, text)),
    ]),
  );
  $("status").textContent = "";
  $("help").open = !board;
  showHint(false);
  if (board) showSudoku(board);
  else showBonus();
  paint();
}

function showSudoku(board) {
  play = new Play(puzzle, board, memory.get(puzzle.id));
  view = new BoardView(puzzle, board, play);
  selected = play.cells.find((cell) => !play.digits[cell]) ?? 0;
  $("zoom").hidden = board.side <= 9 && !puzzle.cages;
  $("zoom").ariaPressed = $("pencil").ariaPressed = false;
}

function showBonus() {
  play = view = null;
  $("reveal").open = false;
  $("reveal").hidden = !puzzle.answer;
  $("answer").ariaLabel = say("answer", { number: puzzle.number });
  for (const id of ["picture", "answer"].filter((id) => puzzle[id])) {
    $(id).setAttribute("viewBox", puzzle[id].viewBox);
    $(id).innerHTML = puzzle[id].markup;
  }
}

function paint() {
  const finished = solved.size === book.puzzles.length;
  document.body.classList.toggle("won", play ? play.won : solved.has(puzzle));
  $("praise").textContent = say(finished ? "finished" : "won");
  $("onward").hidden = finished;
  $("choose").classList.toggle("solved", solved.has(puzzle));
  Object.assign($("progress"), { max: book.puzzles.length, value: solved.size });
  $("tally").textContent = say("progress", { solved: solved.size, count: book.puzzles.length });
  $("undo").disabled = !play?.past.length;
  $("board").classList.toggle("zoomed", isPressed("zoom"));
  view?.paint(selected);
}

/** Keep and show what the player has just done. */
function commit(won = play.won) {
  if (won) solved.add(puzzle);
  const marks = play?.marks.some(Boolean) ? play.marks : undefined;
  memory.set(puzzle.id, { solved: solved.has(puzzle), digits: play?.digits, marks });
  paint();
  document.body.classList.toggle("cheering", won);
  $("status").textContent = won ? $("praise").textContent : play.conflicts().has(selected) ? say("conflict") : "";
  if (won) {
    showHint(false);
    $("onward").focus();
  }
}

function select(cell) {
  selected = cell;
  paint();
  view.nodes[cell].focus();
}

/** An arrow key steps over the gaps of a samurai, and wraps at the edge. */
function move([down, across]) {
  const { side } = view.board;
  let cell = selected;
  do cell = ((Math.floor(cell / side) + down + side) % side) * side + ((cell + across + side) % side);
  while (!play.cells.includes(cell));
  select(cell);
}

function write(digit, pencil = isPressed("pencil")) {
  if (play.won) return;
  if (!digit) play.erase([selected]);
  else if (pencil) play.mark(selected, digit);
  else play.enter(selected, digit);
  commit();
}

function showHint(shown) {
  $("hint").ariaExpanded = shown;
  $("nudge").textContent = shown ? puzzle.hint : "";
}

function undo() {
  play.undo();
  commit();
}

/** What a key does, if anything. */
function actionFor({ key, code, shiftKey, ctrlKey, metaKey, altKey, target }) {
  const letter = key.toUpperCase();
  if (ctrlKey || metaKey || altKey) return letter === "Z" && !altKey && !shiftKey && undo;
  if (key in STEPS) return () => move(STEPS[key]);
  if (["Backspace", "Delete", "0"].includes(key)) return () => write(0);
  const typed = view.board.keys.indexOf(letter) + 1 || Number(key);
  // Shift turns a digit into punctuation, and then only the key's place tells which it was.
  const digit = typed || Number(code.match(/^Digit(\d)$/)?.[1]);
  if (digit) return digit <= view.board.size && (() => write(digit, isPressed("pencil") || (!typed && shiftKey)));
  const onGrid = target === document.body || $("grid").contains(target);
  return (letter === "N" || (key === " " && onGrid)) && (() => togglePressed("pencil"));
}

document.addEventListener("keydown", (event) => {
  const action = play && !$("levels").open && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});

const clicks = {
  previous: () => show(numbered(puzzle.number - 1)),
  next: () => show(numbered(puzzle.number + 1)),
  choose: () => showLevels(puzzle),
  onward() {
    const unsolved = book.puzzles.filter((each) => !solved.has(each));
    show(unsolved.find((each) => each.number > puzzle.number) ?? unsolved[0]);
    (view ? view.nodes[selected] : $("choose")).focus();
  },
  runs({ target }) {
    if (!target.matches("button")) return;
    $("levels").close();
    show(numbered(target.value));
  },
  levels: ({ target }) => target === $("levels") && target.close(),
  pad({ target }) {
    const key = target.closest("button");
    if (key) write(Number(key.value));
  },
  pencil: () => togglePressed("pencil"),
  erase: () => write(0),
  undo,
  restart() {
    play.erase(play.cells);
    commit();
  },
  hint: () => showHint($("hint").ariaExpanded !== "true"),
  zoom() {
    togglePressed("zoom");
    select(selected);
    view.nodes[selected].scrollIntoView({ block: "nearest", inline: "center" });
  },
  done: () => commit(true),
};
for (const [id, listener] of Object.entries(clicks)) $(id).addEventListener("click", listener);

// A tap, a click, the Tab key and a screen reader all choose a cell by giving it the focus.
$("grid").addEventListener("focusin", ({ target }) => {
  selected = Number(target.dataset.cell);
  paint();
});
// The focus stays in the grid while the mouse works the buttons.
for (const id of ["pad", "tools"]) $(id).addEventListener("mousedown", (event) => event.preventDefault());

/** A link such as book.html#12 is followed once and then dropped, so that a reload or a bookmark resumes. */
function resume() {
  const linked = numbered(location.hash.slice(1));
  if (linked) history.replaceState(null, "", location.href.split("#")[0]);
  const current = memory.get("current");
  show(linked ?? book.puzzles.find((each) => each.id === current) ?? book.puzzles[0]);
}
addEventListener("hashchange", resume);
resume();
