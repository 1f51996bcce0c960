@echo off
rem A stand-in for vcvarsall.bat. Like the real one, it reports an error in its output and exits with 0.
echo %*>> "C:\stand-in calls\vcvarsall.txt"
if not "%~1"=="x64" goto wrong_arguments
if defined VSCMD_VER goto not_clean
if defined VCToolsVersion goto not_clean
if defined INCLUDE goto not_clean
if defined CONDA_PREFIX goto not_clean

for %%f in ("%~dp0..\..") do set "VCINSTALLDIR=%%~ff\"
set "WindowsSdkDir=C:\Program Files (x86)\Windows Kits\10\"
set WindowsSDKVersion=10.0.26100.0\

rem cmd splits "-vcvars_ver=14.44" into two arguments.
if "%~2"=="-vcvars_ver" set "VCToolsVersion=%~3"
if "%~3"=="-vcvars_ver" set "VCToolsVersion=%~4"
if not defined VCToolsVersion goto wrong_arguments
set "VCToolsInstallDir=%VCINSTALLDIR%Tools\MSVC\%VCToolsVersion%\"
if not exist "%VCToolsInstallDir%lib\x64\msvcrt.lib" goto no_toolset
if exist "%~dp0stand-in-fails" goto no_toolset

set VSCMD_VER=17.14.0
set VSCMD_ARG_HOST_ARCH=x64
set VSCMD_ARG_TGT_ARCH=x64
set "INCLUDE=%VCToolsInstallDir%include;%WindowsSdkDir%Include\%WindowsSDKVersion%ucrt;%WindowsSdkDir%Include\%WindowsSDKVersion%um"
set "LIB=%VCToolsInstallDir%lib\x64;%WindowsSdkDir%Lib\%WindowsSDKVersion%ucrt\x64;%WindowsSdkDir%Lib\%WindowsSDKVersion%um\x64"
set "PATH=%VCToolsInstallDir%bin\HostX64\x64;%WindowsSdkDir%bin\%WindowsSDKVersion%x64;%PATH%"
echo [vcvarsall.bat] Environment initialized for: 'x64'
exit /b 0

:wrong_arguments
echo [ERROR:vcvarsall.bat] stand-in: give x64 and -vcvars_ver
exit /b 0

:not_clean
echo [ERROR:vcvarsall.bat] stand-in: started from a developer prompt or a conda prompt
exit /b 0

:no_toolset
echo [ERROR:vcvars.bat] Toolset directory for version '%VCToolsVersion%' was not found.
exit /b 0
