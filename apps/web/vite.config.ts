import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const server = process.env.SLIPWAY_URL ?? 'http://127.0.0.1:7007';

export default defineConfig({
  plugins: [react()],
  worker: { format: 'es' },
  // Fonts stay files, so the content security policy needs no `data:` source for them.
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1200, reportCompressedSize: false },
  server: { host: '127.0.0.1', proxy: { '/api': server } },
});
