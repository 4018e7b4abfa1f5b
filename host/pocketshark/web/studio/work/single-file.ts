// Finds the place for a sheet, a picture, a words file or a program that comes by itself.
import { type Bytes, type Files, project } from "../project.js";
import { say } from "../words.js";
import { renamed } from "./paths.js";
import { fitForTheStore, isPicture, PICTURES } from "./pictures.js";
import { Table } from "./table.js";
import { fileName, folded, toText } from "./text.js";

export const MOST_MEGABYTES = 20;
export const MEGABYTE = 1024 * 1024;

const stemOf = (path: string) => fileName(path).replace(/\.\w+$/, "");

/** Such as "hunters (1).csv", or "My deck - hunters.csv" from Google Sheets. */
function isNamedFor(path: string, name: string) {
  return stemOf(name)
    .toLowerCase()
    .split(/[^a-z]+/)
    .includes(stemOf(path));
}

function sheetFor(name: string, text: string, open: string) {
  const fitting = project.sheets.filter(({ columns }) => {
    const names = columns.map((column) => column.name);
    return names.slice(0, 2).every((column) => new Table(text, names).has(column));
  });
  const named = fitting.filter(({ path }) => isNamedFor(path, name));
  const sheet = (named.length ? named : fitting).find(({ path }) => path === open) ?? named[0];
  if (!sheet && fitting.length !== 1) throw new Error(say("whichSheet", { name }));
  return (sheet ?? fitting[0])?.path as string;
}

function programFor(name: string, text: string) {
  if (name.toLowerCase() === "project.py") return "project.py";
  const folder = /^def choose\b/m.test(text) ? "bots" : /^class Game\b/m.test(text) && "games";
  return renamed(new Map(), `${folder || "lessons"}/${name.toLowerCase()}`, name);
}

/** Throws, with the cause, if it has none. `open` is the file in the editor. */
export async function placeFor(file: File, stock: Files, open: string): Promise<[string, Bytes]> {
  const { name } = file;
  if (file.size > MOST_MEGABYTES * MEGABYTE) {
    throw new Error(say("fileTooLarge", { megabytes: MOST_MEGABYTES }));
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const ending = /\.\w+$/.exec(name.toLowerCase())?.[0];
  if (isPicture(name)) {
    const path = PICTURES + folded(name); // a table or a program may already call it so
    return [path, await fitForTheStore(path, bytes)];
  }
  if (ending === ".csv" || ending === ".tsv") return [sheetFor(name, toText(bytes), open), bytes];
  if (ending === ".py") return [programFor(name, toText(bytes)), bytes];
  const known = [...stock.keys()].find(
    (path) => path.endsWith(`${ending}`) && isNamedFor(path, name),
  );
  if (known) return [known, bytes];
  throw new Error(say("fileForeign", { name }));
}
