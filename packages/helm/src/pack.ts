export { writeTarGzip } from './archive/write.js';
