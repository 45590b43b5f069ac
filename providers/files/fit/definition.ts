import type { Field } from "./records.ts";

export const LOCAL_TYPE = 0x0f;
const [HAS_DEVELOPER_FIELDS, IS_DEFINITION] = [0x20, 0x40];
const FIELDS_AT = 6;
const FIELD_BYTES = 3;

/** How the messages of one local type are laid out. Every length counts the header byte. */
export interface Definition {
  message: number;
  isLittleEndian: boolean;
  fields: Field[];
  /** Of the definition itself, and of each message that follows it. */
  ownBytes: number;
  messageBytes: number;
  /** The same without developer fields, which come last. */
  plain: { definition: number[]; messageBytes: number };
}

export function isDefinition(header: number): boolean {
  return (header & ~(LOCAL_TYPE | HAS_DEVELOPER_FIELDS)) === IS_DEFINITION;
}

export function definitionAt(data: Uint8Array, at: number): Definition {
  const byte = (offset: number): number => data[at + offset] ?? 0;
  const isLittleEndian = byte(2) === 0;
  const message = isLittleEndian ? byte(3) | (byte(4) << 8) : (byte(3) << 8) | byte(4);
  const fields: Field[] = [];
  let [ownBytes, messageBytes] = [FIELDS_AT, 1];
  for (let count = byte(5); count > 0; count--, ownBytes += FIELD_BYTES) {
    fields.push({ number: byte(ownBytes), bytes: byte(ownBytes + 1), baseType: byte(ownBytes + 2), at: messageBytes });
    messageBytes += byte(ownBytes + 1);
  }
  const plain = {
    definition: [byte(0) & ~HAS_DEVELOPER_FIELDS, ...data.subarray(at + 1, at + ownBytes)],
    messageBytes,
  };
  if (byte(0) & HAS_DEVELOPER_FIELDS) {
    for (let count = byte(ownBytes++); count > 0; count--, ownBytes += FIELD_BYTES) messageBytes += byte(ownBytes + 1);
  }
  return { message, isLittleEndian, fields, ownBytes, messageBytes, plain };
}
