import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSliding, keepHeightIfHeld, layOutIfSliding } from './sliding.ts';

interface Props {
  readonly children: ComponentChildren;
}

/** The pieces that are out of date, in the order that they fell behind, with what each should show. */
const waiting = new Map<(children: ComponentChildren) => void, ComponentChildren>();

function releaseNext(): void {
  for (const [release, children] of waiting) {
    waiting.delete(release);
    if (waiting.size > 0) setTimeout(releaseNext);
    keepHeightIfHeld();
    release(children);
    return;
  }
}

/** One piece of a picture. After a slider moves, each is drawn in a task of its own, so none is long. */
export function Trailing({ children }: Props): ComponentChildren {
  const shown = useRef<ComponentChildren>();
  const [released, release] = useState<ComponentChildren>();
  if (!isSliding() || released === children) shown.current = children;
  useLayoutEffect(() => {
    if (shown.current === children) return;
    if (waiting.size === 0) setTimeout(releaseNext);
    waiting.set(release, children);
  });
  useLayoutEffect(() => {
    if (released) layOutIfSliding();
  }, [released]);
  return shown.current;
}
