// Includes only what nearly every CUDA extension does, so that a failure here means that the real build fails too.
#include <Python.h>

#include <ATen/core/Tensor.h>
#include <c10/cuda/CUDAGuard.h>
#include <c10/cuda/CUDAStream.h>

__global__ void addOne(float *values)
{
    values[threadIdx.x] += 1.0f;
}

// Never called: it makes the linker look for torch's and CUDA's libraries.
void launchAddOne(const at::Tensor &values)
{
    const c10::cuda::CUDAGuard guard(values.device());
    addOne<<<1, 1, 0, c10::cuda::getCurrentCUDAStream()>>>(values.data_ptr<float>());
}

PyMODINIT_FUNC PyInit_torchwright_trial()
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "torchwright_trial", nullptr, -1, nullptr};
    return PyModule_Create(&definition);
}
