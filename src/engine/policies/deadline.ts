import type { Failure } from '../../spring/exceptions.ts';
import type { Call } from '../http/call.ts';
import { NO_ALARM } from '../kernel/clock.ts';
import { Policy } from './policy.ts';

const EXPIRED: Failure = { reason: 'deadline', stage: 'deadline' };

/** Ends the whole call, retries and all, at its own deadline or at one passed down to it. */
export class Deadline extends Policy {
  private readonly lastsMs: number;

  constructor(lastsMs: number) {
    super();
    this.lastsMs = lastsMs;
  }

  enter(call: Call): void {
    const { service, sender } = call.visit;
    const fromMs = service.clock.nowMs;
    const lastsMs = Math.max(0, Math.min(this.lastsMs, sender.deadlineMs - fromMs));
    call.deadlineMs = fromMs + lastsMs;
    call.deadlineAlarm = service.clock.at(call.deadlineMs, {
      wake(): void {
        call.deadlineAlarm = NO_ALARM;
        call.blockedIn?.interrupt(EXPIRED);
      },
    });
    if (call.trace && lastsMs < Infinity) {
      call.visit.record({ type: 'deadline', timer: { name: 'deadline', fromMs, lastsMs } });
    }
    this.inner.enter(call);
  }

  leave(call: Call): void {
    call.visit.service.clock.cancel(call.deadlineAlarm);
    this.outer.leave(call);
  }
}
