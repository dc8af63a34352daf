import { possibleExceptions } from '../spring/exceptions.ts';
import type { Stage } from '../spring/http.ts';
import { indexOfLongest } from './percentiles.ts';
import type { Run } from './simulate.ts';

/** What the caller saw of one request. */
export interface Outcome {
  /** Null for a call that never ends. */
  readonly elapsedMs: number | null;
  readonly status: number | null;
  readonly stage: Stage | null;
  readonly exception: string | null;
  readonly cause: string | null;
  readonly message: string | null;
}

const NOTHING = { status: null, stage: null, exception: null, cause: null, message: null };

export function outcomeOf({ log, site }: Run, request: number): Outcome {
  const ending = log.endingOf(request);
  const elapsedMs = log.elapsedMs[request] ?? null;
  switch (ending.kind) {
    case 'waiting':
      return { elapsedMs: null, ...NOTHING };
    case 'answered':
      return { elapsedMs, ...NOTHING, status: ending.status };
    case 'substituted': {
      const status = ending.substitute === 'unavailable' ? 503 : 200;
      return { elapsedMs, ...NOTHING, status, message: `Fallback: ${ending.substitute}` };
    }
    case 'shed':
      return {
        elapsedMs,
        ...NOTHING,
        status: 503,
        message: 'No thread was free, and the queue was full',
      };
    case 'threw': {
      const { failure } = ending;
      const { exception, cause, message } = possibleExceptions(site, failure)[0];
      const status = failure.reason === 'status' ? failure.status : null;
      return { elapsedMs, status, stage: failure.stage, exception, cause, message };
    }
  }
}

export function slowestRequest({ log }: Run): number {
  return indexOfLongest(log.elapsedMs);
}
