// One open puzzle. This is the `shell` that its player talks to.

import { $, say, styled } from "../../puzzles/api/web/dom.js";
import { answerTo, book, gameOf } from "./book.js";
import { isSolved, setting } from "./memory.js";
import { Progress } from "./progress.js";
import { resetTime, showTime } from "./timer.js";

/** In milliseconds. The second click of a double click must not land on what the win brings up. */
const DEAF_AFTER_WIN = 600;

export class Session {
  setting = setting;
  /** The hint's stage in view, and those still to come. */
  hint = null;
  stages = [];

  constructor(level, Player) {
    const game = gameOf(level);
    Object.assign(this, { level, game, number: level.number, section: game.data, puzzle: level.data });
    this.player = new Player(this);
    this.progress = new Progress(level, this.player);
  }

  open() {
    const { board, controls, tools, aspect } = this.player;
    styled($("stage"), { aspect }).replaceChildren(board);
    $("stage").classList.remove("settled");
    requestAnimationFrame(() => setTimeout(() => $("stage").classList.add("settled")));
    $("controls").replaceChildren(controls ?? "");
    $("own-tools").replaceChildren(...tools);
    $("hint").hidden = !this.hasAnswer;
    document.body.classList.remove("cheering");
    this.announce("");
    const known = [setting("goals")].flat().includes(this.game.goal);
    this.message(known || this.progress.won ? {} : { text: this.game.goal });
    this.show();
  }

  get state() {
    return this.progress.state;
  }

  get past() {
    return this.progress.past;
  }

  get hasAnswer() {
    return Boolean(this.level.hints);
  }

  answer() {
    return answerTo(this.level);
  }

  commit(state) {
    this.move(() => this.progress.commit(state));
  }

  restart() {
    if (this.progress.won) resetTime(this.level);
    if (this.move(() => this.progress.restart())) this.tell(say("game_restarted"));
  }

  /** `change` is dropped if another tab has moved on, since it was meant for a board that is gone. */
  move(change) {
    if (this.sync() || !change()) return false;
    const { won, saved } = this.progress;
    $("warning").hidden = saved;
    this.dismiss();
    document.body.classList.toggle("cheering", won);
    this.announce(won ? $("praise").textContent : "");
    if (won) {
      document.body.classList.add("deaf");
      setTimeout(() => document.body.classList.remove("deaf"), DEAF_AFTER_WIN);
      $("onward").focus({ preventScroll: true });
    } else if (document.activeElement === document.body || document.activeElement.closest("#win, :disabled")) {
      this.player.focus();
    }
    return true;
  }

  sync() {
    const changed = this.progress.sync();
    if (changed) this.dismiss();
    return changed;
  }

  show() {
    const { won, past, future, started } = this.progress;
    document.body.classList.toggle("won", won);
    $("undo").disabled = !past.length;
    $("redo").disabled = !future.length;
    $("restart").disabled = !started;
    $("hint").disabled = won;
    $("choose").classList.toggle("solved", isSolved(this.level));
    if (won || this.player.selfMarked) this.tally();
    showTime(this.level);
    this.player.show();
  }

  tally() {
    const [solved, count] = [book.puzzles.filter(isSolved).length, book.puzzles.length];
    Object.assign($("progress"), { max: count, value: solved });
    $("tally").textContent = say("game_progress", { solved, count });
    $("praise").textContent = say(solved === count ? "game_finished" : "game_won");
    $("onward").hidden = solved === count;
  }

  async nextHint() {
    const answer = await this.answer();
    if (this.closed || this.progress.won) return;
    if (!this.stages.length) this.stages = this.player.hints(answer);
    const stage = this.stages.shift() ?? {};
    if (stage.state) this.commit(stage.state);
    else if (stage.run) {
      this.dismiss();
      stage.run();
    } else {
      this.hint = stage;
      this.message(stage, this.stages[0]);
      this.player.show();
    }
  }

  message({ title = "", text = "" }, next) {
    if (!text && $("message").contains(document.activeElement)) this.player.focus();
    $("message").hidden = !text;
    $("nudge-title").textContent = title;
    $("nudge").textContent = text;
    $("more").hidden = !next;
    $("more").textContent = next?.label ?? say("game_hint_more");
    if (text) this.announce(`${title} ${text}`);
  }

  /** Puts away a hint or a message. The goal counts as read from then on. */
  dismiss() {
    const goals = [setting("goals") ?? []].flat();
    if (!goals.includes(this.game.goal)) setting("goals", [...goals, this.game.goal]);
    this.hint = null;
    this.stages = [];
    this.message({});
    this.show();
  }

  tell(text) {
    this.dismiss();
    this.message({ text });
  }

  announce(text) {
    $("status").textContent = text;
  }

  close() {
    this.closed = true;
    this.player.close();
  }
}
