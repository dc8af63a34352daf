import type { Work } from '../../explain/work.ts';
import { isSliding } from '../pictures/sliding.ts';
import { type Job, workFor } from './slices.ts';

type Jobs = Record<string, (...args: never[]) => Work<unknown>>;
type Start<J extends Jobs> = <Name extends keyof J>(
  name: Name,
  ...args: Parameters<J[Name]>
) => ReturnType<J[Name]> extends Work<infer T> ? Job<T> : never;

const SLICE_MS = 25;

/**
 * A drag starts many runs, and collecting their garbage would stall the page. So the first drag
 * starts a worker, and jobs go there once it is ready. It runs the calling module, which the page
 * has already fetched. Arguments and results must be plain data.
 */
export function withWorker<J extends Jobs>(moduleUrl: string, jobs: J): Start<J> {
  const here = ([name, ...args]: never[]): Work<unknown> =>
    (jobs[name as never] as J[string])(...args);
  if (!import.meta.env.SSR && location.href === moduleUrl) serve(here);

  let worker: Worker | undefined;
  let ready: Worker | undefined;
  return ((...call: never[]) => {
    if (!worker && isSliding()) {
      worker = new Worker(moduleUrl, { type: 'module' });
      worker.onmessage = (): void => {
        ready = worker;
      };
    }
    return ready ? ask(ready, call) : here(call);
  }) as never;
}

/** The worker's side. It does a slice only when asked, so an abandoned job simply stops. */
function serve(start: (call: never[]) => Work<unknown>): void {
  self.onmessage = ({ data: call, ports }): void => {
    const work = start(call);
    const port = ports[0] as MessagePort;
    const reply = (step: unknown): void => port.postMessage(step);
    port.onmessage = () => workFor(SLICE_MS, work).then(reply, reply);
  };
  postMessage(null);
}

async function* ask(worker: Worker, call: unknown): AsyncGenerator<number, unknown> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(call, [port2]);
  try {
    for (;;) {
      port1.postMessage(null);
      const { data: step } = await new Promise<MessageEvent>((resolve) => {
        port1.onmessage = resolve;
      });
      if (step instanceof Error) throw step;
      if (step.done) return step.value;
      yield step.value;
    }
  } finally {
    port1.close();
  }
}
