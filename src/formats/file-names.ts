/** A file's name without its folders, which may say who the user or the child is. */
export const withoutFolders = (path: string): string => path.replace(/^.*[\\/]/s, "");
