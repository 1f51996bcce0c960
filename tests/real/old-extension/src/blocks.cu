#include <Python.h>

#include <THC/THC.h>

#include "blocks.h"

extern THCState *state;

__global__ void sumWarps(float *values)
{
    float sum = values[threadIdx.x];
    for (int step = 16; step > 0; step /= 2)
        sum += __shfl_down(sum, step);
    values[threadIdx.x] = sum < FLT_MAX ? sum : 0;
}

void sumScratchValues()
{
    void *values = THCudaMalloc(state, threadsPerBlock * sizeof(float));
    sumWarps<<<1, threadsPerBlock, 0, THCState_getCurrentStream(state)>>>(static_cast<float *>(values));
    THCudaCheck(cudaThreadSynchronize());
    THCudaFree(state, values);
}

static PyObject *blocks(PyObject *, PyObject *number)
{
    const int count = PyLong_AsLong(number);
    AT_CHECK(count > 0, "There is nothing to count.");
    CHECK_LT(count, 1 << 20);
    return PyLong_FromLong(THCCeilDiv(count, threadsPerBlock));
}

PyMODINIT_FUNC PyInit_old_style_demo()
{
    static PyMethodDef methods[] = {{"blocks", blocks, METH_O, nullptr}, {}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "old_style_demo", nullptr, -1, methods};
    return PyModule_Create(&definition);
}
