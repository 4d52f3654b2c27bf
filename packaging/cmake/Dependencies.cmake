find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
include(LibTorch)
if(SONOGRADE_TORCH_ONLY)
    return()
endif()

find_package(Qt6 6.8 REQUIRED COMPONENTS
    Core Gui LinguistTools Network PrintSupport Sql Svg Test Widgets)
find_package(OpenCV 4.13 REQUIRED COMPONENTS core freetype imgcodecs imgproc videoio)
find_package(DCMTK CONFIG REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(Eigen3 REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(indicators REQUIRED)
find_package(VTK 9.4 REQUIRED COMPONENTS
    CommonCore CommonDataModel GUISupportQt RenderingCore RenderingOpenGL2)

# libzip's own package file asks for command-line tools that conda-forge does not ship.
find_library(ZIP_LIBRARY zip REQUIRED)
# DCMTK::dcmsr names a development link of libxml2 that its package does not bring.
find_library(DCMSR_LIBRARY dcmsr REQUIRED)
find_library(MATIO_LIBRARY matio REQUIRED)
# FFmpeg and libwebp come with no CMake package.
foreach(name avcodec avformat avutil swscale webp webpdemux)
    find_library(${name}_LIBRARY ${name} REQUIRED)
endforeach()
set(FFMPEG_LIBRARIES ${avformat_LIBRARY} ${avcodec_LIBRARY} ${swscale_LIBRARY} ${avutil_LIBRARY})
set(WEBP_LIBRARIES ${webpdemux_LIBRARY} ${webp_LIBRARY})

set(SONOGRADE_QCUSTOMPLOT "" CACHE PATH "The folder that holds qcustomplot.h and qcustomplot.cpp")
add_library(qcustomplot STATIC
    "${SONOGRADE_QCUSTOMPLOT}/qcustomplot.cpp" "${SONOGRADE_QCUSTOMPLOT}/qcustomplot.h")
set_target_properties(qcustomplot PROPERTIES AUTOMOC ON COMPILE_WARNING_AS_ERROR OFF)
target_compile_options(qcustomplot PRIVATE -w -O1)
target_include_directories(qcustomplot SYSTEM PUBLIC "${SONOGRADE_QCUSTOMPLOT}")
target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
