import { expectedRequests } from '../scenario/limits.ts';
import type { Lab } from '../scenario/scenario.ts';
import { nearestStop } from '../scenario/settings/kinds.ts';
import { defaultText, settingNamed, toSystem } from '../scenario/settings/values.ts';

/** A larger run cannot keep up with a moving hand. It can still be asked for, by typing. */
const MOST_REQUESTS_BY_SLIDER = 20_000;

/** The last stop of a slider: as far as the lab's first run stays small, or as a preset goes. */
export function lastStop({ start, presets, services }: Lab, name: string): number {
  const { kind } = settingNamed(name);
  const sizes = kind.options.map((text) =>
    expectedRequests(toSystem({ ...start, [name]: text }, services)),
  );
  // A setting that adds no requests keeps all of its stops, however large the lab's run is.
  const most = Math.max(MOST_REQUESTS_BY_SLIDER, sizes[0] ?? 0);
  const used = [start, ...presets.map(({ values }) => values)].map(
    (values) => values[name] ?? defaultText(name),
  );
  return Math.max(
    sizes.findLastIndex((requests) => requests <= most),
    ...used.map((text) => nearestStop(kind, text)),
  );
}
