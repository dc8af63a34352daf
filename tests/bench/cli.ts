import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { race, timed, whole } from './timing.ts';
import { WORKLOADS } from './workloads.ts';

const PRINT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

function outbound(args: string, nodeOptions: string[] = []) {
  return execFileSync(process.execPath, [...nodeOptions, 'src/cli/main.ts', ...args.split(' ')], {
    encoding: 'utf8',
  });
}

export function benchCli() {
  const [small] = race([() => outbound('simulate playground remote=hang readTimeout=2s')]);
  console.log(`A small question: ${whole(small.ms)} ms (limit: 500 ms)`);

  using folder = mkdtempDisposableSync(join(tmpdir(), 'outbound-bench-'));
  const file = join(folder.path, 'workload.yaml');
  for (const { name, services, settings } of WORKLOADS) {
    writeFileSync(file, JSON.stringify({ title: name, services }));
    const { result, ms } = timed(() =>
      outbound(`simulate ${file} ${settings(2_000_000)}`, ['--import', PRINT_PEAK_MEMORY]),
    );
    const peakKb = Number(result.trim().split('\n').at(-1));
    console.log(
      `Two million requests, ${name}: ${whole(ms)} ms, ${whole(peakKb / 1024)} MB at the peak (limit: 300 MB)`,
    );
  }
}
