// `npm run api` adds what is new to the reports in api/. It drops a line only with `-- --allow-changes`.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { compare, openSources, reportOf } from './api-report.ts';

const names = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports).map((path) =>
  path.slice(2),
);
const program = openSources(names.map((name) => `src/entries/${name}.ts`));

for (const name of names) {
  const file = `api/${name}.txt`;
  const present = reportOf(program, `src/entries/${name}.ts`);
  const { broken } = compare(
    existsSync(file) ? readFileSync(file, 'utf8').trim().split(/\r?\n/) : [],
    present,
  );
  if (broken.length > 0 && !process.argv.includes('--allow-changes')) {
    console.error(
      `tablee/${name} no longer has:\n${broken.join('\n')}\nIf no program can break, add -- --allow-changes.`,
    );
    process.exitCode = 1;
  } else {
    writeFileSync(file, `${present.join('\n')}\n`);
  }
}
