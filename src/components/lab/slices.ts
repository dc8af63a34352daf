import type { Work } from '../../explain/work.ts';

/** Work that is done here, or somewhere else that must be waited for. */
export type Job<T> = Work<T> | AsyncGenerator<number, T>;

/** Carries on with a job for about so long. */
export async function workFor<T>(ms: number, job: Job<T>): Promise<IteratorResult<number, T>> {
  const until = performance.now() + ms;
  for (;;) {
    const step = await job.next();
    if (step.done || performance.now() > until) return step;
  }
}
