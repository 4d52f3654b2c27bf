cmake_minimum_required(VERSION 3.25)
project(Sonograde VERSION 0.1.0 LANGUAGES C CXX) # VTK's package files need C.

option(SONOGRADE_TORCH_ONLY "Build only what needs LibTorch alone, for a bare GPU machine" OFF)
set(SONOGRADE_SANITIZE "" CACHE STRING "The sanitizers to build with, as -fsanitize takes them")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/cmake")
include(Targets)
include(Dependencies)

add_subdirectory(core)
if(NOT SONOGRADE_TORCH_ONLY)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
if(NOT SONOGRADE_TORCH_ONLY)
    add_subdirectory(tools EXCLUDE_FROM_ALL)
    include(Install)
endif()

enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
