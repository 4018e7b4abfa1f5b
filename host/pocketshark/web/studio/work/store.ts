// The browser's own store. What it refuses stays in `unstored`, so that the page can say so.
import { fromBase64 } from "../../handheld/bytes.js";
import type { Bytes } from "../project.js";
import { Signal } from "../signal.js";
import { toBase64 } from "./text.js";

const PREFIX = "pocketshark/";

export class Store extends Signal {
  /** No bytes stands for a removal. */
  readonly unstored = new Map<string, Bytes | undefined>();
  disabled = false;

  read() {
    const found = new Map<string, Bytes>();
    try {
      for (const [key, value] of Object.entries(localStorage)) {
        if (key.startsWith(PREFIX)) found.set(key.slice(PREFIX.length), fromBase64(value));
      }
    } catch {
      this.disabled = true;
    }
    for (const [name, bytes] of this.unstored) {
      if (bytes) found.set(name, bytes);
      else found.delete(name);
    }
    return found;
  }

  /** Also tries again whatever was refused before. */
  write(name: string, bytes: Bytes | undefined) {
    const refusedBefore = this.unstored.size;
    this.unstored.set(name, bytes);
    for (const [name, bytes] of this.unstored) {
      try {
        if (bytes) localStorage.setItem(PREFIX + name, toBase64(bytes));
        else localStorage.removeItem(PREFIX + name);
        this.unstored.delete(name);
      } catch {
        // It is full or switched off.
      }
    }
    if (this.unstored.size !== refusedBefore) this.announce();
  }

  onOtherTab(listener: () => void) {
    addEventListener("storage", listener);
    // A page that comes back from the browser's history has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && listener());
  }
}
