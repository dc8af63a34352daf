import { isErrorStatus, REDIRECT_STATUSES } from '../../spring/http.ts';
import type { Key } from '../kernel/draws.ts';
import type { ServerSettings } from '../settings.ts';
import type { Fault } from './faults.ts';
import { LATENCY_FACTORS } from './latency.ts';
import { RateLimit } from './rate-limit.ts';
import type { Endpoint } from './service.ts';
import { type Answer, plainAnswer, type Visit } from './visit.ts';
import type { WorkTally } from './work-tally.ts';

const OK = plainAnswer(200);
const CONFLICT = plainAnswer(409);

/** The end of the chain: it does the work itself, and is where faults happen. */
export class WorkingEndpoint implements Endpoint {
  private readonly tally: WorkTally;
  private readonly fault: Fault | null;
  private readonly faultAnswer: Answer;
  private readonly rateLimit: RateLimit | null;
  private readonly tooMany: Answer;
  private readonly latencyMs: number;
  private readonly faultLatencyMs: number;
  private readonly latencyFactor: (key: Key) => number;
  private readonly dedupe: ServerSettings['dedupe'];

  constructor(settings: ServerSettings, fault: Fault | null, tally: WorkTally) {
    this.tally = tally;
    this.fault = fault;
    this.faultAnswer = {
      status: settings.status,
      retryAfterMs: settings.retryAfter,
      pieces: settings.remote === 'drip' ? settings.dripChunks : 0,
      pieceEveryMs: settings.dripEvery,
    };
    this.rateLimit = settings.rateLimit < Infinity ? new RateLimit(settings.rateLimit) : null;
    this.tooMany = { ...plainAnswer(429), retryAfterMs: settings.retryAfter };
    this.latencyMs = settings.latency;
    this.faultLatencyMs = settings.faultLatency ?? settings.latency;
    this.latencyFactor = LATENCY_FACTORS[settings.latencyShape];
    this.dedupe = settings.dedupe;
  }

  handle(visit: Visit): void {
    const { sender } = visit;
    const { nowMs } = visit.service.clock;
    if (this.rateLimit?.admits(nowMs) === false) {
      visit.finish('limited', this.tooMany, null);
      return;
    }
    const remote = sender.redirected ? null : this.fault?.met(nowMs, sender.key, sender.tryNumber);
    const record = this.dedupe === 'none' ? null : sender.idempotency;
    if (record?.done) {
      visit.finish('replayed', remote === 'reset' ? null : OK, null);
      return;
    }
    if (record?.running && this.dedupe === 'claimed') {
      visit.finish('conflict', CONFLICT, null);
      return;
    }
    if (record) record.running = true;

    const answer = remote ? this.faultAnswer : OK;
    visit.answer = remote === 'reset' ? null : answer;
    visit.handling = remote === 'reset' ? 'applied' : handlingOf(answer.status);
    if (remote === 'drip') {
      visit.workFor(answer.pieces * answer.pieceEveryMs);
      sender.answered(answer, null);
      return;
    }
    const stallMs = remote === 'hang' ? (this.fault?.stallMs(nowMs) ?? 0) : 0;
    const meanMs = remote ? this.faultLatencyMs : this.latencyMs;
    visit.workFor(stallMs + meanMs * this.latencyFactor(sender.key));
  }

  worked(visit: Visit): void {
    const { sender, handling } = visit;
    const record = sender.idempotency;
    if (record) record.running = false;
    if (handling === 'applied') {
      if (record) record.done = true;
      this.tally.add(sender);
    }
    visit.finish(handling, visit.answer, null);
  }
}

function handlingOf(status: number): 'applied' | 'declined' | 'redirected' {
  if (status < 300) return 'applied';
  if (isErrorStatus(status)) return 'declined';
  return REDIRECT_STATUSES.includes(status) ? 'redirected' : 'applied';
}
