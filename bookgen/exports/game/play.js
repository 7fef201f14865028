// One Sudoku being played. It knows houses and cages, and nothing of the page or of the solution.

const DIGITS = "123456789ABCDEFG";

class Play {
  constructor(puzzle, board, saved) {
    this.givens = [...puzzle.givens].map((given) => DIGITS.indexOf(given) + 1);
    this.cells = [...this.givens.keys()].filter((cell) => puzzle.givens[cell] !== " ");
    this.cages = puzzle.cages ?? [];
    this.groups = [...board.houses, ...(puzzle.regions ?? []), ...this.cages.map((cage) => cage.cells)];
    const recall = (list, cell, most) => (list?.[cell] > 0 && list[cell] <= most ? list[cell] | 0 : 0);
    // A digit is 0 where there is none. Pencil marks are a mask, with bit 0 for the digit 1.
    this.digits = this.givens.map((given, cell) => given || recall(saved?.digits, cell, board.size));
    this.marks = this.givens.map((_, cell) => recall(saved?.marks, cell, 2 ** board.size - 1));
    this.past = [];
  }

  peers(cell) {
    return new Set(this.groups.filter((group) => group.includes(cell)).flat());
  }

  enter(cell, digit) {
    if (this.givens[cell] || this.digits[cell] === digit) return;
    this.remember();
    this.digits[cell] = digit;
    for (const peer of this.peers(cell)) this.marks[peer] &= ~(1 << (digit - 1));
    this.marks[cell] = 0;
  }

  mark(cell, digit) {
    if (this.givens[cell]) return;
    this.remember();
    this.digits[cell] = 0;
    this.marks[cell] ^= 1 << (digit - 1);
  }

  erase(cells) {
    const written = cells.filter((cell) => !this.givens[cell] && (this.digits[cell] || this.marks[cell]));
    if (written.length) this.remember();
    for (const cell of written) this.digits[cell] = this.marks[cell] = 0;
  }

  remember() {
    this.past.push([[...this.digits], [...this.marks]]);
  }

  undo() {
    if (this.past.length) [this.digits, this.marks] = this.past.pop();
  }

  /** The cages that are past their sum, counting 1 for each empty cell, or are full and short of it. */
  brokenCages() {
    return this.cages.filter(({ sum, cells }) => {
      const least = cells.reduce((total, cell) => total + (this.digits[cell] || 1), 0);
      return least > sum || (least < sum && cells.every((cell) => this.digits[cell]));
    });
  }

  conflicts() {
    const repeats = (group) => {
      const digits = group.map((cell) => this.digits[cell]);
      return group.filter((_, index) => digits.indexOf(digits[index]) !== digits.lastIndexOf(digits[index]));
    };
    const suspects = [...this.groups.flatMap(repeats), ...this.brokenCages().flatMap((cage) => cage.cells)];
    return new Set(suspects.filter((cell) => this.digits[cell]));
  }

  /** A puzzle has one solution, so a full grid that breaks no rule is that solution. */
  get won() {
    return this.cells.every((cell) => this.digits[cell]) && !this.conflicts().size;
  }
}
