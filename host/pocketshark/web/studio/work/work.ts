// A student's work: the files that differ from those that the page came with.
import { fromBase64 } from "../../handheld/bytes.js";
import { type Bytes, type Files, project } from "../project.js";
import { Signal } from "../signal.js";
import type { Store } from "./store.js";
import { same, toBytes, toText } from "./text.js";

const STORED_UNDER = "files/";
const MOST_STEPS = 300;
const ONE_STEP_MS = 1500; // typing in one place with no longer pause is undone as one

export class Work extends Signal {
  readonly stock: Files = new Map(
    Object.entries(project.files).map(([path, data]) => [path, fromBase64(data)]),
  );
  changes: Files = new Map();
  files: Files = this.stock;
  changedElsewhere = false;
  readonly past: Files[] = [];
  readonly future: Files[] = [];
  #lastEdit = { place: "", ms: 0 };

  constructor(private store: Store) {
    super();
    this.#adopt(this.#stored());
    store.onOtherTab(() => {
      const theirs = this.#stored();
      if (!this.#differences(theirs).length) return;
      this.changedElsewhere = true;
      this.#remember("another tab");
      this.#adopt(theirs);
    });
  }

  text(path: string) {
    return toText(this.files.get(path));
  }

  /** With no content, the file goes back to stock, or is gone if it is the student's own. */
  set(path: string, content: string | Bytes | undefined, place = "") {
    const changes = new Map(this.changes);
    const bytes = typeof content === "string" ? toBytes(content) : content;
    if (!bytes || same(bytes, this.stock.get(path))) changes.delete(path);
    else changes.set(path, bytes);
    this.replace(changes, place && `${path} ${place}`);
  }

  replace(changes: Files, place = "") {
    if (!this.#differences(changes).length) return;
    this.#remember(place);
    this.#keep(changes);
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  #travel(from: Files[], to: Files[]) {
    const changes = from.pop();
    if (!changes) return;
    to.push(this.changes);
    this.#lastEdit.place = "";
    this.#keep(changes);
  }

  #remember(place: string) {
    const last = this.#lastEdit;
    this.#lastEdit = { place, ms: performance.now() };
    this.future.length = 0;
    if (place && place === last.place && this.#lastEdit.ms - last.ms < ONE_STEP_MS) return;
    if (this.past.push(this.changes) > MOST_STEPS) this.past.shift();
  }

  #differences(changes: Files) {
    const paths = new Set([...this.changes.keys(), ...changes.keys()]);
    return [...paths].filter((path) => !same(this.changes.get(path), changes.get(path)));
  }

  #stored(): Files {
    const stored = [...this.store.read()].filter(([name]) => name.startsWith(STORED_UNDER));
    return new Map(stored.map(([name, bytes]) => [name.slice(STORED_UNDER.length), bytes]));
  }

  #keep(changes: Files) {
    for (const path of this.#differences(changes)) {
      this.store.write(STORED_UNDER + path, changes.get(path));
    }
    this.changedElsewhere = false;
    this.#adopt(changes);
  }

  #adopt(changes: Files) {
    this.changes = changes;
    this.files = new Map([...this.stock, ...changes]);
    this.announce();
  }
}
