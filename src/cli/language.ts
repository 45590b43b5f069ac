import { localHome } from "../settings.ts";
import { type Database, withDatabase } from "../store/database.ts";
import { athleteStore } from "../store/records/athlete.ts";
import { hasStore, storeFileIn } from "../store/snapshot.ts";
import { LANGUAGES, type Language } from "../text/language.ts";
import { tagFor } from "../text/locale.ts";

/** The system's language, if there is a catalogue for it. */
export function systemLanguage(): Language {
  return tagFor(new Intl.DateTimeFormat().resolvedOptions().locale, LANGUAGES) ?? "en";
}

/** A store that another process is writing is not worth waiting for. */
const LONGEST_WAIT_MS = 250;

function languageIn(database: Database): Language | undefined {
  database.script(`PRAGMA busy_timeout = ${LONGEST_WAIT_MS}`);
  const { language } = athleteStore(database).read();
  return LANGUAGES.find((tag) => tag === language);
}

/**
 * The athlete's language. Before they have chosen one, or when their store cannot be read, the system's.
 * It only reads: opening the coach would migrate the store and correct its permissions before `doctor` saw them.
 */
export async function terminalLanguage(home = localHome()): Promise<Language> {
  if (!hasStore(home)) return systemLanguage();
  const stored = await withDatabase(storeFileIn(home), languageIn, { readOnly: true }).catch(() => undefined);
  return stored ?? systemLanguage();
}
