import type { CallToolResult, Client, JSONRPCMessage, Transport } from "@modelcontextprotocol/client";
import { AppBridge, getToolUiResourceUri } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { FrameLocator, Page } from "playwright-core";

/** What the MCP Apps specification has a host apply to a page that names no domain. */
const POLICY =
  "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; media-src 'self' data:; connect-src 'none'";

const RELAY = `<body style="margin: 0; padding: 12px"><script>
  addEventListener("message", ({ data, source }) => source === frames[0] && fromView(data));
  function paint(theme) {
    document.documentElement.style.colorScheme = theme;
  }
  function load(source) {
    const frame = Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", srcdoc: source });
    frame.style = "display: block; width: 100%; border: 0";
    document.body.replaceChildren(frame);
  }
</script>`;

type Theme = "light" | "dark";

export interface ChatApp {
  view: FrameLocator;
  /** What the model has last been told by the view. */
  told(): string;
  /** Calls a tool as a model would, and shows its view in place of the last one. */
  show(tool: string, args?: Record<string, unknown>): Promise<CallToolResult>;
  setTheme(theme: Theme): Promise<void>;
}

/** A stand-in for a chat app: the official bridge, between a client and a sandboxed frame in `page`. */
export async function chatApp(page: Page, client: Client): Promise<ChatApp> {
  const { tools } = await client.listTools();
  const view = page.frameLocator("iframe");
  let [theme, told]: [Theme, string] = ["light", ""];
  let bridge: AppBridge | undefined;
  const inPage = async (script: string): Promise<void> => void (await page.evaluate(script));
  let transport: Transport | undefined;
  await page.exposeFunction("fromView", (message: JSONRPCMessage) => transport?.onmessage?.(message));
  await page.setContent(RELAY);

  async function open(name: string, args: Record<string, unknown>, result: CallToolResult): Promise<void> {
    const uri = getToolUiResourceUri(tools.find((tool) => tool.name === name) ?? {});
    const [content] = uri ? (await client.readResource({ uri })).contents : [];
    if (!content || !("text" in content)) throw new Error(`${name} has no view.`);
    await bridge?.close();
    const capabilities = { serverTools: {}, serverResources: {}, updateModelContext: { text: {} } };
    const opened = new AppBridge(client, { name: "chat", version: "1" }, capabilities, { hostContext: { theme } });
    bridge = opened;
    opened.onupdatemodelcontext = async ({ content: blocks = [] }) => {
      told = blocks.map((block) => (block.type === "text" ? block.text : "")).join("");
      return {};
    };
    opened.addEventListener("sizechange", ({ height }) => {
      // The page may have closed.
      inPage(`document.querySelector("iframe").style.height = "${height}px"`).catch(() => undefined);
    });
    const ready = new Promise((resolve) => opened.addEventListener("initialized", resolve));
    transport = {
      start: async () => undefined,
      close: async () => transport?.onclose?.(),
      send: (message) => inPage(`frames[0].postMessage(${JSON.stringify(message)}, "*")`),
    };
    await opened.connect(transport);
    const policy = `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    await inPage(`load(${JSON.stringify(content.text.replace("<head>", policy))})`);
    await ready;
    await opened.sendToolInput({ arguments: args });
    await opened.sendToolResult(result);
    if (!result.isError) await view.locator(".card, [role=alert]").first().waitFor();
  }

  return {
    view,
    told: () => told,
    async show(name, args = {}) {
      const result = await client.callTool({ name, arguments: args });
      await open(name, args, result);
      return result;
    },
    async setTheme(next) {
      theme = next;
      await inPage(`paint("${next}")`);
      await bridge?.sendHostContextChange({ theme });
    },
  };
}
