packages:
  - packages/*
  - bench
  - conformance
  - examples
  - fixtures

# Each of these ships prebuilt binaries, so its install script has nothing to do.
ignoredBuiltDependencies:
  - "@julusian/jpeg-turbo"
  - esbuild
  - sharp
