#include <Python.h>

#include <ATen/core/Tensor.h>

PyMODINIT_FUNC PyInit_three_files()
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "three_files", nullptr, -1, nullptr};
    return PyModule_Create(&definition);
}
