// Drawing a line through a maze. Only one way leads to any cell, so the state is the cell at the line's end.

import { element, picture, say, styled, svgElement } from "../../api/web/dom.js";
import { Player } from "../../api/web/player.js";
import { Zoom } from "../../api/web/zoom.js";

const HEADINGS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** How many cells the line follows a finger at once: enough for a cut corner, too few to solve anything. */
const REACH = 4;
const FINE_COLUMNS = 14;

export default class extends Player {
  help = [say("maze_game_touch"), say("maze_game_keys")];

  constructor(shell) {
    super(shell);
    const { picture: drawing, passages, entrance } = this.puzzle;
    const { cell, centres } = this.section;
    this.links = centres.map(() => []);
    for (const [one, other] of passages) {
      this.links[one].push(other);
      this.links[other].push(one);
    }
    this.parents = new Map([[entrance, undefined]]);
    for (const [from] of this.parents) for (const next of this.onward(from)) this.parents.set(next, from);

    this.aspect = drawing.width / drawing.height;
    this.picture = picture(drawing);
    this.lit = svgElement("polyline", { class: "lit", "stroke-width": 0.7 * cell });
    this.line = svgElement("polyline", { class: "line", "stroke-width": 0.36 * cell });
    this.picture.prepend(this.lit, this.line);
    this.tip = styled(element("div", { className: "tip", tabIndex: 0, role: "application" }), {
      dot: `${(62 * cell) / drawing.width}cqw`,
    });
    const sheet = element("div", { className: "maze" }, this.picture, this.tip);
    sheet.onpointerdown = (event) => this.press(event);
    sheet.onpointermove = (event) => this.drag(event);
    sheet.onpointerup = () => this.release();
    // On a zoomed board, a drag that starts away from the tip scrolls instead.
    sheet.onpointercancel = () => this.show();
    const columns = drawing.width / cell;
    this.zoom = new Zoom(this, sheet, 0.6 * columns, columns > FINE_COLUMNS);
    this.board = this.zoom.window;
    this.board.classList.add("paper");
    this.tools = [this.zoom.tool];
  }

  restore({ at }) {
    return { at: this.parents.has(at) ? at : this.puzzle.entrance };
  }

  won({ at }) {
    return at === this.puzzle.exit;
  }

  onward(cell) {
    return this.links[cell].filter((next) => next !== this.parents.get(cell));
  }

  /** From the entrance. */
  wayTo(cell) {
    const way = [];
    for (let at = cell; at !== undefined; at = this.parents.get(at)) way.push(at);
    return way.reverse();
  }

  /** The cells from this one on, for as long as there is no choice. */
  corridor(cell) {
    const cells = [cell];
    while (cells.at(-1) !== this.puzzle.exit && this.onward(cells.at(-1)).length === 1) {
      cells.push(...this.onward(cells.at(-1)));
    }
    return cells;
  }

  within(steps, cell) {
    const cells = new Set([cell]);
    for (let step = 0; step < steps; step++) {
      for (const next of [...cells].flatMap((each) => this.links[each])) cells.add(next);
    }
    return [...cells];
  }

  /** Of these cells, the nearest to the pointer, if it is within so many cells' widths. */
  nearest({ clientX, clientY }, cells, widths) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM().inverse());
    const { centres, cell } = this.section;
    const distance = (each) => Math.hypot(centres[each][0] - x, centres[each][1] - y);
    const best = cells.reduce((one, other) => (distance(other) < distance(one) ? other : one));
    return distance(best) <= widths * cell ? best : undefined;
  }

  press(event) {
    if (event.button || !event.isPrimary || this.won(this.state)) return;
    const { at } = this.state;
    const way = this.wayTo(at);
    const ahead = this.onward(at).flatMap((next) => this.corridor(next));
    const touched = this.nearest(event, [...way, ...ahead, ...this.within(REACH, at)], 0.9);
    event.currentTarget.setPointerCapture(event.pointerId);
    this.draw(touched ?? at);
    this.held = touched ?? at;
  }

  drag(event) {
    if (this.held === undefined || !event.isPrimary) return;
    this.held = this.nearest(event, this.within(REACH, this.held), 1.2) ?? this.held;
    this.draw(this.held);
    if (this.held === this.puzzle.exit) this.release();
  }

  release() {
    const at = this.held;
    this.held = undefined;
    if (at !== undefined) this.commit({ at });
  }

  key({ key }) {
    const { at } = this.state;
    const back = this.parents.get(at);
    let to;
    if (key in HEADINGS) to = this.towards(at, HEADINGS[key]);
    else if (key === "Backspace") to = back;
    else if (key === " " && document.activeElement === this.tip) {
      const turns = back === undefined ? [] : this.onward(back);
      to = turns[(turns.indexOf(at) + 1) % turns.length];
    } else return false;
    if (to !== undefined && !this.won(this.state)) this.commit({ at: to });
    return true;
  }

  /** The open neighbour that lies most nearly that way. Of two alike, one that leads on. */
  towards(cell, [right, down]) {
    const { centres } = this.section;
    const match = (next) => {
      const [x, y] = [0, 1].map((axis) => centres[next][axis] - centres[cell][axis]);
      return (x * right + y * down) / Math.hypot(x, y) - (next === this.parents.get(cell) ? 0.05 : 0);
    };
    return this.links[cell].filter((next) => match(next) > 0.3).sort((one, other) => match(other) - match(one))[0];
  }

  draw(at) {
    const { width, height } = this.puzzle.picture;
    const [x, y] = this.section.centres[at];
    this.line.setAttribute("points", this.points(this.wayTo(at)));
    styled(this.tip, { x: `${(100 * x) / width}%`, y: `${(100 * y) / height}%` }).dataset.cell = at;
  }

  points(cells) {
    return cells.map((cell) => this.section.centres[cell]).join(" ");
  }

  show() {
    const { at } = this.state;
    this.held = undefined;
    this.draw(at);
    this.lit.setAttribute("points", this.points(this.shell.hint?.cells ?? []));
    const open = Object.keys(HEADINGS).filter((key) => this.towards(at, HEADINGS[key]) !== undefined);
    const ways = open.map((key) => say(`maze_game_${key.slice("Arrow".length).toLowerCase()}`)).join(", ");
    this.tip.ariaLabel = say("maze_game_place", { number: this.wayTo(at).length, ways });
    this.zoom.reveal(this.tip);
  }

  focus() {
    super.focus();
    this.zoom.reveal(this.tip);
  }

  hints({ route }) {
    const way = this.wayTo(this.state.at);
    const astray = way.findIndex((cell, step) => cell !== route[step]);
    if (astray > 0) {
      const wrong = { text: say("maze_game_astray"), cells: way.slice(astray - 1) };
      return [wrong, { state: { at: way[astray - 1] }, label: say("game_hint_back") }];
    }
    const cells = [way.at(-1), ...this.corridor(route[way.length])];
    return [
      { text: say("maze_game_onward"), cells },
      { state: { at: cells.at(-1) }, label: say("game_hint_move") },
    ];
  }
}
