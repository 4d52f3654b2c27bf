# What `./run package` makes its packages with.
channels:
  - conda-forge
dependencies:
  - rattler-build
  - conda-pack
  - patchelf
  - jq
