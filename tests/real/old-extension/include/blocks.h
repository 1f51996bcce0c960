#pragma once

constexpr int threadsPerBlock = 64;
