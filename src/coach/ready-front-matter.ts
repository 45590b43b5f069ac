/**
 * The packaged guides' front matter as JSON, by its text. The build fills this in, since parsing their YAML is a fifth
 * of a command's time. A guide that has been edited since is not found here, and is parsed.
 */
export const readyFrontMatter: Readonly<Record<string, string>> = {};
