import { expect, it } from "vitest";
import { factsIn, readExport } from "./read.ts";

const ENGLISH =
  "Activity Type,Date,Favorite,Title,Distance,Calories,Time,Avg HR,Max HR,Aerobic TE,Avg Run Cadence,Max Run Cadence," +
  "Avg Pace,Best Pace,Total Ascent,Total Descent,Avg Stride Length,Avg Vertical Ratio,Best Lap Time,Laps,Moving Time," +
  "Elapsed Time,Min Elevation";
/** Five miles, then a swim in metres. */
const ROWS = [
  'RUN,2026-04-22 18:02:00,false,Loop,5.00,"1,035",00:40:00,150,171,3.1,168,180,8:00,6:30,100,98,1.20,8.4,00:07:41.2,5,00:39:50,00:41:00,12',
  'SWIM,2026-04-20 07:00:00,true,Pool,"1,100",375,00:34:01,130,155,2.8,--,--,2:17,2:08,--,--,--,--,00:00:02.3,23,00:25:46,00:34:53,--',
];
const unknownName = (column) => `Ψ${"α".repeat(column)}`;

function list(run, swim, leading = "", without = []) {
  const names = leading.split(",");
  const header = ENGLISH.split(",").map((_, column) => names[column] || unknownName(column));
  const rows = ROWS.map((row) =>
    row
      .replace("RUN", run)
      .replace("SWIM", swim)
      .match(/"[^"]*"|[^,]+/g),
  );
  return [header, ...rows].map((cells) => cells.filter((_, column) => !without.includes(column)).join()).join("\n");
}
const english = (without) => list("Running", "Pool Swim", ENGLISH, without);

it.each([
  ["Course à pied", "Nat. piscine", "Type d’activité,Date,Favori,Titre,Distance,Calories,Durée"],
  ["Laufen", "Schwimmbadschwimmen", "Aktivitätstyp,Datum,Favorit,Titel,Distanz,Kalorien,Zeit"],
  ["Corsa", "Nuoto in piscina", "Tipo di attività,Data,Preferito,Titolo,Distanza,Calorie,Tempo"],
  ["Hardlopen", "Zwembadzwemmen", "Activiteittype,Datum,Favoriet,Titel,Afstand,Calorieën,Tijd"],
  ["Corrida", "Natação em piscina", "Tipo de atividade,Data,Favorito,Título,Distância,Calorias,Tempo"],
  ["Löpning", "Simbassäng", "Aktivitetstyp,Datum,Favorit,Namn,Distans,Kalorier,Tid,,,,,,Tempo"],
  ["Løb", "Svømning i svømmebassin", ""],
  ["Løping", "Bassengsvømming", ""],
  ["Juoksu", "Allasuinti", ""],
  ["Bieganie", "Pływanie w basenie", ""],
  ["Бег", "Плавание в бассейне", ""],
  ["ラン", "プールスイム", "アクティビティタイプ,日付,お気に入り,タイトル,距離,カロリー,タイム"],
  ["러닝", "수영장 수영", ""],
  ["跑步", "泳池游泳", "活动类型,日期,我的最爱,标题,距离,热量消耗,时间"],
])("reads %s and %s as the English list, miles included", async (run, swim, leading) => {
  const reading = await readExport(list(run, swim, leading), { swimUnit: "yd" });
  expect(reading.records[0].facts).toMatchObject({ distanceM: 8046.72, ascentM: 30.5, avgHr: 150, elapsedS: 2460 });
  expect(reading).toEqual(await readExport(english(), { swimUnit: "yd" }));
});

it.each([
  ["heart rate", [7, 8, 9]],
  ["training effect", [9]],
  ["ascent", [14, 15]],
  ["cadence and stride", [9, 10, 11, 16]],
  ["moving and elapsed time", [20, 21]],
])("takes no other column for a missing %s", async (_, without) => {
  const options = { distanceUnit: "mi", swimUnit: "m" };
  expect(await factsIn(list("Бег", "Плавание", "", without), options)).toEqual(
    await factsIn(english(without), options),
  );
});

it("asks for the unit when no column is a stride length", async () => {
  await expect(readExport(list("Бег", "Плавание", "", [16]))).rejects.toMatchObject({ about: "distanceUnit" });
});

it("keeps unknown sports as other, names them, and still tells metres from miles", async () => {
  const { records, notices } = await readExport(list("Rith", "Snámh"));
  expect(records.map(({ facts }) => [facts.sport, facts.distanceM])).toEqual([
    ["other", 8046.72],
    ["other", 1100],
  ]);
  expect(notices).toContain('Counted as the sport "other": Rith, Snámh.');
});

it("leaves a hand-kept log with the same words to another reader", async () => {
  expect(await readExport("Activity Type,Date,Distance,Time\nRun,2026-04-22,5,25:00")).toBeUndefined();
});
