// The grid and the number pad on the page. The lines behind the cells come ready drawn.

const painted = new WeakMap();

/** Sets only what differs. That keeps a large board quick, and what lies under a finger is not replaced mid-tap. */
function change(node, properties) {
  const before = painted.get(node) ?? {};
  for (const name in properties) if (properties[name] !== before[name]) node[name] = properties[name];
  painted.set(node, properties);
}

class BoardView {
  constructor(puzzle, board, play) {
    Object.assign(this, { board, play });
    this.digitList = Array.from({ length: board.size }, (_, index) => index + 1);
    $("lines").setAttribute("viewBox", board.viewBox);
    $("lines").innerHTML = board.lines + (puzzle.lines ?? "");
    for (const [name, value] of Object.entries(board.lengths)) document.body.style.setProperty(`--${name}`, value);
    $("board").classList.toggle("caged", play.cages.length > 0);

    this.nodes = play.givens.map((_, cell) => this.cellNode(cell));
    this.places = play.givens.map((_, cell) => this.place(cell, puzzle));
    const rows = Array.from({ length: board.side }, (_, row) =>
      element("div", { role: "row" }, ...this.nodes.slice(row * board.side, (row + 1) * board.side)),
    );
    $("grid").replaceChildren(...rows);

    this.keys = this.digitList.map((digit) =>
      element("button", { value: digit, ariaLabel: board.names[digit - 1], innerHTML: board.given[digit - 1] }),
    );
    $("pad").replaceChildren(...this.keys);
  }

  cellNode(cell) {
    const { side } = this.board;
    if (!this.play.cells.includes(cell)) return element("div", { ariaHidden: true });
    const node = element("div", { role: "gridcell", ariaColIndex: (cell % side) + 1 }, element("div"));
    node.dataset.cell = cell;
    node.ariaReadOnly = this.play.givens[cell] > 0;
    node.style.setProperty("--wave", ((cell % side) + Math.floor(cell / side)) / side);
    const cage = this.play.cages.find(({ cells }) => Math.min(...cells) === cell);
    if (cage) node.append(element("span", { className: "sum" }, cage.sum));
    return node;
  }

  /** What a screen reader says of where a cell is. */
  place(cell, puzzle) {
    const { side, extras } = this.board;
    const region = puzzle.regions?.findIndex((cells) => cells.includes(cell)) + 1;
    const cage = this.play.cages.find(({ cells }) => cells.includes(cell));
    return [
      say("cell", { row: Math.floor(cell / side) + 1, column: (cell % side) + 1 }),
      region && say("region", { number: region }),
      ...extras.filter(({ cells }) => cells.includes(cell)).map(({ name }) => name),
      cage && say("cage", { sum: cage.sum, count: cage.cells.length }),
    ];
  }

  paint(selected) {
    const { play } = this;
    const peers = play.peers(selected);
    const conflicts = play.conflicts();
    const chosen = play.digits[selected];
    const broken = play.brokenCages().flatMap((cage) => cage.cells);
    for (const cell of play.cells) {
      const node = this.nodes[cell];
      const digit = play.digits[cell];
      const states = {
        given: play.givens[cell],
        peer: peers.has(cell),
        same: digit && digit === chosen,
        conflict: conflicts.has(cell),
        broken: broken.includes(cell),
      };
      const label = [...this.places[cell], this.spoken(cell), states.conflict && say("conflict")];
      change(node, {
        className: Object.keys(states).filter((state) => states[state]).join(" "),
        tabIndex: cell === selected ? 0 : -1,
        ariaSelected: cell === selected,
        ariaInvalid: states.conflict,
        ariaLabel: label.filter(Boolean).join(", "),
      });
      change(node.firstChild, { innerHTML: this.content(cell, chosen) });
    }
    for (const key of this.keys) {
      const placed = play.digits.filter((digit) => digit === Number(key.value)).length;
      key.classList.toggle("spent", placed >= play.cells.length / this.board.size);
    }
  }

  marksIn(cell) {
    return this.digitList.filter((digit) => this.play.marks[cell] & (1 << (digit - 1)));
  }

  content(cell, chosen) {
    const { given, entered } = this.board;
    const digit = this.play.digits[cell];
    if (digit) return (this.play.givens[cell] ? given : entered)[digit - 1];
    const marks = this.marksIn(cell);
    const slot = (each) =>
      `<i${each === chosen ? ' class="same"' : ""}>${marks.includes(each) ? entered[each - 1] : ""}</i>`;
    return marks.length ? `<div class="marks">${this.digitList.map(slot).join("")}</div>` : "";
  }

  spoken(cell) {
    const name = (digit) => this.board.names[digit - 1];
    const digit = this.play.digits[cell];
    if (digit) return this.play.givens[cell] ? say("given", { digit: name(digit) }) : name(digit);
    const marks = this.marksIn(cell);
    return marks.length ? say("marks", { digits: marks.map(name).join(" ") }) : say("empty");
  }
}
