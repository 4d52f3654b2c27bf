#include "core/training/Device.h"

#include "core/base/Error.h"

#include <ATen/Parallel.h>
#include <ATen/detail/CUDAHooksInterface.h>
#include <torch/cuda.h>

#include <dlfcn.h>

#include <format>

namespace sonograde {
namespace {

/// LibTorch describes a card only through the CUDA toolkit's headers. Asking the driver, which it
/// has already loaded and started, means that nothing here needs a toolkit to build.
Hardware firstGpu()
{
    void *driver = dlopen("libcuda.so.1", RTLD_LAZY);
    const auto call = [driver]<typename... Arguments>(const char *function,
                                                      Arguments... arguments) {
        void *address = driver ? dlsym(driver, function) : nullptr;
        if (!address || reinterpret_cast<int (*)(Arguments...)>(address)(arguments...) != 0)
            throw Error(Code::NoGpu);
    };
    constexpr int computeCapabilityMajor = 75; // Its number in CUdevice_attribute.
    constexpr int ampere = 8;
    int card = 0;
    int generation = 0;
    std::size_t memory = 0;
    std::array<char, 256> name{};
    call("cuInit", 0U);
    call("cuDeviceGet", &card, 0);
    call("cuDeviceGetName", name.data(), static_cast<int>(name.size()) - 1, card);
    call("cuDeviceTotalMem_v2", &memory, card);
    call("cuDeviceGetAttribute", &generation, computeCapabilityMajor, card);
    return {true, name.data(), memory, generation >= ampere};
}

} // namespace

Hardware hardwareFor(Device device)
{
    if (device != Device::Cpu && torch::cuda::is_available())
        return firstGpu();
    if (device == Device::Cuda)
        throw Error(at::detail::getCUDAHooks().hasCUDART() ? Code::NoGpu : Code::NoCudaBuild);
    return {false, std::format("CPU ({}-thread)", at::get_num_threads())};
}

} // namespace sonograde
