// Finds the files on a board that a student may have edited, and those that a build drew.
import { LISTING, Listing } from "../drive/listing.js";
import { type Bytes, type Files, project } from "../project.js";
import { say } from "../words.js";
import { LITTER, pathFor } from "../work/paths.js";
import { isPicture } from "../work/pictures.js";
import { folded, toText } from "../work/text.js";
import type { Folder } from "./folder.js";

export const PACK = /^art\/[^/]+\.pak$/;
const LARGEST_TEXT = 64 * 1024; // that the board reads

/** `known` gives the spelling of a path that is in the studio. */
export async function readBoard(folder: Folder, known: Files) {
  const tops = ["seeds", "art", ...project.ownFolders, ...project.packages];
  const isWanted = (path: string) => tops.includes(path.toLowerCase().split("/")[0] ?? "");
  const found = await folder.list((path) => isWanted(path) && !LITTER.test(path));
  const read = async (name: string) => {
    const file = found.get(name);
    return file?.size ? new Uint8Array(await file.arrayBuffer()) : undefined;
  };
  const firmware = toText(await read("boot_out.txt"));
  if (!firmware) throw new Error(say("notABoard"));

  const listing = new Listing(await read(LISTING));
  const [files, packs] = [new Map<string, Bytes>(), new Map<string, Bytes>()];
  const [names, tooLarge] = [new Map<string, string>(), new Set<string>()];
  for (const [name, { size }] of found) {
    const path = PACK.test(name) ? name : pathFor(name, known);
    const isProgram = project.packages.includes(name.split("/")[0] ?? "");
    if (!path || LITTER.test(name) || folded(path) !== folded(name)) continue;
    if (isProgram && (listing.entries.has(name) || !name.endsWith(".py"))) continue;
    names.set(path, name);
    const most = isPicture(path) ? project.largestPicture : LARGEST_TEXT;
    if (size > most && !PACK.test(path)) tooLarge.add(path);
    else {
      // An empty file is what a cut leaves of a new one.
      const bytes = await read(name);
      if (bytes) (PACK.test(path) ? packs : files).set(path, bytes);
    }
  }
  const id = /UID:(\w+)/.exec(firmware)?.[1] ?? "unknown";
  return { id, listing, files, packs, names, tooLarge };
}

export type Board = Awaited<ReturnType<typeof readBoard>>;
