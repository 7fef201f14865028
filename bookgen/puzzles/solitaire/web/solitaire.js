// Playing either game: tapping, dragging, the keyboard, hints and the replay. A state is a position.

import { element, say, styled, tool } from "../../api/web/dom.js";
import { Player } from "../../api/web/player.js";
import { Advice } from "./advice.js";
import { Replay } from "./replay.js";
import { cardsOf, DECK } from "./rules.js";
import { Table } from "./table.js";

const FILM = "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19zM10 8l6 4-6 4z";
/** In pixels. A pointer that moves less has tapped. */
const DRAG = 8;

export class Solitaire extends Player {
  help = [say("solitaire_game_touch"), say("solitaire_game_keys")];
  controls = element("div");
  /** The card that waits for somewhere to go. */
  held = null;
  replay = null;

  constructor(shell, rules) {
    super(shell);
    this.rules = rules;
    this.table = new Table(rules, this.section);
    this.board = this.table.node;
    this.aspect = this.table.aspect;
    this.cursor = rules.piles("column")[0];
    this.film = tool("reveal", say("solitaire_game_replay"), FILM, () => this.toggleReplay());
    this.tools = this.puzzle.line && shell.hasAnswer ? [this.film] : [];
    this.board.onclick = ({ target }) => this.dragged || this.tap(target.closest("[data-pile]"));
    this.board.onpointerdown = (event) => this.drag(event);
  }

  /** What is on the table. */
  get position() {
    return this.replay?.positions[this.replay.at] ?? this.state.piles;
  }

  restore({ piles }) {
    const fits =
      Array.isArray(piles) &&
      piles.length === this.rules.places.length &&
      piles.every((pile) => typeof pile === "string");
    const whole = fits && `${piles.flatMap((pile) => cardsOf(pile.toUpperCase())).sort()}` === `${[...DECK].sort()}`;
    return { piles: whole ? piles : this.rules.start };
  }

  won({ piles }) {
    return this.rules.won(piles);
  }

  play(position) {
    this.held = null;
    this.commit({ piles: this.rules.finished(position) });
    this.show();
  }

  move(card, to) {
    const said = this.describe([card, this.rules.onto(this.position, to)]);
    this.play(this.rules.moved(this.position, card, to));
    if (!this.won(this.state)) this.shell.announce(said);
  }

  /** A first tap picks a card up. A second puts it there, or, on the same card, wherever suits it best. */
  tap(node) {
    if (this.replay) return;
    const { rules, position, held } = this;
    const { card } = node?.dataset ?? {};
    const pile = Number(node?.dataset.pile);
    const role = rules.places[pile]?.role;
    const targets = held ? rules.targets(position, held) : [];
    const isMeant = (to) => to === pile || card === held || (role === "home" && rules.places[to].role === "home");
    if (node) this.cursor = pile;
    if (role === "stock") this.play(rules.drawn(position));
    else if (targets.some(isMeant)) this.move(held, targets.find(isMeant));
    else {
      this.held = card !== held && rules.lift(position, card) ? card : null;
      this.show();
    }
  }

  drag(down) {
    this.dragged = false;
    const node = down.target.closest("[data-card]");
    const { card } = node?.dataset ?? {};
    const lifted = !this.replay && down.isPrimary && !down.button && this.rules.lift(this.position, card);
    if (!lifted) return;
    const nodes = lifted.run.map((each) => this.table.cards.get(each));
    const carry = (dx, dy, carried) => {
      for (const each of nodes) styled(each, { dx: `${dx}px`, dy: `${dy}px` }).classList.toggle("dragged", carried);
    };
    node.setPointerCapture(down.pointerId);
    node.onpointermove = ({ clientX, clientY }) => {
      const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
      if (!this.dragged && Math.hypot(dx, dy) < DRAG) return;
      if (!this.dragged) {
        this.held = card;
        this.show();
      }
      this.dragged = true;
      carry(dx, dy, true);
    };
    node.onpointerup = node.onpointercancel = ({ type }) => {
      node.onpointermove = node.onpointerup = node.onpointercancel = null;
      if (!this.dragged) return;
      const to = this.table.dropTarget(card, type === "pointerup" ? this.rules.targets(this.position, card) : []);
      carry(0, 0, false);
      this.held = null;
      if (to === undefined) this.show();
      else this.move(card, to);
    };
  }

  key({ key, target }) {
    if (target.matches("input")) return false;
    const { position, rules, table } = this;
    const onTable = this.board.contains(target);
    const along = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const within = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (along && this.replay) this.replay.seek(this.replay.at + along);
    else if (along) {
      this.cursor = (this.cursor + along + position.length) % position.length;
      this.focus();
    } else if (within) {
      const liftable = cardsOf(position[this.cursor]).filter((card) => rules.lift(position, card));
      table.cards.get(liftable[liftable.indexOf(target.dataset.card) + within])?.focus({ preventScroll: true });
    } else if (onTable && (key === " " || key === "Enter")) {
      this.tap(target);
      if (!this.held && !this.won(this.state)) this.focus();
    } else return false;
    return true;
  }

  focus() {
    this.markCursor().focus({ preventScroll: true });
  }

  /** One node of the table is a stop for the Tab key. */
  markCursor() {
    if (this.stop) this.stop.tabIndex = -1;
    this.stop = this.table.topNode(this.position, this.cursor);
    this.stop.tabIndex = 0;
    return this.stop;
  }

  show() {
    if (this.state !== this.shown || this.shell.hint) {
      this.close();
      if (this.state !== this.shown) this.held = null;
      this.shown = this.state;
    }
    const { position, rules, held, replay } = this;
    const [card, onto] = this.shell.hint?.move ?? [];
    const targets = (each) => (each ? rules.targets(position, each) : []);
    this.table.show(position, {
      held: rules.lift(position, held)?.run,
      open: targets(held),
      lit: rules.lift(position, card)?.run,
      aim: card === "draw" ? rules.piles("stock")[0] : targets(card).find((to) => rules.onto(position, to) === onto),
    });
    this.markCursor();
    this.film.ariaPressed = Boolean(replay);
    if (replay) {
      const { line } = this.advice;
      const count = say("solitaire_game_move", { number: replay.at, count: line.length });
      replay.text.textContent = replay.at
        ? `${count} ${this.describe(line[replay.at - 1])}`
        : say("solitaire_game_waits");
    }
  }

  describe([card, onto]) {
    if (card === "draw") return say("solitaire_game_draw");
    const values = { card: this.table.name(card), host: DECK.includes(onto) && this.table.name(onto) };
    return say(`solitaire_game_to_${values.host ? "card" : onto}`, values);
  }

  async toggleReplay() {
    const { line } = await this.shell.answer();
    this.advice ??= new Advice(this.rules, line);
    if (this.replay) this.close();
    else {
      this.shell.tell("");
      this.held = null;
      this.replay = new Replay(this.advice.positions, () => this.show());
      this.controls.prepend(this.replay.node);
    }
    this.show();
  }

  close() {
    this.replay?.close();
    this.replay = null;
  }

  hints({ line }) {
    this.advice ??= new Advice(this.rules, line);
    const { advice, rules } = this;
    const { piles } = this.state;
    const sure = advice.onLine(piles);
    const move = sure ?? advice.gain(piles);
    if (move) {
      const title = say(sure ? "solitaire_game_on_line" : "solitaire_game_unsure");
      const state = { piles: rules.finished(rules.played(piles, move)) };
      return [
        { title, text: this.describe(move), move },
        { label: say("game_hint_move"), state },
      ];
    }
    if (!line.length) return [{ text: say("solitaire_game_no_gain") }];
    const state = this.shell.past.findLast((each) => advice.onLine(each.piles)) ?? this.restore({});
    return [
      { text: `${say("solitaire_game_no_gain")} ${say("solitaire_game_back_to_line")}` },
      { label: say("game_hint_back"), state },
    ];
  }
}
