import { useLayoutEffect, useState } from 'preact/hooks';
import { finish, type Work } from '../../explain/work.ts';

const SLICE_MS = 8;
const SHOW_PROGRESS_AFTER_MS = 150;

export interface Worked<T> {
  /** The latest finished result, which stays while a newer one is being worked out. */
  readonly result: T | null;
  /** From 0 to 1 once the work has taken long enough to notice; otherwise null. */
  readonly progress: number | null;
}

/** Runs work a slice at a time, so that input is never blocked. New inputs abandon the old work. */
export function useWork<T>(
  start: () => Work<T> | null,
  inputs: readonly unknown[],
  refused?: (message: string) => void,
): Worked<T> {
  const [worked, setWorked] = useState<Worked<T>>(() => {
    const work = import.meta.env.SSR ? start() : null;
    return { result: work && finish(work), progress: null };
  });

  useLayoutEffect(() => {
    const work = start();
    if (!work) {
      setWorked({ result: null, progress: null });
      return undefined;
    }
    let showProgressAt = Infinity;
    // A message is the quickest way to let input and painting in: timers are held back for 4 ms.
    const { port1, port2 } = new MessageChannel();
    let step: IteratorResult<number, T> = { value: 0 };
    // A task either works or draws, since the two together would be long.
    const slice = (): void => {
      const now = performance.now();
      if (step.done) {
        setWorked({ result: step.value, progress: null });
        return;
      }
      if (now > showProgressAt) {
        const progress = step.value;
        showProgressAt = Infinity;
        setWorked(({ result }) => ({ result, progress }));
      } else {
        showProgressAt = Math.min(showProgressAt, now + SHOW_PROGRESS_AFTER_MS);
        do step = work.next();
        while (!step.done && performance.now() < now + SLICE_MS);
      }
      port2.postMessage(null);
    };
    port1.onmessage = (): void => {
      try {
        slice();
      } catch (error) {
        if (!refused) throw error;
        refused((error as Error).message);
      }
    };
    port2.postMessage(null);
    return () => {
      port1.onmessage = null;
      port1.close();
    };
  }, inputs);

  return worked;
}
