# For those who make the bundled models. Nothing here is installed.
sonograde_program(sonograde-overlays overlays
    sonograde_preprocess sonograde_nn torch CLI11::CLI11 Qt6::Core
    opencv_freetype opencv_imgcodecs opencv_imgproc)
