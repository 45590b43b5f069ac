import { Refusal } from "../domain/refusal.ts";

export const DAMAGE_FIX = 'The file is damaged. Run "stridebook doctor" in a terminal for the way back.';

/** SQLite keeps no checksums, so damage inside a record shows only when the record is decoded. */
export function readBack<Value>(decode: () => Value): Value {
  try {
    return decode();
  } catch {
    throw new Refusal("store_unavailable", "A record in the store cannot be read.", DAMAGE_FIX);
  }
}

export function fromJson<Value>(json: string): Value {
  return readBack(() => JSON.parse(json));
}
