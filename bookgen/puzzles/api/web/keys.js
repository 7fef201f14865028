// What the keys mean on a grid, on any keyboard layout.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The cell that an arrow key leads to, over gaps and round the edge, or undefined for any other key. */
export function arrowTarget({ key }, from, rows, columns, exists = () => true) {
  if (!(key in ARROWS)) return undefined;
  const [down, across] = ARROWS[key];
  let cell = from;
  do {
    const row = (Math.floor(cell / columns) + down + rows) % rows;
    cell = row * columns + ((cell + across + columns) % columns);
  } while (cell !== from && !exists(cell));
  return cell;
}

/** The digit that a key stands for, from 0, and whether Shift was held. `keys` has each digit's character. */
export function typedDigit(event, keys) {
  const { key, code, shiftKey } = event;
  // Shift and AZERTY turn a digit into punctuation, and then only the key's place tells which it was.
  const [, block, place] = code.match(/^(Digit|Numpad)(\d)$/) ?? [];
  const moves = block === "Numpad" && key.length > 1;
  // Windows hides Shift on the keypad, and sends the key as if Num Lock were off.
  const shifted = shiftKey || (moves && event.getModifierState("NumLock"));
  if (moves && !shifted) return null;
  const digit = keys.indexOf(key.toUpperCase()) + 1 || Number.parseInt(place ?? key, 10);
  return digit <= keys.length ? { digit, shifted } : null;
}
