import type { Clock } from '../kernel/clock.ts';
import { Slots } from '../kernel/slots.ts';
import type { ServerSettings } from '../settings.ts';
import type { Visit } from './visit.ts';
import { VisitQueue } from './visit-queue.ts';

/** What a service does with a request once it has a thread. It must end in `visit.finish`. */
export interface Endpoint {
  handle(visit: Visit): void;
  /** The time given to `visit.workFor` has passed. */
  worked(visit: Visit): void;
}

interface ServiceLimits {
  readonly threads: number;
  readonly queueLimit: number;
  readonly cancellation: ServerSettings['cancellation'];
}

/** A server's threads and queue, which all of its endpoints share. */
export class Service {
  readonly clock: Clock;
  /** Its place in the chain, from 0. */
  readonly index: number;
  readonly threads: Slots;
  readonly queue: VisitQueue = new VisitQueue(this);
  readonly cancellation: ServerSettings['cancellation'];
  handled = 0;
  shed = 0;

  constructor(clock: Clock, index: number, { threads, queueLimit, cancellation }: ServiceLimits) {
    this.clock = clock;
    this.index = index;
    this.threads = new Slots(threads, queueLimit);
    this.cancellation = cancellation;
  }
}
