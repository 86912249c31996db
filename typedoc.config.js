import { readdirSync } from 'node:fs';

export default {
  name: 'jpeg-restart',
  entryPoints: ['packages/*/src/index.ts'],
  tsconfig: 'tsconfig.check.json',
  out: 'site',
  readme: 'README.md',
  projectDocuments: ['docs/*.md', 'CONTRIBUTING.md'],
  searchInDocuments: true,
  searchInComments: true,
  excludePrivate: true,
  excludeProtected: true,
  disableSources: true,
  validation: { notExported: false, notDocumented: true },
  requiredToBeDocumented: ['Class', 'Function', 'Interface', 'TypeAlias', 'Variable'],
  // Without this, only the root package would be checked, which exports nothing.
  packagesRequiringDocumentation: readdirSync(new URL('packages', import.meta.url)).map(
    (folder) => `@jpeg-restart/${folder}`,
  ),
  treatWarningsAsErrors: true,
};
