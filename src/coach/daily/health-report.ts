import type { HealthIssue, PainFlag } from "../../domain/athlete/health/health.ts";
import type { Day } from "../../domain/measures/calendar.ts";

export interface HealthReport
  extends Partial<
    Pick<
      HealthIssue,
      "id" | "kind" | "note" | "area" | "sports" | "level" | "nextMorningLevel" | "flags" | "clinician" | "dueOn"
    >
  > {
  /** When it began, or with `resolved` the first day free of it. */
  date?: Day;
  resolved?: boolean;
  endedFlags?: PainFlag[];
}
