import type { Command } from "commander";
import type { Words } from "../../text/words.ts";
import { action } from "./action.ts";
import { addCommand, helpList } from "./help.ts";

const ENVIRONMENT = {
  STRIDEBOOK_GATEWAY_KEY: "help.gateway.env.key",
  STRIDEBOOK_GATEWAY_URL: "help.gateway.env.url",
  STRIDEBOOK_GATEWAY_DIR: "help.gateway.env.dir",
  STRIDEBOOK_GATEWAY_RATE: "help.gateway.env.rate",
  STRIDEBOOK_GATEWAY_WORKERS: "help.gateway.env.workers",
  STRIDEBOOK_GATEWAY_ORIGINS: "help.gateway.env.origins",
  STRIDEBOOK_GATEWAY_JOIN: "help.gateway.env.join",
} as const;

export function addGatewayCommands(program: Command, words: Words): void {
  const operator = (): Promise<typeof import("../gateway-operator.ts")> => import("../gateway-operator.ts");
  const gateway = addCommand(program, "gateway", words)
    .option("--port <number>", words("help.default", { value: "8787" }))
    .option("--host <address>", words("help.default", { value: "127.0.0.1" }))
    .option("--url <address>", words("help.gateway.url"))
    .option("--forget-secrets", words("help.gateway.forget-secrets"))
    .addHelpText("after", helpList(words, "help.environment", ENVIRONMENT))
    .action(action(async () => (await operator()).runGateway));
  addCommand(gateway, "gateway.invite", words)
    .argument("[athlete]", words("help.gateway.athlete"))
    .option("--expires <time>", words("help.gateway.expires"), "24h")
    .option("--json", words("help.json"))
    .action(action(async () => (await operator()).inviteAthlete));
  addCommand(gateway, "gateway.athletes", words).action(action(async () => (await operator()).listAthletes));
  addCommand(gateway, "gateway.restore", words)
    .argument("<athlete>")
    .argument("<file>")
    .option("-y, --yes", words("help.yes"))
    .action(action(async () => (await operator()).restoreAthlete));
  addCommand(gateway, "gateway.revoke", words)
    .argument("<athlete>")
    .action(action(async () => (await operator()).revokeAthlete));
  addCommand(gateway, "gateway.remove", words)
    .argument("<athlete>")
    .option("-y, --yes", words("help.gateway.go-ahead"))
    .action(action(async () => (await operator()).removeAthlete));
}
