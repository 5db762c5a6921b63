// Compiles src/PART/assembly/index.ts to WebAssembly, for each PART named. The binary is wrapped in a
// module, so that Node, workers and any bundler load it alike.
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

for (const part of process.argv.slice(2)) {
  const folder = `src/${part}/assembly`;
  const { error, stderr } = await asc.main(
    [`${folder}/index.ts`, '--config', `${folder}/asconfig.json`, '--outFile', 'kernel.wasm'],
    {
      writeFile(_name, binary) {
        const base64 = Buffer.from(binary).toString('base64');
        writeFileSync(`src/${part}/kernel.generated.ts`, `export const KERNEL: string = '${base64}';\n`);
      },
    },
  );
  if (error) {
    console.error(stderr.toString() || error.message);
    process.exit(1);
  }
}
