import type { Analysis, AnalysisRequest } from "../../../src/domain/analysis.ts";
import { formatClock } from "../../../src/domain/format.ts";
import type { Situation } from "../../../src/domain/situation.ts";

export function analyzeRun({ activity }: AnalysisRequest, _situation: Situation): Analysis {
  const lists = { verdict: [], warnings: [], repetitions: [], splits: [], measures: [], faults: [], questions: [] };
  return { type: "run", summary: formatClock(activity.durationS), ...lists, missing: [], clean: true };
}
