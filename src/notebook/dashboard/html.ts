const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

const SOURCE = Symbol("markup");

/** Only `html` makes one, so whatever came from outside has been escaped. */
export interface Markup {
  readonly [SOURCE]: string;
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

export function sourceOf(content: Content): string {
  if (content === false || content === undefined) return "";
  if (typeof content !== "object") return String(content).replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? "");
  return SOURCE in content ? content[SOURCE] : content.map(sourceOf).join("");
}

/** A template whose values are text, in an element or in a quoted attribute, unless they are markup already. */
export function html(literals: TemplateStringsArray, ...values: Content[]): Markup {
  const pieces = literals.map((literal, index) => literal.replace(/\n\s*/g, "\n") + sourceOf(values[index]));
  return { [SOURCE]: pieces.join("") };
}
