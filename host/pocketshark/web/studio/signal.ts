/** Something that changes, and says so. */
export class Signal {
  #listeners: (() => void)[] = [];

  listen(listener: () => void) {
    this.#listeners.push(listener);
  }

  protected announce() {
    for (const listener of this.#listeners) listener();
  }
}
