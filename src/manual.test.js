import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

it('the manual’s small mode compiles', () => {
  const blocks = readFileSync('docs/architecture.md', 'utf8').matchAll(
    /```tsx?\n\/\/ (\S+)\n(.*?)```/gs,
  );
  const files = new Map([...blocks].map(([, path, code]) => [resolve(path), code]));
  const { options } = ts.parseJsonConfigFileContent(
    JSON.parse(readFileSync('tsconfig.json', 'utf8')),
    ts.sys,
    '.',
  );
  const host = Object.assign(ts.createCompilerHost(options), {
    directoryExists: undefined,
    fileExists: (path) => files.has(path) || ts.sys.fileExists(path),
    readFile: (path) => files.get(path) ?? ts.sys.readFile(path),
  });
  const program = ts.createProgram([...files.keys()], options, host);
  const faults = [...files.keys()].flatMap((path) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(path)),
  );
  expect(files.size).toBe(5);
  expect(ts.formatDiagnostics(faults, host)).toBe('');
});
