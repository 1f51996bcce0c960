#include <Python.h>

#include <ATen/core/TensorBase.h>
#include <cublas_v2.h>
#include <nvrtc.h>

__global__ void doubleValues(float *values)
{
    values[threadIdx.x] *= 2.0f;
}

void doubleTensor(const at::TensorBase &tensor)
{
    doubleValues<<<1, tensor.numel()>>>(tensor.data_ptr<float>());
}

static PyObject *versions(PyObject *, PyObject *)
{
    int cublas = 0;
    int nvrtc = 0;
    int minor = 0;
    cublasGetProperty(MAJOR_VERSION, &cublas);
    nvrtcVersion(&nvrtc, &minor);
    return PyUnicode_FromFormat("cuBLAS %d, NVRTC %d", cublas, nvrtc);
}

PyMODINIT_FUNC PyInit__kernels()
{
    static PyMethodDef methods[] = {{"versions", versions, METH_NOARGS, nullptr}, {}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_kernels", nullptr, -1, methods};
    return PyModule_Create(&definition);
}
