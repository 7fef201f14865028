// A crossword: the chosen clue above a pad of letters, and all the clues in a list that folds away.

import { change, classes, element, say, styled } from "../../api/web/dom.js";
import { LetterPlayer } from "./letters.js";

export default class extends LetterPlayer {
  constructor(shell) {
    super(shell);
    const { entries, clues } = this.puzzle;
    this.keys = this.section.keys || this.puzzle.keys;
    this.help = [say("crossword_game_goal"), say("crossword_game_keys")];
    const starts = new Map(entries.map(({ cells }, at) => [cells[0], clues[at][0]]));
    for (const [cell, number] of starts) this.nodes[cell].append(element("small", {}, number));

    this.current = element("p", { dir: "auto" });
    const arrow = (text, word, by) => element("button", { ariaLabel: say(word), onclick: () => this.step(by) }, text);
    const arrows = [arrow("‹", "crossword_game_previous", -1), arrow("›", "crossword_game_next", 1)];
    const bar = element("div", { id: "clue" }, arrows[0], this.current, arrows[1]);

    const keys = [...this.keys].map((key) => element("button", { onclick: () => this.type(key) }, key));
    const pad = element("div", { id: "alphabet", role: "group", ariaLabel: say("crossword_game_pad") }, ...keys);
    styled(pad, { across: Math.min(10, Math.ceil(keys.length / 3)) });

    this.items = entries.map((entry, at) => {
      const [number, text] = clues[at];
      const parts = [element("b", {}, number), element("span", { dir: "auto" }, text)];
      return element("button", { onclick: () => this.choose(entry) }, ...parts);
    });
    const lists = this.section.directions.flatMap((name, down) => [
      element("h3", {}, name),
      ...this.items.filter((_, at) => Number(entries[at].down) === down),
    ]);
    const all = element("details", { id: "clues" }, element("summary", {}, say("crossword_game_clues")));
    all.open = matchMedia("(min-aspect-ratio: 5/4) and (min-height: 44rem)").matches;
    all.append(element("div", {}, ...lists));
    this.controls = element("div", { id: "crossword" }, bar, pad, all);
  }

  described(entry) {
    const [number, text] = this.puzzle.clues[this.puzzle.entries.indexOf(entry)];
    return `${number} ${this.section.directions[Number(entry.down)]}: ${text}`;
  }

  /** One more letter of the chosen entry. */
  nudges(right) {
    const entry = [this.entry, ...this.puzzle.entries].find((each) => !this.isFull(each));
    const target = entry.cells.find((cell) => [...this.state.letters][cell] !== right[cell]);
    return [
      { title: this.described(entry), text: say("crossword_game_hint", { letter: right[target] }), entry, target },
      { label: say("game_hint_place"), state: this.written([[target, right[target]]]) },
    ];
  }

  show() {
    super.show();
    change(this.current, { textContent: this.described(this.entry) });
    this.puzzle.entries.forEach((entry, at) => {
      const chosen = entry === this.entry;
      change(this.items[at], { className: classes({ chosen, full: this.isFull(entry) }), ariaCurrent: chosen });
    });
  }
}
