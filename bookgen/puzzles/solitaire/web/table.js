// The cards on the page. Lengths are in card widths, from the top left of the felt.

import { change, classes, element, picture, say, styled } from "../../api/web/dom.js";
import { cardsOf, DECK, isFaceUp, isRed, rankOf } from "./rules.js";

const DEPTH = 8.3;
const GAP = 0.1;
const HEIGHT = 1.4;
const COLUMNS_TOP = HEIGHT + 3 * GAP;
/** What shows of a covered card: face up, face down, and in the waste's fan. */
const STRIP = 0.56;
const BACK = 0.16;
const FAN = 0.46;

export class Table {
  peeking = false;

  constructor(rules, { ranks, suits }) {
    Object.assign(this, { rules, ranks, suits, width: rules.width * (1 + GAP) + GAP });
    this.slots = rules.places.map((place, pile) => this.slot(place, pile));
    this.cards = new Map(DECK.map((card) => [card, this.cardNode(card)]));
    this.node = element("div", { className: "felt paper" }, ...this.slots, ...this.cards.values());
    styled(this.node, { across: this.width });
    this.aspect = this.width / DEPTH;
  }

  name(card) {
    return say(`solitaire_game_card_${card[1].toLowerCase()}`, { rank: this.rankName(card) });
  }

  rankName(card) {
    return /\d|T/.test(card[0]) ? rankOf(card) : say(`solitaire_game_rank_${card[0].toLowerCase()}`);
  }

  /** A card's rank and suit, small. */
  index(card) {
    const className = classes({ index: true, paper: true, red: isRed(card) });
    const properties = { className, role: "img", ariaLabel: this.name(card) };
    return element("span", properties, this.ranks[rankOf(card) - 1], picture(this.suits[card[1]]));
  }

  cardNode(card) {
    const face = element(
      "div",
      { className: classes({ face: true, court: rankOf(card) > 10 }) },
      picture(this.suits[card[1]]),
    );
    const node = element("div", { role: "button", tabIndex: -1 }, this.index(card), face);
    node.dataset.card = card;
    return styled(node, { rank: rankOf(card) });
  }

  slot({ role, suit, x }, pile) {
    const ariaLabel = say(`solitaire_game_${role}`, { number: x + 1 });
    const node = element("div", { role: "button", tabIndex: -1, ariaLabel }, suit ? picture(this.suits[suit]) : "");
    node.dataset.pile = pile;
    return styled(node, this.corner(pile));
  }

  corner(pile) {
    const { role, x } = this.rules.places[pile];
    return { x: GAP + x * (1 + GAP), y: role === "column" ? COLUMNS_TOP : GAP };
  }

  /** Where each card of a pile lies. A long column closes up to stay on the felt. */
  spread(cards, pile) {
    const { role } = this.rules.places[pile];
    const { x, y } = this.corner(pile);
    if (role === "waste") {
      const buried = Math.max(0, cards.length - this.rules.draw);
      return cards.map((_, index) => ({ x: x + Math.max(0, index - buried) * FAN, y }));
    }
    const strips = cards
      .slice(0, -1)
      .map((card) => (role !== "column" ? 0 : isFaceUp(card) || this.peeking ? STRIP : BACK));
    const tops = strips.reduce((sums, strip) => sums.concat(sums.at(-1) + strip), [0]);
    const squeeze = Math.min(1, (DEPTH - COLUMNS_TOP - HEIGHT - GAP) / tops.at(-1));
    return cards.map((_, index) => ({ x, y: y + tops[index] * squeeze }));
  }

  /** `held` and `lit` are cards; `open` and `aim` are the piles that they may and should go to. */
  show(position, { held = [], open = [], lit = [], aim } = {}) {
    for (const [pile, text] of position.entries()) {
      const { role } = this.rules.places[pile];
      const cards = cardsOf(text);
      const marks = { open: open.includes(pile), aim: pile === aim };
      change(this.slots[pile], { className: classes({ slot: true, [role]: true, ...(!text && marks) }) });
      for (const [index, spot] of this.spread(cards, pile).entries()) {
        const [card, down, top] = [cards[index].toUpperCase(), !isFaceUp(cards[index]), index === cards.length - 1];
        const node = styled(this.cards.get(card), { ...spot, z: index + 1 });
        const states = {
          down,
          peek: down && this.peeking && role === "column",
          held: held.includes(card),
          lit: lit.includes(card),
        };
        node.dataset.pile = pile;
        change(node, {
          className: classes({ card: true, [role]: true, top, ...states, ...(top && marks) }),
          ariaLabel: `${down && !states.peek ? say("solitaire_game_face_down") : this.name(card)}, ${this.slots[pile].ariaLabel}`,
          ariaPressed: states.held,
          ariaHidden: !top && role !== "column",
        });
      }
    }
  }

  /** The pile's top card, or its empty place. */
  topNode(position, pile) {
    return this.cards.get(position[pile].slice(-2).toUpperCase()) ?? this.slots[pile];
  }

  /** Of these piles, the one that a dragged card is dropped on. Anywhere on the foundations will do for home. */
  dropTarget(card, piles) {
    const [felt, box] = [this.node, this.cards.get(card)].map((node) => node.getBoundingClientRect());
    const [x, y] = [box.left - felt.left, box.top - felt.top].map((pixels) => (pixels * this.width) / felt.width);
    const distance = (pile) => {
      const { role } = this.rules.places[pile];
      if (y > COLUMNS_TOP - HEIGHT / 2 !== (role === "column")) return Infinity;
      const alike = role === "home" ? this.rules.piles("home") : [pile];
      return Math.min(...alike.map((each) => Math.abs(this.corner(each).x - x)));
    };
    return piles.filter((pile) => distance(pile) < 0.9).sort((one, other) => distance(one) - distance(other))[0];
  }
}
