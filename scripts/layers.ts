import { readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

/** A package may import only those of a lower layer. docs/architecture.md says what each is for. */
const LAYERS: Record<string, number> = {
  core: 0,
  bitstream: 1,
  dct: 1,
  workers: 1,
  arithmetic: 2,
  huffman: 2,
  'jpeg-syntax': 2,
  'jpeg-coefficients': 3,
  'gpu-webgpu': 5,
  'jpeg-decoder': 4,
  'jpeg-encoder': 4,
  'jpeg-transcode': 4,
  mjpeg: 5,
  tiff: 5,
  'open-image': 6,
  viewer: 7,
  cli: 8,
};

const SCOPE = '@jpeg-restart/';

/** What breaks the rules in one source file. `file` is its path inside the package `name`. */
export function checkImports(
  name: string,
  file: string,
  text: string,
  declared: string[],
): string[] {
  const imports = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  if (text.includes('getBuiltinModule')) imports.push('node:*');
  return imports.flatMap((specifier) => {
    const fault = (cause: string): string => `${name}/${file} imports ${specifier}, ${cause}`;
    if (specifier.startsWith('.')) {
      return relative('.', join(dirname(file), specifier)).startsWith('..')
        ? fault('which is outside the package')
        : [];
    }
    if (specifier.startsWith('node:') || builtinModules.includes(specifier)) {
      return name === 'cli' || file === 'src/platform/node.ts' ? [] : fault('which only Node has');
    }
    if (
      specifier.startsWith(SCOPE) &&
      !(LAYERS[specifier.slice(SCOPE.length).replace(/\/internal$/, '')] < LAYERS[name])
    ) {
      return fault('which is not an export of a lower layer');
    }
    const isDeclared = declared.some((each) => `${specifier}/`.startsWith(`${each}/`));
    return specifier === '#platform' || isDeclared
      ? []
      : fault('which its package.json does not declare');
  });
}

/** What breaks the rules in any package of this folder. */
export function checkLayers(packages: string): string[] {
  return readdirSync(packages).flatMap((name) => {
    if (!(name in LAYERS)) return `${name} has no layer`;
    const { dependencies = {}, devDependencies = {} } = JSON.parse(
      readFileSync(join(packages, name, 'package.json'), 'utf8'),
    );
    // Other libraries may be bundled, but there must be only one copy of each of our own packages.
    // The command, which nothing imports, holds them all.
    const declared = [
      ...Object.keys(dependencies),
      ...Object.keys(devDependencies).filter((each) => name === 'cli' || !each.startsWith(SCOPE)),
    ];
    return readdirSync(join(packages, name, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.ts'))
      .flatMap((path) =>
        checkImports(
          name,
          `src/${path.replaceAll(sep, '/')}`,
          readFileSync(join(packages, name, 'src', path), 'utf8'),
          declared,
        ),
      );
  });
}
