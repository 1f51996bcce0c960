#include <Python.h>

#if defined(ONLY_FOR) && defined(__CUDA_ARCH__) && __CUDA_ARCH__ != ONLY_FOR
#error This file is meant for one architecture.
#endif

#define SPELLED(...) #__VA_ARGS__
#define TEXT_OF(...) SPELLED(__VA_ARGS__)
#define JOINED(first, second) first##second
#define INIT_OF(name) JOINED(PyInit_, name)

__global__ void fill(float *values)
{
    values[threadIdx.x] = 1;
}

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, TEXT_OF(TORCH_EXTENSION_NAME),
                                 "Compiled for " TEXT_OF(__CUDA_ARCH_LIST__), -1};

PyMODINIT_FUNC INIT_OF(TORCH_EXTENSION_NAME)()
{
    return PyModule_Create(&definition);
}
