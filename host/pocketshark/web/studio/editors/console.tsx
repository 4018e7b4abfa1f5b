// What the board prints, and a line to type into its REPL.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Device } from "../emulator/device.js";
import { say } from "../words.js";

const CONTROL_CODES: Record<string, string> = { c: "\x03", d: "\x04" };
// The firmware's blank lines would push a program's last words out of view.
const GAP_BEFORE_FAREWELL = /\n+(?=Code done running|Press any key to enter the REPL)/g;

export function ConsolePanel({ device }: { device: Device }) {
  const log = useRef<HTMLPreElement>(null);
  const text = device.console.text.replace(GAP_BEFORE_FAREWELL, "\n");
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [text]);
  const key = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    const input = event.currentTarget;
    const code = event.ctrlKey && !input.value && CONTROL_CODES[event.key];
    if (!code && event.key !== "Enter") return;
    event.preventDefault();
    device.type(code || `${input.value}\r`);
    input.value = "";
  };
  return (
    <section class="console" aria-label={say("console")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre ref={log} role="log" aria-live="off" aria-label={say("console")} tabIndex={0}>
        {text}
      </pre>
      <div class="row">
        <button type="button" onClick={() => device.interrupt()}>
          {say("interrupt")}
        </button>
        <input
          class="unsaved-text"
          aria-label={say("repl")}
          placeholder={say("repl")}
          autocapitalize="off"
          spellcheck={false}
          onKeyDown={key}
        />
      </div>
    </section>
  );
}
