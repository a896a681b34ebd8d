// A time limit for a request.

/**
 * Runs some work with a signal that aborts when the time is up. Unlike `AbortSignal.timeout`, it
 * runs on iOS 15 and Chrome 100, and leaves no timer behind.
 */
export async function withinTime<Result>(
  milliseconds: number,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), milliseconds);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
  }
}
