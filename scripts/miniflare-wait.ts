// Miniflare waits once for each synchronous call to a database. On a busy machine, the late signal
// of the call before can end that wait before any answer has come. This makes it wait on.
const { wait } = Atomics;

function waitForChange(
  array: Int32Array,
  index: number,
  value: number,
  timeout?: number,
): ReturnType<typeof wait> {
  for (;;) {
    const outcome = wait(array, index, value, timeout);
    if (outcome !== 'ok' || Atomics.load(array, index) !== value) return outcome;
  }
}

Atomics.wait = waitForChange as typeof wait;
