// A fill-in: choose a place, and then a word of the list for it.

import { change, classes, element, say } from "../../api/web/dom.js";
import { LetterPlayer } from "./letters.js";

export default class extends LetterPlayer {
  constructor(shell) {
    super(shell);
    const { words } = this.puzzle;
    this.keys = words.join("");
    this.help = [say("crossword_game_fill_goal"), say("crossword_game_keys")];
    this.items = words.map((word) => element("button", { onclick: () => this.put(word) }, word));
    this.controls = element("div", { id: "fill-in", role: "group", ariaLabel: say("crossword_game_words") });
    this.controls.append(...this.items);
  }

  described({ cells }) {
    return say("crossword_game_length", { count: cells.length });
  }

  /** Whether the word has the entry's length, and agrees with the letters in these of its cells. */
  fits(word, entry, cells) {
    const [letters, there] = [[...word], [...this.wordIn(entry)]];
    const agrees = (cell, at) => !cells.includes(cell) || there[at] === "." || there[at] === letters[at];
    return letters.length === there.length && entry.cells.every(agrees);
  }

  put(word) {
    const { entry } = this;
    const own = this.ownCells(entry).filter((cell) => this.isOpen(cell));
    const fixed = entry.cells.filter((cell) => !own.includes(cell));
    if (this.won(this.state)) return;
    if (!this.fits(word, entry, [])) this.shell.tell(this.described(entry));
    else if (!this.fits(word, entry, fixed)) this.shell.tell(say("crossword_game_clash", { word }));
    else {
      // A word is used once, so it leaves the place that it had.
      const old = this.puzzle.entries.find((each) => this.wordIn(each) === word);
      const emptied = old ? this.ownCells(old).map((cell) => [cell, "."]) : [];
      this.write([...emptied, ...[...word].map((letter, at) => [entry.cells[at], letter])]);
    }
  }

  erase() {
    this.write(this.ownCells(this.entry).map((cell) => [cell, "."]));
  }

  get unused() {
    const used = new Set(this.puzzle.entries.map((entry) => this.wordIn(entry)));
    return this.puzzle.words.filter((word) => !used.has(word));
  }

  /** The place that the fewest words fit. */
  nudges(right) {
    const { unused } = this;
    const choices = (entry) => unused.filter((word) => this.fits(word, entry, entry.cells)).length;
    const [entry] = this.puzzle.entries.filter((each) => !this.isFull(each)).sort((a, b) => choices(a) - choices(b));
    return [
      { text: say("crossword_game_hint_place", { count: choices(entry) }), entry },
      { text: say("crossword_game_hint_word", { word: this.wordIn(entry, right) }), entry },
      { label: say("game_hint_place"), state: this.written(entry.cells.map((cell) => [cell, right[cell]])) },
    ];
  }

  show() {
    super.show();
    const { unused, entry, controls } = this;
    this.puzzle.words.forEach((word, at) => {
      const className = classes({ used: !unused.includes(word), apt: this.fits(word, entry, []) });
      change(this.items[at], { className, ariaPressed: !unused.includes(word) });
    });
    if (entry === this.scrolledFor) return;
    this.scrolledFor = entry;
    controls.scrollTop = controls.querySelector(".apt").offsetTop;
  }
}
