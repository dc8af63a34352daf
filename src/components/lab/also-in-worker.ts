import type { System } from '../../engine/settings.ts';
import type { Work } from '../../explain/work.ts';
import { expectedRequests, possibleTries } from '../../scenario/limits.ts';
import { type Job, workFor } from './slices.ts';

/** Collecting a larger run's garbage would stall the page. A smaller one is quicker done there. */
const MOST_ON_PAGE = { requests: 5000, tries: 10_000 };
const SLICE_MS = 25;
/** Starting a worker asks the network whether the script is still fresh, and that can stall. */
const WAIT_FOR_WORKER_MS = 1000;

const jobs: Record<string, (...args: never) => Work<unknown>> = {};
/** By the module that each runs. Null if it did not load, as when the reader has gone offline. */
const workers: Record<string, Promise<Worker | null>> = {};

/**
 * Gives a job that goes to a worker if its system is large. The worker runs the calling module,
 * which the page has already fetched, and so meets this same call. Only plain data can cross.
 */
export function alsoInWorker<Args extends unknown[], T>(
  moduleUrl: string,
  name: string,
  work: (...args: Args) => Work<T>,
  systemOf: (...args: Args) => System,
): (...args: Args) => Job<T> {
  jobs[name] = work;
  if (!import.meta.env.SSR && location.href === moduleUrl) serveJobs();

  async function* inWorker(args: Args): AsyncGenerator<number, T> {
    workers[moduleUrl] ??= startWorker(moduleUrl).catch(() => null);
    const late = new Promise<void>((resolve) => setTimeout(resolve, WAIT_FOR_WORKER_MS));
    const worker = await Promise.race([workers[moduleUrl], late]);
    return yield* worker ? ask<T>(worker, [name, args]) : work(...args);
  }
  return (...args) =>
    import.meta.env.SSR || isSmall(systemOf(...args)) ? work(...args) : inWorker(args);
}

function isSmall(system: System): boolean {
  return (
    expectedRequests(system) <= MOST_ON_PAGE.requests && possibleTries(system) <= MOST_ON_PAGE.tries
  );
}

function startWorker(moduleUrl: string): Promise<Worker> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(moduleUrl, { type: 'module' });
    worker.onmessage = () => resolve(worker);
    worker.onerror = reject;
  });
}

async function* ask<T>(worker: Worker, call: [string, unknown[]]): AsyncGenerator<number, T> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(call, [port2]);
  try {
    for (;;) {
      port1.postMessage('more');
      const { data: step } = await new Promise<MessageEvent>((resolve) => {
        port1.onmessage = resolve;
      });
      if (step instanceof Error) throw step;
      if (step.done) return step.value;
      yield step.value;
    }
  } finally {
    port1.postMessage('stop');
    port1.close();
  }
}

/** The worker's side. It does a slice only when asked, so a newer job never waits long. */
function serveJobs(): void {
  self.onmessage = ({ data: [name, args], ports }): void => {
    const work = jobs[name]?.(...(args as never)) as Work<unknown>;
    const port = ports[0] as MessagePort;
    const reply = (stepOrError: unknown): void => port.postMessage(stepOrError);
    port.onmessage = ({ data }) =>
      data === 'stop' ? port.close() : workFor(SLICE_MS, work).then(reply).catch(reply);
  };
  self.postMessage('ready');
}
