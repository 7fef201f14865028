// A window on a board that may be too large for a small screen.

import { element, say, styled, tool } from "./dom.js";

const LENS = "M10 3a7 7 0 100 14 7 7 0 000-14zM15 15l6 6M7 10h6m-3-3v6";

/** Use `window` as the player's board, and put `tool` among its tools. `sheet` becomes the container. */
export class Zoom {
  constructor(player, sheet, columns, offered = columns > 9) {
    this.player = player;
    /** A reader may want one size zoomed and not another. */
    this.setting = `zoom:${columns}`;
    this.window = styled(element("div", { className: "window" }, sheet), { columns });
    this.tool = tool("zoom", say("game_zoom"), LENS, () => this.set(!this.zoomed));
    this.tool.hidden = !offered;
    this.show();
  }

  get zoomed() {
    return !this.tool.hidden && this.player.shell.setting(this.setting) === true;
  }

  set(zoomed) {
    if (this.tool.hidden) return;
    this.player.shell.setting(this.setting, zoomed);
    this.show();
    this.player.focus();
  }

  show() {
    this.window.classList.toggle("zoomed", this.zoomed);
    this.tool.ariaPressed = this.zoomed;
  }

  /** Brings a cell and its neighbours into view. It scrolls the window, and never the page. */
  reveal(node) {
    if (!this.zoomed) return;
    const [outer, inner] = [this.window, node].map((each) => each.getBoundingClientRect());
    const beyond = (start, end) =>
      Math.min(inner[start] - outer[start] - inner.width, Math.max(0, inner[end] - outer[end] + inner.width));
    this.window.scrollBy(beyond("left", "right"), beyond("top", "bottom"));
  }
}
