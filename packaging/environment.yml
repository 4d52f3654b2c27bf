# Everything that builds and runs Sonograde on linux-64.
# `vtk` (not `vtk-base`, whose CMake package is incomplete) decides the LibTorch and OpenCV versions.
# Where there is an NVIDIA driver, packaging/scripts/environment.sh swaps in the CUDA LibTorch.
# Unless it is told otherwise, the solver may add a `sqlite` of 2020, which overwrites the present one.
# Mesa must stay out of this prefix: it would hide the desktop's own graphics driver.
channels:
  - conda-forge
dependencies:
  - cxx-compiler=2.0
  - cmake=4.4
  - ninja
  - ccache
  - libtorch=2.10.0=cpu_mkl*
  - qt6-main=6.11
  - libopencv=4.13
  - ffmpeg=8.1
  - libwebp-base
  - dcmtk=3.7.0
  - vtk=9.6.1
  - eigen=5.0
  - libboost-headers
  - nlohmann_json=3.12
  - cli11=2.7
  - indicators=2.3
  - sqlite>=3.40
  - libzip
  - libmatio=1.5
  - rapidcheck
  - font-ttf-noto-cjk
  - zlib
  - patch
  - xz
