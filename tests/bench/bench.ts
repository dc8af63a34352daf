import { cpus } from 'node:os';
import { Argument, Command } from 'commander';

// Imported on demand: the last four need a built site, or Chromium, or both.
const PARTS = {
  engine: async () => (await import('./engine.ts')).benchEngine(),
  cli: async () => (await import('./cli.ts')).benchCli(),
  labs: async () => (await import('./labs.ts')).benchLabs(),
  drags: async () => (await import('./drags.ts')).benchDrags(),
  pages: async () => (await import('./pages.ts')).benchPages(),
  build: async () => (await import('./build.ts')).benchBuild(),
};

const [parts] = new Command('npm run bench --')
  .addArgument(
    new Argument('[parts...]', 'what to time')
      .choices(Object.keys(PARTS))
      // The CLI goes first: on Linux, a child's peak memory starts at its parent's size.
      .default(['cli', 'engine']),
  )
  .parse().processedArgs;

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const part of parts as (keyof typeof PARTS)[]) {
  console.log(`\n== ${part}`);
  await PARTS[part]();
}
