// Data in, SVG out. This loads echarts, so import it on first use; `data.ts` and `words.ts` are light.
export { activityChart } from "./activity.ts";
export { courseChart } from "./course.ts";
export { fitnessChart } from "./fitness.ts";
export { hrvChart } from "./hrv.ts";
export { loadChart } from "./load.ts";
export { powerCurveChart } from "./power-curve.ts";
export { volumeChart } from "./volume.ts";
