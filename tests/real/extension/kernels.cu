#include <Python.h>

#ifdef _WIN32
#include <windows.h>
#elif !defined(WIN32_LEAN_AND_MEAN)
// What windows.h does through rpcndr.h, under the same guard.
#define small char
#endif

#include <c10/cuda/CUDACachingAllocator.h>

__global__ void doubleValues(float *values)
{
    values[threadIdx.x] *= 2.0f;
}

void doubleScratchValue()
{
    void *value = c10::cuda::CUDACachingAllocator::raw_alloc(sizeof(float));
    doubleValues<<<1, 1>>>(static_cast<float *>(value));
    c10::cuda::CUDACachingAllocator::raw_delete(value);
}

static PyObject *answer(PyObject *, PyObject *)
{
    return PyLong_FromLong(42);
}

PyMODINIT_FUNC PyInit__kernels()
{
    static PyMethodDef methods[] = {{"answer", answer, METH_NOARGS, nullptr}, {}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_kernels", nullptr, -1, methods};
    return PyModule_Create(&definition);
}
