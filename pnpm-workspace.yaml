packages:
  - packages/*
  - bench
  - conformance
  - examples
  - fixtures

# Each of these ships prebuilt binaries, so its install script has nothing to do.
allowBuilds:
  "@julusian/jpeg-turbo": false
  esbuild: false
  webgpu: false

# fzstd goes on copying past the end of its output, so that a few bytes can take minutes.
patchedDependencies:
  fzstd@0.1.1: packages/tiff/patches/fzstd.patch
