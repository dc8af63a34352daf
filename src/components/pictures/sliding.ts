let sliding = false;
/** The columns of the lab whose slider a pointer or a key is holding. */
let held: HTMLElement | null = null;

// A finger does not keep a slider `:active`, so its pointer is followed instead.
if (!import.meta.env.SSR) {
  // A context menu swallows the release of its button.
  for (const name of [
    'keydown',
    'keyup',
    'pointerdown',
    'pointerup',
    'pointercancel',
    'contextmenu',
  ]) {
    addEventListener(name, (event) => {
      const target = event.target as Element;
      const pressed = name.endsWith('down');
      if (pressed) sliding = target.matches('.slider *');
      const holds = pressed && sliding ? target.closest<HTMLElement>('.lab-columns') : null;
      if (held && held !== holds) setTimeout(letShrink, 0, held);
      held = holds;
    });
  }
}

/** Whether the last thing that the reader used, by pointer or key, is the slider of a setting. */
export function isSliding(): boolean {
  return sliding;
}

/** Whether that pointer or key is still down. */
export function isHeld(): boolean {
  return !!held;
}

/** A held lab may grow but not shrink, or the page below would jump about as pictures come and go. */
export function keepHeightIfHeld(): void {
  if (held) held.style.minHeight = getComputedStyle(held).height;
}

/** In a task of its own, since the release of a pointer already brings several events and a frame. */
function letShrink(columns: HTMLElement): void {
  if (columns === held) return;
  columns.style.minHeight = '';
  layOutIfSliding();
}

/** Laying out now, apart from the frame's painting, makes two short tasks of one long one. */
export function layOutIfSliding(): void {
  if (sliding) document.body.getBoundingClientRect();
}
