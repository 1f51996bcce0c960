#include "core/platform/files.h"
#include "tests/support/programs.h"
#include "tests/support/real_torch.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

/// A project that real CMake builds with real nvcc.
class CmakeTest : public QObject
{
    Q_OBJECT

    /// Its kernel is left out unless `option` is switched on.
    CliRun build(const QByteArray &option) const
    {
        const Scratch scratch;
        scratch.write(u"ops/kernel.cu"_s, R"(
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ != 860
#error another architecture
#endif
__global__ void clear(float *values) { values[threadIdx.x] = 0; }
)");
        scratch.write(u"ops/module.cpp"_s, R"(#include <Python.h>
PyMODINIT_FUNC PyInit_ops()
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "ops", nullptr, -1, nullptr};
    return PyModule_Create(&definition);
}
)");
        scratch.write(u"ops/CMakeLists.txt"_s, QByteArray(R"(cmake_minimum_required(VERSION 3.20)
project(ops CXX)
option(@ "Compile the kernel" OFF)
add_library(ops MODULE module.cpp)
set_target_properties(ops PROPERTIES PREFIX "")
if(@)
    enable_language(CUDA)
    target_sources(ops PRIVATE kernel.cu)
    set_target_properties(ops PROPERTIES CUDA_ARCHITECTURES "${CMAKE_CUDA_ARCHITECTURES}")
endif()
)")
                                                   .replace('@', option));
        scratch.write(u"ops/setup.py"_s, R"(import os, shutil, subprocess, sysconfig
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

class Build(build_ext):
    def build_extension(self, extension):
        options = os.environ.get("CMAKE_ARGS", "").split() + ["-DCMAKE_CXX_FLAGS=-I" + sysconfig.get_path("include")]
        subprocess.check_call(["cmake", "-B", self.build_temp] + options)
        subprocess.check_call(["cmake", "--build", self.build_temp])
        os.makedirs(self.build_lib, exist_ok=True)
        shutil.copy(self.build_temp + "/ops.so", self.get_ext_fullpath("ops"))

setup(name="ops", version="1", packages=[], ext_modules=[Extension("ops", [])], cmdclass={"build_ext": Build})
)");
        return runCli(
            {u"build"_s, scratch.path(u"ops"_s), u"--python"_s, m_torch.python(), u"--arch"_s, u"8.6"_s, u"--json"_s});
    }

    RealTorch m_torch;

private slots:
    void getsThePlansToolsAndItsSwitch()
    {
        const FreshHome home;
        const CliRun run = build("OPS_WITH_CUDA");
        TW_VERIFY_EXIT(run, 0);
        QCOMPARE(run.at("/proof"), u"imported");
        TW_VERIFY_CONTAINS(QString::fromUtf8(valueOrAbort(readFile(run.at("/log")))), u"[3/3] Linking");
    }

    void aWheelWithoutKernelsIsAFailure()
    {
        const FreshHome home;
        const CliRun run = build("OPS_FAST");
        TW_VERIFY_EXIT(run, 1);
        QCOMPARE(run.at("/causes/0/id"), u"built-without-cuda");
    }
};

TW_TEST(CmakeTest)

#include "tst_cmake.moc"
