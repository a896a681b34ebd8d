// A failure to load, which a retry may mend.

/** Known by its name, since an extra has its own copy of any class. */
export class LoadError extends Error {
  override name = 'LoadError';
}
