// A display controller and its glass, driven by the commands on the bus, as in sim/panel.py.
import type { Board } from "../../handheld/board.js";

const [SWRESET, SLPIN, SLPOUT, INVOFF, INVON] = [0x01, 0x10, 0x11, 0x20, 0x21];
const [DISPOFF, DISPON, CASET, RASET] = [0x28, 0x29, 0x2a, 0x2b];
const [RAMWR, MADCTL, RAMWRC] = [0x2c, 0x36, 0x3c];
const [MY, MX, MV, BGR] = [0x80, 0x40, 0x20, 0x08];

export class Panel {
  #rows = 320;
  #columns = 240;
  #ram: Uint16Array;
  /** For each pixel that a player sees, its place in `#ram`. */
  #glass: Int32Array;
  #state = Panel.#afterReset();
  #written = 0;

  static #afterReset() {
    const window = { left: 0, right: 239, top: 0, bottom: 319 };
    return { awake: false, on: false, inverted: false, madctl: 0, ...window };
  }

  constructor(private board: Board) {
    const { width, height, rowstart, colstart, rotation, madctl } = board;
    if (board.controller === "st7735r") {
      this.#rows = 160 + 2 * rowstart;
      this.#columns = 128 + 2 * colstart;
    }
    this.#ram = new Uint16Array(this.#rows * this.#columns);
    this.#glass = Int32Array.from({ length: width * height }, (_, at) => {
      let [row, column, rows, columns] = [Math.floor(at / width), at % width, height, width];
      for (let turned = 0; turned < rotation; turned += 90) {
        [row, column, rows, columns] = [column, rows - 1 - row, columns, rows];
      }
      return this.#place(rowstart + row, colstart + column, madctl);
    });
  }

  command(byte: number, data: Uint8Array) {
    const state = this.#state;
    const word = (at: number) => ((data[at] ?? 0) << 8) | (data[at + 1] ?? 0);
    if (byte === RAMWR) this.#written = 0;
    if (byte === RAMWR || byte === RAMWRC) this.#write(data.length >> 1, word);
    else if (byte === CASET) [state.left, state.right] = [word(0), word(2)];
    else if (byte === RASET) [state.top, state.bottom] = [word(0), word(2)];
    else if (byte === MADCTL) state.madctl = data[0] ?? state.madctl;
    else if (byte === INVOFF || byte === INVON) state.inverted = byte === INVON;
    else if (byte === DISPOFF || byte === DISPON) state.on = byte === DISPON;
    else if (byte === SLPIN || byte === SLPOUT) state.awake = byte === SLPOUT;
    else if (byte === SWRESET) this.#state = Panel.#afterReset();
  }

  pixels() {
    const { awake, on, inverted } = this.#state;
    const pixels = new Uint16Array(this.#glass.length);
    const flip = inverted === this.board.inverted ? 0 : 0xffff;
    for (let at = 0; awake && on && at < pixels.length; at++) {
      pixels[at] = (this.#ram[this.#glass[at] ?? 0] ?? 0) ^ flip;
    }
    return pixels;
  }

  /** Where an address lies in memory, or -1. MY and MX mirror the physical axes. */
  #place(row: number, column: number, madctl: number) {
    const y = madctl & MV ? column : row;
    const x = madctl & MV ? row : column;
    if (y >= this.#rows || x >= this.#columns) return -1;
    const start = (madctl & MY ? this.#rows - 1 - y : y) * this.#columns;
    return start + (madctl & MX ? this.#columns - 1 - x : x);
  }

  #write(count: number, word: (at: number) => number) {
    const { left, right, top, bottom, madctl } = this.#state;
    const [width, height] = [right - left + 1, bottom - top + 1];
    const swapped = (madctl ^ this.board.madctl) & BGR;
    for (let at = 0; at < count && width > 0 && height > 0; at++) {
      const inWindow = this.#written++ % (width * height);
      const row = top + Math.floor(inWindow / width);
      const place = this.#place(row, left + (inWindow % width), madctl);
      const pixel = word(2 * at);
      if (place >= 0) {
        this.#ram[place] = swapped ? (pixel << 11) | (pixel & 0x07e0) | (pixel >> 11) : pixel;
      }
    }
  }
}
