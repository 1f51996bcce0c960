#include <ATen/core/Tensor.h>

__global__ void second(float *values)
{
    values[threadIdx.x] += 1;
}
