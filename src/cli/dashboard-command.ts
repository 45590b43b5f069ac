import type { Command } from "commander";

export function addDashboardCommand(_program: Command): void {}
