// What a crossword and a fill-in share: a grid of letters, in which a cell and one of its entries are chosen.

import { change, classes, element, range, say, styled, tool } from "../../api/web/dom.js";
import { arrowTarget } from "../../api/web/keys.js";
import { Player } from "../../api/web/player.js";
import { Zoom } from "../../api/web/zoom.js";

const ERASER = "M9 5h12v14H9l-6-7zM12 9l6 6m0-6l-6 6";
const [EMPTY, NO_CELL] = ".#";

const checksum = (letters) => letters.reduce((total, each) => (total * 65599 + each.codePointAt(0)) % 2 ** 32, 0);

/** A state's `letters` has a character for each cell. A subclass gives `keys`, the letters that may be typed. */
export class LetterPlayer extends Player {
  constructor(shell) {
    super(shell);
    const { columns, entries } = this.puzzle;
    this.givens = [...this.puzzle.givens];
    this.rows = this.givens.length / columns;
    this.aspect = columns / this.rows;
    this.entry = entries.find(({ cells }) => cells.some((cell) => this.isOpen(cell)));
    this.selected = this.entry.cells[0];
    this.nodes = this.givens.map((_, cell) => this.cellNode(cell));
    const grid = element("div", { role: "grid" });
    grid.setAttribute("aria-labelledby", "name");
    for (const row of range(this.rows)) {
      grid.append(element("div", { role: "row" }, ...this.nodes.slice(row * columns, (row + 1) * columns)));
    }
    this.zoom = new Zoom(this, styled(element("div", { className: "letters" }, grid), { columns }), columns);
    this.board = this.zoom.window;
    this.tools = [tool("erase", say("game_erase"), ERASER, () => this.erase()), this.zoom.tool];
  }

  isOpen(cell) {
    return this.givens[cell] === EMPTY;
  }

  entriesAt(cell) {
    return this.puzzle.entries.filter(({ cells }) => cells.includes(cell));
  }

  /** Letters for one entry, with `EMPTY` where it has none. */
  wordIn({ cells }, letters = this.state.letters) {
    const all = [...letters];
    return cells.map((cell) => all[cell]).join("");
  }

  isFull(entry) {
    return !this.wordIn(entry).includes(EMPTY);
  }

  cellNode(cell) {
    if (this.givens[cell] === NO_CELL) return element("div", { ariaHidden: true });
    const node = element("div", { role: "gridcell", ariaReadOnly: !this.isOpen(cell) }, element("b"));
    node.dataset.cell = cell;
    // The focus comes between the press and the click, so only the press can tell a second tap from a first.
    node.onpointerdown = () => {
      this.again = cell === this.selected;
    };
    node.onfocus = () => cell !== this.selected && this.select(cell);
    node.onclick = () => (this.again ? this.turn() : this.select(cell));
    return node;
  }

  /** Keeps the direction where it can. */
  select(cell, entry) {
    const here = this.entriesAt(cell);
    this.entry = entry ?? here.find(({ down }) => down === this.entry.down) ?? here[0];
    this.selected = cell;
    this.show();
    this.zoom.reveal(this.nodes[cell]);
  }

  choose(entry) {
    const letters = [...this.state.letters];
    this.select(entry.cells.find((cell) => letters[cell] === EMPTY) ?? entry.cells[0], entry);
    this.focus();
  }

  turn() {
    this.select(
      this.selected,
      this.entriesAt(this.selected).find((entry) => entry !== this.entry),
    );
  }

  /** To the next entry that is not full, or simply the next. */
  step(by) {
    const { entries } = this.puzzle;
    const from = entries.indexOf(this.entry);
    const ahead = entries.map((_, at) => entries.at((from + by * (at + 1)) % entries.length));
    this.choose(ahead.find((entry) => !this.isFull(entry)) ?? ahead[0]);
  }

  /** The state with these `[cell, letter]` written. */
  written(pairs) {
    const letters = [...this.state.letters];
    for (const [cell, letter] of pairs) if (this.isOpen(cell)) letters[cell] = letter;
    return { letters: letters.join("") };
  }

  write(pairs) {
    const state = this.written(pairs);
    if (!this.won(this.state) && state.letters !== this.state.letters) this.commit(state);
    if (!this.state.letters.includes(EMPTY) && !this.won(this.state)) this.shell.tell(say("crossword_game_full"));
  }

  type(letter) {
    const { selected, entry } = this;
    this.select(entry.cells[entry.cells.indexOf(selected) + 1] ?? selected, entry);
    this.write([[selected, letter]]);
  }

  /** From a cell with nothing to erase, it goes back one. */
  backspace() {
    const { selected, entry } = this;
    const stays = this.isOpen(selected) && [...this.state.letters][selected] !== EMPTY;
    if (!stays) this.select(entry.cells[entry.cells.indexOf(selected) - 1] ?? selected, entry);
    this.write([[this.selected, EMPTY]]);
  }

  erase() {
    this.backspace();
  }

  /** The cells of an entry that no full entry across it needs. */
  ownCells(entry) {
    return entry.cells.filter((cell) => !this.entriesAt(cell).some((other) => other !== entry && this.isFull(other)));
  }

  restore({ letters }) {
    const saved = typeof letters === "string" ? [...letters] : [];
    const isKept = (cell) => this.isOpen(cell) && saved[cell] && this.keys.includes(saved[cell]);
    return { letters: this.givens.map((given, cell) => (isKept(cell) ? saved[cell] : given)).join("") };
  }

  won({ letters }) {
    return !letters.includes(EMPTY) && checksum([...letters]) === this.puzzle.checksum;
  }

  key(event) {
    const { key, target, shiftKey } = event;
    const typed = [...key].length === 1 ? key.toUpperCase() : "";
    const letter = typed && [typed, typed.normalize("NFD")[0]].find((each) => [...this.keys].includes(each));
    const cell = arrowTarget(event, this.selected, this.rows, this.puzzle.columns, (at) => this.givens[at] !== NO_CELL);
    if (letter) this.type(letter);
    else if (key === "Backspace") this.backspace();
    else if (key === "Delete") this.write([[this.selected, EMPTY]]);
    else if (cell !== undefined) {
      const down = key === "ArrowUp" || key === "ArrowDown";
      this.select(
        cell,
        this.entriesAt(cell).find((entry) => entry.down === down),
      );
      this.focus();
    } else if (target.closest("button")) return false;
    else if (key === " ") this.turn();
    else if (key === "Enter") this.step(shiftKey ? -1 : 1);
    else return false;
    return true;
  }

  /** Mistakes come first. A subclass gives `nudges`, for a grid that has none. */
  hints({ solution }) {
    const right = [...solution];
    const wrong = [...this.state.letters].flatMap((each, cell) => (each === EMPTY || each === right[cell] ? [] : cell));
    if (!wrong.length) return this.nudges(right);
    return [
      { text: say("game_hint_wrong", { count: wrong.length }), wrong },
      { label: say("game_erase"), state: this.written(wrong.map((cell) => [cell, EMPTY])) },
    ];
  }

  /** What a screen reader says of the chosen entry. */
  described(_entry) {
    return "";
  }

  show() {
    const { columns } = this.puzzle;
    const { hint } = this.shell;
    if (hint?.entry && hint !== this.hinted) {
      this.hinted = hint;
      this.select(hint.target ?? hint.entry.cells[0], hint.entry);
      return;
    }
    const quiet = this.won(this.state);
    this.zoom.show();
    [...this.state.letters].forEach((letter, cell) => {
      if (letter === NO_CELL) return;
      const peer = !quiet && this.entry.cells.includes(cell);
      const conflict = hint?.wrong?.includes(cell) ?? false;
      const place = say("game_cell", { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 });
      const label = [place, letter === EMPTY ? say("game_empty") : letter, peer && this.described(this.entry)];
      change(this.nodes[cell], {
        className: classes({ given: !this.isOpen(cell), peer, conflict, lit: peer && hint?.entry }),
        tabIndex: cell === this.selected ? 0 : -1,
        ariaSelected: cell === this.selected,
        ariaInvalid: conflict,
        ariaLabel: label.filter(Boolean).join(", "),
      });
      change(this.nodes[cell].firstChild, { textContent: letter === EMPTY ? "" : letter });
    });
    if (this.board.contains(document.activeElement)) this.focus();
  }
}
