import { copyInto } from '../kernel/copy-into.ts';
import type { Sender } from './sender.ts';

/** The work that the last service has done, over all of its instances. */
export class WorkTally {
  /** Pieces of work completed. */
  applied = 0;
  /** Requests from outside whose work was done more than once. */
  duplicated = 0;
  /** Work completed after somebody upstream had stopped waiting for it. */
  wasted = 0;
  /** By request from outside. A count stops at 255, which is past the two that matter. */
  private timesApplied = new Uint8ClampedArray(0);

  add(sender: Sender): void {
    const { request } = sender;
    if (request >= this.timesApplied.length) {
      this.timesApplied = copyInto(new Uint8ClampedArray(2 * request + 1), this.timesApplied);
    }
    this.applied++;
    if (++(this.timesApplied[request] as number) === 2) this.duplicated++;
    if (sender.isAbandoned()) this.wasted++;
  }
}
