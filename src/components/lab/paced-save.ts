import { isHeld, isSliding } from '../pictures/sliding.ts';

/** Safari refuses more than 100 changes to the history in 30 s, which a held key soon reaches. */
const SAVE_EVERY_MS = 400;
const BURST = 20;

/** The limit is for the whole page, so its labs share this. */
let usedUntil = -Infinity;

interface PacedSave {
  /** Saves at once or, under a held slider or in a flood of changes, saves only the latest, later. */
  ask(save: () => void): void;
  /** Asks again for whatever is waiting. */
  retry(): void;
  /** Saves now whatever is waiting. */
  flush(): void;
  cancel(): void;
}

export function pacedSave(): PacedSave {
  let waiting: (() => void) | undefined;
  let timer: number | undefined;
  const cancel = (): void => {
    clearTimeout(timer);
    waiting = undefined;
  };
  const flush = (): void => {
    if (!waiting) return;
    usedUntil = Math.max(usedUntil, performance.now() - BURST * SAVE_EVERY_MS) + SAVE_EVERY_MS;
    waiting();
    cancel();
  };
  const ask = (save: () => void): void => {
    cancel();
    waiting = save;
    if (usedUntil > performance.now() || isHeld()) {
      timer = window.setTimeout(ask, SAVE_EVERY_MS, save);
    } else if (isSliding()) {
      // A save can take as long as drawing the controls, so it gets a task of its own.
      timer = window.setTimeout(flush);
    } else {
      flush();
    }
  };
  return { ask, retry: () => waiting && ask(waiting), flush, cancel };
}
