// A grid of buttons is one stop for the Tab key, and the arrow keys move within it.

export class Grid {
  #current = 0;

  /**
   * @param {HTMLElement[]} buttons row by row, from the left
   * @param {number} columns
   * @param {boolean} upwards whether the first row is at the bottom
   */
  constructor(buttons, columns, upwards = false) {
    this.buttons = buttons;
    this.columns = columns;
    this.down = upwards ? -columns : columns;
    buttons.forEach((button, at) => {
      button.tabIndex = at ? -1 : 0;
      button.addEventListener("focus", () => this.#makeCurrent(at));
      button.addEventListener("keydown", (event) => this.#move(event));
    });
  }

  focus() {
    this.buttons[this.#current].focus({ preventScroll: true });
  }

  /** @param {number} row where the Tab key stops from now on, in the same column */
  stopInRow(row) {
    this.#makeCurrent(row * this.columns + this.#current % this.columns);
  }

  /** @param {number} at */
  #makeCurrent(at) {
    this.buttons[this.#current].tabIndex = -1;
    this.buttons[this.#current = at].tabIndex = 0;
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const [{ columns, buttons, down }, current] = [this, this.#current];
    const rowStart = current - current % columns;
    const rowEnd = rowStart + columns - 1;
    const target = {
      ArrowLeft: Math.max(rowStart, current - 1),
      ArrowRight: Math.min(rowEnd, current + 1),
      ArrowUp: current - down,
      ArrowDown: current + down,
      Home: rowStart,
      End: rowEnd,
    }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons[target]?.focus();
  }
}
