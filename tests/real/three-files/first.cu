#include <ATen/core/Tensor.h>

__global__ void first(float *values)
{
    values[threadIdx.x] += 1;
}
