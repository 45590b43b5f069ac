/** The fields of a tool's result that a view reads. */
export interface Result {
  id?: string;
  proposal_id?: string;
  today?: { date?: string };
  advice?: { proposal_id?: string };
  proposal?: { proposal_id?: string };
  race?: { id?: string };
  error?: { code: string; message: string };
  [field: string]: unknown;
}

/** The rest of a check-in's arguments are readings and words. They are stored by now, and stay out of an address. */
const OF_THE_DAY = ["temperature", "dew_point", "humidity", "altitude", "max_time"];

function base64Url(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Where the server draws this view of this call. The subject is in the path, since some apps rewrite a query. */
export function addressOf(view: string, given: Record<string, unknown>, result: Result): string {
  const isWanted = (name: string): boolean => (view === "today" ? OF_THE_DAY.includes(name) : view !== "proposal");
  const subject = {
    args: Object.fromEntries(Object.entries(given).filter(([name]) => isWanted(name))),
    id: result.id ?? result.race?.id,
    proposal: result.proposal_id ?? result.advice?.proposal_id ?? result.proposal?.proposal_id,
    date: result.today?.date,
    // So that an app which keeps what it has read never shows an old drawing.
    at: Date.now(),
  };
  return `view://${view}/${base64Url(JSON.stringify(subject))}`;
}
