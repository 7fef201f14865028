// The list of puzzles. Its buttons are made a run at a time, so a book of any length opens at once.

const RUN_LENGTH = 100;

function showLevels(current) {
  const runs = [];
  for (const puzzle of book.puzzles) {
    const run = runs.at(-1);
    if (run?.[0].section === puzzle.section && run.length < RUN_LENGTH) run.push(puzzle);
    else runs.push([puzzle]);
  }
  $("runs").replaceChildren(...runs.map((run) => runNode(run, current)));
  $("levels").showModal();
  $("runs").querySelector("[aria-current]").focus();
}

function runNode(run, current) {
  const numbers = [...new Set([run[0].number, run.at(-1).number])].join("–");
  const done = run.filter((puzzle) => solved.has(puzzle)).length;
  const tally = element("small", {}, say("progress", { solved: done, count: run.length }));
  const buttons = element("div");
  const fill = () => buttons.hasChildNodes() || buttons.append(...run.map((each) => levelButton(each, current)));
  const open = run.includes(current);
  if (open) fill();
  const { title } = book.sections[run[0].section];
  const summary = element("summary", {}, `${title} (${numbers}) `, tally);
  return element("details", { open, ontoggle: fill }, summary, buttons);
}

function levelButton(puzzle, current) {
  const name = say("puzzle", { number: puzzle.number });
  const properties = {
    value: puzzle.number,
    className: solved.has(puzzle) ? "solved" : "",
    ariaLabel: solved.has(puzzle) ? say("solved", { name }) : name,
    ariaCurrent: puzzle === current ? "true" : null,
  };
  return element("button", properties, puzzle.number);
}
