// What the board prints, as plain text, and the mistakes that it names there.

export interface Problem {
  path: string;
  /** 0 is the whole file. */
  line: number;
  cause: string;
}

const MOST_LETTERS = 20_000;
// Window titles and cursor movements, including one that has only partly arrived.
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it is for
const TERMINAL_CODES = /\x1b(\][^\x1b]*(\x1b\\?|$)|\[[0-9;]*([A-Za-z]|$)|$)|\r/g;
const CALL = /^ {2}File "\/?([^"]+)", line (\d+)/;
const REFUSAL = /([\w/][^\s:,]*\.(?:csv|py|txt|toml))(?:, [^\d:]*(\d+))?: (.+)/;

export class Console {
  #raw = "";
  #decoder = new TextDecoder();

  /** Each letter of `printed` is one byte. */
  add(printed: string) {
    const bytes = Uint8Array.from(printed, (letter) => letter.charCodeAt(0));
    this.#raw = (this.#raw + this.#decoder.decode(bytes, { stream: true })).slice(-MOST_LETTERS);
  }

  get text() {
    return this.#raw.replace(TERMINAL_CODES, "");
  }

  /** Tracebacks, by their last call in a file that `isOurs`, and the readers' refusals. */
  problems(isOurs: (path: string) => boolean): Problem[] {
    const found: Problem[] = [];
    let place: Omit<Problem, "cause"> | undefined;
    for (const text of this.text.split("\n").slice(0, -1)) {
      const [, called, at] = CALL.exec(text) ?? [];
      const [, refused = "", line = 0, cause = ""] = REFUSAL.exec(text) ?? [];
      if (called) {
        // code.py starts everything, so it is to blame only where nothing further in is named.
        if (isOurs(called)) place = { path: called, line: Number(at) };
        else if (place?.path === "code.py") place = undefined;
        continue;
      }
      if (isOurs(refused)) found.push({ path: refused, line: Number(line), cause });
      else if (place && !text.startsWith("KeyboardInterrupt"))
        found.push({ ...place, cause: text });
      place = undefined;
    }
    return found;
  }
}
