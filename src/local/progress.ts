import { figure } from "../core/words.js";

const ERASE_LINE = "\r\u001B[K";

/** Says nothing on a short run. A terminal gets one line that is redrawn, and a log a line now and then. */
export function progressLine(
  stream: Pick<NodeJS.WriteStream, "isTTY" | "write">,
  now = () => performance.now(),
  things = "files",
) {
  const [silence, interval] = stream.isTTY ? [1000, 100] : [5000, 5000];
  let due = now() + silence;
  let isDrawn = false;
  return {
    update: (done: number, total: number): void => {
      if (now() < due) return;
      due = now() + interval;
      isDrawn = stream.isTTY;
      const text = `Checked ${figure(done)} of ${figure(total)} ${things}`;
      stream.write(stream.isTTY ? ERASE_LINE + text : `${text}\n`);
    },
    clear: (): void => {
      if (isDrawn) stream.write(ERASE_LINE);
    },
  };
}
