import { Readable } from "node:stream";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { range } from "../../src/domain/measures/numbers.ts";
import { decodeChunks, decodeText, inUtf8 } from "../../src/text/decode.ts";

const ENGLISH = "Date,Distance,Time,Notes";
const log = (header, note, rows) =>
  [header, ...range(rows).map((at) => `2026-04-${10 + (at % 18)},8.${at},45:00,${at === rows - 1 ? note : ""}`)].join(
    "\n",
  );

test.each([
  ["shift_jis", "日付,距離,時間,メモ", "ゆっくり走った"],
  ["shift_jis", "日付,距離,タイム", ""],
  ["shift_jis", ENGLISH, "朝のジョグ"],
  ["euc-kr", "날짜,거리,시간,메모", "천천히 달렸다"],
  ["euc-kr", "날짜,거리,시간", ""],
  ["euc-kr", ENGLISH, "아침 조깅"],
  ["gbk", "日期,距离,时间,备注", "感觉很好"],
  ["gbk", "日期,距离,时间", ""],
  ["gbk", ENGLISH, "早上慢跑"],
  ["big5", "日期,距離,時間,備註", "感覺很好"],
  ["big5", "日期,距離,時間", ""],
  ["big5", ENGLISH, "早上慢跑"],
  ["windows-1251", "Дата,Дистанция,Время,Заметки", "утренний бег"],
  ["windows-1252", "Datum,Distanz,Zeit,Notiz", "Läufchen über die Brücke, Füße müde"],
  ["windows-1252", "Fecha,Distancia,Duración,Notas", "mañana fácil"],
  ["windows-1252", "Date,Distance,Durée,Notes", "très à l’aise, créée en été"],
  ["windows-1252", "Data,Distância,Duração,Notas", "manhã"],
  ...["café", "it’s 5 €", "20°C", "Blåbær Sørli", "½ – “easy”", "Größe", "Ø HF", "ÄÖÜ äöüß", "ääni"].map((note) => [
    "windows-1252",
    ENGLISH,
    note,
  ]),
  ["utf-16", "日付,距離,時間,メモ", "朝のジョグ"],
  ["utf-16le", ENGLISH, "café"],
  ["utf-16be", ENGLISH, "café"],
  ...["é", "走", "런", "’", "🏃", "Ã©"].map((note) => ["utf-8", ENGLISH, note]),
])("a log in %s reads right, short or long: %s %s", async (encoding, header, note) => {
  for (const text of [log(header, note, 1), log(header, note, 400)])
    expect(await decodeText(iconv.encode(text, encoding))).toBe(text);
});

test.each(["utf-8", "utf-16", "utf-16be"])("%s reads the same a byte at a time", async (encoding) => {
  const text = `${"a".repeat(511)}走った`;
  async function* bytes() {
    for (const byte of iconv.encode(text, encoding)) yield Uint8Array.of(byte);
  }
  let read = "";
  for await (const piece of decodeChunks(bytes())) read += piece;
  expect(read).toBe(text);
});

test("a binary file is not text", async () => {
  expect(await decodeText(Uint8Array.of(14, 32, 0, 0, 0, 0, 200, 1))).toBeUndefined();
});

test("passes a large UTF-8 file on without decoding it again", async () => {
  const chunks = ["Athlete’s Apple Watch\n".repeat(40), "é"].map((text) => Buffer.from(text));
  const passed = [];
  for await (const chunk of inUtf8(Readable.from(chunks))) passed.push(chunk);
  expect(passed.at(-1)).toBe(chunks.at(-1));
});
