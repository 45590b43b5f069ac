import type { SportName } from "../../src/domain/activity/activity.ts";
import type { Leg } from "../../src/domain/athlete/goal.ts";
import { sum } from "../../src/domain/measures/numbers.ts";
import type { DistanceWording } from "../../src/domain/ports/event.ts";
import { figureM } from "../../src/domain/racing/distance.ts";
import type { Band } from "../../src/domain/workout/workout.ts";
import { DUATHLONS, TRIATHLONS } from "./formats.ts";

/** From a children's race to a little over the full distance. Outside these, a unit or the order is wrong. */
const LEG_LENGTHS_M: Partial<Record<SportName, Band>> = {
  swimming: { low: 100, high: 4500 },
  cycling: { low: 3000, high: 200_000 },
  running: { low: 1000, high: 45_000 },
};
/** "113km" and "70.3mi" are both the half. */
const SAME_TOTAL_SHARE = 0.015;
const FILLER = /\b(distance|course|triathlon|duathlon|tri)\b/g;

type Size<Name extends string> = readonly [name: Name, spelling: RegExp];

/** "400m/16km/5km", or "400m swim, 16km bike, 5km run". */
function ownLegs(text: string, like: readonly Leg[]): Leg[] | undefined {
  const parts = text.split(/[/+;]|,(?!\d)|(?<!\d),/);
  const legs = like.flatMap(({ sport }, at) => {
    const distanceM = figureM(parts[at]?.replace(LEG_WORDS[sport] ?? "", "") ?? "");
    const { low = 0, high = Infinity } = LEG_LENGTHS_M[sport] ?? {};
    return distanceM && distanceM >= low && distanceM <= high ? { sport, distanceM } : [];
  });
  return parts.length === like.length && legs.length === like.length ? legs : undefined;
}

const LEG_WORDS: Partial<Record<SportName, RegExp>> = { swimming: /swim/, cycling: /bike|ride|cycle/, running: /run/ };

function wordingOf<Name extends string>(
  usual: Record<Name | "sprint", Leg[]>,
  sizes: readonly Size<Name | "sprint">[],
  allowed: string,
): DistanceWording {
  const isNear = (aM: number, bM: number): boolean => Math.abs(aM / bM - 1) <= SAME_TOTAL_SHARE;
  return {
    allowed,
    read(text) {
      const word = text.replace(FILLER, "").replace(/\s/g, "");
      const [own, totalM] = [ownLegs(text, usual.sprint), figureM(word)];
      const [size] =
        sizes.find(
          ([name, spelling]) =>
            spelling.test(word) ||
            (totalM !== undefined &&
              isNear(
                totalM,
                sum(usual[name], (leg) => leg.distanceM),
              )) ||
            own?.every((leg, at) => isNear(leg.distanceM, usual[name][at]?.distanceM ?? 0)),
        ) ?? [];
      if (own) return { legs: own, size };
      return size && { legs: usual[size], size };
    },
  };
}

export const triathlonWording: DistanceWording = wordingOf(
  TRIATHLONS,
  [
    ["sprint", /^sprint$/],
    ["olympic", /^(olympic|oly|standard|international|5150|51\.5)$/],
    ["half", /^(half(iron(man)?)?|middle|him|(half)?(ironman|im)?70[.,]3)$/],
    ["full", /^((full)?(iron(man)?)|full|long|im|(ironman|im)?140[.,]6)$/],
  ],
  'a triathlon\'s distance: "sprint", "olympic", "half", "full", or its swim (100m to 4.5km), ride (3km to 200km) and run (1km to 45km), as in "400m/16km/5km"',
);

export const duathlonWording: DistanceWording = wordingOf(
  DUATHLONS,
  [
    ["sprint", /^sprint$/],
    ["standard", /^(standard|olympic)$/],
    ["middle", /^(middle|half)$/],
    ["long", /^(long|full)$/],
  ],
  'a duathlon\'s distance: "sprint", "standard", "middle", "long", or its run (1km to 45km), ride (3km to 200km) and run, as in "5km/30km/5km"',
);
