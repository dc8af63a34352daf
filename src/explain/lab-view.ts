import { nice } from 'd3-array';
import type { System } from '../engine/settings.ts';
import type { Run } from '../engine/simulate.ts';
import { FIGURES, type FigureName, showFigure } from '../scenario/figures.ts';
import type { Lab } from '../scenario/scenario.ts';
import { toSystem, type Values } from '../scenario/settings/values.ts';
import { type CallRow, callRows, requestsForRows } from './call-rows.ts';
import { type Chart, chartsOf } from './charts.ts';
import { narrate, type Step } from './narration.ts';
import { type CallerSaw, callerSaw, type ServerDid, serverDid } from './result.ts';
import { type Timeline, timelineOf } from './timeline.ts';
import { FALLBACK_FIGURES, usualFigures } from './usual-figures.ts';
import { runInSteps, type Work } from './work.ts';

export interface CallView {
  readonly kind: 'call';
  readonly request: number;
  readonly arrivedMs: number;
  readonly saw: CallerSaw;
  readonly did: ServerDid;
  readonly timeline: Timeline;
  readonly steps: readonly Step[];
}

export interface ShownFigure {
  readonly name: FigureName;
  readonly label: string;
  readonly text: string;
}

export interface CrowdView {
  readonly kind: 'crowd';
  readonly figures: readonly ShownFigure[];
  readonly horizonMs: number;
  readonly charts: readonly Chart[];
  /** For a fixed number of calls; under a rate there are too many. */
  readonly rows: readonly CallRow[] | null;
}

/** All that a lab shows for one choice of settings. */
export interface LabView {
  readonly values: Values;
  readonly run: Run;
  readonly picture: CallView | CrowdView;
  /** The result in one line. */
  readonly summary: string;
}

const LOAD_SAMPLES = 60;
const ROW_SAMPLES = 100;

export function* labView(
  { services, figures, charts: wanted }: Pick<Lab, 'services' | 'figures' | 'charts'>,
  values: Values,
): Work<LabView> {
  const system = toSystem(values, services);
  const { rate, calls, duration } = system.settings;
  if (rate === 0 && calls === 1) {
    const run = yield* runInSteps(system, { trace: [0] });
    const picture = callView(run, 0);
    const { saw, did } = picture;
    const got = did.received > 1 ? ` got ${did.received} requests, and` : '';
    const summary = `${saw.headline}, ${saw.after}. The server${got} did ${did.headline.toLowerCase()}.`;
    return { values, run, picture, summary };
  }

  const horizonMs = rate > 0 ? duration : horizonOf(yield* runInSteps(system));
  const count = rate > 0 ? LOAD_SAMPLES : ROW_SAMPLES;
  const everyMs = horizonMs / count;
  const trace = rate > 0 ? undefined : requestsForRows(calls);
  const run = yield* runInSteps(system, { trace, sampling: { count, everyMs } });

  const shown: ShownFigure[] = [];
  for (const name of new Set([...usualFigures(run), ...figures])) {
    yield 1;
    shown.push({ name, label: FIGURES[name][0], text: showFigure(name, run) });
  }
  const charts = (yield* chartsOf(run, everyMs)).filter(({ id }) => wanted?.includes(id) ?? true);
  const rows = trace ? callRows(run, horizonMs) : null;
  const picture: CrowdView = { kind: 'crowd', figures: shown, horizonMs, charts, rows };
  return { values, run, picture, summary: crowdSummary(shown, rate > 0) };
}

function crowdSummary(figures: readonly ShownFigure[], underLoad: boolean): string {
  const shown = Object.fromEntries(figures.map(({ name, text }) => [name, text]));
  const served = figures.filter(
    ({ name, text }) => FALLBACK_FIGURES.includes(name) && text !== '0',
  );
  return [
    `${shown.succeeded} of ${shown.requests} succeeded, in ${shown.attempts} attempts.`,
    underLoad ? `p99: ${shown.p99}.` : `Slowest: ${shown.max}.`,
    ...served.map(({ label, text }) => `${label}: ${text}.`),
  ].join(' ');
}

/** Runs keep no traces under load, so one request is traced by replaying the same seed. */
export function* replayRequest(system: System, request: number): Work<CallView> {
  return callView(yield* runInSteps(system, { trace: [request] }), request);
}

function callView(run: Run, request: number): CallView {
  return {
    kind: 'call',
    request,
    arrivedMs: run.log.arrivedMs[request] ?? 0,
    saw: callerSaw(run, request),
    did: serverDid(run, request),
    timeline: timelineOf(run, request),
    steps: narrate(run, request),
  };
}

/** A round time a little after the last thing that happened. */
function horizonOf({ log }: Run): number {
  const lastMs = log.arrivedMs.reduce((last, atMs, n) => {
    const elapsedMs = log.elapsedMs[n] ?? 0;
    return Math.max(last, atMs + (elapsedMs === Infinity ? 1000 : elapsedMs));
  }, 1);
  return nice(0, lastMs * 1.02, 10)[1];
}
