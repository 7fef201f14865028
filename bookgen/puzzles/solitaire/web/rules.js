// What the rules of both games share.
//
// A position is a list of piles, one for each of the game's `places`. A pile is a string of cards from the
// bottom up, two characters each, in lower case while they lie face down.

const RANKS = "A23456789TJQK";
const SUITS = [..."CDHS"];

export const DECK = [...RANKS].flatMap((rank) => SUITS.map((suit) => rank + suit));

export const cardsOf = (pile) => pile.match(/../g) ?? [];
export const topOf = (pile) => pile.slice(-2);
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;
export const isRed = (card) => "DH".includes(card[1]);
export const isFaceUp = (card) => card === card.toUpperCase();
export const goesOn = (card, host) =>
  isFaceUp(host) && rankOf(host) === rankOf(card) + 1 && isRed(card) !== isRed(host);

export class Rules {
  /** `others` are the places in the top row that are not foundations. */
  constructor(others, columns) {
    this.width = columns.length;
    this.places = [
      ...others.map((role, x) => ({ role, x })),
      ...SUITS.map((suit, index) => ({ role: "home", suit, x: this.width - 4 + index })),
      ...columns.map((_, x) => ({ role: "column", x })),
    ];
  }

  /** The indexes of the piles with this role. */
  piles(role) {
    return [...this.places.keys()].filter((pile) => this.places[pile].role === role);
  }

  /** The pile that a card can be lifted from, with the run that comes along, or null. */
  lift(position, card) {
    const from = position.findIndex((pile) => cardsOf(pile).includes(card));
    if (from < 0 || this.places[from].role === "home") return null;
    const cards = cardsOf(position[from]);
    const run = cards.slice(cards.indexOf(card));
    const isRun = run.slice(1).every((each, index) => this.places[from].role === "column" && goesOn(each, run[index]));
    return isRun ? { from, run } : null;
  }

  accepts(position, run, to) {
    const { role, suit } = this.places[to];
    if (role === "home") return run.length === 1 && run[0] === RANKS[position[to].length / 2] + suit;
    return role === "column" && (!position[to] || goesOn(run[0], topOf(position[to])));
  }

  /** The piles that a card may move to, the most useful first. */
  targets(position, card) {
    const lifted = this.lift(position, card);
    const columns = this.piles("column").sort((one, other) => !position[one] - !position[other]);
    const piles = [...this.piles("home"), ...columns, ...this.piles("cell")];
    return piles.filter((to) => lifted && to !== lifted.from && this.accepts(position, lifted.run, to));
  }

  moved(position, card, to) {
    const { from, run } = this.lift(position, card);
    const next = [...position];
    const left = position[from].slice(0, -2 * run.length);
    next[from] = left.slice(0, -2) + topOf(left).toUpperCase();
    next[to] += run.join("");
    return next;
  }

  /** The position after a turn of the stock, in a game that has one. */
  drawn(position) {
    return position;
  }

  /** What a move onto this pile is called in a winning line. */
  onto(position, to) {
    const { role } = this.places[to];
    return (role === "column" && topOf(position[to])) || role;
  }

  /** The position after a move of a winning line. */
  played(position, [card, onto]) {
    if (card === "draw") return this.drawn(position);
    const to = this.targets(position, card).find((pile) => this.onto(position, pile) === onto);
    return this.moved(position, card, to);
  }

  won(position) {
    return this.piles("home").every((pile) => position[pile].length === 2 * RANKS.length);
  }

  /** The won position if every card can go straight home, or else this one. */
  finished(position) {
    const last = DECK.reduce((now, card) => {
      const home = this.piles("home")[SUITS.indexOf(card[1])];
      if (!now || cardsOf(now[home]).includes(card)) return now;
      return this.targets(now, card).includes(home) && this.moved(now, card, home);
    }, position);
    return last || position;
  }

  /** Equal for positions that differ only in which cell or column holds what. */
  identity(position) {
    const piles = position.map((pile, index) => this.places[index].role + pile);
    return piles.sort().join();
  }
}
