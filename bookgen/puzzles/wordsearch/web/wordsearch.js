// A word search on the page. A state lists the lines found, each as its first and its last cell.

import { change, classes, element, range, say, svgElement } from "../../api/web/dom.js";
import { arrowTarget } from "../../api/web/keys.js";
import { Player } from "../../api/web/player.js";
import { Zoom } from "../../api/web/zoom.js";

const HUES = [205, 25, 140, 320, 50, 265, 175, 0];

export default class extends Player {
  help = [say("wordsearch_game_controls")];
  /** The cell with the keyboard's focus, and the two ends of the line that is being drawn. */
  cursor = 0;
  anchor = null;
  tip = null;

  constructor(shell) {
    super(shell);
    const { grid, words, theme } = this.puzzle;
    const size = grid.length;
    Object.assign(this, { size, letters: grid.flatMap((row) => [...row]) });
    this.cells = this.letters.map((letter, cell) => this.cellNode(letter, cell));
    const row = (index) => element("div", { role: "row" }, ...this.cells.slice(index * size, (index + 1) * size));
    this.grid = element("div", { role: "grid", dir: "ltr" }, ...range(size).map(row));
    this.grid.setAttribute("aria-labelledby", "name");
    this.strokes = svgElement("svg", { viewBox: `-0.5 -0.5 ${size} ${size}`, "aria-hidden": true });
    this.zoom = new Zoom(this, element("div", { className: "letters" }, this.strokes, this.grid), size, size > 12);
    this.board = this.zoom.window;
    this.tools = [this.zoom.tool];
    this.items = words.map(([word]) => element("li", { dir: "auto" }, word));
    this.score = element("span");
    const head = element("p", {}, element("b", { dir: "auto" }, theme), this.score);
    this.controls = element("div", { id: "wordlist" }, head, element("ul", {}, ...this.items));
    this.followPointer();
  }

  cellNode(letter, cell) {
    const where = say("game_cell", { row: Math.floor(cell / this.size) + 1, column: (cell % this.size) + 1 });
    const node = element("div", { role: "gridcell", ariaLabel: `${letter}, ${where}` }, letter);
    node.dataset.cell = cell;
    node.onfocus = () => {
      this.cursor = cell;
    };
    // A click with no pointer behind it comes from a screen reader.
    node.onclick = ({ detail }) => detail || this.pick(cell);
    return node;
  }

  followPointer() {
    let pressed = null;
    const under = ({ clientX, clientY }) => {
      const { left, top, width } = this.grid.getBoundingClientRect();
      return [clientY - top, clientX - left].map((offset) => (offset / width) * this.size - 0.5);
    };
    this.grid.onpointerdown = (event) => {
      const { cell } = event.target.dataset;
      if (event.button || !event.isPrimary || cell === undefined) return;
      pressed = Number(cell);
      event.target.setPointerCapture(event.pointerId);
    };
    this.grid.onpointermove = (event) => {
      const from = pressed ?? this.anchor;
      if (from === null || !event.isPrimary) return;
      const tip = this.towards(from, under(event));
      if (tip === from && this.anchor !== from) return;
      Object.assign(this, { anchor: from, tip });
      this.drawLines();
    };
    this.grid.onpointerup = (event) => {
      if (pressed === null || !event.isPrimary) return;
      const [from, tip] = [pressed, this.towards(pressed, under(event))];
      pressed = null;
      this.cursor = tip;
      if (tip === from) this.pick(from);
      else this.claim([from, tip]);
    };
    // The browser has taken the touch to scroll a zoomed board.
    this.grid.onpointercancel = () => {
      pressed = null;
      this.tip = this.anchor;
      this.drawLines();
    };
  }

  place(cell) {
    return [Math.floor(cell / this.size), cell % this.size];
  }

  /** The cell nearest to a point on one of the eight lines from a cell, since no finger keeps straight. */
  towards(from, [y, x]) {
    const [row, column] = this.place(from);
    const angle = (Math.round(Math.atan2(y - row, x - column) / (Math.PI / 4)) * Math.PI) / 4;
    const [down, across] = [Math.sin(angle), Math.cos(angle)].map(Math.round);
    const room = (at, step) => (step ? (step > 0 ? this.size - 1 - at : at) : Infinity);
    const far = Math.round(((y - row) * down + (x - column) * across) / (down ** 2 + across ** 2));
    return from + Math.min(far, room(row, down), room(column, across)) * (down * this.size + across);
  }

  /** A line's cells, or none if it is not straight. */
  along(line) {
    if (!line.every((cell) => Number.isInteger(cell) && cell in this.letters)) return [];
    const [[top, left], [foot, right]] = line.map((cell) => this.place(cell));
    const [down, across] = [Math.abs(foot - top), Math.abs(right - left)];
    const steps = Math.max(down, across);
    if (!steps || (down && across && down !== across)) return [];
    return range(steps + 1).map((step) => line[0] + (step * (line[1] - line[0])) / steps);
  }

  /** The index of the word that a line spells from either end, or -1. */
  wordOn(line) {
    const letters = this.along(line).map((cell) => this.letters[cell]);
    const ways = [letters.join(""), letters.reverse().join("")];
    return this.puzzle.words.findIndex(([, hidden]) => ways.includes(hidden));
  }

  foundIn({ lines }) {
    return lines.map((line) => this.wordOn(line));
  }

  restore({ lines }) {
    const pairs = [lines].flat().filter((line) => Array.isArray(line) && line.length === 2);
    const words = this.foundIn({ lines: pairs });
    return { lines: pairs.filter((_, at) => words[at] >= 0 && words.indexOf(words[at]) === at) };
  }

  won({ lines }) {
    return lines.length === this.puzzle.words.length;
  }

  /** One end of a word. A cell that completes none starts a new line. */
  pick(cell) {
    const line = [this.anchor, cell];
    if (this.wordOn(line) >= 0) return this.claim(line);
    this.missed(line);
    this.anchor = this.tip = cell === this.anchor ? null : cell;
    this.show();
  }

  missed(line) {
    const letters = this.along(line).map((cell) => this.letters[cell]);
    if (letters.length) this.shell.announce(say("wordsearch_game_miss", { letters: letters.join("") }));
  }

  claim(line) {
    const word = this.wordOn(line);
    this.anchor = this.tip = null;
    if (word < 0) this.missed(line);
    if (word < 0 || this.foundIn(this.state).includes(word)) return this.show();
    this.commit({ lines: [...this.state.lines, line] });
    if (!this.won(this.state)) this.shell.announce(`${this.puzzle.words[word][0]}. ${this.score.textContent}`);
  }

  drawLines() {
    const stroke = (line, attributes) => {
      const [[y1, x1], [y2, x2]] = line.map((cell) => this.place(cell));
      return svgElement("line", { x1, y1, x2, y2, ...attributes });
    };
    const hue = (at) => ({ stroke: `hsl(${HUES[at % HUES.length]} 85% 55% / 0.38)` });
    const drawn = this.anchor === null ? [] : [stroke([this.anchor, this.tip], { class: "drawn" })];
    this.strokes.replaceChildren(...this.state.lines.map((line, at) => stroke(line, hue(at))), ...drawn);
  }

  show() {
    const { words, message } = this.puzzle;
    const found = this.foundIn(this.state);
    const { lit = [], word } = this.shell.hint ?? {};
    this.drawLines();
    for (const [at, item] of this.items.entries()) {
      const done = found.includes(at);
      const ariaLabel = done ? say("game_solved", { name: words[at][0] }) : null;
      change(item, { className: classes({ found: done, lit: at === word }), ariaLabel });
    }
    this.score.textContent =
      message && this.won(this.state)
        ? say("wordsearch_game_message", { message })
        : say("wordsearch_game_found", { found: found.length, count: words.length });
    for (const [cell, node] of this.cells.entries()) {
      change(node, {
        className: classes({ lit: lit.includes(cell) }),
        tabIndex: cell === this.cursor ? 0 : -1,
        ariaSelected: cell === this.anchor,
      });
    }
    if (lit.length) this.zoom.reveal(this.cells[lit[0]]);
  }

  focus() {
    this.cells[this.cursor].focus({ preventScroll: true });
    this.zoom.reveal(this.cells[this.cursor]);
  }

  key(event) {
    const cell = arrowTarget(event, this.cursor, this.size, this.size);
    if (cell !== undefined) {
      this.cursor = cell;
      this.tip = this.along([this.anchor, cell]).length ? cell : this.anchor;
      this.show();
      this.focus();
    } else if ([" ", "Enter"].includes(event.key) && this.board.contains(event.target)) this.pick(this.cursor);
    else if (event.key === "Escape" && this.anchor !== null) this.pick(this.anchor);
    else return false;
    return true;
  }

  hints({ lines }) {
    const found = this.foundIn(this.state);
    const word = lines.findIndex((_, at) => !found.includes(at));
    const [first] = lines[word];
    const named = { word: this.puzzle.words[word][0] };
    const row = range(this.size).map((column) => first - (first % this.size) + column);
    return [
      { text: say("wordsearch_game_hint_row", named), lit: row, word },
      { text: say("wordsearch_game_hint_cell", named), lit: [first], word },
      { label: say("wordsearch_game_hint_ring"), run: () => this.claim(lines[word]) },
    ];
  }
}
