import type { Waiter } from '../kernel/slots.ts';
import { DepartedSender } from './departed-sender.ts';
import type { Message } from './sender.ts';
import type { Endpoint, Service } from './service.ts';
import { Visit } from './visit.ts';

const VISITS_PER_BLOCK = 1024;
const NUMBERS_PER_VISIT = 3;

/**
 * Stands in a service's line for every request from another service. A retry storm fills that line
 * with millions whose senders have left, so where it can, it packs each into three numbers.
 */
export class VisitQueue implements Waiter {
  /** By ticket. */
  readonly unpacked = new Map<number, Visit>();
  private readonly blocks: (Int32Array | undefined)[] = [];
  private readonly service: Service;
  private endpoint!: Endpoint;
  private issued = 0;
  private served = 0;

  constructor(service: Service) {
    this.service = service;
  }

  /** Returns the visit's ticket. */
  add(visit: Visit): number {
    this.endpoint = visit.endpoint;
    this.unpacked.set(this.issued, visit);
    return this.issued++;
  }

  /** Does nothing if the ticket's turn has come, or if three numbers cannot hold the message. */
  pack(ticket: number, message: Message): void {
    const { trace, idempotency, redirected, deadlineMs } = message;
    if (trace || idempotency || redirected || deadlineMs < Infinity) return;
    if (!this.unpacked.delete(ticket)) return;
    const [block, at] = this.placeOf(ticket);
    block[at] = message.request;
    block[at + 1] = message.key;
    block[at + 2] = message.tryNumber;
  }

  granted(): void {
    const ticket = this.served++;
    const visit = this.unpacked.get(ticket) ?? this.unpack(ticket);
    this.unpacked.delete(ticket);
    if (this.served % VISITS_PER_BLOCK === 0) this.blocks[blockOf(ticket)] = undefined;
    visit.granted();
  }

  private unpack(ticket: number): Visit {
    const [block, at] = this.placeOf(ticket);
    const sender = new DepartedSender({
      request: block[at] as number,
      key: block[at + 1] as number,
      tryNumber: block[at + 2] as number,
      trace: null,
      idempotency: null,
      redirected: false,
      deadlineMs: Infinity,
    });
    return new Visit(this.service, this.endpoint, sender);
  }

  private placeOf(ticket: number): [block: Int32Array, at: number] {
    const nth = blockOf(ticket);
    this.blocks[nth] ??= new Int32Array(VISITS_PER_BLOCK * NUMBERS_PER_VISIT);
    return [this.blocks[nth], (ticket % VISITS_PER_BLOCK) * NUMBERS_PER_VISIT];
  }
}

function blockOf(ticket: number): number {
  return Math.floor(ticket / VISITS_PER_BLOCK);
}
