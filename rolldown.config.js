// Makes dist/, the form in which Slipway is installed outside its checkout: `npm pack`, a Git URL, the image.
import { cpSync, readFileSync } from 'node:fs';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

const folders = {
  'prisma/migrations': 'dist/migrations',
  'apps/web/dist': 'dist/web',
  examples: 'dist/examples',
};
const movedFiles = {
  "'@slipway/web/index.html'": "'../web/index.html'",
  "'@slipway/examples/package.json'": "'../examples/package.json'",
};

export default {
  input: { slipway: 'apps/cli/src/index.ts', 'render-worker': 'apps/api/dist/plans/render-worker.js' },
  platform: 'node',
  // These load files that lie beside their own code. Nest probes for the others, and does without.
  external: [
    ...Object.keys(dependencies),
    /^(class-(transformer|validator)|@nestjs\/(microservices|websockets|platform-express)|@fastify\/(view|multipart)|pg-native|swagger-ui-dist)(\/|$)/,
  ],
  output: {
    dir: 'dist/bin',
    cleanDir: true,
    keepNames: true,
    banner: ({ name }) => (name === 'slipway' ? '#!/usr/bin/env node' : ''),
  },
  plugins: [
    {
      name: 'folders',
      transform: {
        filter: { code: /'@slipway\/(web|examples)\// },
        handler: (code) => Object.entries(movedFiles).reduce((text, [from, to]) => text.replace(from, to), code),
      },
      writeBundle() {
        for (const [from, to] of Object.entries(folders)) cpSync(from, to, { recursive: true });
      },
    },
  ],
};
