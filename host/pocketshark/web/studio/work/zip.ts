// The work as a zip of a student's folder, which `--folder` takes.
import * as zip from "@zip.js/zip.js/lib/zip-core-native.js";
import type { Bytes, Files } from "../project.js";
import { say } from "../words.js";
import { LITTER, pathFor } from "./paths.js";
import { fitForTheStore, PICTURES } from "./pictures.js";
import { MEGABYTE, MOST_MEGABYTES } from "./single-file.js";
import { fileName, folded, same, toText } from "./text.js";

const MOST_ENTRIES = 2000;
const NAME_FILE = "name.txt"; // as on a board

zip.configure({ useWebWorkers: false });

export async function exportZip(files: Files, student: string) {
  const writer = new zip.ZipWriter(new zip.BlobWriter("application/zip"));
  for (const [path, bytes] of files) await writer.add(path, new zip.Uint8ArrayReader(bytes));
  if (student) await writer.add(NAME_FILE, new zip.TextReader(`${student}\n`));
  return writer.close();
}

/** The files that differ from `stock`. Throws, with the cause, rather than take part of a zip. */
export async function importZip(file: Blob, stock: Files) {
  const tooLarge = new Error(
    say("zipTooLarge", { megabytes: MOST_MEGABYTES, files: MOST_ENTRIES }),
  );
  const damaged = () => Promise.reject(new Error(say("zipDamaged")));
  if (file.size > MOST_MEGABYTES * MEGABYTE) throw tooLarge;
  const reader = new zip.ZipReader(new zip.BlobReader(file), { checkCrc32: true });
  const entries = await reader.getEntries().catch(damaged);
  const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (entries.length > MOST_ENTRIES || size > MOST_MEGABYTES * MEGABYTE) throw tooLarge;

  const changes = new Map<string, Bytes>();
  const [seen, leftOut, shrunk] = [new Set<string>(), [] as string[], [] as string[]];
  let student = "";
  for (const entry of entries) {
    const name = entry.filename.replaceAll("\\", "/");
    if (entry.directory || LITTER.test(name)) continue;
    const path = pathFor(name, stock);
    if (!path) {
      if (fileName(name).toLowerCase() !== NAME_FILE) leftOut.push(name);
      else
        student = toText(new Uint8Array(await entry.arrayBuffer().catch(damaged)))
          .trim()
          .slice(0, 40);
      continue;
    }
    if (seen.has(folded(path))) throw new Error(say("zipTwice", { name: path }));
    seen.add(folded(path));
    const bytes = new Uint8Array(await entry.arrayBuffer().catch(damaged));
    if (same(bytes, stock.get(path))) continue;
    const kept = path.startsWith(PICTURES) ? await fitForTheStore(path, bytes) : bytes;
    if (kept !== bytes) shrunk.push(path);
    changes.set(path, kept);
  }
  if (!seen.size) throw new Error(say("zipForeign"));
  return { changes, leftOut, shrunk, student };
}
