import { capitalise } from "../../../text/format.ts";
import { joined, type Message, type MessageValue, message, type Quantity } from "../../../text/message.ts";
import { withNextStep } from "../../../text/reasons.ts";
import { type Reader, sayAll } from "../../../text/say.ts";
import { formatOf } from "../../../text/swim-text.ts";
import { round } from "../../measures/numbers.ts";
import { HOUR_S, KM_M, MINUTE_S, POUND_KG } from "../../measures/units.ts";
import type { Activity, Doubt } from "../activity.ts";
import { isOnFoot } from "../sport-names.ts";
import type { ReadingDoubt } from "./readings.ts";

const MIDDLING_WEIGHT_KG = 70;

function figures({ distanceM, durationS }: Pick<Activity, "distanceM" | "durationS">): Message {
  if (distanceM && durationS) return message("doubt.figures", { distance: { distanceM }, time: { clockS: durationS } });
  return message("list.item", { item: distanceM ? { distanceM } : durationS ? { clockS: durationS } : "" });
}

function wasIt(figure: MessageValue): Message {
  return message("doubt.wasIt", { figure });
}

function reasonAndSlip(activity: Activity, doubt: Doubt): [reason: Message, slip?: Message] {
  const { sport, distanceM = 0, durationS, race } = activity;
  const { against, usualMPerS, usualHr, stretch, likelyDate } = doubt;
  const speed = (mPerS: number): Quantity => (isOnFoot(sport) ? { sPerKm: KM_M / mPerS } : { mPerS });
  const hr = usualHr ? Math.round(usualHr) : undefined;
  const usual = usualMPerS ? message("doubt.usual", { speed: speed(usualMPerS), hr }) : undefined;
  switch (doubt.about) {
    case "date":
      return [message("doubt.date"), likelyDate ? message("doubt.wasItOn", { day: { day: likelyDate } }) : undefined];
    case "far": {
      const tenthM = distanceM / 10;
      return [
        against ? message("doubt.far", { longest: { distanceM: against.distanceM } }) : message("doubt.long"),
        !race && (!against || tenthM <= against.distanceM * 1.5) ? wasIt({ distanceM: tenthM }) : undefined,
      ];
    }
    case "climb": {
      const { ascentM = 0, origin } = activity;
      const mayBeFeet = origin !== "device" && Number.isInteger(ascentM);
      return [message("doubt.climb", { climb: { heightM: ascentM } }), mayBeFeet ? wasIt(`${ascentM}ft`) : undefined];
    }
    case "swim":
      return [doubt.said?.reason ?? message("doubt.tooLong"), doubt.said?.slip];
    case "power":
      return [message("doubt.power", { watts: doubt.watts, best: doubt.bestW }), message("doubt.meter")];
    case "slow":
      return [
        distanceM && usual ? message("doubt.slow", { usual }) : message("doubt.tooLong"),
        durationS % MINUTE_S === 0 ? wasIt({ clockS: durationS / 60 }) : message("doubt.watchOn"),
      ];
    case "fast": {
      const part = stretch ?? { distanceM, durationS };
      const raced = against && message("doubt.race", { day: against.date, figures: figures(against) });
      const others = [raced, usual].filter((other) => other !== undefined);
      const slip = stretch
        ? message("doubt.gps")
        : race || sport !== "running"
          ? message("doubt.wrongFigure")
          : message("doubt.wrongOrRide");
      const beside = others.length > 0 ? joined("and", others) : undefined;
      return [
        message("doubt.fast", {
          stretch: stretch && figures(stretch),
          speed: speed(part.distanceM / part.durationS),
          beside,
        }),
        slip,
      ];
    }
  }
}

/** What does not fit, as a question to the athlete. */
export function doubtQuestion(activity: Activity, doubt: Doubt, reader: Reader): string {
  const { sport, date, avgHr } = activity;
  const [reason, slip] = reasonAndSlip(activity, doubt);
  const hr = doubt.about === "fast" && avgHr ? Math.round(avgHr) : undefined;
  const fact = message("doubt.activity", {
    sport: { sport },
    day: { day: date },
    figures: figures(activity),
    hr,
    reason,
  });
  return capitalise(
    sayAll([fact, doubt.said?.why ?? [], message("doubt.isItRight", { slip })].flat(), {
      ...reader,
      format: formatOf(activity, reader.format),
    }),
  );
}

/** The question, and how to give the answer. Undefined for an activity that is not doubted. */
export function doubtText(activity: Activity, reader: Reader): string | undefined {
  const { doubt, id } = activity;
  const fix = doubt?.about === "power" ? 'the right avg_power, or "none"' : (doubt?.said?.fix ?? "the correction");
  const answer = `Its figures count nowhere until log_activity gets id ${id} with ${fix}, or with confirmed: true.`;
  return doubt && withNextStep(message("list.item", { item: doubtQuestion(activity, doubt, reader) }), answer, reader);
}

export function readingDoubtText({ record: { date }, field, value, against }: ReadingDoubt, reader: Reader): string {
  const answer = `It is left out until log_wellness gets date ${date} with the correction, or with confirmed: true.`;
  const ask = (fact: Message, meant: MessageValue): string => {
    const question = message("doubt.isItRight", { slip: meant === undefined ? undefined : wasIt(meant) });
    return withNextStep(message("list.item", { item: [fact, question] }), answer, reader);
  };
  if (field === "sleepS") {
    const fact = message("doubt.sleep", {
      time: { durationS: value },
      day: { day: date },
      isShort: value < 8 * HOUR_S,
    });
    return ask(fact, value < HOUR_S && value * 60 <= 12 * HOUR_S ? { durationS: value * 60 } : undefined);
  }
  const [asPounds, asKilograms] = [`${round(value, 1)}lb`, `${round(value / POUND_KG, 1)}kg`];
  if (!against) {
    const fact = message("doubt.firstWeight", { weight: { weightKg: value }, day: { day: date } });
    return ask(fact, value > MIDDLING_WEIGHT_KG ? asPounds : asKilograms);
  }
  const fits = (weightKg: number): boolean => Math.abs(weightKg / against.weightKg - 1) < 0.1;
  const meant = fits(value * POUND_KG) ? asPounds : fits(value / POUND_KG) ? asKilograms : undefined;
  return ask(
    message("doubt.weight", {
      weight: { weightKg: value },
      day: { day: date },
      other: { weightKg: against.weightKg },
      otherDay: against.date,
    }),
    meant,
  );
}
