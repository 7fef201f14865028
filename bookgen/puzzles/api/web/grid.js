// Filling a grid of cells: the selection, the pad, pencil marks, clashes and hints, over a backdrop from Python.

import { bit, Cells } from "./cells.js";
import { change, classes, element, picture, range, say, styled, tool } from "./dom.js";
import { arrowTarget, typedDigit } from "./keys.js";
import { Player } from "./player.js";
import { gridHints } from "./steps.js";
import { Zoom } from "./zoom.js";

const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
const ERASER = "M9 5h12v14H9l-6-7zM12 9l6 6m0-6l-6 6";
/** In pixels. Pencil marks cannot be read in a narrower cell. */
const NARROWEST_FOR_MARKS = 28;

export default class GridPlayer extends Player {
  constructor(shell) {
    super(shell);
    const { rows, columns, digits, backdrop, gap, headroom } = this.section;
    this.cells = new Cells(this.section, this.puzzle);
    this.digits = range(digits).map((index) => index + 1);
    this.aspect = backdrop.width / backdrop.height;
    this.nodes = range(rows * columns).map((cell) => this.cellNode(cell));
    this.places = this.nodes.map((_, cell) => this.place(cell));
    const cramped = Math.max(rows, columns) > (gap ? 6 : 9) || headroom > 0;
    this.zoom = new Zoom(this, this.sheetNode(), columns, cramped);
    this.board = this.zoom.window;

    const keyNode = (digit) => {
      const properties = { ariaLabel: this.name(digit), innerHTML: this.face(digit, true) };
      return element("button", { ...properties, onclick: () => this.write(digit, this.pencil) });
    };
    this.controls = element("div", { id: "pad", role: "group", ariaLabel: say("game_pad") });
    this.controls.append(...this.digits.map(keyNode));
    styled(this.controls, {
      "keys-in-row": digits <= 9 ? digits : Math.ceil(digits / 2),
      "keys-in-block": Math.ceil(Math.sqrt(digits)),
      "keys-in-strip": digits <= 6 ? digits : Math.min(6, Math.ceil(digits / 2)),
    });
    this.pencilTool = tool("pencil", say("game_pencil"), PENCIL, () => this.setPencil(!this.pencil));
    this.tools = [this.pencilTool, tool("erase", say("game_erase"), ERASER, () => this.write(0)), this.zoom.tool];
    this.help = [say("game_touch"), say("game_keys"), say("game_notation")];
    this.pencil = false;
  }

  /** The markup for a digit. */
  face(digit, _given) {
    return this.section.keys[digit - 1];
  }

  name(digit) {
    return this.section.keys[digit - 1];
  }

  /** What a screen reader says of where a cell is. */
  place(cell) {
    const { columns } = this.section;
    const rules = this.cells.rules.filter(({ cells }) => cells.includes(cell));
    const at = { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 };
    return [say("game_cell", at), ...rules.map((rule) => rule.name)];
  }

  cellNode(cell) {
    const { rows, columns } = this.section;
    if (!this.cells.all.includes(cell)) return element("div", { ariaHidden: true });
    const node = element("div", { role: "gridcell", ariaColIndex: (cell % columns) + 1 }, element("div"));
    node.dataset.cell = cell;
    node.ariaReadOnly = this.cells.givens[cell] > 0;
    // A tap, a click, the Tab key and a screen reader all choose a cell by giving it the focus.
    node.onfocus = () => {
      this.selected = cell;
      this.show();
    };
    const rule = this.cells.rules.find(({ cells, label }) => label && Math.min(...cells) === cell);
    if (rule) node.append(element("span", { className: "label" }, rule.label));
    return styled(node, { wave: (cell % columns) / columns + Math.floor(cell / columns) / rows });
  }

  sheetNode() {
    const { rows, columns, digits, backdrop, margin, cell, gap, headroom } = this.section;
    const grid = element("div", { role: "grid" });
    grid.setAttribute("aria-labelledby", "name");
    for (const row of range(rows)) {
      grid.append(element("div", { role: "row" }, ...this.nodes.slice(row * columns, (row + 1) * columns)));
    }
    const lines = picture({ ...backdrop, markup: backdrop.markup + (this.puzzle.lines ?? "") });
    const share = (length) => `${(100 * length) / backdrop.width}cqw`;
    const className = classes({ sheet: true, packed: headroom || Math.max(digits, rows, columns) > 9 });
    const lengths = { margin: share(margin), cell: share(cell), gap: share(gap), headroom, rows };
    return styled(element("div", { className }, lines, grid), lengths);
  }

  restore(saved) {
    return this.cells.restore(saved);
  }

  won(state) {
    return this.cells.won(state);
  }

  hints(answer) {
    return gridHints(this.cells, this.state, answer);
  }

  setPencil(pencil) {
    this.pencil = pencil;
    if (pencil && this.nodes[this.selected].offsetWidth < NARROWEST_FOR_MARKS) this.zoom.set(true);
    this.show();
  }

  focus() {
    super.focus();
    this.zoom.reveal(this.nodes[this.selected]);
  }

  write(digit, pencil) {
    const { cells, state, selected } = this;
    if (this.won(state)) return;
    if (!digit) this.commit(cells.erase(state, selected));
    else this.commit(pencil ? cells.mark(state, selected, digit) : cells.enter(state, selected, digit));
    if (cells.conflicts(this.state).has(selected)) this.shell.announce(say("game_conflict"));
  }

  key(event) {
    const { key, target } = event;
    const { rows, columns, keys } = this.section;
    const typed = typedDigit(event, keys);
    const cell = arrowTarget(event, this.selected, rows, columns, (each) => this.cells.all.includes(each));
    if (typed) this.write(typed.digit, this.pencil || typed.shifted);
    else if (key === "Backspace" || key === "Delete") this.write(0);
    else if (key.toUpperCase() === "N" || (key === " " && !target.closest("button"))) this.setPencil(!this.pencil);
    else if (cell === undefined) return false;
    else {
      this.selected = cell;
      this.show();
      this.focus();
    }
    return true;
  }

  show() {
    const { cells, state } = this;
    const { lit = [], wrong = [], struck = [], target } = this.shell.hint ?? {};
    this.selected ??= cells.all.find((cell) => !state.digits[cell]) ?? cells.all[0];
    if (this.shell.hint !== this.hinted) {
      this.hinted = this.shell.hint;
      this.selected = target ?? wrong[0] ?? this.selected;
      this.zoom.reveal(this.nodes[target ?? wrong[0] ?? lit[lit.length >> 1] ?? this.selected]);
    }
    // A hint's lights would be lost among the selection's.
    const quiet = this.shell.hint || this.won(state);
    const chosen = !quiet && state.digits[this.selected];
    const conflicts = cells.conflicts(state);
    const broken = cells.broken(state).flatMap((rule) => rule.cells);
    for (const cell of cells.all) {
      const states = {
        given: cells.givens[cell],
        peer: !quiet && cells.peers[this.selected].has(cell),
        same: chosen && state.digits[cell] === chosen,
        conflict: conflicts.has(cell) || wrong.includes(cell),
        broken: broken.includes(cell),
        lit: lit.includes(cell),
        target: cell === target,
      };
      const label = [...this.places[cell], this.spoken(cell), states.conflict && say("game_conflict")];
      change(this.nodes[cell], {
        className: classes(states),
        tabIndex: cell === this.selected ? 0 : -1,
        ariaSelected: cell === this.selected,
        ariaInvalid: states.conflict,
        ariaLabel: label.filter(Boolean).join(", "),
      });
      const removed = struck.reduce((mask, [at, digit]) => mask | (at === cell ? bit(digit) : 0), 0);
      change(this.nodes[cell].firstChild, { innerHTML: this.content(cell, chosen, removed) });
    }
    this.showControls();
    // A hint may have moved the selection.
    if (this.board.contains(document.activeElement)) super.focus();
  }

  showControls() {
    const { digits, marks } = this.state;
    this.pencilTool.ariaPressed = this.pencil;
    this.controls.className = classes({ pencil: this.pencil });
    for (const digit of this.digits) {
      const spent = digits.filter((each) => each === digit).length >= (this.section.each_digit ?? Infinity);
      const marked = !digits[this.selected] && marks[this.selected] & bit(digit);
      this.controls.children[digit - 1].className = classes({ spent, marked });
    }
  }

  /** `removed` has the candidates that a hint crosses out. */
  content(cell, chosen, removed) {
    const digit = this.state.digits[cell];
    if (digit) return this.face(digit, this.cells.givens[cell] > 0);
    const shown = this.digits.filter((each) => (this.state.marks[cell] | removed) & bit(each));
    const slots = shown.map((each) => {
      const states = classes({ same: each === chosen, struck: removed & bit(each) });
      const area = `${Math.ceil(each / 3)} / ${((each - 1) % 3) + 1}`;
      return `<i class="${states}" style="grid-area: ${area}">${this.face(each, false)}</i>`;
    });
    const across = Math.max(2, Math.ceil(Math.sqrt(shown.length)));
    return shown.length ? `<div class="marks" style="--across: ${across}">${slots.join("")}</div>` : "";
  }

  spoken(cell) {
    const digit = this.state.digits[cell];
    if (digit) return this.cells.givens[cell] ? say("game_given", { digit: this.name(digit) }) : this.name(digit);
    const names = this.digits.filter((each) => this.state.marks[cell] & bit(each)).map((each) => this.name(each));
    return names.length ? say("game_marks", { digits: names.join(" ") }) : say("game_empty");
  }
}
