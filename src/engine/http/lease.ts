import { responseHasBody } from '../../spring/http.ts';
import type { Place, Slots, Waiter } from '../kernel/slots.ts';
import type { Call, OpenResponse } from './call.ts';
import type { Connection, Route } from './pool.ts';
import { StageWatch } from './stage-watch.ts';
import type { Transport } from './transport.ts';

/** One try's claim on the pool, from joining the line to giving the connection back. */
export class Lease implements Waiter, OpenResponse {
  connection: Connection | null = null;
  readonly route: Route;
  private readonly transport: Transport;
  private readonly holder: Waiter;
  private held = 0;
  private place: Place | null = null;

  constructor(transport: Transport, route: Route, holder: Waiter) {
    this.transport = transport;
    this.route = route;
    this.holder = holder;
  }

  /** After `waiting`, the holder is told when its turn has come. */
  seek(): 'held' | 'waiting' | 'full' {
    const { limits } = this.route;
    for (; this.held < limits.length; this.held++) {
      const slots = limits[this.held] as Slots;
      if (slots.take()) continue;
      this.place = slots.join(this);
      return this.place ? 'waiting' : 'full';
    }
    return 'held';
  }

  granted(): void {
    this.place = null;
    this.held++;
    if (this.seek() === 'held') this.holder.granted();
  }

  close(): void {
    const { pool, clock } = this.transport;
    if (this.connection) pool.keepIdle(this.route, this.connection, clock.nowMs);
    this.discard();
  }

  leak({ status, sentAtMs }: Call): boolean {
    const { profile, method, pool, clock, stages } = this.transport;
    if (profile.leakEnds === 'atOnce' || !responseHasBody(method, status)) {
      this.close();
      return false;
    }
    pool.leaked++;
    if (profile.leakEnds === 'onTimeout') {
      const reclaim = (): void => {
        pool.leaked--;
        this.discard();
      };
      const leaked = { sentAtMs, connectStartedMs: 0, stageDone: reclaim, timedOut: reclaim };
      new StageWatch(clock, leaked).begin(stages.body, Infinity);
    }
    return true;
  }

  /** Leaves the line, or frees the slot without keeping the connection. */
  discard(): void {
    const { limits } = this.route;
    if (this.place) (limits[this.held] as Slots).leave(this.place);
    while (this.held > 0) (limits[--this.held] as Slots).release();
  }
}
