import type { Key } from '../kernel/draws.ts';
import type { Trace } from '../trace.ts';
import type { Call, IdempotencyRecord } from './call.ts';
import type { Answer } from './visit.ts';

/** One request as a server receives it. */
export interface Message {
  /** The number of the request from outside that set it off, and that one's trace. */
  readonly request: number;
  readonly trace: Trace | null;
  readonly key: Key;
  readonly tryNumber: number;
  // What its headers and address tell the server.
  readonly idempotency: IdempotencyRecord | null;
  readonly redirected: boolean;
  readonly deadlineMs: number;
}

/** Whoever sent it: a try of another service's call, or the traffic itself. */
export interface Sender extends Message {
  /** Whether this sender has stopped waiting. */
  hasLeft(): boolean;
  /** Whether anyone between here and the traffic has stopped waiting. */
  isAbandoned(): boolean;
  /** Null: the server closed the connection instead. `call` is the one that it made, if any. */
  answered(answer: Answer | null, call: Call | null): void;
}
