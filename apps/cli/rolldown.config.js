// Most of a short command's time would go on finding and loading modules, so each command becomes a few files.
export default {
  input: 'src/index.ts',
  platform: 'node',
  external: ['@slipway/api'],
  output: { dir: 'dist', cleanDir: true },
};
