export { type Diagnosis, diagnose } from './operations/doctor.js';
export { backUpData, restoreData } from './operations/stored-data.js';
export { type Server, type ServerOptions, startServer } from './server.js';
