import advice from "./advice.json" with { type: "json" };
import analysis from "./analysis.json" with { type: "json" };
import chat from "./chat.json" with { type: "json" };
import consent from "./consent.json" with { type: "json" };
import cycling from "./cycling.json" with { type: "json" };
import dashboard from "./dashboard.json" with { type: "json" };
import edits from "./edits.json" with { type: "json" };
import findings from "./findings.json" with { type: "json" };
import importing from "./importing.json" with { type: "json" };
import notebook from "./notebook.json" with { type: "json" };
import plan from "./plan.json" with { type: "json" };
import racing from "./racing.json" with { type: "json" };
import rules from "./rules.json" with { type: "json" };
import running from "./running.json" with { type: "json" };
import scheduler from "./scheduler.json" with { type: "json" };
import services from "./services.json" with { type: "json" };
import strength from "./strength.json" with { type: "json" };
import swimming from "./swimming.json" with { type: "json" };
import swims from "./swims.json" with { type: "json" };
import terminal from "./terminal.json" with { type: "json" };
import trail from "./trail.json" with { type: "json" };
import trailRacing from "./trail-racing.json" with { type: "json" };
import triathlon from "./triathlon.json" with { type: "json" };

export const ja = {
  ...advice,
  ...analysis,
  ...consent,
  ...dashboard,
  ...chat,
  ...findings,
  ...notebook,
  ...plan,
  ...racing,
  ...rules,
  ...running,
  ...scheduler,
  ...strength,
  ...edits,
  ...services,
  ...importing,
  ...terminal,
  ...trailRacing,
  ...trail,
  ...cycling,
  ...swimming,
  ...swims,
  ...triathlon,
};
