#include "gpu/opencl/kernel.h"

#include <algorithm>
#include <array>
#include <bit>

#include "gpu/opencl/device_query.h"

namespace wg::opencl {
namespace {

std::uint64_t allowedGroupSize(cl_kernel kernel, cl_device_id device) {
    std::size_t ofKernel = 0;
    check(clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_WORK_GROUP_SIZE, sizeof ofKernel, &ofKernel, nullptr),
          "asking for a kernel's work-group size");
    std::vector<std::size_t> ofDimension(deviceNumber<cl_uint>(device, CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS));
    check(clGetDeviceInfo(device, CL_DEVICE_MAX_WORK_ITEM_SIZES, ofDimension.size() * sizeof(std::size_t),
                          ofDimension.data(), nullptr),
          "asking for the device's work-group size");
    return std::bit_floor(std::min(ofKernel, ofDimension.at(0)));
}

}  // namespace

Kernel::Kernel(const Context& context, cl_program program, const char* name, std::uint64_t wantedGroupSize)
    : queue_(context.queue()),
      kernel_(create("creating a kernel", clCreateKernel, clReleaseKernel, program, name)),
      groupSize_(std::min(wantedGroupSize, allowedGroupSize(kernel_.get(), context.device()))) {}

void Kernel::setArgument(cl_uint index, const DeviceBuffer& buffer) const {
    cl_mem memory = buffer.handle();
    setBytes(index, sizeof(cl_mem), &memory);
}

void Kernel::setBytes(cl_uint index, std::size_t size, const void* bytes) const {
    check(clSetKernelArg(kernel_.get(), index, size, bytes), "passing an argument to a kernel");
}

void Kernel::enqueue(Grid grid) const {
    const std::array<std::size_t, 2> all{grid.groups * groupSize_, grid.rows};
    const std::array<std::size_t, 2> group{groupSize_, 1};
    check(clEnqueueNDRangeKernel(queue_, kernel_.get(), 2, nullptr, all.data(), group.data(), 0, nullptr, nullptr),
          "launching a kernel");
}

StreamLayout::StreamLayout(const Context& context, std::uint64_t stepsOnGpu)
    : groupSize(context.isCpu() ? 1 : Kernel::largestGroup),
      steps(context.isCpu() ? 1024 : stepsOnGpu),
      vectorSize(context.isCpu() ? 64 : 16) {}

}  // namespace wg::opencl
