/** Text rather than an object, so that the file a newcomer opens has comments. */
export const sampleSettings = `# The sample workspace. Paths are relative to this file.
catalog:
  - prefix: registry.example.com/packages
    layout: ./packages

# Each cluster is a folder of one local repository. See what Slipway commits with: git -C fleet.git log -p
clusters:
${cluster('dev', 'dev', 'europe')}
${cluster('staging', 'staging', 'europe')}
${cluster('prod-eu', 'prod', 'europe')}
${cluster('prod-us', 'prod', 'america')}

# Each user gets a sign-in link.
users:
  - { id: platform, name: Sample platform engineer, email: platform@example.com }
  - { id: developer, name: Sample developer, email: developer@example.com }
  - { id: viewer, name: Sample viewer, email: viewer@example.com }

grants:
  - { role: platform, users: [platform] }
  - { role: viewer, users: [viewer] }
  # The developer deploys the shop everywhere, and payments only outside production.
  - { role: developer, users: [developer], namespaces: [shop] }
  - { role: developer, users: [developer], namespaces: [payments], selector: env!=prod }
  - { role: viewer, users: [developer], namespaces: [payments] }
`;

function cluster(name: string, env: string, region: string): string {
  return `  - name: ${name}
    labels: { env: ${env}, region: ${region} }
    git: { url: ./fleet.git, branch: main, path: clusters/${name} }
    delivery: [commit]
    sharedContextNamespaces: [contexts]`;
}
