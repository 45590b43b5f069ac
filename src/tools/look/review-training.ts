import { z } from "zod";
import { weeklyProposal } from "../../coach/review/review-proposal.ts";
import { reviewTraining } from "../../coach/review/review-training.ts";
import { unreadIn } from "../../coach/sync/unread.ts";
import { COMPARISONS, PERIODS } from "../../domain/review/period.ts";
import { day } from "../arguments/fields.ts";
import { reviewView } from "../results/review/review.ts";
import { endingOf, needsCare } from "../results/review/review-next.ts";
import { defineTool } from "../tool.ts";

export const reviewTrainingTool = defineTool({
  name: "review_training",
  title: "Review training",
  description:
    "Judge a week (default), 28-day cycle or range: trends, records, lifts, shoes. A week just ended brings a proposal. For progress: cycle or longer.",
  // A weekly review stores its proposal, so this is not a look.
  effect: "propose",
  worksWhenMoved: true,
  view: "trends",
  input: z.strictObject({
    period: z.enum(PERIODS).optional(),
    from: day.optional().describe("With period, a day in it"),
    to: day.optional(),
    compare: z.enum(COMPARISONS).optional(),
    compare_from: day.optional(),
    compare_to: day.optional(),
  }),
  run({ compare_from: compareFrom, compare_to: compareTo, ...request }, { coach }) {
    const review = reviewTraining(coach, { ...request, compareFrom, compareTo });
    const { outlook, period, record, days } = review;
    const preview = outlook && !needsCare(record.situation) ? weeklyProposal(coach, period, outlook) : undefined;
    return reviewView(review, unreadIn(coach, record.situation, days), preview && endingOf(coach, preview));
  },
});
