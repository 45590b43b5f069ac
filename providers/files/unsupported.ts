import type { Refusal } from "../../src/domain/refusal.ts";
import { type Content, unreadable } from "./reading.ts";
import { decodeText } from "./text.ts";

const EXPORT_FIT = "Export the activity as a FIT file instead.";
const EXPORT_AGAIN = "Export it again in one of these forms, or tell the coach about the activity.";

/** Things that athletes often hand in, by how they start. The first match names the file. */
const LOOKALIKES: readonly { pattern: RegExp; seemsToBe: string; fix?: string }[] = [
  {
    pattern: /^PK.{28}(\[Content_Types\]|_rels\/|xl\/|docProps\/|mimetype)/s,
    seemsToBe: "a spreadsheet or office document",
    fix: "Import the CSV file as it was downloaded, or save the sheet as CSV.",
  },
  { pattern: /^PK\p{Cc}{2}/u, seemsToBe: "a zip archive", fix: "Unpack it and import the folder." },
  { pattern: /^%PDF/, seemsToBe: "a PDF document" },
  { pattern: /^(\x89PNG|\xff\xd8\xff)/, seemsToBe: "a picture" },
  { pattern: /<TrainingCenterDatabase/, seemsToBe: "a TCX file", fix: EXPORT_FIT },
  { pattern: /<gpx[\s>]/, seemsToBe: "a GPX file", fix: EXPORT_FIT },
  { pattern: /HealthData/, seemsToBe: "an Apple Health export" },
  { pattern: /^\s*<(!doctype html|html)/i, seemsToBe: "a web page", fix: "Sign in and download the file again." },
  { pattern: /^\s*</, seemsToBe: "an XML file" },
  { pattern: /^\s*[[{]/, seemsToBe: "a JSON file" },
  { pattern: /^"?Activity ID\b/, seemsToBe: "Strava's activities.csv", fix: "Import the activities folder beside it." },
  {
    // In every language the second column is the start and the third says whether it is a favourite.
    pattern: /^[^\n]+\n[^,\n]+,"?\d{4}-\d\d-\d\d \d\d:\d\d:\d\d"?,"?(true|false)/,
    seemsToBe: "Garmin Connect's Activities.csv without its English column names",
    fix: "Set Garmin Connect's language to English and export the list again.",
  },
];

/** Says what the file seems to be and what can be read. */
export async function unsupported({ name, bytes }: Content, supported: readonly string[]): Promise<Refusal> {
  const start = bytes.subarray(0, 4096);
  const text = await decodeText(start);
  const head = text ?? Buffer.from(start).toString("latin1");
  const lookalike = LOOKALIKES.find(({ pattern }) => pattern.test(head));
  const seemsToBe = lookalike?.seemsToBe ?? describeUnknown(text);
  const misnamed = /\.fit(\.gz)?$/i.test(name) ? "The name says FIT, but this" : "This";
  return unreadable(
    `${misnamed} seems to be ${seemsToBe}, which cannot be imported.`,
    `Supported, plain or gzipped: ${supported.join("; ")}. ${lookalike?.fix ?? EXPORT_AGAIN}`,
  );
}

function describeUnknown(text: string | undefined): string {
  if (text === undefined) return "binary data of an unknown kind";
  if (text.trim() === "") return "a blank file";
  return /^(.*[,;\t].*\n){2}/m.test(`${text}\n`) ? "a table with unknown columns" : "plain text";
}
