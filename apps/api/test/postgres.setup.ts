import { startPostgres } from '@slipway/testbed/postgres';

export default async function setup() {
  const postgres = await startPostgres();
  process.env.SLIPWAY_TEST_POSTGRES = postgres.url;
  return () => postgres.stop();
}
