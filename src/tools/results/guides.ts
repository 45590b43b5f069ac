import { basename } from "node:path";
import type { Coach } from "../../coach/coach.ts";
import type { Guide } from "../../coach/guides.ts";
import { situationOf } from "../../coach/situation.ts";
import { isMultisport } from "../../domain/activity/multisport.ts";
import { ENDURANCE_SPORTS, isByTime, sportsInPlay } from "../../domain/athlete/trained-sports.ts";
import { attempt } from "../../domain/plan/edits/written.ts";
import { Refusal } from "../../domain/refusal.ts";

/** Pages of the shared skills that are only about rides, swims and triathlons. */
const BY_TIME_PAGES = ["by-time", "rides-swims-triathlons"];

export function topicsOf(guides: readonly Guide[], skill: string, kind: Guide["kind"]): string[] {
  return guides.filter((guide) => guide.skill === skill && guide.kind === kind).map((guide) => guide.topic);
}

/** The skills and pages of sports that the athlete does not train. None when the record cannot be read, since guides help then too. */
function notTheirs(coach: Coach): { otherSkills: string[]; otherPages: string[] } {
  const situation = attempt(() => situationOf(coach));
  if (situation instanceof Refusal) return { otherSkills: [], otherPages: [] };
  const trained = sportsInPlay(situation);
  const isTriathlete = situation.goals.some(isMultisport) || trained.length === ENDURANCE_SPORTS.length;
  const others = [
    ...ENDURANCE_SPORTS.filter((sport) => !trained.includes(sport)),
    ...(isTriathlete ? [] : ["triathlon"]),
  ];
  return {
    otherSkills: others.map((sport) => `coaching-rules-${sport}`),
    otherPages: trained.some(isByTime) ? [] : BY_TIME_PAGES,
  };
}

export function guideIndex(coach: Coach): object {
  const { guides } = coach;
  const { otherSkills, otherPages } = notTheirs(coach);
  const listed = guides.list().filter(({ path }) => !otherPages.includes(basename(path, ".md")));
  const others = guides.skills.map(({ name }) => name).filter((name) => otherSkills.includes(name));
  return {
    topics: guides.skills
      .filter(({ name }) => !others.includes(name))
      .map(({ name, description }) => ({
        topic: name,
        // The rest of a description tells a client when to load the skill.
        description: description.replace(/ Use .*/, ""),
        references: topicsOf(listed, name, "reference"),
        rules: topicsOf(listed, name, "rule"),
      })),
    other_sports: others.length > 0 ? `Not listed, and read by topic as usual: ${others.join(", ")}.` : undefined,
    next_steps: ["Call get_guide with a topic, a reference or a rule id."],
  };
}
