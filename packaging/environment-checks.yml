# Linters, and a virtual screen with software OpenGL for the window tests.
channels:
  - conda-forge
dependencies:
  - clang=22.1
  - clang-tools=22.1
  - shellcheck
  - ruff
  - mypy
  - xorg-xvfb-server
  - mesalib
