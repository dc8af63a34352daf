import type { Failure } from '../spring/exceptions.ts';
import { copyInto } from './kernel/copy-into.ts';
import type { Substitute } from './policies/fallback.ts';

/** How a request from outside ended. */
export type Ending =
  | { readonly kind: 'answered'; readonly status: number }
  | { readonly kind: 'threw'; readonly failure: Failure }
  | { readonly kind: 'substituted'; readonly substitute: Substitute }
  | { readonly kind: 'shed' }
  | { readonly kind: 'waiting' };

export const WAITING: Ending = { kind: 'waiting' };

/** When each request came and how it ended: a few bytes apiece, where a trace would be thousands. */
export class RequestLog {
  // Until `close`, these two have room to spare at their ends.
  arrivedMs: Float64Array;
  /** Infinity until the request ends. */
  elapsedMs: Float64Array;
  requests = 0;
  succeeded = 0;
  failed = 0;
  /** Places in `known`. A run has few different endings, and may have millions of each. */
  private codes: Uint16Array;
  private readonly known: Ending[] = [WAITING];

  /** Growing a large log would leave as much again behind as garbage, so it starts large enough. */
  constructor(expected: number) {
    const room = Math.ceil(expected + 4 * Math.sqrt(expected)) + 1;
    this.arrivedMs = new Float64Array(room);
    this.elapsedMs = new Float64Array(room);
    this.codes = new Uint16Array(room);
  }

  /** Returns the request's number. */
  arrive(nowMs: number): number {
    const request = this.requests++;
    if (request === this.arrivedMs.length) {
      this.arrivedMs = copyInto<Float64Array>(new Float64Array(2 * request), this.arrivedMs);
      this.elapsedMs = copyInto<Float64Array>(new Float64Array(2 * request), this.elapsedMs);
      this.codes = copyInto<Uint16Array>(new Uint16Array(2 * request), this.codes);
    }
    this.arrivedMs[request] = nowMs;
    this.elapsedMs[request] = Infinity;
    return request;
  }

  end(request: number, nowMs: number, ending: Ending): void {
    this.elapsedMs[request] = nowMs - (this.arrivedMs[request] as number);
    this.codes[request] = this.codeOf(ending);
    if (ending.kind === 'answered') this.succeeded++;
    else this.failed++;
  }

  endingOf(request: number): Ending {
    return this.known[this.codes[request] ?? 0] as Ending;
  }

  endings(): Ending[] {
    return Array.from({ length: this.requests }, (_, request) => this.endingOf(request));
  }

  /** -1 if every request was answered. */
  firstUnanswered(): number {
    if (this.succeeded === this.requests) return -1;
    return this.codes.findIndex((code) => this.known[code]?.kind !== 'answered');
  }

  close(): void {
    this.arrivedMs = this.arrivedMs.subarray(0, this.requests);
    this.elapsedMs = this.elapsedMs.subarray(0, this.requests);
  }

  private codeOf(ending: Ending): number {
    const { known } = this;
    let code = known.indexOf(ending);
    if (code < 0) code = known.findIndex((other) => isAlike(other, ending));
    return code < 0 ? known.push(ending) - 1 : code;
  }
}

function isAlike<T>(a: T, b: T): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  for (const key in a) if (!isAlike(a[key], b[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}
