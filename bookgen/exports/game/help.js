// "How to play": the section's rules with their diagrams, and the player's controls.

import { $, element, picture, say } from "../../puzzles/api/web/dom.js";

const paragraph = (text) => element("p", {}, text);

export function showHelp(game, player) {
  const lessons = game.rules.flatMap(({ title, paragraphs, diagram, caption }) => {
    const nodes = [element("h3", {}, title), ...paragraphs.map(paragraph)];
    if (!diagram) return nodes;
    const drawing = picture(diagram);
    drawing.style.maxWidth = `${diagram.width}pt`;
    return [...nodes, element("figure", { className: "paper" }, drawing), paragraph(caption)];
  });
  const controls = [...player.help, say("game_shell_keys")].map(paragraph);
  $("rules").replaceChildren(...lessons, element("h3", {}, say("game_controls")), ...controls);
  $("help").showModal();
  $("help").scrollTop = 0;
}
