import { html, raw } from "hono/html";

export type Html = ReturnType<typeof html>;

const STYLE = `:root{color-scheme:light dark;font:17px/1.5 system-ui,sans-serif}
body{max-width:30rem;margin:2rem auto;padding:0 1.25rem;overflow-wrap:anywhere}
header{font-weight:700;color:#1a7f64}h1{font-size:1.5rem;line-height:1.25}h2{font-size:1.1rem;margin-top:2rem}
label,input,button{display:block;box-sizing:border-box;width:100%;font:inherit}
input,button{margin:.4rem 0 .8rem;padding:.7rem;border:1px solid GrayText;border-radius:.5rem}
button{background:#1a7f64;border-color:#1a7f64;color:#fff;font-weight:600;cursor:pointer}
button.plain{background:none;border-color:GrayText;color:inherit;font-weight:400}
[role=alert]{padding:.7rem;border-left:4px solid #c2410c;background:#c2410c22}`;

/** Values that are put into an `html` template are escaped. */
export function page(title: string, body: Html): Html {
  return html`<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>${title} · Stridebook</title><style>${raw(STYLE)}</style></head><body><header>Stridebook</header><main><h1>${title}</h1>${body}</main></body></html>`;
}

export function alert(text: string | undefined): Html | undefined {
  return text === undefined ? undefined : html`<p role="alert">${text}</p>`;
}

export function problemPage(title: string, text: string): Html {
  return page(title, html`${alert(text)}`);
}

export function form(proof: string, body: Html): Html {
  return html`<form method="post"><input type="hidden" name="proof" value="${proof}">${body}</form>`;
}

/** An invitation, or an account with a service that the operator has set up. */
export function signInFields(action: string, services: readonly { name: string; label: string }[]): Html {
  return html`<label>Invitation code <input name="code" autocomplete="one-time-code" autocapitalize="characters" spellcheck="false" placeholder="XXXX-XXXX-XXXX-XXXX"></label>
<button name="act" value="allow">${action}</button>
${services.map(({ name, label }) => html`<button class="plain" name="service" value="${name}">${action} with ${label}</button>`)}`;
}
