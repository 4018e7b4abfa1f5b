// Just enough of the WebAssembly binary format. Code is nested arrays of bytes, all values are i32.
const I32 = 0x7f, NO_RESULT = 0x40, END = 0x0b, FUNCTION_TYPE = 0x60, FUNCTION_REFERENCE = 0x70;

function unsigned(n) {
  return n < 128 ? [n] : [(n & 127) | 128, ...unsigned(n >>> 7)];
}

function signed(n) {
  return n >= -64 && n < 64 ? [n & 127] : [(n & 127) | 128, ...signed(n >> 7)];
}

/** Wherever code is expected, a plain number is that constant. */
const value = (x) => (typeof x === 'number' ? [0x41, signed(x | 0)] : x);
const unary = (op) => (a) => [value(a), op];
const binary = (op) => (a, b) => [value(a), value(b), op];
const loader = (op) => (address, offset = 0) => [value(address), op, 0, unsigned(offset)];
const storer = (op) => (address, x) => [value(address), value(x), op, 0, 0];

export const [not, extend8, extend16] = [0x45, 0xc0, 0xc1].map(unary);
export const [ne, lt, below, ge, atLeast] = [0x47, 0x48, 0x49, 0x4e, 0x4f].map(binary);
export const [add, sub, mul, and, or, xor] = [0x6a, 0x6b, 0x6c, 0x71, 0x72, 0x73].map(binary);
export const [shl, sar, shr, ror] = [0x74, 0x75, 0x76, 0x78].map(binary);
export const [load, load8s, load8, load16s, load16] = [0x28, 0x2c, 0x2d, 0x2e, 0x2f].map(loader);
export const [store, store8, store16] = [0x36, 0x3a, 0x3b].map(storer);
export const get = (local) => [0x20, local];
export const set = (local, x) => [value(x), 0x21, local];
export const tee = (local, x) => [value(x), 0x22, local];
export const choose = (test, yes, no) => [value(yes), value(no), test, 0x1b];
export const when = (test, ...code) => [test, 0x04, NO_RESULT, code, END];
export const loop = (...code) => [0x03, NO_RESULT, code, END, 0x00];
export const jump = (depth) => [0x0c, depth];
export const leave = (x) => [value(x), 0x0f];
export const call = (helper, x, y) => [value(x), value(y), 0x10, helper];
export const callIndirect = (index) => [index, 0x11, 0, 0];

function flatten(code, bytes = []) {
  for (let i = 0; i < code.length; i++) {
    const item = code[i];
    if (typeof item === 'number') bytes.push(item);
    else flatten(item, bytes);
  }
  return bytes;
}

function sized(...code) {
  const bytes = flatten(code);
  return [unsigned(bytes.length), bytes];
}

const name = (letter) => [1, letter.charCodeAt(0)];

/** A function that takes nothing and returns an i32, ready for `compile`. */
export const body = (code, locals) => Uint8Array.from(flatten(sized(1, locals, I32, code, END)));

function joined(parts) {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) { whole.set(part, at); at += part.length; }
  return whole;
}

/**
 * Compiles the bodies into `table` from slot `first` on. `helpers` are the JavaScript functions
 * for `call`, each from two numbers to one.
 */
export function compile(bodies, first, { memory, table, helpers }) {
  const imports = [
    ...helpers.map((_, i) => [name('e'), name(String(i)), 0, 1]),
    [name('e'), name('m'), 2, 0, 0],
    [name('e'), name('t'), 1, FUNCTION_REFERENCE, 0, 0],
  ];
  const count = unsigned(bodies.length), code = joined([count, ...bodies]);
  const head = flatten([
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    [1, sized(2, FUNCTION_TYPE, 0, 1, I32, FUNCTION_TYPE, 2, I32, I32, 1, I32)],
    [2, sized(imports.length, imports)],
    [3, sized(count, bodies.map(() => 0))],
    [9, sized(1, 0, value(first), END, count, bodies.map((_, i) => unsigned(helpers.length + i)))],
    [10, unsigned(code.length)],
  ]);
  const module = new WebAssembly.Module(joined([head, code]));
  new WebAssembly.Instance(module, { e: { m: memory, t: table, ...helpers } });
}
