import type { Activity, PowerFault } from "../../../domain/activity/activity.ts";
import { isPedalled } from "../../../domain/activity/recording/ride-measures.ts";
import { formatClock } from "../../../text/format.ts";

function faultText({ kind, durationS }: PowerFault): string {
  const time = formatClock(durationS);
  return {
    spikes: `${durationS}s of spikes left out`,
    dropouts: `the meter dropped out for ${time}`,
    stuck: `the meter was stuck on one figure for ${time}`,
    impossible: `more than anyone has held for ${time}, so the meter is wrong`,
  }[kind];
}

/** What a ride's row adds. Power on foot is left out, since no two makers' figures agree. */
export function powerFields(activity: Activity): object {
  const { sport, avgPowerW, normalizedPowerW, avgCadenceRpm, powerFaults, assisted, seemsAssisted } = activity;
  if (!isPedalled(sport)) return {};
  const faults = powerFaults?.map(faultText).join("; ");
  const counts = "It counts as time, and gives no FTP or record.";
  const seems = `Probably: the effort is too low for its speed or climb. ${counts} If it was none, log_activity takes its id with confirmed: true.`;
  return {
    avg_power: avgPowerW && `${Math.round(avgPowerW)}W`,
    normalized_power: normalizedPowerW && `${Math.round(normalizedPowerW)}W`,
    cadence: avgCadenceRpm && `${avgCadenceRpm}rpm`,
    power_faults: faults && (avgPowerW ? faults : `${faults}. Its average power is not used.`),
    e_bike: assisted ? counts : seemsAssisted && seems,
  };
}
