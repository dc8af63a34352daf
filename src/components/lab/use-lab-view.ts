import { useEffect, useState } from 'preact/hooks';
import { type LabView, labView } from '../../explain/lab-view.ts';
import type { Values } from '../../scenario/settings/values.ts';
import { viewJob } from './lab-jobs.ts';
import type { LabProps } from './props.ts';
import type { Job } from './slices.ts';
import { useWork, type Worked } from './use-work.ts';

const prepared = new WeakMap<Values, LabView>();

/**
 * What a lab shows for these settings. An engine that the browser has not yet optimised is several
 * times slower, so once the lab is on screen its presets are worked out before they are asked for.
 */
export function useLabView(
  lab: LabProps,
  values: Values,
  refused: (message: string) => void,
): Worked<LabView> {
  const { services, figures, charts } = lab;
  async function* viewOf(chosen: Values): Job<LabView> {
    const view = prepared.get(chosen) ?? (yield* viewJob({ services, figures, charts }, chosen));
    prepared.set(chosen, view);
    return view;
  }
  async function* preparePresets(): Job<void> {
    for (const preset of lab.presets) yield* viewOf(preset.values);
  }

  const [onScreen, setOnScreen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setOnScreen(entries.some(({ isIntersecting }) => isIntersecting)),
    );
    observer.observe(document.getElementById(lab.id) as Element);
    return () => observer.disconnect();
  }, []);

  const worked = useWork(
    () => (import.meta.env.SSR ? labView(lab, values) : viewOf(values)),
    [values],
    refused,
  );
  const preparing =
    onScreen && worked.current && lab.presets.some((preset) => !prepared.has(preset.values));
  useWork(() => (preparing ? preparePresets() : null), [preparing]);
  return worked;
}
