// The book's winning line, played on the table. The reader's own game waits meanwhile.

import { element, say, tool } from "../../api/web/dom.js";

const ICONS = { back: "M15 5l-7 7 7 7", forward: "M9 5l7 7-7 7", play: "M7 4l13 8-13 8z", pause: "M8 5v14M16 5v14" };
/** In milliseconds. */
const PACE = 900;

export class Replay {
  /** `onchange` is called with each new position. */
  constructor(positions, onchange) {
    Object.assign(this, { positions, onchange, at: 0 });
    const button = (name, onclick) => {
      const label = say(`solitaire_game_${name}`);
      return Object.assign(tool(`replay-${name}`, "", ICONS[name], onclick), { ariaLabel: label, title: label });
    };
    this.play = button("play", () => this.run(true));
    this.pause = button("pause", () => this.run(false));
    this.slider = element("input", {
      type: "range",
      max: positions.length - 1,
      value: 0,
      ariaLabel: say("game_reveal"),
    });
    this.slider.oninput = () => this.seek(Number(this.slider.value));
    this.text = element("p");
    const [back, forward] = [
      button("back", () => this.seek(this.at - 1)),
      button("forward", () => this.seek(this.at + 1)),
    ];
    this.node = element("div", { id: "replay" }, this.text, back, this.play, this.pause, forward, this.slider);
    this.run(true);
  }

  run(running) {
    clearInterval(this.timer);
    this.play.hidden = running;
    this.pause.hidden = !running;
    if (running) this.timer = setInterval(() => this.go(this.at + 1), PACE);
  }

  seek(at) {
    this.run(false);
    this.go(at);
  }

  go(at) {
    this.slider.value = this.at = Math.max(0, Math.min(at, this.positions.length - 1));
    if (this.at === this.positions.length - 1) this.run(false);
    this.onchange();
  }

  close() {
    this.run(false);
    this.node.remove();
  }
}
