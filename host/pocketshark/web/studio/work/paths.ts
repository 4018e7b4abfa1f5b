// Where a file belongs in a student's folder, and what it may be called.
import { type Files, project } from "../project.js";
import { isPicture, PICTURES } from "./pictures.js";
import { folded } from "./text.js";

export const LITTER = /(^|\/)(\.|__MACOSX|__pycache__|~\$|thumbs\.db|desktop\.ini)|\.crswap$/i;

/** The one of `files` that a drive, which ignores letter case, would take this path for. */
export function spelling(files: Files, path: string) {
  return [...files.keys()].find((known) => folded(known) === folded(path));
}

/** The path that the studio has for a zip's or a drive's file, in whatever outer folder that is. */
export function pathFor(entry: string, files: Files) {
  const folders = [...project.ownFolders, ...project.packages].join("|");
  const places = [
    "code\\.py|project\\.py|settings\\.toml|seeds/[^/]+\\.csv|seeds/\\w+/[^/]+\\.(?:csv|txt)",
    `seeds/pictures/[^/]+|(?:${folders})/.+`,
  ];
  const found = new RegExp(`(?:^|/)(${places.join("|")})$`, "i").exec(entry)?.[1];
  const path = found?.replace(/^seeds\/\w+\/|^\w+\//i, (folder) => folder.toLowerCase());
  if (!path || (path.startsWith(PICTURES) && !isPicture(path))) return undefined;
  return spelling(files, path) ?? path;
}

/** Whether a program here would never run, as something built in has its name. */
export function isHidden(path: string) {
  const games = project.builtInGames.map((name) => `games/${name}.py`);
  const bots = project.levels.map((name) => `bots/${name}.py`);
  return [...games, ...bots].includes(path.toLowerCase());
}

/** A path that is not taken, with a name that any drive can hold and Python can import. */
export function freePath(files: Files, folder: string, wish: string, ending: string) {
  const plain = wish
    .normalize("NFD")
    .replace(/\.\w+$|\p{M}/gu, "")
    .trim();
  const stem =
    plain
      .replace(/[^A-Za-z0-9]+/g, "_")
      .replace(/^_|_$/g, "")
      .slice(0, 30) || "new";
  const taken = new Set([...files.keys()].map((path) => path.toLowerCase().replace(/\.\w+$/, "")));
  const isTaken = (path: string) => taken.has(path.toLowerCase()) || isHidden(path + ending);
  let path = folder + stem;
  for (let number = 2; isTaken(path); number++) path = `${folder}${stem}_${number}`;
  return path + ending;
}

/** A free path beside `path`, with the same ending. */
export function renamed(files: Files, path: string, wish: string) {
  const [, folder = "", ending = ""] = /^(.*\/)?[^/]*?(\.\w+)?$/.exec(path) ?? [];
  return freePath(files, folder, wish, ending);
}
