import type { FitnessCapability } from "../../../src/domain/ports/sport.ts";
import { invalid } from "../../../src/domain/refusal.ts";
import { assessFtp, ftpHistory } from "./ftp.ts";
import { recentRiding } from "./recent-riding.ts";
import { zoneSheet } from "./zone-sheet.ts";

export const rideFitness: FitnessCapability = {
  assess: assessFtp,
  fromResult() {
    throw invalid(
      "result: a ride's time shows no FTP, since wind, hills and company decide its speed.",
      "Leave result out. Give a test to log_activity with avg_power, or an FTP to update_athlete.",
    );
  },
  zones: zoneSheet,
  recentTraining: recentRiding,
  history: ftpHistory,
};
