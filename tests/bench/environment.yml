# The peers of `./run bench`: what a lab would install for a script of its own.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch=2.10.0=cpu_mkl*
  - torchvision
  - timm
  - pydicom
  - py-opencv=4.13
  - onnx
  - onnxruntime
