// The extension module that the stand-in for link hands out: an empty `_C`. Python's headers are not at hand
// when this is compiled, so it declares the little that it needs of the stable ABI.

#include <windows.h>

#include <cstddef>

namespace {

struct ModuleDefinition
{
    std::ptrdiff_t references = 1;
    void *base[4] = {};
    const char *name = "_C";
    const char *documentation = "Linked by the stand-in.";
    std::ptrdiff_t stateSize = -1;
    void *functions[5] = {};
};

constexpr int stableAbiVersion = 3;

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): Python looks this name up.
extern "C" __declspec(dllexport) void *PyInit__C()
{
    static ModuleDefinition definition;
    using Create = void *(*)(ModuleDefinition *, int);
    const auto address =
        reinterpret_cast<void *>(GetProcAddress(GetModuleHandleW(L"python311.dll"), "PyModule_Create2"));
    return reinterpret_cast<Create>(address)(&definition, stableAbiVersion);
}
