// What Sudoku adds to a grid of cells: shapes for digits, and the names of its houses and cages.

import { picture, say } from "../../api/web/dom.js";
import GridPlayer from "../../api/web/grid.js";

export default class extends GridPlayer {
  face(digit, given) {
    const shape = this.section.shapes?.[given ? "given" : "entered"][digit - 1];
    return shape ? picture(shape).outerHTML : super.face(digit, given);
  }

  name(digit) {
    return this.section.names?.[digit - 1] ?? super.name(digit);
  }

  place(cell) {
    const region = (this.puzzle.groups ?? []).findIndex((cells) => cells.includes(cell)) + 1;
    const cage = this.cells.rules.find(({ cells }) => cells.includes(cell));
    return [
      ...super.place(cell),
      region && say("game_region", { number: region }),
      ...this.section.extras.filter(({ cells }) => cells.includes(cell)).map(({ name }) => name),
      cage && say("game_cage", { sum: cage.target, count: cage.cells.length }),
    ];
  }
}
