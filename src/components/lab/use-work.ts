import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { finish, type Work } from '../../explain/work.ts';
import { type Job, workFor } from './slices.ts';

const SLICE_MS = 8;
const SHOW_PROGRESS_AFTER_MS = 150;

export interface Worked<T> {
  /** The latest finished result, which stays while a newer one is being worked out. */
  readonly result: T | null;
  /** Whether that result is for the present inputs. */
  readonly current: boolean;
  /** From 0 to 1 once the work has taken long enough to notice; otherwise null. */
  readonly progress: number | null;
}

/** Runs a job a slice at a time, so that input is never blocked. New inputs abandon the old job. */
export function useWork<T>(
  start: () => Job<T> | null,
  inputs: readonly unknown[],
  refused?: (message: string) => void,
): Worked<T> {
  const job = useMemo(start, inputs);
  const [[result, finished], setResult] = useState<[T | null, Job<T> | null]>(
    import.meta.env.SSR ? [job && finish(job as Work<T>), job] : [null, null],
  );
  const [progress, setProgress] = useState<number | null>(null);

  useLayoutEffect(() => {
    const show = (value: T | null): void => {
      setResult([value, job]);
      setProgress(null);
    };
    if (!job) return show(null);
    let showProgressAt = performance.now() + SHOW_PROGRESS_AFTER_MS;
    // A message is the quickest way to let input and painting in: timers are held back for 4 ms.
    const { port1, port2 } = new MessageChannel();
    const inNextTask = (act: () => void): void => {
      port1.onmessage = act;
      port2.postMessage(null);
    };
    // A task either works or draws, since the two together would be long.
    const slice = (): unknown =>
      workFor(SLICE_MS, job).then(
        (step) => inNextTask(() => draw(step)),
        (error: Error) => inNextTask(() => (refused ? refused(error.message) : reportError(error))),
      );
    const draw = (step: IteratorResult<number, T>): void => {
      if (step.done) {
        show(step.value);
        return;
      }
      if (performance.now() > showProgressAt) {
        showProgressAt = performance.now() + SHOW_PROGRESS_AFTER_MS;
        setProgress(step.value);
      }
      inNextTask(slice);
    };
    inNextTask(slice);
    return () => {
      port1.onmessage = null;
      port1.close();
      job.return(null as T);
    };
  }, [job]);

  return { result, current: finished === job, progress };
}
