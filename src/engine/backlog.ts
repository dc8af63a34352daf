import type { Chain } from './chain.ts';

/** Each held request costs up to a kilobyte, and settings alone do not say how many there will be. */
export const MOST_HELD = 2_000_000;

export class BacklogError extends Error {}

export function checkBacklog({ links, servers }: Chain): void {
  const services = [...links.map(({ service }) => service), ...servers];
  // Requests in the lobby, or packed in a queue, take a few bytes and do not count.
  const held = services.reduce(
    (sum, { threads, queue }) => sum + threads.inUse + queue.unpacked.size,
    0,
  );
  if (held > MOST_HELD) {
    throw new BacklogError(
      `Over ${MOST_HELD} requests are held at once, which is the limit. Lower rate, duration or attempts.`,
    );
  }
}
