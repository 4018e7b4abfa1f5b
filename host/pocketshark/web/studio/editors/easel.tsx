// The canvas of the pixel editor, for a pointer or the keyboard.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Bytes } from "../project.js";
import { say } from "../words.js";
import { render } from "../work/pictures.js";

export const SIDE = 32;
export const TOOLS = ["pen", "brush", "fill", "eraser"] as const;
export type Tool = (typeof TOOLS)[number];
type Point = [x: number, y: number];

const REACH = { pen: 0, brush: 1, eraser: 1 };
const STEPS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const inside = (place: number) => Math.max(0, Math.min(SIDE - 1, place));

function flood(pixels: Uint32Array, start: Point, colour: number) {
  const old = pixels[start[1] * SIDE + start[0]];
  const waiting = old === colour ? [] : [start];
  for (const [x, y] of waiting) {
    if (pixels[y * SIDE + x] !== old) continue;
    pixels[y * SIDE + x] = colour;
    for (const [dx, dy] of Object.values(STEPS)) waiting.push([inside(x + dx), inside(y + dy)]);
  }
}

/** `colour` is "#rrggbb". */
function apply(image: ImageData, tool: Tool, colour: string, from: Point, to: Point) {
  const pixels = new Uint32Array(image.data.buffer);
  const rgba = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)).concat(255);
  const [paint = 0] = tool === "eraser" ? [] : new Uint32Array(Uint8Array.from(rgba).buffer);
  if (tool === "fill") return flood(pixels, to, paint);
  const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  for (let step = 0; step <= length; step++) {
    const along = (axis: 0 | 1) =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * step) / length);
    for (let y = inside(along(1) - REACH[tool]); y <= inside(along(1) + REACH[tool]); y++) {
      const [left, right] = [inside(along(0) - REACH[tool]), inside(along(0) + REACH[tool])];
      pixels.fill(paint, y * SIDE + left, y * SIDE + right + 1);
    }
  }
}

interface Props {
  picture: Bytes | undefined;
  tool: Tool;
  colour: string;
  /** Returns the file that now holds the image. */
  keep: (image: ImageData) => Bytes;
}

export function Easel({ picture, tool, colour, keep }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const state = useRef({
    image: new ImageData(SIDE, SIDE),
    of: undefined as Bytes | undefined,
  }).current;
  const stroke = useRef<Point>(); // where the pen is, while it is down
  const [cursor, setCursor] = useState<Point>([SIDE / 2, SIDE / 2]);
  const show = () => canvas.current?.getContext("2d")?.putImageData(state.image, 0, 0);

  useEffect(() => {
    if (!picture || picture === state.of) return;
    state.of = picture;
    render(picture, SIDE)
      .catch(() => new ImageData(SIDE, SIDE))
      .then((image) => {
        if (state.of === picture) state.image = image;
        show();
      });
  });

  const drawTo = (point: Point) => {
    apply(state.image, tool, colour, stroke.current ?? point, point);
    stroke.current = point;
    show();
  };
  const lift = () => {
    if (stroke.current) state.of = keep(state.image);
    stroke.current = undefined;
  };
  const under = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top, width } = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    const place = (distance: number) => inside(Math.floor((distance * SIDE) / width));
    return [place(clientX - left), place(clientY - top)];
  };
  const press = (event: PointerEvent & { currentTarget: Element }) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    drawTo(under(event));
  };
  const key = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (!step && event.key !== " ") return;
    event.preventDefault();
    const point: Point = step ? [inside(cursor[0] + step[0]), inside(cursor[1] + step[1])] : cursor;
    setCursor(point);
    if (!step || stroke.current) drawTo(point);
  };
  return (
    <div
      class="easel"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrows and Space
      tabIndex={0}
      aria-label={say("easel")}
      style={{ "--side": SIDE, "--x": cursor[0], "--y": cursor[1] }}
      onPointerDown={press}
      onPointerMove={(event) => stroke.current && drawTo(under(event))}
      onLostPointerCapture={lift}
      onKeyDown={key}
      onKeyUp={(event) => event.key === " " && lift()}
      onBlur={lift}
    >
      <canvas ref={canvas} width={SIDE} height={SIDE} />
    </div>
  );
}
