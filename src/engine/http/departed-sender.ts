import type { Key } from '../kernel/draws.ts';
import type { Trace } from '../trace.ts';
import type { IdempotencyRecord } from './call.ts';
import type { Message, Sender } from './sender.ts';

/** What a server still knows of a sender that has given up, without that sender's whole call. */
export class DepartedSender implements Sender {
  readonly request: number;
  readonly trace: Trace | null;
  readonly key: Key;
  readonly tryNumber: number;
  readonly idempotency: IdempotencyRecord | null;
  readonly redirected: boolean;
  readonly deadlineMs: number;

  constructor(message: Message) {
    this.request = message.request;
    this.trace = message.trace;
    this.key = message.key;
    this.tryNumber = message.tryNumber;
    this.idempotency = message.idempotency;
    this.redirected = message.redirected;
    this.deadlineMs = message.deadlineMs;
  }

  hasLeft(): boolean {
    return true;
  }

  isAbandoned(): boolean {
    return true;
  }

  answered(): void {
    // Nobody is listening.
  }
}
