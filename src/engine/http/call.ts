import type { Failure } from '../../spring/exceptions.ts';
import { NO_ALARM } from '../kernel/clock.ts';
import type { Substitute } from '../policies/fallback.ts';
import type { Trace, TryCause } from '../trace.ts';
import type { Visit } from './visit.ts';

/** What the server remembers about one idempotency key. */
export interface IdempotencyRecord {
  running: boolean;
  done: boolean;
}

export interface Interruptible {
  interrupt(failure: Failure): void;
}

export interface OpenResponse {
  /** Gives the connection back to its pool. */
  close(): void;
  /** Walks away from it. Says whether that keeps the connection out of its pool. */
  leak(call: Call): boolean;
}

export const NO_STATUS = 0;

/** One use of a client by application code. It passes in through the policies, and out again. */
export class Call {
  readonly visit: Visit;
  readonly trace: Trace | null;
  /** Itself, unless this is one attempt that a time limiter runs on another thread. */
  readonly owner: Call;
  /** Its owner has stopped waiting for it. */
  orphaned = false;

  // The outcome of the latest try.
  status = NO_STATUS;
  retryAfterMs = Infinity;
  bodyRead = false;
  failure: Failure | null = null;
  response: OpenResponse | null = null;
  substitute: Substitute | null = null;

  /** The application's own attempts. */
  attempts = 0;
  /** Those, plus the client's hidden retries and redirects. */
  tries = 0;
  cause: TryCause = 'first';
  sentAtMs = 0;
  clientRetried = false;
  redirected = false;
  lastBackoffMs = 0;
  deadlineMs = Infinity;
  deadlineAlarm = NO_ALARM;
  permittedAtMs = 0;
  instance = 0;
  idempotency: IdempotencyRecord | null = null;
  /** The try or the pause that the call is blocked in. */
  blockedIn: Interruptible | null = null;

  constructor(visit: Visit, owner?: Call) {
    this.owner = owner ?? this;
    this.visit = visit;
    this.trace = visit.sender.trace;
  }
}
