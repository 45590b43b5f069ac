import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cycling } from "../../../sports/cycling/index.ts";
import { printWorkout } from "../../../src/domain/workout/notation/print.ts";
import { situationWith } from "../../support/athletes.ts";

const { workouts } = cycling;
const FTP = { score: 250 };
const situation = situationWith({ athlete: { units: "metric", maxHr: 190, sportThresholdHr: { cycling: 160 } } });
const read = (text: string, fitness: object = FTP) => workouts.read(text, fitness, situation);
const printed = (text: string) => workouts.card(read(text).prescription, FTP, situation).text;

test.each([
  ["15min WU, 2x20min @ 95% FTP w/ 5min easy, 10min CD", { durationS: 4500, kind: "threshold" }],
  ["10' wu, 5x(3' @ 115%, 3' @ 50%), 10' cd", { durationS: 3000, kind: "vo2max" }],
  ["3x12min sweet spot r 4min", { durationS: 2880, kind: "sweet-spot" }],
  ["3x(10x(30s @ 120%, 15s easy), 5min easy)", { durationS: 2250, quality: true }],
  ["4x(2min @ 250W / 1min @ 290W) 90rpm", { durationS: 720, quality: true }],
  ["3h Z2 ride with 3x15min tempo", { durationS: 10_800, kind: "long", quality: true }],
  ["20min ramp 50-80%, 1h10 @ 70%", { durationS: 5400, quality: false }],
  ["3x9min over-unders r 5min", { durationS: 2520, kind: "threshold" }],
  ["60 mi endurance", { distanceM: 96_561, kind: "long" }],
])("%s has its total", (text, totals) => {
  expect(read(text).prescription).toMatchObject(totals);
  expect(read(text, {}).prescription.durationS).toBe(read(text).prescription.durationS);
});

const PHRASES = `
2x20 @ FTP, 5 min rest => 2x(20min @100%, 5min spin)
2X20MIN @ 88-94% FTP R 5MIN => 2x(20min @88-94%, 5min spin)
3 x 10 min SST w/ 3 min recovery => 3x(10min @sweet spot, 3min spin)
3x15' SS (5' rec) => 3x(15min @sweet spot, 5min spin)
4x8 min @ 105%, 4 min easy between => 4x(8min @105%, 4min spin @easy)
4x8min @105% 4min easy => 4x(8min @105%, 4min spin @easy)
3x10min threshold, 5min easy, 10min cool down => 3x(10min @threshold, 5min spin @easy), 10min CD
5x4min VO2 with 4min RBI => 5x(4min @VO2max, 4min spin)
5x3min at 300 watts, 3 min off => 5x(3min @300W, 3min spin)
6 x 2min @ 280-300w / 2min @ 130w => 6x(2min @280-300W, 2min spin @130W)
3x2min @95% / 1min @105% => 3x(2min @95%, 1min @105%)
2x20min 240W w/5min spin => 2x(20min @240W, 5min spin)
2x20 min at 90 percent of FTP, rest 5 min => 2x(20min @90%, 5min spin)
4x5min Z5 equal recovery => 4x(5min @Z5, 5min spin)
8x1min on/1min off @ 120% => 8x(1min @120%, 1min spin)
5x(5min, 3min rec) @ 110% => 5x(5min @110%, 3min spin)
20min @ 90% x 2, 5min recovery => 2x(20min @90%, 5min spin)
90min Z2-Z3 => 90min @Z2-Z3
2 hours zone 2 => 2h @Z2
1.5h z1/z2 => 90min @Z1-Z2
1h30 endurance @ 85-95rpm => 90min @endurance @85-95rpm
2:30 Z2 => 2h30 @Z2
1:15:00 @ 65% => 75min @65%
Z2 2h => 2h @Z2
45min recovery spin => 45min @Z1
45 min recovery => 45min @easy
1h easy spin => 60min @easy
45min spin => 45min @easy
Bike 45 => 45min
Long ride 4h => 4h @endurance
100k Z2, 1200m climbing => 100km @Z2 1200m D+
40km @ 30km/h => 40km @30km/h
50 miles steady => 50mi @endurance
2h @ IF 0.72 => 2h @72%
60min @ 130-140bpm => 60min @130-140bpm
90min HR under 140 => 90min @<140bpm
1h @ 80-85% LTHR => 60min @128-136bpm
1h at 70% max HR => 60min @129-137bpm
1h Z2 HR => 60min @109-133bpm
3x10min RPE 7 r 5min => 3x(10min @RPE7, 5min spin)
3x10min @ 7/10, 5min rec => 3x(10min @RPE7, 5min spin)
10min ramp from 100 to 200W => 10min @ramp 100-200W
10min warm up 50->75%, 30min tempo, 10min cooldown ramp 65-40% => 10min WU @ramp 50-75%, 30min @tempo, 10min CD @ramp 65-40%
15min build from 55% to 85% => 15min @ramp 55-85%
ramp 20min 50-80% => 20min @ramp 50-80%
5x5min @ 85% 55-60 rpm w/ 3min easy => 5x(5min @85% @55-60rpm, 3min spin @easy)
4x6min tempo, cadence 60, 4min rec => 4x(6min @tempo @60rpm, 4min spin)
6x1min 110+ rpm, 1min easy => 6x(1min @110-120rpm, 1min spin @easy)
4x5min big gear Z3 r 3min => 4x(5min @Z3 @55-65rpm, 3min spin)
3x9min over-unders (2min @ 95%, 1min @ 105%) w/ 5min easy => 3x(3x(2min @95%, 1min @105%), 5min spin @easy)
3x12min over/under 2min 90% / 2min 110%, 6min rec => 3x(3x(2min @90%, 2min @110%), 6min spin)
3x9min over-unders r 5min => 3x(3x(2min @93%, 1min @107%), 5min spin)
Over-unders 3x9min, 5min rec => 3x(3x(2min @93%, 1min @107%), 5min spin)
3x12 O/U 95/105% r5 => 3x(4x(2min @95%, 1min @105%), 5min spin)
3x(3x(2min under, 1min over), 5min easy) => 3x(3x(2min @93%, 1min @107%), 5min @easy)
10min alternating 2min @ 90% and 1min @ 110% => 3x(2min @90%, 1min @110%), 1min @90%
3x(13x30/15 @ 125/50%) r 3min => 3x(13x(30s @125%, 15s @50%), 3min spin)
2x10x40/20s @ 120%, 5min between sets => 2x(10x(40s @120%, 20s spin), 5min spin)
10x30/30 => 10x(30s @RPE8, 30s spin)
8x 20s all out/10s rest => 8x(20s @RPE10, 10s spin)
1h Z2 with 10s sprint every 10min => 6x(9min50s @Z2, 10s @RPE10)
2h endurance w/ 4x15s sprints => 27min @endurance, 4x(15s @RPE10, 23min @endurance)
3h Z2 ride with 3x15min tempo => 36min @Z2, 3x(15min @tempo, 33min @Z2)
Z2 2h incl. 2x20min SST r 10min => 30min @Z2, 2x(20min @sweet spot, 10min spin), 30min @Z2
2h Z2, last 20min tempo => 100min @Z2, 20min @tempo
4h ride with 3x30min @ IM pace, 10min easy between => 60min @easy, 3x(30min @65-71%, 10min spin @easy), 60min @easy
5x5min climb @ 100%, roll down => 5x(5min @100% @6% incline, 5min spin until lap)
5-10-15min @ 90% w/ 3min rec => 5min @90%, 3min spin, 10min @90%, 3min spin, 15min @90%, 3min spin
Sweet spot 3x12min, 4min rec => 3x(12min @sweet spot, 4min spin)
VO2: 15min WU, 5x3min r 3min, 10min CD => 15min WU, 5x(3min @VO2max, 3min spin), 10min CD
Zwift: 10m wu, 2x15m @ 90% w/ 5m @ 55%, 5m cd => indoor 10min WU, 2x(15min @90%, 5min spin @55%), 5min CD
1h Z2 on the turbo => indoor 60min @Z2
20min FTP test => 20min @RPE9
WU: 15min\\nMS: 3x8min @ 100% (4min easy)\\nCD: 10min => 15min WU, 3x(8min @100%, 4min spin @easy), 10min CD
15 min warm-up\\n3 x 10 min @ 230 W, 5 min easy\\n10 min cool-down => 15min WU, 3x(10min @230W, 5min spin @easy), 10min CD
Warmup\\n- 10m ramp 50-75%\\n\\nMain set 3x\\n- 10m 90% 90rpm\\n- 5m 55%\\n\\nCooldown\\n- 10m 50% => 10min WU @ramp 50-75%, 3x(10min @90% @90rpm, 5min @55%), 10min CD @50%
- 15m Z2\\n\\n4x\\n- 1m30s 320w\\n- Recovery 2m 120w\\n\\n- 1h Z2 => 15min @Z2, 4x(90s @320W, 2min spin @120W), 60min @Z2
2x(4x1min @130%, 1min easy), 10min easy between sets => 2x(4x(1min @130%, 1min spin @easy), 10min spin @easy)
2 x 20 @ 250 w 5min rec => 2x(20min @250W, 5min spin)
75min: 3x10 SST r5 => 15min @easy, 3x(10min @sweet spot, 5min spin), 15min @easy
1h @ <75% => 60min @55-75%
30s@400W, 30s@100W x10 => 10x(30s @400W, 30s @100W)
5min Z1 > 10min Z2 > 5min Z3 => 5min @Z1, 10min @Z2, 5min @Z3
3 sets of 5 x 40s on 20s off @ 130%, 5min between sets => 3x(5x(40s @130%, 20s spin), 5min spin)
2x20min @ 95% (238W) r 5min => 2x(20min @95% @238W, 5min spin)
3x10min Z4 (95-105%), 5min Z1 => 3x(10min @Z4 @95-105%, 5min spin @Z1)
`;

describe("a phrase as riders type it", () => {
  const rows = PHRASES.trim()
    .split("\n")
    .map((row) => row.replaceAll("\\n", "\n").split(" => "));
  test.each(rows)("%j", (text, plain) => {
    expect(printed(text)).toBe(plain);
    expect(read(plain).prescription.steps).toEqual(read(text).prescription.steps);
  });

  test("keeps every word that is no step, or is refused", () => {
    expect(read("4x5min Z3 seated r 3min").note).toBe("seated");
    expect(read("2h group ride").name).toBe("group");
    expect(read("Hill legs 2x\n- 5m 90%\n- 2m 50%").note).toBe("Hill legs");
    for (const text of ["2x20min wibble", "1h @ 150", "30min Z9", "20min Z2 @ 300W", "30min run", "10min ramp"])
      expect(() => read(text), text).toThrow();
  });

  test.each([
    ["20min @ 2,500 W", /more power than any rider/],
    ["1h @ 300%", /about 103% of FTP is the most/],
    ["20min @ 3.5 W/kg", /per kilogram/],
    ["10s @ 9000W", /not a possible target/],
    ["5min @ 400rpm", /not a possible target/],
  ])("%s is refused with the cause", (text, cause) => expect(() => read(text)).toThrow(cause));

  test("that is beyond this rider gets a warning", () => {
    expect(read("20min @ 400W").warnings).toEqual([expect.stringMatching(/160% of FTP, and about 110%/)]);
    expect(read("20min @ 400W", {}).warnings).toEqual([]);
  });
});

test("printing and then parsing gives the same ride", () => {
  const band = (least: number, most: number, scale = 1) =>
    fc
      .tuple(fc.integer({ min: least, max: most }), fc.constantFrom(0, 6, 15))
      .map(([low, width]) => ({ low: low / scale, high: (low + width) / scale }));
  const power = (most: number) =>
    fc.oneof(
      fc.record({ powerShare: band(30, most, 100) }),
      fc.record({ powerW: band(80, most * 2) }),
      fc.record({ powerShare: fc.constant({ low: 0.45, high: 0.7 }), ramp: fc.constantFrom("up", "down") }),
      fc.record({
        zone: fc.constantFrom("easy", "endurance", "Z1", "Z1-Z2", ...(most > 60 ? ["sweet spot", "VO2max", "Z4"] : [])),
      }),
      fc.record({ effort: fc.integer({ min: 1, max: most > 60 ? 10 : 3 }) }),
    );
  const stepOf = (role: string, most: number) =>
    fc
      .tuple(
        fc.oneof(
          fc.record({ durationS: fc.integer({ min: 5, max: 1500 }) }),
          fc.record({ distanceM: fc.integer({ min: 1, max: 20 }).map((half) => half * 500) }),
        ),
        fc.option(fc.tuple(power(most), fc.record({ cadenceRpm: band(50, 110) }, { requiredKeys: [] }))),
      )
      .map(([length, parts]) => ({ role, ...length, ...(parts && { target: Object.assign({}, ...parts) }) }));
  const step = fc.oneof(stepOf("work", 110), stepOf("work", 110), stepOf("spin", 55));
  const setOf = (inner) =>
    fc.record({ repeat: fc.integer({ min: 2, max: 3 }), steps: fc.array(inner, { minLength: 1, maxLength: 2 }) });
  const ride = fc.tuple(
    stepOf("warmup", 55),
    fc.array(fc.oneof(step, setOf(step), setOf(setOf(step))), { maxLength: 3 }),
    stepOf("cooldown", 55),
  );
  fc.assert(
    fc.property(ride, fc.constantFrom("metric", "imperial"), (parts, units) => {
      const steps = parts.flat();
      expect(read(printWorkout(steps, units)).prescription.steps).toEqual(steps);
    }),
    { seed: 18, numRuns: 50 },
  );
});
