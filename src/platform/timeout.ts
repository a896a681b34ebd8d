// A time limit for a request.

/** `AbortSignal.timeout`, which iOS 15 and Chrome 100 lack. */
export function timeoutSignal(milliseconds: number): AbortSignal {
  const controller = new AbortController();
  const timer: unknown = setTimeout(() => controller.abort(), milliseconds);
  // In Node, a waiting timer would keep the process alive.
  (timer as { unref?(): void }).unref?.();
  return controller.signal;
}
