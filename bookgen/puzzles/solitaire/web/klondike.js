// Klondike: a stock, a waste, face-down cards, and only kings in empty columns.

import { element, say, tool } from "../../api/web/dom.js";
import { cardsOf, Rules } from "./rules.js";
import { Solitaire } from "./solitaire.js";

const EYE = "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zm10-3a3 3 0 100 6 3 3 0 000-6z";

const reversed = (pile) => cardsOf(pile).reverse().join("");

class Klondike extends Rules {
  constructor({ columns, stock, draw }) {
    super(["stock", "waste"], columns);
    this.draw = draw;
    const dealt = columns.map((column) => column.slice(0, -2).toLowerCase() + column.slice(-2));
    this.start = [reversed(stock).toLowerCase(), "", "", "", "", "", ...dealt];
  }

  accepts(position, run, to) {
    const needsKing = this.places[to].role === "column" && !position[to];
    return needsKing ? run[0][0] === "K" : super.accepts(position, run, to);
  }

  drawn([stock, waste, ...others]) {
    if (!stock) return [reversed(waste).toLowerCase(), "", ...others];
    return [stock.slice(0, -2 * this.draw), waste + reversed(stock.slice(-2 * this.draw)).toUpperCase(), ...others];
  }
}

/** The book shows every card, and a deal may be winnable only by a reader who knows them. Hence Peek. */
export default class extends Solitaire {
  constructor(shell) {
    super(shell, new Klondike(shell.puzzle));
    this.peek = tool("peek", say("solitaire_game_peek"), EYE, () => {
      shell.setting("peek", !shell.setting("peek"));
      this.show();
    });
    this.tools.unshift(this.peek);
    this.stock = element("p", { id: "stock" });
    this.controls.append(this.stock);
  }

  show() {
    const peeking = this.shell.setting("peek") === true;
    this.peek.ariaPressed = this.table.peeking = peeking;
    const coming = peeking ? cardsOf(this.position[0].toUpperCase()).reverse() : [];
    this.stock.replaceChildren(...coming.map((card) => this.table.index(card)));
    super.show();
  }
}
