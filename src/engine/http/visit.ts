import { NO_ALARM, type Sleeper } from '../kernel/clock.ts';
import type { Handling, Happening } from '../trace.ts';
import type { Call } from './call.ts';
import { DepartedSender } from './departed-sender.ts';
import type { Sender } from './sender.ts';
import type { Endpoint, Service } from './service.ts';

export interface Answer {
  readonly status: number;
  /** Infinity when there is no Retry-After. */
  readonly retryAfterMs: number;
  /** The body comes in so many pieces, this far apart; with 0 it comes with the head. */
  readonly pieces: number;
  readonly pieceEveryMs: number;
}

export function plainAnswer(status: number): Answer {
  return { status, retryAfterMs: Infinity, pieces: 0, pieceEveryMs: 0 };
}

const NO_TICKET = -1;
const HANDLE: Happening = { type: 'handle' };
const SHED = plainAnswer(503);
const TOO_LATE = plainAnswer(504);

/** One request inside one service: it travels there, waits for a thread, and is handled. */
export class Visit implements Sleeper {
  readonly service: Service;
  readonly endpoint: Endpoint;
  sender: Sender;
  /** Set by the endpoint when it begins, for when its work is done. */
  answer: Answer | null = null;
  handling: Handling = 'relayed';
  private ticket = NO_TICKET;
  private work = NO_ALARM;
  private working = false;

  constructor(service: Service, endpoint: Endpoint, sender: Sender) {
    this.service = service;
    this.endpoint = endpoint;
    this.sender = sender;
  }

  arriveAfter(travelMs: number): void {
    if (travelMs === 0) this.seekThread();
    else this.service.clock.after(travelMs, this);
  }

  wake(): void {
    if (this.working) {
      this.working = false;
      this.endpoint.worked(this);
    } else {
      this.seekThread();
    }
  }

  granted(): void {
    const { service, sender } = this;
    const expired = sender.deadlineMs <= service.clock.nowMs;
    if (expired || (service.cancellation !== 'none' && sender.hasLeft())) {
      this.finish('skipped', TOO_LATE, null);
      return;
    }
    service.handled++;
    this.record(HANDLE);
    this.endpoint.handle(this);
  }

  workFor(durationMs: number): void {
    this.working = true;
    this.work = this.service.clock.after(durationMs, this);
  }

  /** The sender has closed its connection. Most servers never notice. */
  senderLeft(): void {
    if (this.sender.hasLeft()) {
      this.sender = new DepartedSender(this.sender);
      this.service.queue.pack(this.ticket, this.sender);
    }
    if (this.service.cancellation !== 'running' || !this.working) return;
    this.service.clock.cancel(this.work);
    this.handling = 'cancelled';
    this.wake();
  }

  /** Frees the thread. Without an answer the connection is closed, unless one was already sent. */
  finish(handling: Handling, answer: Answer | null, call: Call | null): void {
    this.recordFinish(handling);
    this.service.threads.release();
    this.sender.answered(answer, call);
  }

  /** There is no thread, and no room in the line for one. */
  shed(): void {
    this.service.shed++;
    this.recordFinish('shed');
    this.sender.answered(SHED, null);
  }

  record(happening: Happening): void {
    this.sender.trace?.add(this.service.index, this.sender.key, happening);
  }

  private seekThread(): void {
    const { threads, queue } = this.service;
    if (threads.take()) {
      this.granted();
    } else if (threads.join(queue)) {
      this.ticket = queue.add(this);
      // The sender may have given up while the request was on its way.
      if (this.sender.hasLeft()) queue.pack(this.ticket, this.sender);
      this.record({ type: 'queue' });
    } else {
      this.shed();
    }
  }

  private recordFinish(handling: Handling): void {
    if (!this.sender.trace) return;
    this.record({ type: 'finish', handling, abandoned: this.sender.isAbandoned() });
  }
}
