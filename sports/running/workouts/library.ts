// What the athlete reads about each kind of workout. The other languages are in ../words/.

const EASY_INSTEAD = "If the warm-up feels wrong, run the same time easy.";
const DROP_REPS = "Drop the last two repetitions rather than slow down; if the warm-up feels wrong, run easy.";
const SHORTER_LONG = "Cut it by a quarter and take walk breaks. Do not make it up later.";

export const TEMPLATES = {
  easy: {
    title: "Easy run",
    purpose: "Builds the aerobic base while you recover. Slower is never wrong.",
    fallback: "Halve it, or rest.",
  },
  recovery: { title: "Recovery run", purpose: "Loosens the legs. Keep to the slow end.", fallback: "Walk, or rest." },
  strides: {
    title: "Easy run with strides",
    purpose: "Keeps the legs quick at no cost: smooth and fast, never straining.",
    fallback: "Leave out the strides.",
  },
  "medium-long": {
    title: "Medium-long run",
    purpose: "A second dose of endurance, so that the long run is not the only one.",
    fallback: "Make it an ordinary easy run.",
  },
  shakeout: { title: "Shakeout", purpose: "Settles legs and nerves. It should feel too short.", fallback: "Rest." },
  return: {
    title: "Easy return run",
    purpose: "Lets tendons and bones catch up after the break. Finish feeling that you could go on.",
    fallback: "Take walk breaks, and stop if anything hurts.",
  },
  "run-walk": {
    title: "Run/walk",
    purpose: "Teaches the legs to run. Go slowly enough to talk, even if that is barely faster than walking.",
    fallback: "Repeat last week's outing, or just walk. Repeating a week is normal.",
  },
  "first-unbroken": {
    title: "Unbroken run",
    purpose: "Half an hour without a walk. Start slower than feels necessary.",
    fallback: "Walk a minute whenever you need to.",
  },
  long: { title: "Long run", purpose: "Builds endurance and durable legs. Talk all the way.", fallback: SHORTER_LONG },
  "progression-long": {
    title: "Progression long run",
    purpose: "Practises running well on tired legs, with a steady finish.",
    fallback: "Keep the finish easy.",
  },
  "marathon-long": {
    title: "Marathon-pace long run",
    purpose: "Rehearses the race: its pace, shoes, breakfast and fuel.",
    fallback: "Halve the marathon-pace part, or run it all easy.",
  },
  hills: {
    title: "Hill repeats",
    purpose: "Strength and form with little impact. Run tall up a moderate hill, and jog down.",
    fallback: "Do half of them. With a sore calf or Achilles, run easy on the flat.",
  },
  fartlek: {
    title: "Fartlek",
    purpose: "A gentle way into faster running. Finish with plenty in hand.",
    fallback: EASY_INSTEAD,
  },
  cruise: {
    title: "Cruise intervals",
    purpose: "Raises the pace that you can hold for an hour. Keep the last as relaxed as the first.",
    fallback: DROP_REPS,
  },
  "long-threshold": {
    title: "Long threshold repetitions",
    purpose: "Extends how long you can stay at threshold.",
    fallback: "Drop the last repetition; if the warm-up feels wrong, run easy.",
  },
  tempo: {
    title: "Tempo run",
    purpose: "Threshold without a break, for concentration as much as for the legs.",
    fallback: "Split it in two with a 2-minute jog, or run easy.",
  },
  intervals: {
    title: "Intervals",
    purpose: "Raises aerobic power, so that race pace feels easier. Even, not all-out.",
    fallback: DROP_REPS,
  },
  repetitions: {
    title: "Fast repetitions",
    purpose: "Speed and economy. Recover fully, so that each one looks good.",
    fallback: "Swap them for six strides.",
  },
  "race-pace": {
    title: "Race-pace repetitions",
    purpose: "Makes race pace familiar. Hold it exactly: faster teaches the wrong thing.",
    fallback: "Drop the last repetition; if the warm-up feels wrong, run easy.",
  },
  "marathon-pace": {
    title: "Marathon-pace run",
    purpose: "Grooves race rhythm on fresher legs.",
    fallback: EASY_INSTEAD,
  },
  "sub-threshold": {
    title: "Sub-threshold repetitions",
    purpose:
      "Many minutes just under threshold, at little cost. Stay under the ceiling, and finish with two more in hand.",
    fallback: "Slow down until the effort is controlled, or drop a third of them.",
  },
  "incline-threshold": {
    title: "Incline threshold",
    purpose:
      "Threshold work with less pounding. Find the belt speed that keeps you under the ceiling, and hold it: pace means nothing here.",
    fallback: "Lower the speed, not the incline; with a sore calf or Achilles, run it flat.",
  },
  club: {
    title: "Club run",
    purpose: "Your standing session. The week is built around it.",
    fallback: "Join an easier group, or run easy.",
  },
  double: {
    title: "Second run",
    purpose: "Easy volume, at least five hours after the first run.",
    fallback: "Leave it out.",
  },
  sharpener: {
    title: "Sharpener",
    purpose: "Keeps the edge while volume falls. It should leave you wanting more.",
    fallback: "An easy run with four strides.",
  },
  test: {
    title: "5K test",
    purpose: "Measures your fitness and sets your paces. Run it evenly on a flat course, and log the 5K as a race.",
    fallback: "Move it to a day when you are fresh and it is cool.",
  },
  race: {
    title: "Race",
    purpose: "Start a touch slower than you mean to average, and use nothing that you have not tried in training.",
  },
};

export type TemplateId = keyof typeof TEMPLATES;
