// FreeCell: four cells of one card each, and runs only as long as there is room to shift them.

import { Rules } from "./rules.js";
import { Solitaire } from "./solitaire.js";

class FreeCell extends Rules {
  constructor({ columns }) {
    super(["cell", "cell", "cell", "cell"], columns);
    this.start = [...Array(8).fill(""), ...columns];
  }

  accepts(position, run, to) {
    if (this.places[to].role === "cell") return run.length === 1 && !position[to];
    const empty = (role) => this.piles(role).filter((pile) => !position[pile] && pile !== to).length;
    return run.length <= (empty("cell") + 1) * 2 ** empty("column") && super.accepts(position, run, to);
  }
}

export default class extends Solitaire {
  constructor(shell) {
    super(shell, new FreeCell(shell.puzzle));
  }
}
