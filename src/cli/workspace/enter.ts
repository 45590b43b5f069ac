/** No client can be relied on for its working directory, and the plans folder is found from there. */
export function enterWorkspace(folder: string | undefined): void {
  if (folder === undefined) return;
  try {
    process.chdir(folder);
  } catch {
    console.error(`Stridebook: the workspace ${folder} is gone. If you moved it, run "stridebook setup" there.`);
  }
}
