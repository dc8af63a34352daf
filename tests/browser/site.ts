import { readSite } from '../../src/site/check-links.ts';

/** Everything that the build made a page of, with the labs on it. */
export const BUILT = [...readSite('dist', '/')].flatMap(([path, page]) =>
  page ? [{ path, ...page }] : [],
);

/** Without the embeds, which show the same labs again. */
export const PAGES = BUILT.filter(({ path }) => !path.startsWith('/embed/'));

/** Matches an island that has not taken over from its static markup, or is still at work. */
export const UNSETTLED = 'astro-island[ssr], .lab-body:not([data-live]), [aria-busy=true]';
