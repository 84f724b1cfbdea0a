import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename } from 'node:path';

const folder = new URL('suites/', import.meta.url);
const suites = readdirSync(folder)
  .filter((file) => file.endsWith('.js'))
  .map((file) => basename(file, '.js'));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : suites;

const unknown = wanted.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`There is no suite ${unknown}. The suites are: ${suites.join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const name of wanted) {
  console.log(`\n${name}`);
  const suite = (await import(new URL(`${name}.js`, folder).href)) as { run(): Promise<void> };
  await suite.run();
}
