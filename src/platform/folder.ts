// Reads the `assets` attribute as an address.

/** The folder's whole address, ending in a slash even if the publisher left it out. */
export const folderAt = (assets: string): URL =>
  new URL(assets.replace(/\/?([?#].*)?$/, '/'), document.baseURI);
