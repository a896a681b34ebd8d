// Lets the unchanged parts of a snapshot keep their identity, so that drawing can skip them.

function isData(value: unknown): value is Record<string, unknown> {
  if (Array.isArray(value)) return true;
  return !!value && Object.getPrototypeOf(value) === Object.prototype;
}

/** A value equal to `next`, in which every part that equals its part in `old` is that old part. */
export function keepUnchanged<Value>(old: unknown, next: Value): Value {
  if (old === next || !isData(old) || !isData(next)) return next;
  const merged = (Array.isArray(next) ? [] : {}) as Record<string, unknown>;
  const keys = Object.keys(next);
  for (const key of keys) merged[key] = keepUnchanged(old[key], next[key]);

  const hasSameParts = (other: Record<string, unknown>): boolean =>
    Object.keys(other).length === keys.length &&
    keys.every((key) => key in other && other[key] === merged[key]);
  if (Array.isArray(old) === Array.isArray(next) && hasSameParts(old)) return old as Value;
  return hasSameParts(next) ? next : (merged as Value);
}
