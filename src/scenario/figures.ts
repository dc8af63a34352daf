import { outcomeOf, slowestRequest } from '../engine/outcome.ts';
import { percentile } from '../engine/percentiles.ts';
import type { Substitute } from '../engine/policies/fallback.ts';
import type { Ending, RequestLog } from '../engine/request-log.ts';
import type { Run } from '../engine/simulate.ts';
import { formatCount, formatShare, formatTime, shortClass } from './format.ts';

export type Unit = 'time' | 'count' | 'share' | 'ratio' | 'text';
export type FigureValue = number | string;

/** One named reading of a run. Claims, tables, prose, labs and goals all use these. */
type Figure = readonly [label: string, unit: Unit, read: (run: Run) => FigureValue];

export const PROMPT_MS = 1000;

const slowest = (run: Run) => outcomeOf(run, slowestRequest(run));
const pool = ({ chain }: Run) => chain.links[0].transport.pool;
const tries = ({ chain }: Run): number => chain.links[0].transport.tries;
const handled = ({ chain }: Run): number => sum(chain.servers.map((server) => server.handled));
const perRequest = (count: number, { requests }: RequestLog): number => count / (requests || 1);
const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

function ended(log: RequestLog, matches: (ending: Ending, request: number) => boolean): number {
  let count = 0;
  for (let n = 0; n < log.requests; n++) count += +matches(log.endingOf(n), n);
  return count;
}

function served(substitute: Substitute): (run: Run) => number {
  return ({ log }) => ended(log, (e) => e.kind === 'substituted' && e.substitute === substitute);
}

function promptShare(log: RequestLog, from: number = 0): number {
  const prompt = ended(
    log,
    ({ kind }, n) => n >= from && kind === 'answered' && (log.elapsedMs[n] as number) <= PROMPT_MS,
  );
  return prompt / (log.requests - from || 1);
}

function result(run: Run): string {
  const { elapsedMs, status, exception, message } = slowest(run);
  if (elapsedMs === null) return 'still waiting';
  return exception ? shortClass(exception) : (message ?? `${status} response`);
}

function timer(run: Run): string {
  const ending = run.log.endingOf(slowestRequest(run));
  const reason = ending.kind === 'threw' ? ending.failure.reason : '';
  return /Timeout|Limit|deadline/.test(reason) ? reason : 'none';
}

function finishedAt({ log }: Run): number {
  return log.arrivedMs.reduce((last, at, n) => Math.max(last, at + (log.elapsedMs[n] ?? 0)), 0);
}

export const FIGURES = {
  // Of the slowest request, which with one call is the only one.
  elapsed: ['Time', 'time', (run) => slowest(run).elapsedMs ?? Infinity],
  result: ['The caller saw', 'text', result],
  exception: ['Exception', 'text', (run) => shortClass(slowest(run).exception ?? 'none')],
  cause: ['Cause', 'text', (run) => shortClass(slowest(run).cause ?? 'none')],
  stage: ['Failed in', 'text', (run) => slowest(run).stage ?? 'none'],
  timer: ['Timer that fired', 'text', timer],

  requests: ['Requests', 'count', ({ log }) => log.requests],
  succeeded: ['Succeeded', 'count', ({ log }) => log.succeeded],
  failed: ['Failed', 'count', ({ log }) => log.failed],
  waiting: ['Never ended', 'count', ({ log }) => log.requests - log.succeeded - log.failed],
  successRate: ['Success rate', 'share', ({ log }) => perRequest(log.succeeded, log)],
  promptRate: ['Good within 1 s', 'share', ({ log }) => promptShare(log)],
  recoveredRate: [
    'Good within 1 s, last tenth',
    'share',
    ({ log }) => promptShare(log, Math.floor(log.requests * 0.9)),
  ],
  mean: [
    'Mean time',
    'time',
    ({ log }) =>
      perRequest(
        log.elapsedMs.reduce((a, b) => a + b, 0),
        log,
      ),
  ],
  p50: ['Median time', 'time', ({ log }) => percentile(log.elapsedMs, 0.5)],
  p99: ['99th percentile', 'time', ({ log }) => percentile(log.elapsedMs, 0.99)],
  max: ['Slowest', 'time', ({ log }) => percentile(log.elapsedMs, 1)],
  finishedAt: ['All done at', 'time', finishedAt],

  attempts: ['Attempts', 'count', tries],
  handled: ['Reached the server', 'count', handled],
  load: ['Attempts per request', 'ratio', (run) => perRequest(tries(run), run.log)],
  serverLoad: ['Server load per request', 'ratio', (run) => perRequest(handled(run), run.log)],
  applied: ['Work done', 'count', ({ chain }) => chain.work.applied],
  duplicated: ['Done more than once', 'count', ({ chain }) => chain.work.duplicated],
  wasted: ['Done for nobody', 'count', ({ chain }) => chain.work.wasted],
  shed: [
    'Shed',
    'count',
    ({ chain: { links, servers } }) =>
      sum([...links.map(({ service }) => service), ...servers].map(({ shed }) => shed)),
  ],

  peakThreads: [
    'Most threads busy',
    'count',
    (run) => run.chain.links[0].service.threads.peakInUse,
  ],
  peakConnections: ['Most connections busy', 'count', (run) => pool(run).total.peakInUse],
  opened: ['Connections opened', 'count', (run) => pool(run).opened],
  leaked: ['Connections leaked', 'count', (run) => pool(run).leaked],
  poolWaitRate: ['Waited for the pool', 'share', (run) => pool(run).waits / (tries(run) || 1)],
  poolWait: ['Mean pool wait', 'time', (run) => pool(run).waitedMs / (tries(run) || 1)],

  bystanderP99: ['Bystander’s p99', 'time', (run) => percentile(run.bystanders.elapsedMs, 0.99)],
  bystanderPromptRate: ['Bystander good within 1 s', 'share', (run) => promptShare(run.bystanders)],

  servedRate: [
    'Given a truthful page',
    'share',
    (run) => perRequest(run.log.succeeded + served('stale')(run) + served('partial')(run), run.log),
  ],
  stale: ['Stale answers', 'count', served('stale')],
  partial: ['Partial answers', 'count', served('partial')],
  unavailable: ['Honest 503s', 'count', served('unavailable')],
  wrong: ['Wrong answers', 'count', served('wrong')],
  breakerOpenings: [
    'Breaker opened',
    'count',
    ({ chain }) => chain.links[0].breaker?.changes.filter((c) => c.state === 'OPEN').length ?? 0,
  ],
  breakerOpensAt: [
    'Breaker first opens',
    'time',
    ({ chain }) => chain.links[0].breaker?.changes[0]?.atMs ?? Infinity,
  ],
} as const satisfies Record<string, Figure>;

export type FigureName = keyof typeof FIGURES;

export function readFigure(name: FigureName, run: Run): FigureValue {
  return FIGURES[name][2](run);
}

export function formatFigure(name: FigureName, value: FigureValue): string {
  if (typeof value === 'string') return value;
  switch (FIGURES[name][1]) {
    case 'time':
      return name === 'breakerOpensAt' && value === Infinity ? 'never' : formatTime(value);
    case 'share':
      return formatShare(value);
    case 'ratio':
      return `${formatCount(value)}×`;
    default:
      return formatCount(value);
  }
}

export function showFigure(name: FigureName, run: Run): string {
  return formatFigure(name, readFigure(name, run));
}
