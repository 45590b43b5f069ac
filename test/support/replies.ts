/** `call` gives the parsed result and throws on an error. `refusal` gives the error and throws on a result. */
export function callers(send: (tool: string, args: object) => Promise<{ text: string; isError: boolean }>) {
  return {
    async call(tool: string, args: object = {}) {
      const { text, isError } = await send(tool, args);
      if (isError) throw new Error(`${tool} failed: ${text}`);
      return JSON.parse(text);
    },
    async refusal(tool: string, args: object = {}) {
      const { text, isError } = await send(tool, args);
      if (!isError) throw new Error(`${tool} should have been refused: ${text}`);
      return JSON.parse(text).error;
    },
  };
}
