import { useEffect, useState } from 'preact/hooks';
import { type LabView, labView } from '../../explain/lab-view.ts';
import type { Work } from '../../explain/work.ts';
import type { Values } from '../../scenario/settings/values.ts';
import { viewJob } from './lab-jobs.ts';
import type { LabProps } from './props.ts';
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
  function* viewOf(preset: Values): Work<LabView> {
    const view = prepared.get(preset) ?? (yield* labView(lab, preset));
    prepared.set(preset, view);
    return view;
  }
  function* preparePresets(): Work<void> {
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
    () => (prepared.has(values) ? viewOf(values) : viewJob({ services, figures, charts }, values)),
    [values],
    refused,
  );
  if (worked.result && worked.current) prepared.set(values, worked.result);
  const preparing =
    onScreen && worked.current && lab.presets.some((preset) => !prepared.has(preset.values));
  useWork(() => (preparing ? preparePresets() : null), [preparing]);
  return worked;
}
