import type { AstroUserConfig } from 'astro';
import { transform } from 'esbuild';

type ViteConfig = NonNullable<AstroUserConfig['vite']>;

/** Smaller stand-ins for library modules, by how the module's id ends. */
const STAND_INS: Readonly<Record<string, string>> = {
  // Vite wraps each import() in a kilobyte of code that preloads styles. No lazy part has any.
  '\0vite/preload-helper.js': 'export const __vitePreload = (load) => load();',
  // Islands here take plain props and no children, so Astro's code for signals and slots can go.
  '@astrojs/preact/dist/client.js': `
    import { h, hydrate } from 'preact';
    export default (island) => (Component, props) => {
      if (island.hasAttribute('ssr')) hydrate(h(Component, props), island);
    };`,
};

/** Children as arguments are shorter than children as props, and need no second runtime. */
async function withClassicJsx(source: string): Promise<string> {
  const { code } = await transform(source, {
    loader: 'tsx',
    jsxFactory: '_h',
    jsxFragment: '_Fragment',
  });
  return `import { h as _h, Fragment as _Fragment } from 'preact';${code}`;
}

/**
 * A lesson has a budget for gzipped script, and a few large files compress far better than many
 * small ones. Left alone, the bundler cuts the lab's code wherever a tool shares a part of it.
 * For the same budget d3-array is held at 3.2.4: 3.2.5 is one file, whose unused parts stay in.
 */
export const SCRIPT_BUNDLING: ViteConfig = {
  plugins: [
    {
      name: 'stand-ins',
      apply: 'build',
      enforce: 'pre',
      load: (id) => Object.entries(STAND_INS).find(([ending]) => id.endsWith(ending))?.[1],
      // With no preloader, Vite's lists of files for it can go. Astro overrides the plain option.
      configEnvironment: () => ({ build: { modulePreload: false } }),
    },
    {
      name: 'classic-jsx',
      apply: 'build',
      enforce: 'pre',
      applyToEnvironment: ({ name }) => name === 'client',
      transform: (code, id) => (id.endsWith('.tsx') ? withClassicJsx(code) : null),
    },
  ],
  // Vite reads Terser's options only here, and not for each environment.
  build: {
    terserOptions: {
      ecma: 2020,
      safari10: false,
      compress: { passes: 3, pure_getters: true, keep_fargs: false, unsafe_arrows: true },
      format: { wrap_func_args: false },
    },
  },
  environments: {
    client: {
      build: {
        minify: 'terser',
        rolldownOptions: {
          output: {
            // A second minifier finds a little that the first does not.
            minify: true,
            codeSplitting: {
              groups: [
                // Pages without a lab need only this.
                { name: 'common', test: /keep-progress|preload-helper/, priority: 2 },
                { name: 'lab', test: /[\\/]Lab\.tsx|@astrojs.preact.dist.client/, priority: 1 },
              ],
            },
          },
        },
      },
    },
  },
};
