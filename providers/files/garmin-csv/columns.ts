import { median } from "../../../src/domain/measures/numbers.ts";
import { parseWallClock } from "../csv/dates.ts";
import { isBlank, parseDurationS } from "../csv/numbers.ts";
import { findByShape, findTable, type Table } from "../csv/table.ts";
import { fold } from "../csv/words.ts";
import { type Columns, cellsIn } from "../vendors/rows.ts";

/** English first, in order of preference. A name that is not here is found by its place and its values. */
const NAMES = {
  "Activity Type":
    "activity type|aktivitätstyp|tipo de actividad|type d'activité|tipo di attività|activiteittype|tipo de atividade|aktivitetstyp|aktivitetstype|typ aktywności|тип занятия|アクティビティタイプ|활동 종류|活动类型|活動類型",
  Date: "date|datum|fecha|data|dato|päivämäärä|дата|日付|날짜|日期",
  Favorite:
    "favorite|favourite|favorit|favorito|favori|preferito|favoriet|favoritt|suosikki|ulubiony|избранное|お気に入り|즐겨찾기|我的最爱|我的最愛",
  Title: "title|titel|título|titre|titolo|tittel|tytuł|название|タイトル|제목|标题|標題",
  Distance:
    "distance|distanz|distancia|distanza|afstand|distância|sträcka|distans|distanse|matka|dystans|расстояние|距離|거리|距离",
  Time: "time|zeit|tiempo|durée|tempo|tijd|tid|aika|czas|время|タイム|시간|时间|時間",
  "Avg HR": "avg hr|ø herzfrequenz|frecuencia cardiaca media|fréquence cardiaque moyenne|gem. hs|平均心拍数|平均心率",
  "Max HR": "max hr|maximale herzfrequenz|fc máxima|fréquence cardiaque maximale|max. hs|最大心拍数|最大心率",
  // In a list of several sports, a run's cadence and pace stand under the cycling headers.
  "Avg Run Cadence":
    "avg run cadence|avg cadence|ø schrittfrequenz (laufen)|cadencia de carrera media|cadence de course moyenne|平均ピッチ|平均步频",
  "Avg Bike Cadence": "avg bike cadence",
  "Avg Pace": "avg pace|avg speed|ø pace|ritmo medio|allure moyenne|平均ペース|平均配速",
  "Total Ascent":
    "total ascent|elev gain|anstieg gesamt|ascenso total|ascension totale|totale stijging|総上昇量|累计爬升",
  "Total Descent":
    "total descent|elev loss|abstieg gesamt|descenso total|descente totale|totale daling|総下降量|累计下降",
  "Avg Stride Length":
    "avg stride length|ø schrittlänge|longitud media de zancada|longueur moyenne des foulées|gem. staplengte|平均歩幅|平均步长",
  "Avg Power":
    "avg power|ø leistung|potencia media|puissance moyenne|potenza media|potência média|gem. vermogen|平均パワー|平均功率",
  "Normalized Power": "normalized power® (np®)|normalized power (np)|normalized power",
  "Total Strokes": "total strokes|schläge insgesamt|brazadas totales",
  "Moving Time":
    "moving time|zeit in bewegung|tiempo en movimiento|temps de déplacement|tijd bewogen|移動時間|移动时间",
  "Elapsed Time": "elapsed time|verstrichene zeit|tiempo transcurrido|temps écoulé|verstreken tijd|経過時間|全程耗时",
};
export type Field = keyof typeof NAMES;

export const NEEDED: readonly Field[] = ["Activity Type", "Date", "Distance", "Time"];
/** The first columns keep their order in every language. */
const PLACES = { "Activity Type": 0, Date: 1, Favorite: 2, Title: 3, Distance: 4, Time: 6 } satisfies Columns<Field>;

const plain = (name: string): string => fold(name.replaceAll("’", "'")).replace(/[\s_-]/g, "");
const SPELLINGS = Object.entries(NAMES).map(([field, names]) => [field, names.split("|").map(plain)] as const);

export function findGarminTable(text: string): { table: Table; columns: Columns<Field> } | undefined {
  const table = findTable(text, isHeader) ?? findByShape(text, isGarminRow);
  if (!table) return undefined;
  const named = columnsByName(table.header);
  const isInPlace = table.rows.some(({ cells }) => isGarminRow(cells));
  // Every English name is known, so a column that is not named there is absent.
  const isEnglish = ["date", "distance", "time", "title"].every((name) => table.header.includes(name));
  if (isEnglish || !isInPlace) return { table, columns: named };
  const taken = new Set(Object.values({ ...named, ...PLACES }));
  const shaped = Object.entries(columnsByShape(table, PLACES)).filter(([, column]) => !taken.has(column));
  // A place outranks a name: "Tempo" is the time in Italian and the pace in Swedish.
  return { table, columns: { ...Object.fromEntries(shaped), ...named, ...PLACES } };
}

function columnsByName(header: readonly string[]): Columns<Field> {
  const names = header.map(plain);
  return Object.fromEntries(
    SPELLINGS.flatMap(([field, spellings]) => {
      const spelling = spellings.find((one) => names.includes(one));
      return spelling ? [[field, names.indexOf(spelling)]] : [];
    }),
  );
}

/** A hand-kept log can have the four needed names too. One that is missing still leaves an export recognisable. */
function isHeader(names: readonly string[]): boolean {
  if (names.length < NEEDED.length) return false;
  const columns = columnsByName(names);
  const missing = NEEDED.filter((field) => columns[field] === undefined).length;
  return "Favorite" in columns ? missing <= 1 : missing === 0 && ("Title" in columns || "Avg Stride Length" in columns);
}

function isGarminRow(cells: readonly string[]): boolean {
  const cell = (field: keyof typeof PLACES): string => cells[PLACES[field]] ?? "";
  return (
    /^(true|false|falsch|faux|falso|onwaar|falskt?|usann|epätosi|fałsz|nepravda|hamis|ложь)$/i.test(cell("Favorite")) &&
    (parseWallClock(cell("Date"), "day-first") ?? parseWallClock(cell("Date"), "month-first")) !== undefined &&
    /^[\d.,\s-]+$/.test(cell("Distance")) &&
    parseDurationS(cell("Time")) !== undefined
  );
}

// Which columns follow the first seven depends on the sports listed, but they keep one order: average and maximum
// heart rate, training effect, average and maximum cadence, average and best pace, ascent, descent, stride length,
// and near the end moving and elapsed time.

const WHOLE = /^\d{1,3}([.,\s]?\d{3})?$/;
const PACE = /^\d+:\d\d$/;
const CLOCK = /^\d+:\d\d:\d\d([.,]\d+)?$/;
const STRIDE_M = { low: 0.4, high: 2.2 };
const BEATS_OR_STEPS = { low: 40, high: 250 };
/** Some rows are odd in any list. */
const MOST = 0.8;

/** The columns of a list whose names we do not know, as far as their places and values show them. */
function columnsByShape(table: Table, { Time: time }: { Time: number }): Record<string, number> {
  const filled = (column: number): string[] => cellsIn(table, column).filter((cell) => !isBlank(cell));
  const looksLike = (pattern: RegExp, column: number): boolean =>
    holdsMostly(filled(column), (cell) => pattern.test(cell));
  const typically = ({ low, high }: typeof STRIDE_M, column: number): boolean => {
    const middle = median(filled(column).map(numberOf).filter(Boolean)) ?? 0;
    return middle >= low && middle <= high;
  };
  const isAtMost = (a: number, b: number, read: (cell: string) => number | undefined): boolean =>
    holdsMostly(
      table.rows
        .map(({ cells }) => [read(cells[a] ?? ""), read(cells[b] ?? "")])
        .filter(([one, other]) => one && other),
      ([one = 0, other = 0]) => one <= other,
    );
  const isAverageAndMaximum = (column: number): boolean =>
    looksLike(WHOLE, column) && typically(BEATS_OR_STEPS, column) && isAtMost(column, column + 1, numberOf);
  const later = [...table.header.keys()].filter((column) => column > time);

  const pace = later.find((column) => filled(column).some((cell) => PACE.test(cell) && parseDurationS(cell)));
  const found: Record<string, number | undefined> = {};
  if (pace !== undefined && table.rows.some(({ cells }) => PACE.test(cells[pace + 1] ?? ""))) {
    const hasClimb = looksLike(WHOLE, pace + 2) && looksLike(WHOLE, pace + 3);
    const stride = [pace + 2, pace + 4].find(
      (column) => looksLike(/^\d([.,]\d\d?)?$/, column) && typically(STRIDE_M, column) && !looksLike(WHOLE, column),
    );
    // Straight after the time, a pair is the heart rate, unless a stride length shows that there is a cadence.
    const hasCadence = pace - 2 > time + (stride ? 0 : 2) && isAverageAndMaximum(pace - 2);
    found["Avg Pace"] = pace;
    found["Total Ascent"] = hasClimb ? pace + 2 : undefined;
    found["Total Descent"] = hasClimb ? pace + 3 : undefined;
    found["Avg Stride Length"] = stride;
    found["Avg Run Cadence"] = hasCadence ? pace - 2 : undefined;
  }
  if (found["Avg Run Cadence"] !== time + 1 && isAverageAndMaximum(time + 1)) {
    Object.assign(found, { "Avg HR": time + 1, "Max HR": time + 2 });
  }
  const elapsed = later.findLast((column) => looksLike(CLOCK, column) && isAtMost(time, column, parseDurationS));
  found["Elapsed Time"] = elapsed;
  if (elapsed && elapsed - 1 > time && looksLike(CLOCK, elapsed - 1)) found["Moving Time"] = elapsed - 1;
  return Object.fromEntries(Object.entries(found).filter((entry): entry is [string, number] => entry[1] !== undefined));
}

function numberOf(cell: string): number {
  return Number(cell.replace(",", "."));
}

function holdsMostly<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return items.length > 0 && items.filter(holds).length >= MOST * items.length;
}
