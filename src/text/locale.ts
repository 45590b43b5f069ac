/** Which of these language tags serves a locale such as `fr-CA` or `zh-TW`. It imports nothing, so that a view's script can use it. */
export function tagFor<Tag extends string>(locale: string, tags: readonly Tag[]): Tag | undefined {
  try {
    const { language, script } = new Intl.Locale(locale.replaceAll("_", "-")).maximize();
    return tags.find((tag) => tag === language || tag === `${language}-${script}`);
  } catch {
    return undefined;
  }
}
