import type { Arrivals } from './arrivals.ts';
import type { Call } from './http/call.ts';
import type { Sender } from './http/sender.ts';
import type { Endpoint, Service } from './http/service.ts';
import { type Answer, Visit } from './http/visit.ts';
import type { Sleeper } from './kernel/clock.ts';
import { childKey, type Key } from './kernel/draws.ts';
import type { Lobby } from './lobby.ts';
import { type Ending, RequestLog, WAITING } from './request-log.ts';
import { Trace } from './trace.ts';

interface TrafficPlan {
  readonly service: Service;
  readonly lobby: Lobby;
  readonly endpoint: Endpoint;
  readonly arrivals: Arrivals;
  readonly key: Key;
  readonly traced: ReadonlySet<number> | null;
}

/** Sends requests to one endpoint of the first service, and logs what becomes of them. */
export class Traffic implements Sleeper {
  readonly log: RequestLog;
  readonly traces = new Map<number, Trace>();
  readonly plan: TrafficPlan;
  private nextInLine = 0;

  constructor(plan: TrafficPlan) {
    this.plan = plan;
    this.log = new RequestLog(plan.arrivals.expected);
    plan.lobby.streams.push(this);
    this.scheduleNext();
  }

  wake(): void {
    const { service, lobby, key, traced } = this.plan;
    const number = this.log.arrive(service.clock.nowMs);
    const trace = traced?.has(number) ? new Trace(service.clock) : null;
    if (trace) this.traces.set(number, trace);
    this.scheduleNext();
    if (service.threads.hasRoom()) {
      this.nextInLine = number + 1;
      this.visitOf(number).arriveAfter(0);
    } else if (service.threads.join(lobby)) {
      trace?.add(service.index, childKey(key, number), { type: 'queue' });
    } else {
      this.visitOf(number).shed();
    }
  }

  /** When the first of its requests in line arrived; Infinity if there is none. */
  waitingSinceMs(): number {
    const { log } = this;
    // Those that found the line full have already ended.
    for (; this.nextInLine < log.requests; this.nextInLine++) {
      if (log.endingOf(this.nextInLine) === WAITING)
        return log.arrivedMs[this.nextInLine] as number;
    }
    return Infinity;
  }

  /** Gives a thread to the request that `waitingSinceMs` found. */
  admitNext(): void {
    this.visitOf(this.nextInLine++).granted();
  }

  private visitOf(number: number): Visit {
    const { service, endpoint, key, traced } = this.plan;
    const trace = traced && (this.traces.get(number) ?? null);
    const request = new OutsideRequest(this, number, childKey(key, number), trace);
    return new Visit(service, endpoint, request);
  }

  private scheduleNext(): void {
    const { service, arrivals, key } = this.plan;
    const next = this.log.requests;
    service.clock.at(arrivals.next(service.clock.nowMs, next, childKey(key, next)), this);
  }
}

const SHED: Ending = { kind: 'shed' };
const ANSWERED_OK: Ending = { kind: 'answered', status: 200 };

/** A user, who sends once and waits for as long as it takes. */
class OutsideRequest implements Sender {
  readonly request: number;
  readonly trace: Trace | null;
  readonly key: Key;
  private readonly traffic: Traffic;

  constructor(traffic: Traffic, request: number, key: Key, trace: Trace | null) {
    this.traffic = traffic;
    this.request = request;
    this.key = key;
    this.trace = trace;
  }

  // As getters, these constants take no room in each request.
  get tryNumber(): number {
    return 1;
  }

  get idempotency(): null {
    return null;
  }

  get redirected(): boolean {
    return false;
  }

  get deadlineMs(): number {
    return Infinity;
  }

  hasLeft(): boolean {
    return false;
  }

  isAbandoned(): boolean {
    return false;
  }

  answered(_answer: Answer | null, call: Call | null): void {
    const { log, plan } = this.traffic;
    log.end(this.request, plan.service.clock.nowMs, endingOf(call));
  }
}

function endingOf(call: Call | null): Ending {
  if (!call) return SHED;
  if (call.substitute) return { kind: 'substituted', substitute: call.substitute };
  if (call.failure) return { kind: 'threw', failure: call.failure };
  return call.status === 200 ? ANSWERED_OK : { kind: 'answered', status: call.status };
}
