import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Run, Simulation } from '../engine/simulate.ts';

const EVENTS_PER_LOOK = 5000;
/** Garbage may reach the larger of these. The share keeps the time spent collecting linear. */
const MOST_GARBAGE = { bytes: 20_000_000, shareOfLive: 0.1 };

const heapBytes = (): number => getHeapStatistics().used_heap_size;

/**
 * Left alone, V8 lets garbage grow to several times what a large run really holds, and further on
 * a busy machine. Call this once every module has loaded: the compile cache is keyed by V8's flags.
 */
export function finishSparingMemory(simulation: Simulation): Run {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  let live = heapBytes();
  while (simulation.advance(EVENTS_PER_LOOK)) {
    if (heapBytes() - live > Math.max(MOST_GARBAGE.bytes, MOST_GARBAGE.shareOfLive * live)) {
      collect();
      live = heapBytes();
    }
  }
  return simulation.run;
}
