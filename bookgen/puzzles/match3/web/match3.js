// Match-3 on the page: choosing two tiles, and showing what falls. A state is the list of swaps made.

import { change, classes, element, pause, picture, range, say, styled } from "../../api/web/dom.js";
import { arrowTarget } from "../../api/web/keys.js";
import { Player } from "../../api/web/player.js";
import { Zoom } from "../../api/web/zoom.js";
import { MODES } from "./modes.js";
import { sameSwap, Tiles } from "./tiles.js";

/** In milliseconds, a little over the style sheet's transitions. */
const BEAT = 280;

export default class extends Player {
  help = [say("match3_game_controls")];
  controls = element("p", { id: "score" });
  /** The cell with the keyboard's focus, and the one that waits for a partner. */
  cursor = 0;
  picked = null;

  constructor(shell) {
    super(shell);
    this.tiles = new Tiles(this.puzzle.board);
    const { rows, columns, start } = this.tiles;
    this.aspect = columns / rows;
    this.cursor = start.findIndex((tile) => tile !== null);
    this.cells = start.map((_, cell) => this.cellNode(cell));
    this.sprites = new Map(start.filter((tile) => tile !== null).map((tile) => [tile, this.sprite(tile)]));
    this.rings = element("div");
    const row = (index) => element("div", { role: "row" }, ...this.cells.slice(index * columns, (index + 1) * columns));
    const grid = element("div", { role: "grid" }, ...range(rows).map(row));
    grid.setAttribute("aria-labelledby", "name");
    this.sheet = element("div", { className: "tiles" }, grid, this.rings, ...this.sprites.values());
    this.zoom = new Zoom(this, styled(this.sheet, { rows }), columns, Math.max(rows, columns) > 10);
    this.board = this.zoom.window;
    this.tools = [this.zoom.tool];
  }

  kindOf(tile) {
    return this.tiles.letters.charCodeAt(tile) - "A".charCodeAt(0);
  }

  sprite(tile) {
    return element("div", { className: "tile" }, picture(this.section.tiles[this.kindOf(tile)]));
  }

  cellNode(cell) {
    const node = element("div", { role: "gridcell", onclick: () => this.dragged || this.pick(cell) });
    node.dataset.cell = cell;
    node.onfocus = () => {
      this.cursor = cell;
    };
    node.onpointerdown = (event) => {
      this.dragged = false;
      node.setPointerCapture(event.pointerId);
    };
    node.onpointermove = ({ offsetX, offsetY, pointerId }) => {
      const [across, down] = [offsetX, offsetY].map((offset) => offset / node.offsetWidth - 0.5);
      if (this.dragged || !node.hasPointerCapture(pointerId) || Math.hypot(across, down) < 0.8) return;
      this.dragged = true;
      this.swap(
        cell,
        cell + (Math.abs(across) > Math.abs(down) ? Math.sign(across) : Math.sign(down) * this.tiles.columns),
      );
    };
    return node;
  }

  view({ swaps } = this.state) {
    return MODES[this.puzzle.mode](this.tiles, swaps, this.puzzle.target);
  }

  /** The state after a swap, or null if it makes no line. */
  after(state, swap) {
    const { board, ringed, won, over } = this.view(state);
    if (won || over || !this.tiles.cascade(board, swap)) return null;
    return { swaps: [...state.swaps.filter((each) => !ringed.length || !sameSwap(each, swap)), swap] };
  }

  restore({ swaps }) {
    const pairs = [swaps].flat().filter((swap) => Array.isArray(swap) && swap.length === 2);
    return pairs.reduce((state, swap) => this.after(state, swap) ?? state, { swaps: [] });
  }

  won(state) {
    return this.view(state).won;
  }

  pick(cell) {
    if (this.picked !== null && this.tiles.areNeighbours(this.picked, cell)) return this.swap(this.picked, cell);
    this.picked = cell === this.picked || this.view().board[cell] === null ? null : cell;
    this.show();
  }

  async swap(...cells) {
    const swap = cells.sort((one, other) => one - other);
    const { board, won, over, note } = this.view();
    this.picked = null;
    if (over) return this.shell.tell(note);
    if (won || !this.tiles.areNeighbours(...swap) || !swap.every((cell) => Number.isInteger(board[cell])))
      return this.show();
    const next = this.after(this.state, swap);
    const waves = this.tiles.cascade(board, swap)?.waves ?? [];
    // The move is saved at once, and only the picture takes its time.
    if (next) this.commit(next);
    const frames = [{ board: this.tiles.swapped(board, swap) }];
    if (this.puzzle.mode === "swaps")
      frames.push(...waves.slice(0, 1).map((wave) => ({ board: wave.board, lit: wave.vanishing })));
    else for (const wave of waves) frames.push(wave, { board: this.tiles.fallen(wave.board, wave.vanishing) });
    if (!(await this.animate(frames))) return;
    if (!next) this.shell.announce(say("match3_game_no_line"));
    else if (this.view().note) this.shell.tell(this.view().note);
    else if (!this.view().won) this.shell.announce(this.view().score);
  }

  /** Returns whether it ran to its end. Any later `show` cuts it short. */
  async animate(frames) {
    this.frames = frames;
    this.sheet.classList.add("moving");
    for (const frame of frames) {
      this.place(frame);
      await pause(BEAT);
      if (this.frames !== frames) return false;
    }
    this.show();
    return true;
  }

  close() {
    this.frames = null;
  }

  at(node, cell) {
    return styled(node, { x: cell % this.tiles.columns, y: Math.floor(cell / this.tiles.columns) });
  }

  place({ board, vanishing, lit }) {
    const cells = new Map(board.map((tile, cell) => [tile, cell]));
    for (const [tile, sprite] of this.sprites) {
      const gone = !cells.has(tile) || vanishing?.has(tile);
      change(sprite, { className: classes({ tile: true, gone, lit: lit?.has(tile) }) });
      if (cells.has(tile)) this.at(sprite, cells.get(tile));
    }
  }

  show() {
    const { board, ringed, score } = this.view();
    const { columns } = this.tiles;
    const lit = this.shell.hint?.lit ?? [];
    this.frames = null;
    this.sheet.classList.remove("moving");
    this.place({ board });
    this.controls.textContent = score;
    const ring = ([one, other]) =>
      this.at(element("div", { className: `ring ${other - one > 1 ? "down" : "across"}` }), one);
    this.rings.replaceChildren(...ringed.map(ring));
    for (const [cell, tile] of board.entries()) {
      const where = say("game_cell", { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 });
      change(this.cells[cell], {
        className: classes({ lit: lit.includes(cell) }),
        tabIndex: cell === this.cursor ? 0 : -1,
        ariaSelected: cell === this.picked,
        ariaLabel: `${where}, ${tile === null ? say("game_empty") : this.section.names[this.kindOf(tile)]}`,
      });
    }
    if (lit.length) this.zoom.reveal(this.cells[lit[0]]);
  }

  focus() {
    this.cells[this.cursor].focus({ preventScroll: true });
    this.zoom.reveal(this.cells[this.cursor]);
  }

  key(event) {
    const cell = arrowTarget(event, this.cursor, this.tiles.rows, this.tiles.columns);
    if (cell !== undefined) {
      this.cursor = cell;
      this.focus();
      if (this.picked !== null) this.swap(this.picked, cell);
    } else if ([" ", "Enter"].includes(event.key) && this.board.contains(event.target)) this.pick(this.cursor);
    else return false;
    return true;
  }

  hints(answer) {
    const { swaps } = this.state;
    const inOrder = this.puzzle.mode === "clear";
    const astray = inOrder ? swaps.findIndex((swap, index) => !sameSwap(swap, answer.swaps[index])) : -1;
    if (astray >= 0) {
      const back = { label: say("game_hint_back"), state: { swaps: swaps.slice(0, astray) } };
      return [{ text: say("match3_game_astray", { number: astray + 1 }) }, back];
    }
    const swap = inOrder
      ? answer.swaps[swaps.length]
      : answer.swaps.find((one) => !swaps.some((other) => sameSwap(one, other)));
    const first = swap[0] - (swap[0] % this.tiles.columns);
    return [
      { text: say("match3_game_hint_row"), lit: range(this.tiles.columns).map((column) => first + column) },
      { text: say("match3_game_hint_swap"), lit: swap },
      { label: say("game_hint_move"), run: () => this.swap(...swap) },
    ];
  }
}
