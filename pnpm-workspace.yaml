packages:
  - apps/*
  - packages/*
  - bench
  - e2e
  - examples

# Set-up needs nothing but the npm registry, so no package may download or report anything while it installs.
allowBuilds:
  '@prisma/engines': false
  '@scarf/scarf': false
  prisma: false
patchedDependencies:
  '@kubernetes/client-node@1.4.0': patches/@kubernetes__client-node@1.4.0.patch
  js-yaml@5.6.2: patches/js-yaml@5.6.2.patch
