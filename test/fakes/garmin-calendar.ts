import type { FakeAnswer, FakeRequest, FakeService } from "./fake.ts";

// Garmin Connect's workout library and calendar, with the traps that its users have reported.

/** The key for each id, from 1. */
const KEYS = {
  sportType: "running cycling other swimming strength_training cardio_training yoga pilates hiit multi_sport mobility",
  stepType: "warmup cooldown interval recovery rest repeat other main",
  conditionType: "lap.button time distance calories power heart.rate iterations fixed.rest fixed.repetition reps",
  workoutTargetType: "no.target power.zone cadence heart.rate.zone speed.zone pace.zone grade",
  strokeType: "any_stroke backstroke breaststroke drill fly free individual_medley mixed",
  drillType: "kick pull drill",
  equipmentType: "fins kickboard paddles pull_buoy snorkel",
};

/** A part of Garmin's catalogue. */
const CATALOGUE = {
  BANDED_EXERCISES: "ROW",
  BENCH_PRESS: "BARBELL_BENCH_PRESS DUMBBELL_BENCH_PRESS",
  CALF_RAISE: "SEATED_CALF_RAISE SINGLE_LEG_STANDING_CALF_RAISE STANDING_CALF_RAISE",
  DEADLIFT: "BARBELL_DEADLIFT KETTLEBELL_DEADLIFT ROMANIAN_DEADLIFT TRAP_BAR_DEADLIFT",
  HIP_RAISE: "BARBELL_HIP_THRUST_WITH_BENCH HIP_RAISE KETTLEBELL_SWING SINGLE_LEG_HIP_RAISE",
  HIP_STABILITY: "DEAD_BUG",
  LEG_CURL: "BAND_GOOD_MORNING LEG_CURL",
  LUNGE: "DUMBBELL_BULGARIAN_SPLIT_SQUAT LUNGE",
  PLANK: "PLANK SIDE_PLANK",
  PLYO: "BOX_JUMP",
  PULL_UP: "LAT_PULLDOWN PULL_UP",
  PUSH_UP: "DECLINE_PUSH_UP PUSH_UP",
  ROW: "BARBELL_ROW DUMBBELL_ROW KETTLEBELL_ROW",
  SHOULDER_PRESS: "OVERHEAD_BARBELL_PRESS",
  SHOULDER_STABILITY: "FLOOR_Y_RAISE",
  SQUAT: `AIR_SQUAT BARBELL_BACK_SQUAT BARBELL_FRONT_SQUAT DUMBBELL_SPLIT_SQUAT GOBLET_SQUAT KETTLEBELL_SQUAT LEG_PRESS
    PISTOL_SQUAT SINGLE_LEG_BENCH_SQUAT STEP_UP`,
  TOTAL_BODY: "BURPEE",
  TRICEPS_EXTENSION: "BODY_WEIGHT_DIP",
};

const NOT_FOUND = { status: 404, body: { message: null, error: "NotFoundException" } };
const DONE = { status: 204 };

class BadRequest extends Error {}

/** The number decides, and the key that came with it is ignored. */
function byId(table: keyof typeof KEYS, sent) {
  const id = sent?.[`${table}Id`];
  const key = KEYS[table].split(" ")[id - 1];
  return key ? { [`${table}Id`]: id, [`${table}Key`]: key, displayOrder: id } : null;
}

const orNone = (table: keyof typeof KEYS, sent) => byId(table, sent) ?? { [`${table}Id`]: 0, [`${table}Key`]: null };

/** The ends of a range of power or cadence can come back in the other order. */
function swapped({ targetType, targetValueOne, targetValueTwo }) {
  const isSwapped = [2, 3].includes(targetType?.workoutTargetTypeId);
  return isSwapped && { targetValueOne: targetValueTwo, targetValueTwo: targetValueOne };
}

/** A multisport workout's segment is split, without a word, at each step that is not in a group. */
function segmentsOf({ sportType, workoutSegments }) {
  if (sportType?.sportTypeId !== 10) return workoutSegments;
  return workoutSegments.flatMap((segment) =>
    segment.workoutSteps.some(({ workoutSteps }) => workoutSteps)
      ? segment
      : segment.workoutSteps.map((step) => ({ ...segment, workoutSteps: [step] })),
  );
}

function storedStep(sent, orders: Set<number>) {
  if (orders.has(sent.stepOrder)) throw new BadRequest("Duplicate step order");
  orders.add(sent.stepOrder);
  const step = {
    ...sent,
    stepId: 12_000_000_000 + orders.size,
    stepType: byId("stepType", sent.stepType),
    endCondition: byId("conditionType", sent.endCondition),
  };
  if (sent.type === "RepeatGroupDTO") {
    const count = step.endCondition?.conditionTypeId === 7 ? sent.numberOfIterations : null;
    const workoutSteps = sent.workoutSteps.map((inner) => storedStep(inner, orders));
    return { ...step, numberOfIterations: count, endConditionValue: count, workoutSteps };
  }
  if (sent.category && !(sent.category in CATALOGUE)) throw new BadRequest("Invalid category");
  const isKnown = CATALOGUE[sent.category]?.split(/\s+/).includes(sent.exerciseName);
  const optional = "description targetValueOne targetValueTwo zoneNumber category weightValue weightUnit".split(" ");
  return {
    ...Object.fromEntries(optional.map((field) => [field, null])),
    ...step,
    ...swapped(sent),
    strokeType: orNone("strokeType", sent.strokeType),
    drillType: byId("drillType", sent.drillType),
    equipmentType: orNone("equipmentType", sent.equipmentType),
    endConditionValue: step.endCondition?.conditionTypeId === 1 ? 1000 : sent.endConditionValue,
    targetType: byId("workoutTargetType", sent.targetType),
    secondaryTargetType: byId("workoutTargetType", sent.secondaryTargetType),
    exerciseName: isKnown ? sent.exerciseName : sent.exerciseName ? "" : null,
  };
}

export function fakeGarminCalendar() {
  const library = new Map();
  const schedule = new Map<number, { workoutId: number; date: string }>();
  const races = [];
  let serial = 1_400_000_000;
  let frozen: { workouts: unknown[]; items: { date: string }[] } | undefined;

  function save(sent, workoutId = ++serial) {
    const orders = new Set<number>();
    const workout = {
      ...sent,
      workoutId,
      workoutName: sent.workoutName.slice(0, 256),
      description: sent.description ?? null,
      poolLength: sent.poolLength ?? null,
      updatedDate: new Date(++serial * 1000).toISOString().replace(".000Z", ".0"),
      sportType: byId("sportType", sent.sportType),
      workoutSegments: segmentsOf(sent).map((segment) => ({
        ...segment,
        workoutSteps: segment.workoutSteps.map((step) => storedStep(step, orders)),
      })),
    };
    library.set(workoutId, workout);
    return workout;
  }

  function book(workoutId: number, date: string) {
    schedule.set(++serial, { workoutId, date });
    return serial;
  }

  function booking(id: number) {
    const held = schedule.get(id);
    const workout = library.get(held?.workoutId);
    return workout && { workoutScheduleId: id, calendarDate: held.date, workout };
  }

  function listings() {
    const booked = [...schedule].flatMap(([id, { workoutId, date }]) => {
      const workout = library.get(workoutId);
      return workout ? { id, itemType: "workout", title: workout.workoutName, date, workoutId, isRace: null } : [];
    });
    return {
      workouts: [...library.values()].map(({ workoutSegments: _steps, updatedDate, ...summary }) => ({
        ...summary,
        updateDate: updatedDate,
      })),
      items: [...booked, ...races],
    };
  }

  function page({ query }: FakeRequest) {
    const { workouts } = frozen ?? listings();
    const isNewestFirst = fake.sorts && query.get("orderBy") === "UPDATE_DATE" && query.get("orderSeq") === "DESC";
    const sorted = isNewestFirst ? workouts.toSorted((a, b) => b.updateDate.localeCompare(a.updateDate)) : workouts;
    const start = Number(query.get("start"));
    return { body: sorted.slice(start, start + Math.min(100, Number(query.get("limit")))) };
  }

  /** January is month 0, and a month's page shows some days of its neighbours. */
  function month(year: number, index: number) {
    if (index > 11) throw new BadRequest("Invalid month");
    const [from, to] = [Date.UTC(year, index, -2), Date.UTC(year, index + 1, 3)];
    const weighing = { id: 1, itemType: "weight", title: null, date: new Date(from).toISOString().slice(0, 10) };
    const items = (frozen ?? listings()).items.filter(({ date }) => Date.parse(date) >= from && Date.parse(date) <= to);
    return { body: { year, month: index, calendarItems: [{ ...weighing, workoutId: null }, ...items] } };
  }

  function replace(id: number, sent) {
    if (!library.has(id)) return NOT_FOUND;
    if (sent.workoutId !== id) throw new BadRequest("Workout id does not match");
    save(sent, id);
    return DONE;
  }

  function queue(sent) {
    if (!Array.isArray(sent)) return { status: 500 };
    fake.messages.push(...sent);
    return { body: sent };
  }

  const found = (body) => (body ? { body } : NOT_FOUND);
  const routes = {
    "GET /workout-service/workouts": (_ids, _sent, request) => page(request),
    "POST /workout-service/workout": (_ids, sent) => ({ body: save(sent) }),
    "GET /workout-service/workout/#": ([id]) => found(library.get(id)),
    "PUT /workout-service/workout/#": ([id], sent) => replace(id, sent),
    "DELETE /workout-service/workout/#": ([id]) => (library.delete(id) ? DONE : NOT_FOUND),
    "POST /workout-service/schedule/#": ([id], { date }) => found(library.has(id) && booking(book(id, date))),
    "GET /workout-service/schedule/#": ([id]) => found(booking(id)),
    "DELETE /workout-service/schedule/#": ([id]) => (booking(id) && schedule.delete(id) ? DONE : NOT_FOUND),
    "GET /calendar-service/year/#/month/#": ([year, index]) => month(year, index),
    "GET /device-service/deviceservice/mylastused": () => ({ body: { userDeviceId: 3_300_000_001 } }),
    "POST /device-service/devicemessage/messages": (_ids, sent) => queue(sent),
  };

  function answer(request: FakeRequest): FakeAnswer | undefined {
    const route = routes[`${request.method} ${request.path.replace(/\d+/g, "#")}`];
    if (!route) return undefined;
    if (request.method !== "GET" && !fake.hasUploadConsent) return { status: 412 };
    try {
      return route(request.path.match(/\d+/g)?.map(Number), request.body && JSON.parse(request.body), request);
    } catch (error) {
      return { status: 400, body: { message: error.message, error: "BadRequestException" } };
    }
  }

  const bookingsOf = (id: string) => [...schedule].filter(([, { workoutId }]) => workoutId === Number(id));
  function unschedule(id: string) {
    for (const [scheduleId] of bookingsOf(id)) schedule.delete(scheduleId);
  }

  const calendar: FakeService["calendar"] = {
    /** A workout is there once for each time that it is scheduled. One that was deleted while scheduled stays as a ghost. */
    entries: () => [
      ...[...library.values()].flatMap((raw) => {
        const id = String(raw.workoutId);
        const entry = { id, name: raw.workoutName, isOurs: /stridebook-/.test(raw.description), raw };
        const dated = bookingsOf(id).map(([, { date }]) => ({ ...entry, date }));
        return structuredClone(dated.length > 0 ? dated : [entry]);
      }),
      ...[...schedule.values()]
        .filter(({ workoutId }) => !library.has(workoutId))
        .map((raw) => ({ id: String(raw.workoutId), date: raw.date, name: "(ghost)", isOurs: true, raw })),
      ...races.map((raw) => ({ id: String(raw.id), date: raw.date, name: raw.title, isOurs: false, raw })),
    ],
    addOwn(date, name, kind) {
      if (kind === "workout") return void book(fake.addToLibrary(name), date);
      const completionTarget = { value: 10, unit: "kilometer", unitType: "distance" };
      races.push({ id: ++serial, itemType: "event", title: name, date, isRace: true, completionTarget });
    },
    edit(id) {
      const workout = structuredClone(library.get(Number(id)));
      const [first] = workout.workoutSegments[0].workoutSteps;
      Object.assign(first.workoutSteps?.[0] ?? first, {
        endCondition: { conditionTypeId: 2 },
        endConditionValue: 1234,
      });
      save(workout, Number(id));
    },
    remove(id) {
      unschedule(id);
      library.delete(Number(id));
    },
  };

  const fake = {
    answer,
    calendar,
    /** False for an account in the EU that has not agreed to uploads. */
    hasUploadConsent: true,
    /** False for a library that ignores the order asked for, and lists the oldest first. */
    sorts: true,
    /** What has been queued for the watch. */
    messages: [],
    /** While it lags, both listings stay as they were. Reading by id does not lag. */
    lag(isLagging: boolean) {
      frozen = isLagging ? listings() : undefined;
    },
    addToLibrary(workoutName: string): number {
      const step = { type: "ExecutableStepDTO", stepOrder: 1, stepType: { stepTypeId: 3 } };
      const workoutSteps = [{ ...step, endCondition: { conditionTypeId: 1 } }];
      return save({ workoutName, sportType: { sportTypeId: 1 }, workoutSegments: [{ workoutSteps }] }).workoutId;
    },
    /** The athlete puts a workout on these days, and on no other. */
    setDays(id: string, ...dates: string[]) {
      unschedule(id);
      for (const date of dates) book(Number(id), date);
    },
  };
  return fake;
}
