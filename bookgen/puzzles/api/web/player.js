// The contract between the shell and a kind's player.
//
// The shell owns the list, navigation, saving, undo and redo, Restart, the timer, the Hint button and the win.
// A player draws one puzzle and turns the reader's input into states. A state is a small JSON object that
// is never changed in place. A player's field may not be named `solved` or `history`.

export class Player {
  /** Buttons, made by `tool`, that go before the shell's. */
  tools = [];
  /** An element that goes above the tools: a pad, a list of words, clues or a score. */
  controls = null;
  /** Paragraphs on the controls, for "How to play". */
  help = [];
  /** Whether the win is the reader's own word, which Undo and Restart then take back. */
  selfMarked = false;

  /**
   * A subclass sets `this.board` to its element. The shell gives that the largest size that fits at the
   * ratio `this.aspect`, and it is a container, so `cqw` is a hundredth of its width.
   */
  constructor(shell) {
    this.shell = shell;
    /** From `Player.section` and `Player.puzzle` in Python. */
    this.section = shell.section;
    this.puzzle = shell.puzzle;
    this.aspect = 1;
  }

  get state() {
    return this.shell.state;
  }

  /** One move: the shell saves the new state, calls `show` and looks for the win. */
  commit(state) {
    this.shell.commit(state);
  }

  /** A sound state from a saved one, which may be damaged. `{}` gives the start. */
  restore(_saved) {
    return {};
  }

  /** Draws `this.state`, after a move, an undo or a change in another tab, with `this.shell.hint` if any. */
  show() {}

  won(_state) {
    return false;
  }

  /** Handles a key and returns true, or leaves it. Undo and redo never come here. */
  key(_event) {
    return false;
  }

  /** Takes the keyboard's focus. */
  focus() {
    this.board.querySelector('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  /**
   * The next hint for `this.state`, as one stage for each press. `answer` is from `Player.answer` in Python.
   * A stage `{title, text, ...}` is shown in words, and is `this.shell.hint` while it lasts, so its other
   * fields can tell `show` what to light up. A last stage `{state, label}` is a move, which the shell commits;
   * `{run, label}` calls a function. `label` names the button that leads to a stage.
   */
  hints(_answer) {
    return [];
  }

  /** Stops any timers: the reader has left the puzzle. */
  close() {}
}

// A player may also call:
//   this.shell.tell(text)       shows a short message, until the next move
//   this.shell.announce(text)   says it to a screen reader alone
//   this.shell.setting(name)    reads a choice that lasts across puzzles, and with a second argument sets it
//   this.shell.answer()         promises what `hints` is given, if `this.shell.hasAnswer`
//   this.shell.past             lists the states that Undo can reach, the oldest first
