import { logFormat, SET_LOG_FORMATS } from "../../../../providers/files/logs/formats.ts";

/** Undefined when no log reader knows the content. */
export async function readAnyLog(content, options = {}) {
  for (const format of [...SET_LOG_FORMATS, logFormat]) {
    const read = await format.recognise({ name: "log", bytes: Buffer.from(content) });
    if (!read) continue;
    const reading = await read({ timeZone: "Europe/Berlin", ...options });
    return { ...reading, facts: reading.records.map((record) => record.facts) };
  }
  return undefined;
}

export function lines(...rows) {
  return rows.join("\n");
}
