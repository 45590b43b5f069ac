/** For the model, which speaks the athlete's language. */
export const NOTICES = {
  notOurs: (path: string): string =>
    `${path} was not written by Stridebook, so it was left alone. Rename it, or set STRIDEBOOK_PLANS to another folder.`,
  keptAside: (fileName: string, path: string): string =>
    `${fileName} had been edited by hand. That version is kept as ${path}; the coach has not taken its changes in.`,
  anotherHome: (home: string, marker: string): string =>
    `it belongs to another Stridebook home (${home}). If that home is no longer used, delete ${marker} to hand the folder over`,
  unreadableMarker: (marker: string): string =>
    `${marker}, which says whose folder it is, cannot be read. If the folder is yours, delete that file`,
};
