// Node's module hooks for the product's source. See native-source.ts.
import { readFile } from "node:fs/promises";
import { transform } from "esbuild";

export function resolve(specifier, context, next) {
  const isGuides = specifier === "./coach/guides.ts" && context.parentURL.endsWith("/src/app.ts");
  return next(isGuides ? new URL("shared-guides.ts", import.meta.url).href : specifier, context);
}

export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const options = { loader: "ts", sourcefile: url, sourcemap: "inline", sourcesContent: false };
  const { code } = await transform(await readFile(new URL(url), "utf8"), options);
  return { format: "module", source: code, shortCircuit: true };
}
