# Gives the targets `torch` and `torch_gpu`. Only training links the second, so that the workstation
# does not load CUDA.
#
# The CMake package of a CUDA LibTorch insists on nvcc, and on a compiler old enough for it. We
# compile no CUDA, so there the libraries are named directly.
find_library(TORCH_CUDA_LIBRARY torch_cuda PATH_SUFFIXES ../../lib)
add_library(torch_gpu INTERFACE)
if(NOT TORCH_CUDA_LIBRARY)
    find_package(Torch REQUIRED)
    return()
endif()

file(REAL_PATH "${TORCH_CUDA_LIBRARY}" torch_cuda)
cmake_path(GET torch_cuda PARENT_PATH torch_libraries)
cmake_path(GET torch_libraries PARENT_PATH torch_root)
message(NOTICE "Using the CUDA build of LibTorch in ${torch_root}")
add_library(torch INTERFACE)
target_include_directories(torch SYSTEM INTERFACE
    "${torch_root}/include" "${torch_root}/include/torch/csrc/api/include")
target_link_libraries(torch INTERFACE
    "${torch_libraries}/libtorch_cpu.so" "${torch_libraries}/libc10.so")
# It registers its kernels as it loads, and nothing calls it by name.
target_link_libraries(torch_gpu INTERFACE
    "-Wl,--push-state,--no-as-needed" "${torch_cuda}" "-Wl,--pop-state")
