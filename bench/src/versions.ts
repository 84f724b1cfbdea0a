import { assemble, packPackage } from '@slipway/artifact';
import type { Artifact } from '@slipway/oci';
import { inProject } from './portal.js';

export interface Version {
  path: string;
  tag: string;
  artifact: Artifact;
}

/** The sample web application under many names and tags. Each has its own digest, and every fifth a new schema. */
export async function versionsOf(packages: number, versions: number): Promise<Version[]> {
  const { blobs } = (await packPackage(inProject('examples/packages/webapp/1.0.0-p02.yaml'))).artifact;
  const [config, layer = new Uint8Array()] = blobs.map(({ bytes }) => bytes);
  const definition = JSON.parse(new TextDecoder().decode(config)) as { schema: { parameters: object } };
  return Array.from({ length: packages * versions }, (_, index) => {
    const [name, minor] = [`app-${index % packages}`, Math.floor(index / packages)];
    const tag = `1.${minor}.0-p01`;
    const parameters = { ...definition.schema.parameters, title: `${name} ${Math.floor(minor / 5)}` };
    const own = { ...definition, name, tag, schema: { ...definition.schema, parameters } };
    return { path: `packages/${name}`, tag, artifact: assemble(JSON.stringify(own), layer) };
  });
}
