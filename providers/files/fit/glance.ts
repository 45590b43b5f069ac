import { type Definition, definitionAt, isDefinition, LOCAL_TYPE } from "./definition.ts";
import { FIT_EPOCH_S, unsigned, unsignedAt } from "./records.ts";

const [FILE_ID, TIME_CREATED, TIMESTAMP] = [0, 4, 253];
const RECORD = 20;

/**
 * About when a FIT file was recorded, from its first bytes, in seconds since 1970. The time at which the file was
 * created is the last resort, since a service may write that of the download.
 */
export function fitTimeS(head: Uint8Array): number | undefined {
  const view = new DataView(head.buffer, head.byteOffset, head.length);
  const definitions: (Definition | undefined)[] = [];
  let [createdS, stampedS]: (number | undefined)[] = [];
  for (let at = head[0] ?? 0; at < head.length; ) {
    const header = head[at] ?? 0;
    if (isDefinition(header)) {
      const definition = definitionAt(head, at);
      definitions[header & LOCAL_TYPE] = definition;
      at += definition.ownBytes;
      continue;
    }
    const definition = definitions[header];
    if (!definition || at + definition.messageBytes > head.length) break;
    const { message, fields, isLittleEndian, messageBytes } = definition;
    const timeS = unsignedAt(
      view,
      at,
      unsigned(fields, message === FILE_ID ? TIME_CREATED : TIMESTAMP, 4, isLittleEndian),
    );
    if (message === FILE_ID) createdS = timeS;
    else if (timeS !== undefined) stampedS = Math.max(timeS, stampedS ?? 0);
    if (message === RECORD) break;
    at += messageBytes;
  }
  const fitS = stampedS ?? createdS;
  return fitS === undefined ? undefined : fitS + FIT_EPOCH_S;
}
