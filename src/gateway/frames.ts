const FRAME = /^ {4}at .*(\.[cm]?[jt]s|node:\S+):\d+:\d+\)?$/gm;
const MOST_FRAMES = 4;

/** Where a defect happened. Its message can quote the athlete over several lines, so only places in code are kept. */
export function framesOf(stack = ""): string {
  return (stack.match(FRAME) ?? [])
    .slice(0, MOST_FRAMES)
    .map((frame) => frame.trim())
    .join(" ");
}
