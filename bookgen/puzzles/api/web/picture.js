// The plain default: the puzzle's picture, its answer on request, and the reader's word that it is solved.

import { element, picture, say, tool } from "./dom.js";
import { Player } from "./player.js";

const EYE = "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zm10-3a3 3 0 100 6 3 3 0 000-6z";

export default class extends Player {
  selfMarked = true;

  constructor(shell) {
    super(shell);
    const { puzzle, answer } = this.puzzle;
    this.aspect = puzzle.width / puzzle.height;
    this.board = element("div", { className: "picture paper" });
    this.tools = answer ? [tool("reveal", say("game_reveal"), EYE, () => this.reveal(!this.revealed))] : [];
    const onclick = () => this.commit({ done: !this.state.done });
    this.controls = element("button", { id: "done", className: "primary", onclick }, say("game_done"));
    this.reveal(false);
  }

  reveal(revealed) {
    this.revealed = revealed;
    const name = say(revealed ? "game_answer" : "game_puzzle", { number: this.shell.number });
    this.board.replaceChildren(picture(this.puzzle[revealed ? "answer" : "puzzle"], name));
    for (const button of this.tools) button.ariaPressed = revealed;
  }

  restore({ done }) {
    return { done: done === true };
  }

  show() {
    this.controls.ariaPressed = this.state.done;
  }

  won({ done }) {
    return done;
  }
}
