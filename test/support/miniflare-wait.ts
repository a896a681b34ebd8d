// Miniflare waits once for each synchronous call to a database. On a busy machine, the late signal
// of the call before can end that wait before any answer has come. This makes it wait on.
const wait = Atomics.wait;

Atomics.wait = (array: any, index: number, value: any, timeout?: number) => {
  for (;;) {
    const outcome = wait(array, index, value, timeout);
    if (outcome !== 'ok' || Atomics.load(array, index) !== value) return outcome;
  }
};
