// The book's data, and what is remembered about it.

const book = JSON.parse(document.getElementById("book").textContent);

const $ = (id) => document.getElementById(id);

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A sentence in the book's language, with its placeholders filled. */
function say(key, values = {}) {
  return book.words[key].replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

/** One record for each puzzle, so that two tabs never overwrite each other's other puzzles. */
const memory = {
  // Keeps the game going where the browser refuses storage or has none left.
  unsaved: new Map(),

  get(name) {
    try {
      return this.unsaved.get(name) ?? JSON.parse(localStorage.getItem(`${book.key}:${name}`));
    } catch {
      return null;
    }
  },

  set(name, value) {
    try {
      localStorage.setItem(`${book.key}:${name}`, JSON.stringify(value));
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, value);
    }
  },
};

const solved = new Set(book.puzzles.filter((puzzle) => memory.get(puzzle.id)?.solved));
