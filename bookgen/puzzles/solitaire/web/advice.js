// The next move: from the book's winning line while the reader is on it, and otherwise any plain gain.

import { cardsOf, DECK, goesOn, isFaceUp, topOf } from "./rules.js";

/** Enough turns of the stock to come to every card that it can show. */
const TURNS = 50;

export class Advice {
  constructor(rules, line) {
    Object.assign(this, { rules, line });
    /** The position before each move of the line, and after the last. */
    this.positions = [rules.start];
    for (const move of line) this.positions.push(rules.played(this.positions.at(-1), move));
    this.moves = new Map(line.map((move, index) => [rules.identity(this.positions[index]), move]));
  }

  /** What `find` gives for this position, or a draw if it gives anything after some turns of the stock. */
  nowOrAfterDraws(position, find) {
    let later = position;
    for (let turns = 0; turns <= TURNS; turns++) {
      const move = find(later);
      if (move) return turns ? ["draw"] : move;
      later = this.rules.drawn(later);
    }
    return null;
  }

  onLine(position) {
    return this.nowOrAfterDraws(position, (each) => this.moves.get(this.rules.identity(each)));
  }

  /** A move that can never need taking back to be made again, so that following these cannot go in circles. */
  gain(position) {
    return this.nowOrAfterDraws(position, (each) => DECK.map((card) => this.gainBy(each, card)).find(Boolean));
  }

  gainBy(position, card) {
    const [to] = this.rules.targets(position, card);
    if (to === undefined) return null;
    const onto = this.rules.onto(position, to);
    const { from, run } = this.rules.lift(position, card);
    const { role } = this.rules.places[from];
    const beneath = cardsOf(position[from]).at(-run.length - 1);
    const builds = topOf(position[to]) && (role !== "column" || !beneath || !goesOn(card, beneath));
    const opens = onto === "column" && (role === "waste" || (beneath && !isFaceUp(beneath)));
    return onto === "home" || builds || opens ? [card, onto] : null;
  }
}
