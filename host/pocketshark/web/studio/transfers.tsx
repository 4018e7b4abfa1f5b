// Work going in and out: zips and single files, the UF2, and a board's drive.
import type { ComponentChildren } from "preact";
import { Folder } from "./board/folder.js";
import { ANY_BOARD, Memory } from "./board/memory.js";
import { Sync } from "./board/sync.js";
import { buildDrive } from "./drive/build.js";
import { digest } from "./drive/listing.js";
import { makeUf2 } from "./drive/uf2.js";
import type { Device } from "./emulator/device.js";
import { type Files, project } from "./project.js";
import type { Mistakes } from "./python/mistakes.js";
import { say, some } from "./words.js";
import { joined } from "./work/joining.js";
import { spelling } from "./work/paths.js";
import { placeFor } from "./work/single-file.js";
import type { Store } from "./work/store.js";
import { toBytes, toText } from "./work/text.js";
import type { Work } from "./work/work.js";
import { exportZip, importZip } from "./work/zip.js";

const STUDENT = "student";

export interface Message {
  title: string;
  body: ComponentChildren;
  /** Buttons, each with what it then does. */
  choices?: [label: string, action: () => Promise<Message>][];
}

export interface Studio {
  store: Store;
  work: Work;
  device: Device;
  mistakes: Mistakes;
}

function save(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function listed(key: Parameters<typeof say>[0], names: Iterable<string>) {
  const all = [...names];
  return all.length > 0 && <p>{say(key, { names: some(all) })}</p>;
}

async function knownMistakes({ mistakes }: Studio) {
  await mistakes.check();
  const paths = mistakes.problems.filter(({ warning }) => !warning).map(({ path }) => path);
  return (
    paths.length > 0 && <p class="alert">{say("mistakes", { names: some([...new Set(paths)]) })}</p>
  );
}

export async function giveOut({ store, work, device }: Studio) {
  const name = prompt(say("askStudent"), toText(store.get(STUDENT)))
    ?.trim()
    .slice(0, 40);
  if (name === undefined) return undefined;
  store.write(STUDENT, toBytes(name));
  const files = new Map([...work.stock, ...device.changesAsShown]);
  save(`${name || "my-shark"}.zip`, await exportZip(files, name));
  return undefined;
}

export async function download(studio: Studio): Promise<Message> {
  const { store, work, device } = studio;
  const [name, changes] = [`pocketshark-${project.board.id}.uf2`, device.changesAsShown];
  const volume = await buildDrive(work.stock, changes);
  save(name, await makeUf2(volume.bytes));
  for (const path of changes.keys()) {
    new Memory(store, ANY_BOARD).keep(path, volume.read(path), digest(volume.read(path)));
  }
  const body = (
    <>
      <p class="alert">{say("flashWarning")}</p>
      {await knownMistakes(studio)}
      <ol>
        <li>{say("flashHold", { board: project.board.name })}</li>
        <li>{say("flashDrag", { name })}</li>
        <li>{say("flashPlay")}</li>
      </ol>
    </>
  );
  return { title: say("flashTitle"), body };
}

export async function syncWithBoard(studio: Studio, way: "send" | "read", wait: () => void) {
  const { store, work, device } = studio;
  const folder = await Folder.pick(way === "send" ? "readwrite" : "read");
  if (!folder) return undefined;
  wait();
  const sync = new Sync(folder, work, store, () => device.changesAsShown);
  const failure = await sync[way]().catch(({ name, message }: Error) => {
    if (name === "Error") return message;
    return say(name === "QuotaExceededError" ? "boardFull" : "boardGone");
  });
  const { taken, binned, sent, removed, tooLarge } = sync.report;
  const hasWritten = sent.length + removed.length > 0;
  if (taken.length) device.run();
  const body = (
    <>
      {failure && <p class="alert">{failure}</p>}
      {!(failure || hasWritten || taken.length) && (
        <p>{say(way === "send" ? "nothingToSend" : "nothingToRead")}</p>
      )}
      {listed("sentFiles", sent)}
      {listed("removedFiles", removed)}
      {listed("takenFiles", taken)}
      {listed(way === "send" ? "boardsBinned" : "oursBinned", binned)}
      {listed("tooLargeToRead", tooLarge)}
      {way === "send" && !failure && (await knownMistakes(studio))}
      {hasWritten && !failure && <p>{say("eject")}</p>}
    </>
  );
  return { title: say(failure ? "refused" : way), body };
}

interface Zip extends Awaited<ReturnType<typeof importZip>> {
  partner: string;
}

function imported(
  { device }: Studio,
  paths: Iterable<string>,
  zips: Zip[],
  more: ComponentChildren = "",
) {
  const all = [...paths];
  device.run();
  const body = (
    <>
      <p>{`${say("importedCount", { count: all.length })}${all.length ? ` (${some(all)})` : ""}`}</p>
      {listed(
        "leftOut",
        zips.flatMap(({ leftOut }) => leftOut),
      )}
      {listed(
        "shrunk",
        zips.flatMap(({ shrunk }) => shrunk),
      )}
      {more}
    </>
  );
  return { title: say("imported"), body };
}

/** Throws if the work would not fit the drive with these files. */
const requireRoom = (work: Work, files: Files) =>
  buildDrive(work.stock, new Map([...work.changes, ...files]));

async function replaceWith(studio: Studio, zip: Zip) {
  const { store, work } = studio;
  await buildDrive(work.stock, zip.changes); // which refuses what would not fit
  work.replaceAll(zip.changes, "imported");
  if (zip.student) store.write(STUDENT, toBytes(zip.student));
  return imported(studio, zip.changes.keys(), [zip]);
}

async function addAll(studio: Studio, zips: Zip[], singles: Files) {
  const { work } = studio;
  let changes: Files = work.changes;
  const clashes = zips.map((zip) => {
    const { added, clashed } = joined(work.stock, changes, zip.changes, zip.partner);
    changes = new Map([...changes, ...added]);
    return clashed;
  });
  const added = new Map([...changes].filter(([path, now]) => now !== work.changes.get(path)));
  await requireRoom(work, new Map([...added, ...singles]));
  const replaced = [...singles.keys()].filter((path) => work.changes.has(path));
  for (const clashed of clashes) work.bin.add(clashed, "partner");
  work.setAll(added);
  work.overwrite(singles, "imported");
  const more = [
    listed("partnersBinned", new Set(clashes.flatMap((clashed) => [...clashed.keys()]))),
    listed("oursBinned", replaced),
  ];
  return imported(studio, [...added.keys(), ...singles.keys()], zips, more);
}

/** `open` is the file in the editor. */
export async function takeIn(studio: Studio, files: File[], open: string): Promise<Message> {
  const { work } = studio;
  const [zips, singles] = [[] as Zip[], new Map()];
  for (const file of files) {
    if (/\.zip$/i.test(file.name)) {
      const zip = await importZip(file, work.stock);
      zips.push({ ...zip, partner: zip.student || file.name });
    } else {
      const [path, bytes] = await placeFor(file, work.stock, open);
      if (spelling(singles, path)) throw new Error(say("fileTwice", { name: path }));
      singles.set(spelling(work.files, path) ?? path, bytes);
    }
  }
  const [zip] = zips;
  if (!zip || files.length > 1) return addAll(studio, zips, singles);
  if (!work.changes.size) return replaceWith(studio, zip);
  return {
    title: say("import"),
    body: <p>{say("addOrReplace")}</p>,
    choices: [
      [say("addToMine"), () => addAll(studio, zips, singles)],
      [say("replaceMine"), () => replaceWith(studio, zip)],
    ],
  };
}
