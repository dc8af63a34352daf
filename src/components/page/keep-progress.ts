import { progress } from '../../storage/progress.ts';

function show(): void {
  const { done, answers } = progress.read();
  for (const input of document.querySelectorAll<HTMLInputElement>('[data-done], .question input')) {
    const step = input.dataset.done;
    input.checked = step ? done.includes(step) : answers[input.name] === input.value;
  }
}

function save({ target: input }: Event): void {
  if (!(input instanceof HTMLInputElement)) return;
  const { done, answers } = progress.read();
  const step = input.dataset.done;
  if (step) {
    const others = done.filter((id) => id !== step);
    progress.write({ answers, done: input.checked ? [...others, step] : others });
  } else if (input.closest('.question')) {
    progress.write({ done, answers: { ...answers, [input.name]: input.value } });
  }
}

/** Keeps the page's "finished" boxes and quiz answers in step with what is stored. */
export function keepProgress(): void {
  addEventListener('change', save);
  // Back restores a page as it was left, which may be before the reader finished a lesson.
  addEventListener('pageshow', show);
  progress.watch(show);
  show();
}
