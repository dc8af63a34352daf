import { arrivalsOf, bystanderArrivalsOf } from '../engine/arrivals.ts';
import { callersOf } from '../engine/chain.ts';
import type { System } from '../engine/settings.ts';
import { formatCount } from './format.ts';

export const MOST_REQUESTS = 5_000_000;
export const MOST_TRIES = 50_000_000;

export interface JointProblem {
  /** Matches the names of the settings that cause it. */
  readonly blames: RegExp;
  readonly message: string;
}

export function expectedRequests({ settings }: System): number {
  return arrivalsOf(settings).expected + bystanderArrivalsOf(settings).expected;
}

/** How many tries there would be if every one failed, counting each piece of a dripping body. */
export function possibleTries(system: System): number {
  const { remote, dripChunks } = system.settings;
  const perCall = callersOf(system).reduce((product, { attempts }) => product * attempts, 1);
  return arrivalsOf(system.settings).expected * perCall * (remote === 'drip' ? dripChunks : 1);
}

/** Settings that are each acceptable, but that cannot be simulated together. */
export function jointProblem(system: System): JointProblem | null {
  const { remote, dripChunks, faultStart, faultEnd } = system.settings;
  const requests = expectedRequests(system);
  if (requests > MOST_REQUESTS) {
    return {
      blames: /^(rate|laterRate|bystanderRate|duration)$/,
      message: `rate × duration gives ${formatCount(Math.round(requests))} requests. The limit is ${formatCount(MOST_REQUESTS)}.`,
    };
  }
  const tries = possibleTries(system);
  if (tries > MOST_TRIES) {
    const factors = `requests × attempts${remote === 'drip' && dripChunks > 1 ? ' × dripChunks' : ''}`;
    return {
      blames: /(attempts|dripChunks)$/,
      message: `${factors} could reach ${formatCount(Math.round(tries))}. The limit is ${formatCount(MOST_TRIES)}.`,
    };
  }
  if (faultEnd < faultStart) {
    return {
      blames: /^fault(Start|End)$/,
      message: 'faultEnd is before faultStart. It accepts a later time, or none.',
    };
  }
  return null;
}
