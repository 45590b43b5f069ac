import { pipeline } from "node:stream/promises";
import { withLastingCopy } from "../coach/data/lasting-copy.ts";
import { exportPieces } from "../coach/data/write-export.ts";
import { markMoved } from "../coach/moved.ts";
import { errorReply } from "../tools/wrapper.ts";
import { localDoor } from "./local-door.ts";
import { claimStdout } from "./stdout.ts";

export async function printExport({ moveTo }: { moveTo?: string }): Promise<void> {
  const stdout = claimStdout();
  const door = localDoor();
  let hasBegun = false;
  // Unlike the signal's default, exiting clears the working copy away.
  process.once("SIGINT", () => process.exit(130));
  try {
    await withLastingCopy(await door.coach(), (copy) => {
      const pieces = exportPieces(copy, door);
      hasBegun = true;
      return pipeline(pieces, stdout);
    });
    if (moveTo === undefined) return;
    markMoved(await door.coach(), moveTo);
    console.error(`This copy is marked as moved to ${moveTo}, and takes no more changes unless told --offline.`);
  } catch (error) {
    process.exitCode = 1;
    (hasBegun ? process.stderr : stdout).write(`${errorReply(error, door).text}\n`);
  }
}
