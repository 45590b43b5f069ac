import { refusal } from "../refusal.ts";

/** From a frail beginner to beyond the best professional. */
export const FTP_W = { low: 40, high: 550 };

/** `250W`, `250 watts` or `250`. */
export function parseWatts(text: string): number | undefined {
  const figure = /^(\d{1,5}(?:\.\d{1,2})?) ?(?:w|watts?)?$/i.exec(
    text.trim().replace(/(?<=^\d{1,2})[, ](?=\d{3}(?!\d))/, ""),
  )?.[1];
  return figure === undefined ? undefined : Math.round(Number(figure));
}

/** Throws a `Refusal` for an FTP that nobody has. */
export function checkedFtp(watts: number): number {
  if (watts >= FTP_W.low && watts <= FTP_W.high) return watts;
  throw refusal("invalid_argument", "profile.ftp", { watts: String(watts), ...FTP_W });
}
