import type { WireFailure } from '../../spring/client-profile.ts';
import type { Failure } from '../../spring/exceptions.ts';
import { isErrorStatus } from '../../spring/http.ts';
import { childKey, type Key } from '../kernel/draws.ts';
import type { Waiter } from '../kernel/slots.ts';
import type { ServerSettings } from '../settings.ts';
import type { Happening, Trace } from '../trace.ts';
import { type Call, type IdempotencyRecord, type Interruptible, NO_STATUS } from './call.ts';
import { DrippingBody } from './dripping-body.ts';
import { Lease } from './lease.ts';
import type { Route } from './pool.ts';
import type { Sender } from './sender.ts';
import { StageWatch, type Watched } from './stage-watch.ts';
import type { GuardedStage, Timer } from './timers.ts';
import type { Destination, Transport } from './transport.ts';
import { type Answer, Visit } from './visit.ts';

/** One try on the wire: it walks through the stages until it has a response or fails. */
export class Exchange implements Sender, Waiter, Watched, Interruptible {
  readonly request: number;
  readonly key: Key;
  readonly tryNumber: number;
  readonly idempotency: IdempotencyRecord | null;
  readonly redirected: boolean;
  connectStartedMs = 0;
  private readonly transport: Transport;
  private readonly call: Call;
  private readonly destination: Destination;
  private readonly lease: Lease;
  private readonly watch: StageWatch;
  private stage: GuardedStage;
  private remote: ServerSettings['remote'] | null = null;
  private visit: Visit | null = null;
  private answer: Answer | null = null;
  /** Set when the present stage is already bound to end badly. */
  private doom: WireFailure | null = null;
  private body: DrippingBody | null = null;
  private waitingSinceMs = -1;
  private state: 'open' | 'answered' | 'failed' = 'open';

  constructor(transport: Transport, call: Call, route: Route, destination: Destination) {
    this.destination = destination;
    this.request = call.visit.sender.request;
    this.key = childKey(call.visit.sender.key, call.tries);
    this.tryNumber = call.tries;
    this.idempotency = call.idempotency;
    this.redirected = call.redirected;
    this.transport = transport;
    this.call = call;
    this.lease = new Lease(transport, route, this);
    this.watch = new StageWatch(transport.clock, this);
    this.stage = transport.stages.pool;
  }

  start(): void {
    const { transport, call } = this;
    call.blockedIn = this;
    if (call.trace) {
      const { cause, visit } = call;
      this.record({ type: 'try', cause, number: this.tryNumber, call: visit.sender.key });
    }
    if (!transport.supportsMethod) {
      this.stage = transport.stages.write;
      this.fail('unsupportedMethod', 0);
      return;
    }
    switch (this.lease.seek()) {
      case 'held':
        this.findConnection();
        break;
      case 'waiting':
        transport.pool.waits++;
        this.waitingSinceMs = transport.clock.nowMs;
        this.lease.route.connects?.unconnected.add(this);
        this.begin(transport.stages.pool, Infinity);
        break;
      case 'full':
        this.fail('poolFull', this.lease.route.limits[0]?.lineLimit ?? 0);
    }
  }

  granted(): void {
    this.watch.stop();
    this.countWait();
    this.lease.route.connects?.unconnected.delete(this);
    this.findConnection();
  }

  stageDone(): void {
    if (this.doom) {
      this.fail(this.doom, 0);
      return;
    }
    const { stages, network, pool, clock } = this.transport;
    switch (this.stage) {
      case stages.dns:
        this.connect();
        break;
      case stages.connect:
        this.lease.route.connects?.unconnected.delete(this);
        this.lease.connection = pool.open(clock.nowMs);
        if (this.remote === 'tlsStall') this.begin(stages.tls, this.stallMs() + network.rtt);
        else this.begin(stages.tls, network.tls ? network.rtt : 0);
        break;
      case stages.tls:
        this.begin(stages.write, network.writeTime);
        break;
      case stages.write:
        this.awaitHead();
        break;
      default:
        this.readBody(this.answer as Answer);
    }
  }

  answered(answer: Answer | null): void {
    if (this.state !== 'open' || this.answer) return;
    this.answer = answer;
    if (!answer) this.doom = 'closed';
    else if (answer.pieces > 0) this.body = this.bodyOf(answer);
    this.watch.endAfter(this.transport.network.rtt / 2);
  }

  timedOut(timer: Timer): void {
    const { body, stage } = this;
    if (stage !== body?.stage) this.fail(timer.name, timer.lastsMs);
    else if (stage.name === 'body') this.bodyTimedOut(timer, body, this.answer as Answer);
    else this.interrupt(body.timedOut(timer));
  }

  interrupt(failure: Failure): void {
    this.watch.stop();
    this.countWait();
    this.state = 'failed';
    this.lease.route.connects?.unconnected.delete(this);
    this.settle(NO_STATUS, Infinity, failure);
    this.lease.discard();
    this.visit?.senderLeft();
    this.transport.outer.leave(this.call);
  }

  get trace(): Trace | null {
    return this.call.trace;
  }

  get sentAtMs(): number {
    return this.call.sentAtMs;
  }

  get deadlineMs(): number {
    return this.transport.passesDeadline ? this.call.deadlineMs : Infinity;
  }

  hasLeft(): boolean {
    return this.state === 'failed';
  }

  isAbandoned(): boolean {
    return this.hasLeft() || this.call.orphaned || this.call.visit.sender.isAbandoned();
  }

  private findConnection(): void {
    const { pool, clock, stages, network } = this.transport;
    this.remote = this.destination.fault?.met(clock.nowMs, this.key, this.tryNumber) ?? null;
    // A server that has stopped has closed its connections too.
    if (this.remote === 'refused') this.lease.route.idle.length = 0;
    const connection = pool.takeIdle(this.lease.route, clock.nowMs);
    this.lease.connection = connection;
    if (connection) {
      if (this.call.trace) this.record({ type: 'reuse', stale: connection.stale });
      this.begin(stages.write, network.writeTime);
    } else {
      if (this.remote === 'dnsFail') this.doom = 'unknownHost';
      this.begin(stages.dns, network.dnsTime);
    }
  }

  private connect(): void {
    const { stages, network, clock } = this.transport;
    this.connectStartedMs = clock.nowMs;
    if (this.remote === 'refused') this.doom = 'refused';
    const stallMs = this.remote === 'silent' ? this.stallMs() : 0;
    if (stallMs > 0) this.lease.route.connects?.stall(this, stallMs, stages.connect, clock);
    this.begin(stages.connect, network.rtt + stallMs);
  }

  private awaitHead(): void {
    const { stages, network } = this.transport;
    if (this.lease.connection?.stale) {
      this.doom = network.idleClose === 'fin' ? 'closed' : 'connectionReset';
      this.begin(stages.read, network.idleClose === 'drop' ? Infinity : network.rtt);
      return;
    }
    this.begin(stages.read, Infinity);
    this.visit = new Visit(this.destination.service, this.destination.endpoint, this);
    this.visit.arriveAfter(network.rtt / 2 + (this.remote === 'silent' ? this.stallMs() : 0));
  }

  /** While the client reads a body by itself, its caller is still waiting for a head. */
  private bodyOf(answer: Answer): DrippingBody | null {
    const { stages } = this.transport;
    const reader = this.transport.bodyReader(this.call, answer.status);
    if (reader === 'nobody') return null;
    return new DrippingBody(answer, reader === 'spring' ? stages.body : stages.read);
  }

  private readBody(answer: Answer): void {
    const { body, transport } = this;
    if (body?.awaitPiece(transport.clock.nowMs)) this.begin(body.stage, answer.pieceEveryMs);
    else if (body?.timeout) this.interrupt(body.timeout);
    else this.respond(answer, body !== null);
  }

  private bodyTimedOut(timer: Timer, body: DrippingBody, answer: Answer): void {
    const { profile, stages, clock } = this.transport;
    const isFirst = !body.timeout;
    const failure = body.timedOut(timer);
    if (isErrorStatus(answer.status) && !profile.uncheckedBodyTimeout) {
      // Spring wants an error's body only for its message, and shrugs off an IOException.
      this.record({ type: 'bodyTimeout', failure });
      this.lease.connection = null;
      this.visit?.senderLeft();
      this.respond(answer, false);
    } else if (isFirst && profile.drainsAfterTimeout) {
      this.record({ type: 'bodyTimeout', failure });
      this.begin(stages.body, body.dueMs - clock.nowMs);
    } else {
      this.interrupt(failure);
    }
  }

  private respond({ status, retryAfterMs }: Answer, withBody: boolean): void {
    this.state = 'answered';
    this.call.bodyRead = withBody;
    this.settle(status, retryAfterMs, null);
    this.call.response = this.lease;
    this.transport.outer.leave(this.call);
  }

  private begin(stage: GuardedStage, durationMs: number): void {
    this.stage = stage;
    if (durationMs === 0) {
      this.stageDone();
      return;
    }
    if (this.call.trace) {
      this.record({ type: 'stage', stage: stage.name, timers: this.watch.armed(stage) });
    }
    this.watch.begin(stage, durationMs);
  }

  private fail(reason: WireFailure, limit: number): void {
    this.interrupt({ reason, stage: this.stage.name, limit });
  }

  private settle(status: number, retryAfterMs: number, failure: Failure | null): void {
    const { call } = this;
    call.status = status;
    call.retryAfterMs = retryAfterMs;
    call.failure = failure;
    if (call.trace) this.record({ type: 'tryEnd', status, failure });
  }

  private countWait(): void {
    if (this.waitingSinceMs < 0) return;
    this.transport.pool.waitedMs += this.transport.clock.nowMs - this.waitingSinceMs;
    this.waitingSinceMs = -1;
  }

  private stallMs(): number {
    return Math.max(0, this.destination.fault?.stallMs(this.transport.clock.nowMs) ?? 0);
  }

  private record(happening: Happening): void {
    this.call.trace?.add(this.call.visit.service.index, this.key, happening);
  }
}
