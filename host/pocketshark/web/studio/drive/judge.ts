// The two files that make the emulated board judge the changes first: see studio/on_board.py.
import { type Files, project } from "../project.js";
import { PICTURES } from "../work/pictures.js";
import { toBytes } from "../work/text.js";

/** What to open once the files have been judged. With no game or lesson, the first menu. */
export interface Target {
  game?: string;
  lesson?: string;
  /** The code of a language for the board to change to. */
  language?: string;
}

const JUDGE = "studio.py";

export function judgeFiles(changes: Files, target: Target): Files {
  const { game = "", lesson = "", language = "" } = target;
  const paths = [...changes.keys()].filter((path) => !path.startsWith(PICTURES) && path !== lesson);
  if (!(paths.length || game || lesson || language)) return new Map();
  const call = JSON.stringify([paths, game, lesson, language]);
  return new Map([
    ["boot.py", toBytes(`import supervisor\nsupervisor.set_next_code_file("${JUDGE}")\n`)],
    [JUDGE, toBytes(`${project.judge}\njudge(*${call})\n`)],
  ]);
}
