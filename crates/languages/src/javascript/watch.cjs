// Goes before an edited copy, to print its moves and to force one test. See watch.rs.
// eslint-disable-next-line no-unused-vars
const tiltcartWatch = {
  printed: new Set(),
  moves: 0,
  tests: 0,
  /** @param {unknown[]} values */
  move(...values) {
    if (++this.moves > 20000) return;
    try {
      const line = JSON.stringify(values);
      if (!this.printed.has(line)) console.log(`#tiltcart ${line}`);
      this.printed.add(line);
    } catch {
      // A value that holds itself shows no move.
    }
  },
  /** @param {unknown} test @param {number} nth */
  turn(test, nth) {
    return Boolean(test) !== (++this.tests === nth);
  },
};
