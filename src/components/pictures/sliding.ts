let sliding = false;
/** The lab whose slider a pointer is holding. */
let held: HTMLElement | null | undefined;

// A finger does not keep a slider `:active`, so its pointer is followed instead.
if (!import.meta.env.SSR) {
  // A context menu swallows the release of its button.
  for (const name of ['keydown', 'pointerdown', 'pointerup', 'pointercancel', 'contextmenu']) {
    addEventListener(name, ({ target }) => {
      if (name.endsWith('down')) sliding = (target as Element).matches('.field [type=range]');
      if (held) held.style.minHeight = '';
      held =
        sliding && name === 'pointerdown'
          ? (target as Element).closest<HTMLElement>('.lab-columns')
          : null;
    });
  }
}

/** Whether the last thing that the reader used, by pointer or key, is the slider of a setting. */
export function isSliding(): boolean {
  return sliding;
}

/** Whether a pointer is still holding that slider. */
export function isDragging(): boolean {
  return !!held;
}

/** Laying out now, apart from the frame's painting, makes two short tasks of one long one. */
export function layOutIfSliding(): void {
  // Pictures come and go in a drag, and the page below should not jump about with them.
  if (held) held.style.minHeight = getComputedStyle(held).height;
  if (sliding) document.body.getBoundingClientRect();
}
