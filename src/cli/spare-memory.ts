import { setFlagsFromString } from 'node:v8';

/**
 * Left alone, V8 lets garbage grow to several times what a large run really holds. Call this once
 * every module has loaded, since the compile cache is keyed by these flags.
 */
export function spareMemory(): void {
  setFlagsFromString('--optimize-for-size');
  setFlagsFromString('--heap-growing-percent=10');
  setFlagsFromString('--semi-space-growth-factor=1');
}
